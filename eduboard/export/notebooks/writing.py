"""The built-in lessons as notebooks. ``python -m eduboard.export.notebooks.writing notebooks`` writes them all."""

from __future__ import annotations

import posixpath
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import nbformat
from babel import Locale
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from eduboard.activities.puzzles import GOALS
from eduboard.export.notebooks import activity_code
from eduboard.export.notebooks.stamp import KEY, stamp
from eduboard.i18n.words import Words, languages
from eduboard.lessons.course import FILES, built_in, notebook_name
from eduboard.lessons.model import MECHANICS, PARTS, Lesson, Step
from eduboard.lessons.questions import Question

_METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}
START = 0


def notebooks() -> dict[str, str]:
    """Each file's text, by its path."""
    return {notebook_name(number, lang): _notebook(built_in(number, lang)) for lang in languages() for number in FILES}


def _notebook(lesson: Lesson) -> str:
    say = Words(lesson.lang)
    cells = [_text("welcome", *_welcome(lesson, say)), new_code_cell("import eduboard as eb", id="import")]
    for before, step in zip((None, *lesson.steps), lesson.steps, strict=False):
        if step.part and step.part != (before and before.part):
            cells.append(_text(f"{step.id}-part", f"## {say(PARTS[step.part])}"))
        cells += _step(step, say)
    number = lesson.number or START
    if number == START:
        cells += _front_matter(say)
    elif number + 1 in FILES:
        following = _link(built_in(number + 1, say.lang).heading(say), number + 1, say)
        cells.append(_text("next", say("**Next:** {lesson}", lesson=following)))
    metadata = {**_METADATA, KEY: stamp(notebook_name(number, say.lang), {"cells": cells})}
    return f"{nbformat.writes(new_notebook(cells=cells, metadata=metadata))}\n"


def _text(cell_id: str, *paragraphs: str, **metadata: Any) -> Any:
    return new_markdown_cell("\n\n".join(filter(None, paragraphs)), id=cell_id, metadata=metadata)


def _link(text: str, number: int, say: Words, lang: str | None = None) -> str:
    here = posixpath.dirname(notebook_name(number, say.lang))
    return f"[{text}]({posixpath.relpath(notebook_name(number, lang or say.lang), here or '.')})"


def _welcome(lesson: Lesson, say: Words) -> Iterator[str]:
    number = lesson.number or START
    yield f"# {lesson.title if number == START else lesson.heading(say)}"
    yield lesson.introduction.markdown
    yield say(
        "**First, wake the boards up:** in the top menu choose **Run**, then **Run All Cells**, "
        "and scroll back to here."
    )
    if number == START:
        yield say(
            "*Did some text turn into code? You double-clicked it. Press Shift and Enter together to turn it back.*"
        )
    links = [_link(say("All lessons"), START, say)] if number != START else []
    links += [_link(_own_name(lang), number, say, lang) for lang in languages() if lang != say.lang]
    yield " · ".join(links)


def _own_name(lang: str) -> str:
    return Locale.parse(lang, sep="-").language_name or lang


def _step(step: Step, say: Words) -> Iterator[Any]:
    title = step.title if step.is_extra else say("{title} ({minutes} minutes)", title=step.title, minutes=step.minutes)
    first = [_asked(question) for question in step.questions if question.is_prediction]
    later = [_asked(question) for question in step.questions if not question.is_prediction]
    if first:
        first.append(say("Write down your guess before you go on."))
    if step.goal and step.mechanic and step.activity:
        trains = say(
            "**Goal:** {goal} · **Mechanic:** {mechanic}",
            goal=say(GOALS[step.goal]),
            mechanic=say(MECHANICS[step.mechanic]),
        )
        yield _text(step.id, f"### {title}", step.explainer.markdown, *first, f"> {trains}", tags=["explainer"])
    else:
        yield _text(step.id, f"### {title}", step.explainer.markdown, *first)
    sources = activity_code.cells(step.activity, say.lang) if step.activity else []
    for count, source in enumerate(sources, 1):
        yield new_code_cell(source, id=f"{step.id}-board" if count == len(sources) else f"{step.id}-code-{count}")
    if later:
        yield _text(f"{step.id}-questions", *later)


def _asked(question: Question) -> str:
    return "\n\n".join(filter(None, (f"**{question.text}**", "\n".join(f"- {one}" for one in question.choices))))


def _front_matter(say: Words) -> Iterator[Any]:
    """What the start notebook has besides its lesson."""
    lessons = {number: built_in(number, say.lang) for number in FILES if number != START}
    yield _text(
        "friends",
        f"## {say('Play with your friends')}",
        say("Choose a game, say who is playing, and press “Start the game”."),
    )
    yield new_code_cell(activity_code.call("play", lang=say.lang), id="friends-board")
    yield _text(
        "lessons",
        f"## {say('The lessons')}",
        _table(
            (say("Lesson"), say("The big question")),
            [(_link(f"{n}. {lesson.title}", n, say), lesson.introduction.markdown) for n, lesson in lessons.items()],
        ),
        f"## {say('What the games train')}",
        say(
            "A **goal** is something that you get better at. A **mechanic** is the part of a game that "
            "makes you practise it."
        ),
        _table((say("Goal"), say("Mechanic"), say("Lessons")), list(_map_of_goals(lessons, say))),
    )
    yield _text(
        "teachers",
        f"## {say('For teachers')}",
        say("Each lesson fits 40 minutes, and has a 20-minute form. Open and print its plan, worksheet and key below."),
        say("The plans and their translation were written by a language model, and have not been tried in a class."),
    )
    yield new_code_cell(activity_code.call("worksheets", lang=say.lang), id="teachers-paper")
    yield _text("results", say("To see how the class did, paste the groups' hand-in codes below."))
    yield new_code_cell(activity_code.call("collect", lang=say.lang), id="teachers-board")


def _map_of_goals(lessons: dict[int, Lesson], say: Words) -> Iterator[tuple[str, ...]]:
    for goal, goal_name in GOALS.items():
        for mechanic, mechanic_name in MECHANICS.items():
            links = [
                _link(str(number), number, say)
                for number, lesson in lessons.items()
                if any((step.goal, step.mechanic) == (goal, mechanic) and not step.is_extra for step in lesson.steps)
            ]
            if links:
                yield say(goal_name), say(mechanic_name), say("{parts}", parts=links)


def _table(headings: tuple[str, ...], rows: list[tuple[str, ...]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, (":--",) * len(headings), *rows))


if __name__ == "__main__":
    for name, text in notebooks().items():
        Path(sys.argv[1], name).write_text(text, encoding="utf-8", newline="\n")
