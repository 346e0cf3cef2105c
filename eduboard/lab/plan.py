"""An experiment, checked and written down before any game is played."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from eduboard.activities.measures import Measure
from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import Engine, State
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import dealt
from eduboard.game import Game
from eduboard.games import registry
from eduboard.games.named_bots import Bot, bot, built_in_name, strategies
from eduboard.i18n.words import Message
from eduboard.lab.boards import SetBoard, read_board
from eduboard.lab.measures import measures as built_in_measures
from eduboard.lab.own_measures import read_measures
from eduboard.lab.seating import Seating, Team, seatings
from eduboard.lab.sweeps import Sweep, spelt_out, sweep_of

MOST_GAMES = 1_000_000
MOST_CHANGES = 5
DEFAULT_BOT = "greedy"
BASE = "base"


class _LeftOut(int):
    """The default of ``players`` is promised to be 2. A board must tell it from a 2 that was asked for."""


USUAL_PLAYERS = _LeftOut(2)


class LabPlayer(NamedTuple):
    """A bot under a name that no other bot of the experiment has."""

    name: str
    title: Message
    bot: Bot


@dataclass(frozen=True)
class LabSetup:
    """One side of a comparison. ``name`` is for the frame, ``title`` for the reader."""

    name: str
    title: Message
    players: tuple[LabPlayer, ...]
    house_rules: Mapping[str, Any]
    teams: tuple[Team, ...]
    seatings: tuple[Seating, ...]

    @property
    def line_up(self) -> list[str]:
        return [player.name for player in self.players]

    def seating(self, number: int) -> Seating:
        return self.seatings[(number - 1) % len(self.seatings)]


@dataclass(frozen=True)
class Plan:
    """Games are numbered from 1. Each set-up plays each of them, from the same deal."""

    engine: Engine
    setups: tuple[LabSetup, ...]
    games: int
    seed: int
    board: SetBoard | None
    # Whether the players change seats from game to game.
    rotates: bool
    own_measures: tuple[Measure, ...]
    sweep: Sweep | None

    @property
    def measures(self) -> tuple[Measure, ...]:
        return *built_in_measures(self.engine.name), *self.own_measures

    @property
    def compares(self) -> bool:
        return len(self.setups) > 1

    def deal_seed(self, number: int) -> int:
        """The seed of this game's deal, as ``new_game`` takes it: short enough that Excel shows it whole."""
        return int(Random(f"{self.seed}/{number}").random() * 10**10)

    def deal(self, setup: LabSetup, number: int) -> Game:
        seed = self.deal_seed(number)
        if self.board:
            return Game(self.engine, self.board.deal(Random(seed), setup.house_rules))
        return Game.of(dealt(self.engine, len(setup.players), seed, setup.house_rules))


class _Side(NamedTuple):
    line_up: tuple[LabPlayer, ...]
    house_rules: dict[str, Any]
    opening: State


def make_plan(
    game: object,
    players: object,
    house_rules: Mapping[str, Any],
    changes: Sequence[Mapping[str, Any]],
    games: object,
    seed: object,
    measures: object = None,
    rotate: object = None,
) -> Plan:
    """``game`` is a game's name or any kind of board."""
    left_out = players is USUAL_PLAYERS
    board = read_board(game, None if left_out else players)
    engine = board.engine if board else registry.engine(game)
    rotates = board is None if rotate is None else checks.flag(rotate, "rotate")
    if left_out:
        players = len(board.seats) if board else engine.player_counts[0]
    base = {"players": players, **with_change(board.house_rules if board else {}, house_rules)}
    roster = Roster(engine)

    def side_of(change: Mapping[str, Any]) -> _Side:
        rules = with_change(base, change)
        line_up = roster.line_up(rules.pop("players"))
        if board is None:
            return _Side(line_up, rules, engine.deal(len(line_up), Random(0), rules))
        if len(line_up) != len(board.seats):
            raise EduboardError(
                "This board has {seats} seats, so it needs {seats} players, not {count}.",
                seats=len(board.seats),
                count=len(line_up),
            )
        return _Side(line_up, rules, board.opening(rules, change))

    unchanged = side_of({})
    asked = changes
    changes = spelt_out(engine, asked, engine.deal(len(unchanged.line_up), Random(0), {}), unchanged.opening)
    sweeps_players = changes is not asked and "players" in changes[0]
    played = [{"players": roster.more_of_its_bot(each["players"])} for each in changes] if sweeps_players else changes
    sides = [unchanged, *map(side_of, played)]
    sweep = sweep_of(engine, changes, [side.opening for side in sides])
    if sweep and "players" in changes[0] and len(roster.players) > 1:
        # The bots change with their number, which a line would hide.
        sweep = None
    changed = list(dict.fromkeys(key for change in changes for key in change))
    setups: list[LabSetup] = []
    for nth, (change, (line_up, rules, opening)) in enumerate(zip([{}, *changes], sides, strict=True)):
        teams = tuple(tuple(map(checks.SEATS.index, team)) for team in engine.teams(opening))
        # Line-ups of one size go round alike, so that a changed player meets the same seats on both sides.
        alike = [[player.name for player in other.line_up] for other in sides if len(other.line_up) == len(line_up)]
        shown = {**change, "players": [player.name for player in line_up]}
        name = ", ".join(f"{key}={shown[key]}" for key in change) or BASE
        if any(setup.name == name for setup in setups):
            raise EduboardError("change lists {change} twice.", change=name)
        parts = [
            _line_up_title(line_up) if key == "players" else setting(engine, key, rules) for key in change or changed
        ]
        title = sweep.title(nth) if sweep and sweep.numbers[nth] is not None else Message("{parts}", parts=parts)
        orders = seatings(teams, alike) if rotates else (tuple(range(len(line_up))),)
        setups.append(LabSetup(name, title, line_up, rules, teams, orders))
    count = checks.whole_number(games, "games", 1, MOST_GAMES)
    return Plan(engine, tuple(setups), count, seed_or_new(seed), board, rotates, read_measures(engine, measures), sweep)


