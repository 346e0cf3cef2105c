"""The notebooks that are shipped. ``python -m eduboard.export.notebooks.writing notebooks`` writes them all."""

from __future__ import annotations

import posixpath
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path

import nbformat
from babel import Locale
from nbformat.v4 import new_notebook

from eduboard.activities.puzzles import GOALS
from eduboard.export.notebooks import lesson_cells, outputs, source_cells
from eduboard.export.notebooks.lesson_cells import link
from eduboard.export.notebooks.stamp import KEY, stamp
from eduboard.i18n.words import Words, languages
from eduboard.lessons.course import FILES, START, built_in, in_language_folder
from eduboard.lessons.model import MECHANICS, Lesson

# The start notebook has a source of its own, in place of lesson 0.
_SOURCES = {source.stem: source for source in source_cells.SOURCES}
_LESSONS = {path.stem: number for number, path in FILES.items() if number != START}
STEMS = sorted({*_SOURCES, *_LESSONS})


def notebook(stem: str, lang: str, draws: bool = True) -> str:
    """The file's text."""
    say = Words(lang)
    welcome = "\n\n".join(_welcome(stem, say))
    if stem in _SOURCES:
        parts = {"wake": welcome, "lessons": _list_of_lessons(say), "goals": _map_of_goals(say)}
        cells = list(source_cells.cells(_SOURCES[stem], lang, parts))
    else:
        cells = list(lesson_cells.cells(built_in(_LESSONS[stem], lang), _LESSONS[stem], welcome))
    outputs.fill(cells, draws)
    metadata = {**lesson_cells.METADATA, KEY: stamp(in_language_folder(stem, lang), {"cells": cells})}
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=metadata))}\n"


def _welcome(stem: str, say: Words) -> Iterator[str]:
    yield say(
        "**The boards below are pictures until you wake them:** in the top menu choose **Run**, then **Run All Cells**."
    )
    is_start = stem == FILES[START].stem
    if is_start:
        yield say(
            "*Did some text turn into code? You double-clicked it. Press Shift and Enter together to turn it back.*"
        )
    here = posixpath.dirname(in_language_folder(stem, say.lang)) or "."
    links = [] if is_start else [link(say("All lessons"), START)]
    for lang in languages():
        if lang != say.lang:
            name = Locale.parse(lang, sep="-").language_name
            links.append(f"[{name}]({posixpath.relpath(in_language_folder(stem, lang), here)})")
    yield " · ".join(links)


def _lessons(say: Words) -> dict[int, Lesson]:
    return {number: built_in(number, say.lang) for number in _LESSONS.values()}


def _list_of_lessons(say: Words) -> str:
    rows = [(link(f"{n}. {lesson.title}", n), lesson.introduction.markdown) for n, lesson in _lessons(say).items()]
    return _table((say("Lesson"), say("The big question")), rows)


def _map_of_goals(say: Words) -> str:
    explained = [(n, step) for n, lesson in _lessons(say).items() for step in lesson.steps if step.why.markdown]
    rows = []
    for goal, goal_name in GOALS.items():
        for mechanic, mechanic_name in MECHANICS.items():
            numbers = dict.fromkeys(n for n, step in explained if (step.goal, step.mechanic) == (goal, mechanic))
            if links := [link(str(number), number) for number in numbers]:
                rows.append((say(goal_name), say(mechanic_name), say("{parts}", parts=links)))
    return _table((say("Goal"), say("Mechanic"), say("Lessons")), rows)


def _table(headings: tuple[str, ...], rows: Sequence[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, (":--",) * len(headings), *rows))


if __name__ == "__main__":
    for language in languages():
        for each in STEMS:
            path = Path(sys.argv[1], in_language_folder(each, language))
            path.write_text(notebook(each, language), encoding="utf-8", newline="\n")
