"""A teacher's lesson as a notebook that needs no other file."""

from __future__ import annotations

from dataclasses import replace
from html import escape

import nbformat
from nbformat.v4 import new_code_cell, new_notebook

from eduboard.export.notebooks import activity_code, lesson_cells
from eduboard.i18n.words import Words
from eduboard.lessons import course, editing
from eduboard.lessons.model import Prose


def own_notebook(text: str, lang: str) -> str:
    """Its first cell holds the lesson's file, folded away and without the teacher's notes."""
    lesson, say = course.from_text(text, lang), Words(lang)
    # Jupyter would take a teacher's < for a tag, which the lesson's own HTML has escaped.
    steps = tuple(
        replace(step, title=escape(step.title), explainer=Prose(step.explainer.html), why=Prose(step.why.html))
        for step in lesson.steps
    )
    shown = replace(lesson, title=escape(lesson.title), introduction=Prose(lesson.introduction.html), steps=steps)
    quoted = editing.for_pupils(text).replace("\\", "\\\\").replace('"""', '\\"\\"\\"')
    source = new_code_cell(
        f'# {say("The lesson")}\nLESSON = """\\\n{quoted}\n"""',
        id="lesson-file",
        metadata={"jupyter": {"source_hidden": True}},
    )
    welcome = say("In the top menu choose **Run**, then **Run All Cells**.")
    first, *rest = lesson_cells.cells(shown, activity_code.Name("LESSON"), welcome)
    metadata = {**lesson_cells.METADATA, "eduboard": "own"}
    return f"{nbformat.writes(new_notebook(cells=[first, source, *rest], metadata=metadata))}\n"
