"""Pictures of positions that are hard to draw."""

from random import Random
from xml.etree import ElementTree

import pytest
from table.sitter import forest

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.games import registry
from eduboard.games.forest.rules.cards import KIND
from eduboard.i18n.words import Words
from eduboard.scene.parts import SHARED_SPRITES, curtain
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area, Label, Scene, Sprite
from eduboard.scene.svg import to_svg


def scene_of(game, eyes=TEACHER, state=None, names=None, **look):
    view = game.engine.view(state or game.here.state, eyes)
    return registry.spec(game.name).presenter.scene(view, Look(**look), Words("en", names))


@pytest.mark.parametrize("name", ["forest", "tweeeet"])
def test_every_moment_inside_every_move_can_be_drawn_for_any_eyes(name):
    known, rng = {*registry.spec(name).presenter.sprites, *SHARED_SPRITES}, Random(3)
    game = eb.new_game(name, 4, seed=3)
    while not game.is_over:
        move, film = rng.choice(game.legal_moves()), []
        _, events = game.engine.apply(game.here.state, move, film)
        for state, event in zip(film, events, strict=True):
            eyes = rng.choice([TEACHER, NOBODY, *game.seats])
            scene = scene_of(game, eyes, state, event=event.seen_by(eyes))
            assert {shape.name for shape in scene.shapes if isinstance(shape, Sprite)} <= known
        game.play(move)


@pytest.mark.parametrize(
    "game",
    [
        forest(" ".join(KIND), mine=[{"height": 25, "animals": ["bear"] * 12}] + [{"height": 2}] * 11),
        forest("sun", mine=[{"height": 1}] * 60, theirs=[{"height": 300}]),
        eb.new_game("tweeeet", 6, land=["S.......>"] * 20, sight=20, start_energy=900),
    ],
)
def test_crowded_tables_stay_within_the_picture(game):
    # A crowded forest is opened large before one of its trees is tapped.
    scene = scene_of(game, active=True, focus="A0" if game.name == "forest" else None)
    assert all(0 <= hit.centre[0] < scene.width and 0 <= hit.centre[1] < scene.height for hit in scene.hits)
    large = [hit for hit in scene.hits if hit.target.startswith(("tree:A", "card:", "hex:"))]
    assert min(hit.width for hit in large) >= 30


def test_a_name_stays_text_in_svg():
    svg = to_svg(scene_of(forest("sun"), names={"A": "<b>&\x01"}), title='"><script>')
    assert "<b>&" in "".join(ElementTree.fromstring(svg).itertext())


@pytest.mark.parametrize("heading", ["Pass the screen to Ada. No peeking!", "請把螢幕交給小艾，不可以偷看喔！"])
@pytest.mark.parametrize("size", [(236, 84), (236, 120), (290, 90), (360, 76), (700, 110)])
def test_the_curtains_words_stay_between_its_edge_and_its_button(heading, size):
    scene = Scene(*size, tray=Area(0, 0, *size))
    curtain(scene, heading, "Show")
    *lines, _ = (shape for shape in scene.shapes if isinstance(shape, Label))
    button = scene.area("table:lift")
    assert lines[0].y - lines[0].size / 2 >= 5
    assert lines[-1].y + lines[-1].size / 2 <= (size[1] if button.x > size[0] / 2 - 10 else button.y) - 2
