"""Tweeeet's positions, house rules and notation: what is read, and what is refused with its cause."""

import pytest
from refereeing import refused
from tweeeet.skies import NESTS, OPEN, sky

import eduboard as eb


def test_left_out_keys_take_their_defaults_and_output_has_them_all():
    assert eb.from_position({"game": "tweeeet", "strips": [NESTS], "birds": {"A": {}, "B": {}}}).position() == {
        "game": "tweeeet", "version": 1, "rules": {}, "turn": "A", "passes": 0, "strips": [NESTS], "eaten": [],
        "birds": {"A": {"at": "e0", "energy": 6}, "B": {"at": "e0", "energy": 7}},
    }  # fmt: skip


@pytest.mark.parametrize(
    ("strips", "position", "cause"),
    [
        ([], {}, "at least one strip"),
        (["........"], {}, "strip 1.*9 characters"),
        ([OPEN, "....x...."], {}, "strip 2"),
        (["...>....."], {}, "one arrow"),
        (["<.......>"], {}, "one arrow"),
        ([NESTS, OPEN], {}, "nests belong on the last strip"),
        ([OPEN] * 101, {}, "at most 100"),
        (["~........"], {"A": ("a1", 3)}, "birds.A.at.*lake"),
        ([OPEN], {"A": ("a2", 3)}, "birds.A.at.*off the board"),
        ([OPEN], {"A": ("a1", -1)}, "birds.A.energy"),
        ([OPEN], {"D": ("a1", 1)}, "without a gap"),
        ([OPEN], {"eaten": ["a1"]}, "eaten.*food"),
        ([OPEN], {"A": None}, "turn must be a bird that is still flying"),
        ([NESTS], {"A": ("a1", 1), "B": None}, "turn must be null"),
    ],
)
def test_a_position_that_makes_no_sense_is_refused_with_its_cause(strips, position, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        sky(*strips, **position)


@pytest.mark.parametrize(
    ("house_rules", "cause"),
    [
        ({"roookie": True}, "Did you mean 'rookie'"),
        ({"rookie": "yes"}, "rookie must be True or False"),
        ({"food": {"worm": 1}}, "food.*nut, strawberry"),
        ({"food": {"nut": -1}}, "food.nut"),
        ({"start_energy": [1, 2, 3]}, "2 numbers"),
        ({"land": [NESTS]}, "land: strip 1 has a nest"),
        ({"length": 21}, "length can be at most 20"),
        ({"land": [OPEN] * 3, "length": 20}, "length can be at most 4"),
        ({"sight": 0}, "sight"),
        ({"players": 7}, "players.*2 to 6"),
    ],
)
def test_a_bad_house_rule_is_refused_with_what_would_do(house_rules, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.new_game("tweeeet", **house_rules)


@pytest.mark.parametrize("text", ["fly", "fly 3c", "c3", "fly c3 d4", "fly c-1", "pass c3", "draw"])
def test_unfinished_notation_is_no_move_at_all(text):
    assert refused(sky(NESTS), text).rule is None


def test_a_move_has_its_parts_as_fields():
    assert [(move.action, move.target) for move in sky("N........").legal_moves()] == [("fly", "a1")]
    assert [(move.action, move.target) for move in sky(OPEN).legal_moves()] == [("fall", None)]
