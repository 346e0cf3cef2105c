"""What one line looks like, whatever keyboard typed it."""

from __future__ import annotations

import difflib
import re
from collections.abc import Collection
from typing import NamedTuple

from eduboard.lessons.reading.names import FIELDS, KINDS

_SPACES = "\u00a0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
INVISIBLE = "\u00ad\u200b\u200c\u200d\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2060\ufeff"
COLONS = ":：︰﹕∶"
_SPACED = str.maketrans(_SPACES, " " * len(_SPACES), INVISIBLE)
_PLAIN = {
    **_SPACED,
    **{wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)},
    **str.maketrans("︰﹕∶﹟‘’“”‐‑–−ˋ‵´ˊ〜˜", ":::#''\"\"----````~~"),
}
# A Chinese keyboard types a middle dot on the backtick's key.
_FENCE = re.compile(r"([`~'\"·](?: ?[`~'\"·])*)(.*)")
_FIELD = re.compile(rf"([^{COLONS}]{{1,100}})[{COLONS}](.*)")
_NAMES = {name.replace(" ", ""): name for names in FIELDS.values() for name in names}


def spaced(text: str) -> str:
    """With ordinary spaces, and nothing invisible."""
    return text.translate(_SPACED)


def plain(text: str) -> str:
    """As an English keyboard would have typed it."""
    return text.translate(_PLAIN)


def indent(line: str) -> int:
    text = spaced(line).expandtabs(4)
    return len(text) - len(text.lstrip())


def is_near(word: str, words: Collection[str], likeness: float) -> bool:
    return bool(difflib.get_close_matches(word[:60], words, 1, likeness))


def ends_sentence(text: str) -> bool:
    return plain(text).rstrip(" \t'\")」』*").endswith(tuple(".?!。"))


def is_sentence(text: str) -> bool:
    """Rather than a value, such as "Mei, bot greedy", "grow poacher A2" or "gain of A"."""
    text = plain(text).strip()
    if not text.isascii():
        return ends_sentence(text) or not re.search("[A-Za-z0-9]", text)
    is_long = any(len(item.split()) > 2 for item in text.split(","))
    return is_long and (ends_sentence(text) or not re.search(r"[\d*={]| of [A-F]$", text))


class Fence(NamedTuple):
    marks: str
    label: str

    @property
    def is_markdown(self) -> bool:
        return re.fullmatch("`{3,}|~{3,}", self.marks) is not None

    @property
    def opens(self) -> bool:
        """Whether it is meant to open one of a lesson's blocks, though its kind may be misspelt."""
        return self.label in KINDS or (self.label.isalpha() and is_near(self.label, KINDS, 0.8))

    def closes(self, opening: Fence) -> bool:
        return self.is_markdown and not self.label and self.marks.startswith(opening.marks)

    def is_text_in(self, outer: Fence) -> bool:
        """Markdown shows a fence as text inside a longer one, or one of the other sign."""
        return self.is_markdown and not self.marks.startswith(outer.marks)


def fence(line: str) -> Fence | None:
    found = _FENCE.fullmatch(plain(line).strip())
    if not found or (len(found[1]) == 1 and found[1] != "`"):
        return None
    return Fence(found[1].replace(" ", ""), label(found[2]))


def label(text: str) -> str:
    return plain(text).strip().strip(" :{}").lower()


class TypedField(NamedTuple):
    # As the format spells it, if it has such a name.
    name: str
    value: str
    # With a capital or a bullet, as in "Goal: get home".
    is_like_prose: bool


def field(line: str) -> TypedField | None:
    found = _FIELD.fullmatch(line)
    typed = found and re.fullmatch(r"(?:[-*•] +)?([A-Za-z][A-Za-z \t_-]*)", plain(found[1]).strip())
    if not found or not typed:
        return None
    name = typed[1].lower()
    return TypedField(_NAMES.get(re.sub(r"[\s_-]", "", name), name), found[2], not typed[0][0].islower())
