"""The board at every size: readable, and with every legal move in reach of a finger."""

from dataclasses import replace
from itertools import cycle, product
from random import Random

import pytest
from scene_checks import SIZES, faults
from tweeeet.skies import OPEN, sky

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.games.puzzle_sets import generate, kinds
from eduboard.games.tweeeet.activities.tour import STOPS
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.scene.presenter import PRESENTER
from eduboard.i18n.words import Words
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Label

ALL_SIZES = [*SIZES, (340, 300), (1400, 900), (340, 900), (1400, 300)]
LONG_NAMES = dict(zip("ABCDEF", ["Wolfgang Amadeus Mozart", "歐陽小明同學和他的好朋友們"] * 3, strict=True))
VOICES = [Words("en"), Words("zh-TW"), Words("en", LONG_NAMES), Words("zh-TW", LONG_NAMES)]
SAY = VOICES[0]


def positions(seeds):
    """Each state of some random and greedy games, with the event that led to it."""
    for seed in seeds:
        game, rng, event = eb.new_game("tweeeet", 6 - seed % 5, seed=seed, rookie=seed % 4 == 0), Random(seed), None
        for _ in range(90):
            yield game.here.state, event
            if game.is_over:
                break
            move = game.suggest("greedy") if seed % 2 else rng.choice(game.legal_moves())
            event = ENGINE.apply(game.here.state, move, None)[1][0]
            game.play(move)


def movers_view(state):
    return ENGINE.view(state, ENGINE.to_move(state) or TEACHER)


def texts(scene):
    return [shape.text for shape in scene.shapes if isinstance(shape, Label)]


def can_tap(scene, target):
    hit = scene.area(target)
    return hit is not None and scene.target_at(*hit.centre) == target


def pointers(scene):
    return [hit for hit in scene.hits if hit.target.startswith("strip:") and hit.label[0] in "↑↓"]


def test_labels_are_readable_all_through_games_and_the_tray_stays_clear_of_the_map():
    rng, settings, trays = Random(1), cycle(product(VOICES, ALL_SIZES)), {}
    for state, event in positions(range(7)):
        say, size = next(settings)
        view = rng.choice([movers_view(state), ENGINE.view(state, TEACHER), ENGINE.view(state, NOBODY)])
        targets = [f"hex:{flight.target}" for flight in view.flights()]
        look = Look(bool(view.legal_moves()), event=event and event.seen_by(view.seat), size=size)
        look = replace(look, sums=rng.random() < 0.7)
        if targets and rng.random() < 0.6:
            picked, marked = {"picked": (rng.choice(targets),)}, {"marks": dict(zip(targets, "WXYZ", strict=False))}
            look = replace(look, **rng.choice([picked, marked]))
        scene = PRESENTER.scene(view, look, say)
        assert (scene.width, scene.height) == size
        assert faults(scene) == []
        assert all(text in texts(scene) for target, text in look.marks.items() if scene.area(target))
        x, y, width, height = tray = trays.setdefault(size, scene.tray)
        assert scene.tray == tray and width >= 230 and height >= 76
        under = [hit for hit in scene.hits if x < hit.x + hit.width - 1 and y < hit.y + hit.height - 1]
        assert all(hit.target.startswith("move:") for hit in under)


@pytest.fixture(scope="module")
def puzzle_views():
    return [generate("tweeeet", kind, level, 1, 1).view() for kind in kinds("tweeeet") for level in (1, 3)]


@pytest.mark.parametrize("size", ALL_SIZES)
def test_tour_stops_are_readable_and_a_puzzle_shows_its_whole_map(size, puzzle_views):
    for stop, say in zip(STOPS, cycle(VOICES)):
        assert faults(PRESENTER.scene(movers_view(stop.opening().here.state), Look(True, size=size), say)) == []
    for view, say in zip(puzzle_views, cycle(VOICES)):
        scene = PRESENTER.scene(view, Look(True, helps=False, size=size), say)
        assert faults(scene) == []
        assert scene.area("hex:a0") and scene.area(f"hex:a{view.length}")


