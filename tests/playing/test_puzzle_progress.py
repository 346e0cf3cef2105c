"""A group's way through a set of puzzles."""

from dataclasses import replace

import pytest
from handed_in import hand_in, wrong_answer

import eduboard as eb
from eduboard.playing.puzzle_progress import PuzzleProgress


def test_only_the_first_answer_is_handed_in_with_the_hints_read_before_it():
    progress = PuzzleProgress(hand_in("..."))
    wrong = wrong_answer(progress.puzzle)
    progress.read_hint()
    assert not progress.answer(wrong).right
    progress.read_hint()
    assert progress.answer(progress.puzzle.solution).right
    assert (progress.work.attempts, progress.solved) == (((wrong, 1), None, None), [False] * 3)


def test_next_goes_round_to_the_puzzles_without_an_answer():
    progress, visited = PuzzleProgress(hand_in("+.-.")), []
    progress.go(3)
    for _ in range(2):
        visited.append(progress.index)
        progress.answer(progress.puzzle.solution)
        has_more = progress.go_on()
    assert (visited, has_more) == ([3, 1], False)


def test_practice_is_not_handed_in_and_leads_back_to_the_open_puzzle():
    progress = PuzzleProgress(hand_in("+.."))
    kept = progress.kept()
    for _ in range(3):
        progress.practise(1)
    progress.read_hint()
    progress.answer(progress.puzzle.solution)
    assert (progress.level, progress.kept()) == (3, kept)
    progress.go_on()
    assert (progress.index, progress.level) == (1, 1)


def test_answers_and_hints_are_kept_and_a_second_try_changes_no_tally():
    progress = PuzzleProgress(hand_in("-.."))
    progress.read_hint()
    progress.go(0)
    progress.answer(progress.puzzle.solution)
    back = PuzzleProgress.from_kept(progress.kept())
    assert (back.work, back.solved, back.index, len(back.hints)) == (progress.work, [False] * 3, 1, 1)
    assert str(back.describe(progress.kept())) == "Forest Guardian puzzles, 1 of 3 answered"


@pytest.mark.parametrize(
    "other", [hand_in("+."), hand_in("+..", "tweeeet"), replace(hand_in("+.."), fingerprint="00000000")]
)
def test_answers_to_other_puzzles_are_not_offered(other):
    count = len(other.attempts)
    with pytest.raises(eb.EduboardError):
        PuzzleProgress(hand_in("...")).describe({"code": other.code(), "hints": [0] * count})
