"""Play by the rules, go back and branch: an engine, a tree of points, and the point that we are at."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from itertools import pairwise
from random import Random
from typing import Any

from eduboard.core import checks
from eduboard.core.engine import Engine, Move, Score, State, View, notation_words
from eduboard.core.errors import EduboardError, IllegalMove
from eduboard.core.events import Event, Refusal, RefusalType
from eduboard.core.point import Point
from eduboard.i18n.words import N_

LONGEST_NOTE = 2000
WITH_ADVICE = RefusalType(None, N_("{refusal} Legal moves now include: {moves}."))
MOVES_ADVISED = 3
NOT_TEXT = RefusalType(None, N_("{value} is not a move. Use one of legal_moves(), or its notation as text."))


class Events(list[Event]):
    """What a move set off. It knows its game and where the move led, so that a subclass can show it."""

    __slots__ = ("_game", "_point")
    _game: Any
    _point: Point


class Timeline:
    """All of a game that needs only its rules. Users get its subclass ``Game``, which also saves, draws and advises."""

    # A class and not a method to override, since every move comes through ``play``.
    _events: type[Events] = Events

    def __init__(self, engine: Engine, opening: State, seed: int | None = None) -> None:
        self.engine = engine
        self.seed = seed
        self.start = self.here = Point(engine, opening)
        # Kept with their state, since a click on another thread may move the game while they are being listed.
        self._legal: tuple[State, list[Move]] = (None, [])
        self._watchers: list[Callable[[], None]] = []
        # Grows with each move or jump but a ``look_at``, so that a table can tell those from a note.
        self.jumps = 0

    @property
    def name(self) -> str:
        return self.engine.name

    @property
    def seats(self) -> tuple[str, ...]:
        return tuple(self.engine.seats(self.here.state))

    @property
    def to_move(self) -> str | None:
        """The seat that decides now; None when the game is over."""
        return self.engine.to_move(self.here.state)

    @property
    def is_over(self) -> bool:
        return self.engine.to_move(self.here.state) is None

    def legal_moves(self) -> list[Move]:
        state = self.here.state
        listed_for, legal = self._legal
        if listed_for is not state:
            legal = self.engine.legal_moves(state)
            self._legal = state, legal
        return legal.copy()

    def why_not(self, move: Move) -> Refusal | None:
        """None if the move is legal, else the refusal."""
        checked = self._check(self.here.state, move)
        return checked if isinstance(checked, Refusal) else None

    def play(self, move: Move) -> list[Event]:
        """Make a move, given as itself or its notation. After an undo, a new move starts a side line."""
        at = self.here
        state = at.state
        listed_for, legal = self._legal
        if not (listed_for is state and legal and type(move) is type(legal[0]) and move in legal):
            move = self._check(state, move)
            if isinstance(move, Refusal):
                raise IllegalMove(move)
        state, events = self.engine.apply(state, move, None)
        played = self._events(events)
        played._game = self
        self.here = at.ahead = played._point = at.branch(state, move)
        if self._watchers:
            self._tell_watchers()
        else:
            self.jumps += 1
        return played

    def _check(self, state: State, move: object) -> Move | Refusal:
        words = notation_words(move) if isinstance(move, str) else None
        if not words:
            return NOT_TEXT(value=checks.brief(move))
        read = self.engine.read_move(state, words)
        if not isinstance(read, Refusal):
            return self.engine.why_not(state, read) or read
        if legal := self.engine.legal_moves(state):
            # The most alike of the moves that can really be made.
            alike = sorted(legal, key=lambda each: (not each.startswith(words[0]), words[0] not in each))
            return WITH_ADVICE(refusal=read, moves=alike[:MOVES_ADVISED])
        return read

    def position(self) -> dict[str, Any]:
        return self.engine.write_position(self.here.state)

    def view(self, seat: str) -> View:
        """Only what that seat may know."""
        return self.engine.view(self.here.state, checks.one_of(seat, "seat", self.seats))

    def scores(self) -> dict[str, Score]:
        return self.engine.scores(self.here.state)

    def winners(self) -> list[str]:
        """The seats with the best score; none until the game is over."""
        scores = self.scores()
        best = max(scores.values())
        return [seat for seat, score in scores.items() if score == best] if self.is_over else []

    def history(self) -> list[Move]:
        """The moves that led here."""
        return [point.move for point in self.here.path()[1:]]

    def lines(self) -> list[Point]:
        """A handle to the end of each line, the main line first."""
        return [point for point in self.start.walk() if not point.children]

    def undo(self) -> None:
        if self.here.parent is None:
            raise EduboardError("This is the start of the game, so there is nothing to undo.")
        self._arrive(self.here.parent)

    def redo(self) -> None:
        if self.here.ahead is None:
            raise EduboardError("This is the end of the line, so there is nothing to redo.")
        self._arrive(self.here.ahead)

    def goto(self, where: int | Point) -> None:
        """Go to a step of the current line, or to a handle (``game.here``) from any line."""
        if not isinstance(where, Point):
            line = self.here.line()
            where = line[checks.whole_number(where, "step", 0, len(line) - 1)]
        self.look_at(where)
        self._tell_watchers()

    def look_at(self, where: Point) -> None:
        """``goto`` for a table that only looks back, so no watcher is told."""
        path = where.path()
        if path[0] is not self.start:
            raise EduboardError("That handle belongs to another game.")
        for point, following in pairwise(path):
            point.ahead = following
        self.here = where

    def annotate(self, note: str) -> None:
        """Keep a note with this point of this line. An empty note removes it."""
        if not isinstance(note, str) or len(note) > LONGEST_NOTE:
            raise EduboardError("A note must be text of at most {most} characters.", most=LONGEST_NOTE)
        self.here.note = note
        self._tell_watchers(has_jumped=False)

    def watch(self, watcher: Callable[[], None]) -> None:
        """Call ``watcher`` after each change. Copies and pickles leave watchers behind."""
        self._watchers.append(watcher)

    def unwatch(self, watcher: Callable[[], None]) -> None:
        self._watchers.remove(watcher)

    def _arrive(self, point: Point) -> None:
        self.here = point
        self._tell_watchers()

    def _tell_watchers(self, has_jumped: bool = True) -> None:
        self.jumps += has_jumped
        for watcher in tuple(self._watchers):
            watcher()

    def __repr__(self) -> str:
        status = "over" if self.is_over else f"{self.to_move} to move"
        return f"<{self.engine.title}, step {self.here.step}, {status}>"


def dealt(engine: Engine, players: int, seed: int, house_rules: Mapping[str, Any]) -> Timeline:
    return Timeline(engine, engine.deal(players, Random(seed), house_rules), seed)


def at_position(engine: Engine, position: Mapping[str, Any]) -> Timeline:
    return Timeline(engine, engine.read_position(position))
