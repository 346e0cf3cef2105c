"""``eb.ask`` and ``eb.hand_in``: a lesson's question in one line of a notebook, and the hand-in of all such answers."""

from __future__ import annotations

import secrets
import sys
from collections.abc import Mapping, Sequence
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.game import as_board
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons import asking, hand_in_code
from eduboard.lessons.asked_lesson import AskedLesson, NotebookQuestion
from eduboard.lessons.blocks import position_line
from eduboard.widgets import lifetime
from eduboard.widgets.controls import show
from eduboard.widgets.lesson.cells import HandInCell, QuestionCell
from eduboard.widgets.resume_offer import ResumeOffer

# Each notebook's questions, for as long as a cell shows one.
_notebooks: dict[Context, _AskingCells] = {}
_HAND_IN_LABEL = "asked"


def ask(
    context: Context,
    /,
    board: Any = None,
    *,
    tap: str | None = None,
    choose: str | None = None,
    number: str | None = None,
    reason: str | None = None,
    choices: Sequence[Any] | None = None,
    moves: str | Sequence[str] | None = None,
    answer: Any = None,
    feedback: Mapping[Any, str] | None = None,
    predict: bool = False,
    goal: str | None = None,
    look_for: str | None = None,
    lang: str = "en",
) -> AskCell:
    """A question, as in ``eb.ask(game, number="Ben's score?", moves="lightning B1", answer="score of B")``.

    Give one of ``tap``, ``choose``, ``number`` and ``reason``. The rules play ``moves`` out, and can give the answer.
    With ``predict=True`` it is a guess, which is never marked. ``eb.hand_in()`` collects all of a notebook's answers.
    """
    texts = {"tap": tap, "choose": choose, "number": number, "reason": reason}
    if len(given := [kind for kind, text in texts.items() if text is not None]) != 1:
        raise EduboardError("Ask one question, with one of: {choices}.", choices=[f"{kind}=" for kind in texts])
    game, lang = None if board is None else as_board(board), checks.language(lang)
    if tap is not None and game is None:
        raise EduboardError("tap needs a board. Give it first, as in eb.ask(game, ...).")
    lines = [asking.text_line(given[0], texts[given[0]]), *([position_line(game)] if game else [])]
    if moves is not None:
        lines.append(asking.moves_line(moves, game, number is not None and isinstance(answer, str)))
    asking.check_answer(given[0], answer, moves is not None, feedback is not None, predict)
    if choose is not None:
        lines += asking.choice_lines(choices, answer, feedback)
    elif choices is not None or feedback is not None:
        raise EduboardError("choices and feedback belong to choose.")
    elif answer is not None:
        lines.append(asking.answer_line(answer))
    lines += [
        asking.text_line(name, text) for name, text in (("goal", goal), ("look for", look_for)) if text is not None
    ]
    name = game.name if game else board or registry.game_names()[0]
    cell = lifetime.running_cell()
    question = NotebookQuestion.checked(
        cell or secrets.token_hex(4), name, lang, checks.flag(predict, "predict"), lines
    )
    if context not in _notebooks:
        _notebooks[context] = _AskingCells(context, question)
    made = AskCell(context, _notebooks[context], question)
    # In a notebook it joins once it is shown, since nobody could answer it otherwise.
    if cell is None:
        made.join()
    return made


def hand_in(context: Context, /, lang: str = "en") -> AskedHandIn:
    """The name, and one code with the answers to all of this notebook's ``eb.ask``. Any desk marks it."""
    if context not in _notebooks or not _notebooks[context].cells:
        raise EduboardError("There is nothing to hand in yet. First run the cells that have eb.ask.")
    return AskedHandIn(context, _notebooks[context].lesson, Words(checks.language(lang)))


