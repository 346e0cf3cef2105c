"""Films follow the events of a move, end where the board goes on, and keep secrets."""

from itertools import cycle, pairwise
from random import Random

import pytest
from scene_checks import SIZES
from tweeeet.skies import NESTS, OPEN, sky

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER, EventType
from eduboard.games.tweeeet.activities.tour import STOPS
from eduboard.games.tweeeet.rules import event_types
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.scene.presenter import PRESENTER
from eduboard.i18n.words import Words
from eduboard.scene.film import footage, to_page
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Label, Sprite

SAY = Words("en")


def footage_of(game, move, eyes):
    return footage(ENGINE, game.here.state, next(each for each in game.legal_moves() if str(each) == move), eyes)


def moves():
    """Those of two random games, some of each tour stop, and the rare ones."""
    for seed in (1, 2):
        game, rng = eb.new_game("tweeeet", 2 + 2 * seed, seed=seed, length=12), Random(seed)
        while not game.is_over:
            yield game.here.state, (move := rng.choice(game.legal_moves()))
            game.play(move)
    for game in (stop.opening() for stop in STOPS):
        yield from ((game.here.state, move) for move in game.legal_moves()[:5])
    alone = sky("~~~~.~~~~", "...S.....", NESTS, A=("e0", 6), B=("e1", 7))
    yield alone.here.state._replace(passes=1), alone.legal_moves()[0]


def hexes(scene):
    return [hit for hit in scene.hits if hit.target.startswith("hex:")]


def spoken(shot):
    return [shape.text for actor in shot.actors for shape in actor.shapes if isinstance(shape, Label)]


def check(shots):
    assert shots[0].seconds == 0 and 0.4 < sum(shot.seconds for shot in shots) <= 3.001
    for shot in shots:
        shapes = [*shot.scene.shapes, *(shape for actor in shot.actors for shape in actor.shapes)]
        assert {shape.name for shape in shapes if isinstance(shape, Sprite)} <= {*PRESENTER.sprites}
        # A browser refuses an animation whose moments are out of order.
        for poses in (*shot.ways.values(), *(actor.poses for actor in shot.actors)):
            times = [0, *(pose.at for pose in poses), 1]
            assert times == sorted(times)


def test_every_kind_of_event_is_filmed_and_a_film_ends_where_the_board_goes_on():
    rng, sizes, seen = Random(1), cycle([*SIZES, (340, 300)]), set()
    for state, move in moves():
        eyes = rng.choice([TEACHER, NOBODY, ENGINE.to_move(state)])
        whole, look = footage(ENGINE, state, move, eyes), Look(size=next(sizes), sums=rng.random() < 0.7)
        shots = PRESENTER.film(whole, look, SAY)
        check(shots)
        event = PRESENTER.headline([event.seen_by(eyes) for event in ENGINE.apply(state, move, None)[1]])
        after = Look(bool(whole.after.legal_moves()), event=event, sums=look.sums, size=look.size)
        assert hexes(shots[0].scene) == hexes(PRESENTER.scene(whole.before, look, SAY))
        assert hexes(shots[-1].scene) == hexes(PRESENTER.scene(whole.after, after, SAY))
        for index, (event, _) in enumerate(whole.moments):
            if event.kind not in seen or rng.random() < 0.1:
                check(part := PRESENTER.film(whole.part(index), look, SAY))
                assert any(shot.actors or shot.ways for shot in part)
                seen.add(event.kind)
    types = [*vars(event_types).values(), *event_types.CONTACT.values()]
    assert seen == {each.kind for each in types if isinstance(each, EventType)}


def test_a_bird_hops_round_the_lake_and_pays_for_each_step():
    game = sky("..~~~~...", "....T....", OPEN, NESTS, A=("e0", 17))
    _, flight, meal, *_ = PRESENTER.film(footage_of(game, "fly e2", "A"), Look(), SAY)
    x, y = flight.scene.area("hex:e2").centre
    landings = [flight.scene.target_at(x + pose.x, y + pose.y) for pose in flight.ways["bird:A"][::2]]
    assert landings == [f"hex:{name}" for name in ("e0", "d0", "c0", "b1", "c2", "d2", "e2")]
    countdown = [str(energy) for energy in range(17, 10, -1)]
    assert spoken(flight) == [*"123456", *["−1"] * 6, *countdown]
    assert spoken(meal) == ["+5"]


