"""Turns texts and files into listings. Files that each hold one pupil's work make one listing together."""

from __future__ import annotations

import re
from collections.abc import Sequence

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.i18n.words import Message
from eduboard.results.importing.files import Document
from eduboard.results.importing.finding import find_lines
from eduboard.results.importing.listing import JOINT, Cell, Column, Listing, Origin, Other, Row
from eduboard.results.importing.lists import read_list
from eduboard.results.importing.tables import read_table
from eduboard.results.importing.wording import folded, tidy

# More codes than this in a file are a class's, not a pupil's.
_MOST_OF_ONE_PUPIL = 4
_FILE = Column(Message("the files' names"))
_FOLDER = Column(Message("the folders' names"))
_TEXT = Column(Message("the words in each file"))


def read_documents(documents: Sequence[Document]) -> list[Listing]:
    listings: list[Listing] = []
    small: list[tuple[Document, Listing]] = []
    place = 0
    for document in documents:
        listing, is_table = _read(document)
        names = {listing.name(row, listing.guess) for row in listing.rows}
        most = _MOST_OF_ONE_PUPIL if len(documents) > 1 else 1
        if document.file and not is_table and len(names) <= 1 and len(listing.rows) <= most:
            place = place if small else len(listings)
            small.append((document, listing))
        else:
            listings.append(_with_origin(document, listing))
    if small:
        listings.insert(place, _pool(small))
    return listings


def _read(document: Document) -> tuple[Listing, bool]:
    place = Origin(document.file)
    if document.is_system:
        return Listing(place.told(), others=[Other(place, "", Message("It is a hidden or system file."))]), False
    try:
        if document.fault:
            raise EduboardError(document.fault)
        textfiles.check_size(len(document.text))
        lines = find_lines(document.text)
        if document.file and not document.text.strip():
            raise EduboardError("This file is empty.")
        if document.file and not any(line.contents for line in lines):
            raise EduboardError("There is no code in this file.")
    except EduboardError as error:
        return Listing(place.told(), rows=[Row(place, None, {}, error.plain)]), False
    table = read_table(document.file, lines)
    return table or read_list(document.file, lines), table is not None


def _with_origin(document: Document, listing: Listing) -> Listing:
    """Every class has a seat 1 and a Group 2, so for such names the file says who, too."""
    if document.file:
        is_numbered = any(re.search(r"\d|第.+組", listing.name(row, listing.guess)) for row in listing.rows)
        listing.columns.setdefault("file", _FILE._replace(could_be_name=is_numbered))
        listing.columns.setdefault("folder", _FOLDER)
        file = re.sub(r" ?\(\d+\)$", "", _stem(document.path[-1]))
        for row in listing.rows:
            row.cells.setdefault("file", Cell(file))
            row.cells.setdefault("folder", Cell(JOINT.join(_folders(document)[1:])))
    return listing


def _stem(name: str) -> str:
    return tidy(re.sub(r"(\.[A-Za-z][A-Za-z0-9]{1,4})$", "", name))


def _folders(document: Document) -> list[str]:
    return [document.home, *(re.sub(r"(?i)\.(zip|xlsx)$", "", tidy(part)) for part in document.path[:-1])]


def _without_ids(names: list[str]) -> list[str]:
    """Learning platforms put a long number and more after each name. It goes unless it tells two pupils apart."""
    short = [re.sub(r"(?<=[^\W\d])_\d{4,}_.*", "", name) for name in names]
    return short if len(set(short)) == len(set(names)) else names


def _pool(small: list[tuple[Document, Listing]]) -> Listing:
    title = small[0][1].title if len(small) == 1 else Message("{file} and other files", file=small[0][0].file)
    pool = Listing(title, {"file": _FILE, "folder": _FOLDER, "text": _TEXT})
    coded = [document for document, listing in small if listing.contents()]
    # The folders that all the files lie in tell nothing.
    shared = set.intersection(*(set(_folders(document)) for document in coded)) if coded else set()
    if len(coded) == 1 and len(coded[0].path) > 1 and not coded[0].path[-2].lower().endswith(".zip"):
        shared.discard(_folders(coded[0])[-1])
    paths = [[part for part in _folders(document) if part and part not in shared] for document, _ in small]
    folders = _without_ids([JOINT.join(path) for path in paths])
    files = _without_ids([_stem(document.path[-1]) for document, _ in small])
    for (_, listing), folder, file in zip(small, folders, files, strict=True):
        pool.columns |= listing.columns
        for row, keys in zip(listing.rows, listing.keys_by_row(), strict=True):
            text = Cell(listing.name(row, keys), tuple(line for key in keys for line in row.cells[key].lines))
            pool.rows.append(
                row._replace(cells={**row.cells, "file": Cell(file), "folder": Cell(folder), "text": text})
            )
        pool.others += listing.others
    _guess(pool, [doubt for _, listing in small for doubt in listing.doubts])
    return pool


def _guess(pool: Listing, doubts_of_texts: list[Message]) -> None:
    rows = [row for row in pool.rows if row.content]
    worded = [row for row in rows if row.text("text")]
    if pool.values("folder"):
        varies = len(pool.values("file")) > 1 or not all(row.text("folder") for row in rows)
        pool.guess, pool.spare = ("folder", "file") if varies or len(rows) == 1 else ("folder",), ("text",)
    elif 2 * len(worded) > len(rows):
        pool.guess, pool.spare, pool.doubts = ("text",), ("file",), list(dict.fromkeys(doubts_of_texts))
    else:
        pool.guess, pool.spare = ("file",), ("text",)
    if "text" not in pool.guess:
        reason = Message("The name of its file or folder says whose it is.")
        pool.others = [other._replace(reason=other.reason or reason) for other in pool.others]
    unlike = any(folded(row.text("text")) not in folded(row.text("file")) for row in worded)
    if unlike and len(worded) < len(rows) and "folder" not in pool.guess:
        pool.doubts.append(Message("The names could be those of the files, or the words in them."))
