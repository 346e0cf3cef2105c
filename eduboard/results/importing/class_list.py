"""Reads a class list of seats and names. What it gives reads back the same as "seat<TAB>name" lines."""

from __future__ import annotations

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import zip_longest
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.i18n.words import Message
from eduboard.results.importing.batches import Encodings
from eduboard.results.importing.files import Document, FileOpener
from eduboard.results.importing.finding import MOST_LINES, too_many_lines
from eduboard.results.importing.listing import Origin
from eduboard.results.importing.wording import EMAIL, Topic, is_time, is_title, topic_of

_NUMBER = r"[A-Z]?\d+(?:[-/.－]\d+)*(?:[A-Z](?![A-Za-z]))?"
_SEAT_FIRST = re.compile(rf"(?:[#(（]|No\. ?|座號[:：]? ?)?({_NUMBER})(?![\da-z])(?: ?號)?[-–.．:：、)） ]*(.*)")
_SEAT_HEADING = re.compile(r"seat|座號|^(no\.?|#|number|號碼|編號|序號)$", re.IGNORECASE)
_QUOTED_CELL = re.compile(r'(?<![^\n\t,;])"[^"]*"(?![^\n\t,;])')
_CHINESE = re.compile(r"[\u3400-\u9fff]")
_LONGEST_LINE = 2000
# Under no heading that says so, a longer number is a student number.
_LONGEST_SEAT = 6


class Listed(NamedTuple):
    seat: str
    name: str


class ClassList(NamedTuple):
    """``is_plain`` is false if anything was left out or chosen, so that the teacher should check it."""

    pupils: list[Listed]
    is_plain: bool


class _ListLine(NamedTuple):
    place: Origin
    text: str
    cells: list[str]

    @property
    def filled(self) -> list[str]:
        return list(filter(None, self.cells))

    def refusal(self, cause: Message) -> EduboardError:
        return EduboardError("{place}: {cause}", place=self.place.told(" ".join(self.filled)[:40]), cause=cause)


def read_pasted(text: str) -> ClassList:
    return _read(Document((), text))


def read_file(name: str, content: bytes) -> ClassList:
    """Of several sheets, the one with most seats and names is taken."""
    encodings, lists, errors = Encodings(), [], []
    documents = [each for each in FileOpener(encodings).open_bytes(name, content) if not each.is_system]
    for document in documents:
        try:
            lists.append(_read(document))
        except EduboardError as error:
            errors.append(error)
    if not any(each.pupils for each in lists):
        nobody = Message("There are no seats or names in this file.")
        raise errors[0] if errors else EduboardError("{place}: {cause}", place=name, cause=nobody)
    best = max(lists, key=lambda each: (sum(map(all, each.pupils)), len(each.pupils)))
    return ClassList(best.pupils, best.is_plain and len(documents) == 1 and not encodings.files)


def _read(document: Document) -> ClassList:
    if document.fault:
        raise EduboardError("{place}: {cause}", place=document.file, cause=document.fault)
    lines = list(_lines(document))
    if (
        len(lines) == 1
        and len(cells := lines[0].filled) > 2
        and not any(map(_seat, cells))
        and not _known_headings(lines[0])
    ):
        return ClassList(list(map(_split, cells)), False)
    headings = max((line for line in lines[:20] if len(line.filled) > 1), key=_known_headings, default=None)
    headings = headings if headings and _known_headings(headings) else None
    rows = [line for line in lines[lines.index(headings) if headings else 0 :] if not _known_headings(line)]
    rows = rows if headings else _without_titles(rows)
    read = [] if headings else [_simple(line) for line in rows]
    if headings or None in read:
        pupils = _by_columns(rows, headings.cells if headings else [])
        return ClassList(pupils, False)
    # Without a seat, "Lin, Amy" may be one pupil or two.
    is_sure = all(len(line.filled) < 2 or any(map(_seat, line.filled)) for line in rows)
    return ClassList(list(filter(None, read)), is_sure and len(rows) == len(lines))


def _lines(document: Document) -> Iterator[_ListLine]:
    textfiles.check_size(len(document.text))
    text, number = textfiles.plain(document.text), 1
    if text.count("\n") > MOST_LINES:
        raise too_many_lines()
    # A file's own separator comes first, so that another inside a cell does not part it.
    usual = [sign for sign in "\t;|,，" if 2 * sum(sign in each for each in text.split("\n")) > text.count("\n") + 1]
    for each in _QUOTED_CELL.sub(lambda cell: cell[0].replace("\n", "\r"), text).split("\n"):
        line = _ListLine(Origin(document.file, number), each, _cells(each[:_LONGEST_LINE].replace("\r", " "), usual))
        number += 1 + each.count("\r")
        if len(each) > _LONGEST_LINE:
            raise line.refusal(Message("This line is too long. Put each pupil on a line of their own."))
        if re.search("[\0\ufffd]", each):
            raise line.refusal(Message("Some of its letters cannot be read. Type them again."))
        if line.filled:
            yield line


def _cells(text: str, usual: list[str]) -> list[str]:
    separator = next((sign for sign in (*usual, "\t") if sign in text), max(";|,，", key=text.count))
    cells = text.split(separator)
    if separator != "\t":
        with suppress(csv.Error):
            cells = next(csv.reader([text], delimiter=separator, skipinitialspace=True, strict=True), [])
        # Chinese names have no spaces, so these are columns, as in a table that was copied from a page.
        if len(cells) == 1 and not re.search("[A-Za-z]", text) and len(re.findall(r"[^\W_]{2}\S*|\d", text)) > 2:
            cells = re.split(" +", text.strip())
    return list(map(_unquoted, cells))


