"""A puzzle may have several right answers, and a teacher who marks on paper has to know."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import islice

from eduboard.activities.puzzles import MovePuzzle, Puzzle, PuzzleAnswer
from eduboard.core.engine import State

MOST_ANSWERS_PRINTED = 3


def other_answers(puzzle: Puzzle) -> tuple[list[PuzzleAnswer], bool]:
    """A few right answers besides the puzzle's own solution, and whether there are more still."""
    if not isinstance(puzzle, MovePuzzle):
        return [], False
    others = (answer for answer in _right_answers(puzzle, puzzle.state, ()) if answer != puzzle.solution)
    found = list(islice(others, MOST_ANSWERS_PRINTED + 1))
    return found[:MOST_ANSWERS_PRINTED], len(found) > MOST_ANSWERS_PRINTED


def _right_answers(puzzle: MovePuzzle, state: State, so_far: PuzzleAnswer) -> Iterator[PuzzleAnswer]:
    if puzzle.is_finished(state, len(so_far)):
        for move in puzzle.sequel(state):
            state = puzzle.engine.apply(state, move, None)[0]
        if puzzle.worth(state) == puzzle.best.worth:
            yield so_far
        return
    for move in sorted(puzzle.engine.legal_moves(state)):
        yield from _right_answers(puzzle, puzzle.advance(state, move, len(so_far) + 1)[0], (*so_far, move))
