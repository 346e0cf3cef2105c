"""The one menu of a child's table."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button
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
        acts: dict[str, Callable[[], None]] = {
            say("Help"): partial(turn_to, "help"),
            say("Story"): partial(turn_to, "story"),
            say("New game"): on_new,
            say("All tools"): on_all_tools,
        }
        super().__init__(viewer, [Button(title, panel.guarded(act)) for title, act in acts.items()])
        self.add_class("eb-menu")

    def paint(self) -> None:
        """Nothing on it changes."""
