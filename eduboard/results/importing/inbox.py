"""The pastes and files as they came to the desk, and the hand-ins that follow from them."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import records, textfiles
from eduboard.game import Game
from eduboard.i18n.words import Message, Words
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.lessons.reading.slips.mending import is_lesson
from eduboard.results.hand_ins import ClassResults
from eduboard.results.importing import naming
from eduboard.results.importing.batches import Batch, Encodings
from eduboard.results.importing.files import Document, FileOpener
from eduboard.results.importing.finding import find_lines
from eduboard.results.importing.ledger import MOST_HAND_INS, Ledger
from eduboard.results.importing.listing import Listing
from eduboard.results.importing.opening import CodeOpener
from eduboard.results.importing.reading import read_documents


class Inbox:
    """Grows with each paste or file. What cannot be read goes to ``problems`` and spoils nothing else."""

    def __init__(
        self, say: Words, own_lessons: OwnLessons, names: naming.Names = None, texts: Sequence[str] = ()
    ) -> None:
        """``texts`` are more lessons to mark against: those that a class has had."""
        self._texts = texts
        self.names = naming.checked(names)
        self._say, self._own_lessons = say, own_lessons
        self.clear()

    def clear(self) -> None:
        self.listings: list[Listing] = []
        self._batches: list[Batch] = []
        self._opener = CodeOpener(self._say, self._own_lessons, self._texts)
        self.ledger = Ledger([], self._opener)

    @property
    def lesson_texts(self) -> list[str]:
        """Of the teacher's own lessons that hand-ins are marked against."""
        return list(self._opener.own_lessons)

    def results(self) -> ClassResults:
        return ClassResults(self.ledger.hand_ins, self._say)

    @property
    def problems(self) -> list[Message]:
        return [*self.doubts(), *self.ledger.problems]

    def doubts(self) -> list[Message]:
        """Where a layout can be read in more than one way, and the teacher has not yet said which."""
        return [
            Message("{place}: {doubt} {taken}", place=listing.title, doubt=doubt, taken=naming.told(listing))
            for listing in self.listings
            if listing.chosen or self.needs_names(listing)
            for doubt in listing.open_doubts()
        ]

    def named_listings(self) -> list[Listing]:
        """Those with a choice of names to make. Lessons' codes with nothing beside them have none."""
        return [each for each in self.listings if each.contents() and (each.columns or self.needs_names(each))]

    def needs_names(self, listing: Listing) -> bool:
        return not all(map(self._opener.holds_name, listing.contents()))

    def name_sources(self) -> list[Message]:
        return [
            Message("{place}: {cause}", place=listing.title, cause=naming.told(listing))
            for listing in self.named_listings()
            if not listing.is_left_out and (listing.chosen or self.needs_names(listing))
        ]

    def add(self, sources: Sequence[object], names: naming.Names = None) -> None:
        """Each source is text, a file's bytes, a path, a folder, a game, or a list of these."""
        wanted = self.names if names is None else naming.checked(names)
        flat = list(_flat(sources))
        self._add_batch(lambda encodings: [each for source in flat for each in _documents(source, encodings)], wanted)

    def add_files(self, files: Sequence[tuple[str, bytes | None]]) -> None:
        """Uploads, by name. One that was too large to send has no content."""
        self._add_batch(lambda encodings: [each for file in files for each in _uploaded(*file, encodings)], self.names)

    def _add_batch(self, open_all: Callable[[Encodings], list[Document]], wanted: tuple[str | int, ...] | None) -> None:
        def read(encodings: Encodings) -> list[Listing]:
            runs = groupby(self._without_lessons(open_all(encodings)), lambda document: bool(document.file))
            listings = [listing for _, together in runs for listing in read_documents(list(together))]
            # The first reading gets its names once it is known what it replaces.
            if encodings.swapped and wanted is not None:
                for listing in listings:
                    naming.apply(listing, wanted)
            return listings

        batch = Batch(read)
        if batch.files:
            self._batches.append(batch)
        self._take(batch.listings, wanted)

    def not_unicode(self) -> list[tuple[Batch, str]]:
        """Each guess at an encoding, for files that were not replaced by a newer copy."""
        here = (batch for batch in self._batches if any(listing in self.listings for listing in batch.listings))
        return [(batch, guess) for batch in here for guess in batch.files]

    def swap_encoding(self, batch: Batch, guess: str) -> list[Listing]:
        """The listings that now read differently. Their rows keep their place, and the teacher's choices stand."""
        old = batch.listings
        batch.swapped ^= {guess}
        for listing in old:
            listing.has_weak_encoding = False
        for before, listing in zip(old, batch.listings, strict=False):
            listing.is_left_out = before.is_left_out
            _keep_names(before, listing)
        place = next(place for place, listing in enumerate(self.listings) if listing in old)
        replaced = [listing.title for listing in old if listing not in self.listings]
        self.listings = [listing for listing in self.listings if listing not in old]
        self.listings[place:place] = [listing for listing in batch.listings if listing.title not in replaced]
        self.ledger = Ledger(self.listings, self._opener)
        return [listing for listing in batch.listings if all(listing.rows != before.rows for before in old)]

    def _without_lessons(self, documents: Iterable[Document]) -> list[Document]:
        """A teacher's lesson file is no hand-in: it is what hand-ins are marked against."""
        others = []
        for document in documents:
            try:
                if is_lesson(document.text):
                    self._opener.add_lesson(document.text)
                else:
                    others.append(document)
            except EduboardError as error:
                others.append(document._replace(text="", fault=error.plain))
        return others

    def add_paste(self, text: str, earlier: Listing | None = None) -> Listing:
        """Text, never a path. It takes the place of ``earlier`` if it is that paste, mended."""
        (listing,) = read_documents([Document((), text)])
        if earlier and earlier in self.listings and self._is_mended(earlier, listing):
            self._give_way(earlier, listing)
        self._take([listing], self.names)
        return listing

    def choose(self, listing: Listing, keys: tuple[str, ...] | None) -> None:
        """Take the names from these columns, or with None leave the listing out."""
        listing.is_left_out = keys is None
        listing.chosen = listing.chosen if keys is None else keys
        self.ledger = Ledger(self.listings, self._opener)

    def agree(self, listing: Listing) -> None:
        """The names are right as they stand."""
        listing.has_weak_encoding = False
        if listing.open_doubts():
            listing.chosen = listing.keys
        self.ledger = Ledger(self.listings, self._opener)

    def _take(self, listings: list[Listing], wanted: tuple[str | int, ...] | None) -> None:
        self._opener.try_again()
        earlier = list(self.listings)
        for listing in listings:
            for old in earlier:
                if old in self.listings and self._is_newer_copy(old, listing):
                    self._give_way(old, listing)
            if wanted is not None and (listing.chosen is None or wanted != self.names):
                naming.apply(listing, wanted)
            self.listings.append(listing)
        self.ledger = Ledger(self.listings, self._opener)

    def _give_way(self, old: Listing, new: Listing) -> None:
        self.listings.remove(old)
        _keep_names(old, new)

    def _is_mended(self, old: Listing, new: Listing) -> bool:
        whole = set(filter(self._opener.is_whole, old.contents()))
        return whole <= new.contents() and bool(whole or not old.contents())

    def _is_newer_copy(self, old: Listing, new: Listing) -> bool:
        """Whether the same files came again, with all the work that they held, under the same names."""
        files = {row.place.file for row in old.rows}
        if not files or "" in files or not files <= {row.place.file for row in new.rows}:
            return False
        keys = [key for key in old.guess if key in new.columns]
        now = {(new.name(row, keys), row.content) for row in new.rows}
        whole = [row for row in old.rows if row.content and self._opener.is_whole(row.content)]
        return bool(whole or not old.contents()) and all((old.name(r, old.guess), r.content) in now for r in whole)


