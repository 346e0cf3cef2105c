"""Crowded tables at every size and in both languages: nothing overlaps, is cut off, or is too small."""

import pytest

PROJECTOR = 1280, 720
WINDOWS = [PROJECTOR, (1024, 768), (768, 1024), (360, 640)]
CONTROLS = """() => [...document.querySelectorAll('.eduboard :is(button, select, input, textarea, a, summary)')]
    .filter(control => control.checkVisibility({opacityProperty: true}))
    .map(control => control.getBoundingClientRect().bottom)"""
FOOT = "document.querySelector('.eb-under').getBoundingClientRect().bottom"
IN_SIGHT = """() => [...document.querySelectorAll('.eb-prompt, .eb-stage > .eb-board, .eb-drawer')]
    .map(part => part.getBoundingClientRect()).every(box => box.top >= 0 && box.bottom <= innerHeight + 1)"""
TABLES = pytest.mark.parametrize("game", ["forest", "tweeeet"])
LANGUAGES = pytest.mark.parametrize("lang", ["en", "zh-TW"])


def faults_in_each_view(tab, table):
    """``table`` is the kernel's expression for it. The kernel turns the pages: a tap would cost more."""
    found = []
    tab.run(f"views = views_of({table})")
    while view := tab.value("next(views, None)"):
        tab.settle()
        scene = tab.value(f"faults({table}.stage.board.scene)")
        if tuple(tab.page.viewport_size.values()) == PROJECTOR and tab.page.evaluate(FOOT) > PROJECTOR[1]:
            scene.append("the row under the board is cut off")
        if table == "t.opened" and not tab.page.evaluate(IN_SIGHT):
            scene.append("the prompt, the board or the drawer is out of sight")
        found += [f"{tab.page.viewport_size}, {view}: {fault}" for fault in tab.layout_faults() + scene]
    return found


@TABLES
@LANGUAGES
def test_in_the_app(app, game, lang):
    found = []
    for width, height in WINDOWS:
        app.put_up(f"crowded_app({game!r}, {lang!r})")
        app.run(f"t.opened.viewer.is_large = {(width, height) == PROJECTOR}; t.opened.viewer.stay()")
        app.resize(width, height)
        app.settle()
        (board,), bottoms = app.wait_fitted(), app.page.evaluate(CONTROLS)
        assert app.value("t.opened.stage.screen.box") == [board["width"], board["height"]]
        assert board["width"] * board["height"] >= 0.6 * width * height
        assert len(bottoms) <= 8
        assert max(bottoms) <= height, (width, height)
        found += faults_in_each_view(app, "t.opened")
    assert not found, "\n".join(found)


@TABLES
@LANGUAGES
def test_in_a_cell_beside_the_file_list(tab, game, lang):
    tab.resize(1024, 768)
    assert tab.page.locator("#filebrowser").is_visible()
    tab.put_up(f"crowded_table({game!r}, {lang!r})")
    assert len(tab.page.evaluate(CONTROLS)) <= 8
    assert tab.fits(".eb-table")
    found = faults_in_each_view(tab, "t")
    assert not found, "\n".join(found)


@LANGUAGES
@pytest.mark.parametrize("page", ["tour", "puzzles", "editor"])
def test_tours_puzzles_and_the_editor(app, page, lang):
    found = []
    for game in ("forest", "tweeeet"):
        app.put_up(f"front_page('game={game}&page={page}&lang={lang}')")
        for window in WINDOWS:
            app.resize(*window)
            scene = app.value("faults(t.opened.stage.board.scene)")
            found += [f"{game}, {window}: {fault}" for fault in app.layout_faults() + scene]
    assert not found, "\n".join(found)


@LANGUAGES
def test_the_front_page_has_both_games_in_sight(app, lang):
    app.put_up("returning_child()")
    app.run(f"t.go(t._place.changed(lang={lang!r}))")
    for width, height in WINDOWS:
        app.resize(width, height)
        app.settle()
        assert not app.layout_faults()
        last = app.page.locator(".eb-ways").last.bounding_box()
        assert last["y"] + last["height"] <= height, (width, height)
    app.check_accessibility()


SPOILT = {
    ".eb-back { translate: 30px }": '"Forward" lies on "Back"',
    ".eb-prompt { translate: 0 40px }": "lies on",
    ".eb-prompt { font-size: 11px !important }": "has type of 11 pixels",
    ".eb-prompt { max-height: 9px; overflow: hidden !important }": "is cut off",
    ".eb-prompt { max-height: 9px; overflow: auto !important }": "scrolls in a small box",
    ".eb-tools { translate: 900px }": "leaves the window",
    ".eb-back { scale: 0.5 }": "too small for a finger",
}


def test_each_kind_of_fault_is_noticed(tab):
    tab.put_up("eb.play('forest', 2, seed=7)")
    assert not tab.layout_faults()
    for style, fault in SPOILT.items():
        sheet = tab.page.add_style_tag(content=style)
        found = tab.layout_faults()
        sheet.evaluate("sheet => sheet.remove()")
        assert any(fault in each for each in found), (style, found)


def test_a_button_fills_the_screen_and_gives_it_back(tab):
    tab.put_up("eb.play('tweeeet', 2, seed=7, mode='study')")
    (in_cell,), window = tab.wait_fitted(), tab.page.viewport_size
    tab.press("Full screen")
    tab.page.wait_for_function("document.fullscreenElement")
    tab.settle()
    (board,) = tab.wait_fitted()
    assert board["width"] * board["height"] >= 0.75 * window["width"] * window["height"]
    tab.play_on(until="t.game.history()")
    assert not tab.layout_faults()
    assert max(tab.page.evaluate(CONTROLS)) <= window["height"]
    tab.press("Full screen")
    tab.wait(lambda: tab.wait_fitted() == [in_cell], "the board in its cell")
