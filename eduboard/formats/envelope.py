"""Bytes as text that survives being pasted, wrapped, retyped or put beside a name.

A code is ``EDUB``, a version digit, and then symbols in groups of five: one for the kind, three for the payload's
length, the payload, and a CRC-32 of all that. The symbols are Crockford's base 32, which has no U, so one code never
seems to start inside another. The length says where a code ends, whatever follows it.
"""

from __future__ import annotations

import base64
import re
import zlib
from contextlib import suppress
from itertools import islice, pairwise
from typing import Any, NamedTuple

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles

VERSION = 1
MOST_PAYLOAD = 12_000
MOST_UNPACKED = 200_000
MOST_CODES = 5_000
# A kind's place here is its symbol, so new kinds go at the end.
CODE_KINDS = ("game", "puzzles", "puzzle", "lesson")

_SYMBOLS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_RFC_SYMBOLS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ234567"
_TO_OURS, _TO_RFC = str.maketrans(_RFC_SYMBOLS, _SYMBOLS), str.maketrans(_SYMBOLS, _RFC_SYMBOLS)
_LOOKALIKES = str.maketrans("OILU", "011V")
_PREFIX, _HEAD, _GROUP, _CHECKSUM = 5, 4, 5, 4
_FULL_WIDTH = re.compile("[\uff10-\uff19\uff21-\uff3a\uff41-\uff5a]")
# One for one, so that places in the text stay the same.
_NARROW = {wide: wide - 0xFEE0 for wide in range(0xFF01, 0xFF5F)}
_START = re.compile(r"[^A-Za-z0-9]{0,12}".join(["[Ee]", "[Dd]", "[Uu]", "[Bb]", "([1-9IiLl])"]))
_SYMBOL = re.compile("[A-Za-z0-9]")
_DASH = "[-\u2010-\u2015\u2212]"
# A line may break on either side of a dash, but a dash with space on both sides starts the next item of a list.
# A word that stands alone after a line's last dash is more likely the next pupil's name than the last group.
_JOINT = rf" ?{_DASH}(?:[ \t]{{0,12}}|\s{{1,12}}(?=[A-Za-z0-9]{{1,12}}{_DASH}|[A-Z]{{0,4}}[0-9]))|\s{{1,12}}{_DASH}"
_DASHED_GROUPS = re.compile(rf"(?:(?:{_JOINT})[A-Za-z0-9]{{1,12}}){{0,5000}}")


class Found(NamedTuple):
    """A code, whole or damaged, and where it stands in the text."""

    code: str
    start: int
    end: int


def pack(kind: str, payload: bytes) -> str:
    size = len(payload)
    if size > MOST_PAYLOAD:
        raise EduboardError("This is too much for a code. Save it as a file instead.")
    head = "".join(_SYMBOLS[digit] for digit in (CODE_KINDS.index(kind), size >> 10, size >> 5 & 31, size & 31))
    return _written(str(VERSION), head + _sealed(head, payload))


def unpack(text: str) -> tuple[str, bytes]:
    """The kind and payload of the one code in a text."""
    if not isinstance(text, str):
        raise EduboardError("A code must be text, not {value}.", value=checks.brief(text))
    codes = set(find_codes(text))
    if not codes:
        raise EduboardError("There is no code here. A code starts with EDUB1; copy it from its first letter.")
    if len(codes) > 1:
        raise EduboardError("There are {count} codes here. Give just one.", count=len(codes))
    code = codes.pop().replace("-", "")
    return _open(code[_PREFIX - 1], code[_PREFIX:])


def squeezed(text: bytes, words: bytes = b"") -> bytes:
    """Raw deflate. ``words`` are like the text, and make it shorter."""
    squeezer = zlib.compressobj(9, wbits=-zlib.MAX_WBITS, zdict=words)
    return squeezer.compress(text) + squeezer.flush()


def unsqueezed(data: bytes) -> tuple[Any, bytes]:
    """The JSON at the start of a payload, or None if it is damaged; and the bytes that follow."""
    unsqueezer = zlib.decompressobj(-zlib.MAX_WBITS)
    with suppress(zlib.error, ValueError):
        text = unsqueezer.decompress(data, MOST_UNPACKED)
        if unsqueezer.eof:
            return textfiles.parse_json(text.decode()), unsqueezer.unused_data
    return None, b""


