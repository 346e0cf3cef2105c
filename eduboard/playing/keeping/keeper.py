"""Keeps one widget's work as it changes, and knows the earlier work that may be offered in its place.

Another page may still be adding to any work that is found. So a keeper writes only under ids of its own, and deletes
nothing: its entries name the work that was resumed or declined. ``docs/reference/formats.md`` has the format.
"""

from __future__ import annotations

import hashlib
import json
import re
import secrets
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from typing import Any, Protocol

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message

VERSION = 2
# A class may meet once a week, miss a week, and then have a holiday.
KEPT_SECONDS = 60 * 24 * 3600
MOST_OFFERED = 10

# An entry as JSON data. In place of a time it has an ``age``, since a tablet's clock is not the kernel's.
Stored = dict[str, Any]


class Store(Protocol):
    def put(self, entry: Stored) -> None:
        """Store an entry in place of any with its id, or raise ``EduboardError``."""


@dataclass(frozen=True)
class KeptWork:
    """One piece of work, or with no content an answer to an offer. ``resumes`` and ``declines`` hold marks."""

    id: str
    keys: list[str]
    content: Any
    at: float
    resumes: str | None = None
    declines: tuple[str, ...] = ()
    place: str | None = None

    @property
    def age(self) -> float:
        return max(0.0, time.time() - self.at)

    @cached_property
    def mark(self) -> str:
        """Names this work as it stands, so that it is offered anew once it has grown."""
        return key_of(self.id, json.dumps(self.content, sort_keys=True))

    def stored(self) -> Stored:
        fields = {"id": self.id, "keys": self.keys, "resumes": self.resumes, "declines": list(self.declines)}
        place = {} if self.place is None else {"place": self.place}
        return {"version": VERSION, "age": self.age, **fields, **place, "content": self.content}


def new_id() -> str:
    return secrets.token_hex(8)


def key_of(*parts: str) -> str:
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:32]


# All work that has a place is also filed under this key.
SHELF = key_of("shelf")


