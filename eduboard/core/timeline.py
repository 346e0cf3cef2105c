"""History as a tree of immutable states."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from eduboard.core.engine import Move, State
from eduboard.core.events import Event


class Point:
    """One moment of one line. Users hold it as a handle for ``Game.goto``."""

    __slots__ = ("ahead", "children", "events", "move", "note", "parent", "state", "step")

    def __init__(
        self, state: State, parent: Point | None = None, move: Move = None, events: Sequence[Event] = ()
    ) -> None:
        self.state = state
        self.parent = parent
        self.move = move
        self.events = events
        self.step: int = parent.step + 1 if parent else 0
        self.note = ""
        # In the order in which they were first played, so the first is the main line.
        self.children: tuple[Point, ...] = ()
        # The child that "forward" leads to: the one last visited.
        self.ahead: Point | None = None

    def __repr__(self) -> str:
        return f"<step {self.step}: {self.move or 'start'}>"

    def path(self) -> list[Point]:
        """From the opening to this point."""
        points = [self]
        while parent := points[-1].parent:
            points.append(parent)
        return points[::-1]

    def line(self) -> list[Point]:
        """From the opening through this point to the end of the line."""
        points = self.path()
        while ahead := points[-1].ahead:
            points.append(ahead)
        return points

    def walk(self) -> Iterator[Point]:
        """This point and all after it, parents first and the main line first. Lines are too deep to recurse."""
        waiting = [self]
        while waiting:
            point = waiting.pop()
            yield point
            waiting.extend(reversed(point.children))
