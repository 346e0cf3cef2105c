"""Hints, and the decisions of a game that mattered most. Both use only what the mover could see."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterable, Sequence
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from eduboard.bots.search import Playout, SearchConfig, mean_lead, shortlist, try_moves
from eduboard.bots.strategy import mover
from eduboard.core import checks
from eduboard.core.engine import Move, State
from eduboard.core.point import Point
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import Message

FEW = 3
DEALS_TO_COMPARE = 40
DEALS_TO_THE_END = 30
# A review takes a first look at every decision with about this many playouts in all, and then a closer one at some.
FIRST_LOOK_PLAYOUTS = 2400
CLOSER_LOOKS = 8
STANDARD_ERRORS = 2


class Advice(NamedTuple):
    """One move of a hint. Each ``unsure`` is half the width of a 95% interval of the figure before it."""

    move: Move
    score: float
    unsure: float
    # How much less of a lead than the first move it is expected to give.
    behind: float
    behind_unsure: float
    reason: Message

    @property
    def estimate(self) -> Message:
        return Message(
            "On average you may end with about {score:.0f}, give or take {unsure:.0f}. One game can differ a lot.",
            score=round(self.score),
            unsure=max(1, self.unsure),
        )

    @property
    def verdict(self) -> Message:
        if not (self.behind or self.behind_unsure):
            return Message("No move that I tried did better.")
        if self.behind <= self.behind_unsure:
            return Message("Too close to call: it may be just as good as the first.")
        return Message("About {behind:.1f} worse than the first, counting the other side too.", behind=self.behind)


class TurningPoint(NamedTuple):
    """A decision at ``point``, where ``better`` is expected to give ``difference`` more of a lead than ``played``."""

    point: Point
    seat: str
    played: Move
    better: Move
    difference: float
    unsure: float
    reason: Message

    @property
    def verdict(self) -> Message:
        if self.difference <= self.unsure:
            return Message(
                "It may be about {difference:.1f} better, give or take {unsure:.1f}, so this could be luck.",
                difference=self.difference,
                unsure=self.unsure,
            )
        return Message(
            "It looks about {difference:.1f} better, give or take {unsure:.1f}.",
            difference=self.difference,
            unsure=self.unsure,
        )


class Coach(NamedTuple):
    """What a game tells the coach: how to look ahead, and the reason for a move in a view's state."""

    config: SearchConfig
    reason: Callable[[State, Move], Message]


def _unsure(values: Sequence[float]) -> float:
    return STANDARD_ERRORS * stdev(values) / sqrt(len(values))


def _advantage(one: list[Playout], other: list[Playout]) -> tuple[float, float]:
    """How much more of a lead one move gave than the other in the same deals, and how unsure that is."""
    differences = [a.lead - b.lead for a, b in zip(one, other, strict=True)]
    return fmean(differences), _unsure(differences)


def hint(coach: Coach, game: Timeline) -> Generator[None, None, list[Advice]]:
    """The best few moves for the seat to move, the best first."""
    view, config, rng = game.engine.view(game.here.state, mover(game)), coach.config, Random(0)
    moves = yield from shortlist(config, view, FEW, config.playouts, rng)
    trials = yield from try_moves(config, view, moves, DEALS_TO_COMPARE, rng)
    moves.sort(key=lambda move: -mean_lead(trials[move]))
    best = moves[0]
    # Whole games are too noisy to tell moves apart: they set the level, and the short playouts the differences.
    endings = yield from try_moves(config, view, [best], DEALS_TO_THE_END, rng, to_the_end=True)
    finals = [outcome.score for outcome in endings[best]]
    found = []
    for move in moves:
        changes = [a.score - b.score for a, b in zip(trials[move], trials[best], strict=True)]
        score, unsure = fmean(finals) + fmean(changes), hypot(_unsure(finals), _unsure(changes))
        found.append(
            Advice(move, score, unsure, *_advantage(trials[best], trials[move]), coach.reason(view.known, move))
        )
    return found


def _second_guess(
    coach: Coach, game: Timeline, point: Point, played: Move, others: list[Move], deals: int, rng: Random
) -> Generator[None, None, TurningPoint]:
    seat = game.engine.to_move(point.state) or ""
    view = game.engine.view(point.state, seat)
    trials = yield from try_moves(coach.config, view, [played, *others], deals, rng)
    better = max(others, key=lambda move: mean_lead(trials[move]))
    advantage = _advantage(trials[better], trials[played])
    return TurningPoint(point, seat, played, better, *advantage, coach.reason(view.known, better))


def _largest(found: list[TurningPoint], count: int) -> list[TurningPoint]:
    return sorted([one for one in found if one.difference > 0], key=lambda one: -one.difference)[:count]


def review(
    coach: Coach, game: Timeline, seats: Iterable[str] | None = None
) -> Generator[None, None, list[TurningPoint]]:
    """Up to three decisions of these seats on the current line at which another move promised most, largest first."""
    wanted = [checks.one_of(seat, "seat", game.seats) for seat in (game.seats if seats is None else seats)]
    engine, config, rng = game.engine, coach.config, Random(0)
    decisions = []
    for point, following in pairwise(game.here.line()):
        if (seat := engine.to_move(point.state)) in wanted:
            moves = config.candidates(engine.view(point.state, seat).known)
            if others := [move for move in moves if move != following.move][:FEW]:
                decisions.append((point, following.move, others))
            yield
    deals = max(2, min(DEALS_TO_COMPARE // 4, FIRST_LOOK_PLAYOUTS // (FEW + 1) // max(1, len(decisions))))
    first_looks = []
    for point, played, others in decisions:
        first_looks.append((yield from _second_guess(coach, game, point, played, others, deals, rng)))
    # The largest of many noisy differences is too large, so it is measured again on fresh deals.
    closer_looks = []
    for look in _largest(first_looks, CLOSER_LOOKS):
        closer = yield from _second_guess(coach, game, look.point, look.played, [look.better], DEALS_TO_COMPARE, rng)
        closer_looks.append(closer)
    return _largest(closer_looks, FEW)
