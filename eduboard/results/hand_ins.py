"""A class's hand-ins, each with its answers. A live class and the desk's codes both come to this."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import NamedTuple

from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game, scenario
from eduboard.games import registry
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Words
from eduboard.lessons.work import LessonWork
from eduboard.results import habits
from eduboard.results.answers import Answer
from eduboard.results.marking import mark_lesson, mark_puzzles


class Filing(NamedTuple):
    """Where a hand-in stands in a class. ``lesson`` tells one time that it was given from another."""

    class_name: str
    seat: str
    name: str
    lesson: str


@dataclass
class HandIn:
    """One pupil's or group's game, puzzle set or lesson: a row of the table. ``name`` may be empty."""

    name: str
    work: Game | PuzzleWork | LessonWork
    answers: list[Answer]
    habits: habits.BySeat
    filing: Filing | None = None

    def named(self, name: str) -> HandIn:
        return replace(self, name=name, answers=[answer._replace(pupil=name) for answer in self.answers])

    @cached_property
    def _moves(self) -> list[str]:
        return list(self.work.history()) if isinstance(self.work, Game) else []

    def continues(self, other: HandIn) -> bool:
        """Whether the other is this very work, or an earlier stage of it."""
        mine, theirs = self.work, other.work
        if isinstance(mine, LessonWork):
            return isinstance(theirs, LessonWork) and mine.continues(theirs)
        if isinstance(mine, PuzzleWork):
            return isinstance(theirs, PuzzleWork) and mine.continues(theirs)
        return (
            isinstance(theirs, Game)
            and self._moves[: len(other._moves)] == other._moves
            and mine.start.state == theirs.start.state
        )

    @cached_property
    def origin(self) -> Hashable:
        """The same for any two that have the same origin, so that a hand-in need not be compared with all."""
        return tuple(self._moves) if isinstance(self.work, Game) else self.work.tag

    def has_same_origin(self, other: HandIn) -> bool:
        """Whether the work itself shows that the two are one. Any group's game may start as another's does."""
        stages = self.continues(other), other.continues(self)
        return all(stages) if isinstance(self.work, Game) else any(stages)

    def scenario(self) -> str | None:
        """The name of the prepared game that this started as."""
        if not isinstance(self.work, Game):
            return None
        openings = _openings(self.work.name, len(self.work.seats))
        start = self.work.engine.under_todays_rules(self.work.start.state)
        return next((name for name, state in openings.items() if state == start), None)


@cache
def _openings(game: str, players: int) -> dict[str, object]:
    return {
        name: scenario(game, name, players).start.state
        for name, prepared in registry.spec(game).activities.scenarios.items()
        if players in prepared.player_counts
    }


def marked(name: str, work: Game | PuzzleWork | LessonWork, say: Words) -> HandIn:
    if isinstance(work, Game):
        return HandIn(name, work, [], habits.counted([(work, work.seats, None)]))
    if isinstance(work, PuzzleWork):
        return HandIn(name, work, list(mark_puzzles(work, say)), {})
    games = ((played.game, played.people, played.steps) for step in work.steps for played in step.games)
    return HandIn(name, work, list(mark_lesson(work, say)), habits.counted(games))


class ClassResults:
    """What reports are made from. ``answers`` is the one list of answers, each under its hand-in's name."""

    def __init__(self, hand_ins: Iterable[HandIn], say: Words) -> None:
        self.say = say
        self.hand_ins = [each.named(each.name or say("No name {n}", n=n)) for n, each in enumerate(hand_ins, 1)]
        self.answers = [answer for each in self.hand_ins for answer in each.answers]
        self._places = defaultdict[Hashable, list[int]](list)
        for place, each in enumerate(self.hand_ins):
            self._places[each.origin].append(place)
        # The different puzzle sets, in the order in which they first came.
        self.sets: list[PuzzleSet] = list(
            dict.fromkeys(each.work.puzzles for each in self.hand_ins if isinstance(each.work, PuzzleWork))
        )

    def twin_of(self, place: int) -> str | None:
        """The name of an earlier group that handed in the same work."""
        mine = self.hand_ins[place]
        earlier = (self.hand_ins[each] for each in self._places[mine.origin] if each < place)
        return next((each.name for each in earlier if each.has_same_origin(mine)), None)
