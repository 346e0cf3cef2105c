"""The forms that say who plays: in a new game, and in one that is under way."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from html import escape
from typing import Any, NamedTuple

from eduboard.bots.ladder import OPPONENTS
from eduboard.core.chance import MAX_SEED
from eduboard.core.checks import SEATS
from eduboard.core.errors import EduboardError
from eduboard.game import Game, new_game
from eduboard.games import registry
from eduboard.games.named_bots import Bot, bot, characters, strategies
from eduboard.i18n.words import Words
from eduboard.playing.table.match import MODES, Match
from eduboard.playing.table.players import LONGEST_PLAYER_NAME, Player, words_for
from eduboard.scene.palette import SEAT_COLOURS
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Box, Button, Dropdown, Menu, Text, group, html, set_children, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.secrets_question import SecretsQuestion


class SeatRow(Box):
    """A child chooses among the ladder's opponents. Others may also seat the bots that have one idea."""

    def __init__(self, say: Words, game: str, seat: str, player: Player, is_simple: bool) -> None:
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
        for name, known in characters(game).items():
            if name in OPPONENTS:
                kinds[Bot(name)] = say("{name} ({level})", name=say(known.title), level=say(known.idea))
        if not is_simple or len(kinds) == 1:
            kinds |= {bot(name): say("{title} bot", title=say(known.title)) for name, known in strategies(game).items()}
        seated = player if isinstance(player, Bot) else None
        if seated:
            kinds.setdefault(seated, words_for(game, {seat: seated}, say.lang).who(seat))
        self.kind.fill([(label, kind) for kind, label in kinds.items()], list(kinds).index(seated))
        show(self.name, not seated)
        badge = html(f'<b class="eb-seat" style="background:{SEAT_COLOURS[seat]}">{seat}</b>')
        super().__init__((badge, self.kind, self.name), classes="eb-row")


def _players(rows: Sequence[SeatRow]) -> list[Player]:
    return [row.kind.value or " ".join(row.name.value.split())[:LONGEST_PLAYER_NAME] for row in rows]


def _can_play(player: Player, game: str) -> bool:
    return isinstance(player, str) or bool(player.function) or player.name in {*strategies(game), *characters(game)}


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


def _way_on(panel: Panel, text: str, way: WayToPlay, on_done: Callable[[], None]) -> Any:
    """The form's main button, which asks first if the form has been set to open all secrets."""
    was_open = way.mode.value == "study"
    done = Button(
        text, panel.guarded(lambda: sure.ask() if way.mode.value == "study" and not was_open else on_done()), "eb-main"
    )
    sure: SecretsQuestion = SecretsQuestion(panel, done, on_done)
    way.mode.observe(lambda _: sure.ask(False), "value")
    return group((done, sure))


def _form_body(panel: Panel, who: Sequence[Any], options: Sequence[Any], way_on: Any, is_simple: bool) -> Any:
    """For a child, the options are folded away."""
    if not is_simple:
        return group((group(who), group((*options, way_on))), "eb-halves")

    def unfold() -> None:
        show(folded, True)
        show(more, False)

    folded, more = (
        group(options, "eb-column eb-hidden"),
        Button(panel.say("More options"), panel.guarded(unfold), "eb-quiet"),
    )
    return group((*who, way_on, more, folded), "eb-column eb-one-column")


class PlayersForm(Box):
    def __init__(
        self,
        panel: Panel,
        on_done: Callable[[list[Player], str, bool], None],
        game: Game,
        players: Sequence[Player],
        way: tuple[str, bool],
        is_simple: bool,
    ) -> None:
        say, seats = panel.say, zip(game.seats, players, strict=True)
        rows = [SeatRow(say, game.name, seat, player, is_simple) for seat, player in seats]
        secrets = WayToPlay(say, *way)
        done = _way_on(panel, say("Carry on"), secrets, lambda: on_done(_players(rows), *secrets.chosen))
        body = _form_body(panel, rows, [secrets], done, is_simple)
        super().__init__((html(_heading(say, game.name)), body), classes="eb-column eb-setup")


class NewGame(NamedTuple):
    """What a form for a new game starts from. House rules that are ``fixed`` are not asked for."""

    game: str | None = None
    seed: int | None = None
    fixed: Mapping[str, Any] = {}
    players: Sequence[Player] = ()
    # Of the game before.
    rules: Mapping[str, Any] = {}


class NewGameForm(Box):
    """``others`` are more ways to a game, which stand with the options."""

    def __init__(
        self,
        panel: Panel,
        on_start: Callable[[Match], None],
        wanted: NewGame,
        way: tuple[str, bool],
        others: Sequence[Any],
        is_simple: bool,
    ) -> None:
        say = self._say = panel.say
        self._on_start, self._wanted, self._is_simple = on_start, wanted, is_simple
        self._heading, self._rows, self._options = html(), group(()), group(())
        self.game = Menu(say("Game"), panel.guarded(self._fill))
        names = registry.game_names()
        self.game.fill(
            [(say(registry.engine(name).title), name) for name in names], names.index(wanted.game or names[0])
        )
        self.count = Menu(say("Players"), panel.guarded(self._show_rows))
        self.way = WayToPlay(say, *way)
        self.length = Dropdown(
            description=say("Length"), options=[(say("A whole game"), False), (say("A short game"), True)]
        )
        self.seed = Text(
            "" if wanted.seed is None else str(wanted.seed),
            description=say("Deal number"),
            placeholder=say("Same number, same deal"),
        )
        start = _way_on(panel, say("Start the game"), self.way, self._start)
        who, options = [self.count, self._rows], [self.length, self._options, self.way, self.seed]
        # After a game, a notebook's table may go on to the other one.
        show(self.game, wanted.game is None or (bool(wanted.players) and not is_simple))
        inside, below = (others, ()) if is_simple else ((), others)
        body = _form_body(panel, [self.game, *who], [*options, *inside], start, is_simple)
        super().__init__((self._heading, body, *below), classes="eb-column eb-setup")
        self._fill(self.game.value)

    def _fill(self, game: str) -> None:
        say, engine, wanted = self._say, registry.engine(game), self._wanted
        self._heading.value = _heading(say, game)
        seated = _players(self._rows.children[: self.count.value]) or list(wanted.players)
        counts, rules = engine.player_counts, wanted.rules if game == wanted.game else {}
        self.count.fill(
            [(str(count), count) for count in counts], counts.index(len(seated)) if len(seated) in counts else 0
        )
        players = [each if _can_play(each, game) else "" for each in seated] + [""] * len(SEATS)
        if "greedy" in strategies(game) and not (seated or self._is_simple):
            players[1] = bot("greedy")
        seats = zip(SEATS[: counts[-1]], players, strict=False)
        set_children(self._rows, [SeatRow(say, game, seat, player, self._is_simple) for seat, player in seats])
        self._chosen = {}
        for option in engine.options:
            if option.at_setup and option.name not in self._fixed:
                values = [value for _, value in option.choices]
                self._chosen[option.name] = Dropdown(
                    description=say(option.label),
                    options=[(say(label), value) for label, value in option.choices],
                    index=values.index(rules[option.name]) if rules.get(option.name) in values else 0,
                )
        set_children(self._options, self._chosen.values())
        short = registry.spec(game).activities.short_game
        show(self.length, bool(short) and not short.keys() & self._fixed.keys())
        self.length.value = bool(short) and all(rules.get(name) == value for name, value in short.items())
        self._show_rows(self.count.value)

    @property
    def _fixed(self) -> Mapping[str, Any]:
        return self._wanted.fixed if self.game.value == self._wanted.game else {}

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
