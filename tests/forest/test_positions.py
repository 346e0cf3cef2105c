"""Forest's positions, house rules and notation: what is read, and what is refused with its cause."""

import pytest
from forest.woods import forest, tree, trees
from refereeing import refused

import eduboard as eb
from eduboard.games.forest.rules.cards import COUNTS


def test_left_out_keys_take_their_defaults_and_output_has_them_all():
    seats = {"B": {"trees": [{"height": 4, "animals": ["bear"]}]}, "A": {"hand": ["cat"]}}
    assert eb.from_position({"game": "forest", "deck": [], "seats": seats}).position() == {
        "game": "forest", "version": 2, "rules": {}, "turn": "A", "phase": "play", "plays": 0, "placing": 0,
        "hunt": None, "deck": [], "discard": [],
        "seats": {"A": {"hand": ["cat-l"], "trees": [], "earned_five": False},
                  "B": {"hand": [], "trees": [tree(4, "bear-l", None)], "earned_five": True}},
    }  # fmt: skip
    assert eb.from_position({"game": "forest", "version": 1, "seats": seats}).position()["deck"] == []


def test_a_made_up_position_may_hold_any_cards_in_any_numbers():
    game = forest("lightning " * 50, opponent=[tree(1500, *["bear"] * 300)], rules={"variant": "simple"})
    game.play("lightning B1")
    assert trees(game, "B") == [tree(750, *["bear"] * 300)]


@pytest.mark.parametrize(
    ("position", "cause"),
    [
        ({"hand": "dragon"}, "seats.A.hand.*dragon"),
        ({"hand": "tree"}, "seats.A.hand"),
        ({"deck": "lightening"}, "Did you mean 'lightning'"),
        ({"own": [tree(2, "bear", "bear", "bear")]}, "A1 has height 2.*1 perch.*F6"),
        ({"own": [tree(2, "bear-l") | {"animals": ["logger"]}]}, "A1.animals"),
        ({"own": [tree(0)]}, "A1.height"),
        ({"own": [tree(2, stash=1)]}, "stash but no squirrel"),
        ({"own": [tree(2, "squirrel", stash=3)]}, "A1.stash"),
        ({"own": [tree(2, termite="C")]}, "A1.termite"),
        ({"own": [{"hieght": 2}]}, "Did you mean 'height'"),
        ({"own": [tree(2000, *["bear"] * 1000)] * 2000}, "at most 2000 cards"),
        ({"own": [tree(1990)]}, "at most 2000 cards"),
        ({"turn": "a"}, "Did you mean 'A'"),
        ({"version": 3}, "newer eduboard"),
        ({"spare": ""}, "no card in hand"),
        ({"plays": 3}, "no plays left"),
        ({"phase": "draw", "plays": 1}, "plays must be 0"),
        ({"phase": "discard"}, "hand limit"),
        ({"phase": "answer", "hunt": "B1.1", "opponent": [tree(2)]}, "must name an animal"),
        ({"hunt": "B1.1", "opponent": [tree(2, "bear")]}, "hunt belongs"),
        ({"placing": 1}, "placing belongs"),
        ({"phase": "place", "placing": 2, "own": [tree(1)], "deck": "sun"}, "no more than the deck"),
        ({"phase": "place", "placing": 1, "own": [tree(1, wilt=True)]}, "no tree that can grow"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused_with_its_cause(position, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        forest(**position)


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [
        ({"gaurd": "forest"}, "Did you mean 'guard'"),
        ({"variant": "easy"}, "variant.*standard, simple"),
        ({"hand_limit": 0}, "hand_limit.*from 1"),
        ({"max_plays": 2.5}, "max_plays"),
        ({"cards": {"bear": 10**9}}, "cards.bear.*0 to 100"),
        ({"cards": dict.fromkeys(COUNTS, 0) | {"sun": 10}}, "need more than 10 cards"),
        ({"players": 5}, "players.*2 to 4"),
    ],
)
def test_a_bad_house_rule_is_refused_with_what_would_do(house_rules, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.new_game("forest", **house_rules)


def test_the_largest_deck_that_house_rules_allow_fits_in_a_position():
    position = eb.new_game("forest", 4, cards=dict.fromkeys(COUNTS, 100)).position()
    assert eb.from_position(position).position() == position


@pytest.mark.parametrize("text", ["bear", "grow rain", "termite B1", "poacher B1", "logger B1.1", "end now", "fly c3"])
def test_unfinished_notation_is_no_move_at_all(text):
    assert refused(forest("bear termite poacher logger", [tree(2)], [tree(2, "cat")]), text).rule is None


def test_a_move_has_its_parts_as_fields():
    game = forest("termite", opponent=[tree(2)])
    game.play("termite b1 nest")
    [move] = game.history()
    assert (move.action, move.card, move.target, move.mode) == ("use", "termite", "B1", "nest")


def test_a_misspelt_animal_in_a_pupils_bot_gets_a_hint():
    with pytest.raises(eb.EduboardError, match="Did you mean 'bear'"):
        forest(own=[tree(1)]).view("A").trees["A1"].has("baer")
