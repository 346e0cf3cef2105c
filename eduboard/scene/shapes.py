"""A scene is plain data: shapes in painting order, and the areas that answer a click."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from eduboard.scene.palette import INK

# The size of a scene for which no page has given a box.
WIDTH, HEIGHT = 760, 500
# A unit of a scene is at least one pixel on a screen.
SMALLEST_LABEL = 12
Points = tuple[tuple[float, float], ...]


class Rectangle(NamedTuple):
    x: float
    y: float
    width: float
    height: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 2
    radius: float = 0


class Disc(NamedTuple):
    x: float
    y: float
    radius: float
    fill: str | None = None
    stroke: str | None = None
    line: float = 2


class Polygons(NamedTuple):
    """Many polygons of one style, which the canvas paints in one go."""

    outlines: tuple[Points, ...]
    fill: str | None = None
    stroke: str | None = None
    line: float = 2


class Line(NamedTuple):
    points: Points
    stroke: str = INK
    line: float = 2
    dashed: bool = False


class Sprite(NamedTuple):
    """A file of ``art/``, centred on x and y. Creatures face right unless ``flipped``."""

    name: str
    x: float
    y: float
    size: float
    flipped: bool = False
    opacity: float = 1


class Label(NamedTuple):
    """One line of text, with y at its middle. It is squeezed if it would be wider than ``room``."""

    text: str
    x: float
    y: float
    size: float = 16
    colour: str = INK
    align: Literal["left", "center", "right"] = "center"
    bold: bool = False
    room: float | None = None


Shape = Rectangle | Disc | Polygons | Line | Sprite | Label


class Hit(NamedTuple):
    """An area that answers a click. ``target`` is "kind:name", such as "tree:B1"; ``label`` says it in words."""

    target: str
    label: str
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


@dataclass
class Scene:
    width: float = WIDTH
    height: float = HEIGHT
    shapes: list[Shape] = field(default_factory=list)
    hits: list[Hit] = field(default_factory=list)
    # Which shapes make up each piece, by its key.
    pieces: dict[str, range] = field(default_factory=dict)
    # Where the curtain and other banners hang. It holds nothing that must stay in sight then.
    tray: Area | None = None

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    @contextmanager
    def piece(self, key: str) -> Iterator[None]:
        """What is added within is one piece, which a film moves from one picture to the next by its key."""
        first = len(self.shapes)
        yield
        self.pieces[key] = range(first, len(self.shapes))

    def target_at(self, x: float, y: float) -> str:
        """The topmost target under a point; "" where there is none."""
        for hit in reversed(self.hits):
            if hit.x <= x < hit.x + hit.width and hit.y <= y < hit.y + hit.height:
                return hit.target
        return ""

    def area(self, target: str) -> Hit | None:
        return next((hit for hit in reversed(self.hits) if hit.target == target), None)


def text_width(text: str, size: float) -> float:
    """A guess, since the canvas cannot measure: Chinese characters and “…” are square, letters about 0.6 as wide."""
    return size * sum(1.0 if ord(letter) > 0x2E80 or letter == "…" else 0.58 for letter in text)
