"""The page for keeping a game, opening another, changing its players, or starting a new one."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import html
from eduboard.widgets.panel import Panel
from eduboard.widgets.save_panel import ways_to_keep
from eduboard.widgets.table.drawer.menu import ActButtons, MenuAct
from eduboard.widgets.table.drawer.page import DrawerPage


class SavePage(DrawerPage):
    """``ways_back`` stand first, and the table's other ``controls`` last."""

    def __init__(self, panel: Panel, viewer: Viewer, ways_back: Sequence[MenuAct], controls: Sequence[Any]) -> None:
        self._ways_back, self._keeping = ActButtons(panel, ways_back), html()
        super().__init__(viewer, [*self._ways_back.buttons, self._keeping, *controls])

    def paint(self) -> None:
        viewer = self.viewer
        self._ways_back.paint()
        self._keeping.value = ways_to_keep(viewer.screen.say, viewer.match.game, viewer.point_to_keep)
