"""CSV and workbooks that open right in Excel: Chinese stays readable, and no cell becomes a formula."""

from __future__ import annotations

import csv
import io
import math
import numbers
import unicodedata
from collections.abc import Iterable, Sequence
from typing import NamedTuple

_FORMULA_SIGNS = ("=", "+", "-", "@")


class DataTable(NamedTuple):
    title: str
    header: Sequence[str]
    rows: Sequence[Sequence[object]]


def workbook_bytes(tables: Iterable[DataTable]) -> bytes:
    """A sheet for each table. In a CSV, Excel makes a number of "07" and a date of "7-2"; here they stay text."""
    import openpyxl
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.utils import get_column_letter

    book, file = openpyxl.Workbook(write_only=True), io.BytesIO()
    for title, header, rows in tables:
        sheet = book.create_sheet(title)
        sheet.freeze_panes = "A2"
        for number, column in enumerate(zip(header, *rows[:100], strict=True), 1):
            widest = max(len(str(value or "").encode("cp950", "replace")) for value in column)
            sheet.column_dimensions[get_column_letter(number)].width = min(widest + 2, 40)
        for row in (header, *rows):
            cells: list[object] = []
            for value in row:
                if isinstance(value, str):
                    text = ILLEGAL_CHARACTERS_RE.sub(" ", value.encode(errors="replace").decode())
                    value = WriteOnlyCell(sheet, text)
                    value.data_type, value.number_format = "s", "@"
                cells.append(value)
            sheet.append(cells)
    book.save(file)
    return file.getvalue()


def csv_bytes(header: Sequence[str], rows: Iterable[Sequence[object]]) -> bytes:
    """A whole file. Without the byte-order mark, Excel reads UTF-8 in the computer's legacy code page."""
    text = io.StringIO()
    # Text is always quoted, so that an Excel that splits at semicolons starts no new cell inside a name.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, header))
    writer.writerows(map(_cell, row) for row in rows)
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> str | int | float:
    if value is None:
        return ""
    if isinstance(value, numbers.Integral):
        return int(value)
    if isinstance(value, numbers.Real):  # Excel would read the fraction 5/2 as a date.
        return round(float(value), 6) if math.isfinite(value) else ""
    text = str(value).replace("\0", "")
    # Excel with a Chinese keyboard also starts a formula at a full-width sign.
    if text.startswith(("\t", "\r", "\n")) or unicodedata.normalize("NFKC", text).lstrip().startswith(_FORMULA_SIGNS):
        return f"'{text}"
    return text
