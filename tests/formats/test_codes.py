import dataclasses
import gc
import json
import textwrap
import weakref
import zlib
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from played_games import explored, play_on, played

import eduboard as eb
from eduboard.formats import codes, envelope
from eduboard.games import registry

GAMES = registry.game_names()
seeded = settings(max_examples=150, derandomize=True, deadline=None, database=None)
GAME = played(moves=40)
CODE = GAME.code()
OTHER = played("tweeeet", moves=9).code()


def same_line(one, other):
    return (one.history(), one.position(), one.seed) == (other.history(), other.position(), other.seed)


@pytest.mark.parametrize("name", GAMES)
def test_a_whole_dealt_game_fits_400_characters_with_any_players_and_house_rules(name):
    engine, rng = registry.engine(name), Random(1)
    settings = [{option.name: value} for option in engine.options for _, value in option.choices]
    settings += [{option.name: rng.choice(option.choices[1:])[1] for option in engine.options} for _ in range(5)]
    for number, rules in enumerate(settings):
        players = engine.player_counts[number % len(engine.player_counts)]
        game = played(name, players, 2**64 - 1 - number, **rules)
        assert len(game.code()) <= 400
        assert same_line(eb.from_code(game.code()), game)


def test_a_game_on_twenty_typed_in_strips_fits_400_characters():
    rng = Random(1)
    land = ["".join(rng.sample([*"....~~", *rng.sample("NSBCT", 3)], 9)) for _ in range(20)]
    game = played("tweeeet", 6, land=land, rookie=True)
    assert len(game.code()) <= 400
    assert same_line(eb.from_code(game.code()), game)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("seed", [None, 5])
def test_a_game_from_a_position_round_trips_even_with_a_seed_that_does_not_deal_it(name, seed):
    game = eb.from_position(played(name, moves=10).position())
    game.seed = seed
    play_on(game, Random(2), 15)
    assert same_line(eb.from_code(game.code()), game)


@pytest.mark.parametrize("name", GAMES)
def test_the_code_follows_the_game_back_and_into_side_lines(name):
    game = explored(name)
    points = list(game.start.walk())
    for point in points + Random(0).sample(points, len(points)):
        game.goto(point)
        assert same_line(eb.from_code(game.code()), game)


def test_the_order_of_legal_moves_does_not_matter():
    backwards = dataclasses.replace(GAME.engine, legal_moves=lambda state: GAME.engine.legal_moves(state)[::-1])
    game = eb.Game(backwards, GAME.start.state, GAME.seed)
    for move in GAME.history():
        game.play(move)
    assert game.code() == CODE


def test_one_more_move_looks_at_one_more_position_and_a_dropped_game_is_freed():
    looks = []
    counting = dataclasses.replace(GAME.engine, legal_moves=lambda s: looks.append(1) or GAME.engine.legal_moves(s))
    game = eb.Game(counting, GAME.start.state, GAME.seed)
    for move in GAME.history():
        game.play(move)
        game.code()
    assert len(looks) == 40
    alive = weakref.ref(game)
    del game
    gc.collect()
    assert alive() is None


PASTED = {
    "lower case": str.lower,
    "no dashes": lambda code: code.replace("-", ""),
    "spaces": lambda code: " ".join(code),
    "wrapped": lambda code: "\r\n".join(textwrap.wrap(code, 17, break_on_hyphens=False)),
    "quoted mail": lambda code: "> " + "\n> ".join(textwrap.wrap(code, 30)),
    "curly quotes": lambda code: f"“{code}”",
    "long dashes": lambda code: code.replace("-", " – "),
    "invisible": lambda code: "\ufeff" + code.replace("-", "\u00ad\u200b\u00a0"),
    "full width": lambda code: "「" + "".join(chr(ord(letter) + 0xFEE0) for letter in code) + "」",
    "look-alikes": lambda code: code[:5] + code[5:].replace("0", "O").replace("1", "l"),
    "names": lambda code: f"Group 3 {code} Ada and Ben",
    "no gap": lambda code: f"小明{code}Ada",
    "csv": lambda code: f'12/25,ada@school.edu,B1,"{code[:50]}\n{code[50:]}",7A',
    "twice": lambda code: f"{code} {code}",
}


