"""The planner's search: try each promising move in the same imagined deals, and play on by rules of thumb."""

from __future__ import annotations

from collections.abc import Callable, Generator, Mapping
from math import inf
from random import Random
from statistics import fmean
from typing import NamedTuple

from eduboard.bots.strategy import Strategy, Thinking
from eduboard.core.engine import Engine, Move, State, View
from eduboard.i18n.words import N_

MOVES_BETWEEN_YIELDS = 25


class SearchConfig(NamedTuple):
    """What a game tells the search."""

    engine: Engine
    # The moves worth trying, the most promising first. It is given a view's state.
    candidates: Callable[[State], list[Move]]
    # The move that a playout makes for whoever decides. The seat is the one that is thinking.
    playout_move: Callable[[State, str], Move]
    starts_turn: Callable[[State], bool]
    # After how many starts of a turn a playout from this view's state stops.
    horizon: Callable[[State], float]
    # Each seat's likely final score, judged without playing on.
    prospects: Callable[[State], Mapping[str, float]]
    playouts: int
    # How much a point of the other side's counts against one of our own.
    rivalry: float = 1.0


class Playout(NamedTuple):
    """How one playout went for a seat: its score, and how far that is ahead of the other side's."""

    score: float
    lead: float


Trials = dict[Move, list[Playout]]


def _ended(config: SearchConfig, state: State, seat: str) -> Playout:
    engine = config.engine
    scores = engine.scores(state) if engine.to_move(state) is None else config.prospects(state)
    rivals = [float(scores[team[0]]) for team in engine.teams(state) if seat not in team]
    # The leading rival matters most, but which one will lead at the end is unsure.
    theirs = (max(rivals) + sum(rivals) / len(rivals)) / 2
    return Playout(float(scores[seat]), float(scores[seat]) - config.rivalry * theirs)


def _playout(config: SearchConfig, state: State, move: Move, seat: str, turns: float) -> Generator[None, None, Playout]:
    engine, made = config.engine, 0
    while True:
        state = engine.apply(state, move, None)[0]
        turns -= config.starts_turn(state)
        if turns <= 0 or engine.to_move(state) is None:
            yield
            return _ended(config, state, seat)
        move = config.playout_move(state, seat)
        made += 1
        if made % MOVES_BETWEEN_YIELDS == 0:
            yield


def try_moves(
    config: SearchConfig, view: View, moves: list[Move], deals: int, rng: Random, to_the_end: bool = False
) -> Generator[None, None, Trials]:
    """Each move's playouts, deal by deal. All moves meet the same deals, so luck cancels between them."""
    turns = inf if to_the_end else config.horizon(view.known)
    trials: Trials = {move: [] for move in moves}
    for _ in range(deals):
        deal = view.imagine_state(rng)
        for move, tried in trials.items():
            tried.append((yield from _playout(config, deal, move, view.seat, turns)))
    return trials


def mean_lead(tried: list[Playout]) -> float:
    return fmean([playout.lead for playout in tried])


def shortlist(
    config: SearchConfig, view: View, keep: int, playouts: int, rng: Random
) -> Generator[None, None, list[Move]]:
    """The best moves, the best first. Each round drops the worse half, so the effort goes to the close calls."""
    moves = config.candidates(view.known)
    sizes = [len(moves)]
    while sizes[-1] > keep:
        sizes.append(max(keep, (sizes[-1] + 1) // 2))
    so_far: Trials = {move: [] for move in moves}
    for size in sizes[1:]:
        deals = max(1, playouts // (len(sizes) - 1) // len(moves))
        for move, tried in (yield from try_moves(config, view, moves, deals, rng)).items():
            so_far[move] += tried
        moves = sorted(moves, key=lambda move: -mean_lead(so_far[move]))[:size]
    return moves


def planner(config: SearchConfig) -> Strategy:
    def plan(view: View, rng: Random) -> Thinking:
        return (yield from shortlist(config, view, 1, config.playouts, rng))[0]

    return Strategy(N_("Planner"), N_("Imagines what is hidden, and tries its moves before it chooses."), plan)
