"""F5: who has earned the draw of five, and how that is stored."""

import json
from pathlib import Path

import pytest

import eduboard as eb
from eduboard.playing.workbench import Workbench

SAMPLES = Path(__file__).parents[1] / "samples"
FIRE = {"A": {"hand": ["sun"], "trees": [[2, "bear"]]}, "B": {"hand": ["fire", "sun"]}}
DEER = {"A": {"hand": ["sun", "deer"], "trees": [[2, "bear"]]}, "B": {"hand": ["poacher", "sun"]}}
LINES = {
    "fire": (FIRE, ["plant sun", "draw", "fire", "end"]),
    "deer": (DEER, ["plant sun", "end", "draw", "poacher A1.1", "deer", "end"]),
}


def before_the_draw(line, **more):
    seats, moves = LINES[line]
    game = eb.from_position({"game": "forest", "deck": ["rain"] * 20, "seats": seats, **more})
    for move in moves:
        game.play(move)
    return game


def drawn(game):
    return game.play("draw")[-1].facts["count"]


@pytest.mark.parametrize(("line", "today", "once"), [("fire", 5, 2), ("deer", 2, 5)])
def test_the_hand_counts_when_the_turn_ends_unless_the_game_is_of_version_1(line, today, once):
    ways = ({}, today), ({"version": 2}, today), ({"version": 1}, once), ({"rules": {"hand_check": "draw"}}, once)
    for more, count in ways:
        game = before_the_draw(line, **more)
        assert drawn(eb.from_position(game.position())) == drawn(eb.from_code(game.code())) == drawn(game) == count


def test_everyone_may_know_who_has_earned_it_and_it_is_spent_once():
    game = before_the_draw("fire")
    assert game.view("B").earned_five == ("A",)
    for move in ("draw", "plant rain", "end", "draw", "plant rain", "end"):
        game.play(move)
    assert (game.view("B").earned_five, drawn(game)) == ((), 2)


def test_a_hand_that_is_filled_in_the_editor_has_not_earned_it():
    bench = Workbench({"game": "forest", "seats": {"A": {"hand": ["sun"]}, "B": {}}})
    assert bench.game.view("A").earned_five == ("B",)
    give = next(tool for tools in bench.editing.trays.values() for tool in tools if "_give" in repr(tool.use))
    bench.wanted_focus = "B"
    bench.use(give, "")
    assert bench.game.view("A").earned_five == ()


def test_version_2_files_and_codes_open():
    record = SAMPLES / "record-v2-forest.json"
    game = eb.load(record)
    assert json.loads(record.read_text(encoding="utf-8"))["opening"]["seats"]["A"]["earned_five"]
    assert (game.history(), len(game.view("A").hand)) == (["draw"], 6)
    dealt = eb.from_code((SAMPLES / "code-v2-forest-dealt.txt").read_text(encoding="utf-8"))
    assert (dealt.seed, dealt.is_over, dealt.view("A").rules.hand_check) == (7, True, "turn-end")


def test_a_tiny_position_has_short_trees_and_the_rest_of_the_box_for_a_deck():
    game = eb.from_position({"game": "forest", "seats": {"A": {"hand": ["sun"], "trees": [3, [4, "bear"]]}, "B": {}}})
    trees = game.view("A").trees
    assert (trees["A1"].height, trees["A2"].kinds(), game.view("A").deck_size) == (3, ["bear"], 112)
    game.play("grow sun A1")
    assert not game.is_over
    for bad in (True, [], "3", [3, "dragon"], 0):
        with pytest.raises(eb.EduboardError, match="A1"):
            eb.from_position({"game": "forest", "seats": {"A": {"hand": ["sun"], "trees": [bad]}, "B": {}}})
