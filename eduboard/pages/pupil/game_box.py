"""Paints a pupil's ``PupilGame``: the tables to choose from, the wait for the start, or the game."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.live.pupil_game import PupilGame
from eduboard.live.shared_match import SharedMatch
from eduboard.live.tables import ClassTable
from eduboard.pages.seat_table import SeatTable
from eduboard.widgets.controls import Box, Button, group, html, set_children, show
from eduboard.widgets.panel import Panel


class PupilGameBox(Box):
    """``on_paint`` is told whenever the game may have changed."""

    def __init__(self, panel: Panel, pupil_game: PupilGame, on_paint: Callable[[], None] = lambda: None) -> None:
        super().__init__(classes="eb-place")
        self._panel, self._say, self.pupil_game, self._on_paint = panel, panel.say, pupil_game, on_paint
        self.table: SeatTable | None = None
        self._shown: object = None
        # Kept by table, so that a tap counts although a neighbour has just sat down.
        self._table_buttons: dict[int, Button] = {}
        pupil_game.arrive()
        self.follow()

    def _act(self, act: Callable[..., None], *arguments: object) -> Callable[[], None]:
        def call() -> None:
            try:
                act(*arguments)
            finally:
                self.follow()

        return self._panel.guarded(call)

    def follow(self) -> None:
        pupil_game = self.pupil_game
        wanted = pupil_game.match or (pupil_game.table.id if pupil_game.table else "choosing")
        if wanted != self._shown:
            self._shown, self.table, self._table_buttons = wanted, None, {}
            made = (
                self._game(pupil_game.match)
                if pupil_game.match
                else self._lobby(pupil_game.table)
                if pupil_game.table
                else self._choice()
            )
            set_children(self, (made,))
        if pupil_game.table:
            show(self._leave, pupil_game.may_leave)
        if self.table:
            self.table.viewer.refresh()
            self.paint_seats()
        elif pupil_game.table:
            self._paint_lobby(pupil_game.table)
        else:
            self._paint_choice()
        self._on_paint()

    def _choice(self) -> Any:
        say, pupil_game = self._say, self.pupil_game
        self._tables = group((), "eb-tables-to-join")
        new = Button(say("Start a new table"), self._act(pupil_game.open_table), "eb-main")
        alone = Button(say("Play on this tablet only"), self._act(pupil_game.use_this_tablet))
        # The list comes last, so that no button moves when it grows.
        return group(
            (_heading(say("Who will you play with?")), group((new, alone), "eb-even"), self._tables),
            "eb-column eb-lobby",
        )

    def _paint_choice(self) -> None:
        old, shown = self._table_buttons, []
        self._table_buttons = {}
        for table in self.pupil_game.open_tables():
            title = self._say("Table {number}", number=table.number)
            button = old.get(table.id) or Button(title, self._act(self.pupil_game.sit_at, table.id), repeats=True)
            button.description = f"{title}\n{self._say(', ').join(each.label for each in table.members)}"
            self._table_buttons[table.id] = button
            shown.append(button)
        self._tables.children = tuple(shown)
        for table_id in old.keys() - self._table_buttons.keys():
            old[table_id].close()

    def _lobby(self, table: ClassTable) -> Any:
        say, offer = self._say, self.pupil_game.offer
        self._members, self._leave = html(), Button(say("Leave this table"), self._act(self.pupil_game.leave))
        if table.number:
            start = Button(say("Start the game"), self._act(self.pupil_game.start), "eb-main")
            parts = [_heading(say("Table {number}", number=table.number)), self._members, start]
        else:
            counts = [
                Button(str(count), self._act(self.pupil_game.start, count)) for count in range(1, offer.most_people + 1)
            ]
            parts = [_heading(say("How many of you play on this tablet?")), group(counts, "eb-even"), self._members]
        return group((*parts, self._leave), "eb-column eb-lobby")

    def _paint_lobby(self, table: ClassTable) -> None:
        say, offer = self._say, self.pupil_game.offer
        note = say("Bots take the empty seats.")
        names = ""
        if table.number:
            names = "".join(f"<li>{escape(each.label)}</li>" for each in table.members)
            names += f'<li class="eb-empty">{escape(say("Bot"))}</li>' * (
                offer.counts[0] - len(offer.bots) - len(table.members)
            )
            note = say("Start when everyone is here.")
        self._members.value = (f'<ul class="eb-members">{names}</ul>' if names else "") + f"<p>{escape(note)}</p>"

    def _game(self, match: SharedMatch) -> SeatTable:
        pupil_game = self.pupil_game
        self._leave = Button(self._say("Leave this table"), self._act(pupil_game.leave))
        self._take = Button("", self._act(pupil_game.take_seat), "eb-main")
        self._stand_in = Button("", self._act(pupil_game.let_bot_play))
        self._next = Button(self._say("Join the new game"), self._act(pupil_game.play_again), "eb-call")
        self.table = table = SeatTable(self._panel, match, (self._take, self._stand_in, self._next), (self._leave,))
        table.viewer.exits["table:again"] = self._act(pupil_game.play_again)
        table.on_paint = self._on_paint
        match.go_on()
        return table

    def paint_seats(self) -> None:
        """Also from time to time, since a pupil who has gone sends no word of it."""
        if self.table:
            say, pupil_game, awaited = self._say, self.pupil_game, self.pupil_game.awaited()
            self._take.description = say("Take my seat back") if pupil_game.is_played_for else say("Take a bot's seat")
            show(self._next, pupil_game.has_next_game)
            show(self._take, pupil_game.can_take_seat)
            self._stand_in.description = say("Let a bot play for {name}", name=awaited.name) if awaited else ""
            show(self._stand_in, awaited is not None)

    @property
    def stage(self) -> Any:
        return self.table and self.table.stage


def _heading(text: str) -> Any:
    return html(f"<h2>{escape(text)}</h2>")
