"""What is written down about each seat when a game ends."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from eduboard.core import checks, registry
from eduboard.core.game import Game
from eduboard.core.words import N_


class Measure(NamedTuple):
    """One column of the results. A game lists its own as ``MEASURES`` in its ``measures.py``."""

    name: str
    label: str
    of: Callable[[Game, str], float | Fraction]
    # What a cell of the column is. A bool is averaged as a share.
    kind: type[float] = int
    # From 0 to 1, and shown in per cent.
    is_share: bool = False
    # A summary puts the differences in these into words without being asked.
    headline: bool = False


def _win(game: Game, seat: str) -> float:
    winners = game.winners()
    winning_teams = sum(team[0] in winners for team in game.engine.teams(game.here.state))
    return (seat in winners) / winning_teams


WIN = Measure("win", N_("Games won"), _win, float, is_share=True, headline=True)
SCORE = Measure("score", N_("Score"), lambda game, seat: game.scores()[seat], float, headline=True)
MOVES = Measure("moves", N_("Moves in a game"), lambda game, _: game.here.step)


@cache
def measures(game: str) -> tuple[Measure, ...]:
    return WIN, SCORE, *registry.part(game, "measures").MEASURES, MOVES


def measure_named(game: str, name: object) -> Measure:
    known = {measure.name: measure for measure in measures(game)}
    return known[checks.one_of(name, "measure", known)]
