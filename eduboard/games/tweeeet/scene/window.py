"""The part of the map that is in sight: which strips, how large, and where each hex lies in the picture."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from eduboard.core.events import TEACHER
from eduboard.games.tweeeet.rules import routes
from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES, Terrain
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import clamp, share_out
from eduboard.games.tweeeet.scene.price_list import band_height, price_list
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area, Points

# From one strip to the next, in widths of a hex: where hexes are regular, and where they are tallest.
PITCH, TALLEST_PITCH = sqrt(3) / 2, 1.7
FEWEST_STRIPS, USUAL_STRIPS, MOST_STRIPS_IN_SIGHT = 3, 6, 16
# A map of up to this many strips, as in every puzzle, is shown whole.
WHOLE_MAP = 7
TINY_HEX, AMPLE_HEX = 20, 66
# A fare and a gain need two hexes of this width, as no two foods of our land sides touch, and this pitch with the food.
SMALL_HEX, SMALL_PITCH = 25, 35
# The least pitch at which a whole map has figures, and the most that narrow hexes grow to.
TINY_PITCH, AMPLE_PITCH = 28, 54
# How wide a hex must be to hold a fare and a gain within itself, and a name as well.
FOR_SUMS, FOR_NAMES = 44, 52
# One more strip in sight is worth hexes of this share of the size, and one more flight any size, if no label is lost.
WORTH_A_STRIP = 0.9


class Window(NamedTuple):
    """``size`` is the width of a hex, and ``pitch`` the way from one strip to the next.

    ``origin`` is the middle of a0, which may be far out of sight.
    """

    area: Area
    board: Terrain
    rows: range
    size: float
    pitch: float
    origin: tuple[float, float]

    @property
    def hex_height(self) -> float:
        return self.pitch + _tip(self.size)

    def shows(self, name: str) -> bool:
        return HEXES[name][0] in self.rows

    def centre(self, name: str) -> tuple[float, float]:
        _, x, row = self.board.spots[name]
        return self.origin[0] + x * self.size / 2, self.origin[1] - row * self.pitch

    def outline(self, name: str, shrink: float = 1) -> Points:
        (x, y), half = self.centre(name), self.size * shrink / 2
        point = self.hex_height / 2 - self.size * (1 - shrink) * PITCH * 2 / 3
        side = point - _tip(self.size * shrink)
        return (
            (x, y - point), (x + half, y - side), (x + half, y + side),
            (x, y + point), (x - half, y + side), (x - half, y - side),
        )  # fmt: skip


def _tip(size: float) -> float:
    """How far a hex reaches in between those of the next strip. A tall hex has longer sides, but the same tips."""
    return size * PITCH / 3


def rows_of(names: Iterable[str | None]) -> list[int]:
    return [HEXES[name][0] for name in names if name]


def hexes_among(targets: Iterable[str]) -> list[str]:
    return [target.removeprefix("hex:") for target in targets if target.startswith("hex:")]


def window_for(view: View, look: Look) -> Window:
    """Follows the play, and moves from there only for something that would be out of sight."""
    wanted = rows_of(hexes_among(look.marks))
    if event := look.event:
        rows = rows_of((event.facts.get("hex"), event.facts.get("start")))
        if "strip" in event.facts:
            wanted.append(event.facts["strip"])
        elif event.kind == "stepped" or not _may_move(view):
            wanted += rows
        elif not look.sums:
            # The counted route stays in sight as far as the next bird's own choice allows.
            wanted += [*_rows_in_play(view, look)[:3], *rows]
    window, picked = window_on(view, look, wanted), hexes_among(look.picked)
    # The keyboard can pick a hex that is out of sight. Under a finger, the map must hold still.
    return window if all(map(window.shows, picked)) else window_on(view, look, rows_of(picked))


def window_on(view: View, look: Look, wanted: Sequence[int]) -> Window:
    """With these strips in sight; if not all fit, the first ones. The viewer's own choice comes before all."""
    if look.focus:
        row = min(int(look.focus), view.known.laid)
        return _fitted(view, look, [row + step * side for step in range(MOST_STRIPS_IN_SIGHT) for side in (1, -1)])
    play = _rows_in_play(view, look)
    usual = _fitted(view, look, play)
    return usual if all(row in usual.rows for row in wanted) else _fitted(view, look, [*wanted, *play])


def _may_move(view: View) -> bool:
    return view.to_move is not None and view.seat in (view.to_move, TEACHER)


def _lit_flights(view: View, look: Look) -> list[routes.Flight]:
    """Also for a look that is not active, so that a film ends on the map on which the next flight is chosen."""
    return view.flights() if look.helps else []


