"""A bot as a player: one of a game's own by name, or a pupil's function."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from random import Random
from types import GeneratorType
from typing import Any

from eduboard.bots import guard, user_bot
from eduboard.bots.ladder import CHARACTERS
from eduboard.bots.strategy import Strategy, Thinking, finish, mover
from eduboard.bots.user_bot import BotError
from eduboard.core import checks
from eduboard.core.engine import Move
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.games import registry


def strategies(game: str) -> Mapping[str, Strategy]:
    return registry.spec(game).bots.strategies


def characters(game: str) -> dict[str, Strategy]:
    """The ladder's bots. ``bot`` does not know them by name, since a child may be called Rusty too."""
    ladder = registry.spec(game).bots.ladder
    moves = ladder.moves if ladder else {}
    return {name: Strategy(CHARACTERS[name].name, CHARACTERS[name].level, move) for name, move in moves.items()}


def bot_names() -> list[str]:
    return list(dict.fromkeys(name for game in registry.game_names() for name in strategies(game)))


def built_in_name(typed: object) -> str | None:
    """The built-in bot that some text names, whatever its spaces, underscores and case: "Tall tree"."""
    if not isinstance(typed, str):
        return None
    letters = re.sub(r"[\s_-]", "", typed).lower()
    return next((name for name in bot_names() if name.replace("-", "") == letters), None)


@dataclass(frozen=True)
class Bot:
    """A built-in bot by name, or a pupil's function. Made by ``bot``."""

    name: str
    function: Callable[..., Any] | None = None
    takes_rng: bool = True
    # A function's own time for a move. Without one, that depends on where it plays.
    seconds: float | None = None

    def check_plays(self, game: str) -> None:
        """Refuse a built-in bot of another game."""
        known = strategies(game)
        if self.function is None and self.name not in known and self.name not in characters(game):
            raise EduboardError(
                "The bot {bot} does not play this game. Choose from: {choices}.", bot=self.name, choices=list(known)
            )

    def think(self, game: Timeline, rng: Random, on_print: Callable[[BotError], None] = print) -> Thinking:
        """Work out a legal move, yielding now and then so that a widget stays alive.

        A pupil's bot that fails raises ``BotError``. One that prints plays on, and ``on_print`` is told.
        """
        return self._think(game, rng, on_print, guard.SECONDS_IN_A_WIDGET, in_widget=True)

    def choose(self, game: Timeline, rng: Random, seconds: float, on_print: Callable[[BotError], None] = print) -> Move:
        """``think`` for a call, which can be interrupted and so may allow a function more ``seconds``."""
        return finish(self._think(game, rng, on_print, seconds, in_widget=False))

    def _think(
        self, game: Timeline, rng: Random, on_print: Callable[[BotError], None], seconds: float, in_widget: bool
    ) -> Thinking:
        seat = mover(game)
        if self.function is not None:
            chance = rng if self.takes_rng else None
            return user_bot.ask(self.name, self.function, game, chance, on_print, self.seconds or seconds, in_widget)
        self.check_plays(game.name)
        strategy = strategies(game.name).get(self.name) or characters(game.name)[self.name]
        answer = strategy.function(game.engine.view(game.here.state, seat), rng)
        return (yield from answer) if isinstance(answer, GeneratorType) else answer


def bot(which: str | Callable[..., Any] | Bot, *, seconds: float | None = None) -> Bot:
    """A player for the table or the lab: a built-in bot's name, or a function of a view.

    ``seconds`` is how long a function may think about one move, wherever it plays; ``math.inf`` for no limit.
    """
    if seconds is not None:
        if bot(which).function is None:
            raise EduboardError("seconds is only for a bot of your own. A built-in bot needs no limit.")
        return replace(bot(which), seconds=checks.positive_number(seconds, "seconds"))
    if isinstance(which, Bot):
        return which
    if callable(which):
        name = str(getattr(which, "__name__", "bot")).strip("<>")
        return Bot(name, which, user_bot.takes_rng(name, which))
    return Bot(built_in_name(which) or checks.one_of(which, "bot", bot_names()))
