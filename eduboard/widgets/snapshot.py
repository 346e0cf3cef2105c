"""What a widget leaves in a notebook that is printed, or read without a kernel."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from html.parser import HTMLParser
from typing import Any

import ipywidgets

from eduboard.scene.picture import bundle
from eduboard.widgets.canvas.board import Board

_BLOCKS = {"br", "div", "h1", "h2", "h3", "li", "p", "tr"}
# These hold drawings, controls, and what the reader would have to unfold.
_UNREAD = {"a", "button", "details", "style", "svg", "textarea"}


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.text, self._unread = "", 0

    def handle_starttag(self, tag: str, _: object) -> None:
        self._unread += tag in _UNREAD
        self.text += "\n" if tag in _BLOCKS else " " * (tag in ("td", "th"))

    def handle_endtag(self, tag: str) -> None:
        self._unread -= tag in _UNREAD
        self.text += "\n" * (tag in _BLOCKS)

    def handle_data(self, data: str) -> None:
        self.text += "" if self._unread else data


def _parts(box: Any) -> Iterator[Any]:
    """What is in sight. A panel within another is one part, since it alone knows what it may give away."""
    for part in getattr(box, "children", ()):
        if "eb-hidden" not in part._dom_classes:
            yield part
            if not hasattr(part, "in_words"):
                yield from _parts(part)


def words_in_sight(panel: Any) -> str:
    reader = _Reader()
    for part in _parts(panel):
        if isinstance(part, ipywidgets.HTML):
            reader.feed(f"<p>{part.value}</p>")
        elif hasattr(part, "in_words"):
            reader.feed(f"<p>{escape(part.in_words())}</p>")
    return "\n".join(" ".join(line.split()) for line in reader.text.splitlines() if line.strip())


def picture_in_sight(panel: Any, title: str) -> dict[str, Any]:
    """The panel's first board, by media type. Empty if none is in sight."""
    board = next((part for part in _parts(panel) if isinstance(part, Board)), None)
    return bundle(board.scene, title) if board else {}
