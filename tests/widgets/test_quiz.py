import ipywidgets
import pytest
from handed_in import hand_in, wrong_answer
from table.sitter import control

import eduboard as eb
from eduboard.activities.puzzles import ClickPuzzle
from eduboard.formats import puzzle_codes
from eduboard.game import Game
from eduboard.games.puzzle_sets import kinds
from eduboard.widgets.controls import Tap, in_sight


def press(panel, start):
    next(p for p in in_sight(panel) if isinstance(p, ipywidgets.Button) and p.description.startswith(start)).click()


def page(panel):
    return " ".join(part.value for part in in_sight(panel) if isinstance(part, ipywidgets.HTML))


def click(stage, target):
    """As a finger would: on whatever lies on top there, which for a small forest first makes it large."""
    on_top = stage.board.scene.target_at(*stage.board.scene.area(target).centre)
    stage.screen.tap(on_top)
    if on_top.startswith("forest:"):
        click(stage, target)


def give(quiz, answer):
    stage = quiz.stage
    for part in answer:
        if isinstance(stage.screen.puzzle, ClickPuzzle):
            click(stage, part)
            continue
        move = next(move for move in stage.screen.view.legal_moves() if move == part)
        for target in dict.fromkeys(stage.screen.presenter.clicks_for(stage.screen.view, move)):
            click(stage, target)
        if move == "end":
            click(stage, target)


def first_answers(quiz):
    return [attempt and attempt.answer for attempt in puzzle_codes.from_code(quiz.code()).attempts]


def test_a_stray_end_turn_spends_no_answer_even_as_a_double_tap():
    quiz = eb.puzzles("forest", goal="trade-offs", count=1)
    board = quiz.stage.board
    x, y = board.scene.area("move:end").centre
    stray = Tap(board.revision, x / board.scene.width, y / board.scene.height)
    board.take(stray)
    board.take(stray)
    assert (first_answers(quiz), "Is that your whole answer?" in page(quiz)) == ([None], True)
    give(quiz, solution := quiz.progress.puzzle.solution)
    assert first_answers(quiz) == [solution]


@pytest.mark.parametrize("game", ["forest", "tweeeet"])
def test_every_kind_is_answered_wrongly_then_rightly_by_clicks_and_the_first_answer_is_handed_in(game):
    quiz, given = eb.puzzles(game, level=3, count=len(kinds(game))), []
    for _ in kinds(game):
        puzzle = quiz.stage.screen.puzzle
        given.append(wrong_answer(puzzle))
        give(quiz, given[-1])
        assert "Not this time" in page(quiz)
        press(quiz, "Try again")
        assert quiz.stage.screen.view == puzzle.view()
        give(quiz, puzzle.solution)
        assert "s right!" in page(quiz)
        press(quiz, "Next")
    assert f"Right first time: 0 of {len(given)}." in page(quiz)
    assert first_answers(quiz) == given
    assert quiz.code() in page(quiz)


def test_a_refused_move_or_a_stray_click_is_explained_and_is_no_answer():
    quiz = eb.puzzles("tweeeet", ["best-meal", "cheapest"], count=2)
    quiz.stage.screen.tap("hex:a0")
    assert "There is no food on a0" in page(quiz)
    press(quiz, "More")
    control(quiz, "Go to a puzzle").index = 1
    quiz.stage.screen.tap("hex:a0")
    assert "Tap a food to answer." in page(quiz)
    assert first_answers(quiz) == [None, None]


def test_the_keyboard_answers_from_a_list_that_tells_no_fares():
    quiz = eb.puzzles("tweeeet", "best-meal", count=2)
    stage, solution = quiz.stage, quiz.stage.screen.puzzle.solution
    assert not any("pay" in label for label, _ in stage.picker.options)
    target = solution[0].replace("fly ", "hex:")
    stage.picker.value = next(choice for choice in stage.screen.choices if choice.target == target)
    stage.confirm.click()
    stage.picker.label = "Next puzzle"
    stage.confirm.click()
    assert first_answers(quiz) == [solution, None]
    assert "Puzzle 2 of 2" in page(quiz)


def test_hints_come_one_at_a_time_and_are_handed_in():
    quiz = eb.puzzles("forest", "landslide")
    hints = [str(hint.text) for hint in quiz.stage.screen.puzzle.hints()]
    for read in (1, 2, 3, 3):
        press(quiz, "Hint")
        assert [hint in page(quiz) for hint in hints] == [True] * read + [False] * (3 - read)
    assert quiz.stage.screen.puzzle.solution[0] in quiz.stage.screen.look.marks
    give(quiz, quiz.stage.screen.puzzle.solution)
    assert puzzle_codes.from_code(quiz.code()).attempts[0].hints == 3


def test_practice_is_new_each_time_and_stays_out_of_the_hand_in():
    quiz = eb.puzzles("forest", "lightning", count=1)
    code, seen = quiz.code(), {quiz.stage.screen.puzzle.state}
    for button in ("More like this", "More like this", "A harder one"):
        press(quiz, "More")
        press(quiz, button)
        seen.add(quiz.stage.screen.puzzle.state)
        give(quiz, quiz.stage.screen.puzzle.solution)
    assert (len(seen), quiz.code()) == (4, code)
    assert "Practice · level 2" in page(quiz)


@pytest.mark.parametrize("game", ["forest", "tweeeet"])
def test_every_answer_is_filmed_among_few_controls(game):
    quiz = eb.puzzles(game, count=len(kinds(game)))
    quiz.screen.fit(900, 600)
    for puzzle in quiz.progress.set.puzzles:
        give(quiz, wrong_answer(puzzle))
        assert sum(isinstance(part, ipywidgets.Button) for part in in_sight(quiz.stage)) == 5  # One is the keyboard's.
        press(quiz, "Show the answer")
        assert quiz.screen.film_left > 0, puzzle.kind
        assert "eb-tag" in page(quiz).partition("Why?")[2]
        assert "eb-tag" not in page(quiz).partition("Why?")[0]
        press(quiz, "Next")


def test_the_hand_in_code_opens_on_demand():
    quiz = eb.puzzles("forest")
    assert quiz.code() not in page(quiz)
    press(quiz, "More")
    press(quiz, "Hand in")
    assert quiz.code() in page(quiz) and quiz.share_code() in page(quiz)


def test_groups_get_the_same_puzzles_but_their_own_codes():
    one, other, fresh = eb.puzzles("forest"), eb.puzzles("forest"), eb.puzzles("forest", seed=None)
    assert one.share_code() == other.share_code() != fresh.share_code()
    assert one.code() != other.code()


def test_a_hand_in_code_carries_on_where_the_group_stopped():
    code = hand_in("+-...").code()
    quiz = eb.puzzles(f"Owls: {code}")
    assert "Puzzle 3 of 5" in page(quiz)
    assert quiz.code() == code


def test_a_teachers_position_is_shared_by_code():
    source = eb.puzzles("forest", "storm").stage.screen.puzzle
    made = eb.puzzles(Game(source.engine, source.state), kind="storm")
    opened = eb.puzzles(made.share_code())
    give(opened, source.solution)
    (row,) = eb.collect(opened.code()).rows
    assert (row["kind_1"], row["right"], row["puzzles"]) == ("storm", 1, 1)


def test_closing_leaves_no_widget_behind():
    from ipywidgets.widgets.widget import _instances

    before = set(_instances)
    quiz = eb.puzzles("forest")
    give(quiz, quiz.stage.screen.puzzle.solution)
    desk = eb.collect(quiz.code())
    press(desk, "Watch")
    press(desk, "Watch")
    quiz.close()
    desk.close()
    assert set(_instances) == before
