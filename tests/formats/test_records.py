import json
import os
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from played_games import explored, played, whole

import eduboard as eb
from eduboard.formats import records, textfiles
from eduboard.games import registry

GAMES = registry.game_names()
SAMPLES = Path(__file__).parents[1] / "samples"
seeded = settings(max_examples=120, derandomize=True, deadline=None, database=None)
GAME = explored()
TEXT = records.dumps(GAME)
TEXTS = [TEXT, records.dumps(explored("tweeeet"))]


@settings(seeded, max_examples=40)
@given(st.sampled_from(GAMES), st.integers(0, 2**64 - 1), st.lists(st.text(), max_size=4))
def test_side_lines_notes_and_the_chosen_lines_round_trip(name, seed, notes):
    game = explored(name, seed, notes)
    assert whole(records.loads(records.dumps(game).encode())) == whole(game)


def test_a_loaded_game_plays_on_from_where_it_was(tmp_path):
    GAME.save(tmp_path / "森林.json")
    loaded = eb.load(str(tmp_path / "森林.json"))
    assert (loaded.legal_moves(), loaded.code()) == (GAME.legal_moves(), GAME.code())


def test_notes_with_a_code_a_nul_or_half_an_emoji_load_again(tmp_path):
    game = explored(notes=[GAME.code(), "a\0b\r\n\u2028", "half \ud83d"])
    game.save(tmp_path / "game.json")
    assert whole(eb.load(tmp_path / "game.json")) == whole(game)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp950"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_file_loads_as_editors_save_it(encoding, line_end):
    game = explored()
    game.annotate("為什麼不先把黑熊放到最高的那棵樹上？這樣伐木工人就不能砍它了。")
    assert whole(records.loads(records.dumps(game).replace("\n", line_end).encode(encoding))) == whole(game)


@pytest.mark.parametrize(
    ("note", "encoding"),
    [("好棋", "cp950"), ("B1 太高了", "cp950"), ("許功蓋", "cp950"), ("café", "cp1252"), ("it’s “good”", "cp1252")],
)
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_short_note_keeps_its_letters_among_all_the_ascii_of_a_saved_game(note, encoding, line_end):
    game = explored(notes=[note])
    assert whole(records.loads(records.dumps(game).replace("\n", line_end).encode(encoding))) == whole(game)


@pytest.mark.parametrize(
    ("text", "encoding"),
    [
        ("Renée,José,Zoë “hi”", "cp1252"),
        ("Émile", "cp1252"),
        ("姓名,陳小明,許功蓋", "cp950"),
        ("第一組", "cp950"),
        ("Renée,陳小明", "utf-8"),
    ],
)
def test_names_keep_their_letters(text, encoding):
    assert textfiles.decode(text.encode(encoding)) == text


def test_a_file_cut_inside_a_letter_keeps_the_rest():
    assert textfiles.decode("陳小明,林怡君".encode()[:-1]) == "陳小明,林怡\ufffd"


def test_a_file_may_hold_a_position_or_a_code():
    assert records.loads(json.dumps(GAME.position())).position() == GAME.position()
    assert records.loads(f"[Ada] {GAME.code()}\r\n".encode("utf-16")).history() == GAME.history()


def changed(**parts):
    record = json.loads(TEXT) | parts
    return json.dumps(record | {"checksum": records.checksum(record)})


REFUSED = {
    "empty": b"\xef\xbb\xbf \r\n",
    "not a text file": b"PK\3\4\x14\0\0\0\x08\0" + bytes(range(256)),
    "not a saved eduboard game": '{"cells": []}',
    "cut short at line 6": TEXT[: TEXT.index('"notes"') - 9],
    "too large": b" " * 5_000_001,
    "nested too deeply": '{"a":' * 200_000,
    "changed after it was saved": TEXT.replace('"seed": 7', '"seed": 8'),
    "too large to be a saved game": "[" + "[]," * 600_000 + "0]",
    "version 2, from a newer": changed(version=2, extra=1),
    "missing: opening, moves": '{"format": "eduboard game", "version": 1, "seed": 1}',
    "Move 2 of this file, 'draw', cannot be played": changed(moves=[[0, "draw"], [1, "draw"]]),
    "moves must be a whole number from 0 to 0": changed(moves=[[1, "draw"]]),
    "at most 5000": changed(moves=[[0, "draw"]] * 5001),
    "note must be text": changed(notes=[[0, "x" * 2001]]),
    "do not lead to the game": changed(opening=GAME.engine.write_position(GAME.start.state) | {"discard": ["sun"]}),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(eb.EduboardError, match=cause):
        records.loads(REFUSED[cause])


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.sampled_from(["", "A", "draw", "sun", "e0", "B1.2"]),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(["A", "at", "game"]), inner),
    max_leaves=4,
)


