"""The board at every size: readable, and with every legal move in reach of a finger."""

import re
from collections import Counter
from dataclasses import replace
from itertools import combinations, cycle, product
from random import Random

import pytest
from scene_checks import SIZES, extent, faults
from tweeeet.skies import NESTS, OPEN, sky

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.games.puzzle_sets import generate, kinds
from eduboard.games.tweeeet.activities.tour import STOPS
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.scene.presenter import PRESENTER
from eduboard.i18n.words import Words
from eduboard.scene import parts
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Label, Rectangle, Scene, Sprite

# A phone at a table and in a lesson; then with a menu open, and on its side.
PHONES, LOW_PHONES = [(348, 470), (348, 400)], [(348, 270), (628, 260)]
ALL_SIZES = [*SIZES, *PHONES, *LOW_PHONES, (340, 300), (1400, 900), (340, 900), (1400, 300)]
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
        assert scene.tray == tray and width >= 230 and height >= 60
        under = [hit for hit in scene.hits if x < hit.x + hit.width - 1 and y < hit.y + hit.height - 1]
        assert all(hit.target.startswith(("move:", "strip:")) and hit not in pointers(scene) for hit in under)


@pytest.mark.parametrize("size", ALL_SIZES)
def test_the_banners_fit_the_tray(size):
    view = sky(OPEN, NESTS).view("A")
    for say in VOICES:
        curtain, trophy = (Scene(*size, tray=PRESENTER.scene(view, Look(size=size), say).tray) for _ in range(2))
        heading = say("Pass the screen to {seat:who}. No peeking!", seat="A")
        parts.curtain(curtain, heading, say("I am {seat:who}: show me", seat="A"))
        parts.ending(trophy, heading, {"table:score": say("See the score"), "table:again": say("Play again")}, True)
        for scene in (curtain, trophy):
            assert faults(scene) == []
            assert all(extent(shape)[1] >= scene.tray.y for shape in scene.shapes if isinstance(shape, Label))


@pytest.fixture(scope="module")
def choices():
    """Views with flights, of poor birds and of rich ones that reach the whole map."""
    views = [(movers_view(state), event) for state, event in positions(range(30, 40))]
    views = [(view, event and event.seen_by(view.seat)) for view, event in views if view.flights()]
    assert {len(view.birds) for view, _ in views} == {2, 3, 4, 5, 6}
    assert max(len(view.flights()) for view, _ in views) > 25
    return views


def piece(scene, key):
    return [scene.shapes[index] for index in scene.pieces.get(key, ())]


def listed_prices(scene, arrow):
    """As a child reads a pointer: each fare belongs to the picture and the gain before it."""
    found = Counter()
    for shape in piece(scene, f"prices:{arrow}"):
        if isinstance(shape, Sprite):
            food, gain = shape.name, 0
        elif isinstance(shape, Label) and shape.text[0] == "+":
            gain = int(shape.text)
        elif isinstance(shape, Label) and shape.text[0] == "−":
            found[food, int(shape.text[1:]), gain] += 1
    return found


def overlap(one, other):
    across = min(one.x + one.width, other.x + other.width) - max(one.x, other.x)
    down = min(one.y + one.height, other.y + other.height) - max(one.y, other.y)
    return across * down if min(across, down) > 1 else 0


