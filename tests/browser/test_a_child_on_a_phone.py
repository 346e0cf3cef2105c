"""A child alone with a phone, in the real app."""

import re
import time
from contextlib import closing

import pytest
from browser import places
from browser.harness import APART_SECONDS, Tab
from browser.servers import serving
from playwright.sync_api import expect
from table import sitter

import eduboard as eb

PHONE = {"viewport": (360, 640), "touch": True}
# By the browser's clock, which is the one that kept work goes by.
A_DAY_LATER = "const now = Date.now; Date.now = () => now() + 24 * 3600 * 1000"


def start(home, **same):
    return serving(home, "eduboard", "app", "--no-browser", **same)


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    with start(tmp_path_factory.mktemp("app")) as server:
        yield server


def game_on(tab):
    return eb.from_code(tab.resume_code())


def tap_targets(tab, *targets):
    """A twin of the table says where they are."""
    tab.wait_painted()
    with closing(eb.play(game_on(tab), ["", eb.bot("greedy")])) as twin:
        twin.stage.board.hear(tab.wait_fitted()[0])
        for target in targets:
            is_there = False
            while not is_there:
                is_there = bool(twin.stage.board.scene.area(target))
                place = places.place_at(twin.stage.board, sitter.spot_towards(twin.stage.board.scene, target))
                with tab.repainting():
                    tab.tap(tab.canvas(), place.x, place.y)
                places.tap(twin.stage.board, place)


def test_a_first_move_a_win_and_both_are_there_the_next_day(browser, tmp_path):
    with Tab(browser, **PHONE) as tab:
        with start(tmp_path) as server:
            # A deal that the child's rule of thumb is known to win.
            tab.page.goto(server.link("game=tweeeet&opponent=hop&seed=1"))
            tab.see("Get home with the most energy")
            while not (game := tab.wait(lambda: (now := game_on(tab)).to_move != "B" and now)).is_over:
                tap_targets(tab, *[f"hex:{game.suggest('greedy').target}"] * 2)
                tab.wait(lambda: tab.resume_code() != game.code(), "the flight")
            tab.see("Player A wins!")
            tab.see("A good move")
            assert not tab.layout_faults()

            tab.press("Front page")
            tab.see("beaten")
            tab.tap(tab.button("Play").first)
            tab.see("Any card can be a tree")
            card = game_on(tab).legal_moves()[0].card
            tap_targets(tab, f"card:{card}", "plant")
            tab.wait(lambda: game_on(tab).history() == ["draw", f"plant {card}"], "the first move, by the third tap")
            code = tab.resume_code()
            tab.reload()
            tab.wait(lambda: tab.resume_code() == code, "the game, unasked")
            tab.page.goto("about:blank")

        with start(tmp_path, port=server.port) as server:
            tab.page.add_init_script(A_DAY_LATER)
            tab.page.goto(server.link())
            tab.see(re.compile("Forest Guardian with Player A, Hop.*1 day ago"))
            expect(tab.page.locator(".eb-beaten")).to_have_text([re.compile("Hop.*beaten")])
            tab.press("Carry on")
            tab.wait(lambda: tab.resume_code() == code, "the unfinished game")
            tab.sees_no("Resume it")
            tab.page.goto("about:blank")


def test_a_double_tap_on_a_face_starts_one_game_and_makes_no_move(browser, served):
    with Tab(browser, **PHONE) as tab:
        tab.page.goto(served.link())
        tab.page.locator(".eduboard[data-ready]").wait_for()
        spot = tab.spot(tab.page.locator(".eb-next").last)
        for _ in range(2):
            tab.page.touchscreen.tap(*spot)
        tab.see("Get home with the most energy")
        assert game_on(tab).history() == []
        tab.page.go_back()
        tab.see("Time to play!")
        tab.page.goto("about:blank")


def test_enter_gives_a_name_but_not_while_a_chinese_word_is_picked(browser, served):
    with Tab(browser, **PHONE) as tab:
        tab.page.goto(served.link())
        tab.press("Your name")
        field = tab.page.get_by_placeholder("Your name")
        field.fill("小")
        field.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
        tab.page.wait_for_timeout(APART_SECONDS * 1000)
        field.fill("小明")
        enter, began = {"key": "Enter", "windowsVirtualKeyCode": 13}, time.time()
        for when in (began, began + 0.35):
            for event in ({"type": "keyDown", "text": "\r"}, {"type": "keyUp"}):
                tab.devtools.send("Input.dispatchKeyEvent", {**enter, **event, "timestamp": when})
            expect(tab.button("小明")).to_be_visible()
            tab.button("Play").first.focus()
        tab.press("Lessons")
        tab.see("Lesson 2")
        tab.page.goto("about:blank")


def test_an_ignored_offer_leaves_the_curtain_in_sight_and_goes(browser, served):
    deal = {"game": "forest", "players": 2, "seed": 7}
    with Tab(browser, viewport=(768, 1024), touch=True) as tab:
        tab.page.goto(served.link("game=forest&players=2&seed=7"))
        tab.make_a_move(**deal)
        board = tab.canvas().bounding_box()
        tab.reload()
        tab.see("Is this yours?")
        assert tab.canvas().bounding_box() == board
        with closing(eb.play(**deal)) as twin:
            twin.stage.board.hear(tab.wait_fitted()[0])
            tab.tap(tab.canvas(), *places.next_place(twin)[1:])
        tab.sees_no("Resume it")
        tab.page.goto("about:blank")
