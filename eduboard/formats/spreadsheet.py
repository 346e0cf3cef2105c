"""CSV that opens right in Excel: Chinese stays readable, and no cell becomes a formula."""

from __future__ import annotations

import csv
import io
import math
import numbers
import unicodedata
from collections.abc import Iterable, Sequence

_FORMULA_SIGNS = ("=", "+", "-", "@")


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
