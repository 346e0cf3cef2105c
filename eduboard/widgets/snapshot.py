"""What a widget leaves in a notebook that is printed, or read without a kernel."""

from __future__ import annotations

from collections.abc import Iterator
from html import escape
from typing import Any

import ipywidgets

from eduboard.formats.html_text import without_tags
from eduboard.scene.shapes import Scene
from eduboard.widgets.canvas.board import Board
from eduboard.widgets.controls import is_shown

# These hold drawings, controls, and what the reader would have to unfold.
_UNREAD = ("a", "button", "details", "svg", "textarea")


def _parts(box: Any) -> Iterator[Any]:
    """What is in sight. A panel within another is one part, since it alone knows what it may give away."""
    for part in getattr(box, "children", ()):
        if is_shown(part):
            yield part
            if not hasattr(part, "in_words"):
                yield from _parts(part)


def words_in_sight(panel: Any) -> str:
    paragraphs = []
    for part in _parts(panel):
        if isinstance(part, ipywidgets.HTML):
            paragraphs.append(f"<div>{part.value}</div>")
        elif hasattr(part, "in_words"):
            paragraphs.append(f"<p>{escape(part.in_words())}</p>")
    lines = without_tags("".join(paragraphs), _UNREAD).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())


def scenes_in_sight(panel: Any) -> tuple[Scene, ...]:
    """The panel's first board, if one is in sight."""
    return next(((part.scene,) for part in _parts(panel) if isinstance(part, Board)), ())
