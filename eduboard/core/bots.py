"""Bots: functions of a view that return one of its legal moves."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator
from dataclasses import dataclass
from functools import cache
from random import Random
from types import GeneratorType
from typing import Any, NamedTuple, TypeVar

from eduboard.core import checks, pupils, registry
from eduboard.core.chance import pick
from eduboard.core.engine import Move, View
from eduboard.core.errors import EduboardError
from eduboard.core.game import Game
from eduboard.core.pupils import BotError
from eduboard.core.words import N_

T = TypeVar("T")
Thinking = Generator[None, None, Move]


class Strategy(NamedTuple):
    """A built-in bot. One that searches is a generator, which yields often and returns its move."""

    title: str
    idea: str
    function: Callable[[Any, Random], Move | Thinking]


def any_move(view: View, rng: Random) -> Move:
    return pick(view.legal_moves(), rng)


RANDOM = Strategy(N_("Random"), N_("Makes any legal move."), any_move)


@cache
def strategies(game: str) -> dict[str, Strategy]:
    found: dict[str, Strategy] = registry.part(game, "bots").BOTS
    return found


def bot_names() -> list[str]:
    return list(dict.fromkeys(name for game in registry.game_names() for name in strategies(game)))


def built_in_name(typed: object) -> str | None:
    """The built-in bot that some text names, whatever its spaces, underscores and case: "Tall tree"."""
    if not isinstance(typed, str):
        return None
    letters = re.sub(r"[\s_-]", "", typed).lower()
    return next((name for name in bot_names() if name.replace("-", "") == letters), None)


def finish(work: Generator[None, None, T]) -> T:
    """The result of work that yields, for callers that have no event loop to keep alive."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def mover(game: Game) -> str:
    seat = game.to_move
    if seat is None:
        raise EduboardError("The game is over, so there is no move to make.")
    return seat


@dataclass(frozen=True)
class Bot:
    """A built-in bot by name, or a pupil's function. Made by ``bot``."""

    name: str
    function: Callable[..., Any] | None = None
    takes_rng: bool = True

    def check_plays(self, game: str) -> None:
        """Refuse a built-in bot of another game."""
        known = strategies(game)
        if self.function is None and self.name not in known:
            raise EduboardError(
                "The bot {bot} does not play this game. Choose from: {choices}.", bot=self.name, choices=list(known)
            )

    def think(self, game: Game, rng: Random, on_print: Callable[[BotError], None] = print) -> Thinking:
        """Work out a legal move, yielding now and then so that a table stays alive.

        A pupil's bot that fails raises ``BotError``. One that prints plays on, and ``on_print`` is told.
        """
        seat = mover(game)
        if self.function is not None:
            return pupils.ask(self.name, self.function, game, rng if self.takes_rng else None, on_print)
        self.check_plays(game.name)
        answer = strategies(game.name)[self.name].function(game.engine.view(game.here.state, seat), rng)
        return (yield from answer) if isinstance(answer, GeneratorType) else answer

    def choose(self, game: Game, rng: Random, on_print: Callable[[BotError], None] = print) -> Move:
        return finish(self.think(game, rng, on_print))


def bot(which: str | Callable[..., Any] | Bot) -> Bot:
    """A player for the table or the lab: a built-in bot's name, or a function of a view."""
    if isinstance(which, Bot):
        return which
    if callable(which):
        name = str(getattr(which, "__name__", "bot")).strip("<>")
        return Bot(name, which, pupils.takes_rng(name, which))
    return Bot(built_in_name(which) or checks.one_of(which, "bot", bot_names()))
