"""Accounts for every row, line and file: each becomes a hand-in, gives a name, or is listed with the reason."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from eduboard.i18n.words import Message
from eduboard.results.hand_ins import HandIn
from eduboard.results.importing.listing import Listing, Origin, Row
from eduboard.results.importing.opening import CodeOpener
from eduboard.results.importing.wording import folded

MOST_HAND_INS = 500
MOST_LISTED = 200
LONGEST_LISTED_NAME = 60
_PATH = re.compile(r"^(~?/|[A-Za-z]:\\|\\\\)\S|\.(csv|tsv|txt|json|xlsx|zip)$", re.IGNORECASE)
# "EDUB1-" and the symbol for its kind.
_KIND = slice(7)


@dataclass
class _Claim:
    """A row, and whose it says it is."""

    listing: Listing
    row: Row
    name: str
    identity: dict[str, str]

    def could_be(self, other: _Claim) -> bool:
        """Whether nothing that could be a name differs."""
        if self.name and other.name and folded(self.name) != folded(other.name):
            return False
        return all(other.identity.get(key, text) == text for key, text in self.identity.items())

    def told(self) -> Message:
        return self.row.place.told(self.name[:LONGEST_LISTED_NAME])


class Ledger:
    """``problems`` need the teacher; ``notes`` tell of what was left aside for a good reason."""

    def __init__(self, listings: Sequence[Listing], opener: CodeOpener) -> None:
        self.hand_ins: list[HandIn] = []
        self.repeats = 0
        self.troubled: set[Listing] = set()
        self._opener = opener
        self._owners: list[_Claim] = []
        self._read: list[_Claim] = []
        self._faults: list[tuple[_Claim, Message]] = []
        self.notes: list[Message] = []
        for listing in listings:
            if listing.is_left_out:
                self.notes.append(_line(listing.title, Message("You left this out.")))
            else:
                self._add(listing)
        problems = []
        for claim, cause in self._faults:
            if mend := next((later for later in self._read if _mends(later, claim, listings)), None):
                self.notes.append(_line(claim.told(), Message("It came again: see {place}.", place=mend.told())))
            else:
                self.troubled.add(claim.listing)
                problems.append(_line(claim.told(), cause))
        self.problems, self.notes = _cut(problems), _cut(self.notes)

    def _add(self, listing: Listing) -> None:
        name_lines, faults = set(), []
        for row, keys in zip(listing.rows, listing.keys_by_row(), strict=True):
            name_lines |= {Origin(row.place.file, line) for key in keys for line in row.cells[key].lines}
            claim = _Claim(listing, row, listing.name(row, keys), listing.identity(row))
            if fault := self._enter(claim):
                faults.append((claim, fault))
        for place, text, reason in listing.others:
            if place in name_lines:
                continue
            if reason:
                self.notes.append(_line(place.told(text[:LONGEST_LISTED_NAME]), reason))
            else:
                faults.append((_Claim(listing, Row(place, None, {}), text, {}), _no_code(text)))
        files = {file: n for n, file in enumerate(dict.fromkeys(row.place.file for row in listing.rows))}
        self._faults += sorted(faults, key=lambda each: (files.get(each[0].row.place.file, 0), each[0].row.place.line))

    def _enter(self, claim: _Claim) -> Message | None:
        """Why the row is not in the table, if it is not."""
        content = claim.row.content
        if content is None:
            return claim.row.fault
        full = Message("The table is full. It holds {most} hand-ins.", most=MOST_HAND_INS)
        if len(self.hand_ins) >= MOST_HAND_INS and not self._opener.is_whole(content):
            return full
        opened = self._opener.open(content)
        if isinstance(opened, Message):
            return opened
        # A lesson's code holds its group's name, which stands unless the teacher has chosen the list's.
        if opened.name and not (claim.name and claim.listing.chosen):
            claim = replace(claim, name=opened.name, identity={})
        new = replace(opened, name=claim.name[:LONGEST_LISTED_NAME])
        if not self._merge(claim, new):
            if len(self.hand_ins) >= MOST_HAND_INS:
                return full
            self.hand_ins.append(new)
            self._owners.append(claim)
        self._read.append(claim)
        return None

    def _merge(self, claim: _Claim, new: HandIn) -> bool:
        for index, (owner, old) in enumerate(zip(self._owners, self.hand_ins, strict=True)):
            if not owner.could_be(claim):
                continue
            # A name that is in doubt may cover two children.
            is_sure = all(each.name and not is_in_doubt(each.listing) for each in (owner, claim))
            if old.has_same_origin(new) or (is_sure and (old.continues(new) or new.continues(old))):
                kept, dropped, fuller = (owner, claim, old) if old.continues(new) else (claim, owner, new)
                cause = Message("It counts once: {place} has the same work, or more of it.", place=kept.told())
                self.notes.append(_line(dropped.told(), cause))
                self.hand_ins[index] = replace(fuller, name=old.name or new.name)
                self._owners[index] = replace(
                    kept, name=owner.name or claim.name, identity=owner.identity | claim.identity
                )
                self.repeats += 1
                return True
        return False


def is_in_doubt(listing: Listing) -> bool:
    return bool(listing.doubts) and listing.chosen is None and not listing.is_left_out


def _mends(later: _Claim, faulty: _Claim, listings: Sequence[Listing]) -> bool:
    """Whether a later paste or file brought what a row or file lacked."""
    if later.listing is faulty.listing:
        return False
    whole, damaged = later.row.content or "", faulty.row.content or ""
    if not faulty.row.place.line:
        fits = bool(faulty.row.place.file) and later.row.place.file == faulty.row.place.file
    elif faulty.name:
        is_same_kind = not damaged.startswith("EDUB") or whole.startswith(damaged[_KIND])
        fits = bool(later.name) and later.could_be(faulty) and is_same_kind
    else:
        fits = 2 * len(damaged) > len(whole) and damaged in whole
    return (
        fits
        and listings.index(later.listing) > listings.index(faulty.listing)
        and whole not in faulty.listing.contents()
    )


def _no_code(text: str) -> Message:
    if _PATH.search(text):
        return Message("This looks like the name of a file. Use “Choose files” to open one.")
    return Message("There is no code on this line.")


def _line(place: Message, cause: Message) -> Message:
    return Message("{place}: {cause}", place=place, cause=cause)


def _cut(lines: list[Message]) -> list[Message]:
    if len(lines) <= MOST_LISTED:
        return lines
    more = Message(
        "There are {count} more. Only the first {most} are named.", count=len(lines) - MOST_LISTED, most=MOST_LISTED
    )
    return [*lines[:MOST_LISTED], more]
