"""The page for keeping a game, opening another, changing its players, or starting a new one."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.playing.table.table_session import TableSession
from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.save_panel import OpenBox, ways_to_keep
from eduboard.widgets.table.drawer.page import DrawerPage


class SavePage(DrawerPage):
    """With no ``open_box``, the table is for one game, which ``on_new`` starts over."""

    def __init__(
        self,
        panel: Panel,
        viewer: Viewer,
        session: TableSession,
        open_box: OpenBox | None,
        on_new: Callable[[], None],
        on_players: Callable[[], None],
        earlier: Button,
    ) -> None:
        say, self._session = panel.say, session
        self._before = Button(say("Back to the game before"), panel.guarded(session.go_back))
        self._keeping = html()
        players = Button(say("Change the players"), panel.guarded(on_players))
        new = Button(say("Set up a new game") if open_box else say("Play again"), panel.guarded(on_new))
        super().__init__(viewer, [self._before, self._keeping, *filter(None, [open_box]), players, new, earlier])

    def paint(self) -> None:
        viewer = self.viewer
        show(self._before, self._session.before is not None)
        self._keeping.value = ways_to_keep(viewer.screen.say, viewer.match.game, viewer.point_to_keep)
