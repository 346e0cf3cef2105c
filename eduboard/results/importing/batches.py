"""What was given to the desk at one time, in each encoding that it could be in."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.formats.textfiles import LEGACY_ENCODINGS
from eduboard.i18n.words import Message
from eduboard.results.importing.files import Document
from eduboard.results.importing.listing import Listing

# The names of the encodings that were taken: none if all is Unicode, and both if files were guessed to differ.
Encodings = tuple[str, ...]


class Batch:
    """``open_all(encoding)`` is called for each at once, since a file may be gone when the teacher asks for another."""

    def __init__(self, open_all: Callable[[str | None], list[Document]], names: tuple[str | int, ...] | None) -> None:
        self.names = names
        self.listings: list[Listing] = []
        guessed = open_all(None)
        used = frozenset().union(*(document.encodings for document in guessed))
        self.taken: Encodings = tuple(name for encoding, name in LEGACY_ENCODINGS.items() if encoding in used)
        self.readings = {self.taken: guessed}
        for encoding, name in LEGACY_ENCODINGS.items():
            if used - {encoding}:
                self.readings[name,] = open_all(encoding)

    def told(self) -> Message:
        files = dict.fromkeys(each.path[0] for each in self.readings[self.taken] if each.encodings and each.path)
        named = [*filter(None, files)]
        return Message(
            "{files}: this is not Unicode, so it was read as {encodings}.",
            files=[*named[:3], "…"] if len(named) > 3 else named or Message("Pasted text"),
            encodings=self.taken,
        )
