"""How things move in Tweeeet's films: the poses of pieces, and the actors that play over the map."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import pairwise
from math import cos, sin, tau

from eduboard.games.tweeeet.scene.areas import clamp
from eduboard.games.tweeeet.scene.hex_map import SPOTLIGHT, step_badge
from eduboard.games.tweeeet.scene.layout import MapScene
from eduboard.games.tweeeet.scene.window import Window
from eduboard.scene.film import Actor, Pose
from eduboard.scene.palette import GLOW, INK, STOP, WHITE
from eduboard.scene.parts import pill
from eduboard.scene.shapes import Disc, Label, Line, Scene, Shape, Sprite, text_width

Ways = dict[str, Sequence[Pose]]

STILL = (Pose(0),)
HIDDEN = (Pose(0, opacity=0),)
PECK = (Pose(0), Pose(0.25, turn=22), Pose(0.5), Pose(0.75, scale=1.15), Pose(1))
SWELL = (Pose(0), Pose(0.4, scale=1.3), Pose(1))
LOOK_ABOUT = (Pose(0), Pose(0.2, turn=-14), Pose(0.5, turn=14), Pose(0.8, turn=-14), Pose(1))
# The share of a hop in which one figure gives way to the next.
BLINK = 0.01


def is_same_window(one: Window, other: Window) -> bool:
    return (one.rows, one.size, one.pitch, one.origin) == (other.rows, other.size, other.pitch, other.origin)


def scrolling(old: MapScene, new: MapScene, until: float) -> Ways:
    """Ways that move all the pieces of the map as one, from the old window to the new."""
    if is_same_window(old.window, new.window):
        # These would otherwise glide by a hair when their labels change, or fade in where actors have just stood.
        steady = [key for key in new.feet if key.startswith(("strip:", "route", "steps"))]
        return {key: STILL for key in steady if _shapes(old.scene, key) != _shapes(new.scene, key)}
    ways: Ways = {
        key: (Pose(0), _seen_through(new.window, old.window, foot)._replace(at=until, opacity=0))
        for key, foot in old.feet.items()
    }
    for key, foot in new.feet.items():
        ways[key] = _seen_through(old.window, new.window, foot)._replace(opacity=float(key in old.feet)), Pose(until)
    return ways


def _shapes(scene: Scene, key: str) -> list[Shape]:
    span = scene.pieces.get(key, range(0))
    return scene.shapes[span.start : span.stop]


def _seen_through(other: Window, own: Window, foot: tuple[float, float]) -> Pose:
    """The pose that puts a piece, drawn for its own window, where the other would have it."""
    (x, y), scale = foot, other.size / own.size
    rows = (y - own.hex_height / 2 - own.origin[1]) / own.pitch
    there = other.origin[0] + (x - own.origin[0]) * scale, other.origin[1] + rows * other.pitch
    # A pose cannot stretch, so where the pitches differ, it is the middles of the hexes that agree.
    return Pose(0, there[0] - x, there[1] + own.hex_height * scale / 2 - y, scale)


def hopping(window: Window, path: Sequence[str]) -> list[Pose]:
    """For a bird that is drawn on the path's last hex."""
    (end_x, end_y), hops = window.centre(path[-1]), len(path) - 1
    points = [(x - end_x, y - end_y) for x, y in map(window.centre, path)]
    poses = [Pose(0, *points[0])]
    for hop, ((x0, y0), (x1, y1)) in enumerate(pairwise(points)):
        lean = 12 if x1 > x0 else -12
        poses.append(Pose((hop + 0.45) / hops, (x0 + x1) / 2, (y0 + y1) / 2 - window.size * 0.3, 1.15, lean))
        poses.append(Pose((hop + 0.9) / hops, x1, y1))
    return poses


def _tag(text: str, size: float, fill: str, ink: str = WHITE) -> list[Shape]:
    tag = Scene()
    pill(tag, text, 0, 0, fill, ink, size)
    return tag.shapes


