"""The public names of a game, as other programs use them: history, copies, and input of every odd kind."""

import copy
import pickle
import subprocess
import sys
from collections import deque
from fractions import Fraction
from functools import reduce
from random import Random

import numpy as np
import pytest
from played_games import play_on, whole
from refereeing import played_out, random_steps, refused

import eduboard as eb
from eduboard.formats import records
from eduboard.games import registry

DEEP = reduce(lambda inner, _: [inner], range(5000), [])
ODD = [
    None, True, -1, 0, 2.0, float("nan"), 10**5000, Fraction(1, 2), "", " ", "{x}", "\x00\ud800", "x" * 10**5, "A",
    b"draw", [], [None], [[]], ["A"], DEEP, {}, {1: 2}, {"A": None}, {"A"}, deque(), object(), len,
    np.array([1, 2]), np.float64(2),
]  # fmt: skip
COPIERS = [copy.copy, copy.deepcopy, lambda thing: pickle.loads(pickle.dumps(thing))]


@pytest.fixture(params=registry.game_names())
def game(request):
    """A few moves in, at a point with a choice."""
    game = eb.new_game(request.param, 3, seed=4)
    for _ in random_steps(game, 4):
        if game.here.step >= (40 if request.param == "forest" else 2) and len(game.legal_moves()) > 1:
            return game
    raise AssertionError("The game had no choice.")


def refuses(call, /, *args, **keywords):
    """Whether the call raised our error, with a short message. Any other error fails the test."""
    try:
        call(*args, **keywords)
    except eb.EduboardError as error:
        assert len(str(error).encode()) < 600
        return True
    return False


def with_one_value_replaced(data, odd):
    yield odd
    if isinstance(data, dict):
        for key, value in data.items():
            yield from ({**data, key: changed} for changed in with_one_value_replaced(value, odd))
    elif isinstance(data, list) and data:
        yield from ([changed, *data[1:]] for changed in with_one_value_replaced(data[0], odd))


def test_notation_is_read_in_any_case_and_spacing(game):
    for move in game.legal_moves():
        full_width = "".join(chr(ord(sign) + 0xFEE0) if sign != " " else "\u3000" for sign in move)
        for text in (move.upper(), move.lower(), f" \t{move.replace(' ', ' ' * 99)}\r\n", full_width, np.str_(move)):
            game.play(text)
            assert (game.history()[-1], type(game.history()[-1])) == (move, type(move))
            game.undo()


def test_what_is_no_move_is_refused_without_a_rule(game):
    assert {refused(game, odd).rule for odd in ODD} == {None}
    assert issubclass(eb.IllegalMove, eb.EduboardError) and issubclass(eb.IllegalMove, ValueError)


def test_a_move_object_from_another_moment_or_game_is_checked(game):
    others = {move for name in registry.game_names() for move in played_out(eb.new_game(name, seed=1)).history()}
    legal = game.legal_moves()
    assert all(refused(game, move) for move in others if move not in legal)


def test_odd_arguments_raise_only_our_error_and_change_nothing(game):
    here = game.here
    for odd in ODD:
        assert refuses(eb.new_game, odd) and refuses(eb.new_game, game.name, odd) and refuses(eb.from_position, odd)
        assert refuses(game.view, odd) != (isinstance(odd, str) and odd == "A")
        assert refuses(game.view("A").imagine, odd)
        if not (odd is None or (type(odd) is int and odd == 0)):
            assert refuses(game.goto, odd) and refuses(eb.new_game, game.name, 2, odd)
    assert game.here is here


def test_odd_house_rules_are_refused_or_give_a_game_that_ends(game):
    for name in game.view("A").rules._fields:
        for odd in ODD:
            if not refuses(eb.new_game, game.name, **{name: odd}):
                assert played_out(eb.new_game(game.name, seed=1, **{name: odd})).is_over


def test_a_position_with_any_one_value_replaced_is_refused_or_playable(game):
    outcomes = set()
    for odd in ODD:
        for position in with_one_value_replaced(game.position(), odd):
            outcomes.add(was_refused := refuses(eb.from_position, position))
            if not was_refused:
                loaded = eb.from_position(position)
                assert loaded.is_over or loaded.play(loaded.legal_moves()[-1])
    assert outcomes == {True, False}


def test_numpy_numbers_are_read_as_plain_ones():
    given = eb.new_game("tweeeet", np.int8(3), np.uint64(7), rookie=np.True_, start_energy=[np.int64(9)] * 3)
    assert repr(given.position()) == repr(eb.new_game("tweeeet", 3, 7, rookie=True, start_energy=[9] * 3).position())


def test_what_a_game_hands_out_cannot_corrupt_it(game):
    position, moves = copy.deepcopy(game.position()), game.legal_moves()
    for value in (*game.position().values(), game.legal_moves(), game.history(), game.scores()):
        if isinstance(value, list | dict):
            value.clear()
    with pytest.raises(AttributeError):
        moves[0].target = "A1"
    assert (game.position(), game.legal_moves()) == (position, moves)


def test_a_new_move_after_an_undo_starts_a_side_line_and_loses_nothing(game):
    fork, (first, second, *_) = game.here, game.legal_moves()
    game.play(first)
    main_end, main_moves = played_out(game).here, game.history()
    game.goto(np.int64(fork.step))
    game.play(second)
    side_end = game.here
    assert game.lines() == [main_end, side_end]
    assert refuses(game.redo) and refuses(game.goto, side_end.step + 1)
    game.goto(main_end)
    game.goto(0)
    assert refuses(game.undo)
    game.goto(len(main_moves))
    assert (game.here, game.history()) == (main_end, main_moves)