def test_on_a_phone_a_bird_lands_on_the_tall_hexes_and_the_strips_scroll_from_where_they_were():
    game = sky(*[OPEN] * 9, "....T....", *[OPEN] * 5, NESTS, A=("e0", 30), B=("a9", 5))
    shots, scrolled = PRESENTER.film(footage_of(game, "fly e10", "A"), Look(size=(348, 470)), SAY), 0
    for last, shot in pairwise(shots):
        if "−1" in spoken(shot):
            bird = shot.scene.shapes[shot.scene.pieces["bird:A"].start]
            end = shot.scene.area(shot.scene.target_at(bird.x, bird.y))
            assert end.height > end.width
            for pose in shot.ways["bird:A"][::2]:
                point = end.centre[0] + pose.x, end.centre[1] + pose.y
                assert shot.scene.area(shot.scene.target_at(*point)).centre == pytest.approx(point)
        for row in range(17):
            old, new = (each.scene.area(f"hex:e{row}") for each in (last, shot))
            if old and new and old != new:
                pose, foot = shot.ways[f"strip:{row}"][0], new.height / 2 + new.width / 48**0.5
                start = new.centre[0] + pose.x, new.centre[1] + pose.y + foot * (1 - pose.scale)
                assert start == pytest.approx(old.centre)
                scrolled += 1
    assert scrolled


def test_the_map_follows_a_flight_that_is_longer_than_the_window():
    game = sky(*[OPEN] * 13, "....T....", OPEN, NESTS, A=("e0", 30), B=("a13", 5))
    shots = PRESENTER.film(footage_of(game, "fly e14", "A"), Look(size=(950, 405)), SAY)
    legs = [shot for shot in shots if "−1" in spoken(shot)]
    assert len(legs) > 1 and sum(spoken(leg).count("−1") for leg in legs) == 14
    assert all("bird:A" in shot.scene.pieces for shot in shots[:-1])


@pytest.mark.parametrize(("arrow", "east"), [("........>", 1), ("<........", -1), (OPEN, 0)])
def test_a_new_strip_comes_from_the_north_and_then_shifts_by_the_arrow(arrow, east):
    shots = PRESENTER.film(footage_of(sky("....S....", OPEN, arrow, OPEN, NESTS), "fly e1", "A"), Look(), SAY)
    shot = next(shot for shot in shots if "strip:4" in shot.scene.pieces)
    start, down, *_, end = shot.ways["strip:4"]
    assert start.y < 0 == down.y and start.x == down.x == -east * shot.scene.area("hex:a4").width and end.x == 0


@pytest.mark.parametrize("eyes", ["B", "C", NOBODY])
def test_a_film_is_the_same_whatever_the_energy_that_the_eyes_may_not_know(eyes):
    def film_with(energy):
        game = sky("S........", OPEN, OPEN, NESTS, A=("a0", energy), B=("e0", 5), C=("i3", 5))
        return to_page(PRESENTER.film(footage_of(game, "fly a1", eyes), Look(), SAY))

    assert film_with(4) == film_with(23)


def test_a_mate_who_flies_out_of_earshot_is_not_counted_down():
    game = sky(OPEN, "T........", OPEN, NESTS, A=("c1", 40), B=("e0", 5), C=("i2", 5))
    shots = PRESENTER.film(footage_of(game, "fly a2", "C"), Look(), SAY)
    assert "energy:A" in shots[0].scene.pieces
    assert not [text for shot in shots for text in spoken(shot) if text.isdigit() and int(text) > 9]
    assert all("energy:A" not in shot.scene.pieces for shot in shots[1:])


def test_news_leaves_out_the_steps_and_concerns_only_the_mate_who_is_left_behind():
    game = sky(OPEN, "T........", OPEN, OPEN, NESTS, A=("c1", 9), B=("e0", 5), C=("i2", 5))
    assert [event.kind for event in PRESENTER.retell(footage_of(game, "fly a2", "A"))] == ["flew", "ate", "chirp"]
    events = game.play("fly a2")
    assert [seat for seat in "BC" if PRESENTER.concerns(events, seat)] == ["C"]