def places(value):
    for key in value if isinstance(value, dict) else range(min(len(value), 3)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


def loads_the_same_opening_or_is_refused(data, original):
    try:
        game = records.loads(data)
    except eb.EduboardError:
        return True
    return whole(game)[1] == json.loads(original)["opening"]


@settings(seeded, max_examples=300)
@given(st.sampled_from(TEXTS), st.integers(0, 1000), JSON)
def test_any_value_anywhere_loads_or_raises_our_error(text, where, value):
    record = json.loads(text)
    everywhere = list(places(record))
    holder, key = everywhere[where % len(everywhere)]
    holder[key] = value
    record["checksum"] = records.checksum(record)
    assert loads_the_same_opening_or_is_refused(json.dumps(record), text)


@seeded
@given(st.sampled_from(TEXTS), st.integers(0, 2500), st.integers(0, 9), st.binary(max_size=4))
def test_any_damaged_bytes_load_or_raise_our_error(text, at, cut, extra):
    data = text.encode()
    assert loads_the_same_opening_or_is_refused(data[:at] + extra + data[at + cut :], text)


@pytest.mark.parametrize(("limit", "cause"), [("MOST_MOVES", "at most 10 moves"), ("MOST_CHARACTERS", "too large")])
def test_a_game_that_could_not_be_loaded_is_not_saved(monkeypatch, tmp_path, limit, cause):
    monkeypatch.setattr(records, limit, 10)
    with pytest.raises(eb.EduboardError, match=cause):
        GAME.save(tmp_path / "game.json")
    assert not list(tmp_path.iterdir())


def test_a_killed_save_leaves_the_old_file_whole(tmp_path):
    code = (
        "import os, sys, eduboard as eb; os.fsync = lambda _: (print(flush=True), input());"
        "eb.new_game('forest').save(sys.argv[1])"
    )
    GAME.save(path := tmp_path / "game.json")
    with subprocess.Popen([sys.executable, "-c", code, path], stdin=PIPE, stdout=PIPE) as saving:
        assert saving.stdout.readline()
        saving.kill()
    assert whole(eb.load(path)) == whole(GAME)


def test_a_new_file_is_as_readable_as_any_other_and_an_old_one_keeps_its_mode(tmp_path):
    (other := tmp_path / "other").touch()
    GAME.save(path := tmp_path / "game.json")
    assert path.stat().st_mode == other.stat().st_mode
    path.chmod(0o600)
    before = path.stat().st_mode
    GAME.save(path)
    assert path.stat().st_mode == before


def test_a_full_disk_leaves_the_old_file_whole(monkeypatch, tmp_path):
    def full(_):
        raise OSError(28, "No space left on device")

    path = tmp_path / "game.json"
    GAME.save(path)
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(eb.EduboardError, match="No space left"):
        played().save(path)
    assert list(tmp_path.iterdir()) == [path]
    assert whole(eb.load(path)) == whole(GAME)


@pytest.mark.parametrize("path", [None, 3, "", "a\0b", ".", "..", "no/such/folder.json", "x" * 5000], ids=range(8))
def test_a_bad_path_raises_our_error(monkeypatch, tmp_path, path):
    monkeypatch.chdir(tmp_path)
    for use in (eb.load, GAME.save):
        with pytest.raises(eb.EduboardError):
            use(path)


@pytest.mark.parametrize("name", GAMES)
def test_version_1_files_and_codes_still_open(name):
    path = SAMPLES / f"record-v1-{name}.json"
    game = eb.load(path)
    assert records.to_record(game) == json.loads(path.read_text(encoding="utf-8"))
    # The record's line, once from its seed and once from its opening position.
    for start in ("dealt", "position"):
        from_code = eb.load(SAMPLES / f"code-v1-{name}-{start}.txt")
        assert (from_code.history(), from_code.position()) == (game.history(), game.position())


def test_version_1_codes_of_expert_games_still_open():
    codes = (SAMPLES / "code-v1-tweeeet-expert.txt").read_text().split()
    openings = [eb.from_code(code).start.state for code in codes]
    assert [[bird.energy for bird in state.birds] for state in openings] == [[6, 8, 8], [6, 8, 8, 10, 10]]
