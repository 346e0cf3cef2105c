"""Paints a screen: the board, its words, and the controls for the keyboard."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any

from eduboard.playing.screen import Choice, Remark, Screen
from eduboard.playing.table.match import STALE
from eduboard.scene import prose
from eduboard.scene.parts import SHARED_SPRITES
from eduboard.widgets.canvas.board import STALE_TARGET, Board
from eduboard.widgets.controls import Box, Button, Menu, group, html
from eduboard.widgets.panel import Panel


class Stage(Box):
    """``beside_prompt`` and ``beside_remark`` are its owner's controls, for the rows over and under the board."""

    def __init__(
        self,
        panel: Panel,
        screen: Screen,
        beside_prompt: Sequence[Any] = (),
        beside_remark: Sequence[Any] = (),
        heading: Sequence[Any] = (),
    ) -> None:
        self.screen, say = screen, screen.say
        self._prompt = html(classes="eb-prompt")
        self.board = Board((*screen.presenter.sprites, *SHARED_SPRITES), panel.guarded(self._tap), screen.fit)
        self.board.on_film_end = lambda: setattr(screen, "film_left", 0)
        # The owner's own words, in place of the prompt.
        self.question = ""
        self.cites_rules = True
        self._remark = html(classes="eb-remark")
        self._words = html(classes="eb-unseen")
        self._announcer = html(classes="eb-unseen")
        self._listed: list[Choice] | None = None
        self.picker = Menu(say("Your choices"), panel.guarded(screen.point_at), "eb-unlabelled")
        self.confirm = Button(say("OK"), panel.guarded(self._confirm), "eb-main")
        keys = group((self.picker, self.confirm), "eb-keys")
        label = escape(say("Full screen"))
        full = html(f'<button class="jupyter-button eb-icon eb-full" title="{label}">{label}</button>', "eb-full-box")
        over = group((*heading, self._prompt, *beside_prompt, full), "eb-over")
        under = group((group((self._remark, keys), "eb-said"), *beside_remark), "eb-under")
        parts = (over, self._words, self.board, under, self._announcer)
        super().__init__(parts, classes="eb-stage")
        screen.on_change, screen.on_film = self.paint, self.board.play

    def paint(self) -> None:
        screen, say = self.screen, self.screen.say
        self.board.show(screen.scene)
        self._prompt.value = escape(self.question) or prose.sentence(say, screen.prompt)
        if screen.choices is not self._listed:
            self._list(screen.choices)
            words = prose.bullets(say, screen.board_words)
            self._words.value = f'<div role="group" aria-label="{escape(say("The board in words"))}">{words}</div>'
        self._remark.value = self._remark_markup(screen.remark)
        # Of live regions, only an alert is read when it is put into the page.
        self._announcer.value = screen.announcement and f'<div role="alert">{escape(screen.announcement)}</div>'

    def _remark_markup(self, remark: Remark) -> str:
        say = self.screen.say
        told = [
            (prose.explained if remark.cites_rules and self.cites_rules else prose.sentence)(say, each)
            for each in remark.messages
        ]
        note = f"<b>{escape(remark.note)}</b> " if remark.note else ""
        text = note + ("<br>" if remark.cites_rules else " ").join(told)
        role = "" if remark.quiet else ' role="alert"'
        return text and f'<div class="{remark.tone and "eb-" + remark.tone}"{role}>{text}</div>'

    def _list(self, choices: list[Choice]) -> None:
        self._listed, say = choices, self.screen.say
        options: list[tuple[str, Choice | None]] = [(choice.label, choice) for choice in choices]
        if len(choices) != 1 or choices[0].move:
            options.insert(0, (say("Choose from a list…") if choices else say("Nothing to choose"), None))
        self.picker.fill(options)
        self.confirm.renew()

    def _tap(self, target: str) -> None:
        if target == STALE_TARGET:
            self.screen.answer(STALE)
        else:
            self.screen.tap(target)

    def _confirm(self) -> None:
        self.screen.choose(self.picker.value)
        self.picker.focus()
