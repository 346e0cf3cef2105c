"""The forms that say who plays: in a new game, and in one that is under way."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any

from eduboard.core.chance import MAX_SEED
from eduboard.core.checks import SEATS
from eduboard.core.errors import EduboardError
from eduboard.game import Game, new_game
from eduboard.games import registry
from eduboard.games.named_bots import Bot, bot, strategies
from eduboard.i18n.words import Words
from eduboard.playing.table.match import MODES, Match
from eduboard.playing.table.players import LONGEST_PLAYER_NAME, Player
from eduboard.scene.palette import SEAT_COLOURS
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Box, Button, Dropdown, Menu, Text, group, html, set_children, show
from eduboard.widgets.panel import Panel


class SeatRow(Box):
    def __init__(self, say: Words, game: str, seat: str, player: Player) -> None:
        self.name = Text(
            player if isinstance(player, str) else "",
            description=say("Name for seat {seat}", seat=seat),
            placeholder=say("Name (if you like)"),
            classes="eb-unlabelled eb-grow",
        )
        self.kind = Menu(
            say("Who plays seat {seat}", seat=seat), lambda kind: show(self.name, not kind), "eb-unlabelled"
        )
        kinds: dict[Bot | None, str] = {None: say("A person")}
        kinds |= {bot(name): say("{title} bot", title=say(known.title)) for name, known in strategies(game).items()}
        seated = player if isinstance(player, Bot) else None
        if seated:
            kinds.setdefault(seated, seated.name)
        self.kind.fill([(label, kind) for kind, label in kinds.items()], list(kinds).index(seated))
        show(self.name, not seated)
        badge = html(f'<b class="eb-seat" style="background:{SEAT_COLOURS[seat]}">{seat}</b>')
        super().__init__((badge, self.kind, self.name), classes="eb-row")


def _players(rows: Sequence[SeatRow]) -> list[Player]:
    return [row.kind.value or " ".join(row.name.value.split())[:LONGEST_PLAYER_NAME] for row in rows]


def _heading(say: Words, game: str) -> str:
    spec = registry.spec(game)
    title = escape(say("{game}: who is playing?", game=say(spec.engine.title)))
    return f'<h2 class="eb-title">{icon(spec.presenter.emblem, 56)}{title}</h2>'


class WayToPlay(Box):
    """The mode of a match, and whether it shows the sums."""

    def __init__(self, say: Words, mode: str, sums: bool) -> None:
        modes = {"match": say("Behind a curtain"), "open": say("No curtain"), "study": say("All open (a study)")}
        self.mode = Dropdown(description=say("Secrets"), options=[(modes[each], each) for each in MODES], value=mode)
        shown = [(say("Shown"), True), (say("We count ourselves"), False)]
        self.sums = Dropdown(description=say("Sums"), options=shown, value=sums)
        super().__init__((self.mode, self.sums), classes="eb-column")

    @property
    def chosen(self) -> tuple[str, bool]:
        return self.mode.value, self.sums.value


class PlayersForm(Box):
    def __init__(
        self,
        panel: Panel,
        on_done: Callable[[list[Player], str, bool], None],
        game: Game,
        players: Sequence[Player],
        way: tuple[str, bool],
    ) -> None:
        say = panel.say
        rows = [SeatRow(say, game.name, seat, player) for seat, player in zip(game.seats, players, strict=True)]
        secrets = WayToPlay(say, *way)
        done = Button(say("Carry on"), panel.guarded(lambda: on_done(_players(rows), *secrets.chosen)), "eb-main")
        halves = group((group(rows), group((secrets, done))), "eb-halves")
        super().__init__((html(_heading(say, game.name)), halves), classes="eb-column eb-setup")


class NewGameForm(Box):
    """House rules that the caller gave hold, and are not asked for again."""

    def __init__(
        self,
        panel: Panel,
        on_start: Callable[[Match], None],
        game: str | None,
        seed: int | None,
        way: tuple[str, bool],
        house_rules: Mapping[str, Any],
    ) -> None:
        say = self._say = panel.say
        self._on_start, self._fixed = on_start, house_rules
        self._heading, self._rows, self._options = html(), group(()), group(())
        self.game = Menu(say("Game"), panel.guarded(self._fill))
        self.game.fill(
            [(say(registry.engine(name).title), name) for name in ([game] if game else registry.game_names())]
        )
        self.count = Menu(say("Players"), panel.guarded(self._show_rows))
        self.way = WayToPlay(say, *way)
        self.length = Dropdown(
            description=say("Length"), options=[(say("A whole game"), False), (say("A short game"), True)]
        )
        self.seed = Text(
            "" if seed is None else str(seed), description=say("Deal number"), placeholder=say("Same number, same deal")
        )
        start = Button(say("Start the game"), panel.guarded(self._start), "eb-main")
        show(self.game, game is None)
        halves = (
            group((self.game, self.count, self._rows)),
            group((self.length, self._options, self.way, self.seed, start)),
        )
        super().__init__((self._heading, group(halves, "eb-halves")), classes="eb-column eb-setup")
        self._fill(self.game.value)

    def _fill(self, game: str) -> None:
        say, engine = self._say, registry.engine(game)
        self._heading.value = _heading(say, game)
        self.count.fill([(str(count), count) for count in engine.player_counts])
        players: list[Player] = [row.name.value for row in self._rows.children] + [""] * len(SEATS)
        if "greedy" in strategies(game) and not players[1]:
            players[1] = bot("greedy")
        seats = zip(SEATS[: engine.player_counts[-1]], players, strict=False)
        set_children(self._rows, [SeatRow(say, game, seat, player) for seat, player in seats])
        self._chosen = {
            option.name: Dropdown(
                description=say(option.label), options=[(say(label), value) for label, value in option.choices]
            )
            for option in engine.options
            if option.at_setup and option.name not in self._fixed
        }
        set_children(self._options, self._chosen.values())
        short = registry.spec(game).activities.short_game
        show(self.length, bool(short) and not short.keys() & self._fixed.keys())
        self._show_rows(self.count.value)

    def _show_rows(self, count: int) -> None:
        for index, row in enumerate(self._rows.children):
            show(row, index < count)

    def _start(self) -> None:
        game, count = self.game.value, self.count.value
        typed = unicodedata.normalize("NFKC", self.seed.value).strip()
        if typed and not (typed.isdecimal() and len(typed) < 30 and int(typed) <= MAX_SEED):
            raise EduboardError("The deal's number must be a whole number, such as 7. Or leave it empty.")
        seed = int(typed) if typed else None
        short = registry.spec(game).activities.short_game if self.length.value else {}
        rules = {**short, **{name: control.value for name, control in self._chosen.items()}, **self._fixed}
        players = _players(self._rows.children[:count])
        self._on_start(Match(new_game(game, count, seed, **rules), players, *self.way.chosen))
