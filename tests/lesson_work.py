"""A group that goes through a lesson without a screen."""

from pathlib import Path

from eduboard.lessons import course
from eduboard.lessons.activities import NatureActivity, PlayActivity, PuzzlesActivity
from eduboard.lessons.progress import LessonProgress
from eduboard.playing.table.match import Match

OWN_LESSON = Path(__file__).with_name("samples") / "lesson-v1.md"


def own_lesson():
    return course.from_file(OWN_LESSON)


def worked_through(whole, name="Mei 7", form=None, reason="The low trees had no guard.", most_moves=500):
    """Every answer is right, and each game is played by greedy."""
    progress = LessonProgress(whole, form)
    progress.set_name(name)
    for step in progress.lesson.steps:
        for question in step.questions:
            fallback = {"reason": reason, "tap": question.board and next(iter(question.board.places()))}
            progress.answer(question, question.right[0] if question.right else fallback.get(question.kind, "1"))
        match activity := step.activity:
            case NatureActivity():
                progress.guesses[step.id] = dict.fromkeys(activity.pieces, True)
            case PuzzlesActivity():
                puzzles = progress.puzzles_of(step, activity)
                for index, puzzle in enumerate(activity.puzzles.puzzles):
                    puzzles.go(index)
                    puzzles.answer(puzzle.solution)
            case PlayActivity():
                game = activity.board.open()
                while not game.is_over and game.here.step < most_moves:
                    game.play(game.suggest("greedy", seed=1))
                progress.note_match(step, Match(game, activity.players))
    progress.note_work()
    return progress