def _keep_names(old: Listing, new: Listing) -> None:
    """The teacher's choice of names carries over."""
    if old.chosen is not None and set(old.chosen) <= new.columns.keys():
        new.chosen = old.chosen


def _flat(sources: Sequence[object]) -> Iterator[object]:
    for source in sources:
        yield from checks.sequence(source, "hand-ins", MOST_HAND_INS) if isinstance(source, list | tuple) else [source]


def _documents(source: object, encodings: Encodings) -> list[Document]:
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        return FileOpener(encodings).open_path(os.fsdecode(source))
    if isinstance(source, str):
        return [Document((), source)]
    if isinstance(source, bytes):
        return FileOpener(encodings).open_bytes("", source)
    if isinstance(source, Game):
        return [Document((), records.dumps(source))]
    raise EduboardError("Hand-ins must be text, paths or games, not {value}.", value=checks.brief(source))


def _is_path(text: str) -> bool:
    """A short single line is a path, rightly typed or not, unless it holds a code."""
    if not text.strip() or "\n" in text or "\0" in text or len(text) > 1000:
        return False
    return os.path.exists(os.path.expanduser(text)) or not any(line.contents for line in find_lines(text))


def _uploaded(name: str, content: bytes | None, encodings: Encodings) -> list[Document]:
    if content is not None:
        return FileOpener(encodings).open_bytes(name, content)
    too_large = Message(
        "This file was not sent, since it is larger than {most} MB. Choose only the files with the codes.",
        most=textfiles.MOST_BYTES // 10**6,
    )
    return [Document((name,), fault=too_large)]
