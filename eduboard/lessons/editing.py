"""Edits of a lesson's text. Each changes the lines of one title or one question, and leaves all others as they are."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from itertools import count

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Words, languages
from eduboard.lessons.blocks import FieldLine
from eduboard.lessons.reading.fields import TRANSLATION, Fields, Wording
from eduboard.lessons.reading.lesson import read_label
from eduboard.lessons.reading.names import FIELDS, PROSE_KINDS
from eduboard.lessons.reading.sections import Block, sections, sections_as_typed

# Keeps two stretches of prose apart, so that the second is not read as more of the first one's translation.
_DIVIDER = ["```teacher", "```"]


def _spliced(text: str, first: int, last: int, new: Sequence[str]) -> str:
    """The lines from ``first`` to ``last`` give way. With ``last`` before ``first``, none does."""
    lines = text.split("\n")
    return "\n".join([*lines[: first - 1], *new, *lines[last:]])


def with_title(text: str, title: str) -> str:
    if not (title := " ".join(title.split())):
        raise EduboardError("Give the lesson a title.")
    heading = sections(text, TRANSLATION)[0].heading
    return _spliced(text, heading[0].number, heading[-1].number, [f"# {title}"])


def copy_of(text: str, say: Words, taken: Collection[str]) -> str:
    """Under a title of its own. Only a built-in lesson has cells of code, so in a copy those are text."""
    for cell in reversed(
        [each for part in sections(text, TRANSLATION) for each in part.blocks if each.kind == "python"]
    ):
        text = _spliced(
            text, cell.line, cell.end, [*_DIVIDER, "```", *(line.text for line in cell.lines), "```", *_DIVIDER]
        )
    title = read_label(text, say.lang)[0][:80]
    titles = (say("{title} (copy {number})", title=title, number=number) for number in count(1))
    return with_title(text, next(each for each in titles if each not in taken))


def for_pupils(text: str) -> str:
    """Without the notes and the plan. That changes no fingerprint."""
    for each in reversed([block for part in sections(text, TRANSLATION) for block in part.blocks]):
        if each.kind in ("teacher", "plan"):
            text = _spliced(text, each.line, each.end, _DIVIDER)
        elif "look for" in FIELDS.get(each.kind, ()):
            lines = _field_lines(each, languages()[0])
            if any(line.name == "look for" for line in lines):
                kept = [typed for line in lines if line.name != "look for" for typed in line.typed]
                text = _spliced(text, each.line + 1, each.end - 1, kept)
    return text


def _questions(text: str, step: int) -> list[Block]:
    """In the order in which pupils meet them."""
    found = [each for each in sections(text, TRANSLATION)[step + 1].blocks if each.kind in ("predict", "question")]
    return sorted(found, key=lambda each: each.kind != "predict")


def count_questions(text: str) -> int:
    try:
        parts = sections(text, TRANSLATION)
    except EduboardError:  # A stored file that was edited by hand must not spoil the list that it is in.
        parts = sections_as_typed(text, TRANSLATION)
    return sum(each.kind in ("predict", "question") for part in parts for each in part.blocks)


def question_lines(text: str, step: int, question: int, lang: str) -> list[FieldLine]:
    """Each value is in this language, where it has been translated."""
    return _field_lines(_questions(text, step)[question], lang)


def _field_lines(block: Block, lang: str) -> list[FieldLine]:
    entries = Fields(block, FIELDS[block.kind], Wording(lang, (lang,), {})).entries
    ends = [entry.line for _, entry in entries[1:]] + [block.end]
    return [
        FieldLine(
            name,
            entry.values.get(lang) or entry.values[""],
            tuple(each.text for each in block.lines if entry.line <= each.number < end),
        )
        for (name, entry), end in zip(entries, ends, strict=True)
    ]


def with_question(text: str, step: int, question: int | None, block: Sequence[str]) -> str:
    """In place of one, or for None after the step's other tasks."""
    if question is not None:
        old = _questions(text, step)[question]
        return _spliced(text, old.line, old.end, block)
    (section, *later), lines = sections(text, TRANSLATION)[step + 1 :], text.split("\n")
    # A title that came to stand between two tasks would be refused.
    ends = [each.end for each in section.blocks if each.kind not in ("step", *PROSE_KINDS)]
    last = max(ends, default=later[0].line - 1 if later else len(lines))
    while not lines[last - 1].strip():
        last -= 1
    return _spliced(text, last + 1, last, ["", *block])


def without_question(text: str, step: int, question: int) -> str:
    old, lines = _questions(text, step)[question], text.split("\n")
    before, after = "\n".join(lines[: old.line - 1]).rstrip(), "\n".join(lines[old.end :]).lstrip()
    if after and not (before.endswith("```") or re.match(r"## |```\w", after)):
        return _spliced(text, old.line, old.end, _DIVIDER)
    return _spliced(text, old.line - (not lines[old.line - 2].strip()), old.end, [])
