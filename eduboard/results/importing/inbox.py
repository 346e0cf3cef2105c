"""What a class handed in: the pastes and files as they came, and the table that follows from them."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from eduboard.activities.puzzles import Puzzle, PuzzleAnswer
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import records, textfiles
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Message
from eduboard.lessons.model import Lesson
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.results.importing import naming
from eduboard.results.importing.files import Document, Opener
from eduboard.results.importing.finding import find_lines
from eduboard.results.importing.ledger import MOST_HAND_INS, Ledger, is_in_doubt
from eduboard.results.importing.listing import BESIDE, Cell, Listing, Origin, Row
from eduboard.results.importing.reading import read_documents
from eduboard.results.works import Work, Works

_LESSON_BLOCK = re.compile(r"^ {0,3}(```|~~~) *lesson *\r?$", re.MULTILINE)


class Tally(NamedTuple):
    """How the class did on one puzzle. ``wrong`` counts each wrong first answer."""

    puzzles: PuzzleSet
    number: int
    puzzle: Puzzle
    right: int
    wrong: Counter[PuzzleAnswer]
    blank: int


class Inbox:
    """Grows with each paste or file. What cannot be read goes to ``problems`` and spoils nothing else."""

    def __init__(self, names: naming.Names = None, lang: str = "en") -> None:
        self.names = naming.checked(names)
        self.listings: list[Listing] = []
        self._works = Works(lang)
        self._own_lessons = OwnLessons()
        self.ledger = Ledger([], self._works)

    @property
    def entries(self) -> list[Work]:
        return self.ledger.entries

    @property
    def problems(self) -> list[Message]:
        return [*self.doubts(), *self.ledger.problems]

    def doubts(self) -> list[Message]:
        """Where a layout can be read in more than one way, and the teacher has not yet said which."""
        return [
            Message("{place}: {doubt} {taken}", place=listing.title, doubt=doubt, taken=naming.told(listing))
            for listing in self.listings
            if is_in_doubt(listing) and self._needs_names(listing)
            for doubt in listing.doubts
        ]

    def named_listings(self) -> list[Listing]:
        """Those with a choice of names to make. Lessons' codes with nothing beside them have none."""
        unsettled = (each for each in self.listings if not each.is_settled)
        return [each for each in unsettled if each.contents() and (each.columns or self._needs_names(each))]

    def _needs_names(self, listing: Listing) -> bool:
        return not all(map(self._works.holds_name, listing.contents()))

    def name_sources(self) -> list[Message]:
        return [
            Message("{place}: {cause}", place=listing.title, cause=naming.told(listing))
            for listing in self.named_listings()
            if not listing.is_left_out and (listing.chosen or self._needs_names(listing))
        ]

    def add(self, sources: Sequence[object], names: naming.Names = None) -> None:
        """Each source is text, a file's bytes, a path, a folder, a game, or a list of these."""
        wanted = self.names if names is None else naming.checked(names)
        documents = self._without_lessons(document for source in _flat(sources) for document in _documents(source))
        listings = [
            listing
            for _, together in groupby(documents, lambda document: bool(document.file))
            for listing in read_documents(list(together))
        ]
        self._take(listings, wanted)

    def add_files(self, files: Iterable[tuple[str, bytes | None]]) -> None:
        """Uploads, by name. One that was too large to send has no content."""
        documents = []
        for name, content in files:
            too_large = Document((name,), fault=_too_large_to_send())
            documents += [too_large] if content is None else Opener().open_bytes(name, content)
        documents = self._without_lessons(documents)
        self._take(read_documents(documents) if documents else [], self.names)

    def add_named(self, title: Message, works: Iterable[tuple[str, str]], lessons: Iterable[Lesson]) -> None:
        """Codes or saved games whose names are beyond doubt, with the lessons that they answer."""
        for lesson in lessons:
            self._works.know_lesson(lesson)
        rows = [Row(Origin("", line), work, {"name": Cell(name)}) for line, (name, work) in enumerate(works, 1)]
        if rows:
            self._take([Listing(title, {"name": BESIDE}, rows, guess=("name",), is_settled=True)], None)

    def _without_lessons(self, documents: Iterable[Document]) -> list[Document]:
        """A teacher's lesson file is no hand-in: it is what hand-ins are marked against."""
        others = []
        for document in documents:
            try:
                if _LESSON_BLOCK.search(document.text):
                    self._works.add_lesson(document.text)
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
        self.ledger = Ledger(self.listings, self._works)

    def _take(self, listings: list[Listing], wanted: tuple[str | int, ...] | None) -> None:
        for text in self._own_lessons.texts().values():
            self._works.add_lesson(text)
        earlier = list(self.listings)
        for listing in listings:
            for old in earlier:
                if old in self.listings and self._is_newer_copy(old, listing):
                    self._give_way(old, listing)
            if wanted is not None and (listing.chosen is None or wanted != self.names):
                naming.apply(listing, wanted)
            self.listings.append(listing)
        self.ledger = Ledger(self.listings, self._works)

    def _give_way(self, old: Listing, new: Listing) -> None:
        """The teacher's choice of names carries over."""
        self.listings.remove(old)
        if old.chosen is not None and set(old.chosen) <= new.columns.keys():
            new.chosen = old.chosen

    def _is_mended(self, old: Listing, new: Listing) -> bool:
        whole = set(filter(self._works.is_whole, old.contents()))
        return whole <= new.contents() and bool(whole or not old.contents())

    def _is_newer_copy(self, old: Listing, new: Listing) -> bool:
        """Whether the same files came again, with all the work that they held, under the same names."""
        files = {row.place.file for row in old.rows}
        if not files or "" in files or not files <= {row.place.file for row in new.rows}:
            return False
        keys = [key for key in old.guess if key in new.columns]
        now = {(new.name(row, keys), row.content) for row in new.rows}
        whole = [row for row in old.rows if row.content and self._works.is_whole(row.content)]
        return bool(whole or not old.contents()) and all((old.name(r, old.guess), r.content) in now for r in whole)

    def sets(self) -> list[PuzzleSet]:
        """The different puzzle sets, in the order in which they first came."""
        return list(dict.fromkeys(entry.work.puzzles for entry in self.entries if isinstance(entry.work, PuzzleWork)))

    def twin_of(self, place: int) -> int | None:
        """The place of an earlier group that handed in the same work under another name."""
        entry = self.entries[place]
        return next((n for n, other in enumerate(self.entries[:place]) if other.has_same_origin(entry)), None)

    def tallies(self) -> Iterator[Tally]:
        for asked in self.sets():
            groups = [
                (e.work, e.verdicts) for e in self.entries if isinstance(e.work, PuzzleWork) and e.work.puzzles == asked
            ]
            for index, puzzle in enumerate(asked.puzzles):
                given = [(work.attempts[index], verdicts[index]) for work, verdicts in groups]
                right = sum(bool(verdict and verdict.right) for _, verdict in given)
                wrong = Counter(a.answer for a, verdict in given if a and verdict and not verdict.right)
                yield Tally(asked, index + 1, puzzle, right, wrong, len(given) - right - wrong.total())


def _flat(sources: Sequence[object]) -> Iterator[object]:
    for source in sources:
        yield from checks.sequence(source, "hand-ins", MOST_HAND_INS) if isinstance(source, list | tuple) else [source]


def _documents(source: object) -> list[Document]:
    if isinstance(source, os.PathLike) or (isinstance(source, str) and _is_path(source)):
        return Opener().open_path(os.fsdecode(source))
    if isinstance(source, str):
        return [Document((), source)]
    if isinstance(source, bytes):
        return Opener().open_bytes("", source)
    if isinstance(source, Game):
        return [Document((), records.dumps(source))]
    raise EduboardError("Hand-ins must be text, paths or games, not {value}.", value=checks.brief(source))


def _is_path(text: str) -> bool:
    """A short single line is a path, rightly typed or not, unless it holds a code."""
    if not text.strip() or "\n" in text or "\0" in text or len(text) > 1000:
        return False
    return os.path.exists(os.path.expanduser(text)) or not any(line.contents for line in find_lines(text))


def _too_large_to_send() -> Message:
    return Message(
        "This file was not sent, since it is larger than {most} MB. Choose only the files with the codes.",
        most=textfiles.MOST_BYTES // 10**6,
    )
