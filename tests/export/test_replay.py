import base64
import json
import re
import zlib
from html import escape
from pathlib import Path

import pytest
from click.testing import CliRunner
from played_games import explored, played

import eduboard as eb
from eduboard.cli import main
from eduboard.export.replay.page import LAYOUTS, replay_page
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene.film import footage, to_page
from eduboard.scene.presenter import Look

GAME = played(moves=4)


def unpacked(page):
    return json.loads(zlib.decompress(base64.b64decode(re.search(r'id="film"[^>]*>(.*?)</script>', page)[1])))


@pytest.mark.parametrize("name", registry.game_names())
def test_a_whole_game_is_one_small_page_with_every_move_told_and_each_sprite_once(name):
    game = eb.load(Path(__file__).parents[1] / "samples" / f"record-v1-{name}.json")
    page = replay_page(game)
    data, say = unpacked(page), Words(names={seat: f"Player {seat}" for seat in game.seats})
    for point, move in zip(game.start.walk(), data["moves"], strict=True):
        told, _, why = move["story"].partition("<details")
        assert escape(point.note) in unquoted(told)
        if point.parent:
            played = footage(game.engine, point.parent.state, point.move, "*")
            for message in registry.spec(name).presenter.retell(played):
                assert escape(say.tell(message)) in unquoted(told)
        for event in point.events:
            assert f"{event.rule}, " in why and escape(event.ruling or "") in why
    pictures = "".join(data["markup"])
    assert sorted(re.findall(r'<g id="(eb-[^"]+)"', page)) == sorted(set(re.findall(r'href="#([^"]+)"', pictures)))
    assert not re.search("Look north|Look south", pictures)
    assert len(page.encode()) < 1_000_000
    assert not re.search(r"""(src|href)=["'](?!#)|url\((?!#)""", page + pictures)


def unquoted(markup):
    """Jinja and the standard library spell an escaped quote differently."""
    return markup.replace("&#39;", "&#x27;").replace("&#34;", "&quot;")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_the_films_are_the_tables(layout):
    data, say = unpacked(replay_page(GAME)), Words(names={seat: f"Player {seat}" for seat in GAME.seats})
    played = footage(GAME.engine, GAME.here.parent.state, GAME.here.move, "*")
    shots = registry.spec(GAME.name).presenter.film(played, Look(takes_taps=False, size=LAYOUTS[layout]), say)
    film, reel = json.loads(json.dumps(to_page(shots))), data["moves"][-1][layout]
    assert reel["shots"][:-1] == film["shots"]
    assert [data["markup"][number] for number in reel["markup"]][: len(film["markup"])] == film["markup"]


def test_a_note_stays_text():
    page = replay_page(explored(notes=["</script><img src=x onerror=alert(1)>{{ 7 * 7 }}\ud83d"]))
    stories = "".join(move["story"] for move in unpacked(page)["moves"])
    assert "<img" not in page + stories
    assert "&lt;/script&gt;&lt;img src=x onerror=alert(1)&gt;{{ 7 * 7 }}" in stories


@pytest.fixture
def run(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    GAME.save("game.json")
    return lambda *arguments, **options: CliRunner().invoke(main, ["replay", *arguments], **options)


def test_the_command_takes_a_file_a_code_or_standard_input_and_overwrites_nothing_unasked(run, tmp_path):
    run("game.json")
    run(*GAME.code().split("-"))
    run("-", input=GAME.code())
    assert run(GAME.code(), "-o", "mine.html").output == "Wrote mine.html\n"
    names = ["forest-replay.html", "forest-replay-2.html", "forest-replay-3.html", "mine.html"]
    assert {(tmp_path / name).read_text(encoding="utf-8") for name in names} == {replay_page(GAME)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["gone.json"], "no file called gone.json"),
        (["EDUB1-ABCDE"], "missing"),
        (["game.json", "--lang", "xx"], "lang"),
        (["game.json", "-o", "game.json"], "saved game itself"),
        (["game.json", "-o", "no/page.html"], "cannot be written"),
    ],
)
def test_the_command_names_what_is_wrong(run, tmp_path, arguments, cause):
    result = run(*arguments)
    assert (result.exit_code, cause in result.output) == (1, True)
    assert [path.name for path in tmp_path.iterdir()] == ["game.json"]
    assert eb.load("game.json").history() == GAME.history()