def check_prices(view, scene):
    assert faults(scene) == []
    lowest = min(int(hit.label[1:]) for hit in scene.hits if hit.target.startswith("hex:"))
    hidden, tags, foods = {"↑": Counter(), "↓": Counter()}, [], []
    for flight in view.flights():
        if (hit := scene.area(f"hex:{flight.target}")) is None:
            hidden["↑" if flight.strip > lowest else "↓"][flight.food or "nest", flight.fare, flight.gain] += 1
            continue
        on_it = [
            shape
            for shape in scene.shapes
            if isinstance(shape, Label | Sprite) and scene.target_at(shape.x, shape.y) == hit.target
        ]
        figures = f"−{flight.fare} +{flight.gain}" if flight.food else f"−{flight.fare}"
        assert figures in [shape.text for shape in on_it if isinstance(shape, Label)]
        tags.append(piece(scene, f"fare:{flight.target}")[0])
        if flight.food:
            ((_, x, y, size, *_),) = [shape for shape in on_it if shape[0] == flight.food]
            foods.append(Rectangle(x - size / 2, y - size / 2, size, size))
    assert {arrow: listed_prices(scene, arrow) for arrow in hidden} == hidden
    assert not any(overlap(*pair) for pair in combinations(tags, 2))
    for food in foods:
        assert food.width >= 20 and sum(overlap(food, tag) for tag in tags) < food.width**2 / 3
    # The figures take no bird's letter away.
    for seat, at in view.birds.items():
        assert not scene.area(f"hex:{at}") or seat in texts(Scene(shapes=piece(scene, f"bird:{seat}")))


@pytest.mark.parametrize("sizes", [PHONES[:1], PHONES[1:], [(378, 520), (400, 400), *SIZES[2:]]], ids=str)
def test_every_legal_flight_shows_its_fare_and_gain_without_a_tap(sizes, choices):
    for (view, event), size, say in zip(choices, cycle(sizes), cycle(VOICES[:3])):
        check_prices(view, PRESENTER.scene(view, Look(True, event=event, size=size), say))


def test_the_figures_stay_when_a_flight_is_picked_or_marked_or_the_map_is_moved(choices):
    rng = Random(2)
    for view, _ in choices[::3]:
        picked, focus = (f"hex:{rng.choice(view.flights()).target}",), str(rng.randint(0, view.known.laid))
        marks = {f"hex:{flight.target}": letter for flight, letter in zip(view.flights(), "WXY", strict=False)}
        for change in ({"picked": picked}, {"focus": focus}, {"marks": marks}):
            scene = PRESENTER.scene(view, Look(True, size=PHONES[1], **change), SAY)
            check_prices(view, scene)
        assert all(letter in " ".join(texts(scene)).split() for letter in marks.values())


def test_foods_side_by_side_all_show_their_figures():
    view = sky("SBCTNSBCT", OPEN, OPEN, NESTS, A=("e0", 30), B=("a3", 5)).view("A")
    assert len(view.flights()) > 7
    check_prices(view, PRESENTER.scene(view, Look(True, size=PHONES[1]), SAY))


def test_without_sums_or_helps_no_fare_shows_and_without_helps_the_map_tells_nothing_of_the_reach(choices):
    for (view, _), size in zip(choices[::3], cycle(PHONES)):
        for look in (Look(True, sums=False, size=size), Look(True, helps=False, size=size)):
            scene = PRESENTER.scene(view, look, SAY)
            assert not [text for text in texts(scene) if "−" in text]
        birds = tuple(bird._replace(energy=99) if bird.energy >= 0 else bird for bird in view.known.birds)
        assert PRESENTER.scene(replace(view, known=view.known._replace(birds=birds)), look, SAY).hits == scene.hits


def test_the_movers_energy_shows_once_and_is_in_the_boards_words(choices):
    for (view, _), size, say in zip(choices, cycle(ALL_SIZES), cycle(VOICES)):
        # No strip, fare or step has this number.
        birds = [
            bird._replace(energy=87) if index == view.known.turn else bird
            for index, bird in enumerate(view.known.birds)
        ]
        view, look = replace(view, known=view.known._replace(birds=tuple(birds))), Look(True, size=size)
        scene = PRESENTER.scene(view, look, say)
        assert re.findall(r"\d+", " ".join([*texts(scene), say.tell(PRESENTER.prompt(view, look))])).count("87") == 1
        (figure,) = piece(scene, f"energy:{view.to_move}")
        # No banner covers it.
        assert figure.text == "87" and scene.target_at(figure.x, figure.y) == f"bird:{view.to_move}"
        assert "87" in " ".join(map(say.tell, PRESENTER.board_words(view)))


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
