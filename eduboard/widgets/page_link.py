"""A panel's line to its page, where ``static/page.js`` reads taps and files and keeps work in the browser's storage."""

from __future__ import annotations

import json
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from eduboard.formats.textfiles import MOST_BYTES
from eduboard.playing.keeping.keeper import KEPT_SECONDS, Stored
from eduboard.widgets import connection
from eduboard.widgets.controls import Classed

_STATIC = Path(__file__).with_name("static")
_LIMITS = {"bytes": MOST_BYTES, "seconds": KEPT_SECONDS}


@cache
def _assets() -> dict[str, str]:
    sheets = sorted(_STATIC.glob("*.css"), key=lambda path: (path.name != "style.css", path.name))
    scripts = [_STATIC / name for name in ("taps.js", "storage.js", "comfort.js", "notebook.js", "page.js")]
    shared = connection.script(), connection.mending()
    return {
        "_esm": "\n".join([*shared, *(path.read_text(encoding="utf-8") for path in scripts)]),
        "_css": "".join(path.read_text(encoding="utf-8") for path in sheets),
    }


class PageLink(Classed, anywidget.AnyWidget):
    _esm = traitlets.Unicode().tag(sync=True)
    _css = traitlets.Unicode().tag(sync=True)
    lang = traitlets.Unicode("en").tag(sync=True)
    # The id of the cell that made the panel, and what the page shows once the panel's kernel has gone.
    cell = traitlets.Unicode().tag(sync=True)
    advice = traitlets.Unicode().tag(sync=True)
    limits = traitlets.Dict(_LIMITS).tag(sync=True)

    def __init__(self, on_message: Callable[[dict[str, Any], list[Any]], None], cell: str, advice: str) -> None:
        super().__init__(**_assets(), cell=cell, advice=advice, classes="eb-hidden eb-page-link")
        self.on_msg(lambda _, content, buffers: on_message(content, buffers))
        self.observe(lambda _: self.tell({"event": "lang", "lang": self.lang}), "lang")

    def tell(self, message: dict[str, Any]) -> None:
        """By way of the layout: where a page takes over 2 s to load our script, anywidget drops all messages to it."""
        self.layout.send(message)

    def show_address(self, query: str, is_new_page: bool) -> None:
        """In the app, make this the address's query, beside the token. Back returns from a new page."""
        self.tell({"event": "address", "query": query, "is_new_page": is_new_page})

    def ask_for_notes(self) -> None:
        self.tell({"event": "notes"})

    def note(self, name: str, text: str) -> None:
        """Unlike work, a note stays in the browser for good."""
        self.tell({"event": "note", "name": name, "text": text})

    def put(self, entry: Stored) -> None:
        """This makes the page a store. It goes as text, since JupyterLite's kernel drops each None on the way."""
        self.tell({"event": "put", "entry": json.dumps(entry)})
