"""Playing one numbered game of a plan. It depends on nothing else, so any worker may play any game."""

from __future__ import annotations

import random
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from eduboard.activities.measures import Measure
from eduboard.bots.strategy import finish
from eduboard.bots.user_bot import BotError
from eduboard.core.errors import EduboardError
from eduboard.game import Game
from eduboard.games.named_bots import Bot
from eduboard.lab.own_measures import KINDS, OwnFunction
from eduboard.lab.plan import LabSetup, Plan

LONGEST_GAME = 10_000


class Outcome(NamedTuple):
    """All that is kept of a game. Arrays, since there may be a million of these."""

    # Each measure for seat A, then each for seat B, and so on.
    values: array[float]
    # Each move's place among the legal moves. A replay then needs no bot to think again.
    choices: array[int]


# One game number's outcome under each set-up.
Round = tuple[Outcome, ...]


class ColumnShape(NamedTuple):
    """What a user's function has given so far. Nothing else tells whether it is a share, or about the whole game."""

    # A place in ``KINDS``.
    kind: int = 0
    differs_by_seat: bool = False


Shapes = dict[str, ColumnShape]


def _widen(shapes: Shapes, name: str, seen: ColumnShape) -> None:
    before = shapes.get(name, ColumnShape())
    shapes[name] = ColumnShape(max(before.kind, seen.kind), before.differs_by_seat or seen.differs_by_seat)


class Played(NamedTuple):
    outcomes: Round
    # The first thing that a pupil's bot printed.
    printed: BotError | None
    shapes: Shapes


@dataclass
class Run:
    """The games of a plan that have been played so far."""

    plan: Plan
    rounds: list[Round] = field(default_factory=list)
    printed: BotError | None = None
    shapes: Shapes = field(default_factory=dict)

    @property
    def measures(self) -> list[Measure]:
        """The plan's, with the user's functions as they turned out."""
        found = []
        for measure in self.plan.measures:
            if (shape := self.shapes.get(measure.name)) is not None:
                kind = KINDS[shape.kind]
                measure = measure._replace(kind=kind, is_share=kind is bool, of_whole_game=not shape.differs_by_seat)
            found.append(measure)
        return found

    def add(self, played: Played) -> None:
        self.printed = self.printed or played.printed
        for name, shape in played.shapes.items():
            _widen(self.shapes, name, shape)
        self.rounds.append(played.outcomes)


def play_round(plan: Plan, number: int, seconds: float) -> Played:
    return finish(round_steps(plan, number, seconds))


def round_steps(plan: Plan, number: int, seconds: float | None = None) -> Generator[None, None, Played]:
    """Yields after each move, and while a bot searches, so that a widget can stay alive.

    A call gives the ``seconds`` that a pupil's bot has for a move; a widget gives none.
    """
    outcomes = []
    printed: list[BotError] = []
    shapes: Shapes = {}
    for setup in plan.setups:
        game, choices = yield from _play(plan, setup, number, seconds, printed.append)
        outcomes.append(Outcome(_measured(plan, number, game, shapes), choices))
    return Played(tuple(outcomes), printed[0] if printed else None, shapes)


def _play(
    plan: Plan, setup: LabSetup, number: int, seconds: float | None, on_print: Callable[[BotError], None]
) -> Generator[None, None, tuple[Game, array[int]]]:
    game = plan.deal(setup, number)
    bots: dict[str, tuple[Bot, Random]] = {
        seat: (setup.players[place].bot, Random(f"{plan.seed}/{number}/{seat}"))
        for seat, place in zip(game.seats, setup.seating(number), strict=True)
    }
    choices = []
    while seat := game.to_move:
        if game.here.step >= LONGEST_GAME:
            raise EduboardError(
                "Game {number} was not over after {most:moves}. Does a bot go round in circles?",
                number=number,
                most=LONGEST_GAME,
            )
        bot, rng = bots[seat]
        legal = game.legal_moves()
        if bot.function is not None:
            with _repeatable_chance(rng):
                move = bot.choose(game, rng, seconds, on_print) if seconds else finish(bot.think(game, rng, on_print))
        else:
            move = legal[0] if len(legal) == 1 else (yield from bot.think(game, rng))
        game.play(move)
        choices.append(legal.index(game.here.move))
        yield
    return game, array("B" if max(choices, default=0) < 256 else "L", choices)


def _measured(plan: Plan, number: int, game: Game, shapes: Shapes) -> array[float]:
    with _repeatable_chance(Random(f"{plan.seed}/{number}/measures")) if plan.own_measures else nullcontext():
        columns = [[measure.of(game, seat) for seat in game.seats] for measure in plan.measures]
    for measure, column in zip(plan.measures, columns, strict=True):
        if isinstance(measure.of, OwnFunction):
            kind = max(KINDS.index(type(value)) for value in column)
            _widen(shapes, measure.name, ColumnShape(kind, len(set(column)) > 1))
    return array("d", [float(value) for row in zip(*columns, strict=True) for value in row])


@contextmanager
def _repeatable_chance(rng: Random) -> Iterator[None]:
    """Pupils write ``random.choice(moves)``, and the same seed must still give the same rows.

    This cannot hold where another thread draws from ``random`` too, as a Dask worker's does.
    """
    before = random.getstate()
    random.seed(rng.random())
    try:
        yield
    finally:
        random.setstate(before)


def replay(plan: Plan, setup: LabSetup, number: int, outcome: Outcome) -> Game:
    game = plan.deal(setup, number)
    for choice in outcome.choices:
        game.play(game.legal_moves()[choice])
    return game
