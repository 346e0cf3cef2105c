"""The part of the map that is in sight: which strips, how large, and where each hex lies in the picture."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from math import sqrt
from typing import NamedTuple

from eduboard.core.events import TEACHER
from eduboard.games.tweeeet.rules import routes
from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES, Terrain
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import share_out
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area, Points

# From one strip to the next, in widths of a hex.
PITCH = sqrt(3) / 2
FEWEST_STRIPS, USUAL_STRIPS, MOST_STRIPS_IN_SIGHT = 3, 6, 16
# A map of up to this many strips, as in every puzzle, is shown whole.
WHOLE_MAP = 7
TINY_HEX, SMALL_HEX, AMPLE_HEX = 20, 26, 66
# How wide a hex must be to hold a fare or a gain, both at once, and a name as well.
FOR_FIGURES, FOR_SUMS, FOR_NAMES = 33, 44, 52
# One more strip in sight is worth hexes of this share of the size, if they lose no label by it.
WORTH_A_STRIP = 0.9


class Window(NamedTuple):
    """``size`` is the width of a hex, and ``origin`` the middle of a0, which may be far out of sight."""

    area: Area
    board: Terrain
    rows: range
    size: float
    origin: tuple[float, float]

    @property
    def pitch(self) -> float:
        return self.size * PITCH

    def shows(self, name: str) -> bool:
        return HEXES[name][0] in self.rows

    def centre(self, name: str) -> tuple[float, float]:
        _, x, row = self.board.spots[name]
        return self.origin[0] + x * self.size / 2, self.origin[1] - row * self.size * PITCH

    def outline(self, name: str, shrink: float = 1) -> Points:
        return hexagon(*self.centre(name), self.size * shrink)


def hexagon(x: float, y: float, size: float) -> Points:
    half, third = size / 2, size * PITCH / 3
    return (
        (x, y - 2 * third), (x + half, y - third), (x + half, y + third),
        (x, y + 2 * third), (x - half, y + third), (x - half, y - third),
    )  # fmt: skip


def band_height(area: Area) -> float:
    """Of the bands north and south of the strips, which hold the pointers to what is out of sight."""
    return 34 if area.height >= 230 else 24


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
            wanted += [*_rows_in_play(view)[:3], *rows]
    window, picked = window_on(view, look, wanted), hexes_among(look.picked)
    # The keyboard can pick a hex that is out of sight. Under a finger, the map must hold still.
    return window if all(map(window.shows, picked)) else window_on(view, look, rows_of(picked))


def window_on(view: View, look: Look, wanted: Sequence[int]) -> Window:
    """With these strips in sight; if not all fit, the first ones. The viewer's own choice comes before all."""
    if look.focus:
        row = min(int(look.focus), view.known.laid)
        return _fitted(view, look, [row + step * side for step in range(MOST_STRIPS_IN_SIGHT) for side in (1, -1)])
    play = _rows_in_play(view)
    usual = _fitted(view, look, play)
    return usual if all(row in usual.rows for row in wanted) else _fitted(view, look, [*wanted, *play])


def _may_move(view: View) -> bool:
    return view.to_move is not None and view.seat in (view.to_move, TEACHER)


def _rows_in_play(view: View) -> list[int]:
    """The most wanted first. They rest on no energy, so the map gives none away."""
    state, flock = view.known, rows_of(view.birds.values())
    at = view.birds.get(view.to_move or "")
    if state.turn is None or at is None:
        return [state.laid, *flock]
    row = HEXES[at][0]
    # If any flight is legal, the cheapest is.
    cheapest = [flight.strip for flight in routes.flights(state, state.turn)[:1]]
    play = [row, *cheapest, row + 2, row + 3, row - 1, *sorted(flock, key=lambda other: abs(other - row)), state.laid]
    if _may_move(view):
        return play
    # Whoever only watches stays with the bird that flew last, until the next film takes them on.
    in_order = (*state.birds[state.turn :], *state.birds[: state.turn])
    return [*rows_of(bird.at for bird in in_order if bird.flying)[-1:], *play]


def _fitted(view: View, look: Look, wanted: Sequence[int]) -> Window:
    area, laid = share_out(*look.size).map, view.known.laid

    def showing(count: int) -> Window:
        return _placed(view, area, _rows(wanted, count, laid))

    if view.length < WHOLE_MAP and (whole := showing(laid + 1)).size >= TINY_HEX:
        return whole
    count = min(USUAL_STRIPS, laid + 1)
    window = showing(count)
    while window.size < SMALL_HEX and count > FEWEST_STRIPS:
        window = showing(count := count - 1)
    kept = [size for size in (FOR_FIGURES, FOR_SUMS, FOR_NAMES) if size <= window.size]
    enough = max(min(window.size * WORTH_A_STRIP, AMPLE_HEX), SMALL_HEX, *kept)
    while count < min(MOST_STRIPS_IN_SIGHT, laid + 1) and (longer := showing(count := count + 1)).size >= enough:
        window = longer
    return window


def _rows(wanted: Sequence[int], count: int, laid: int) -> range:
    """``count`` strips, which reach as far towards each wanted one in turn as they can."""
    low = high = max(0, min(wanted[0], laid))
    for row in (*wanted, laid, 0):
        high = max(high, min(row, laid, low + count - 1))
        low = min(low, max(row, 0, high - count + 1))
    return range(low, high + 1)


def _placed(view: View, area: Area, rows: range) -> Window:
    board = view.known.board
    starts = [board.x(f"a{row}") for row in rows]
    across, down = (max(starts) - min(starts)) / 2 + len(PLACES), (len(rows) + 1 / 3) * PITCH
    north = band_height(area) if rows[-1] < view.length else 4
    south = band_height(area) if rows[0] else 4
    # The strips' numbers stand to the west.
    size = min((area.width - 22) / across, (area.width - 6) / (across + 0.4), (area.height - north - south) / down)
    margin = max(16, size * 0.4)
    west = margin + (area.width - margin - across * size) / 2
    spare = area.height - north - south - down * size
    # A journey that has just begun keeps its spare room to the north, to grow into.
    bottom = area.height - south - spare * (0.5 if rows[0] or rows[-1] == view.length else 0.15)
    origin = west + size * (1 - min(starts)) / 2, bottom + (rows[0] - 2 / 3) * size * PITCH
    return Window(area, board, rows, size, origin)
