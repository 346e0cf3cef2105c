"""The teacher's page: the projector view, the class vote, and how much is shown."""

from __future__ import annotations

from functools import partial
from html import escape

from eduboard.playing.table import voting
from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button, Text, group, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage


def vote_buttons(panel: Panel, viewer: Viewer) -> list[Button]:
    buttons = [Button(panel.say("Vote on a move"), panel.guarded(partial(voting.start_on_moves, viewer)))]
    if viewer.presenter.spots:
        buttons.append(Button(panel.say("Vote on a place"), panel.guarded(partial(voting.start_on_spots, viewer))))
    return buttons


class TeacherToolsPage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer) -> None:
        say, label = panel.say, panel.say("Your question for the class")
        self.question = Text(description=label, placeholder=label, classes="eb-unlabelled")
        self.question.observe(panel.guarded(lambda change: viewer.ask(change["new"])), "value")
        projector = Button(say("Projector view"), panel.guarded(viewer.toggle_projector), "eb-main")
        self._large = Button("", panel.guarded(viewer.toggle_large))
        self._sums = Button("", panel.guarded(viewer.toggle_sums))
        self._open = Button(say(viewer.presenter.open_secrets), panel.guarded(partial(self._ask, True)))
        warning = html(f'<b role="alert">{escape(say("Everyone will see every secret. Are you sure?"))}</b>')
        yes = Button(say("Yes, open them"), panel.guarded(viewer.open_hands))
        no = Button(say("No"), panel.guarded(partial(self._ask, False)), "eb-main")
        self._sure, self._is_asking = group((warning, group((no, yes), "eb-even")), "eb-column eb-offer"), False
        rows = group(vote_buttons(panel, viewer), "eb-even"), group((self._large, self._sums), "eb-even")
        super().__init__(viewer, [self.question, projector, *rows, self._open, self._sure])

    def _ask(self, is_asking: bool) -> None:
        self._is_asking = is_asking
        self.paint()

    def paint(self) -> None:
        match, say = self.viewer.match, self.viewer.screen.say
        self._large.description = say("Usual type") if self.viewer.is_large else say("Large type")
        self._sums.description = say("Hide the sums") if match.sums else say("Show the sums")
        self._is_asking &= not match.is_study
        show(self._open, not (match.is_study or self._is_asking))
        show(self._sure, self._is_asking)
