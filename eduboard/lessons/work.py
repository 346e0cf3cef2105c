"""A group's work in a lesson as plain data, whether it comes from a page, a live class or a code."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from eduboard.formats.lesson_codes import LabRun
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.i18n.words import Words
from eduboard.lessons.activities import NatureActivity, PuzzlesActivity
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
    # The steps that this pupil made, where others may have played from the same seats.
    steps: frozenset[int] | None = None


class StepWork(NamedTuple):
    step: Step
    # One for each question; empty if it has no answer.
    answers: tuple[str, ...]
    # One for each nature card: whether it was guessed to be true.
    guesses: tuple[bool | None, ...] = ()
    puzzles: PuzzleWork | None = None
    games: tuple[PlayedGame, ...] = ()
    runs: tuple[LabRun, ...] = ()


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


def run_in_words(run: LabRun, say: Words) -> str:
    parts = [run.question, say("Prediction: {prediction}.", prediction=run.prediction)] if run.question else []
    parts += [say("Because: “{reason}”", reason=run.reason)] if run.reason else []
    return " ".join([*parts, run.found])


def work_of(progress: LessonProgress) -> LessonWork:
    steps = (step for step in progress.whole.steps if step in progress.lesson.steps or progress.done(step)[0])
    done = tuple(_step_work(progress, step) for step in steps)
    return LessonWork(progress.whole, progress.name, progress.tag, progress.edits, done)


def _step_work(progress: LessonProgress, step: Step) -> StepWork:
    answers = tuple(progress.answers.get(question.id, "") for question in step.questions)
    games = tuple(map(_played, filter(is_begun, progress.matches.get(step.id, ()))))
    work = StepWork(step, answers, games=games, runs=progress.runs.get(step.id, ()))
    match step.activity:
        case NatureActivity(_, pieces):
            return work._replace(guesses=tuple(map(progress.guesses.get(step.id, {}).get, pieces)))
        case PuzzlesActivity() as activity:
            return work._replace(puzzles=progress.puzzles_of(step, activity).work)
    return work


def _played(match: Match) -> PlayedGame:
    """The game as it stands, wherever anyone is looking and whatever was tried after its end."""
    game = match.game_at(match.game.start)
    for point in match.standing.path()[1:]:
        game.play(point.move)
    return PlayedGame("".join(match.people), tuple(game.history()), game)