def fares(window: Window, way: Sequence[str]) -> list[Actor]:
    """A "−1" rises over the bird's head from each hex that it reaches."""
    shapes, hops, actors = _tag("−1", clamp(window.size * 0.3, 13, 24), WHITE, STOP), len(way), []
    for hop, name in enumerate(way):
        x, y = window.centre(name)
        low, middle, high = (max(y - window.size * rise, 12) for rise in (0.6, 0.85, 1.2))
        poses = [
            Pose((hop + 0.3) / hops, x, low, 0.6, opacity=0),
            Pose((hop + 0.65) / hops, x, middle),
            Pose(min((hop + 2.4) / hops, 1), x, high, opacity=float(hop == hops - 1)),
        ]
        # In the still of a longer flight, the numbers of the steps say it better.
        actors.append(Actor(shapes, poses, still=0 if hops > 1 else 1))
    return actors


def step_numbers(window: Window, seat: str, way: Sequence[str], done: int, hops: int) -> list[Actor]:
    """For ``hops`` steps of a way after the ``done`` ones. Each shows as the bird hops on, and the last as it lands."""
    actors = []
    for count, name in enumerate(way[: done + hops], 1):
        if window.shows(name):
            x, y, shapes = step_badge(window, seat, way, count)
            at = min(count - done + 0.6, hops - 0.1) / hops
            appearing = [Pose(at - 0.3 / hops, x, y, 0.3, opacity=0), Pose(at, x, y)]
            actors.append(Actor(shapes, appearing if count > done else [Pose(0, x, y)]))
    return actors


def countdown(scene: Scene, key: str, left: int, hops: int) -> list[Actor]:
    """The figure that is the piece ``key`` goes down to ``left``, by one a hop. A secret has no such piece."""
    actors = []
    for label in _shapes(scene, key):
        assert isinstance(label, Label)
        for paid in range(hops + 1):
            start, end = (paid - 0.35) / hops, (paid + 0.65) / hops
            poses = [Pose(start - BLINK / hops, opacity=0), Pose(start)] if paid else [Pose(0)]
            if paid < hops:
                poses += [Pose(end - BLINK / hops), Pose(end, opacity=0)]
            actors.append(Actor([label._replace(text=str(left + hops - paid))], poses, still=len(poses) - 1))
    return actors


def floating(window: Window, at: str, text: str, fill: str) -> list[Actor]:
    """Words or a number that rise from a hex, and stay within the map."""
    if not window.shows(at):
        return []
    (x, y), size = window.centre(at), clamp(window.size * 0.42, 16, 32)
    half = text_width(text, size) / 2 + size / 2
    x, top = clamp(x, half, window.area.width - half), max(y - window.size * 0.85, size * 0.8)
    poses = [Pose(0, x, y, 0.4, opacity=0), Pose(0.35, x, top + 4), Pose(0.85, x, top), Pose(1, x, top, opacity=0)]
    return [Actor(_tag(text, size, fill), poses)]


def swallowed(window: Window, at: str, food: str) -> list[Actor]:
    if not window.shows(at):
        return []
    (x, y), size = window.centre(at), window.size
    poses = [Pose(0, x + size * 0.55, y), Pose(0.2, x + size * 0.55, y), Pose(0.7, x + size * 0.4, y, 0.1, 40, 0)]
    return [Actor([Sprite(food, 0, 0, size * 0.6)], poses)]


def bouncing(window: Window) -> list[Pose]:
    return [Pose(step / 4, y=-window.size * 0.25 * (step % 2)) for step in range(5)]


def sparkles(window: Window, at: str) -> list[Actor]:
    if not window.shows(at):
        return []
    (x, y), size = window.centre(at), window.size
    ring = [
        Disc(cos(tau * n / 10) * size * 0.7, sin(tau * n / 10) * size * 0.7, size / 13, GLOW, INK, 1) for n in range(10)
    ]
    return [Actor(ring, [Pose(0, x, y, 0.3, opacity=0), Pose(0.4, x, y, 1, 30), Pose(1, x, y, 1.4, 60, 0)])]