def lesson_elsewhere() -> EduboardError:
    return EduboardError("This code is a lesson's hand-in. Open it among the class results, or with eb.collect.")


def find_codes(text: str) -> list[str]:
    """Each code in a text, tidied. Damaged ones are listed too, and ``unpack`` says what is wrong with them."""
    return [found.code for found in locate_codes(text)]


def locate_codes(text: str) -> list[Found]:
    textfiles.check_size(len(text))
    if _FULL_WIDTH.search(text):
        text = text.translate(_NARROW)
    starts = list(islice(_START.finditer(text), MOST_CODES + 1))
    if len(starts) > MOST_CODES:
        raise EduboardError("This holds too many codes. The limit is {most}.", most=MOST_CODES)
    limits = [following.start() for _, following in pairwise(starts)] + [len(text)]
    return [found for start, limit in zip(starts, limits, strict=False) if (found := _read(text, start, limit))]


def _read(text: str, start: re.Match[str], limit: int) -> Found | None:
    version, first = _tidy(start[1]), start.end()
    head = _tidy("".join(mark[0] for mark in islice(_SYMBOL.finditer(text, first, limit), _HEAD)))
    wanted = _length(head) if len(head) == _HEAD else 0
    whole = re.compile(f"(?:[^A-Za-z0-9]*[A-Za-z0-9]){{{wanted}}}").match(text, first, limit)
    if whole and wanted and _payload(symbols := _tidy(whole[0])) is not None:
        return Found(_written(version, symbols), start.start(), whole.end())
    if len(start[0]) > _PREFIX or (start[1].isalpha() and not text.startswith("-", first)):
        return None  # Only a chance likeness, as in "ada@school.edu, B1" or "edublog".
    # A damaged code's length cannot be trusted, so it keeps to its groups and leaves the next pupil's name alone.
    if limit < len(text) and (next_line := text.rfind("\n", first, limit)) > 0:
        limit = next_line
    groups = _DASHED_GROUPS.match(text, first, limit)
    end = groups.end() if groups and groups[0] else min(whole.end(), limit) if whole and wanted else first
    return Found(_written(version, _tidy(text[first:end])), start.start(), end)


def _open(version: str, symbols: str) -> tuple[str, bytes]:
    if int(version) > VERSION:
        raise EduboardError(
            "This code has format version {version}, from a newer eduboard. Upgrade eduboard to open it.",
            version=version,
        )
    if len(symbols) < _HEAD or len(symbols) < _length(symbols):
        raise EduboardError("Part of this code is missing or mistyped. Copy the whole code again.")
    payload = _payload(symbols)
    if payload is None:
        raise EduboardError("This code is damaged: a letter or digit is wrong. Copy it again.")
    kind = _SYMBOLS.index(symbols[0])
    if kind >= len(CODE_KINDS):
        raise EduboardError("This kind of code comes from a newer eduboard. Upgrade eduboard to open it.")
    return CODE_KINDS[kind], payload


def _payload(symbols: str) -> bytes | None:
    """None unless the symbols are just those that ``pack`` would write."""
    head, body = symbols[:_HEAD], symbols[_HEAD:]
    if len(symbols) != _length(head):
        return None
    payload = base64.b32decode(body.translate(_TO_RFC) + "=" * (-len(body) % 8))[:-_CHECKSUM]
    return payload if _sealed(head, payload) == body else None


def _sealed(head: str, payload: bytes) -> str:
    checksum = zlib.crc32(head.encode() + payload).to_bytes(_CHECKSUM, "little")
    return base64.b32encode(payload + checksum).decode().rstrip("=").translate(_TO_OURS)


def _length(head: str) -> int:
    """How many symbols a code has that starts with these."""
    high, middle, low = map(_SYMBOLS.index, head[1:_HEAD])
    return _HEAD + (8 * ((high << 10 | middle << 5 | low) + _CHECKSUM) + 4) // 5


def _tidy(typed: str) -> str:
    return re.sub("[^A-Za-z0-9]+", "", typed).upper().translate(_LOOKALIKES)


def _written(version: str, symbols: str) -> str:
    return "-".join([f"EDUB{version}", *(symbols[at : at + _GROUP] for at in range(0, len(symbols), _GROUP))])
