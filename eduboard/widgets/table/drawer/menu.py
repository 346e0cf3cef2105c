"""The one menu of a child's table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage


class MenuPage(DrawerPage):
    def __init__(
        self,
        panel: Panel,
        viewer: Viewer,
        turn_to: Callable[[str], None],
        on_new: Callable[[], None],
        on_all_tools: Callable[[], None],
    ) -> None:
        say = panel.say
        pages = {"help": say("Help"), "story": say("Story"), "explore": say("Explore")}
        *usual, self._explore = (Button(title, panel.guarded(partial(turn_to, page))) for page, title in pages.items())
        new, tools = (
            Button(say("New game"), panel.guarded(on_new)),
            Button(say("All tools"), panel.guarded(on_all_tools)),
        )
        super().__init__(viewer, [*usual, self._explore, new, tools])
        self.add_class("eb-menu")

    def paint(self) -> None:
        show(self._explore, self.viewer.match.has_ended)
