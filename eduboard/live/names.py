"""Whether two ways of writing a seat number or a name are the same."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from eduboard.results.importing.wording import folded


class NameParts(NamedTuple):
    numbers: tuple[int, ...]
    words: tuple[str, ...]


@lru_cache(maxsize=1000)
def parts_of(text: str) -> NameParts:
    """Without case, punctuation, wide forms, leading zeros, or the 號 after a seat number."""
    plain = "".join(" " if unicodedata.category(sign)[0] == "P" else sign for sign in folded(text[:500]))
    plain = re.sub(r"(?<=\d) ?[號号]", " ", plain)
    return NameParts(tuple(map(int, re.findall(r"\d+", plain))), tuple(re.findall(r"[^\d\s]+", plain)))


def are_alike(one: str, other: str) -> bool:
    """The words may come in any order, or be spaced differently. Nothing is like an empty name."""
    mine, theirs = parts_of(one), parts_of(other)
    has_same_words = sorted(mine.words) == sorted(theirs.words) or "".join(mine.words) == "".join(theirs.words)
    return any(mine) and mine.numbers == theirs.numbers and has_same_words


def seat_and_name(typed: str) -> tuple[str, str]:
    """Of what a pupil gave as either, or as a number, a space and a name."""
    first, _, rest = " ".join(typed.split()).partition(" ")
    if not parts_of(typed).words:
        return typed, ""
    return (first, rest) if first.isdecimal() else ("", typed)