class _AskingCells:
    def __init__(self, context: Context, first: NotebookQuestion) -> None:
        self._context, self.lesson = context, AskedLesson(first)
        self.cells: list[AskCell] = []

    def add(self, cell: AskCell) -> None:
        lesson, asked = self.lesson, cell.asked
        # What this cell showed before is closed only once it has left the page.
        others = [each for each in self.cells if each.asked.cell != asked.cell or not lifetime.is_left_behind(each)]
        lesson.show([each.asked for each in (*others, cell)])
        is_run_again, self.cells = len(others) < len(self.cells), [*others, cell]
        if is_run_again and self.first is cell:
            lesson.ask_whose()
        _notebooks[self._context] = self
        cell.keep_with(lesson.keeper, *lesson.labels)
        lesson.tell()

    @property
    def first(self) -> AskCell | None:
        return next((cell for each in self.lesson.questions for cell in self.cells if cell.asked is each), None)

    def remove(self, cell: AskCell) -> None:
        if cell in self.cells:
            self.cells.remove(cell)
            self.lesson.show([each.asked for each in self.cells])
            self.lesson.tell()
            if not self.cells:
                _notebooks.pop(self._context, None)


class AskCell(QuestionCell):
    """Made by ``eb.ask``. The first in a notebook also asks whose any earlier answers are."""

    def __init__(self, context: Context, cells: _AskingCells, asked: NotebookQuestion) -> None:
        self._cells, self.asked, self._has_joined = cells, asked, False
        lesson = cells.lesson
        super().__init__(context, lesson, Words(asked.lang), asked.id)
        self.offer = ResumeOffer(self, lesson.keeper, lesson.resume)
        self.offer.on_afresh = lambda: self.leave_in_notebook(_HAND_IN_LABEL)
        lesson.keeper.on_change = lesson.tell
        self.set_body(self.offer, self._cover, self._inside)

    def join(self) -> None:
        if not self._has_joined:
            self._has_joined = True
            self._cells.add(self)

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        self.join()
        return super()._repr_mimebundle_(**options)

    def look_for_work(self) -> None:
        self.join()
        self.link.tell({"event": "cells"})
        super().look_for_work()

    def hear_cells(self, cells: list[str]) -> None:
        self._cells.lesson.list_cells(cells)

    def is_in_lesson(self) -> bool:
        return self._has_joined and super().is_in_lesson()

    def follow(self) -> None:
        if not self.is_in_lesson():
            return
        super().follow()
        if self._cells.first is self:
            self.offer.paint()
            show(self._cover, False)
            if self._kept.is_begun:
                self.leave_in_notebook(_HAND_IN_LABEL, lambda: hand_in_code.write(self.progress))
        else:
            show(self.offer, False)

    def check(self) -> None:
        if self._question.is_prediction:
            self.progress.close_predictions(next(s for s in self.progress.whole.steps if self._question in s.questions))
            self.progress.note_work()
        else:
            super().check()
        if self._question.kind != "tap":
            self.card.play_out()

    def paint(self) -> None:
        """No activity follows a prediction here, so its own button tells how it turns out."""
        question, progress = self._question, self.progress
        is_open = question.id not in progress.locked
        self.card.tells_outcome = question.is_prediction and not is_open
        super().paint()
        if question.is_prediction and (question.right or question.trials):
            self._check.description = self.say("Find out")
            self._check.disabled = question.id not in progress.answers
            show(self._check, is_open)
        self._status.value = escape(self.say("✓ Your answer is kept."))

    def __repr__(self) -> str:
        return f"<question: {self._question.text}>" if self.is_in_lesson() else super().__repr__()

    def close(self) -> None:
        if is_open := self.comm is not None:
            stores = self._kept.keeper.stores
            stores[:] = [store for store in stores if store is not self.link]
        super().close()
        # Python closes each widget as it exits, when the lesson can no longer be read anew.
        if is_open and not sys.is_finalizing():
            self._cells.remove(self)


class AskedHandIn(HandInCell):
    """Made by ``eb.hand_in``. Its public names are ``code`` and ``close``."""

    def code(self) -> str:
        return hand_in_code.write(self.progress)