def _rows_in_play(view: View, look: Look) -> list[int]:
    """The most wanted first. They rest on no energy that the viewer does not know, so the map gives none away."""
    state, flock = view.known, rows_of(view.birds.values())
    at = view.birds.get(view.to_move or "")
    if state.turn is None or at is None:
        return [state.laid, *flock]
    row = HEXES[at][0]
    # If any flight is legal, the cheapest is.
    cheapest = [flight.strip for flight in routes.flights(state, state.turn)[:1]]
    in_reach = [flight.strip for flight in _lit_flights(view, look)]
    nearest_birds = sorted(flock, key=lambda other: abs(other - row))
    play = [row, *cheapest, row + 2, row + 3, row - 1, *in_reach, *nearest_birds, state.laid]
    if _may_move(view):
        return play
    # Whoever only watches stays with the bird that flew last, until the next film takes them on.
    in_order = (*state.birds[state.turn :], *state.birds[: state.turn])
    return [*rows_of(bird.at for bird in in_order if bird.flying)[-1:], *play]


def _fitted(view: View, look: Look, wanted: Sequence[int]) -> Window:
    area, laid, flights = share_out(*look.size).map, view.known.laid, _lit_flights(view, look)
    priced, marked = flights if look.sums and look.takes_taps else [], rows_of(hexes_among(look.marks))

    def band(hidden: range) -> float:
        has_marks = any(row in hidden for row in marked)
        prices = price_list([flight for flight in priced if flight.strip in hidden], area, has_marks)
        return band_height(area, len(prices.lines) + has_marks) if hidden else 4

    def showing(count: int) -> Window:
        rows = _rows(wanted, count, laid)
        return _placed(view, area, rows, band(range(rows.stop, view.length + 1)), band(range(rows[0])))

    if view.length < WHOLE_MAP and (whole := showing(laid + 1)).size >= TINY_HEX:
        return whole
    count = min(USUAL_STRIPS, laid + 1)
    window = showing(count)
    while not _holds_figures(window) and count > FEWEST_STRIPS:
        window = showing(count := count - 1)
    least = max((size for size in (FOR_SUMS, FOR_NAMES) if size <= window.size), default=SMALL_HEX)
    enough = max(min(window.size * WORTH_A_STRIP, AMPLE_HEX), least)
    # A longer window may fit where a shorter one did not, since it needs fewer pointers.
    for more in range(count + 1, min(MOST_STRIPS_IN_SIGHT, laid + 1, int(area.height / SMALL_PITCH)) + 1):
        longer = showing(more)
        shows_more = any(flight.strip in longer.rows and flight.strip not in window.rows for flight in flights)
        if _holds_figures(longer) and longer.size >= (least if shows_more else enough):
            window = longer
    return window


def whole_window(view: View, area: Area) -> Window:
    return _placed(view, area, range(view.known.laid + 1), 4, 4)


def _holds_figures(window: Window) -> bool:
    return window.size >= SMALL_HEX and window.pitch >= SMALL_PITCH


def _rows(wanted: Sequence[int], count: int, laid: int) -> range:
    """``count`` strips, which reach as far towards each wanted one in turn as they can."""
    low = high = max(0, min(wanted[0], laid))
    for row in (*wanted, laid, 0):
        high = max(high, min(row, laid, low + count - 1))
        low = min(low, max(row, 0, high - count + 1))
    return range(low, high + 1)


def _placed(view: View, area: Area, rows: range, north: float, south: float) -> Window:
    """Between bands of these heights."""
    board = view.known.board
    starts = [board.x(f"a{row}") for row in rows]
    across = (max(starts) - min(starts)) / 2 + len(PLACES)
    height = area.height - north - south
    # The strips' numbers stand to the west.
    size = min((area.width - 22) / across, (area.width - 6) / (across + 0.4), height / (len(rows) + 1 / 3) / PITCH)
    # Narrow hexes take the height that is spare, for their figures and for a finger.
    tallest = min(size * TALLEST_PITCH, AMPLE_PITCH) if size < FOR_SUMS else 0
    pitch = clamp((height - _tip(size)) / len(rows), size * PITCH, tallest)
    margin = max(16, size * 0.4)
    west = margin + (area.width - margin - across * size) / 2
    spare = height - len(rows) * pitch - _tip(size)
    # A journey that has just begun keeps its spare room to the north, to grow into.
    bottom = area.height - south - spare * (0.5 if rows[0] or rows[-1] == view.length else 0.15)
    origin = west + size * (1 - min(starts)) / 2, bottom + (rows[0] - 0.5) * pitch - _tip(size) / 2
    return Window(area, board, rows, size, pitch, origin)
