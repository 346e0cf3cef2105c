"""A game, a move, a refusal and a view as a cell's last line."""

import pickle
from copy import deepcopy

import pytest

import eduboard as eb

SEATS = {"A": {"hand": ["lightning", "sun"], "trees": [3]}, "B": {"hand": ["deer"], "trees": [[7, "bear"]]}}


def forest(lang="en", **more):
    return eb.from_position({"game": "forest", "seats": SEATS, **more}, lang=lang)


def labels(scene):
    return [shape.text for shape in scene.shapes if hasattr(shape, "text")]


def test_a_move_shows_its_board_before_and_after_with_its_story_and_rules():
    game = forest()
    played = game.play("lightning B1")
    game.undo()
    before, after = played.still().scenes
    assert "7" in labels(before) and "7" not in labels(after)
    data = played._repr_mimebundle_()
    assert data["image/png"] in data["text/html"]
    assert data["text/plain"].endswith("lost 4 of its 7 cards. (F14 Lightning)")


def test_a_tree_that_nothing_happens_to_is_as_tall_after_as_before():
    before, after = forest().play("lightning B1").still().scenes
    crowns = [[shape for shape in scene.shapes if getattr(shape, "name", "") == "crown"] for scene in (before, after)]
    assert crowns[0][0] == crowns[1][0] and crowns[0][1] != crowns[1][1]


def test_a_move_is_still_a_list_of_its_events():
    played = forest().play("lightning B1")
    assert isinstance(played, list) and [event.kind for event in played] == ["struck"]
    assert pickle.loads(pickle.dumps(played)) == deepcopy(played) == played


def test_a_move_shows_no_secret_of_another_seat():
    position = eb.new_game("tweeeet", seed=7).position()
    position["birds"]["B"]["energy"] = 77
    game = eb.from_position(position)
    shown = game.play("fly e1").still()
    assert not any("77" in label for scene in shown.scenes for label in labels(scene))
    assert "77" not in shown.words + game.view("A").still().words


def test_a_refusal_shows_its_reason_as_text():
    assert "(F14 Lightning)" in forest().why_not("lightning A1")._repr_mimebundle_()["text/html"]
    page = forest().why_not("<img src=x>")._repr_mimebundle_()["text/html"]
    assert "&lt;img" in page and "<img" not in page
    assert forest().why_not("lightning B1") is None


@pytest.mark.parametrize("name", ["forest", "tweeeet"])
def test_a_view_shows_its_picture_and_a_field_a_line(name):
    view = eb.new_game(name, 4, seed=7).view("B")
    data = view._repr_mimebundle_()
    assert data["image/png"] in data["text/html"] and "<th" in data["text/html"]
    assert repr(view).startswith("seat: 'B'\nrules: {}\n")
    assert max(map(len, repr(view).splitlines())) < 100 and "known" not in repr(view)


def test_they_speak_the_games_language():
    game = deepcopy(forest("zh_tw"))
    assert "不能" in game.why_not("lightning A1").still().text
    assert "閃電" in game.play("lightning B1").still().text
    assert any("玩家" in label for label in labels(game.still().scenes[0]))
    assert game.view("A") == eb.from_position(game.position()).view("A")
    with pytest.raises(eb.EduboardError, match="lang"):
        forest("fr")
