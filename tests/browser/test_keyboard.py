"""The table by keyboard and screen reader."""

import pytest
from playwright.sync_api import expect

FOCUS = "document.activeElement"
FOCUS_IS_IN_SIGHT = f"{FOCUS}.closest('.eduboard') && {FOCUS}.checkVisibility({{opacityProperty: true}})"


def enter(tab):
    # Another key comes between, so that this is not the second half of a double press.
    tab.page.keyboard.press("Shift")
    tab.page.keyboard.press("Enter")
    tab.settle()


@pytest.mark.parametrize(
    ("call", "theme"),
    [
        ("eb.play('tweeeet', ['Ada', 'Ben'], seed=7, length=5)", "light"),
        ("eb.play(eb.scenario('forest', 'first-forest'), ['Ada', eb.bot('greedy')])", "dark"),
    ],
)
def test_a_whole_game_by_keyboard_in_either_theme(tab, call, theme):
    tab.page.emulate_media(color_scheme=theme)
    expect(tab.page.locator("body")).to_have_attribute("data-jp-theme-light", str(theme == "light").lower())
    tab.run("match.PAUSE = 0.01")
    tab.put_up(call)
    keys, picker = tab.page.keyboard, tab.page.get_by_label("Your choices")
    picker.press("x")  # JupyterLab's key for cutting a cell.
    tab.check_accessibility()
    # The canvas swallows keys, but Tab must lead out of it.
    tab.canvas().focus()
    keys.press("Tab")
    expect(picker).to_be_focused()
    while tab.wait_for("t.game.is_over or places.next_place(t)") is not True:
        labels = tab.value("(before := (t.game.here, t.viewer.eyes)) and t.stage.picker._options_labels")
        expect(picker.locator("option")).to_have_text(labels)
        if len(labels) > 1:
            keys.press("ArrowDown")
            keys.press("End")
        keys.press("Tab")
        keys.press("Enter")
        tab.wait_for("before != (t.game.here, t.viewer.eyes)")
        expect(picker).to_be_focused()
    expect(tab.page.locator(".eb-unseen [role=alert]")).to_contain_text("The game is over")
    assert tab.page.get_by_role("group", name="The board in words").locator("li").count() > 3
    for page in ("Help", "Explore", "Coach", "Teacher", "Save", "Story"):
        tab.turn_to(page)
        tab.check_accessibility()


@pytest.mark.parametrize("key", ["Tab", "Shift+Tab"])
def test_the_list_shows_while_the_keyboard_is_on_it_and_tab_leaves_the_table_either_way(tab, key):
    tab.put_up("pressed(eb.play('forest', 2, seed=7, mode='study'), 'Explore')")
    keys = tab.page.locator(".eb-keys")
    expect(keys).to_have_css("opacity", "0")
    tab.button("Back").press("Shift+Tab")
    expect(tab.button("OK")).to_be_focused()
    expect(keys).to_have_css("opacity", "1")
    assert not tab.layout_faults()
    stops = tab.page.evaluate_handle("new Set()")
    while tab.page.evaluate(f"Boolean({FOCUS}.closest('.eduboard'))"):
        assert tab.page.evaluate(FOCUS_IS_IN_SIGHT)
        assert stops.evaluate(f"stops => stops.size < stops.add({FOCUS}).size"), "the focus goes round in a loop"
        tab.page.keyboard.press(key)
    assert stops.evaluate("stops => stops.size") >= 3
    expect(keys).to_have_css("opacity", "0")


def test_a_click_under_the_open_list_is_not_lost_as_the_list_folds_away(tab):
    tab.resize(1200, 1600)
    tab.put_up("pressed(eb.play('forest', 2, seed=7, mode='study'), 'Explore')")
    tab.page.get_by_label("Your choices").focus()
    tab.press("What if?")
    tab.settle()
    assert tab.value("acts") == ["What if?"]
    expect(tab.page.locator(".eb-keys")).to_have_css("opacity", "0")


# Each of these but Menu, More and Teacher takes the pressed button off the page.
WALK = (
    *("With friends", "More options", "Start the game", "Menu", "All tools"),
    *("More", "Change the players", "Back to the game"),
    *("Teacher", "Open all hands", "No"),
    *("Projector view", "Vote on a place", "Cancel", "Leave projector view", "← Front page"),
)


def test_the_focus_is_never_dropped_when_a_page_changes(app):
    app.put_up("front_page()")
    for name in WALK:
        app.button(name).first.focus()
        enter(app)
        assert app.value("acts")[-1] == name
        app.wait(lambda: app.page.evaluate(FOCUS_IS_IN_SIGHT), f"the focus after {name}")
        if name in ("With friends", "Menu", "Open all hands", "Projector view", "Vote on a place"):
            app.check_accessibility()
