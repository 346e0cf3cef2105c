"""Where the codes and saved games stand in a text. What they hold is for ``opening``."""

from __future__ import annotations

import json
import re
from bisect import bisect_left
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats.envelope import locate_codes

MOST_LINES = 20_000
# Stands for a code or a saved game while the text round it is read.
SLOT = "\ue000"
_RECORD = re.compile(r'\{\s*"format"')
# What is left of a code that has lost its start.
_HEADLESS = re.compile(r"(?<![A-Z0-9])(?=[A-Z-]{0,30}\d)[A-Z0-9]{0,6}(-[A-Z0-9]{5}){3,}(-[A-Z0-9]{1,4}\b)?", re.I)

_Span = tuple[int, int, str]


class FoundLine(NamedTuple):
    """``text`` has a ``SLOT`` for each of ``contents``: the codes, whole or damaged, and the saved games."""

    number: int
    text: str
    contents: tuple[str, ...] = ()


def too_many_lines() -> EduboardError:
    return EduboardError("This has too many lines. The limit is {most}.", most=MOST_LINES)


def find_lines(text: str) -> list[FoundLine]:
    """A wrapped code's lines become one, which keeps its first number."""
    # Before Python 3.11, csv cannot take a NUL.
    text = re.sub(f"[{SLOT}\0]", "", text.replace("\r\n", "\n").replace("\r", "\n")).lstrip("\ufeff")
    if text.count("\n") > MOST_LINES:
        raise too_many_lines()
    spans = _records(text)
    # A saved game's notes may hold a code, which is then no hand-in.
    spans = _with_others(spans, [(start, end, code) for code, start, end in locate_codes(text)])
    spans = _with_others(spans, [(*found.span(), found[0]) for found in _HEADLESS.finditer(text)][:MOST_LINES])
    if not spans and text.lstrip().startswith("{"):
        return [FoundLine(1, SLOT, (text,))]
    lines, number, at = [FoundLine(1, "")], 1, 0
    for start, end, content in [*spans, (len(text), len(text), "")]:
        first, *others = text[at:start].split("\n")
        lines[-1] = lines[-1]._replace(text=lines[-1].text + first)
        lines += [FoundLine(number + step, other) for step, other in enumerate(others, 1)]
        if content:
            lines[-1] = FoundLine(lines[-1].number, lines[-1].text + SLOT, (*lines[-1].contents, content))
        number += len(others) + text.count("\n", start, end)
        at = end
    return lines


def _records(text: str) -> list[_Span]:
    records: list[_Span] = []
    starts = [found.start() for found in _RECORD.finditer(text)][:MOST_LINES]
    for start, limit in zip(starts, [*starts[1:], len(text)], strict=False):
        try:
            end = start + json.JSONDecoder().raw_decode(text[start:limit])[1]
        except (ValueError, RecursionError):
            # A damaged one takes its own lines with it, and no others.
            own_lines = re.compile(r'.*(\n[ \t]*["\[\]{}].*)*').match(text, start, limit)
            end = own_lines.end() if own_lines else limit
        records.append((start, end, text[start:end]))
    return records


def _with_others(spans: list[_Span], others: list[_Span]) -> list[_Span]:
    """The spans, and those of the others that overlap none of them."""
    ends = [end for _, end, _ in spans]
    free = [
        (start, end, content)
        for start, end, content in others
        if (index := bisect_left(ends, start + 1)) == len(ends) or end <= spans[index][0]
    ]
    return sorted(spans + free)
