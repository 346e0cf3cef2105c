"""Cuts a lesson's file into sections at its headings, and those into prose and typed blocks."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.lessons.reading.markup import MARKDOWN, at_line
from eduboard.lessons.reading.slips.mending import mended, not_closed


class SourceLine(NamedTuple):
    number: int
    text: str


class Block(NamedTuple):
    kind: str
    line: int
    lines: list[SourceLine]
    # The line that closes it.
    end: int


@dataclass
class Section:
    """The lesson's head, or a step. ``heading`` is its title, and then the lines that translate it."""

    line: int
    heading: list[SourceLine] = field(default_factory=list)
    # The stretches between its blocks.
    prose: list[list[SourceLine]] = field(default_factory=list)
    blocks: list[Block] = field(default_factory=list)


def sections(text: str, translation: re.Pattern[str]) -> list[Section]:
    """The head comes first. ``translation`` matches the start of a line that translates what is above it.

    Each line has its number in ``text``, and its slips mended.
    """
    return sections_as_typed(mended(text), translation)


def sections_as_typed(text: str, translation: re.Pattern[str]) -> list[Section]:
    lines = [SourceLine(number, line) for number, line in enumerate(text.split("\n"), 1)]
    found, done = [Section(1)], 0
    tokens = MARKDOWN.parse(text)
    for index, token in enumerate(tokens):
        is_block = token.type == "fence" and bool(token.info.strip())
        is_heading = token.type == "heading_open" and token.tag in ("h1", "h2")
        if not token.map or not (is_block or is_heading):
            continue
        start, end = token.map
        found[-1].prose.append(lines[done:start])
        with at_line(start + 1):
            if token.level:
                raise EduboardError("A block or a step's heading cannot stand inside a list or a quotation.")
            if is_block:
                found[-1].blocks.append(_block(token.info, token.markup, lines[start:end]))
            else:
                while end < len(lines) and translation.match(lines[end].text):
                    end += 1
                if token.tag == "h2":
                    found.append(Section(start + 1))
                elif len(found) > 1 or found[0].heading:
                    raise EduboardError("Only the lesson's title starts with one #. Start a step with ##.")
                found[-1].heading = [SourceLine(start + 1, tokens[index + 1].content), *lines[start + 1 : end]]
        done = end
    found[-1].prose.append(lines[done:])
    return found


def _block(info: str, fence: str, lines: list[SourceLine]) -> Block:
    first, *rest = lines
    if [line for line in rest if line.text.lstrip().startswith(fence)] != rest[-1:] or not rest:
        raise not_closed(fence)
    return Block(info.strip().lower(), first.number, rest[:-1], rest[-1].number)
