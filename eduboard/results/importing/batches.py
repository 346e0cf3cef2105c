"""What was given to the desk at one time, in each encoding that it could be in."""

from __future__ import annotations

from collections.abc import Callable, Container
from itertools import combinations

from eduboard.formats.textfiles import LEGACY_ENCODINGS, encoding_of, is_weak_guess
from eduboard.i18n.words import Message
from eduboard.results.importing.listing import Listing

_OTHER = dict(zip(LEGACY_ENCODINGS, reversed(LEGACY_ENCODINGS), strict=True))


def _taken(guess: str, swapped: Container[str]) -> str:
    return _OTHER[guess] if guess in swapped else guess


class Encodings:
    """Lists the files that are not Unicode under their likeliest encoding. For a ``swapped`` one it takes the other."""

    def __init__(self, *swapped: str) -> None:
        self.swapped = swapped
        self.files: dict[str, list[str]] = {}
        self.weak: list[str] = []

    def of(self, data: bytes, path: tuple[str, ...]) -> str:
        guess = encoding_of(data)
        if guess in LEGACY_ENCODINGS and not data.isascii():
            self.files.setdefault(guess, []).append(path[0])
            if is_weak_guess(data, guess):
                self.weak.append("/".join(filter(None, path)))
        return _taken(guess, self.swapped)


class Batch:
    """It is read in every way at once, since a file may be gone when the teacher asks for another."""

    def __init__(self, read: Callable[[Encodings], list[Listing]]) -> None:
        self.swapped: frozenset[str] = frozenset()
        self.readings = {self.swapped: read(guessed := Encodings())}
        self.files, weak = guessed.files, tuple(guessed.weak)
        for listing in self.listings:
            listing.has_weak_encoding = any(row.place.file.startswith(weak) for row in listing.rows)
        for swapped in (*combinations(self.files, 1), *combinations(self.files, 2)):
            self.readings[frozenset(swapped)] = read(Encodings(*swapped))

    @property
    def listings(self) -> list[Listing]:
        return self.readings[self.swapped]

    def offered(self, guess: str) -> str:
        """The name of the encoding that the files with this guess are not read in."""
        return LEGACY_ENCODINGS[_OTHER[_taken(guess, self.swapped)]]

    def told(self, guess: str) -> Message:
        named = list(filter(None, dict.fromkeys(self.files[guess])))
        return Message(
            "{files}: this is not Unicode, so it was read as {encoding}.",
            files=[*named[:3], "…"] if len(named) > 3 else named or Message("Pasted text"),
            encoding=LEGACY_ENCODINGS[_taken(guess, self.swapped)],
        )
