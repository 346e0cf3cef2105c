"""Hand-ins for the tests of puzzle codes and of the teacher's table."""

from dataclasses import replace

from eduboard.activities.puzzles import ClickPuzzle
from eduboard.formats.puzzle_codes import Attempt, PuzzleWork
from eduboard.games.puzzle_sets import puzzle_set, puzzle_words
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.results.importing.inbox import Inbox


def wrong_answer(puzzle):
    """The decoy, or the first line of play that fails."""
    if isinstance(puzzle, ClickPuzzle):
        return (puzzle.decoy(),)
    waiting = [()]
    while True:
        answer = waiting.pop()
        state = puzzle.follow(answer)[0]
        if not puzzle.is_finished(state, len(answer)):
            waiting += [(*answer, str(move)) for move in puzzle.engine.legal_moves(state)]
        elif not puzzle.judge(answer).right:
            return answer


def hand_in(marks, game="forest", tag=None, **options):
    """``marks`` has + for a right answer, - for a wrong one after a hint, and a dot for none."""
    asked = puzzle_set(game, count=len(marks), **options)
    work = replace(PuzzleWork.blank(asked), tag=tag or "").tagged()
    for index, (mark, puzzle) in enumerate(zip(marks, asked.puzzles, strict=True)):
        if mark != ".":
            attempt = Attempt(puzzle.solution, 0) if mark == "+" else Attempt(wrong_answer(puzzle), 1)
            work = work.answered(index, attempt)
    return work


def inbox(names=None):
    return Inbox(puzzle_words("en"), OwnLessons(), names)
