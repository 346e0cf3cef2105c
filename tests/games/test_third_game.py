"""A game that the package has never heard of, in the widgets; and what the list of games refuses."""

from contextlib import closing
from dataclasses import replace

import pytest
import third_game
from table.sitter import make, press, shown

import eduboard as eb
from eduboard.export.paper.picture import picture
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene import sprites


@pytest.mark.parametrize("rival", ["Ben", eb.bot("random")], ids=["person", "bot"])
def test_it_is_played_to_the_end_at_the_table(pebbles, rival):
    with closing(eb.play(pebbles, ["Ada", rival], seed=1)) as table:
        for _ in range(table.game.position()["pile"]):
            if not table.game.is_over:
                make(table, "take 1")
        assert table.game.is_over
        winner = {"A": "Ada", "B": "Ben" if rival == "Ben" else "Random bot"}[table.game.winners()[0]]
        assert f"{winner} wins" in shown(table)


def test_it_runs_in_the_lab_widget(pebbles):
    with closing(eb.experiment(pebbles, games=20, seed=1)) as lab:
        lab.form.prediction.index = 1
        press(lab, "Run")
        assert lab.results.frame.equals(eb.simulate(pebbles, games=20, seed=1, progress=False).frame)


def test_it_cannot_be_printed_and_says_so(pebbles):
    with pytest.raises(eb.EduboardError, match="Pebbles has no pictures for printing"):
        picture(pebbles, eb.new_game(pebbles).view("A"), Words())


def test_its_code_is_refused_where_it_is_not_listed(pebbles):
    code = eb.new_game(pebbles).code()
    assert Words().term("pebble") == "river pebble" and "ellipse" in sprites.markup("pebble")
    registry.GAMES.remove(third_game.SPEC)
    with pytest.raises(eb.EduboardError, match="does not have"):
        eb.from_code(code)


@pytest.fixture
def add(own_games):
    """Lists the third game with some parts changed."""
    return lambda **parts: registry.add(replace(third_game.SPEC, **parts))


def test_two_names_for_one_piece_are_refused(add):
    with pytest.raises(LookupError, match="bear means something else in another game"):
        add(terms={"bear": "teddy"})


@pytest.mark.parametrize("sprite", ["bear", "trophy"])
def test_two_pictures_with_one_name_are_refused(add, tmp_path, sprite):
    (tmp_path / f"{sprite}.svg").write_text("<svg><circle/></svg>")
    with pytest.raises(LookupError, match=f"{sprite}.svg is in .* already"):
        add(art=tmp_path)


def test_missing_code_words_are_an_error_and_not_another_code(add, tmp_path):
    add(code_words=tmp_path / "code_words.txt")
    with pytest.raises(FileNotFoundError, match=r"code_words\.txt"):
        eb.new_game("pebbles").code()
