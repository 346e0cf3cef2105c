"""Few controls, sums that pupils work out, the short game, the projector, and words that name the right tree."""

import re
from random import Random
from statistics import mean

import ipywidgets
import pytest
from table.sitter import control, forest, make, pictures, press, shown, tap, turn_to, widgets_in

import eduboard as eb
from eduboard.bots.coach import TurningPoint
from eduboard.games import registry
from eduboard.playing.table.coaching import Coaching
from eduboard.scene.shapes import Line

SHORT_AND_TALL = [{"height": 1}, {"height": 6}]


def controls(table):
    """The keyboard's list is out of sight until it has the focus."""
    keys = table.stage.picker, table.stage.confirm
    kinds = ipywidgets.Button | ipywidgets.Dropdown | ipywidgets.Text
    found = [w.description for w in widgets_in(table) if isinstance(w, kinds) and w not in keys]
    markup = "".join(w.value for w in widgets_in(table) if isinstance(w, ipywidgets.HTML))
    return found + re.findall("<(?:button|a|summary)\\b[^>]*>([^<]*)", markup)


@pytest.mark.parametrize("name", ["forest", "tweeeet"])
@pytest.mark.parametrize("mode", ["match", "open", "study"])
def test_at_most_eight_controls_and_always_the_way_to_now(play, name, mode):
    table = play(name, 2, seed=1, mode=mode)
    for _ in range(2):
        make(table, table.game.suggest("greedy"))
    now = table.game.here
    for is_projecting in (False, True):
        if is_projecting:
            turn_to(table, "Teacher")
            press(table, "Projector view")
        assert {"Back", "Forward"} <= set(controls(table))
        assert "Back to now" not in controls(table)
        press(table, "Back")
        assert len(controls(table)) <= 8
        press(table, "Back to now")
        assert table.game.here is now


def test_hidden_fares_show_nowhere_until_the_reveal(play):
    table = play("tweeeet", 2, seed=1, mode="open", sums=False)
    tap(table, f"hex:{table.game.legal_moves()[0].target}")
    assert not re.search(r"pay \d|− \d", shown(table))
    turn_to(table, "Teacher")
    press(table, "Vote on a move")
    assert not re.search(r"pay \d|− \d|→", shown(table))
    press(table, "Reveal")
    assert re.search(r"W: .* pay \d", shown(table))
    press(table, "Cancel")
    press(table, "Show the sums")
    assert re.search(r"pay \d", shown(table))


def test_hidden_scores_are_neither_read_out_nor_charted_until_the_end(play):
    game = forest("fire rain", mine=[{"height": 9}], deck=["sun"])
    table = play(game, mode="study", sums=False)
    make(table, game.legal_moves()[0])
    press(table, "Explore")

    def is_told():
        lines = [shape for shape in pictures(table)[-1].shapes if isinstance(shape, Line)]
        return f"Player A has {game.scores()['A']} points" in shown(table), len(lines) > 1

    assert is_told() == (False, False)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert is_told() == (True, True)


@pytest.mark.parametrize(("name", "rules"), [("forest", {}), ("forest", {"variant": "simple"}), ("tweeeet", {})])
def test_the_short_game_is_about_half_as_long_and_fits_a_code(play, name, rules):
    table = play(name, **rules)
    control(table, "Length").value = True
    press(table, "Start the game")
    short = table.game.position()["rules"]
    assert short.items() > rules.items()
    if rules:
        assert not re.search("macaque|cat|squirrel", str(table.game.position()["deck"]))

    def moves(seed, players, house_rules):
        game, rng = eb.new_game(name, players, 2**64 - 1 - seed, **house_rules), Random(seed)
        while not game.is_over:
            game.play(rng.choice(game.legal_moves()) if name == "forest" else game.suggest("greedy"))
        assert len(game.code()) <= 400
        return game.here.step

    counts = registry.engine(name).player_counts
    whole, half = (mean(moves(seed, counts[-(seed % 2)], each) for seed in range(4)) for each in (rules, short))
    assert 0.35 < half / whole < 0.6


def test_the_projector_shows_one_question_then_the_score_and_leaves_the_type_as_it_was(play):
    table = play(forest("fire", deck=[]), mode="study", large=True)
    turn_to(table, "Teacher")
    control(table, "Your question for the class").value = "<b>Who wins?"
    assert "Who wins?" not in shown(table)
    press(table, "Projector view")
    assert "<b>Who wins?" in shown(table)
    assert "Hide the sums" not in shown(table)
    tap(table, "card:fire", "side:face", "table:score")
    assert "The final score" in shown(table)
    tap(table, "table:again")
    assert "The story of your game" not in shown(table)
    press(table, "Leave projector view")
    assert table.stage.screen.is_large


def test_the_story_keeps_its_rules_under_why(play):
    game = forest("landslide fire", theirs=[{"height": 2, "animals": ["bear"]}, {"height": 6}])
    table = play(game, mode="study")
    game.play("landslide")
    press(table, "Story")
    story, why = table.drawer.pages["story"].text.value.split("<summary>Why?</summary>")
    assert "bear" in story
    assert not re.search(r"F\d|B1", story)
    assert "F15, published rule" in why


def test_no_preview_or_side_line_names_a_tree_that_has_gone(play):
    game = forest("termite fire", theirs=SHORT_AND_TALL)
    table, bite = play(game, mode="study"), next(move for move in game.legal_moves() if move == "termite B1 bite")

    def names_it():
        return re.search(r"(bite|card of|left of) tree B1", shown(table))

    press(table, "Explore")
    press(table, "What if?")
    make(table, bite)
    assert not names_it()
    tap(table, "table:no")
    game.play("plant fire")
    coach = table.viewer.spec.bots.coach
    turn = TurningPoint(**dict.fromkeys(TurningPoint._fields) | {"point": game.start, "seat": "A", "better": bite})
    Coaching(table.viewer, coach)._branch(turn._replace(reason=coach.reason(game.start.state, bite)))
    assert (game.history(), game.here.note) == ([bite], "The coach's idea.")
    assert not names_it()
    press(table, "Compare")
    assert "ate the last card" in shown(table)
    assert not names_it()
