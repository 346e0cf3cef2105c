"""The teacher's page: the projector view, the class vote, and how much is shown."""

from __future__ import annotations

from functools import partial

from eduboard.playing.table import voting
from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Button, Text, group, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage
from eduboard.widgets.table.secrets_question import SecretsQuestion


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
        self._open = Button(say(viewer.presenter.open_secrets), panel.guarded(lambda: self._sure.ask()))
        self._sure: SecretsQuestion = SecretsQuestion(panel, self._open, viewer.open_hands)
        self._opening = group((self._open, self._sure))
        rows = group(vote_buttons(panel, viewer), "eb-even"), group((self._large, self._sums), "eb-even")
        super().__init__(viewer, [self.question, projector, *rows, self._opening])

    def paint(self) -> None:
        match, say = self.viewer.match, self.viewer.screen.say
        self._large.description = say("Usual type") if self.viewer.is_large else say("Large type")
        self._sums.description = say("Hide the sums") if match.sums else say("Show the sums")
        show(self._opening, not match.is_study)
