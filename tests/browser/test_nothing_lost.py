"""Work comes back in every front end, though no notebook is ever saved; and what nobody can see stops and goes."""

import json
import shutil
from contextlib import closing

from browser.harness import Tab, open_notebook
from browser.servers import jupyterlab, serving
from played_games import played
from playwright.sync_api import expect

import eduboard as eb
from eduboard.export.notebooks import copies
from eduboard.i18n.words import Words

TALL = {"width": 1366, "height": 2600}
LESSON = (
    "t = eb.play('tweeeet', ['Ada', 'Ben'], mode='study')\nt",
    "eb.puzzles('forest', 'unguarded', count=2)",
    "eb.edit('forest')",
)
TABLE, QUIZ, EDITOR = ".eb-table", ".eb-quiz", ".eb-editor"
# Where each widget shows a code that holds all its work.
CODES = {TABLE: ".eb-code code", QUIZ: "b + .eb-puzzle-code", EDITOR: ".eb-keep-code"}


def code_of(tab, widget):
    code = tab.page.locator(f"{widget} {CODES[widget]}")
    if widget != TABLE and not code.is_visible():
        tab.press("More", widget)
        tab.press("Share" if widget == EDITOR else "Hand in", widget)
        code.wait_for()
    return code.text_content()


def confirm(tab, widget):
    """The list and its button show only while they have the focus."""
    tab.button("OK", widget).focus()
    tab.press("OK", widget)


def work_on(tab, widget):
    """Make a move, give an answer or change the position, through the list. Returns the code afterwards."""
    before, choices = code_of(tab, widget), tab.page.locator(widget).get_by_label("Your choices")
    if choices.text_content().split()[-2:] == ["show", "me"]:
        confirm(tab, widget)
    choices.select_option(index=1)
    confirm(tab, widget)
    if widget == QUIZ:
        tab.button("Try again", QUIZ).wait_for()
    return tab.wait(lambda: (code := code_of(tab, widget)) != before and code, "the change")


def resume(tab, widget, code):
    if widget == QUIZ:
        tab.button("Resume it", QUIZ).wait_for()
        expect(tab.button("More", QUIZ)).to_have_count(0)
    else:
        assert code_of(tab, widget) != code, "nothing is opened unasked"
    tab.press("Resume it", widget)
    tab.button("Resume it", widget).wait_for(state="hidden")
    tab.wait(lambda: code_of(tab, widget) == code, f"the work of {widget}")


def is_offered_nothing(tab):
    """By the time that a tap is answered, the page has told the kernel what it has stored."""
    tab.press("More", TABLE)
    tab.see("Keep this game")
    return not tab.button("Resume it").count() and not tab.button("Earlier work").count()


def render(tab, server, query):
    (server.folder / "notebooks").mkdir(exist_ok=True)
    shutil.copy(copies.packaged() / "app.ipynb", server.folder / "notebooks")
    tab.render(server, "notebooks/app.ipynb", query)


def open_tile(tab, title, shelf=0):
    tab.tap(tab.page.get_by_role("button", name="Front page"))
    tab.tap(tab.button("With friends").nth(shelf).locator("..").get_by_text("More"))
    tab.press(title)


def work_in_the_app(tab):
    """From the link of a game."""
    codes = {TABLE: work_on(tab, TABLE)}
    for widget, title in ((QUIZ, "Puzzles"), (EDITOR, "Build a board")):
        open_tile(tab, title)
        codes[widget] = work_on(tab, widget)
    return codes


def resume_in_the_app(tab, codes):
    resume(tab, TABLE, codes[TABLE])
    for widget, title in ((QUIZ, "Puzzles"), (EDITOR, "Build a board")):
        open_tile(tab, title)
        resume(tab, widget, codes[widget])


GAME = "game=forest&players=2"


