"""A question that a pupil answers on screen or on paper. An answer is always text."""

from __future__ import annotations

import re
import unicodedata
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message
from eduboard.lessons.boards import LessonBoard, Trial, place_name

QuestionKind = Literal["tap", "choose", "number", "reason"]
LONGEST_REASON = 300


@dataclass(frozen=True)
class Question:
    """``text``, ``choices``, ``feedback`` and ``look_for`` are plain text, to be escaped where they are shown."""

    id: str
    kind: QuestionKind
    text: str
    goal: str | None
    # Asked before the step's activity is shown, and never marked.
    is_prediction: bool
    # Shown with the question, with its sums hidden. A "tap" always has one.
    board: LessonBoard | None
    choices: tuple[str, ...]
    # As ``read`` gives them. Empty if there is no one right answer. For a prediction, what will happen.
    right: tuple[str, ...]
    # Moves played out on the board, which show why.
    trials: tuple[Trial, ...]
    # For the teacher.
    look_for: str
    # The same in each language, and in each edit of the lesson that leaves the question and its step's title alone.
    signature: str = field(default="", compare=False)
    # For each choice, what a pupil who picks it is told, or "".
    feedback: tuple[str, ...] = ()

    def read(self, given: object) -> str:
        """An answer as it is kept: a place ("B2"), a choice's number from "1", a number ("7", "5/2") or a reason."""
        text = str(given).strip() if isinstance(given, str | int) else ""
        if self.kind == "tap" and self.board:
            by_lower_case = {name.lower(): name for name in self.board.places()}
            if place := by_lower_case.get(place_name(text).lower()):
                return place
            raise EduboardError("{value} is not a place on this board.", value=checks.brief(given))
        if self.kind == "choose":
            return checks.one_of(text, "choice", (str(number + 1) for number in range(len(self.choices))))
        if self.kind == "number":
            return read_number(text)
        if not 0 < len(text) <= LONGEST_REASON:
            raise EduboardError("Write a short answer, of at most {most} characters.", most=LONGEST_REASON)
        return text

    def mark(self, answer: str) -> bool | None:
        """None for what is never marked: a prediction, a reason or an opinion."""
        return None if self.is_prediction or not self.right else answer in self.right

    def answer_words(self, answer: str) -> str:
        return self.choices[int(answer) - 1] if self.kind == "choose" else answer

    def workings(self) -> list[list[Message]]:
        """A paragraph for each trial, in which the seats are the tours' cast."""
        return [self.board.told(trial) for trial in self.trials] if self.board else []


def read_number(text: str) -> str:
    """A Chinese keyboard's wide digits and a real minus sign will do."""
    plain = "".join(unicodedata.normalize("NFKC", letter) if letter not in "½⅓⅔" else letter for letter in text)
    plain = plain.replace("−", "-")
    if not re.fullmatch(r"[+-]?([0-9]{0,6}\.[0-9]{1,6}|[0-9]{1,6}(/[1-9][0-9]{0,5})?)", plain):
        raise EduboardError("{value} is not a number such as 7 or 2.5.", value=checks.brief(text))
    return str(Fraction(plain))
