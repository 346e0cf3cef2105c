"""``eb.notebook``: a lesson that is laid out in a notebook's cells."""

from __future__ import annotations

import os
from html import escape

from eduboard.context import Context
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons import course, hand_in_code
from eduboard.lessons.activities import CodeActivity, NatureActivity, PuzzlesActivity
from eduboard.lessons.kept_lesson import KeptLesson
from eduboard.lessons.model import Lesson
from eduboard.scene.picture import Still
from eduboard.widgets.controls import group, html, is_shown, set_children, show
from eduboard.widgets.lesson.cells import HandInCell, QuestionCell, StepCell
from eduboard.widgets.lesson.ends import NameField
from eduboard.widgets.panel import Panel
from eduboard.widgets.resume_offer import ResumeOffer

# This kernel's lessons. Cells that are not run again must stay with the lesson when its first cell is.
_open: dict[tuple[Context, str, str], NotebookLesson] = {}


def notebook(context: Context, /, which: int | str | os.PathLike[str], *, lang: str = "en") -> NotebookLesson:
    """A lesson for a notebook's cells. Show it first, then its parts with ``ask``, ``step`` and ``hand_in``.

    ``which`` is a lesson's number, or the path of your own.
    """
    whole, lang = course.chosen(which, lang), checks.language(lang)
    key = context, whole.fingerprint, lang
    if key in _open and _open[key].comm is not None:
        _open[key].kept.ask_whose()
    else:
        _open[key] = NotebookLesson(context, whole, Words(lang))
    return _open[key]


class NotebookLesson(Panel):
    """It shows the name and any offer. Its public names are ``ask``, ``step``, ``hand_in``, ``code`` and ``close``."""

    def __init__(self, context: Context, whole: Lesson, say: Words) -> None:
        super().__init__(say, "eb-lesson eb-cell", context)
        self._whole, self.kept = whole, KeptLesson(whole, whole)
        self.offer = ResumeOffer(self, self.kept.keeper, self.kept.resume)
        self.offer.on_afresh = lambda: self.leave_in_notebook(self.kept.labels[0])
        self._progress = self.kept.progress
        self.name = NameField(self, self._progress)
        self._name_box = group([self.name], "eb-column eb-grow")
        advice = say("Your answers are kept as you go. They are handed in at the end of the notebook.")
        self._row = group((self._name_box, self.offer.opener()), "eb-row eb-cell-name")
        self.set_body(self.offer, self._row, html(escape(advice), "eb-tip"))
        self.offer.on_paint = self._follow_offer
        self.kept.listeners.append(self._follow)
        self.keep_with(self.kept.keeper, *self.kept.labels)

    def ask(self, question: str) -> QuestionCell:
        """One of the lesson's predictions or questions, by its id."""
        checks.one_of(question, "question", self._whole.questions)
        return QuestionCell(self.context, self.kept, self.say, question)

    def step(self, step: str, widget: Panel | None = None) -> StepCell:
        """A step's activity, by the step's id. A tour, table, lab or editor of your own may take its place."""
        found = self._whole.step(step)
        if widget is None and (isinstance(found.activity, CodeActivity) or not (found.activity or found.about)):
            raise EduboardError("The step '{step}' has nothing of its own to show. Give it a widget.", step=step)
        if widget is not None and not isinstance(widget, Panel):
            raise EduboardError("A step shows a widget such as eb.play(game), not {value}.", value=checks.brief(widget))
        if widget is not None and isinstance(found.activity, PuzzlesActivity | NatureActivity):
            raise EduboardError("The step '{step}' is the same for everyone, so it takes no widget.", step=step)
        return StepCell(self.context, self.kept, self.say, step, widget)

    def hand_in(self) -> HandInCell:
        """What has been done so far, with its code."""
        return HandInCell(self.context, self.kept, self.say)

    def code(self) -> str:
        """The hand-in as it stands."""
        return hand_in_code.write(self.kept.progress)

    def _follow_offer(self) -> None:
        """The offer is painted whenever work is kept, but the cells care only when it comes or goes."""
        if self.kept.keeper.is_offering == is_shown(self._row):
            self.kept.tell()

    def _follow(self) -> None:
        if self._progress is not self.kept.progress:
            self._progress = self.kept.progress
            self.name = NameField(self, self._progress)
            set_children(self._name_box, [self.name])
        self.name.paint()
        show(self._row, not self.kept.keeper.is_offering)
        if self.kept.is_begun:
            self.leave_in_notebook(self.kept.labels[0], self.code)

    def still(self) -> Still:
        cover = registry.spec(self._whole.game).presenter.cover
        return Still((cover.picture(),) if cover else (), "", self._whole.heading(self.say))