def test_the_same_move_after_an_undo_rejoins_its_line(game):
    move = game.legal_moves()[0]
    events, point = game.play(move), game.here
    end = played_out(game).here
    game.goto(point.parent)
    assert (game.play(str(move)), game.here, game.lines()) == (events, point, [end])
    assert point.events == events


@pytest.mark.parametrize("name", registry.game_names())
@pytest.mark.parametrize("first_asked", ["start", "here"])
def test_history_is_the_same_however_late_it_is_first_asked_for(name, first_asked):
    early, late, rng = eb.new_game(name, seed=3), eb.new_game(name, seed=3), Random(3)
    opening = early.here
    while not early.is_over:
        move = rng.choice(early.legal_moves())
        assert early.play(move) == late.play(move)
    line = getattr(late, first_asked).line()
    assert [(p.step, p.move, p.state) for p in line] == [(p.step, p.move, p.state) for p in opening.line()]
    assert (line[0], line[-1], late.jumps) == (late.start, late.here, early.jumps)


def test_a_handle_belongs_to_one_game(game):
    assert refuses(copy.deepcopy(game).goto, game.here)
    assert not refuses(game.goto, copy.deepcopy(game.here))


def test_watchers_hear_each_change_and_no_refusal(game):
    steps, start = [], game.here.step
    game.watch(lambda: steps.append(game.here.step))
    game.play(game.legal_moves()[0])
    refused(game, "nonsense")
    game.undo()
    copy.deepcopy(game).undo()
    assert steps == [start + 1, start]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_copy_keeps_lines_notes_and_its_place_and_goes_its_own_way(game, copier):
    for move in game.legal_moves()[:2]:
        game.play(move)
        game.annotate(f"after {move}")
        game.undo()
    twin = copier(game)
    assert [(p.move, p.note) for p in twin.start.walk()] == [(p.move, p.note) for p in game.start.walk()]
    assert (twin.position(), twin.seed) == (game.position(), 4)
    twin.redo()
    assert twin.history() == [*game.history(), game.legal_moves()[1]]


@pytest.mark.parametrize("copier", COPIERS)
def test_a_game_far_longer_than_the_recursion_limit_can_be_copied(copier):
    game = played_out(
        eb.new_game(
            "forest",
            seed=1,
            cards=dict.fromkeys(("poacher", "deer", "landslide", "fire", "logger", "wilt", "bear"), 100),
            max_plays=1,
        )
    )
    assert game.here.step > sys.getrecursionlimit()
    assert copier(game).history() == game.history()


@pytest.mark.parametrize("copier", COPIERS)
def test_moves_views_events_and_errors_can_be_copied(game, copier):
    move, view = game.legal_moves()[0], game.view("A")
    assert (copier(move).action, copier(view)) == (move.action, view)
    for event in game.play(move):
        twin = copier(event)
        assert (twin, twin.kind, twin.seen_by("-")) == (event, event.kind, event.seen_by("-"))
    for call in (lambda: played_out(game).play(move), lambda: game.view("Z")):
        with pytest.raises(eb.EduboardError) as raised:
            call()
        twin = copier(raised.value)
        assert (type(twin), str(twin), vars(twin)) == (raised.type, str(raised.value), vars(raised.value))


def test_a_game_without_a_seed_gets_one_that_repeats_it(game):
    dealt = eb.new_game(game.name)
    assert eb.new_game(game.name, seed=dealt.seed).position() == dealt.position()


def test_importing_and_playing_loads_no_heavy_library():
    script = (
        "import sys, eduboard as eb\n"
        "for name in ('forest', 'tweeeet'): game = eb.new_game(name); game.play(game.legal_moves()[0])\n"
        "print(*{'pandas', 'matplotlib', 'numpy', 'ipywidgets', 'ipycanvas'} & set(sys.modules), end='')"
    )
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout == ""


@pytest.mark.parametrize("copier", COPIERS)
def test_a_game_too_large_for_a_file_can_be_copied(copier, tmp_path):
    game, rng = eb.new_game("forest", seed=1), Random(1)
    while sum(1 for _ in game.start.walk()) <= records.MOST_MOVES + 1:
        game.goto(0)
        play_on(game, rng).annotate("x" * 2000)
    game.goto(7)
    assert refuses(game.save, tmp_path / "game.json")
    assert whole(copier(game)) == whole(game)


@pytest.mark.parametrize("copier", COPIERS)
def test_an_imagined_game_can_be_copied_even_beyond_the_limits_of_a_position(game, copier):
    birds = {"A": {"energy": 10**7}, "B": {}}
    rich = eb.from_position({"game": "tweeeet", "strips": ["....T....", "O.O.O.O.O"], "birds": birds})
    rich.play("fly e1")
    imagined = [each.view("A").imagine(Random(1)) for each in (game, rich)]
    assert refuses(eb.from_position, imagined[1].position())
    for each in imagined:
        twin = copier(play_on(each, Random(1), 1))
        assert (whole(twin), twin.legal_moves()) == (whole(each), each.legal_moves())
