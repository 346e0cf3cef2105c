"""Random tables for puzzles. Hand-ins hold only a seed, so what is drawn here must never change."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from eduboard.core.chance import pick, shuffled
from eduboard.games.forest.rules.cards import ANIMALS
from eduboard.games.forest.rules.house_rules import HouseRules
from eduboard.games.forest.rules.state import State, Tree

# Its faces never matter: the sun, the rain and the macaque use cards tree side up.
DECK = ("deer",) * 20
GUARDS = ("bear", "pangolin", "woodpecker")
RESIDENTS = (*GUARDS, "beehive", "macaque", "cat")
# Events that say nothing about the question.
UNSHOWN = ("drew", "drew-nothing", "turn-ended", "must-discard", "ended", "scored")


def tree(
    rng: Random, heights: Sequence[int], animals: Sequence[str] = RESIDENTS, full: float = 0.5, wilt: float = 0
) -> Tree:
    """``full`` and ``wilt`` are the chances that a perch is taken and that the crown is wilted."""
    height = pick(heights, rng)
    perches = [f"{pick(animals, rng)}-{'lr'[n % 2]}" if rng.random() < full else None for n in range(height // 2)]
    grown = Tree(height, tuple(perches))
    return grown._replace(wilt=rng.random() < wilt and not grown.has("woodpecker"))


def hand(rng: Random, kinds: Sequence[str], count: int) -> tuple[str, ...]:
    return tuple(f"{kind}-l" if kind in ANIMALS else kind for kind in shuffled(kinds, rng)[:count])


def table(forests: Sequence[Sequence[Tree]], *hands: tuple[str, ...], plays: int = 0) -> State:
    """It is A's turn to play."""
    held = (*hands, *[()] * (len(forests) - len(hands)))
    return State(HouseRules(), 0, "play", plays, 0, None, DECK, (), held, tuple(map(tuple, forests)))
