"""Bots: functions of a view that return one of its legal moves."""

from __future__ import annotations

from collections.abc import Callable, Generator
from random import Random
from typing import Any, NamedTuple, TypeVar

from eduboard.core.chance import pick
from eduboard.core.engine import Move, View
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import N_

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


def finish(work: Generator[None, None, T]) -> T:
    """The result of work that yields, for callers that have no event loop to keep alive."""
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: T = done.value
            return result


def mover(game: Timeline) -> str:
    seat = game.to_move
    if seat is None:
        raise EduboardError("The game is over, so there is no move to make.")
    return seat
