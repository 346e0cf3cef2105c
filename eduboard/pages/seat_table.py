"""One seat's table in a class. It has no code, no saving and no way to open the hands."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from eduboard.activities.voices import CHIRP, TALK
from eduboard.live.seat_viewer import SeatViewer
from eduboard.live.shared_match import SharedMatch
from eduboard.widgets.controls import Box, Button, group, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.stage import Stage
from eduboard.widgets.table.drawer.page import DrawerPage
from eduboard.widgets.table.drawer.reading import HelpPage, StoryPage
from eduboard.widgets.table.playback_bar import PlaybackBar, time_buttons


class ChartPage(DrawerPage):
    """The explorer's chart and buttons, through this seat's eyes. They are made when they are first shown."""

    def __init__(self, panel: Panel, viewer: SeatViewer) -> None:
        super().__init__(viewer, ())
        self._panel = panel

    def paint(self) -> None:
        self.children: tuple[PlaybackBar, ...] = self.children or (PlaybackBar(self._panel, self.viewer),)
        self.children[0].paint()


class SeatTable(Box):
    """``beside_prompt`` and ``in_help`` are the owner's controls. ``on_paint`` is told of each new picture."""

    def __init__(
        self,
        panel: Panel,
        match: SharedMatch,
        beside_prompt: Sequence[Any] = (),
        in_help: Sequence[Any] = (),
        large: bool = False,
    ) -> None:
        say = panel.say
        viewer = self.viewer = SeatViewer(match, say.lang, large, panel.report)
        self.on_paint: Callable[[], None] = lambda: None
        story, helping = StoryPage(viewer), HelpPage(viewer)
        helping.children = (*in_help, *helping.children)
        self._explore = ChartPage(panel, viewer)
        titles = {story: say("Story"), self._explore: say("Explore"), helping: say("Help")}
        self._openers = {
            page: Button(name, panel.guarded(partial(self._toggle, page))) for page, name in titles.items()
        }
        self._opened: DrawerPage | None = None
        self._drawer = group((group(titles, "eb-leaves"),), "eb-drawer")
        self._point = Button(say("Point"), panel.guarded(viewer.toggle_pointing), "eb-signal")
        self._chirp = Button(say("Chirp"), panel.guarded(viewer.chirp), "eb-signal")
        back, forward, self._now = time_buttons(panel, viewer)
        tools = group((self._point, self._chirp, back, forward, *self._openers.values()), "eb-tools")
        self.stage = Stage(panel, viewer.screen, [self._now, *beside_prompt], [tools])
        viewer.is_simple, self.stage.cites_rules = True, False
        super().__init__((self.stage, self._drawer), classes="eb-desk")
        viewer.on_change = self._paint
        viewer.exits["table:score"] = partial(self._toggle, story)
        self._paint()

    def _toggle(self, page: DrawerPage) -> None:
        self._opened = None if page is self._opened else page
        self._paint()

    def _paint(self) -> None:
        viewer = self.viewer
        look, say = viewer.screen.look, viewer.screen.say
        may_try = viewer.is_looking_back and look.active and not look.picked
        self.stage.question = (
            say("You are looking back. Try another move, and see what it would do.") if may_try else ""
        )
        self.stage.paint()
        show(self._now, viewer.is_looking_back)
        # Out of earshot a button only fades, so that a tap on it can tell the rule.
        for button, ways in ((self._point, (TALK,)), (self._chirp, (TALK, CHIRP))):
            show(button, bool(viewer.contacts))
            set_class(button, "eb-faded", not viewer.hearers(*ways))
        set_class(self._point, "eb-on", viewer.is_pointing)
        set_class(self, "eb-my-turn", viewer.screen.look.active)
        if self._opened:
            self._opened.paint()
        for page, button in self._openers.items():
            show(page, page is self._opened)
            set_class(button, "eb-on", page is self._opened)
        show(self._openers[self._explore], viewer.match.has_ended)
        show(self._drawer, self._opened is not None)
        self.on_paint()

    def close(self) -> None:
        if self.comm is not None:
            self.viewer.close()
        super().close()
