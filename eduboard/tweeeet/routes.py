"""T4 and T8: where a bird may fly, by which way, and at what fare."""

from __future__ import annotations

from typing import NamedTuple

from eduboard.tweeeet.hexes import HEXES, neighbours, rings
from eduboard.tweeeet.moves import Move, fly
from eduboard.tweeeet.state import State, food_at, team_nest


class Flight(NamedTuple):
    """A way to food or a nest. ``strip`` says how far north it ends; ``food`` is None for a nest."""

    move: Move
    target: str
    strip: int
    fare: int
    food: str | None
    gain: int


def airspace(state: State, seat: int, other_birds: bool = True) -> tuple[int, int, int]:
    """Three sets of hexes: where the bird is, what it may fly over, and where it may land."""
    _, board, _, _, eaten, laid, birds = state
    start, free = 0, board.up_to(laid)
    landings = board.food ^ eaten
    for index, (at, _, home) in enumerate(birds):
        if index == seat and at:
            start = board.bit(at)
        elif other_birds and at and not home:
            free &= ~board.bit(at)
    if laid == len(board.strips):
        ours, theirs = team_nest(state, seat), team_nest(state, seat + 1)
        landings |= board.bit(ours) if ours else board.nests & ~(board.bit(theirs) if theirs else 0)
    return start, (board.ground | eaten) & free, landings & free


def fare(start: int, ground: int, target: int) -> int | None:
    """The steps of the shortest way, or None if there is no way."""
    for steps, ring in enumerate(rings(start, ground), 1):
        if ring & target:
            return steps
    return None


def route(state: State, seat: int, target: str) -> list[str]:
    """The hexes of one shortest way, from the first step to the target; empty if there is no way."""
    start, ground, _ = airspace(state, seat)
    here, passed = state.board.bit(target), []
    for ring in rings(start, ground):
        if ring & here:
            break
        passed.append(ring & ground)
    else:
        return []
    way = [target]
    for ring in reversed(passed):
        before = neighbours(here) & ring
        here = before & -before
        way += state.board.names(here)
    return way[::-1]


def flights(state: State, seat: int, most: int | None = None) -> list[Flight]:
    """Every way that a bird has to food or an open nest, the cheapest first, up to a fare of ``most``."""
    start, ground, landings = airspace(state, seat)
    found = []
    for steps, ring in enumerate(rings(start, ground), 1):
        if most is not None and steps > most:
            break
        for target in state.board.names(ring & landings):
            food = food_at(state, target)
            gain = state.rules.energy_of(food) if food else 0
            found.append(Flight(fly(target), target, HEXES[target][0], steps, food, gain))
    return found
