"""Lines of a block that stand outside one, where pupils would read them."""

from __future__ import annotations

import re

from eduboard.core.errors import EduboardError
from eduboard.lessons.reading.names import CHOICES, FIELDS, KINDS, QUESTION_KINDS, QUESTION_TEXTS, TEXTS
from eduboard.lessons.reading.slips.lines import TypedField, ends_sentence, field, indent, is_sentence, label, plain
from eduboard.lessons.reading.slips.translations import tagged

_OTHER_FENCE = re.compile(rf"[:\[<{{]+ ?(?:{'|'.join(KINDS)})[\]>}}]*")
# A block of these kinds is nothing without one of these lines.
_NEEDED = {"question": QUESTION_KINDS, "predict": QUESTION_KINDS, "grid": ("task",)}


def check_prose(line: str, above: str, kind_above: str) -> None:
    """``above`` is the line before it in its paragraph. ``kind_above`` is that of a block that has just ended."""
    if _OTHER_FENCE.fullmatch(plain(line).strip()):
        raise EduboardError("A block starts with three backticks and its kind, such as ```question.")
    if (found := field(line)) and _is_stray(found, above, kind_above):
        raise EduboardError(
            "'{name}:' is outside any block, so pupils would read it. Put it in its block, or word it otherwise.",
            name=found.name,
        )


def _is_stray(found: TypedField, above: str, kind_above: str) -> bool:
    name, earlier = found.name, field(above)
    kinds = [kind for kind, names in FIELDS.items() if name in names]
    if name == "right choice" or label(above) in kinds or (name in CHOICES and earlier and earlier.name == "choose"):
        return True
    if not kinds or not re.search(r"[^\W_]", found.value):
        return False
    is_value = name not in TEXTS and not is_sentence(found.value)
    if found.is_like_prose:
        return kind_above in kinds and (name in CHOICES or (is_value and len(found.value.split()) == 1))
    if earlier and any(earlier.name in FIELDS[kind] for kind in kinds):
        return True
    is_mid_sentence = bool(above) and not ends_sentence(above)
    return not is_mid_sentence and (is_value or name in QUESTION_TEXTS or (name in TEXTS and kind_above in kinds))


def check_plain_block(lines: list[str]) -> None:
    """One with no label is text, unless it holds just what a labelled one would."""
    lines = [line for line in lines if plain(line).strip()]
    if not lines:
        return
    first, margin = label(lines[0]), min(map(indent, lines))
    fields = [field(line) for line in lines if indent(line) == margin and not tagged(line)]
    names = {found.name if found else "" for found in fields}
    has_value = any(found and (found.name in TEXTS or not is_sentence(found.value)) for found in fields)
    is_block = has_value and any(
        names.issubset(known) and names.intersection(_NEEDED.get(kind, known)) for kind, known in FIELDS.items()
    )
    is_bare_activity = len(lines) == 1 and first in ("tour", "puzzles", "nature", "experiment", "editor")
    if is_block or is_bare_activity or "right choice" in names or (len(lines) > 1 and first in ("teacher", "why")):
        raise EduboardError(
            "This looks like a block, but pupils would read it as text. "
            "Put its kind straight after the backticks, as in ```question, or word it otherwise."
        )
