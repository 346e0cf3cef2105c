"""What is written down about each seat when a game ends."""

from __future__ import annotations

from collections.abc import Iterable

from eduboard.activities.measures import Measure
from eduboard.core import checks
from eduboard.core.timeline import Timeline
from eduboard.games import registry
from eduboard.i18n.words import Message


def _win(game: Timeline, seat: str) -> float:
    winners = game.winners()
    winning_teams = sum(team[0] in winners for team in game.engine.teams(game.here.state))
    return (seat in winners) / winning_teams


WIN = Measure("win", Message("Games won"), _win, float, is_share=True, headline=True)
SCORE = Measure("score", Message("Score"), lambda game, seat: game.scores()[seat], float, headline=True)
MOVES = Measure("moves", Message("Moves in a game"), lambda game, _: game.here.step, of_whole_game=True)


def measures(game: str) -> tuple[Measure, ...]:
    """The built-in ones."""
    return WIN, SCORE, *registry.spec(game).bots.measures, MOVES


def measure_named(game: str, name: object) -> Measure:
    return measure_among(measures(game), name)


def measure_among(offered: Iterable[Measure], name: object) -> Measure:
    known = {measure.name: measure for measure in offered}
    return known[checks.one_of(name, "measure", known)]
