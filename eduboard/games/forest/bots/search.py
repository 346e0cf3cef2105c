"""How the planner and the coach look ahead."""

from __future__ import annotations

from functools import cache, lru_cache
from math import inf

from eduboard.bots.search import SearchConfig
from eduboard.core.checks import SEATS
from eduboard.games.forest.bots.heuristics import (
    PROMISE,
    Worth,
    as_it_will_be,
    best_move,
    doomed,
    gains,
    plain_worth,
    rounds_left,
)
from eduboard.games.forest.rules.cards import KIND
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.games.forest.rules.moves import END, Move
from eduboard.games.forest.rules.score import tree_points
from eduboard.games.forest.rules.state import State, Tree, to_move

MOST_CANDIDATES = 6
# With so few rounds left, a playout goes on to the real score.
LAST_ROUNDS = 2
# The share of its worth that a tall tree loses each round for want of each guard. Short ones tempt attackers less.
RISK_WITHOUT = {"bear": 0.12, "pangolin": 0.03, "woodpecker": 0.02, "cat": 0.03}
TALL = 12
RISKY_ROUNDS = 6
# Poachers take guards, so each guard leaves this much of the risk.
RISK_LEFT = 0.6
# Every hand is played out sooner or later, so a card counts for how much better it is than the next one drawn.
USUAL_PROMISE = 1.7


@cache
def _wary_worth(variant: str, rounds: int) -> Worth:
    @lru_cache(maxsize=2048)
    def worth(tree: Tree) -> float:
        tree = as_it_will_be(tree, rounds)
        kinds = tree.kinds()
        risk = sum(share * RISK_LEFT ** kinds.count(guard) for guard, share in RISK_WITHOUT.items())
        value: float = sum(tree_points(tree, variant))
        if value > 0:
            value *= (1 - risk * min(1, tree.height / TALL)) ** rounds
        if tree.height and not tree.wilt:
            # A young tree has its best growth to come.
            value += 0.22 * (min(tree.height, 4) - 1) ** 1.5 * min(rounds, 3)
        return doomed(tree, value, rounds)

    return worth


def wary_worth(state: State) -> Worth:
    """A tree's points, less what attacks will probably take of them before the end."""
    return _wary_worth(state.rules.variant, min(rounds_left(state), RISKY_ROUNDS))


def candidates(state: State) -> list[Move]:
    """The moves that gain most, and stopping, which keeps a good card for a better moment."""
    found = gains(state, wary_worth(state))
    best = sorted(found, key=lambda move: -found[move])[:MOST_CANDIDATES]
    return [*best, END] if END in found and END not in best else best


def playout_move(state: State, seat: str) -> Move:
    return best_move(state, wary_worth(state) if to_move(state) == seat else plain_worth(state))


def horizon(state: State) -> float:
    """Until everybody has answered this turn."""
    return inf if rounds_left(state) <= LAST_ROUNDS else len(state.hands)


def prospects(state: State) -> dict[str, float]:
    worth = wary_worth(state)
    return {
        seat: sum(map(worth, forest)) + sum([PROMISE[KIND[card]] - USUAL_PROMISE for card in hand])
        for seat, forest, hand in zip(SEATS, state.forests, state.hands, strict=False)
    }


SEARCH = SearchConfig(
    engine=ENGINE,
    candidates=candidates,
    playout_move=playout_move,
    starts_turn=lambda state: state.phase == "draw",
    horizon=horizon,
    prospects=prospects,
    playouts=120,
)
