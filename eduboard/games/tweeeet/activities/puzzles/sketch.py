"""Random maps for puzzles. Hand-ins hold only a seed, so what is drawn here must never change."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from eduboard.core.chance import pick, shuffled
from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES, Terrain
from eduboard.games.tweeeet.rules.house_rules import HouseRules
from eduboard.games.tweeeet.rules.pieces import LAKE, NEST_STRIP, STRIP_WIDTH
from eduboard.games.tweeeet.rules.state import Bird, State, bird_on

# With the start tile, as many strips as the picture shows at once.
MOST_STRIPS_SHOWN = 6
# Events that say nothing about the question, and those that need no sentence.
UNSHOWN = ("laid", "shifted", "taken-back", "ended", "scored")
UNTOLD = ("stepped",)


def spot(rng: Random, rows: Sequence[int], places: str = PLACES) -> str:
    return f"{pick(places, rng)}{pick(rows, rng)}"


def resting(rng: Random, length: int) -> tuple[str, int]:
    """A bird of the other team that is home already, and so takes no turns."""
    return spot(rng, (length,), "acegi"), 5


def landscape(
    rng: Random, length: int, foods: int, lakes: int, birds: Sequence[tuple[str, int]], menu: str = "NSSBBCCT"
) -> State:
    """A map that is all on the table, with A to move. ``birds`` are hexes and energies, by seat."""
    rows = [["."] * STRIP_WIDTH for _ in range(length - 1)]
    taken = [HEXES[at] for at, _ in birds]
    free = [(row, place) for row in range(1, length) for place in range(STRIP_WIDTH) if (row, place) not in taken]
    signs = [pick(menu, rng) for _ in range(foods)] + [LAKE] * lakes
    for (row, place), sign in zip(shuffled(free, rng), signs, strict=False):
        rows[row - 1][place] = sign
    board = Terrain((*map("".join, rows), NEST_STRIP))
    flock: tuple[Bird, ...] = tuple(bird_on(board, at, energy) for at, energy in birds)
    return State(HouseRules(sight=MOST_STRIPS_SHOWN), board, 0, 0, 0, length, flock)
