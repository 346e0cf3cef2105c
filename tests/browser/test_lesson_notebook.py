"""The shipped notebooks in real JupyterLab, on a small laptop."""

import json
from contextlib import closing

import pytest
from browser.harness import Notebook, open_notebook
from browser.servers import jupyterlab
from handed_in import wrong_answer
from lesson_files import path_of
from playwright.sync_api import expect
from table import sitter

import eduboard as eb
from eduboard.lessons.course import built_in

NAME, REASON = "美 & Bo <7>", "She left me the beetle. 她讓給我。"
SCROLLER = ".jp-WindowedPanel-outer"
SCROLL_TO = """async code => {
    const notebook = jupyterapp.shell.currentWidget.content;
    const index = notebook.widgets.findIndex(cell => cell.model.sharedModel.source.includes(code));
    await notebook.scrollToItem(index, 'start').catch(() => {});
    for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame);
    return index;
}"""
# The kernel's expression for the widget in a step's cell.
ACTIVITY = "[c.__self__ for c in lesson.kept.listeners if getattr(c.__self__, '_id', '') == {!r}][-1].activity"


def cell(tab, code):
    """Scrolls to it, since JupyterLab 4.4 draws only the cells that are near, and moves them as their outputs come."""

    def is_in_sight():
        index = tab.page.evaluate(SCROLL_TO, code)
        found = tab.page.locator(f'.jp-CodeCell[data-windowed-list-index="{index}"]')
        return found.locator(".eduboard[data-ready]").first.is_visible() and found

    tab.wait(is_in_sight, code)
    tab.settle()
    return tab.wait(is_in_sight, code)


def press(tab, within, name):
    tab.tap(within.get_by_role("button", name=name, exact=True))


def tap_targets(tab, within, step, targets):
    for target in targets:
        _, across, down = tab.place(target, ACTIVITY.format(step))
        tab.tap(within.locator("canvas:visible").first, across, down)
        tab.settle()


def is_at_the_top(tab):
    return tab.page.locator(SCROLLER).evaluate("page => page.scrollTop") < 5


def save_by_keys(tab):
    path = tab.server.folder / tab.name
    before = path.stat().st_mtime_ns
    tab.page.keyboard.press("Control+s")
    tab.wait(lambda: path.stat().st_mtime_ns != before and path.read_text(encoding="utf-8").endswith("}\n"), "the save")
    return path


def in_the_app(flight):
    """The same answers, on the app's pages."""
    with closing(eb.lesson(6)) as app:
        app.page.name.value = NAME
        while not app.progress.is_at_hand_in:
            app.next.click()
            step, question, is_why = app.progress.page
            if question:
                card = app.page.cards[question.id]
                if question.kind == "choose":
                    card.choices[0].click()
                else:
                    card.field.value = REASON if question.kind == "reason" else "5"
            elif step and not is_why:
                widget = app.page.activity
                if step.id == "game":
                    sitter.make(widget, next(move for move in widget.game.legal_moves() if move == flight))
                elif step.id == "exit":
                    first, second = widget.progress.set.puzzles
                    sitter.press(widget, "Hint")
                    widget._answer(first.solution)
                    sitter.press(widget, "Next puzzle")
                    widget._answer(wrong_answer(second))
                elif step.id == "nature":
                    sitter.press(widget, "True in nature")
        with closing(eb.collect(app.code())) as desk:
            return desk.rows[0]


