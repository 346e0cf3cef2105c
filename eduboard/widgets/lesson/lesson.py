"""``eb.lesson``: a lesson, one step to a screen."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any

from eduboard.context import Context
from eduboard.core import checks
from eduboard.games import registry
from eduboard.lessons import course, hand_in_code, outline
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.reading.lesson import MOST_STEPS
from eduboard.playing.keeping.keeper import Keeper, KeptWork, new_id
from eduboard.scene.picture import bundle
from eduboard.widgets.controls import Button
from eduboard.widgets.lesson.activities import open_activity
from eduboard.widgets.lesson.ends import HandInPage, NameField, TitlePage
from eduboard.widgets.lesson.pager import LessonPager
from eduboard.widgets.lesson.step_page import StepPage
from eduboard.widgets.resume_offer import ResumeOffer


def lesson(
    context: Context,
    /,
    which: int | str | os.PathLike[str],
    *,
    short: bool = False,
    without: int | str | Sequence[int | str] = (),
    lang: str = "en",
    large: bool = False,
) -> LessonPanel:
    """A lesson on screen, which ends in one hand-in. ``which`` is a lesson's number, or the path of your own.

    ``short`` gives the 20-minute form. ``without`` leaves steps out, by number or id. ``large`` is for a projector.
    """
    whole = course.from_file(which, lang) if isinstance(which, str | os.PathLike) else course.built_in(which, lang)
    left_out = [without] if isinstance(without, int | str) else checks.sequence(without, "without", MOST_STEPS)
    form = outline.in_form(whole, checks.flag(short, "short"), left_out)
    return LessonPanel(context, whole, form, checks.language(lang), checks.flag(large, "large"))


class LessonPanel(LessonPager):
    """A lesson that keeps its own work. Its public names are ``code`` and ``close``. ``on_leave`` adds a way out."""

    def __init__(
        self,
        context: Context,
        whole: Lesson,
        form: Lesson,
        lang: str,
        large: bool,
        on_leave: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(context, LessonProgress(whole, form), lang, large)
        self._keeper = Keeper(lambda content: self.progress.resumed(content).describe())
        self.offer = ResumeOffer(self, self._keeper, self._resume)
        self.progress.listeners.append(self._keep)
        self.lay_out([self.offer], [Button(self.say("Front page"), on_leave, "eb-icon eb-home")] if on_leave else [])
        self.keep_with(self._keeper, repr(("lesson", whole.fingerprint)))

    def code(self) -> str:
        """The hand-in as it stands."""
        return hand_in_code.write(self.progress)

    def title_page(self) -> TitlePage:
        return TitlePage(self, self.progress, NameField(self, self.progress), self.offer.opener())

    def last_page(self) -> HandInPage:
        return HandInPage(self, self.progress)

    def open_activity(self, step: Step) -> Any:
        return open_activity(self, self.progress, step, self.is_large)

    def _resume(self, entry: KeptWork) -> None:
        self.progress.listeners.clear()
        self.progress = self.progress.resumed(entry.content)
        self.forget_pages()
        self._keeper.begin(new_id(), entry)
        self.progress.listeners += [self._keep, self.paint]
        self.progress.go(self.progress.index)

    def _keep(self) -> None:
        progress = self.progress
        # Merely leafing through a lesson is not worth an offer.
        if progress.name or any(progress.done(step)[0] for step in progress.whole.steps):
            self._keeper.keep(progress.kept())
            if progress.index:
                self._keeper.ask(False)

    def __repr__(self) -> str:
        lesson = self.progress.lesson
        steps = (f"{number}. {step.title}" for number, step in enumerate(lesson.steps, 1))
        return "\n".join((self.say.tell(outline.title(lesson)), *steps))

    def in_words(self) -> str:
        return repr(self)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        """With the steps in words and the picture in sight, for a notebook that is read without a kernel."""
        cover = registry.spec(self.progress.lesson.game).presenter.cover
        scene = (self.page.scene if isinstance(self.page, StepPage) else None) or (cover and cover.picture())
        picture = bundle(scene, repr(self)) if scene else {}
        return {**super()._repr_mimebundle_(**options), **picture}