@pytest.mark.parametrize("paste", PASTED.values(), ids=PASTED)
def test_a_code_survives_pasting(paste):
    assert same_line(eb.from_code(paste(CODE)), GAME)


def test_codes_are_found_with_their_places_and_a_damaged_one_spoils_no_other():
    text = f"- Ada {CODE[:41]}\n- Ben: {OTHER.lower()}, done\n\nＣｙ;{CODE[:20]}\n{CODE[20:]};x"
    found = envelope.locate_codes(text)
    assert [one.code for one in found] == [CODE[:41], OTHER, CODE]
    ends, starts = [0, *(one.end for one in found)], [*(one.start for one in found), None]
    between = [text[end:start] for end, start in zip(ends, starts, strict=True)]
    assert between == ["- Ada ", "\n- Ben: ", ", done\n\nＣｙ;", ";x"]


@seeded
@given(st.sampled_from(envelope.CODE_KINDS), st.binary(max_size=80), st.text(max_size=20))
def test_any_payload_round_trips_whatever_follows(kind, payload, after):
    assert envelope.unpack(envelope.pack(kind, payload) + after) == (kind, payload)


def test_every_wrong_lost_or_swapped_symbol_is_caught():
    bare = CODE.replace("-", "")
    for at, symbol in enumerate(bare):
        typos = {bare[:at] + wrong + bare[at + 1 :] for wrong in ("", "2", "Z")}
        for typo in (typos | {bare[:at] + bare[at + 1 : at + 2] + symbol + bare[at + 2 :]}) - {bare}:
            with pytest.raises(eb.EduboardError):
                eb.from_code(typo)


@seeded
@given(st.sampled_from([CODE, OTHER]), st.integers(0, 200), st.integers(0, 5), st.text(max_size=5))
def test_a_mutated_code_gives_the_same_game_or_our_error(code, at, cut, extra):
    try:
        game = eb.from_code(code[:at] + extra + code[at + cut :])
    except eb.EduboardError:
        return
    assert game.code() == code


@seeded
@given(st.sampled_from([CODE, OTHER]), st.integers(0, 45), st.integers(0, 3), st.binary(max_size=3))
def test_a_mutated_payload_with_a_good_checksum_gives_the_same_position_or_our_error(code, at, cut, extra):
    payload = envelope.unpack(code)[1]
    try:
        game = eb.from_code(envelope.pack("game", payload[:at] + extra + payload[at + cut :]))
    except eb.EduboardError:
        return
    assert game.position() == eb.from_code(code).position()


def with_opening(text):
    squeezer = zlib.compressobj(9, wbits=-15)
    return envelope.pack("game", envelope.unpack(CODE)[1][:8] + squeezer.compress(text.encode()) + squeezer.flush())


REFUSED = {
    "no code here": "hello",
    "must be text": None,
    "2 codes": f"{CODE} {OTHER}",
    "missing": CODE[:-7],
    "letter or digit is wrong": CODE[:30] + ("3" if CODE[30] == "2" else "2") + CODE[31:],
    "version 2, from a newer": CODE.replace("EDUB1", "EDUB2"),
    "not a game": envelope.pack("puzzles", b"x"),
    "too large": CODE + " " * 5_000_000,
    "too many codes": "EDUB1" * 6000,
    "unpacks to far more": with_opening(" " * 10_000_000),
    "nested too deeply": with_opening("[" * 150_000),
    "does not hold a game": with_opening(json.dumps([7, 2, 3])),
    "players must be": with_opening("[7, 99, {}]"),
    "do not lead to the game": with_opening("[8, 2, {}]"),
    "does not have": envelope.pack("game", bytes(20)),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_its_cause(cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.from_code(REFUSED[cause])


@pytest.mark.parametrize("limit", ["MOST_CODED_MOVES", "MOST_LEGAL_MOVES"])
def test_a_code_that_could_not_be_read_is_not_written(monkeypatch, limit):
    monkeypatch.setattr(codes, limit, 30)
    with pytest.raises(eb.EduboardError):
        eb.from_code(CODE)
    with pytest.raises(eb.EduboardError, match="too long for a code"):
        played(moves=40).code()
