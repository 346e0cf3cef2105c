"""The lessons that a class has had. Each time that one is given has answers of its own."""

from __future__ import annotations

import json
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Words
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.model import Lesson
from eduboard.lessons.reading.lesson import read_as_typed, read_label
from eduboard.lessons.reading.slips.mending import mended
from eduboard.live.class_file import ClassFile

# The purposes of puzzles that come on top of the lessons.
EXTRAS = ("again", "harder")


class Giving(NamedTuple):
    """A row of the table ``givings``."""

    id: int
    purpose: str
    number: int | None
    text: str
    steps: str
    marked: int
    about: str | None
    given: float

    def whole(self, lang: str) -> Lesson:
        return _read(self.text, lang, self.number)

    def form(self, lang: str) -> Lesson:
        return self.whole(lang).only(json.loads(self.steps))

    def bare_title(self, lang: str) -> str:
        """Without the work of reading its steps."""
        return _label(self.text, lang)[0]

    def title(self, say: Words) -> str:
        title = self.bare_title(say.lang)
        return title if self.number is None else say("Lesson {number}: {title}", number=self.number, title=title)

    def is_edition_of(self, lesson: Lesson) -> bool:
        """By its number; or a teacher's own by its title."""
        return self.number == lesson.number and (
            self.number is not None or self.bare_title(lesson.lang) == lesson.title
        )


_read, _label = lru_cache(maxsize=64)(read_as_typed), lru_cache(maxsize=256)(read_label)
_SELECT = f"SELECT {', '.join(Giving._fields)} FROM givings"


def all_given(file: ClassFile) -> list[Giving]:
    """The oldest first."""
    return [Giving(*row) for row in file.rows(f"{_SELECT} ORDER BY id")]


def by_id(file: ClassFile, giving: int) -> Giving:
    return Giving(*file.rows(f"{_SELECT} WHERE id = ?", giving)[0])


def is_begun(file: ClassFile, giving: int) -> bool:
    return bool(file.value("SELECT 1 FROM places WHERE giving = ? LIMIT 1", giving))


def answered_by(file: ClassFile, pupil: int) -> set[int]:
    """The givings in which a pupil has any answer."""
    sql = "SELECT DISTINCT giving FROM answers JOIN visits ON visits.id = visit WHERE owner = ? AND reply IS NOT NULL"
    return {giving for (giving,) in file.rows(sql, pupil)}


def add(file: ClassFile, purpose: str, text: str, form: Lesson, about: str | None = None) -> int:
    sql = "INSERT INTO givings (purpose, number, text, steps, marked, about, given) VALUES (?, ?, ?, ?, ?, ?, ?)"
    with file.change():
        return file.run(
            sql, purpose, form.number, text_for(text, form), steps_of(form), marked_in(form), about, time.time()
        )


def text_for(text: str, form: Lesson) -> str:
    """What to store, so that it is read as ``form`` for good: a new text is mended, and one stored earlier is not."""
    with suppress(EduboardError):
        if _read(text, form.lang, form.number).only([step.id for step in form.steps]) == form:
            return text
    with suppress(EduboardError):
        if _read(tidy := mended(text), form.lang, form.number).fingerprint == form.fingerprint:
            return tidy
    return text


def steps_of(form: Lesson) -> str:
    return json.dumps([step.id for step in form.steps])


def marked_in(form: Lesson) -> int:
    """How many marked answers are asked of everyone, and not only of those who have time."""
    steps = [step for step in form.steps if step.is_marked and not step.is_extra]
    puzzles = sum(len(step.activity.puzzles.kinds) for step in steps if isinstance(step.activity, PuzzlesActivity))
    return puzzles + sum(bool(asked.right) and not asked.is_prediction for step in steps for asked in step.questions)


def distinct_titles(givings: Sequence[Giving], say: Words) -> dict[int, str]:
    """A lesson that was given again is told from the first time."""
    titles, found = list[str](), {}
    for giving in givings:
        titles.append(title := giving.title(say))
        found[giving.id] = title if titles.count(title) == 1 else f"{title} ({titles.count(title)})"
    return found
