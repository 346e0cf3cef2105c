"""Hints, and the decisions of a game that mattered most. Both use only what the mover could see."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterable, Sequence
from itertools import pairwise
from math import hypot, sqrt
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple, TypeVar

from eduboard.bots.search import Playout, SearchConfig, mean_lead, shortlist, try_moves
from eduboard.bots.strategy import mover
from eduboard.core.engine import Move, State
from eduboard.core.point import Point
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import Message

T = TypeVar("T")

FEW = 3
DEALS_TO_COMPARE = 40
DEALS_TO_THE_END = 30
# A review takes a first look at every decision with about this many playouts in all, and then a closer one at some.
FIRST_LOOK_PLAYOUTS = 2400
CLOSER_LOOKS = 8
STANDARD_ERRORS = 2
# A smaller difference in points is not worth a figure.
CLEAR_GAIN = 1.5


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
        if self.behind < CLEAR_GAIN:
            return Message("A little worse than the first.")
        return Message(
            "About {behind:points} worse than the first, counting the other side too.", behind=round(self.behind)
        )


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
            return Message("It might do better, but that could be luck.")
        if self.difference < CLEAR_GAIN:
            return Message("It would do a little better.")
        return Message("It would do about {difference:points} better.", difference=round(self.difference))


class GoodMove(NamedTuple):
    point: Point
    seat: str
    played: Move
    reason: Message


class Review(NamedTuple):
    good: GoodMove | None
    # The largest difference first.
    turning_points: list[TurningPoint]


class Coach(NamedTuple):
    """What a game tells the coach: how to look ahead, and the reason for a move in a view's state."""

    config: SearchConfig
    reason: Callable[[State, Move], Message]


def _unsure(values: Sequence[float]) -> float:
    return STANDARD_ERRORS * stdev(values) / sqrt(len(values))


def _each_once(items: Iterable[T], key: Callable[[T], object]) -> list[T]:
    firsts: dict[object, T] = {}
    for item in items:
        firsts.setdefault(key(item), item)
    return list(firsts.values())


def _advantage(one: list[Playout], other: list[Playout]) -> tuple[float, float]:
    """How much more of a lead one move gave than the other in the same deals, and how unsure that is."""
    differences = [a.lead - b.lead for a, b in zip(one, other, strict=True)]
    return fmean(differences), _unsure(differences)


def best_move(coach: Coach, game: Timeline) -> Generator[None, None, tuple[Move, Message]]:
    """With its reason, for the seat to move."""
    view = game.engine.view(game.here.state, mover(game))
    (move,) = yield from shortlist(coach.config, view, 1, coach.config.playouts, Random(0))
    return move, coach.reason(view.known, move)


def hint(coach: Coach, game: Timeline) -> Generator[None, None, list[Advice]]:
    """The best few moves for the seat to move, the best first. No two have the same reason."""
    view, config, rng = game.engine.view(game.here.state, mover(game)), coach.config, Random(0)
    moves = yield from shortlist(config, view, FEW, config.playouts, rng)
    trials = yield from try_moves(config, view, moves, DEALS_TO_COMPARE, rng)
    moves.sort(key=lambda move: -mean_lead(trials[move]))
    moves = _each_once(moves, lambda move: str(coach.reason(view.known, move)))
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
    coach: Coach, point: Point, played: Move, others: list[Move], deals: int, rng: Random
) -> Generator[None, None, tuple[TurningPoint, bool]]:
    """The best of the other moves, and whether the one that was played beat any of them."""
    engine = coach.config.engine
    seat = engine.to_move(point.state) or ""
    view = engine.view(point.state, seat)
    trials = yield from try_moves(coach.config, view, [played, *others], deals, rng)
    better = max(others, key=lambda move: mean_lead(trials[move]))
    advantage = _advantage(trials[better], trials[played])
    beats_one = any(mean_lead(trials[played]) > mean_lead(trials[move]) for move in others)
    return TurningPoint(point, seat, played, better, *advantage, coach.reason(view.known, better)), beats_one


def _largest(found: Iterable[TurningPoint], count: int) -> list[TurningPoint]:
    """A chance that was missed twice running is listed once."""
    ordered = sorted([one for one in found if one.difference > 0], key=lambda one: -one.difference)
    return _each_once(ordered, lambda one: (one.seat, one.better))[:count]


def review(coach: Coach, end: Point, seats: Collection[str]) -> Generator[None, None, Review]:
    """Of these seats' decisions on the way to a point: the best, and up to three where another move promised most."""
    config, engine, rng = coach.config, coach.config.engine, Random(0)
    decisions = []
    for point, following in pairwise(end.path()):
        if (seat := engine.to_move(point.state) or "") in seats:
            moves = config.candidates(engine.view(point.state, seat).known)
            if others := [move for move in moves if move != following.move]:
                # The least promising shows whether a move that was not the best was still a good one.
                decisions.append((point, following.move, list(dict.fromkeys([*others[:FEW], others[-1]]))))
            yield
    deals = max(2, min(DEALS_TO_COMPARE // 4, FIRST_LOOK_PLAYOUTS // (FEW + 2) // max(1, len(decisions))))
    first_looks: dict[TurningPoint, bool] = {}
    for point, played, others in decisions:
        look, beats_one = yield from _second_guess(coach, point, played, others, deals, rng)
        first_looks[look] = beats_one
    # The largest of many noisy differences is too large, so it is measured again on fresh deals.
    closer_looks = []
    for look in _largest(first_looks, CLOSER_LOOKS):
        closer, _ = yield from _second_guess(coach, look.point, look.played, [look.better], DEALS_TO_COMPARE, rng)
        closer_looks.append(closer)
    turning_points = _largest(closer_looks, FEW)
    worst = turning_points[0].point if turning_points else None
    sound = [look for look, beats_one in first_looks.items() if beats_one and look.point is not worst]
    if not (best := min(sound, key=lambda look: look.difference, default=None)):
        return Review(None, turning_points)
    reason = coach.reason(engine.view(best.point.state, best.seat).known, best.played)
    others_to_think_about = [each for each in turning_points if each.point is not best.point]
    return Review(GoodMove(best.point, best.seat, best.played, reason), others_to_think_about)