def with_change(base: Mapping[str, Any], change: Mapping[str, Any]) -> dict[str, Any]:
    """A dictionary changes only the entries that it names. An empty one takes them all back to the usual."""
    changed = {**base, **change}
    for key, value in change.items():
        if isinstance(value, Mapping) and value and isinstance(base.get(key), Mapping):
            changed[key] = {**base[key], **value}
    return changed


def read_changes(change: object) -> list[Mapping[str, Any]]:
    changes = list(checks.sequence(change, "change", MOST_CHANGES)) if isinstance(change, list | tuple) else [change]
    found = [each for each in changes if isinstance(each, Mapping) and each]
    if not found or len(found) < len(changes):
        raise EduboardError(
            "change must say what to change, such as {example}, or be a list of such changes; not {value}.",
            example="{'players': ['random', 'greedy']}",
            value=checks.brief(change),
        )
    return found


def _line_up_title(line_up: Sequence[LabPlayer]) -> Message:
    if len({player.name for player in line_up}) == 1:
        return Message("{count} × {bot}", count=len(line_up), bot=line_up[0].title)
    return Message("{parts}", parts=[player.title for player in line_up])


def _own_value(value: object) -> object:
    """A value that no menu offers. Pieces are named in the reader's language."""
    if isinstance(value, Mapping) and value:
        return [Message("{piece:term} {amount}", piece=piece, amount=amount) for piece, amount in value.items()]
    return checks.brief(value)


def setting(engine: Engine, key: str, house_rules: Mapping[str, Any]) -> Message:
    """How one house rule stands, in the words of the game's menus if they have any."""
    option = next((option for option in engine.options if option.name == key), None)
    if key in house_rules:
        offered = [Message(label) for label, value in (option.choices if option else ()) if value == house_rules[key]]
        choice = offered[0] if offered else _own_value(house_rules[key])
    else:
        choice = Message(option.choices[0][0]) if option else Message("As usual")
    return Message("{rule}: {choice}", rule=Message(option.label) if option else str(key), choice=choice)


class Roster:
    """The bots of one experiment. Two functions may share a name, as all lambdas do; their results must not mix."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.players: list[LabPlayer] = []

    def line_up(self, players: object) -> tuple[LabPlayer, ...]:
        counts = self._engine.player_counts
        if isinstance(players, str) or callable(players) or isinstance(players, Bot):
            raise EduboardError(
                "players must be a list with a bot for each seat, such as {example}, or a number of players.",
                example="['greedy', 'random']",
            )
        if not isinstance(players, list | tuple):
            known = strategies(self._engine.name)
            usual = DEFAULT_BOT if DEFAULT_BOT in known else next(iter(known))
            players = [usual] * checks.whole_number(players, "players", counts[0], counts[-1])
        if len(players) not in counts:
            raise EduboardError(
                "players must list {low} to {high} bots, not {count}.",
                low=counts[0],
                high=counts[-1],
                count=len(players),
            )
        return tuple(map(self.player, players))

    def more_of_its_bot(self, count: int) -> list[Bot]:
        """For a sweep, in which only the number of players may change."""
        if len(self.players) > 1:
            raise EduboardError("A sweep of players needs one kind of bot. To compare mixed bots, list each line-up.")
        counts = self._engine.player_counts
        return [self.players[0].bot] * checks.whole_number(count, "players", counts[0], counts[-1])

    def player(self, which: Any) -> LabPlayer:
        built_in = strategies(self._engine.name)
        if not (callable(which) or isinstance(which, Bot) or built_in_name(which)):
            checks.one_of(which, "bot", built_in)  # Refuses it, with the bots of this game alone.
        found = bot(which)
        found.check_plays(self._engine.name)
        if known := next((player for player in self.players if player.bot == found), None):
            return known
        name = found.name
        if found.function is None:
            title = Message(built_in[name].title)
        else:
            taken = {*built_in, *(player.name for player in self.players)}
            numbered = (f"{name} {number}" for number in range(2, len(taken) + 2))
            name = next(candidate for candidate in (name, *numbered) if candidate not in taken)
            title = Message("{name}", name=name)
        self.players.append(LabPlayer(name, title, found))
        return self.players[-1]