class Keeper:
    """Work is offered to a widget that shares one of its ``keys``.

    ``describe(content)`` says what a piece of work is, and raises ``EduboardError`` if it is damaged.
    """

    def __init__(self, describe: Callable[[Any], Message]) -> None:
        self.describe = describe
        self.keys: list[str] = []
        self.place: str | None = None
        self.stores: list[Store] = []
        self.on_change: Callable[[], None] = lambda: None
        # Whether the offer is in sight, and why work could not be kept.
        self.is_asking = False
        self.trouble: Message | None = None
        self._troubles_told: set[str] = set()
        self._entries: dict[str, KeptWork] = {}
        self._id, self._is_answered = new_id(), False
        # Whether the browser has said what it holds. The disk is read at once.
        self.has_heard_page = False
        self._resumed: dict[str, str] = {}
        # The id of the work that the notebook's file came with, until the offer is answered.
        self._in_notebook = ""

    @property
    def has_failed(self) -> bool:
        return bool(self._troubles_told)

    @property
    def has_work(self) -> bool:
        return self._id in self._entries

    @property
    def in_hand(self) -> KeptWork | None:
        return self._entries.get(self._id)

    @property
    def is_offering(self) -> bool:
        return self.is_asking and bool(self.offers)

    @property
    def offers(self) -> list[KeptWork]:
        return list(islice(self.others(), MOST_OFFERED))

    def others(self) -> Iterator[KeptWork]:
        """Other work than that in hand, each once: the notebook's own, and then the newest first."""
        seen = [None, self.in_hand and self.in_hand.content]
        resumed = {entry.resumes for entry in self._entries.values()}
        for entry in sorted(self._entries.values(), key=lambda entry: (entry.id != self._in_notebook, -entry.at)):
            if entry.content not in seen and entry.mark not in resumed:
                seen.append(entry.content)
                yield entry

    def is_declined(self, entry: KeptWork) -> bool:
        """Such work is offered again only when someone asks."""
        return entry.id != self._in_notebook and any(entry.mark in each.declines for each in self._entries.values())

    def add_found(self, found: Iterable[object], is_in_notebook: bool = False) -> None:
        """What a store holds. Anything damaged, too old or from a newer eduboard is passed over.

        Work in a notebook's file is asked about however old it is, since the next answer takes its place.
        """
        now = time.time()
        for entry in filter(None, (_read(each, now, is_in_notebook) for each in found)):
            known = self._entries.get(entry.id)
            is_newer = not known or (entry.id != self._id and known.content != entry.content and known.at < entry.at)
            if is_newer and set(entry.keys) & set(self.keys) and self._is_whole(entry):
                self._entries[entry.id] = entry
            if is_in_notebook and not self._is_answered and entry.id != self._id and entry.id in self._entries:
                self._in_notebook = entry.id
        if not self._is_answered:
            self.is_asking = bool(self._in_notebook) or not all(map(self.is_declined, self.offers))
        self.on_change()

    def _is_whole(self, entry: KeptWork) -> bool:
        if entry.content is None:
            return bool(entry.declines) and entry.resumes is None
        try:
            self.describe(entry.content)
        except EduboardError:
            return False
        return True

    def begin(self, work_id: str, resumed: KeptWork | None = None) -> None:
        """Other work is in hand now."""
        self._id = work_id
        if resumed:
            self._resumed[work_id] = resumed.mark

    def stop_replacing(self) -> None:
        """The work in hand has become someone else's, so the work that it carried on is offered again."""
        self._resumed.pop(self._id, None)

    def keep(self, content: Any) -> None:
        old = self._entries.get(self._id)
        if not old or old.content != content:
            self._put(self._new_entry(self._id, content, self._resumed.get(self._id)))
            self.on_change()

    def _new_entry(
        self, id_: str, content: Any, resumes: str | None = None, declines: tuple[str, ...] = ()
    ) -> KeptWork:
        keys = self.keys if self.place is None else [*self.keys, SHELF]
        return KeptWork(id_, keys, content, time.time(), resumes, declines, self.place)

    def store_again(self) -> None:
        """For a page that has come back, and has missed what happened while it was away."""
        if entry := self._entries.get(self._id):
            self._put(entry)

    def _put(self, entry: KeptWork) -> None:
        self._entries[entry.id] = entry
        for store in self.stores:
            try:
                store.put(entry.stored())
            except EduboardError as error:
                self.fail(error.message)

    def fail(self, trouble: Message) -> None:
        """Each kind of trouble is told once, and play goes on."""
        if trouble.template not in self._troubles_told:
            self._troubles_told.add(trouble.template)
            self.trouble = trouble
            self.on_change()

    def dismiss_trouble(self) -> None:
        self.trouble = None
        self.on_change()

    def ask(self, is_asking: bool = True) -> None:
        """Bring the offer into sight, or put it away."""
        if (self.is_asking, self._is_answered) != (is_asking, True):
            self.is_asking, self._is_answered, self._in_notebook = is_asking, True, ""
            self.on_change()

    def stop_looking(self) -> None:
        """Work has begun with no offer in sight. What another page keeps from now on is not to interrupt it."""
        if self.has_heard_page and not self.is_asking:
            self.ask(False)

    def decline(self) -> None:
        if in_file := self._entries.get(self._in_notebook):
            # The notebook's file is about to lose it, and may be the only place that has it.
            self._put(self._new_entry(new_id(), in_file.content, in_file.mark))
        if marks := tuple(entry.mark for entry in self.offers if not self.is_declined(entry)):
            self._put(self._new_entry(new_id(), None, declines=marks))
        self.ask(False)


def _read(stored: object, now: float, never_ages: bool) -> KeptWork | None:
    match stored:
        case {
            "version": 2,
            "id": str(id_),
            "keys": list(keys),
            "age": int(age) | float(age),
            "resumes": str() | None as resumes,
            "declines": list(declines),
            "content": content,
            **optional,
        } if re.fullmatch("[0-9a-f]{16}", id_):
            place = str(optional["place"]) if "place" in optional else None
            if (never_ages or age < KEPT_SECONDS) and all(isinstance(each, str) for each in keys + declines):
                return KeptWork(id_, keys, content, now - max(0, age), resumes, tuple(declines), place)
    return None
