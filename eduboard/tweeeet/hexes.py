"""T2: the map. A set of hexes is an integer with one bit a hex, so a whole flood step is a few shifts.

The hex at x half hexes east in strip r has bit (x + 25 r) / 2. Its neighbours are then 1, 12 and 13 bits
away, and 25 leaves enough unused bits between strips that no arrow can make far hexes look adjacent.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache

from eduboard.tweeeet.pieces import FOODS, NEST, OPEN_GROUND, START_STRIP, STRIP_WIDTH
from eduboard.tweeeet.strips import MOST_STRIPS

PLACES = "abcdefghi"
_PITCH = 25
_NAMES = [[f"{letter}{row}" for letter in PLACES] for row in range(MOST_STRIPS + 1)]
# From a hex's name to its strip and its place in the strip.
HEXES = {name: (row, place) for row, names in enumerate(_NAMES) for place, name in enumerate(names)}


def neighbours(hexes: int) -> int:
    """These hexes and all that touch them: a step east, then north-west, then south-west, each optional."""
    hexes |= hexes << 1
    hexes |= hexes << 12
    return hexes | hexes >> 13


@lru_cache(maxsize=1024)
def _masks(strip: str) -> tuple[int, ...]:
    return tuple(
        sum(1 << place for place, sign in enumerate(strip) if sign in signs) for signs in (OPEN_GROUND, FOODS, NEST)
    )


@lru_cache(maxsize=512)
def _padded_names(row: int, bits: int) -> list[str]:
    return _NAMES[row] + [""] * (bits - STRIP_WIDTH)


class Board:
    """Every strip of a game, laid or not. ``rows`` has the start tile first; ``strips`` leaves it out."""

    __slots__ = ("_first_bits", "_names", "food", "ground", "nests", "rows", "strips")

    def __init__(self, strips: tuple[str, ...]) -> None:
        self.strips = strips
        self.rows = (START_STRIP, *strips)
        self._first_bits: list[int] = []
        self._names: list[str] = []
        ground = food = nests = first = 0
        for row, strip in enumerate(self.rows):
            strip_ground, strip_food, strip_nests = _masks(strip)
            ground |= strip_ground << first
            food |= strip_food << first
            nests |= strip_nests << first
            east = 3 if strip[-1] == ">" else -3 if strip[0] == "<" else -1 if row % 2 else 1
            bits = (east + _PITCH) // 2
            self._first_bits.append(first)
            self._names += _padded_names(row, bits)
            first += bits
        self.ground, self.food, self.nests = ground, food, nests

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Board) and self.strips == other.strips

    def __hash__(self) -> int:
        return hash(self.strips)

    def __reduce__(self) -> tuple[type[Board], tuple[tuple[str, ...]]]:
        return Board, (self.strips,)

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name in HEXES and HEXES[name][0] < len(self.rows)

    def sign(self, name: str) -> str:
        """The character printed on a hex."""
        row, place = HEXES[name]
        return self.rows[row][place]

    def bit(self, name: str) -> int:
        row, place = HEXES[name]
        return 1 << self._first_bits[row] + place

    def up_to(self, row: int) -> int:
        """All hexes from the start tile to this strip."""
        return (1 << self._first_bits[row] + STRIP_WIDTH) - 1

    def names(self, hexes: int) -> list[str]:
        """From the south, and within a strip from the west."""
        found, names = [], self._names
        while hexes:
            top = hexes.bit_length() - 1
            found.append(names[top])
            hexes ^= 1 << top
        found.reverse()
        return found

    def x(self, name: str) -> int:
        """Half hexes east of a0."""
        row, place = HEXES[name]
        return 2 * (self._first_bits[row] + place) - _PITCH * row

    def distance(self, one: str, other: str) -> int:
        """The straight hex distance, whatever lies between."""
        (row, place), (other_row, other_place) = HEXES[one], HEXES[other]
        bits = self._first_bits[row] + place - self._first_bits[other_row] - other_place
        north, east = abs(row - other_row), abs(2 * bits - _PITCH * (row - other_row))
        return (north + east) // 2 if east > north else north


def rings(start: int, ground: int) -> Iterator[int]:
    """The hexes first touched after 1, 2, 3… steps, flying over ``ground`` only."""
    seen = edge = start
    while edge:
        ring = neighbours(edge) & ~seen
        yield ring
        seen |= ring
        edge = ring & ground


def within(start: int, ground: int, steps: int) -> list[int]:
    """The hexes touched in at most 0, 1, 2… steps, up to ``steps`` or until there are no more."""
    touched, flown = [start], start
    ground |= start
    for _ in range(steps):
        near = neighbours(flown)
        touched.append(near)
        near &= ground
        if near == flown:
            break
        flown = near
    return touched
