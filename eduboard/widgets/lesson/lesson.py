"""``eb.lesson``: a lesson, one step to a screen."""

from __future__ import annotations

import os
from collections.abc import Callable, Sequence
from typing import Any

from eduboard.context import Context
from eduboard.core import checks
from eduboard.games import registry
from eduboard.lessons import course, hand_in_code, outline
from eduboard.lessons.kept_lesson import KeptLesson
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.reading.lesson import MOST_STEPS
from eduboard.scene.picture import Still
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
    whole = course.chosen(which, lang)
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
        self._kept = kept = KeptLesson(whole, form)
        super().__init__(context, kept.progress, lang, large)
        # It gets the page's number before each picture.
        self.on_step: Callable[[int], None] = lambda _: None
        self.offer = ResumeOffer(self, kept.keeper, kept.resume)
        self.offer.on_afresh = self._start_afresh
        self.offer.on_paint = lambda: self.show_pages(not kept.keeper.is_offering)
        self.lay_out([self.offer], [Button(self.say("Front page"), on_leave, "eb-icon eb-home")] if on_leave else [])
        kept.listeners.append(self._follow)
        self.keep_with(kept.keeper, *kept.labels)

    def code(self) -> str:
        """The hand-in as it stands."""
        return hand_in_code.write(self.progress)

    def title_page(self) -> TitlePage:
        return TitlePage(self, self.progress, NameField(self, self.progress), self.offer.opener())

    def last_page(self) -> HandInPage:
        return HandInPage(self, self.progress)

    def open_activity(self, step: Step) -> Any:
        return open_activity(self, self.progress, step, self.is_large)

    def _start_afresh(self) -> None:
        self._kept.start_afresh()
        self.leave_in_notebook(self._kept.labels[0])

    def _follow(self) -> None:
        if self.progress is not self._kept.progress:
            self.progress = self._kept.progress
            self.forget_pages()
        self.on_step(self.progress.index)
        self.paint()
        if self._kept.is_begun:
            self.leave_in_notebook(self._kept.labels[0], self.code)

    def __repr__(self) -> str:
        lesson = self.progress.lesson
        steps = (f"{number}. {step.title}" for number, step in enumerate(lesson.steps, 1))
        return "\n".join((self.say.tell(outline.title(lesson)), *steps))

    def in_words(self) -> str:
        return repr(self)

    def still(self) -> Still:
        """The steps in words, with the picture in sight."""
        cover = registry.spec(self.progress.lesson.game).presenter.cover
        scene = (self.page.scene if isinstance(self.page, StepPage) else None) or (cover and cover.picture())
        return Still((scene,) if scene else (), "", repr(self))
