"""What every page beside the board has in common."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Box


class DrawerPage(Box):
    def __init__(self, viewer: Viewer, children: Iterable[Any]) -> None:
        super().__init__(tuple(children), classes="eb-column eb-page")
        self.viewer = viewer

    def paint(self) -> None:
        raise NotImplementedError
