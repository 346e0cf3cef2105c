"""A film shows what a move did, shot by shot. It is plain data, which ``static/film.js`` plays with no kernel."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from eduboard.core.engine import Engine, Move, State
from eduboard.core.events import Event
from eduboard.scene.shapes import Scene, Shape
from eduboard.scene.svg import markup

PLAYER = Path(__file__).with_name("static") / "film.js"
# Most layers of a shot are those of the shot before, and a film starts as the last one ended.
_layer_markup = lru_cache(maxsize=256)(markup)


class Moment(NamedTuple):
    """An event as some eyes may know it, and their view just after it."""

    event: Event
    view: Any


class Footage(NamedTuple):
    """One move, or a part of one, through one pair of eyes. ``after`` is None where the move is not over."""

    before: Any
    moments: Sequence[Moment]
    after: Any = None

    def part(self, index: int) -> Footage:
        """Just one of its events."""
        return Footage(self.moments[index - 1].view if index else self.before, self.moments[index : index + 1])


class Pose(NamedTuple):
    """How something stands at a share ``at`` of its shot, from 0 to 1. ``turn`` is in degrees, clockwise."""

    at: float
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0
    opacity: float = 1


class Actor(NamedTuple):
    """Shapes round (0, 0) that move over one shot, on top of its scene. Before and after its poses, it holds still.

    Where motion is reduced, it stands as a mark in the pose of number ``still``.
    """

    shapes: Sequence[Shape]
    poses: Sequence[Pose]
    still: int = 1


@dataclass(frozen=True)
class Shot:
    """Goes from the last shot's scene to this one. One of 0 seconds is a cut, and a film starts with one.

    By itself a piece glides and scales to its new place, fades in if it is new, and fades out if it has gone.
    ``ways`` gives a piece other poses, counted from where it lies, with the middle of its foot as the pivot.
    """

    scene: Scene
    seconds: float = 0
    actors: Sequence[Actor] = ()
    ways: Mapping[str, Sequence[Pose]] = field(default_factory=dict)


def footage(engine: Engine[Any, Any], state: State, move: Move, eyes: str) -> Footage:
    """A whole legal move."""
    moments = [Moment(event.seen_by(eyes), engine.view(after, eyes)) for event, after in engine.frames(state, move)]
    return Footage(engine.view(state, eyes), moments, engine.view(engine.apply(state, move, None)[0], eyes))


def to_page(shots: Sequence[Shot]) -> dict[str, Any]:
    """As JSON data. Markup is listed once and named by its number, since one shot differs little from the next."""
    numbers: dict[str, int] = {}

    def number(shapes: Sequence[Shape]) -> int:
        return numbers.setdefault(_layer_markup(tuple(shapes)), len(numbers))

    def layers(scene: Scene) -> list[tuple[str, int]]:
        found, done = [], 0
        for key, span in sorted(scene.pieces.items(), key=lambda piece: (piece[1].start, piece[1].stop)):
            found += [("", scene.shapes[done : span.start]), (key, scene.shapes[span.start : span.stop])]
            done = span.stop
        return [(key, number(shapes)) for key, shapes in (*found, ("", scene.shapes[done:])) if shapes]

    listed = [
        {
            "layers": layers(shot.scene),
            "seconds": shot.seconds,
            "actors": [(number(actor.shapes), actor.poses, actor.still) for actor in shot.actors],
            "ways": dict(shot.ways),
        }
        for shot in shots
    ]
    return {"size": (shots[0].scene.width, shots[0].scene.height), "markup": list(numbers), "shots": listed}
