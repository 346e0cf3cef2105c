"""The board at every size: readable, comparable, steady, and playable by taps."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest
from scene_checks import SIZES, faults
from table.sitter import spot_towards

import eduboard as eb
from eduboard.core.events import TEACHER
from eduboard.games.forest.activities.puzzles.kinds import KINDS
from eduboard.games.forest.activities.tour import STOPS
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.games.forest.scene.presenter import PRESENTER
from eduboard.games.puzzle_sets import generate
from eduboard.i18n.words import Words
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Label

NAMES = dict(zip("ABCD", ("Wilhelmina Margaretha", "歐陽小明和他的好朋友們大家一起玩", "Cleo", "Dan"), strict=True))
SAYS = [Words("en", NAMES), Words("zh-TW", NAMES)]
EVERY_SIZE = [*SIZES, (340, 300), (1400, 900), (340, 900), (1400, 300)]


def crowded(counts=(9, 12, 6, 14), hand="termite woodpecker poacher deer", **position):
    def tree(n):
        height = 1 + n * 5 % 11
        return {"height": height, "animals": ["cat-r", "beehive-r", "macaque-l"][: height // 2], "wilt": n % 5 == 3}

    seats = {s: {"hand": hand.split(), "trees": [*map(tree, range(n))]} for s, n in zip("ABCD", counts, strict=False)}
    return eb.from_position({"game": "forest", "deck": ["sun"] * 9, "seats": seats, **position}).here.state


@cache
def states():
    found = [crowded(), crowded(phase="answer", hunt="B2.1", plays=1), crowded((2, 30))]
    for players, bot in ((2, "greedy"), (3, "random"), (4, "greedy"), (4, "random")):
        game = eb.new_game("forest", players, seed=players)
        while not game.is_over:
            game.play(game.suggest(bot))
        found += [point.state for point in game.here.path()[::-19]]
    return found


def view_of(state, eyes=None):
    return ENGINE.view(state, eyes or ENGINE.to_move(state) or TEACHER)


def texts(scene):
    return [shape.text for shape in scene.shapes if isinstance(shape, Label)]


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_nothing_is_small_squeezed_cut_off_or_overlapping(size):
    rng = Random(1)
    for number, state in enumerate([*states(), *(stop.opening().here.state for stop in STOPS)]):
        view = view_of(state, TEACHER if number % 3 == 2 else None)
        clicks = PRESENTER.clicks_for(view, rng.choice(view.legal_moves())) if view.to_move else []
        looks = (
            Look(bool(clicks), size=size),
            Look(bool(clicks), tuple(clicks[:-1]), rng.choice([None, "B0"]), size=size),
        )
        for look, say in zip(looks, rng.sample(SAYS, 2), strict=True):
            assert faults(PRESENTER.scene(view, look, say)) == []


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_the_animals_of_the_outermost_trees_are_whole(size):
    tree = {"height": 4, "animals": ["bear-l", "pangolin-r"]}
    for count in (1, 3, 5):
        seats = {seat: {"hand": ["sun"], "trees": [tree] * count} for seat in "AB"}
        state = eb.from_position({"game": "forest", "deck": ["sun"] * 9, "seats": seats}).here.state
        scene = PRESENTER.scene(view_of(state), Look(size=size), SAYS[0])
        animals = [scene.shapes[span[0]] for key, span in scene.pieces.items() if key.startswith("animal:")]
        assert len(animals) == 4 * count
        assert all(animal.size / 2 <= animal.x <= scene.width - animal.size / 2 for animal in animals)


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.kind)
def test_a_puzzle_shows_every_tree_with_its_name_and_no_score(kind):
    view = generate("forest", kind.kind, 3, 1, 0).view()
    marks = {f"tree:{name}": "?" for name in view.trees}
    for size in SIZES:
        for say in SAYS:
            scene = PRESENTER.scene(view, Look(helps=False, marks=marks, size=size), say)
            assert faults(scene) == []
            assert set(view.trees) <= set(texts(scene))
            assert not any("point" in text for text in texts(scene))


def tap_out(view, move, size, scenes):
    """The move that taps on the picture come to."""
    look = Look(active=True, size=size)
    for target in PRESENTER.clicks_for(view, move):
        for _ in range(8):
            if (key := (look.picked, look.focus)) not in scenes:
                scenes[key] = PRESENTER.scene(view, look, SAYS[0])
            tapped = scenes[key].target_at(*spot_towards(scenes[key], target))
            look, made, _ = PRESENTER.click(view, look, tapped)
            if made or tapped == target:
                break
    return made


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_every_legal_move_can_be_tapped(size):
    for state in [states()[EVERY_SIZE.index(size) % 3], *Random(size[0]).sample(states()[3:], 5)]:
        view, scenes = view_of(state), {}
        assert [tap_out(view, move, size, scenes) for move in view.legal_moves()] == view.legal_moves()


@pytest.mark.parametrize("size", SIZES)
def test_a_taller_tree_is_drawn_taller_in_whichever_forest(size):
    for state in states():
        view = view_of(state)
        scene = PRESENTER.scene(view, Look(size=size), SAYS[0])
        drawn = {(tree.height, round(scene.area(f"tree:{name}").height, 3)) for name, tree in view.trees.items()}
        assert len(drawn) == len(dict(drawn)) == len({tall for _, tall in drawn})
        assert sorted(drawn) == sorted(drawn, key=lambda pair: pair[1])


@pytest.mark.parametrize("size", SIZES)
def test_the_turn_moves_neither_the_forests_nor_the_tray_which_covers_nothing_public(size):
    scenes = [PRESENTER.scene(view_of(crowded((2, 1, 2), turn=seat)), Look(True, size=size), SAYS[0]) for seat in "ABC"]
    public = [[hit for hit in s.hits if hit.target.startswith(("tree:", "deck", "discard"))] for s in scenes]
    assert public[0] == public[1] == public[2]
    (tray,) = {scene.tray for scene in scenes}
    assert tray.width >= 230 and tray.height >= 76
    assert all(hit.y + hit.height <= tray.y or hit.x + hit.width <= tray.x for hit in public[0])
    assert min(hit.width for hit in public[0]) >= 40


@pytest.mark.parametrize("size", EVERY_SIZE)
def test_the_sides_are_a_finger_wide_and_a_finger_away_from_the_card(size):
    view, look = view_of(crowded((2, 2), "sun fire woodpecker termite cat deer logger")), Look(active=True, size=size)
    for card in view.hand:
        held = PRESENTER.scene(view, look, SAYS[0]).area(f"card:{card}")
        scene = PRESENTER.scene(view, replace(look, picked=(held.target,)), SAYS[0])
        sides = [hit for hit in scene.hits if hit.target.startswith("side:")]
        assert faults(scene) == []
        assert len(sides) == 2 + (card == "termite")
        for side in sides:
            assert max(side.x - held.x - held.width, held.x - side.x - side.width) >= 39.9
            assert min(side.width, side.height) >= 39.9


def test_a_crowded_forest_on_a_phone_opens_large_and_closes_again():
    view, look = view_of(crowded((8, 8, 8, 8))), Look(size=SIZES[0])
    overview = PRESENTER.scene(view, look, SAYS[0])
    assert set(view.trees) <= set(texts(overview))
    opened = PRESENTER.click(view, look, overview.target_at(*overview.area("tree:C2").centre)).look
    scene = PRESENTER.scene(view, opened, SAYS[0])
    assert scene.area("tree:C2").width >= 40
    (back,) = [hit.target for hit in scene.hits if hit.label == "All forests"]
    assert PRESENTER.click(view, opened, back).look == look


def test_pupils_who_count_for_themselves_see_no_running_score():
    view = view_of(crowded((2, 1)))
    assert f"{view.scores['A']} points" in texts(PRESENTER.scene(view, Look(), SAYS[0]))
    assert not any("point" in text for text in texts(PRESENTER.scene(view, Look(sums=False), SAYS[0])))
