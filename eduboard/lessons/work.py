"""A group's work in a lesson as plain data, whether it comes from a page, a live class or a code."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.lessons.activities import NatureActivity, PlayActivity, PuzzlesActivity
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.progress import LessonProgress
from eduboard.playing.table.kept_match import is_begun
from eduboard.playing.table.match import Match


@dataclass(frozen=True)
class PlayedGame:
    # The seats that no bot had.
    people: str
    moves: tuple[str, ...]
    game: Game = field(compare=False)


class StepWork(NamedTuple):
    step: Step
    # One for each question; empty if it has no answer.
    answers: tuple[str, ...]
    # One for each nature card: whether it was guessed to be true.
    guesses: tuple[bool | None, ...] = ()
    puzzles: PuzzleWork | None = None
    games: tuple[PlayedGame, ...] = ()


class LessonWork(NamedTuple):
    """``tag`` tells groups apart, and of two works with one tag, the later has more ``edits``."""

    lesson: Lesson
    name: str
    tag: str
    edits: int
    # Only those that the group was set, or has work in from another form of the lesson.
    steps: tuple[StepWork, ...]

    def continues(self, other: LessonWork) -> bool:
        """Whether this is the same group's work, handed in no earlier."""
        is_same = (self.lesson.fingerprint, self.tag) == (other.lesson.fingerprint, other.tag)
        return is_same and (self.edits > other.edits or self == other)


def work_of(progress: LessonProgress) -> LessonWork:
    steps = (step for step in progress.whole.steps if step in progress.lesson.steps or progress.done(step)[0])
    done = tuple(_step_work(progress, step) for step in steps)
    return LessonWork(progress.whole, progress.name, progress.tag, progress.edits, done)


def _step_work(progress: LessonProgress, step: Step) -> StepWork:
    work = StepWork(step, tuple(progress.answers.get(question.id, "") for question in step.questions))
    match step.activity:
        case NatureActivity(_, pieces):
            return work._replace(guesses=tuple(map(progress.guesses.get(step.id, {}).get, pieces)))
        case PuzzlesActivity() as activity:
            return work._replace(puzzles=progress.puzzles_of(step, activity).work)
        case PlayActivity():
            return work._replace(games=tuple(map(_played, filter(is_begun, progress.matches.get(step.id, ())))))
    return work


def _played(match: Match) -> PlayedGame:
    """Up to where the play stands, wherever anyone is looking."""
    game = match.game_at(match.game.start)
    for point in match.live.path()[1:]:
        game.play(point.move)
    return PlayedGame("".join(match.people), tuple(game.history()), game)
