"""The chart along a game, which is also its slider: a click anywhere goes to that step."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from itertools import groupby

from eduboard.scene.palette import CREAM, INK, MARK, SEAT_COLOURS, SOFT_INK
from eduboard.scene.parts import seat_badge
from eduboard.scene.shapes import Disc, Hit, Label, Line, Polygons, Rectangle, Scene

# More points than this add nothing that the eye can see, and slow every move down.
MOST_POINTS = 48


def chart(
    size: tuple[float, float], figures: Sequence[Mapping[str, float]], step: int, flagged: Sequence[int], title: str
) -> Scene:
    """``figures`` has each step's known values; ``flagged`` steps have a note or a side line."""
    width, height = size
    scene, last = Scene(width, height), len(figures) - 1
    left, right, top, bottom = 30, width - 14, 30, height - 24
    values = [float(value) for known in figures for value in known.values()]
    low, high = min([0.0, *values]), max([1.0, *values])

    def x_of(index: float) -> float:
        return left + (right - left) * index / max(last, 1)

    def y_of(value: float) -> float:
        return bottom - (bottom - top) * (float(value) - low) / (high - low)

    scene.add(Rectangle(0, 0, width, height, CREAM, None, 0, 12))
    drawn = sorted({*range(0, last, last // MOST_POINTS + 1), last})
    for seat in SEAT_COLOURS:
        # A figure that the viewer did not know at the time leaves a gap.
        for is_known, run in groupby(drawn, key=lambda index: seat in figures[index]):
            if is_known and len(points := tuple((x_of(i), y_of(figures[i][seat])) for i in run)) > 1:
                scene.add(Line(points, SEAT_COLOURS[seat], 2))
    scene.add(
        Label(title, 8, 12, 13, INK, "left", True, width - 16 - 21 * len(figures[last])),
        *(Label(f"{value:g}", left - 5, y_of(value), 12, SOFT_INK, "right") for value in (low, high)),
        *(Label(str(index), x_of(index), bottom + 13, 12, SOFT_INK) for index in {0, last}),
    )
    for seat, value in figures[last].items():
        scene.add(Disc(right, y_of(value), 4, SEAT_COLOURS[seat]))
    # The key stands in a row of its own, since lines may end in one point.
    for place, seat in enumerate(reversed([*figures[last]])):
        seat_badge(scene, seat, width - 13 - 21 * place, 12, 10)
    if flagged:
        scene.add(
            Polygons(
                tuple(((x - 4, bottom + 6), (x, bottom - 3), (x + 4, bottom + 6)) for x in map(x_of, flagged)), MARK
            )
        )
    scene.add(Line(((x_of(step), top - 3), (x_of(step), bottom + 3)), INK, 2))
    for index in range(last + 1):
        start = x_of(index - 0.5) if index else 0
        end = x_of(index + 0.5) if index < last else width
        scene.hits.append(Hit(f"step:{index}", str(index), start, 0, end - start, height))
    return scene
