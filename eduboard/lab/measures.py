"""What is written down about each seat when a game ends."""

from __future__ import annotations

from eduboard.activities.measures import Measure
from eduboard.core import checks
from eduboard.core.timeline import Timeline
from eduboard.games import registry
from eduboard.i18n.words import N_


def _win(game: Timeline, seat: str) -> float:
    winners = game.winners()
    winning_teams = sum(team[0] in winners for team in game.engine.teams(game.here.state))
    return (seat in winners) / winning_teams


WIN = Measure("win", N_("Games won"), _win, float, is_share=True, headline=True)
SCORE = Measure("score", N_("Score"), lambda game, seat: game.scores()[seat], float, headline=True)
MOVES = Measure("moves", N_("Moves in a game"), lambda game, _: game.here.step)


def measures(game: str) -> tuple[Measure, ...]:
    return WIN, SCORE, *registry.spec(game).bots.measures, MOVES


def measure_named(game: str, name: object) -> Measure:
    known = {measure.name: measure for measure in measures(game)}
    return known[checks.one_of(name, "measure", known)]
