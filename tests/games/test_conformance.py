"""What the rest of the package counts on in any game. The third game passes too, with its one line in the list."""

import copy
import json
import pickle
from random import Random

import pytest
from played_games import explored, played, whole

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.export.replay.page import replay_page
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene import sprites
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Sprite


@pytest.fixture(params=[*registry.game_names(), "pebbles"])
def name(request, pebbles):
    return request.param


def moments(name):
    """A fresh game at some points of a whole one, for the fewest and the most players."""
    counts = registry.engine(name).player_counts
    for players in (counts[0], counts[-1]):
        game = played(name, players)
        for point in game.here.path()[:: -1 - game.here.step // 15]:
            yield eb.Game(game.engine, point.state)


def test_a_seed_repeats_its_game_which_ends_with_a_winner(name):
    game = played(name)
    assert whole(game) == whole(played(name))
    assert game.is_over and game.winners() and game.legal_moves() == []
    assert sorted("".join(game.engine.teams(game.here.state))) == list(game.seats) == list(game.scores())


def test_positions_and_notation_are_read_as_they_are_written(name):
    for game in moments(name):
        assert eb.from_position(json.loads(json.dumps(game.position()))).here.state == game.here.state
        assert not any(game.why_not(move.upper()) for move in game.legal_moves())
        assert game.why_not("no such move").rule is None


def test_only_the_seat_to_move_is_offered_moves_and_it_can_imagine_the_rest(name):
    for game in moments(name):
        for seat in game.seats:
            view = game.view(seat)
            assert view.legal_moves() == (game.legal_moves() if seat == game.to_move else [])
            assert view.imagine(Random(1)).view(seat) == view


def test_each_move_has_frames_under_the_rules_of_the_book(name):
    spec = registry.spec(name)
    for point in played(name).here.path()[1:]:
        frames = spec.engine.frames(point.parent.state, point.move)
        assert frames and {frame.event.rule for frame in frames} <= set(spec.rulebook)


def test_a_legal_move_can_be_clicked_and_put_into_words(name):
    presenter = registry.spec(name).presenter
    for game in moments(name):
        for move in game.legal_moves()[:5]:
            view, look = game.view(game.to_move), Look(active=True)
            for target in presenter.clicks_for(view, move):
                look, clicked, _ = presenter.click(view, look, target)
            game.play(clicked)
            assert game.here.move == move and str(presenter.move_words(view, move))
            game.undo()


def test_every_sprite_and_term_is_declared_and_clashes_with_no_other_games(name):
    spec, say = registry.spec(name), Words()
    assert all(
        map(sprites.markup, (*spec.presenter.sprites, spec.presenter.emblem, *(p.stem for p in spec.art.glob("*.svg"))))
    )
    assert {piece: say.term(piece) for piece in spec.terms} == spec.terms
    for game in moments(name):
        for eyes in (TEACHER, NOBODY, "A"):
            shapes = spec.presenter.scene(game.engine.view(game.here.state, eyes), Look(), say).shapes
            assert {shape.name for shape in shapes if isinstance(shape, Sprite)} <= set(spec.presenter.sprites)


def test_a_game_comes_back_from_its_file_code_pickle_and_copy(name, tmp_path):
    game = explored(name)
    game.save(tmp_path / "game.json")
    for twin in (eb.load(tmp_path / "game.json"), pickle.loads(pickle.dumps(game)), copy.deepcopy(game)):
        assert whole(twin) == whole(game)
    assert eb.from_code(game.code()).history() == game.history()


def test_a_game_has_a_picture_and_a_replay_page(name):
    game = played(name, moves=3)
    assert game._repr_mimebundle_()["image/png"]
    assert f"{game.engine.title}: a replay" in replay_page(game)


def test_the_lab_plays_it(name):
    results = eb.simulate(name, games=4, seed=1, progress=False)
    assert results.frame["win"].sum() == 4
    assert results.replay(4).is_over
