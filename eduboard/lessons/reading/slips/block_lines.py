"""The lines of a block: which start a field, and which carry on the one above."""

from __future__ import annotations

import re
from collections.abc import Iterator

from eduboard.core.errors import EduboardError
from eduboard.lessons.reading.markup import at_line
from eduboard.lessons.reading.names import CHOICES, FIELDS, QUESTION_KINDS, TEXTS
from eduboard.lessons.reading.slips.lines import TypedField, ends_sentence, field, indent, is_near, is_sentence, plain
from eduboard.lessons.reading.slips.players import mend_players
from eduboard.lessons.reading.slips.translations import check_untagged, tagged

_OF_A_CHOICE = (*CHOICES, "feedback")
_ASKING = ("choose", *_OF_A_CHOICE)


def mend_fields(kind: str, lines: list[str], first_line: int, is_translated: bool) -> Iterator[str]:
    margin = min((indent(line) for line in lines if plain(line).strip()), default=0)
    given = {found.name for line in lines if indent(line) == margin and (found := field(line))}
    name = above = ""
    for number, line in enumerate(lines, first_line):
        if not plain(line).strip():
            yield ""
            continue
        with at_line(number):
            found, is_indented = field(line), bool(name) and indent(line) > margin
            if translation := tagged(line):
                yield translation
            else:
                if is_translated:
                    check_untagged(line)
                if found and (not is_indented or _starts_field(found, kind, name, above, given)):
                    name = found.name
                    yield f"{name}:{_value(name, found.value)}"
                elif is_indented:
                    _check_no_name(line, kind, name, above)
                    yield _value(name, line if line[0].isspace() else " " + line)
                else:
                    yield _value(name, line).lstrip()
        above = line


def _starts_field(found: TypedField, kind: str, name: str, above: str, given: set[str]) -> bool:
    """Of an indented line under the field ``name``. ``given`` are the names of the lines that are not indented."""
    if name not in TEXTS:
        return name != "position" or found.name in FIELDS[kind]
    if found.name in FIELDS[kind]:
        if found.name in QUESTION_KINDS and given.intersection(QUESTION_KINDS):
            return False
        if found.name in _OF_A_CHOICE and name not in _OF_A_CHOICE and given & {"tap", "number", "reason"}:
            return False
        if found.name not in TEXTS and is_sentence(found.value):
            return False
        if ends_sentence(above) or found.name == name or {found.name, name}.issubset(_OF_A_CHOICE):
            return True
    elif not is_near(found.name, FIELDS[kind], 0.82) or (name not in _ASKING and is_sentence(found.value)):
        return False
    raise _doubt(found.name)


def _check_no_name(line: str, kind: str, name: str, above: str) -> None:
    """A line that carries on may be a field that has lost its colon, or is numbered."""
    text = re.sub(r"^[\W\d]+", "", plain(line))
    for other in FIELDS[kind]:
        is_likely = ends_sentence(above) or {name, other}.issubset(_OF_A_CHOICE)
        if is_likely and not field(line) and text.startswith((f"{other} ", f"{other}:")):
            raise _doubt(other)


def _doubt(name: str) -> EduboardError:
    return EduboardError(
        "Does '{name}:' start a line of its own? If so, take away the space before it. "
        "If not, join it to the line above.",
        name=name,
    )


def _value(name: str, text: str) -> str:
    if name in ("choose", *CHOICES) and re.search(r"\S\s*right choice:", plain(text)):
        raise EduboardError("Put '{name}:' on a line of its own.", name="right choice")
    if name == "players":
        return mend_players(text)
    # Figures are filled into texts.
    return text if name in TEXTS or name == "figures" else plain(text)
