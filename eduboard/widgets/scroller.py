"""Brings what a tap has opened into view."""

from __future__ import annotations

from pathlib import Path

import anywidget

from eduboard.widgets.controls import Classed


class Scroller(Classed, anywidget.AnyWidget):
    """It scrolls to the box that it stands in."""

    _esm = (Path(__file__).with_name("static") / "bring_into_view.js").read_text(encoding="utf-8")

    def __init__(self) -> None:
        super().__init__(classes="eb-hidden")

    def scroll(self) -> None:
        # By way of the layout, for the reason in ``PageLink.tell``.
        self.layout.send({})
