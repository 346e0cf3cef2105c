"""A game, a move, a refusal and a view as a cell's last line."""

import pickle
from copy import deepcopy
from fractions import Fraction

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


def test_a_view_shows_a_label_on_each_flight():
    view = eb.new_game("tweeeet", seed=7, lang="zh-TW").view("A")
    first, second, third, fourth = view.flights()[:4]
    shown = view.show({first: 77, second.move: Fraction(1, 3), third.move.upper(): "best", fourth: -0.001})
    assert {"77", "0.33", "best", "玩家A"} <= set(labels(shown.still().scenes[0]))
    assert repr(shown) == f"{first.move}: 77\n{second.move}: 0.33\n{third.move}: best\n{fourth.move}: 0"
    data = shown._repr_mimebundle_()
    assert data["image/png"] in data["text/html"] and "show" in dir(view)


def test_moves_that_share_a_card_and_a_tree_are_listed_but_get_no_badge():
    view = eb.new_game("forest", seed=1).view("A")
    given = {move: f"#{number}" for number, move in enumerate(view.legal_moves())}
    still = view.show(given).still()
    assert all(f"<code>{move}</code> <b>{label}</b>" in still.words for move, label in given.items())
    still = forest().view("A").show({"lightning B1": "zap", "plant lightning": "one", "plant sun": "two"}).still()
    assert {"zap", "one", "two"} & set(labels(still.scenes[0])) == {"zap", "two"}


def test_a_label_stays_text():
    still = forest().view("A").show({"lightning B1": "<i>&{x}"}).still()
    for markup in (still.svg(), still.words):
        assert "&lt;i&gt;&amp;{x}" in markup and "<i>" not in markup


@pytest.mark.parametrize(
    ("seat", "given", "cause"),
    [
        ("A", ["lightning B1"], "needs a dictionary"),
        ("A", {"lightning A1": 1}, "'lightning A1' is not a move that A can make now"),
        ("B", {"lightning B1": 1}, "not a move that B"),
        *(("A", {move: 1}, "not a move") for move in ("", "fly e1", 3, None)),
        *(("A", {"lightning B1": label}, "A label must") for label in (None, [1], "", "x" * 9, "a\0", 10**400)),
    ],
    ids=lambda value: str(value)[:30],
)
def test_show_refuses_bad_input(seat, given, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        forest().view(seat).show(given)
