"""Playing one numbered game of a plan. It depends on nothing else, so any worker may play any game."""

from __future__ import annotations

import random
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple

from eduboard.bots.strategy import finish
from eduboard.bots.user_bot import BotError
from eduboard.core.errors import EduboardError
from eduboard.game import Game
from eduboard.games.named_bots import Bot
from eduboard.lab.measures import measures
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


class Played(NamedTuple):
    outcomes: Round
    # The first thing that a pupil's bot printed.
    printed: BotError | None


@dataclass
class Run:
    """The games of a plan that have been played so far."""

    plan: Plan
    rounds: list[Round] = field(default_factory=list)
    printed: BotError | None = None

    def add(self, played: Played) -> None:
        self.printed = self.printed or played.printed
        self.rounds.append(played.outcomes)


def play_round(plan: Plan, number: int, seconds: float) -> Played:
    return finish(round_steps(plan, number, seconds))


def round_steps(plan: Plan, number: int, seconds: float | None = None) -> Generator[None, None, Played]:
    """Yields after each move, and while a bot searches, so that a widget can stay alive.

    A call gives the ``seconds`` that a pupil's bot has for a move; a widget gives none.
    """
    outcomes = []
    printed: list[BotError] = []
    for setup in plan.setups:
        outcomes.append((yield from _play(plan, setup, number, seconds, printed.append)))
    return Played(tuple(outcomes), printed[0] if printed else None)


def _play(
    plan: Plan, setup: LabSetup, number: int, seconds: float | None, on_print: Callable[[BotError], None]
) -> Generator[None, None, Outcome]:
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
    values = [float(measure.of(game, seat)) for seat in game.seats for measure in measures(game.name)]
    return Outcome(array("d", values), array("B" if max(choices, default=0) < 256 else "L", choices))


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