def test_every_legal_flight_is_in_sight_or_pointed_to_and_can_be_tapped():
    sizes, followed = cycle(ALL_SIZES), 0
    for state, _ in positions(range(10, 16)):
        view, look = movers_view(state), Look(True, size=next(sizes))
        scene = PRESENTER.scene(view, look, SAY)
        if not view.flights():
            assert all(can_tap(scene, f"move:{move}") for move in view.legal_moves())
            continue
        hidden = [flight for flight in view.flights() if not can_tap(scene, f"hex:{flight.target}")]
        # The pointers lead strip by strip, so the way to the farthest flights passes all the others.
        hidden.sort(key=lambda flight: flight.strip)
        for flight in {*hidden[:1], *hidden[-1:]}:
            there, its_look = scene, look
            for _ in range(view.length):
                is_north = flight.strip > int(next(h.label[1:] for h in there.hits if h.target.startswith("hex:")))
                (pointer,) = [hit for hit in pointers(there) if hit.label[0] == "↓↑"[is_north]]
                assert "in reach" in pointer.label and pointer.height >= 40
                its_look = PRESENTER.click(view, its_look, there.target_at(*pointer.centre)).look
                there = PRESENTER.scene(view, its_look, SAY)
                if can_tap(there, f"hex:{flight.target}"):
                    break
            assert can_tap(there, f"hex:{flight.target}")
            followed += 1
    assert followed > 50


def test_the_map_holds_still_between_the_two_taps_of_a_flight():
    settings = cycle(product(ALL_SIZES, (True, False)))
    for state, event in positions((20, 21, 23)):
        (size, sums), view = next(settings), movers_view(state)
        look = Look(True, event=event, sums=sums, size=size)
        scene = PRESENTER.scene(view, look, SAY)
        for flight in [flight for flight in view.flights() if scene.area(f"hex:{flight.target}")][-1:]:
            first, second = PRESENTER.clicks_for(view, flight.move)
            picked = PRESENTER.click(view, look, first).look
            after = PRESENTER.scene(view, picked, SAY)
            assert after.area(second) == scene.area(first) and can_tap(after, f"move:{flight.move}")
            assert PRESENTER.click(view, picked, second).move == str(flight.move)


def test_a_marked_hex_out_of_sight_is_pointed_to():
    view = sky("S........", *[OPEN] * 17, "S........", "O.O.O.O.O", B=("i18", 5)).view("A")
    scene = PRESENTER.scene(view, Look(marks={"hex:a1": "W", "hex:a19": "X"}), SAY)
    assert scene.area("hex:a1") and ("↑ X a19", "strip:19") in [(hit.label, hit.target) for hit in pointers(scene)]


def test_a_pupil_who_counts_sees_no_fare_until_the_flight_is_made():
    game = sky("..~~~~...", "....T....", OPEN, "O.O.O.O.O", A=("e0", 17))
    view, look = game.view("A"), Look(True, sums=False)
    picked = PRESENTER.click(view, look, "hex:e2")
    scene = PRESENTER.scene(view, picked.look, SAY)
    assert "route" not in scene.pieces and not [text for text in texts(scene) if "−" in text or "=" in text]
    assert str(picked.remark) == "e2: a beetle, worth 5 energy."
    assert str(PRESENTER.move_words_without_sums(view, view.flights()[0].move)) == "Fly to the beetle on e2"
    assert "17 − 6 + 5" in " ".join(texts(PRESENTER.scene(view, replace(picked.look, sums=True), SAY)))

    flew = game.play("fly e2")[0]
    scene = PRESENTER.scene(game.view("A"), Look(event=flew, sums=False), SAY)
    steps = [scene.shapes[index] for index in scene.pieces["steps"]]
    assert [shape.text for shape in steps if isinstance(shape, Label)] == list("123456")
