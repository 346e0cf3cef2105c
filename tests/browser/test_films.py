"""Films are played by the page alone."""

import psutil
import pytest
from browser.harness import PIXELS
from playwright.sync_api import expect

# Notes how many animations run in each shot of a film.
WATCH = """film => {
    window.shots = [];
    const note = () => film.hidden || shots.push(film.getAnimations({subtree: true}).length);
    new MutationObserver(note).observe(film.firstElementChild, {childList: true});
}"""
SLOW_MOTION = """
from dataclasses import replace
from eduboard.scene import film
def slowly(shots, to_page=film.to_page):
    return to_page([replace(shot, seconds=shot.seconds * 1000) for shot in shots])
patch.setattr(film, "to_page", slowly)
"""
# A checksum of the canvas, in the first frame after a click has skipped the film.
SKIP = f"""async film => {{
    const c = film.closest('.eb-board').querySelector('canvas');
    film.click();
    await new Promise(requestAnimationFrame);
    {PIXELS}
    return pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 7);
}}"""
MOVES = {
    "forest": ("sitter.forest('lightning sun', theirs=[{'height': 5, 'animals': ['cat-r']}])", "lightning B1"),
    "tweeeet": ("eb.new_game('tweeeet', 2, seed=7)", None),
}


def show_a_move(tab, game):
    tab.put_up(f"eb.play({MOVES[game][0]}, mode='study')")
    tab.show_films()
    tab.page.locator(".eb-stage .eb-film").evaluate(WATCH)
    tab.run(f"t.game.play({MOVES[game][1]!r} or t.game.suggest('greedy'))")
    tab.page.wait_for_function("shots.length")


@pytest.mark.parametrize("game", MOVES)
@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_film_plays_to_its_end_while_the_kernel_is_frozen_and_as_stills_if_motion_is_reduced(tab, game, motion):
    tab.page.emulate_media(reduced_motion=motion)
    kernel = psutil.Process(tab.value("__import__('os').getpid()"))
    show_a_move(tab, game)
    kernel.suspend()
    try:
        expect(tab.film()).to_have_count(0)
    finally:
        kernel.resume()
    animations = tab.page.evaluate("shots")
    assert len(animations) > 1
    assert any(animations) == (motion != "reduce")
    tab.wait_for("t.stage.screen.film and t.stage.screen.film_left == 0")


@pytest.mark.parametrize("way", ["click", "double tap", "Escape"])
def test_skipping_a_film_does_nothing_else(tab, way):
    tab.run(SLOW_MOTION)
    show_a_move(tab, "forest")
    _, across, down = place = tab.place("move:end")
    assert tab.value("t.stage.screen.film_left") > 0
    if way == "Escape":
        tab.page.get_by_label("Your choices").press("Escape")
    elif way == "click":
        tab.tap(tab.film(), across, down)
    else:
        tab.double_tap(tab.film(), across, down, gap=0.35, touch=True)
    tab.settle()
    assert (tab.film().count(), *tab.value("acts, t.stage.screen.film_left")) == (0, [], 0)
    tab.tap_place(place)
    assert tab.wait_for("acts") == ["move:end"]


@pytest.mark.parametrize("game", MOVES)
def test_the_canvas_waits_under_a_film_and_a_skip_shows_the_newest_picture_with_no_kernel(tab, game):
    tab.run(SLOW_MOTION)
    kernel = psutil.Process(tab.value("__import__('os').getpid()"))
    tab.put_up(f"eb.play('{game}', 2, seed=7, mode='study')")
    tab.show_films()
    before = tab.picture()
    tab.run("t.game.play(t.game.suggest('greedy'))")
    tab.film().wait_for()
    tab.settle()
    assert tab.picture() == before
    tab.run("t.game.play(t.game.suggest('greedy'))")
    tab.settle()
    kernel.suspend()
    try:
        uncovered = tab.film().evaluate(SKIP)
    finally:
        kernel.resume()
    tab.run("t.stage.board._painter._paint_everything()")
    tab.settle()
    assert before != uncovered == tab.picture()


def test_a_film_starts_from_what_the_last_one_left_and_shows_only_its_own_shapes(tab):
    tab.run(SLOW_MOTION)
    tab.put_up("eb.play('forest', 2, seed=7, mode='study')")
    tab.show_films()
    svg, shown = tab.page.locator(".eb-stage .eb-film > svg"), []
    for is_second in (False, True):
        tab.run("t.game.undo()" if is_second else "move = t.game.suggest('greedy')")
        tab.settle()
        tab.run("t.game.play(move)")
        tab.film().wait_for()
        assert svg.evaluate("svg => [...svg.children].some(layer => layer.isOld)") == is_second
        shown.append(svg.inner_html())
        svg.evaluate("svg => [...svg.children].forEach(layer => { layer.isOld = true })")
        tab.tap(tab.film())
        expect(tab.film()).to_have_count(0)
    assert shown[0] == shown[1]


def test_a_bot_waits_for_the_film_and_goes_on_when_it_is_skipped(tab):
    tab.run(f"{SLOW_MOTION}\nmatch.PAUSE = 0.01")
    tab.put_up("eb.play('tweeeet', ['Ada', eb.bot('greedy')], seed=7)")
    tab.show_films()
    tab.run("sitter.make(t, t.game.suggest('greedy')); t.stage.screen.film_left *= 1000")
    tab.film().wait_for()
    tab.settle()
    assert tab.value("t.game.here.step") == 1
    tab.tap(tab.film())
    tab.wait_for("t.game.here.step > 1")
