"""The coach's page."""

from __future__ import annotations

from functools import partial

from eduboard.bots.coach import FEW
from eduboard.playing.table.coaching import Coaching
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.widgets.controls import Button, group, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage


class CoachPage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer, coaching: Coaching) -> None:
        self._coaching = coaching
        self._ask, self._status = Button("", panel.guarded(coaching.ask), "eb-main"), html()
        self.buttons = [Button("", panel.guarded(partial(self._open, index)), "eb-choice") for index in range(FEW)]
        self._rows = [group((opener, html())) for opener in self.buttons]
        super().__init__(viewer, [self._ask, self._status, *self._rows])

    def _open(self, index: int) -> None:
        self._coaching.said()[1][index].open()

    def paint(self) -> None:
        say, (news, tips) = self.viewer.screen.say, self._coaching.said()
        self._ask.description = say("Give me a hint") if self.viewer.to_move else say("Which decisions mattered?")
        self._status.value = f'<small role="status">{prose.sentence(say, news)}</small>'
        for index, row in enumerate(self._rows):
            show(row, index < len(tips))
        for tip, row in zip(tips, self._rows, strict=False):
            (opener, text), (first, *rest) = row.children, (prose.sentence(say, line) for line in tip.lines)
            opener.description = say.tell(tip.title)
            text.value = f"{first} <small>{' '.join(rest)}</small>"
