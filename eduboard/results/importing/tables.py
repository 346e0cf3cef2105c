"""Reads text in rows and columns, such as a form's export, and guesses which columns hold the names."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import islice, pairwise, takewhile, zip_longest
from typing import NamedTuple

from eduboard.i18n.words import Message
from eduboard.results.importing.finding import SLOT, FoundLine
from eduboard.results.importing.listing import BESIDE, Cell, Column, Listing, Origin, Other, Row
from eduboard.results.importing.wording import (
    EMAIL,
    NAMING,
    Topic,
    folded,
    has_stamp,
    is_caption,
    is_time,
    tidy,
    topic_of,
)

MOST_COLUMNS = 200
_LINES_A_ROW = 20
_ABOVE = Column(Message("the heading above each code"), could_be_name=False)
_MAY_BE_TURNED = Message("The names could run across the table or down it.")


class _Record(NamedTuple):
    line: int
    cells: list[str]
    contents: tuple[str, ...]

    def code_places(self) -> list[int]:
        return [place for place, cell in enumerate(self.cells) if SLOT in cell]


def read_table(file: str, lines: list[FoundLine]) -> Listing | None:
    """None unless the text has headings, or has all its codes alone in the same column."""
    first = next((index for index, line in enumerate(lines) if line.contents), None)
    if first is None:
        return None
    near_code = re.findall(rf'([^\w\s"{SLOT}])[" ]*{SLOT}|{SLOT}[" ]*([^\w\s"{SLOT}])', lines[first].text[:2000])
    usual = "\t,;|，；"
    separators = dict.fromkeys(
        [*usual, *(sign for pair in near_code[:2] for sign in pair if sign and sign not in ":：")]
    )
    for separator in (each for each in usual if each in lines[first].text):
        if turned := _read_turned(file, list(_records(lines, separator))):
            return turned
    fits = [
        (*fit, each) for each in separators if (fit := _headings(list(_records(lines[: first + _LINES_A_ROW], each))))
    ]
    if fits:
        _, heading_line, separator = max(fits, key=lambda fit: fit[0])
        records = list(_records(lines, separator))
        headings = next((record for record in records if record.line == heading_line), None)
        return _TableReader(file, records, headings).listing if _one_name_a_row(records) else None
    for separator in (each for each in usual if each in lines[first].text):
        if _is_regular(records := list(_records(lines, separator))):
            return _TableReader(file, records, None).listing
    return None


def _read_turned(file: str, records: list[_Record]) -> Listing | None:
    """A table on its side has a column for each pupil, so its rows of codes stand together and name nobody."""
    coded = [record for record in records if record.contents]
    start, places = records.index(coded[0]), coded[0].code_places()
    words = [text for record in coded for cell in record.cells if (text := tidy(cell))]
    if not places or records[start : start + len(coded)] != coded or not all(map(is_caption, words)):
        return None
    titles = list(takewhile(lambda record: not record.contents and not any(record.cells[1:]), records))
    records, columns = records[len(titles) :], []
    contents = [iter(record.contents) for record in records]
    for cells in zip_longest(*(record.cells for record in records), fillvalue=""):
        held = [code for cell, codes in zip(cells, contents, strict=True) for code in islice(codes, cell.count(SLOT))]
        columns += [_Record(coded[0].line, list(cells), tuple(held))] if any(cells) else []
    is_whole = sum(len(each.contents) for each in columns) == sum(len(each.contents) for each in coded)
    is_sure = _is_known_heading(columns[0])
    named = [each for each in columns if each.contents and any(tidy(c) and not is_caption(c) for c in each.cells)]
    if not is_whole or len(named) < (1 if is_sure else max(2, len(places))):
        return None
    listing = _TableReader(file, titles + columns, None if columns[0].contents else columns[0]).listing
    listing.doubts += [] if is_sure else [_MAY_BE_TURNED]
    return listing


def _records(lines: list[FoundLine], separator: str) -> Iterator[_Record]:
    """A row is read on its own, so that one stray quotation mark cannot swallow the rows after it."""
    index = 0
    while index < len(lines):
        ahead = lines[index : index + _LINES_A_ROW]
        reader = csv.reader(
            (each.text + "\n" for each in ahead), delimiter=separator, skipinitialspace=True, strict=True
        )
        try:
            cells, taken = next(reader), reader.line_num
        except csv.Error:
            cells, taken = [], 0
        if not taken or (taken > 1 and any(SLOT in cell and separator in cell for cell in cells)):
            cells, taken = [cell.strip(' "') for cell in lines[index].text.split(separator)], 1
        contents = tuple(content for line in ahead[:taken] for content in line.contents)
        if contents or re.search(r"\w", "".join(cells)):
            yield _Record(lines[index].number, [cell.strip() for cell in cells[:MOST_COLUMNS]], contents)
        index += taken


def _headings(records: list[_Record]) -> tuple[int, int] | None:
    """The width and line of the row of headings above the first code."""
    first = next(record for record in records if record.contents)
    fits = [
        (min(sum(map(bool, record.cells)), len(first.cells)), record.line)
        for record in records[: records.index(first)]
        if _is_known_heading(record) or _stands_over_times(record, first)
    ]
    return max(fits) if fits and max(fits)[0] > 1 else None


def _is_known_heading(record: _Record) -> bool:
    topics = [topic_of(cell) for cell in record.cells if cell]
    known = sum(topic not in (Topic.UNKNOWN, Topic.ANSWER) for topic in topics)
    # "Ada, code?" is a pupil's row, so a word for the code is not enough.
    return not record.contents and len(topics) > 1 and (known > 1 or any(topic in NAMING for topic in topics))


def _stands_over_times(record: _Record, below: _Record) -> bool:
    """In any language, a heading has words where the rows have times."""
    over_times = [above for above, cell in zip(record.cells, below.cells, strict=False) if is_time(cell)]
    is_full = len(record.cells) == len(below.cells) and all(record.cells)
    return is_full and bool(over_times) and not re.search(r"\d", "".join(over_times))


def _one_name_a_row(records: list[_Record]) -> bool:
    """False for lists set side by side, whose headings repeat."""
    headings = next(filter(_is_known_heading, records), None)
    names = Counter(cell for cell in headings.cells if topic_of(cell) in NAMING) if headings else Counter[str]()
    return max(names.values(), default=1) == 1 or all(len(record.contents) < 2 for record in records)


def _is_regular(records: list[_Record]) -> bool:
    coded = [record for record in records if record.contents]
    places = [record.code_places() for record in coded]
    return (
        all(each and each[0] == places[0][0] and each[-1] - each[0] < len(each) for each in places)
        and not any(tidy(cell) for record in coded for cell in record.cells if SLOT in cell)
        and any(tidy(cell) and not is_time(cell) for record in coded for cell in record.cells)
    )


class _TableReader:
    def __init__(self, file: str, records: list[_Record], headings: _Record | None) -> None:
        self.listing = Listing(Origin(file).told(), {"beside": BESIDE, "above": _ABOVE})
        self._file, self._has_headings = file, headings is not None
        self._headings: dict[str, str] = {}
        coded = [record for record in records if record.contents]
        counts = Counter(place for record in coded for place in record.code_places())
        self._code_places = {place for place, count in counts.items() if 2 * count > len(coded)}
        keys: list[str] = []
        for record in records:
            place, text = Origin(file, record.line), tidy(" ".join(record.cells))
            if headings and record.line < headings.line:
                self.listing.others.append(Other(place, text, Message("It stands above the headings.")))
            elif record is headings or (headings and _is_known_heading(record)):
                keys = self._add_columns(record.cells)
                self.listing.others.append(Other(place, text, Message("These are headings.")))
            elif not record.contents and is_time(text):
                self.listing.others.append(Other(place, text, Message("It is a date or a time.")))
            else:
                self._add_row(record, keys)
        self._guess()

    def _add_columns(self, headings: list[str]) -> list[str]:
        keys: list[str] = []
        for number, heading in enumerate(map(tidy, headings), 1):
            key = folded(heading)
            keys.append(self._add_column(number, heading, key if key not in keys else ""))
        return keys

    def _add_column(self, number: int, heading: str = "", key: str = "") -> str:
        key = key or f"column {number}"
        if key not in self._headings:
            self._headings[key] = heading
            label = (
                Message("the column “{heading}”", heading=heading[:40]) if heading else Message("column {n}", n=number)
            )
            self.listing.columns[key] = Column(label, number=number)
        return key

    def _add_row(self, record: _Record, keys: list[str]) -> None:
        cells, beside = {}, []
        for place, cell in enumerate(record.cells):
            key = keys[place] if place < len(keys) else self._add_column(place + 1)
            if topic_of(self._headings[key]) in NAMING or not (place in self._code_places or SLOT in cell):
                cells[key] = Cell(tidy(cell))
            elif not is_caption(tidy(cell)):
                beside.append(cell)
        cells["beside"] = Cell(tidy(" ".join(beside)))
        here = Origin(self._file, record.line)
        # Only where a row has several codes may their headings be names.
        places = record.code_places() if len(record.code_places()) == len(record.contents) > 1 else []
        above = [self._headings[keys[place]] for place in places if place < len(keys)]
        for content, heading in zip_longest(record.contents, above, fillvalue=""):
            is_free = heading and topic_of(heading) is Topic.UNKNOWN
            self.listing.rows.append(Row(here, content, {"above": Cell(heading)} | cells if is_free else cells))
        if not record.contents:
            self.listing.rows.append(Row(here, None, cells, Message("There is no code on this line.")))

    def _topic(self, key: str) -> Topic:
        """By its heading if that asks for a name, else by what it holds."""
        topic, values = topic_of(self._headings[key]), self.listing.values(key)
        if topic in NAMING:
            return topic
        if 2 * sum(map(is_time, values)) > len(values):
            return Topic.TIME
        if all(EMAIL.fullmatch(value) for value in values):
            return Topic.ACCOUNT
        return Topic.UNKNOWN if topic is Topic.CODE else topic

    def _guess(self) -> None:
        listing = self.listing
        values = {key: found for key in self._headings if (found := listing.values(key))}
        topics = {key: self._topic(key) for key in values}

        def about(*wanted: Topic) -> list[str]:
            return [key for topic in wanted for key in topics if topics[key] is topic]

        def is_worded(key: str) -> bool:
            return any(re.search(r"[^\W\d]", value) for value in values[key])

        def most_telling(keys: list[str]) -> list[str]:
            return sorted(keys, key=lambda key: (not is_worded(key), -len(values[key])))[:1]

        named, unknown = about(Topic.GROUP, Topic.PERSON, Topic.PART_OF_NAME), about(Topic.UNKNOWN)
        if about(Topic.PERSON, Topic.PART_OF_NAME) and any(len(values[key]) > 1 for key in about(Topic.ACCOUNT)):
            # A name and an account of one's own settle who it is, so the rest is about the work.
            unknown = []
        elif named and about(Topic.TIME):
            # Numbers that count the rows as they came in are no seats.
            unknown = [key for key in unknown if not _counts_up(values[key])]
        for key, topic in topics.items():
            could_be_name = topic in (*NAMING, Topic.ACCOUNT) or key in unknown
            listing.columns[key] = listing.columns[key]._replace(
                could_be_name=could_be_name, is_part_of_name=topic is Topic.PART_OF_NAME
            )
        worded, is_weak = list(filter(is_worded, unknown)), False
        if any(map(is_worded, named)):
            guess = most_telling(named)
            guess = about(Topic.PART_OF_NAME) if topics[guess[0]] is Topic.PART_OF_NAME else guess
        elif named or about(Topic.SEAT):
            guess = [key for key in topics if topics[key] in NAMING]
        elif worded and not self._has_headings:
            code_place = min(self._code_places, default=0)
            guess = [key for key in worded if listing.columns[key].number <= code_place] or worded[:1]
            is_weak = len(listing.rows) > 1 and all(len(values[key]) == 1 for key in guess)
        else:
            dated = [key for key in about(Topic.TIME) if topic_of(self._headings[key]) is not Topic.TIME]
            dated = [key for key in dated if len(values[key]) > 1 and not any(map(has_stamp, values[key]))]
            guess = most_telling(worded or about(Topic.ACCOUNT) or unknown or dated)
            is_weak = bool(guess) and len(worded + about(Topic.ACCOUNT) or unknown) != 1
        spare = [*about(*NAMING, Topic.ACCOUNT), *worded, "beside", *unknown]
        listing.guess = tuple(guess)
        listing.spare = tuple(key for key in dict.fromkeys(spare) if key not in guess)
        added = {key for keys in listing.keys_by_row() for key in keys if key in unknown and key not in guess}
        if is_weak:
            listing.doubts.append(Message("No heading says which column holds the names."))
        elif self._has_headings and any(topic_of(self._headings[key]) is Topic.UNKNOWN for key in added):
            listing.doubts.append(Message("Some names are alike or missing, so another column was added."))
        # Headings such as "Lesson 1" and "Lesson 2" differ only in their numbers, and pupils' names do not.
        above = {re.sub(r"\d", "", heading) for heading in listing.values("above")}
        if len(above) > 1 or (above and not any(re.search(r"\w", heading) for heading in above)):
            listing.doubts.append(_MAY_BE_TURNED)


def _counts_up(values: list[str]) -> bool:
    are_numbers = all(value.isdecimal() and len(value) < 10 for value in values)
    return are_numbers and all(int(one) + 1 == int(other) for one, other in pairwise(values))