def test_work_outlives_a_reload_run_all_and_binders_machine(browser, tmp_path):
    with closing(browser.new_context(viewport=TALL)) as tablet:
        lesson = {"name": "lesson.ipynb", "context": tablet}
        with jupyterlab(tmp_path / "monday") as server:
            with open_notebook(browser, server, *LESSON, **lesson) as tab:
                work_on(tab, TABLE)
                codes = {widget: work_on(tab, widget) for widget in CODES}
                tab.reload()
                tab.run_all()
                tab.see("Tweeeet with Ada, Ben, after 2 moves")
                work_on(tab, TABLE)  # A move in the new deal is stored beside the old game.
                tab.run_all()
                tab.see("Tweeeet with Ada, Ben, after 1 move")
                tab.page.locator(TABLE).get_by_label("Earlier work").select_option(index=1)
                for widget, code in codes.items():
                    resume(tab, widget, code)
                tab.settle()
            with Tab(browser, context=tablet) as tab:
                render(tab, server, GAME)
                app_codes = work_in_the_app(tab)

        with jupyterlab(tmp_path / "tuesday", server.port) as server:
            with open_notebook(browser, server, *LESSON, name="lesson.ipynb") as other_browser:
                assert is_offered_nothing(other_browser)
            with open_notebook(browser, server, *LESSON, **lesson) as tab:
                for widget, code in codes.items():
                    resume(tab, widget, code)
                assert tab.value("t.viewer.match.players") == {"A": "Ada", "B": "Ben"}
            with Tab(browser, context=tablet) as tab:
                render(tab, server, GAME)
                resume_in_the_app(tab, app_codes)


def test_the_app_keeps_work_through_the_front_page_another_language_and_a_reload(browser, tmp_path):
    with serving(tmp_path, "eduboard", "app", "--no-browser") as server, Tab(browser, touch=True) as tab:
        tab.page.goto(link := server.url(f"?token={server.token}&{GAME}"))
        codes = work_in_the_app(tab)
        tab.reload()
        tab.button("Resume it", EDITOR).wait_for()
        tab.page.goto(link)
        resume_in_the_app(tab, codes)
        with Tab(browser) as neighbour:
            neighbour.page.goto(link)
            neighbour.press("Menu")
            neighbour.press("All tools")
            assert is_offered_nothing(neighbour)

        open_tile(tab, "First flight", shelf=1)
        tab.page.get_by_label("Players", exact=True).select_option("3")
        tab.wait(lambda: tab.resume_code() == eb.scenario("tweeeet", "first-flight", 3).code(), "three birds")
        code = work_on(tab, TABLE)
        tab.press("← Front page")
        tab.press("中文")
        expect(tab.page.locator(".eb-front")).to_have_attribute("lang", "zh-TW")
        tab.tap(tab.button(Words("zh-TW")("More")).nth(1))
        tab.press(Words("zh-TW")("First flight"))
        tab.press(Words("zh-TW")("Resume it"))
        tab.wait(lambda: tab.resume_code() == code, "the game")
        # Choosing another size would start again.
        expect(tab.page.get_by_label(Words("zh-TW")("Players"), exact=True)).to_be_hidden()


def open_code(tab, code):
    tab.page.get_by_placeholder("Paste a code here").filter(visible=True).fill(code)
    tab.press("Open the code")


