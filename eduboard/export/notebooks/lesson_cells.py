"""A lesson as a notebook's cells."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell

from eduboard.export.notebooks import activity_code
from eduboard.i18n.words import Words
from eduboard.lessons.course import FILES, built_in
from eduboard.lessons.model import PARTS, Lesson, Step

METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def text(cell_id: str, *paragraphs: str, **metadata: Any) -> Any:
    return new_markdown_cell("\n\n".join(filter(None, paragraphs)), id=cell_id, metadata=metadata)


def link(words: str, number: int) -> str:
    return f"[{words}]({FILES[number].stem}.ipynb)"


def cells(lesson: Lesson, which: int | activity_code.Name, welcome: str) -> Iterator[Any]:
    say = Words(lesson.lang)
    yield text("welcome", f"# {lesson.heading(say)}", lesson.introduction.markdown, welcome)
    opening = activity_code.call("notebook", which, lang=say.lang)
    yield new_code_cell(f"import eduboard as eb\n\nlesson = {opening}\nlesson", id="import")
    for before, step in zip((None, *lesson.steps), lesson.steps, strict=False):
        if step.part and step.part != (before and before.part):
            yield text(f"{step.id}-part", f"## {say(PARTS[step.part])}")
        yield from _step(step, say)
    yield text(
        "hand-in",
        f"## {say('Hand in your work')}",
        say("Give your teacher the code below. Or save this notebook, and hand in the file."),
    )
    yield new_code_cell("lesson.hand_in()", id="hand-in-code")
    if (number := lesson.number) is not None and number + 1 in FILES:
        yield text(
            "next", say("**Next:** {lesson}", lesson=link(built_in(number + 1, say.lang).heading(say), number + 1))
        )


def _step(step: Step, say: Words) -> Iterator[Any]:
    title = (
        step.title
        if step.is_extra or not step.minutes
        else say("{title} ({minutes} minutes)", title=step.title, minutes=step.minutes)
    )
    yield text(step.id, f"### {title}", step.explainer.markdown)
    asks = [(asked, new_code_cell(f'lesson.ask("{asked.id}")', id=f"ask-{asked.id}")) for asked in step.questions]
    *to_read, board = activity_code.cells(step, say.lang) or [""]
    yield from (new_code_cell(source, id=f"{step.id}-code-{count}") for count, source in enumerate(to_read, 1))
    yield from (cell for asked, cell in asks if asked.is_prediction)
    if board:
        yield new_code_cell(board, id=f"{step.id}-board")
    yield from (cell for asked, cell in asks if not asked.is_prediction)
    if step.why.markdown:
        why = f"**{step.why_heading(say)}**\n\n{step.why.markdown}"
        yield text(f"{step.id}-why", "\n".join(f"> {line}".strip() for line in why.split("\n")), tags=["explainer"])