def dozing_off(window: Window, at: str, bird: str) -> list[Actor]:
    if not window.shows(at):
        return []
    (x, y), size = window.centre(at), window.size

    def carried(right: float, down: float, turn: float, first: float) -> list[Pose]:
        """From an opacity of ``first`` at the hex, and up and away with the cloud."""
        here = x + right * size, y + down * size
        return [
            Pose(0, *here, opacity=first),
            Pose(0.3, *here, turn=turn),
            Pose(0.55, *here, turn=turn),
            Pose(1, here[0], here[1] - size * 1.2, turn=turn, opacity=0),
        ]

    return [
        Actor([Sprite(bird, 0, 0, size)], carried(0, -0.08, 18, 1)),
        Actor([Sprite("cloud", 0, 0, size * 1.25)], carried(0, 0.36, 0, 0)),
        Actor([Sprite("sleep", 0, 0, size * 0.6)], carried(0.5, -0.55, 0, 0)),
    ]


def hearing(window: Window, here: str, there: str, sprite: str, colour: str) -> list[Actor]:
    """A line between two mates, and over each the sign of what they may do. A mate out of sight gets it at the edge."""
    size, (top, bottom) = clamp(window.size * 0.8, 30, 64), (window.centre(f"a{window.rows[n]}")[1] for n in (-1, 0))
    ends = [
        (clamp(x, size / 2, window.area.width - size / 2), clamp(y, top - window.size / 2, bottom + window.size / 2))
        for x, y in map(window.centre, (here, there))
    ]
    line = Actor([Line(tuple(ends), colour, 4, True)], [Pose(0, opacity=0), Pose(0.25), Pose(0.85), Pose(1, opacity=0)])
    return [line, *(_popping([Sprite(sprite, 0, 0, size)], x, max(y - window.size * 0.7, size / 2)) for x, y in ends)]


def _popping(shapes: Sequence[Shape], x: float, y: float) -> Actor:
    poses = [Pose(0, x, y, 0.3, opacity=0), Pose(0.2, x, y), Pose(0.88, x, y), Pose(1, x, y, opacity=0)]
    return Actor(shapes, poses)


def sign(window: Window, text: str, down: float, fill: str, ink: str) -> Actor:
    """Large words across the map, at a share ``down`` of its height."""
    _, _, width, height = window.area
    size = clamp(min(width * 0.8 / text_width(text, 1), height / 8), 14, 44)
    return _popping(_tag(text, size, fill, ink), width / 2, height * down)


def arriving(window: Window, east: int, arrival: float) -> list[Pose]:
    """A strip that is down at the share ``arrival`` of its shot, and then shifts by ``east`` hexes."""
    x = -east * window.size
    return [Pose(0, x, -2.5 * window.pitch, opacity=0), Pose(arrival, x), Pose(min(arrival + 0.1, 1), x), Pose(1)]


def shifting(window: Window, east: int) -> list[Pose]:
    return [Pose(0), Pose(0.2, -east * window.size), Pose(0.6, -east * window.size), Pose(1)]


def leaving(window: Window) -> list[Pose]:
    return [Pose(0), Pose(1, y=-2.5 * window.pitch, opacity=0)]


def arrow(window: Window, row: int, east: int) -> list[Actor]:
    """The arrow on a strip stands out, and pushes its way."""
    at = f"{'i' if east > 0 else 'a'}{row}"
    if not window.shows(at):
        return []
    (x, y), size = window.centre(at), window.size
    shapes: list[Shape] = [
        Disc(0, 0, size * 0.5, GLOW, SPOTLIGHT, 3),
        Sprite("arrow", 0, 0, size * 0.85, flipped=east < 0),
    ]
    poses = [
        Pose(0.35, x, y, 0.7, opacity=0),
        Pose(0.55, x, y),
        Pose(0.9, x + east * size * 0.15, y),
        Pose(1, x, y, opacity=0),
    ]
    return [Actor(shapes, poses)]
