"""Guided tours: small prepared positions in which the learner makes the moves."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping, Sequence
from fnmatch import fnmatchcase
from typing import NamedTuple

from eduboard.core import checks
from eduboard.core.engine import Frame, Move, notation_words
from eduboard.core.errors import EduboardError
from eduboard.core.events import Refusal
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import N_, Message, Words, languages

# Whom the tasks call by name.
CAST = {"A": N_("Ada"), "B": N_("Ben"), "C": N_("Cleo"), "D": N_("Dev"), "E": N_("Eva"), "F": N_("Finn")}
MOST_STOPS = 100


class Task(NamedTuple):
    """One move for the learner. In ``move``, a * stands for anything. A ``refused`` one is there to be tried."""

    text: str
    move: str
    refused: bool = False
    # Other moves that will do, where the one to be refused has to be spelt out.
    or_any: str = ""
    # What fills ``text`` in.
    facts: Mapping[str, object] = {}

    @property
    def words(self) -> Message:
        return Message(self.text, **self.facts)

    def asks_for(self, move: str) -> bool:
        typed = " ".join(notation_words(move))
        return any(fnmatchcase(typed, wanted.lower()) for wanted in (self.move, self.or_any) if wanted)


class Stop(NamedTuple):
    """``also`` has other names that lead here, such as the ids of pieces."""

    topic: str
    rule: str
    title: str
    opening: Callable[[], Timeline]
    tasks: tuple[Task, ...]
    takeaway: Message
    also: tuple[str, ...] = ()
    # Whose view is shown, if not that of the seat to move.
    eyes: str | None = None


def _plain(name: str) -> str:
    return " ".join(notation_words(name.replace("-", " ").replace("_", " ")))


def _names(stops: Sequence[Stop]) -> Iterator[tuple[str, Stop]]:
    """Each name of each stop. Those that need a catalogue come last, so that most look-ups load none."""
    for stop in stops:
        for name in (stop.topic, stop.rule, *stop.also):
            yield name, stop
    for lang in languages():
        say = Words(lang)
        for stop in stops:
            for name in (say(stop.title), *map(say.term, (stop.topic, *stop.also))):
                yield name, stop


def find_stop(stops: Sequence[Stop], topic: object) -> Stop:
    """The stop for a topic, a rule id, or a piece's name in any language."""
    if isinstance(topic, str):
        wanted = _plain(topic)
        for name, stop in _names(stops):
            if _plain(name) == wanted:
                return stop
    topics = {stop.topic: stop for stop in stops}
    return topics[checks.one_of(topic, "topic", topics)]


def choose_stops(stops: Sequence[Stop], topics: object) -> Sequence[Stop]:
    """The whole tour for None; else the stops named, in that order."""
    if topics is None:
        return stops
    named = [topics] if isinstance(topics, str) else checks.sequence(topics, "stops", MOST_STOPS)
    if not named:
        raise EduboardError("stops needs at least one topic. Leave it out for the whole tour.")
    return tuple({stop.topic: stop for stop in (find_stop(stops, topic) for topic in named)}.values())


class Visit:
    """A learner at one stop."""

    def __init__(self, stop: Stop) -> None:
        self.stop = stop
        self.game = stop.opening()
        self.tasks_done = 0
        # A legal move was made that the task did not ask for. It stays on the board until ``retry``.
        self.astray = False
        self.refusal: Refusal | None = None
        # The last move.
        self.film: list[Frame] = []
        self.mover = self.game.to_move or ""

    @property
    def task(self) -> Task | None:
        """None when the stop is finished."""
        return self.stop.tasks[self.tasks_done] if self.tasks_done < len(self.stop.tasks) else None

    @property
    def waiting(self) -> bool:
        """Whether it is the learner's move."""
        return self.task is not None and not self.astray

    @property
    def eyes(self) -> str:
        """Once no move is wanted, the board stays with the seat that made the last one."""
        return self.stop.eyes or (self.game.to_move if self.waiting else None) or self.mover

    def attempt(self, move: Move) -> None:
        game, task = self.game, self.task
        if task is None or self.astray:
            return
        self.mover = game.to_move or ""
        self.refusal = game.why_not(move)
        if self.refusal is not None:
            if task.refused and task.asks_for(move):
                self.tasks_done += 1
                self.film = []
            return
        before = game.here.state
        game.play(move)
        self.film = game.engine.frames(before, game.here.move)
        self.astray = not task.asks_for(game.here.move)
        self.tasks_done += not self.astray

    def retry(self) -> None:
        """Take back a move that the task did not ask for."""
        if self.astray:
            self.game.undo()
            self.astray, self.film = False, []

    def show_me(self) -> Move | None:
        """Do the task for the learner, and return the move."""
        self.retry()
        task = self.task
        if task is None:
            return None
        move = task.move if task.refused else next(filter(task.asks_for, self.game.legal_moves()))
        self.attempt(move)
        return move
