"""A lesson's work as one code, to carry it to another computer, and back."""

from __future__ import annotations

from eduboard.formats import codes, lesson_codes
from eduboard.formats.lesson_codes import GameBytes, LessonCode, StepAnswers
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.lessons.activities import NatureActivity, PlayActivity, PuzzlesActivity
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.work import LessonWork, PlayedGame, StepWork, work_of

_LETTERS = {True: "y", False: "n", None: "-"}
_GUESSES = {letter: guess for guess, letter in _LETTERS.items()}


def write(progress: LessonProgress) -> str:
    lesson, name, tag, edits, done = work_of(progress)
    written = {each.step.id: _write_step(each) for each in done}
    steps = tuple(written.get(step.id) for step in lesson.steps)
    return LessonCode(lesson.number, lesson.fingerprint, tag, edits, name, steps).write()


def _write_step(work: StepWork) -> StepAnswers:
    given = StepAnswers(work.answers, "".join(_LETTERS[guess] for guess in work.guesses))
    if work.puzzles:
        return given._replace(puzzles=work.puzzles.fingerprint, attempts=work.puzzles.attempts)
    if isinstance(activity := work.step.activity, PlayActivity):
        return given._replace(games=tuple(_write_game(played, activity.board) for played in work.games))
    return given


def _write_game(played: PlayedGame, board: LessonBoard) -> GameBytes:
    is_other = played.game.start.state != board.state
    return GameBytes(played.people, is_other, codes.to_payload(played.game, played.game.here, is_other))


def read(code: LessonCode, lesson: Lesson) -> LessonWork:
    """``lesson`` is the one with the code's fingerprint."""
    if len(code.steps) != len(lesson.steps):
        raise lesson_codes.damaged()
    steps = tuple(_read_step(step, given) for step, given in zip(lesson.steps, code.steps, strict=True) if given)
    return LessonWork(lesson, code.name, code.tag, code.edits, steps)


def _read_step(step: Step, given: StepAnswers) -> StepWork:
    if len(given.answers) != len(step.questions):
        raise lesson_codes.damaged()
    answers = (text and question.read(text) for question, text in zip(step.questions, given.answers, strict=True))
    work = StepWork(step, tuple(answers))
    match step.activity:
        case NatureActivity(_, pieces) if len(given.guesses) == len(pieces):
            return work._replace(guesses=tuple(_GUESSES[letter] for letter in given.guesses))
        case PuzzlesActivity(asked) if len(given.attempts) == len(asked.kinds):
            return work._replace(puzzles=PuzzleWork(asked, given.puzzles, "", given.attempts))
        case NatureActivity() | PuzzlesActivity():
            raise lesson_codes.damaged()
        case PlayActivity(board):
            return work._replace(games=tuple(_read_game(each, board) for each in given.games))
    return work


def _read_game(given: GameBytes, board: LessonBoard) -> PlayedGame:
    game = Game.of(codes.from_payload(given.payload, None if given.has_opening else board.open()))
    return PlayedGame(given.people, tuple(game.history()), game)
