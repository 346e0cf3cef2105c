"""The built-in bots. Each bot with one idea follows it when it can, and otherwise plays as greedy does."""

from __future__ import annotations

from collections.abc import Callable
from random import Random

from eduboard.bots.search import planner
from eduboard.bots.strategy import RANDOM, Strategy
from eduboard.games.forest.bots.heuristics import best_move, gains, plain_worth
from eduboard.games.forest.bots.search import SEARCH
from eduboard.games.forest.rules.cards import GUARD_AGAINST, KIND
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.view import View
from eduboard.i18n.words import N_

ATTACKS = ("logger", "termite", "wilt", "lightning", "landslide", "fire", "poacher", "squirrel")
MANY = 5


def _best(view: View, preference: Callable[[Move, float], int]) -> Move:
    """Of the moves that the idea likes best, the one that gains most."""
    found = gains(view.known, plain_worth(view.known))
    return max(found, key=lambda move: (preference(move, found[move]), found[move]))


def face_of(move: Move) -> str | None:
    return KIND[move.card] if move.card and move.action == "use" else None


def _trunk_only_on(view: View, tree: str | None) -> Move:
    """Trunk cards go on this tree, or start a new one if it is None. Faces are judged as usual."""
    return _best(view, lambda move, _: move.action not in ("plant", "grow", "place") or move.target == tree)


def _growing(view: View) -> dict[str, int]:
    return {name: tree.height for name, tree in view.my_trees.items() if not tree.wilt}


def greedy(view: View, rng: Random) -> Move:
    return best_move(view.known, plain_worth(view.known))


def tall_tree(view: View, rng: Random) -> Move:
    heights = _growing(view)
    return _trunk_only_on(view, max(heights, key=heights.__getitem__, default=None))


def many_trees(view: View, rng: Random) -> Move:
    heights = _growing(view)
    wants_more = len(heights) < MANY and view.phase != "place"
    return _trunk_only_on(view, None if wants_more else min(heights, key=heights.__getitem__))


def guardian(view: View, rng: Random) -> Move:
    guards = GUARD_AGAINST.values()
    return _best(view, lambda move, _: face_of(move) in guards)


def attacker(view: View, rng: Random) -> Move:
    return _best(view, lambda move, gain: face_of(move) in ATTACKS and gain > 0)


BOTS = {
    "random": RANDOM,
    "greedy": Strategy(N_("Greedy"), N_("Makes the move that looks best right now."), greedy),
    "planner": planner(SEARCH),
    "tall-tree": Strategy(N_("Tall tree"), N_("Puts every trunk card on its tallest tree."), tall_tree),
    "many-trees": Strategy(N_("Many trees"), N_("Plants five trees and always grows the shortest."), many_trees),
    "guardian": Strategy(N_("Guardian"), N_("Houses a guard whenever it can."), guardian),
    "attacker": Strategy(N_("Attacker"), N_("Attacks whenever that hurts the others."), attacker),
}
