"""Every table in small, and any one large."""

from __future__ import annotations

from html import escape
from random import Random
from typing import Any

from eduboard.core.events import NOBODY
from eduboard.games import registry
from eduboard.live import games, tables
from eduboard.live.overview import GameTable
from eduboard.live.shared_match import SharedMatch
from eduboard.pages.seat_table import SeatTable
from eduboard.pages.teacher import pictures
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.playing.table.players import words_for
from eduboard.scene.svg import sprite_defs
from eduboard.widgets.controls import Button, close_all, group, html, set_children, set_class, show


class SmallTable(Sheet):
    def __init__(self, console: Console, on_open: Any) -> None:
        super().__init__(console, "eb-column eb-small-table")
        self._picture, self._words, self._open = html(), html(), Button("", on_open)
        self._match: SharedMatch | None = None
        self._drawn: object = None
        self.holds(self._open, self._picture, self._words)

    def follow(self, shown: GameTable) -> None:
        say, (table, game) = self.say, shown
        title = say("Table {number}", number=table.number) if table.number else say("On one tablet")
        self._open.description, self._open.disabled = title, game is None
        if game != (self._match and self._match.game_id):
            self._match = SharedMatch(self.console.file, game, None) if game else None
        status = say("Not started")
        if match := self._match:
            match.read()
            named, asked = words_for(match.game.name, match.players, say.lang), match.engine.to_move(match.live.state)
            status = named("{seat:who} decides now.", seat=asked) if asked else say("The game is over.")
            if self._drawn != (drawn := (match, match.revision)):
                self._drawn = drawn
                view = match.engine.view(match.live.state, NOBODY)
                self._picture.value = pictures.small_board(match.game.name, view, named, title)
        show(self._picture, match is not None)
        names = (say("{name} (gone)", name=each.label) if each.is_gone else each.label for each in table.members)
        self._words.value = f"<b>{escape(say(', ').join(names))}</b><br><small>{escape(status)}</small>"


class LargeTable(Sheet):
    def __init__(self, console: Console, table: int, game: int, on_back: Any) -> None:
        super().__init__(console)
        self.table_id, self.game = table, game
        say, self._match = self.say, SharedMatch(console.file, game, None)
        self.table, self._seats = SeatTable(console, self._match), group((), "eb-row")
        self._seated: list[games.Seat] = []
        project = Button(say("Show on the projector"), console.act(console.project, "table", table))
        vote = Button(
            say("Vote on this board"), console.act(lambda: console.prepare_vote(game, self.table.viewer.at.step))
        )
        self.holds(group((Button(say("← All tables"), on_back), project, vote), "eb-row"), self.table, self._seats)

    def paint(self) -> None:
        say, match = self.say, self._match
        self.table.viewer.refresh()
        show(self._seats, not match.has_ended)
        if self._seated != match.seats:
            self._seated, buttons = match.seats, []
            # A tablet that a group shares has no single seat to give away.
            for seat in (
                each for each in match.seats if [s.pupil for s in match.seats].count(each.pupil) == 1 and each.is_held
            ):
                text = (
                    say("Let {name} play again", name=seat.name)
                    if seat.bot
                    else say("Let a bot play for {name}", name=seat.name)
                )
                buttons.append(
                    Button(text, self.console.act(games.set_bot, match.file, match.game_id, seat.pupil, not seat.bot))
                )
            set_children(self._seats, buttons)


class TablesTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        say = self.say
        again = say("Really? The games in play will stop")
        self._make = console.asking_first(say("Make groups"), again, self._has_games, self._make_groups)
        self._free = Button(
            say("Let pupils change tables"), console.act(lambda: console.file.set_state(has_set_groups=False))
        )
        self._note, self._grid, self._large = html(classes="eb-grow"), group((), "eb-small-tables"), group(())
        names = (name for game in registry.game_names() for name in registry.spec(game).presenter.sprites)
        sprites = html(f'<svg class="eb-sprites" aria-hidden="true">{sprite_defs(names)}</svg>')
        self._all = group((group((self._make, self._free, self._note), "eb-row"), self._grid, sprites))
        self._small: dict[int, SmallTable] = {}
        self.holds(self._all, self._large)

    def _has_games(self) -> bool:
        return any(each.game for each in self.console.overview.game_tables())

    def _make_groups(self) -> None:
        if offer := self.console.overview.assignment.group_offer():
            tables.make_groups(self.console.file, offer, Random())

    def _open(self, table: int | None) -> None:
        game, back = table and self.console.overview.game_at(table), self.console.act(self._open, None)
        set_children(self._large, [LargeTable(self.console, table, game, back)] if table and game else [])

    def paint(self) -> None:
        for large in self._large.children:
            if self.console.overview.game_at(large.table_id) != large.game:
                self._open(large.table_id)
        show(self._all, not self._large.children)
        if self._large.children:
            self._large.children[0].paint()
            return
        say, overview, old = self.say, self.console.overview, self._small
        self._small = {}
        for shown in (shown_tables := overview.game_tables()):
            key = shown.table.id
            self._small[key] = (
                old.pop(key) if key in old else SmallTable(self.console, self.console.act(self._open, key))
            )
            self._small[key].follow(shown)
        self._grid.children = tuple(self._small.values())
        for small in old.values():
            close_all(small)
        has_groups = (offer := overview.assignment.group_offer()) is not None
        show(self._make, has_groups)
        set_class(self._make, "eb-main", not self._small)
        show(self._free, has_groups and bool(overview.state.has_set_groups))
        alone = [each.label for each in overview.present if each.table_id is None or each.errand]
        note = say("No table yet: {names}", names=alone) if alone and self._small else ""
        if offer and any(len(each.table.members) > offer.most_people for each in shown_tables):
            note = say(
                "This game has {count} seats, so some tables are too large. Make groups again.", count=offer.most_people
            )
        if not self._small:
            note = say("Or let pupils choose a table when they reach the game.")
        self._note.value = escape(note if has_groups else say("There is no game for groups in what the class has now."))