def _unquoted(cell: str) -> str:
    """Empty if it is only punctuation."""
    text = " ".join(cell.split())
    text = text.strip('" ') if text.startswith('"') and text.endswith('"') else text
    return text if any(sign.isalnum() or sign > "\u2600" or sign == "#" for sign in text) else ""


def _split(text: str) -> Listed:
    found = _SEAT_FIRST.fullmatch(text)
    # "1組" is a group's name, and no seat.
    if not found or found[2] in ("組", "隊") or re.fullmatch(r"[\d ]+", found[2]):
        return Listed("", text)
    return Listed(found[1], _unquoted(found[2]))


def _seat(cell: str) -> str:
    """Empty unless the cell is a seat and no more."""
    seat, name = _split(cell)
    return "" if name else seat


def _topic(heading: str) -> Topic:
    # A heading may be spaced out, as in "姓 名".
    return topic_of(heading.replace(" ", "") if _CHINESE.match(heading) else re.sub(r"^(No\.?|#) ", "", heading))


def _known_headings(line: _ListLine) -> int:
    if any(_split(cell).seat for cell in line.cells):
        return 0
    about_pupils = (Topic.PERSON, Topic.PART_OF_NAME, Topic.SEAT)
    return sum(_topic(cell) in about_pupils or bool(_SEAT_HEADING.fullmatch(cell)) for cell in line.filled)


def _without_titles(rows: list[_ListLine]) -> list[_ListLine]:
    """A line that starts with a tab is a pupil with no seat, whatever it says."""

    def is_pupil(line: _ListLine) -> bool:
        return bool(re.match(r"\t|\d\d?\W\D+$", line.text)) or any(map(_seat, line.filled))

    start = next((n for n, line in enumerate(rows) if is_pupil(line) or not is_title(line.text)), 0)
    seats = [is_pupil(line) or bool(_split(line.filled[0]).seat) for line in rows[start:]]
    return rows[start + (len(seats) > 2 and not seats[0] and all(seats[1:])) :]


def _simple(line: _ListLine) -> Listed | None:
    """None if there are columns to choose from."""
    match line.filled:
        case [text]:
            return _split(text)
        case [one, other] if bool(_seat(one)) != bool(_seat(other)):
            return Listed(_seat(one), other) if _seat(one) else Listed(_seat(other), one)
        case [one, other] if "\t" not in line.text and not _seat(one) and not EMAIL.search(line.text):
            return _split(f"{one}, {other}")
    return None


def _by_columns(rows: list[_ListLine], headings: list[str]) -> list[Listed]:
    table = [row.cells for row in rows if headings or len(row.filled) > 1]
    columns = [set(column) - {""} for column in zip_longest(headings, *table, fillvalue="")]
    headings = headings + [""] * (len(columns) - len(headings))
    values = [column - {heading} for column, heading in zip(columns, headings, strict=True)]
    topics = list(map(_topic, headings))
    filled = [n for n, each in enumerate(values) if each]
    numbered = [n for n in filled if 2 * sum(bool(_seat(cell)) for cell in values[n]) > len(values[n])]
    worded = [n for n in filled if n not in numbered and not any(EMAIL.search(c) or is_time(c) for c in values[n])]

    # A column of single letters is the sex or the class.
    worded = [n for n in worded if max(map(len, values[n])) > 1]

    def likeliest(places: list[int]) -> list[int]:
        """With any that have the same heading, which are lists set side by side."""
        best = sorted(places, key=lambda n: (-len(values[n]), max(map(len, values[n])) if n in numbered else 0))[:1]
        return [n for n in places for first in best if n == first or "" != headings[n] == headings[first]]

    people = likeliest([n for n in filled if n not in numbered and topics[n] is Topic.PERSON])
    parts = [] if people else [n for n in filled if topics[n] is Topic.PART_OF_NAME]
    names = [parts] if parts else [[n] for n in people or likeliest([n for n in worded if topics[n] is not Topic.SEAT])]
    seated = [n for n in filled if _SEAT_HEADING.search(headings[n].replace(" ", ""))]
    short = [n for n in numbered if max(map(len, values[n])) <= _LONGEST_SEAT]
    unknown = [n for n in short if topics[n] is Topic.UNKNOWN] if names else numbered
    seats = likeliest([n for n in seated if re.search("(?i)seat|座", headings[n])] or seated or unknown)
    pupils = []
    for seat_place, name_places in zip_longest(seats, names):
        for row in rows:
            cells = dict(enumerate(row.cells))
            seat, words = cells.get(seat_place, ""), [cells.get(n, "") for n in name_places or ()]
            name = ("" if all(map(_CHINESE.match, words)) else " ").join(filter(None, words))
            is_named = bool(name) and not _seat(name)
            own = _simple(row)
            # A line that was typed under a table has its seat and name in one cell.
            if own and (not any(headings) or (all(own) and len(row.filled) == 1)):
                pupils.append(own)
            elif _seat(seat):
                pupils.append(Listed(_seat(seat), name if is_named else ""))
            elif seat and is_named:
                raise row.refusal(Message("“{seat}” is not a seat number.", seat=seat[:40]))
            elif is_named and not _known_headings(row._replace(cells=[name])):
                pupils.append(_split(name))
        # Only the first of the lists set side by side takes the lines that stand alone.
        rows = [row for row in rows if len(row.filled) > 1]
    return pupils
