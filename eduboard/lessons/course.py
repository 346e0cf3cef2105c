"""Opens lessons: the built-in ones by number, and a teacher's own."""

from __future__ import annotations

import os
from functools import cache
from pathlib import Path
from typing import NamedTuple

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.lessons.model import Lesson
from eduboard.lessons.reading.lesson import read, read_label

# By number. A file's stem is also the name of its notebook.
FILES = {int(path.name[:2]): path for path in sorted(Path(__file__).with_name("content").glob("*.md"))}
# Every version of a built-in lesson that has been released, as NUMBER-FINGERPRINT.md. None is ever edited.
RELEASED = Path(__file__).with_name("released")


def notebook_name(number: int, lang: str) -> str:
    """From the folder of the notebooks."""
    return (f"{lang}/" if lang != "en" else "") + FILES[number].with_suffix(".ipynb").name


def built_in(number: int, lang: str = "en") -> Lesson:
    return _built_in(checks.whole_number(number, "lesson", min(FILES), max(FILES)), checks.language(lang))


@cache
def _built_in(number: int, lang: str) -> Lesson:
    return read(FILES[number].read_text(encoding="utf-8"), lang, number)


@cache
def released(number: int, fingerprint: str, lang: str) -> Lesson:
    """A built-in lesson as it was when a hand-in was made, however it has changed since."""
    path = RELEASED / f"{number}-{fingerprint}.md"
    if not path.is_file():
        raise EduboardError(
            "This hand-in answers another version of the lesson, so it is not marked. "
            "Open it with the eduboard that made it."
        )
    return read(path.read_text(encoding="utf-8"), lang, number)


class LessonLabel(NamedTuple):
    title: str
    game: str


@cache
def label(number: int, lang: str = "en") -> LessonLabel:
    """For a menu, which should not wait for every lesson to be read."""
    return LessonLabel(*read_label(FILES[number].read_text(encoding="utf-8"), lang))


def from_text(source: str | bytes, lang: str = "en") -> Lesson:
    """A teacher's lesson from its Markdown, or from an uploaded file in any common encoding."""
    if not isinstance(source, str | bytes):
        raise EduboardError("A lesson is Markdown text, not {value}.", value=checks.brief(source))
    text = textfiles.plain(textfiles.encode(source).decode()) if isinstance(source, str) else textfiles.decode(source)
    return read(text, checks.language(lang))


def from_file(path: str | os.PathLike[str], lang: str = "en") -> Lesson:
    return from_text(textfiles.read(path), lang)
