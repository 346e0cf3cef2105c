import base64
import re
from types import SimpleNamespace

import pytest
from played_games import explored, played, whole
from table.sitter import control, press, turn_to

import eduboard as eb
from eduboard.context import Context
from eduboard.formats import codes, envelope, records
from eduboard.i18n.words import Words
from eduboard.widgets.controls import File, close_all
from eduboard.widgets.save_panel import OpenBox, ways_to_keep

GAME = explored()
KEEPING = ways_to_keep(Words(), GAME, GAME.here)


@pytest.fixture
def opened():
    return []


@pytest.fixture
def panel(opened):
    made = OpenBox(SimpleNamespace(say=Words(), context=Context()), opened.append, opened.append)
    yield made
    close_all(made)


def text(panel):
    return "".join(getattr(child, "value", "") for child in panel.children[1:])


def upload(panel, content):
    panel.upload.on_files([File("a.json", content)])


def test_the_download_opens_again_by_upload_twice_over(panel, opened):
    content = base64.b64decode(re.search(r'base64,([^"]*)', KEEPING)[1])
    upload(panel, content)
    upload(panel, content)
    assert [whole(game) for game in opened] == [whole(GAME)] * 2


def test_the_code_shown_opens_the_same_line(panel, opened):
    (panel.pasted.value,) = envelope.find_codes(KEEPING)
    panel.open_code.click()
    assert [game.history() for game in opened] == [GAME.history()]
    assert panel.pasted.value == ""


def test_opening_the_wrong_code_can_be_taken_back():
    table = eb.play(GAME)
    turn_to(table, "Save")
    control(table, "Paste a code here").value = played("tweeeet", seed=1, moves=3).code()
    for button in ("Open the code", "Carry on"):
        press(table, button)
    turn_to(table, "Save")
    assert table.game.name == "tweeeet"
    press(table, "Back to the game before")
    assert table.game is GAME
    table.close()


@pytest.mark.parametrize(("typed", "cause"), [("", "first"), ("<b>", "no code here"), ("EDUB1-ABCDE", "missing")])
def test_a_bad_code_is_explained_and_stays_in_the_box(panel, opened, typed, cause):
    panel.pasted.value = typed
    panel.open_code.click()
    assert cause in text(panel)
    assert (opened, panel.pasted.value) == ([], typed)


def test_a_bad_file_is_explained_as_text(panel, opened):
    upload(panel, b'{"game": "<img src=x>"}')
    assert "&lt;img src=x&gt;" in text(panel)
    assert opened == []


def test_a_game_too_long_for_a_code_can_still_be_downloaded(monkeypatch):
    monkeypatch.setattr(codes, "MOST_CODED_MOVES", 5)
    game = played(moves=9)
    markup = ways_to_keep(Words(), game, game.here)
    assert "too long for a code" in markup
    assert base64.b64encode(records.dumps(game).encode()).decode() in markup
