"""One moment of a game, in a tree of immutable states."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import pairwise

from eduboard.core.engine import Engine, Move, State
from eduboard.core.events import Event


class Point:
    """One moment of one line. Users hold it as a handle for ``Game.goto``."""

    __slots__ = ("_engine", "ahead", "children", "move", "note", "parent", "state", "step")

    def __init__(self, engine: Engine, state: State, parent: Point | None = None, move: Move = None) -> None:
        self._engine = engine
        self.state = state
        self.parent = parent
        self.move = move
        self.step: int = 0 if parent is None else parent.step + 1
        self.note = ""
        # The child that "forward" leads to: the one last visited.
        self.ahead: Point | None = None
        # In the order in which they were first played, so the first is the main line.
        self.children: tuple[Point, ...] = ()

    @property
    def events(self) -> list[Event]:
        """What the move that led here set off. Worked out again, since keeping them doubles a game's memory."""
        return self._engine.apply(self.parent.state, self.move, None)[1] if self.parent else []

    def branch(self, state: State, move: Move) -> Point:
        """The child that a move leads to. One that has been played before is found again."""
        for child in self.children:
            if child.move == move:
                return child
        self.children += (Point(self._engine, state, self, move),)
        return self.children[-1]

    def make_main_line(self) -> None:
        """At each fork on the way here, the way here comes first."""
        for parent, point in pairwise(self.path()):
            parent.children = (point, *(other for other in parent.children if other is not point))

    def __deepcopy__(self, memo: object) -> Point:
        """A handle stands for a place in one game, so its copy is itself."""
        return self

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
