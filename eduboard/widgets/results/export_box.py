"""A button that makes a CSV and a workbook."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from eduboard.formats.spreadsheet import DataTable, csv_bytes, workbook_bytes
from eduboard.widgets.controls import Box, Button, download_link, html
from eduboard.widgets.panel import Panel

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class ExportBox(Box):
    """They take a while, so they are made only when asked for. The CSV holds the first of the ``tables``."""

    def __init__(self, panel: Panel, tables: Callable[[], Sequence[DataTable]]) -> None:
        self._say, self._tables, self._links = panel.say, tables, html()
        make = Button(panel.say("Export every answer"), panel.guarded(self._make_files))
        super().__init__((make, self._links), classes="eb-row")

    def _make_files(self) -> None:
        say, tables = self._say, self._tables()
        workbook = download_link(say("Download the workbook"), "answers.xlsx", workbook_bytes(tables), _WORKBOOK)
        table = download_link(say("Download them as CSV"), "answers.csv", csv_bytes(*tables[0][1:]), "text/csv")
        self._links.value = f'<div class="eb-copying" role="status">{workbook}{table}</div>'

    def clear(self) -> None:
        self._links.value = ""