def test_a_table_keeps_its_players_its_live_point_and_its_notes(notebook):
    tab = notebook("t = eb.play('tweeeet', seed=7)\nt")
    players = "[getattr(each, 'name', each) for each in t.viewer.match.players.values()]"

    # A code at the set-up panel: no bot takes a seat unasked, and seats can be changed.
    open_code(tab, (game := played("tweeeet", moves=3)).code())
    tab.see("Carry on")
    tab.page.get_by_label("Name for seat A").fill("Ada")
    tab.press("Carry on")
    assert tab.wait_for(f"t.game is not None and {players}") == ["Ada", ""]
    tab.turn_to("Save")
    tab.press("Change the players")
    tab.page.get_by_label("Who plays seat B").select_option(label="Greedy bot")
    tab.press("Carry on")
    tab.wait_for(f"{players} == ['Ada', 'greedy']")
    assert tab.value("t.game.code()") == game.code()

    # The game before has its players, also after a code of the other game.
    open_code(tab, played("forest", moves=3).code())
    tab.press("Carry on")
    tab.wait_for("t.game.name == 'forest'")
    tab.turn_to("Save")
    tab.press("Back to the game before")
    tab.wait_for(f"t.game.code() == {game.code()!r} and {players} == ['Ada', 'greedy']")

    # A note stays with its move, without Enter. A look back does not become the game.
    tab.turn_to("Explore")
    slider = tab.value("places.place_of(t.drawer.pages['explore'].playback.slider, 'step:0')")
    tab.page.get_by_label("Your note on this move").press_sequentially("Why so far?")
    tab.tap_place(slider)
    tab.wait_for("t.viewer.at.step == 0")
    tab.settle()
    notes = "[point.note for point in t.game.start.line()]"
    assert tab.value(notes) == ["", "", "", "Why so far?"]
    tab.reload()
    tab.run_all()

    # An offer that was left standing replaces a new game, but not for good.
    tab.press("Start the game")
    tab.wait_for("t.game is not None")
    new_game = work_on(tab, TABLE) and tab.wait_for("places.next_place(t) and t.game.code()")
    tab.turn_to("Save")
    tab.press("Earlier work")
    tab.press("Resume it")
    tab.wait_for(f"t.game.code() == {game.code()!r}")
    assert tab.value(f"t.viewer.match.live.step, {players}, {notes}[-1]") == [3, ["Ada", "greedy"], "Why so far?"]
    tab.press("Back to the game before")
    tab.wait_for(f"t.game.code() == {new_game!r}")


FILL = """() => {
    for (let size = 2 ** 22, count = 0; size >= 1;) {
        try { localStorage.setItem(`filler ${count++}`, 'x'.repeat(size)) } catch { size >>= 1 }
    }
}"""
REFUSE = (
    """Object.defineProperty(window, 'localStorage', { get() { throw new DOMException('No', 'SecurityError') } })"""
)
# To anywidget, this looks like a tablet that takes seconds to load a script.
SLOW_TABLET = """AbortSignal.timeout = () => {
    const late = new AbortController();
    queueMicrotask(() => late.abort());
    return late.signal;
}"""
WARNING = "This browser's storage is full or switched off"


def test_damaged_storage_is_passed_over_and_a_full_or_refused_one_says_so_once(browser, server):
    with Tab(browser) as tab:
        tab.page.add_init_script(SLOW_TABLET)
        render(tab, server, GAME)
        code = work_on(tab, TABLE)
        ((name, text),) = tab.wait(lambda: tab.page.evaluate("Object.entries(localStorage)"))
        good = json.loads(text)
        spoilt = [{"content": content} for content in (None, [], {"players": []}, good["content"] | {"record": "x"})]
        spoilt += [{"version": 99}, {"keys": None}, {"keys": [*good["keys"], {}]}, {"id": "../x"}, {"at": "noon"}]
        spoilt += [{"content": good["content"] | {"players": ["\ud800"], "mode": "\ud800"}}]
        texts = [json.dumps(good | {"id": f"{n:016x}"} | change) for n, change in enumerate(spoilt)]
        damaged = {f"{name}{n}": each for n, each in enumerate([*texts, text[:-9], "", "null", "[]", "7"])}
        tab.page.evaluate("damaged => Object.assign(localStorage, damaged)", damaged)
        tab.reload()
        tab.see("Is this yours?")
        expect(tab.page.get_by_label("Earlier work")).to_be_hidden()
        resume(tab, TABLE, code)

        for spoil in (FILL, None):
            if spoil:
                tab.page.evaluate(spoil)
            else:
                tab.page.add_init_script(REFUSE)
                tab.reload()
            work_on(tab, TABLE)
            tab.see(WARNING)
            tab.press("Close")
            work_on(tab, TABLE)
            tab.press("Front page")
            tab.see("Keep your code or file first")
            expect(tab.page.get_by_text(WARNING)).to_be_hidden()
        tab.page.goto("about:blank")


