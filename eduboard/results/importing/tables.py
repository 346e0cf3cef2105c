"""Reads text in rows and columns, such as a form's export, and guesses which columns hold the names."""

from __future__ import annotations

import csv
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from eduboard.i18n.words import Message
from eduboard.results.importing.finding import SLOT, FoundLine
from eduboard.results.importing.listing import BESIDE, Cell, Column, Listing, Origin, Other, Row
from eduboard.results.importing.wording import EMAIL, NAMING, Topic, folded, is_caption, is_time, tidy, topic_of

MOST_COLUMNS = 200
_LINES_A_ROW = 20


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
    fits = [
        (*fit, each) for each in separators if (fit := _headings(list(_records(lines[: first + _LINES_A_ROW], each))))
    ]
    if fits:
        _, heading_line, separator = max(fits, key=lambda fit: fit[0])
        records = list(_records(lines, separator))
        return _TableReader(file, records, heading_line).listing if _one_name_a_row(records) else None
    for separator in (each for each in usual if each in lines[first].text):
        if _is_regular(records := list(_records(lines, separator))):
            return _TableReader(file, records, 0).listing
    return None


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
    def __init__(self, file: str, records: list[_Record], heading_line: int) -> None:
        self.listing = Listing(Origin(file).told(), {"beside": BESIDE})
        self._file, self._has_headings = file, heading_line > 0
        self._headings: dict[str, str] = {}
        coded = [record for record in records if record.contents]
        counts = Counter(place for record in coded for place in record.code_places())
        self._code_places = {place for place, count in counts.items() if 2 * count > len(coded)}
        keys: list[str] = []
        for record in records:
            place, text = Origin(file, record.line), tidy(" ".join(record.cells))
            if record.line < heading_line:
                self.listing.others.append(Other(place, text, Message("It stands above the headings.")))
            elif record.line == heading_line or (heading_line and _is_known_heading(record)):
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
        self.listing.rows += [Row(here, content, cells) for content in record.contents]
        if not record.contents:
            self.listing.rows.append(Row(here, None, cells, Message("There is no code on this line.")))

    def _topic(self, key: str) -> Topic:
        """By its heading if that asks for a name, else by what it holds."""
        topic, values = topic_of(self._headings[key]), self.listing.values(key)
        if topic in NAMING:
            return topic
        if 2 * sum(map(is_time, values)) > len(values) or self._is_serial(key, values):
            return Topic.TIME
        if all(EMAIL.fullmatch(value) for value in values):
            return Topic.ACCOUNT
        return Topic.UNKNOWN if topic is Topic.CODE else topic

    def _is_serial(self, key: str, values: list[str]) -> bool:
        """Microsoft Forms numbers its responses, in a column before their time."""
        following = self.listing.find(self.listing.columns[key].number + 1)
        if (
            key not in ("id", "識別碼")
            or not following
            or topic_of(self._headings.get(following, "")) is not Topic.TIME
        ):
            return False
        return all(map(str.isdecimal, values)) and all(int(one) < int(other) for one, other in pairwise(values))

    def _guess(self) -> None:
        listing = self.listing
        values = {key: found for key in self._headings if (found := listing.values(key))}
        topics = {key: self._topic(key) for key in values}
        for key, topic in topics.items():
            listing.columns[key] = listing.columns[key]._replace(
                could_be_name=topic not in (Topic.TIME, Topic.ANSWER), is_part_of_name=topic is Topic.PART_OF_NAME
            )

        def about(*wanted: Topic) -> list[str]:
            return [key for topic in wanted for key in topics if topics[key] is topic]

        def is_worded(key: str) -> bool:
            return any(re.search(r"[^\W\d]", value) for value in values[key])

        def most_telling(keys: list[str]) -> list[str]:
            return sorted(keys, key=lambda key: (not is_worded(key), -len(values[key])))[:1]

        named, unknown = about(Topic.GROUP, Topic.PERSON, Topic.PART_OF_NAME), about(Topic.UNKNOWN)
        worded = list(filter(is_worded, unknown))
        if any(map(is_worded, named)):
            guess = most_telling(named)
            guess = about(Topic.PART_OF_NAME) if topics[guess[0]] is Topic.PART_OF_NAME else guess
        elif named or about(Topic.SEAT):
            guess = [key for key in topics if topics[key] in NAMING]
        elif worded and not self._has_headings:
            code_place = min(self._code_places, default=0)
            guess = [key for key in worded if listing.columns[key].number <= code_place] or worded[:1]
        else:
            guess = most_telling(worded or about(Topic.ACCOUNT) or unknown)
            if len(worded) + len(about(Topic.ACCOUNT)) > 1:
                listing.doubts.append(Message("No heading says which column holds the names."))
        spare = [*about(*NAMING, Topic.ACCOUNT), *worded, "beside", *unknown]
        listing.guess = tuple(guess)
        listing.spare = tuple(key for key in dict.fromkeys(spare) if key not in guess)
