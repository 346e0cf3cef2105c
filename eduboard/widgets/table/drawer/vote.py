"""The page of the class vote."""

from __future__ import annotations

from functools import partial
from html import escape

from eduboard.playing.table import voting
from eduboard.playing.table.viewer import Viewer
from eduboard.playing.table.vote import LETTERS, MOST_HANDS
from eduboard.scene import prose
from eduboard.widgets.controls import Button, Menu, group, html, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage

_COUNTS = [(str(count), count) for count in range(MOST_HANDS + 1)]


class VotePage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer) -> None:
        say = panel.say
        self._rows = {
            letter: group(
                (
                    Button("", panel.guarded(partial(voting.preview, viewer, letter)), "eb-grow eb-choice"),
                    Menu(
                        say("Hands raised for {letter}", letter=letter),
                        panel.guarded(partial(voting.count, viewer, letter)),
                        "eb-unlabelled eb-hands",
                    ),
                ),
                "eb-row",
            )
            for letter in LETTERS
        }
        self._outcomes = {letter: html() for letter in LETTERS}
        self._main = Button("", panel.guarded(partial(voting.go_on, viewer)), "eb-main")
        self._result = html()
        buttons = group((self._main, Button(say("Cancel"), panel.guarded(partial(voting.cancel, viewer)))), "eb-even")
        rows = [part for letter in LETTERS for part in (self._rows[letter], self._outcomes[letter])]
        super().__init__(viewer, (html(f"<h3>{escape(say('Hands up!'))}</h3>"), buttons, self._result, *rows))

    def paint(self) -> None:
        viewer, vote, say = self.viewer, self.viewer.vote, self.viewer.screen.say
        if vote is None:
            return
        has_outcomes = vote.is_revealed and not vote.is_on_spots
        for letter, row in self._rows.items():
            show(row, letter in vote.options)
            show(self._outcomes[letter], has_outcomes and letter in vote.options)
        for letter, option in vote.options.items():
            choice, hands = self._rows[letter].children
            words = (
                option.partition(":")[2]
                if vote.is_on_spots
                else viewer.screen.move_words(viewer.view(), option, vote.is_revealed)
            )
            choice.description = say("{letter}: {move}", letter=letter, move=words)
            hands.fill(_COUNTS, vote.hands[letter])
            set_class(choice, "eb-on", vote.is_revealed and letter in vote.leaders)
            if has_outcomes:
                self._outcomes[letter].value = f"<small>{prose.sentence(say, viewer.imagine(option).summary)}</small>"
        show(self._result, vote.is_revealed)
        if not vote.is_revealed:
            self._main.description = say("Reveal")
            return
        self._result.value = f'<b role="alert">{prose.sentence(say, vote.result)}</b>'
        winner = say("Play {letter}", letter=vote.leaders[0]) if len(vote.leaders) == 1 else say("A tie")
        self._main.description = say("Done") if vote.is_on_spots else winner