OTHERS_WORK = """() => {
    for (let n = 0; n < 300; n++) {
        const entry = { version: 2, keys: ['other'], content: 'x'.repeat(5000), at: Date.now() - (n + 1) * 1000 };
        localStorage.setItem(`eduboard:work:other-${n}`, JSON.stringify(entry));
    }
}"""


def test_on_a_busy_tablet_work_from_weeks_ago_goes_only_when_the_browser_is_full(browser, server):
    with Tab(browser) as tab:
        render(tab, server, GAME)
        work_on(tab, TABLE)
        ((name, text),) = tab.wait(lambda: tab.page.evaluate("Object.entries(localStorage)"))
        old = json.loads(text) | {"id": "0" * 16, "keys": ["a lesson"]}
        old["at"] -= 21 * 24 * 3600 * 1000
        tab.page.evaluate("old => localStorage.setItem(`eduboard:work:${old.id}`, JSON.stringify(old))", old)
        tab.page.evaluate(OTHERS_WORK)

        def names():
            return {each.rpartition(":")[2] for each in tab.page.evaluate("Object.keys(localStorage)")}

        tab.reload()
        tab.press("Start afresh")
        work_on(tab, TABLE)
        tab.wait(lambda: len(names()) == 304, "the answer to the offer, and the new game")
        assert old["id"] in names()
        tab.page.evaluate(FILL)
        work_on(tab, TABLE)
        tab.wait(lambda: old["id"] not in names(), "room to be made")
        assert {name.rpartition(":")[2], "other-298"} <= names()
        expect(tab.page.get_by_text(WARNING)).to_be_hidden()
        tab.page.goto("about:blank")


TABLES = """
import ipywidgets
from eduboard.playing.table import match
match.PAUSE, made = 3600, []

def table():
    new = eb.play("forest", [eb.bot("random")] * 4, seed=7)
    made.append(lambda: new)  # In a function, since a table that a list holds is only paused.
    return new
"""
CELLS = (
    TABLES,
    "table()",
    "box = ipywidgets.VBox([ipywidgets.HBox([eb.nature('forest')])])",
    "box",
    "cards = eb.nature('tweeeet')\ncards",
    "cards",
)


def run_cell(tab, index):
    tab.page.evaluate("index => { jupyterapp.shell.currentWidget.content.activeCellIndex = index }", index)
    tab.command("notebook:run-cell")
    tab.settle()
    # The page says that a panel has gone after a timer of this length, and timers of one length fire in order.
    tab.page.evaluate("() => new Promise(done => setTimeout(done, 100))")
    tab.settle()


def guess(tab, place):
    cards = tab.page.locator(".eb-nature").nth(place)
    tab.tap(cards.get_by_role("button", name="True in nature", exact=True))
    expect(cards.get_by_text("Only in the game")).to_be_visible()
    tab.tap(cards.get_by_role("button", name="Next card"))
    expect(cards.get_by_text("Only in the game")).to_be_hidden()


def test_a_cell_run_again_ends_its_old_widget_unless_that_is_still_shown(notebook):
    tab = notebook(*CELLS, viewport=tuple(TALL.values()))
    playing = "[table().viewer.jobs.is_running('autoplay') for table in made]"
    assert tab.value(playing) == [True]
    run_cell(tab, 1)
    tab.wait_for(f"made[0]().comm is None and {playing} == [False, True]")

    # No variable holds the old cards now, but other cells show them: also after a reload.
    for index in (2, 4):
        run_cell(tab, index)
    for _ in range(2):
        for place in range(3):
            guess(tab, place)
        tab.save_and_reload()
    expect(tab.page.locator(".eb-nature[data-ready]")).to_have_count(3)
    for index in (3, 5):
        run_cell(tab, index)
    tab.run("from ipywidgets.widgets.widget import _instances")
    tab.wait_for("sum(type(widget) is type(cards) for widget in tuple(_instances.values())) == 2")
    for place in range(3):
        guess(tab, place)
