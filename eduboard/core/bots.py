"""Bots: functions of a view that return one of its legal moves."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Generator
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple

from eduboard.core import checks, registry
from eduboard.core.chance import pick
from eduboard.core.engine import Move, View
from eduboard.core.errors import EduboardError
from eduboard.core.game import Game
from eduboard.core.words import N_

Thinking = Generator[None, None, Move]


class Strategy(NamedTuple):
    """A built-in bot. One that searches is a generator, which yields often and returns its move."""

    title: str
    idea: str
    function: Callable[[Any, Random], Move | Thinking]


def any_move(view: View, rng: Random) -> Move:
    return pick(view.legal_moves(), rng)


RANDOM = Strategy(N_("Random"), N_("Makes any legal move."), any_move)


def strategies(game: str) -> dict[str, Strategy]:
    found: dict[str, Strategy] = registry.part(game, "bots").BOTS
    return found


def bot_names() -> list[str]:
    return list(dict.fromkeys(name for game in registry.game_names() for name in strategies(game)))


@dataclass(frozen=True)
class Bot:
    """A built-in bot by name, or a pupil's function."""

    name: str
    function: Callable[..., Any] | None = None

    def think(self, game: Game, rng: Random) -> Thinking:
        """Work out a move, yielding now and then so that a table stays alive."""
        seat = game.to_move
        if seat is None:
            raise EduboardError("The game is over, so there is no move to make.")
        known = strategies(game.name)
        function = self.function or known[checks.one_of(self.name, "bot", known)].function
        answer = function(game.engine.view(game.here.state, seat), rng)
        return (yield from answer) if inspect.isgenerator(answer) else answer

    def choose(self, game: Game, rng: Random) -> Move:
        thinking = self.think(game, rng)
        while True:
            try:
                next(thinking)
            except StopIteration as done:
                return done.value


def bot(which: str | Callable[..., Any] | Bot) -> Bot:
    """A player for the table or the lab: a built-in bot's name, or a function of a view."""
    if isinstance(which, Bot):
        return which
    if callable(which):
        return Bot(getattr(which, "__name__", "bot"), which)
    return Bot(checks.one_of(which, "bot", bot_names()))
