"""The one menu of a child's table."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage


class MenuAct(NamedTuple):
    title: str
    act: Callable[[], None]
    is_possible: Callable[[], bool] = lambda: True


class ActButtons:
    """Each is in sight only while its act is possible."""

    def __init__(self, panel: Panel, acts: Sequence[MenuAct]) -> None:
        self.buttons = {Button(each.title, panel.guarded(each.act)): each for each in acts}

    def paint(self) -> None:
        for button, each in self.buttons.items():
            show(button, each.is_possible())


class MenuPage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer, turn_to: Callable[[str], None], acts: Sequence[MenuAct]) -> None:
        pages = {panel.say("Help"): "help", panel.say("Story"): "story"}
        openers = [MenuAct(title, partial(turn_to, page)) for title, page in pages.items()]
        self._acts = ActButtons(panel, [*openers, *acts])
        super().__init__(viewer, list(self._acts.buttons))
        self.add_class("eb-menu")

    def paint(self) -> None:
        self._acts.paint()
