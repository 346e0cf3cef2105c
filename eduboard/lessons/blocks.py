"""Writes a block of a lesson's file, for ``eb.ask`` and the teacher's form."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.game import Game
from eduboard.lessons import course
from eduboard.lessons.model import Lesson
from eduboard.lessons.reading.markup import LessonError


class FieldLine(NamedTuple):
    """One "name: value". ``typed`` is how it stands in a file, with its translations, if it comes from one."""

    name: str
    value: str
    typed: tuple[str, ...] = ()

    def written(self) -> tuple[str, ...]:
        """On one line, so that no text can end its block or start another."""
        return self.typed or (f"{self.name}: {' '.join(self.value.split())}",)


def block(is_prediction: bool, lines: Iterable[FieldLine]) -> list[str]:
    return [
        "```predict" if is_prediction else "```question",
        *(text for line in lines for text in line.written()),
        "```",
    ]


def position_line(game: Game) -> FieldLine:
    return FieldLine("position", json.dumps(game.position(), ensure_ascii=False))


def read_written(text: str, lang: str) -> Lesson:
    """For text that nobody has seen as a file, so that a mistake's line would mean nothing."""
    try:
        return course.from_text(text, lang)
    except LessonError as error:
        raise EduboardError(error.message.facts["mistake"]) from None
