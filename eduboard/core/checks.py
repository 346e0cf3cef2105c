"""Checks on what users type or load. Each error names the field and what would do."""

from __future__ import annotations

import contextlib
import difflib
import numbers
import reprlib
from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Any

from eduboard.core.errors import UNUSABLE, EduboardError
from eduboard.i18n.words import Message, languages

SEATS = "ABCDEF"
# A screen quotes no more of a value than this, and names no limit that is longer.
MOST_QUOTED = 12


def brief(value: object) -> str:
    """A value as it may stand in an error, however large or deep it is."""
    try:
        return reprlib.repr(value)
    except ValueError:  # An integer with too many digits to print.
        return "…"


def quoted(text: str) -> str:
    """What somebody typed, as it may stand on a screen."""
    return text if len(text) <= MOST_QUOTED else text[:MOST_QUOTED] + "…"


def _plain_number(value: object, low: int, high: int) -> Message:
    if not isinstance(value, int | str) or isinstance(value, bool):
        return UNUSABLE
    typed = quoted(value if isinstance(value, str) else brief(value))
    if len(str(high)) > MOST_QUOTED:
        return Message(
            "“{typed}” does not fit here. It must be a whole number, such as 7, and not too long.", typed=typed
        )
    return Message(
        "“{typed}” does not fit here. It must be a whole number from {low} to {high}.", typed=typed, low=low, high=high
    )


def _plain_choice(value: object, names: Sequence[str], near: str = "") -> Message:
    if not isinstance(value, str):
        return UNUSABLE
    if near:
        return Message("“{typed}” is not known here. Did you mean “{near}”?", typed=quoted(value), near=near)
    return Message("“{typed}” is not known here. Choose from: {choices}.", typed=quoted(value), choices=names)


def whole_number(value: object, field: str, low: int, high: int) -> int:
    if isinstance(value, (int, numbers.Integral)) and not isinstance(value, bool) and low <= int(value) <= high:
        return int(value)
    raise EduboardError(
        "{field} must be a whole number from {low} to {high}, not {value}.",
        field=field,
        low=low,
        high=high,
        value=brief(value),
    ).on_screen(_plain_number(value, low, high))


def positive_number(value: object, field: str) -> float:
    with contextlib.suppress(OverflowError):
        if isinstance(value, numbers.Real) and not isinstance(value, bool) and float(value) > 0:
            return float(value)
    raise EduboardError("{field} must be a number above 0, not {value}.", field=field, value=brief(value))


def flag(value: object, field: str) -> bool:
    # numpy's truth values, as a data frame holds them, are no subclass of bool.
    if isinstance(value, bool) or (type(value).__module__ == "numpy" and type(value).__name__.startswith("bool")):
        return bool(value)
    raise EduboardError("{field} must be True or False, not {value}.", field=field, value=brief(value))


def one_of(value: object, field: str, choices: Iterable[str]) -> str:
    names = list(choices)
    if isinstance(value, str) and value in names:
        return names[names.index(value)]
    facts = {"field": field, "value": brief(value), "choices": names}
    by_lower_case = {name.lower(): name for name in names}
    if isinstance(value, str) and (near := difflib.get_close_matches(value[:60].lower(), by_lower_case, n=1)):
        raise EduboardError(
            "{field}: {value} is unknown. Did you mean '{near}'? Choose from: {choices}.",
            near=by_lower_case[near[0]],
            **facts,
        ).on_screen(_plain_choice(value, names, by_lower_case[near[0]]))
    raise EduboardError("{field}: {value} is unknown. Choose from: {choices}.", **facts).on_screen(
        _plain_choice(value, names)
    )


def mapping(value: object, field: str, keys: Collection[str]) -> Mapping[str, Any]:
    if not isinstance(value, Mapping):
        raise EduboardError("{field} must be a dictionary, not {value}.", field=field, value=brief(value))
    for key in value:
        try:
            one_of(key, field, keys)
        except EduboardError as error:
            raise error.on_screen() from None  # The keys are a programmer's names.
    return value


def sequence(value: object, field: str, most: int) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise EduboardError("{field} must be a list, not {value}.", field=field, value=brief(value))
    if len(value) > most:
        raise EduboardError(
            "{field} may hold at most {most} entries, not {count}.", field=field, most=most, count=len(value)
        ).on_screen(Message("That is too many: at most {most} fit, not {count}.", most=most, count=len(value)))
    return value


def by_seat(value: object, field: str, counts: range) -> list[Any]:
    """The entries of a dictionary whose keys are the seats from A on, in seat order."""
    entries = mapping(value, field, SEATS[: counts[-1]])
    seats = SEATS[: len(entries)]
    if len(entries) not in counts or any(seat not in entries for seat in seats):
        raise EduboardError(
            "{field} needs {low} to {high} seats, named A, B and so on without a gap.",
            field=field,
            low=counts[0],
            high=counts[-1],
        )
    return [entries[seat] for seat in seats]


def position_version(position: Mapping[str, Any], newest: int) -> None:
    version = whole_number(position.get("version", 1), "version", 1, 10**6)
    if version > newest:
        raise EduboardError(
            "This position has format version {version}, from a newer eduboard. Upgrade eduboard to open it.",
            version=version,
        )


def language(value: object) -> str:
    """A language tag as the catalogues spell it: 'zh_tw' is 'zh-TW'."""
    known = {lang.lower(): lang for lang in languages()}
    typed = value.replace("_", "-").lower() if isinstance(value, str) else ""
    return known.get(typed) or one_of(value, "lang", languages())
