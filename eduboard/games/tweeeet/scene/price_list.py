"""The fares and gains of the flights that are out of sight, in as little room as will hold them."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from eduboard.games.tweeeet.rules.routes import Flight
from eduboard.scene.palette import GO, INK, PALE_GLOW, WHITE
from eduboard.scene.shapes import SMALLEST_LABEL, Area, Label, Rectangle, Scene, Sprite, text_width

# In sizes of the text: the height of a line, and the room for a food's picture and for the pointer's arrow.
LINE, PICTURE, ARROW = 5 / 3, 1.7, 1.6
# Round a pointer, between two foods, and the part of a map that no list may take from the strips.
RIM, BETWEEN, FOR_STRIPS = 4, 3, 150


def text_size(area: Area) -> float:
    return 15 if area.width > 420 and area.height >= 230 else SMALLEST_LABEL


def band_height(area: Area, lines: int = 1) -> float:
    """Of a band north or south of the strips, which holds the pointer to what is out of sight."""
    return max(lines, 1) * text_size(area) * LINE + 2 * RIM


class PriceList(NamedTuple):
    """Lines of groups. A group's flights go to one kind of food, whose picture and gain they share."""

    lines: list[list[list[Flight]]]
    size: float
    is_whole: bool

    @property
    def width(self) -> float:
        longest = max((_line_width(line, self.size) for line in self.lines), default=0)
        return longest + (0 if self.is_whole else self.size + BETWEEN)

    def draw(self, scene: Scene, left: float, top: float) -> None:
        size, height = self.size, self.size * LINE
        for number, line in enumerate(self.lines):
            x, y = left, top + (number + 0.5) * height
            for group in line:
                _draw_group(scene, group, x, y, size)
                x += _group_width(group, size) + BETWEEN
        if not self.is_whole:
            y = top + (len(self.lines) - 0.5) * height
            scene.add(Label("…", left + self.width - size / 2 - BETWEEN, y, size, WHITE, bold=True))


def price_list(flights: Sequence[Flight], area: Area, has_marks: bool) -> PriceList:
    """The flights come cheapest first, so that a very low map leaves out the dearest. Marks keep a line of the band."""
    size, count = text_size(area), len(flights)
    room, most = area.width - 2 * RIM - size * ARROW, max((area.height - FOR_STRIPS) // (size * LINE), 1) - has_marks
    lines = _wrapped(flights, size, room)
    while len(lines) > most:
        lines = _wrapped(flights[: (count := count - 1)], size, room - size - BETWEEN)
    return PriceList(lines, size, count == len(flights))


def _wrapped(flights: Sequence[Flight], size: float, room: float) -> list[list[list[Flight]]]:
    """Each food goes into the first line that has room for all its fares. Only one that fills a line is split."""
    groups: list[list[Flight]] = []
    for food in dict.fromkeys(flight.food for flight in flights):
        groups.append([])
        for flight in (flight for flight in flights if flight.food == food):
            if groups[-1] and _line_width([[*groups[-1], flight]], size) > room:
                groups.append([])
            groups[-1].append(flight)
    lines: list[list[list[Flight]]] = []
    for group in groups:
        if line := next((line for line in lines if _line_width([*line, group], size) <= room), None):
            line.append(group)
        else:
            lines.append([group])
    return lines


def _line_width(line: Sequence[Sequence[Flight]], size: float) -> float:
    return sum(_group_width(group, size) + BETWEEN for group in line)


def _group_width(group: Sequence[Flight], size: float) -> float:
    return _head_width(group[0], size) + sum(_fare_width(flight, size) for flight in group) + 1


def _head_width(flight: Flight, size: float) -> float:
    return size * PICTURE + (text_width(f"+{flight.gain}", size) + 3 if flight.food else 1)


def _fare_width(flight: Flight, size: float) -> float:
    return text_width(f"−{flight.fare}", size) + 5


def _draw_group(scene: Scene, group: Sequence[Flight], x: float, y: float, size: float) -> None:
    first, height = group[0], size * LINE - 2
    scene.add(
        Rectangle(x, y - height / 2, _group_width(group, size), height, PALE_GLOW, None, 0, height / 2),
        Sprite(first.food or "nest", x + size * PICTURE / 2 + 1, y, height),
    )
    if first.food:
        scene.add(Label(f"+{first.gain}", x + size * PICTURE, y + 0.5, size, INK, "left", True))
    x += _head_width(first, size)
    for flight in group:
        width = _fare_width(flight, size)
        scene.add(
            Rectangle(x, y - height / 2 + 2, width - 1.5, height - 4, GO, None, 0, height / 2),
            Label(f"−{flight.fare}", x + width / 2 - 0.75, y + 0.5, size, WHITE, bold=True),
        )
        x += width