@pytest.mark.binder
def test_lesson_6_by_clicks_with_a_reload_gets_the_marks_that_the_app_gives(notebook):
    tab = notebook(path_of(6))
    tab.wait(lambda: is_at_the_top(tab), "the top")
    cell(tab, "eb.notebook").get_by_label("Your names or seat number").fill(NAME)
    covered = cell(tab, 'lesson.step("share"')
    expect(covered.locator("canvas:visible")).to_have_count(0)
    press(tab, cell(tab, 'ask("caterpillar")'), "Ada eats the caterpillar")
    covered = cell(tab, 'lesson.step("share"')
    tab.double_tap(covered.get_by_role("button", name="Uncover it"), gap=0.3, touch=False)
    expect(covered.get_by_text("Your guess: Ada eats the caterpillar")).to_be_visible()

    game = cell(tab, 'lesson.step("game"')
    flight = tab.value(ACTIVITY.format("game") + ".game.suggest('greedy')")
    tap_targets(tab, game, "game", ["table:lift", *[f"hex:{flight.split()[1]}"] * 2])
    assert game.bounding_box()["height"] <= tab.page.locator(SCROLLER).bounding_box()["height"]
    score = cell(tab, 'ask("team-score")')
    score.get_by_role("textbox", name="What does the team score?").fill("5")
    press(tab, score, "Check")
    expect(score.get_by_text("(5 + 11 − 1) ÷ 3 = 5")).to_be_visible()

    # Nothing was saved, so the page comes back with the shipped pictures, and on Binder with another kernel.
    tab.restart_kernel()
    tab.reload()
    tab.page_errors.clear()
    tab.run_all()
    tab.wait(lambda: is_at_the_top(tab), "the top")
    tab.see(f"{NAME} · Lesson 6")
    expect(cell(tab, 'ask("helped")').get_by_text("First answer “Is this yours?”")).to_be_visible()
    press(tab, cell(tab, "eb.notebook"), "Resume it")
    cell(tab, 'ask("helped")').get_by_role("textbox", name="What did your team-mate").fill(REASON)
    press(tab, cell(tab, 'ask("pays")'), "With talking")
    press(tab, cell(tab, 'step("nature")'), "True in nature")
    ticket, (first, second) = cell(tab, 'step("exit")'), built_in(6).step("exit").activity.puzzles.puzzles
    press(tab, ticket, "Hint")
    for number, answer in enumerate((first.solution, wrong_answer(second))):
        if number:
            press(tab, ticket, "Next puzzle")
        tap_targets(tab, ticket, "exit", [f"hex:{move.split()[1]}" for move in answer])
    # The focus is on a board.
    saved = save_by_keys(tab)

    end = cell(tab, "lesson.hand_in()").get_by_label("Your hand-in code")
    expect(end).to_have_value(tab.value("lesson.code()"))
    tab.check_accessibility()
    with closing(eb.collect(end.input_value())) as by_code, closing(eb.collect(saved)) as by_file:
        assert by_code.rows == by_file.rows == [in_the_app(flight)]
        assert [by_code.rows[0][key] for key in ("group", "right", "helped", "answered")] == [NAME, 1, 1, 3]


@pytest.mark.binder
def test_a_notebook_shows_pictures_before_it_runs_and_its_top_after(browser, server):
    with Notebook(browser, server) as tab:
        tab.write(path_of(0))
        tab.page.goto(server.url(f"{tab._route}/{tab.name}?token={server.token}"))
        tab._wait_ready()
        picture = tab.page.locator(".jp-RenderedImage img").first
        expect(picture).to_be_in_viewport()
        assert picture.evaluate("image => image.naturalWidth") > 500
        tab.run_all()
        tab.wait(lambda: is_at_the_top(tab), "the top")
        expect(tab.page.get_by_role("heading", name="Start here")).to_be_in_viewport()
        first_move = cell(tab, 'eb.explain("tweeeet"')
        assert (
            first_move.locator(".eduboard").bounding_box()["height"]
            <= tab.page.locator(SCROLLER).bounding_box()["height"]
        )


def test_saved_widget_state_reopens_with_advice_and_no_blank_board(browser, tmp_path):
    settings = tmp_path / "settings" / "@jupyter-widgets" / "jupyterlab-manager"
    settings.mkdir(parents=True)
    (settings / "plugin.jupyterlab-settings").write_text(json.dumps({"saveState": True}))
    with jupyterlab(tmp_path) as server, open_notebook(browser, server, "eb.explain('forest', 'lightning')") as tab:
        tab.wait_painted()
        tab.save()
        tab.shut_down_kernel()
        tab.reload()
        panel = tab.page.locator(".eduboard[data-asleep]")
        expect(panel).to_be_visible()
        assert "Run All Cells" in panel.evaluate("panel => getComputedStyle(panel, '::before').content")
        expect(tab.page.locator("canvas:visible")).to_have_count(0)
        tab.run_all()
        tab.wait_painted()
