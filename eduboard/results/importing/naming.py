"""Says where a listing's names came from, and what else the teacher could take."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import combinations

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message
from eduboard.results.importing.listing import Listing
from eduboard.results.importing.tables import MOST_COLUMNS

Names = str | int | Sequence[str | int] | None
_MOST_TO_PAIR = 4


def checked(names: object) -> tuple[str | int, ...] | None:
    if names is None:
        return None
    wanted = checks.sequence(names if isinstance(names, list | tuple) else [names], "names", MOST_COLUMNS)
    if not all(isinstance(each, str) or (type(each) is int and each > 0) for each in wanted):
        raise EduboardError(
            "names must be a heading, a column's number from 1, or a list of these, not {value}.",
            value=checks.brief(names),
        )
    return tuple(wanted)


def apply(listing: Listing, wanted: tuple[str | int, ...]) -> None:
    """Where the listing lacks one of the columns, its own guess stands, in doubt."""
    keys = [key for each in wanted if (key := listing.find(each)) and listing.values(key)]
    if len(keys) == len(wanted):
        listing.chosen = tuple(dict.fromkeys(keys))
    elif listing.contents():
        doubt = Message(
            "It has no names under {wanted}, only under {known}.", wanted=wanted, known=_filled(listing)[:20]
        )
        listing.doubts.append(doubt if _filled(listing) else Message("It has no names under {wanted}.", wanted=wanted))


def told(listing: Listing) -> Message:
    used = dict.fromkeys(
        key for row, keys in zip(listing.rows, listing.keys_by_row(), strict=True) if row.content for key in keys
    )
    main = listing.label(key for key in listing.keys if key in used)
    spare = listing.label(key for key in used if key not in listing.keys)
    if main and spare:
        return Message("Names are from {main}, and where needed from {spare}.", main=main, spare=spare)
    return Message("Names are from {main}.", main=main or spare) if used else Message("No names were taken.")


def choices(listing: Listing, needs_names: bool) -> tuple[list[tuple[Message, tuple[str, ...]]], int]:
    """The guess, each column, pairs of the likeliest, none, and the choice in force; and the place of that one."""
    filled = _filled(listing)
    likely = [key for key in dict.fromkeys((*listing.guess, *listing.spare)) if key in filled][:_MOST_TO_PAIR]
    pairs = combinations(sorted(likely, key=filled.index), 2)
    found: dict[tuple[str, ...], tuple[str, ...]] = {}
    for keys in (listing.guess, *((key,) for key in filled), *pairs, (), listing.keys):
        found.setdefault(tuple(key for key in keys if key in filled), keys)
    # Names in the codes stand until the teacher chooses a column.
    in_force = tuple(filter(listing.values, listing.keys)) if needs_names or listing.chosen else ()
    none = Message("no names") if needs_names else Message("the codes themselves")
    labelled = [(_choice(listing, shown) if shown else none, keys) for shown, keys in found.items()]
    return labelled, list(found).index(in_force)


def _choice(listing: Listing, keys: tuple[str, ...]) -> Message:
    names = dict.fromkeys(name[:20] for row in listing.rows if row.content and (name := listing.name(row, keys)))
    shown = [*list(names)[:2], "…"] if len(names) > 2 else list(names)
    return Message("{columns}: {names}", columns=listing.label(keys), names=shown)


def _filled(listing: Listing) -> list[str]:
    return [key for key in listing.columns if listing.values(key)]
