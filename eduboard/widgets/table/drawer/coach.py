"""The coach's page."""

from __future__ import annotations

from eduboard.playing.table.coaching import Coaching, Tip
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.widgets.controls import Button, group, html, set_children, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage


class CoachPage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer, coaching: Coaching) -> None:
        self._panel, self._coaching = panel, coaching
        self._ask, self._status = Button("", panel.guarded(coaching.ask), "eb-main"), html()
        self._rows, self._tips = group(()), list[Tip]()
        super().__init__(viewer, [self._ask, self._status, self._rows])

    def paint(self) -> None:
        say, (news, tips) = self.viewer.screen.say, self._coaching.said()
        self._ask.description = say("Give me a hint") if self.viewer.to_move else say("Which decisions mattered?")
        self._status.value = f'<small role="status">{prose.sentence(say, news) if news else ""}</small>'
        show(self._ask, not self.viewer.is_simple)
        show(self._status, news is not None)
        if tips != self._tips:
            self._tips = list(tips)
            set_children(self._rows, map(self._row, tips))

    def _row(self, tip: Tip) -> object:
        say = self.viewer.screen.say
        first, *rest = (prose.sentence(say, line) for line in tip.lines)
        opener = Button(say.tell(tip.title), self._panel.guarded(tip.open), "eb-choice")
        return group((opener, html(f"{first} <small>{' '.join(rest)}</small>")))
