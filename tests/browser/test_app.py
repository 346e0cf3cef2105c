"""``eduboard app --room``, on a server of our own on loopback; and the same page as Binder serves it."""

import json
import shutil
from contextlib import ExitStack, closing, contextmanager
from functools import partial
from urllib.parse import urlencode

import pytest
from browser.harness import Tab
from browser.servers import serving, wait_until
from playwright.sync_api import expect

import eduboard as eb
from eduboard.export.notebooks import copies
from eduboard.widgets.connection import CONNECTION_NOTES

MOST_PAGES = 3
DEAL = {"game": "forest", "players": 2, "seed": 7}
QUERY = urlencode(DEAL)
# The server's next "all is well" stays on its way until ``deliver()``.
HOLD_AN_ANSWER = """() => new Promise(isHeld => {
    const usual = fetch;
    window.fetch = async (url, options) => {
        if (!String(url).includes("api/kernels")) return usual(url, options);
        window.fetch = usual;
        const text = await (await usual(url, options)).text();
        await new Promise(deliver => { window.deliver = deliver; isHeld(); });
        return new Response(text);
    };
})"""


@pytest.fixture(scope="module")
def room(tmp_path_factory):
    home = tmp_path_factory.mktemp("room")
    options = ("--room", "--address=127.0.0.1", f"--most-pages={MOST_PAGES}", "--no-browser", "--qr=door.html")
    with serving(home, "eduboard", "app", *options) as server:
        wait_until(lambda: "Ctrl+C" in server.log, "the link")
        yield server


def test_a_tablet_plays_from_a_link_and_gets_its_game_back_after_a_reload(browser, room):
    link = room.url(f"?token={room.token}")
    assert link in room.log
    assert link in (room.folder / "door.html").read_text(encoding="utf-8")
    with Tab(browser, viewport=(768, 1024), touch=True, pixel_ratio=2) as tab:
        answered = []
        tab.page.on("requestfinished", lambda request: answered.append(request.url))
        tab.page.goto(f"{link}&{QUERY}")
        code = tab.make_a_move(**DEAL)

        with Tab(browser) as neighbour:
            tab.reload()
            neighbour.page.goto(f"{link}&{QUERY}")
            neighbour.wait_painted()
            assert neighbour.button("Resume it").count() == 0
            neighbour.page.goto("about:blank")
        tab.press("Resume it")
        tab.wait(lambda: tab.resume_code() == code, "the resumed game")
        tab.wait_painted()

        tab.press("Front page")
        tab.see("Time to play!")
        tab.check_accessibility()
        tab.tap(tab.button("More").nth(1))
        tab.press("First flight")
        tab.wait_painted()
        assert tab.page.url == f"{link}&game=tweeeet&scenario=first-flight"
        tab.page.go_back()
        tab.see("Short games, 10 to 15 minutes")
        assert all(url.startswith((room.url(), "blob:", "data:")) for url in answered)
        tab.page.goto("about:blank")


def test_a_last_answer_from_a_server_that_has_died_does_not_send_the_page_to_an_error_page(browser, tmp_path):
    with serving(tmp_path, "eduboard", "app", "--no-browser") as server, Tab(browser) as tab:
        tab.page.goto(server.link())
        tab.see("Time to play!")
        tab.page.evaluate(HOLD_AN_ANSWER)
        server.process.kill()
        tab.page.locator(".eduboard[data-gone]").first.wait_for()
        tab.page.evaluate("deliver()")
        expect(tab.page.locator("#eb-connection")).to_have_text(CONNECTION_NOTES["away"])


def test_a_page_comes_back_by_itself_with_its_game(browser, tmp_path):
    app = partial(serving, tmp_path, "eduboard", "app", "--no-browser")
    with app() as server, Tab(browser, viewport=(360, 640)) as tab:
        note = tab.page.locator("#eb-connection")
        tab.page.goto(link := server.link(QUERY))
        code = tab.make_a_move(**DEAL)
        assert tab.page.locator(".eb-code").is_hidden()

        @contextmanager
        def coming_back():
            before = kernel_of(tab)
            with tab.page.expect_event("load"):
                yield
            tab.wait(lambda: tab.resume_code() == code, "the game")
            tab.wait_painted()
            tab.sees_no("Resume it")
            assert (tab.page.url, note.count()) == (link, 0)
            are_new.append(kernel_of(tab) != before)

        are_new = []
        with coming_back():
            for kernel in server.kernels():
                kernel.kill()

        with coming_back():
            tab.context.set_offline(True)
            expect(note).to_have_text(CONNECTION_NOTES["away"])
            # Chromium's emulation leaves a websocket open, which a real outage does not.
            tab.page.evaluate("jupyterapp.widgetManager.kernel._ws.close()")
            tab.context.set_offline(False)

        server.process.kill()
        expect(note).to_have_text(CONNECTION_NOTES["away"])
        tab.see(code)
        expect(tab.page.get_by_text("Load it again")).to_be_hidden()
        with ExitStack() as stack, coming_back():
            stack.enter_context(app(port=server.port, token=server.token))
        assert are_new == [True, False, True]

        with app(port=server.port):
            expect(note).to_have_text(CONNECTION_NOTES["old"])


def kernel_of(tab):
    return json.loads(tab.page.locator("#jupyter-config-data").text_content())["kernelId"]


def test_a_path_typed_into_the_teachers_page_is_not_opened(tmp_path):
    eb.new_game("forest", seed=1).save(tmp_path / "private.json")
    with closing(eb.collect()) as desk:
        desk.box.value = str(tmp_path / "private.json")
        desk._read_box()
        assert desk.rows == []
        desk.add(desk.box.value)
        assert len(desk.rows) == 1


@pytest.mark.binder
def test_binders_link_works_through_the_jupyter_server(browser, server):
    (server.folder / "notebooks").mkdir(exist_ok=True)
    shutil.copy(copies.packaged() / "app.ipynb", server.folder / "notebooks")
    with Tab(browser) as tab:
        tab.render(server, "notebooks/app.ipynb", QUERY)
        code = tab.make_a_move(**DEAL)
        with tab.page.expect_event("load"):
            server.api("DELETE", f"kernels/{kernel_of(tab)}")
            tab.page.mouse.click(1, 1)
        tab.wait(lambda: tab.resume_code() == code, "the game")
        kernel = kernel_of(tab)
        tab.page.goto("about:blank")
        tab.wait(lambda: kernel not in [each["id"] for each in server.api("GET", "kernels")], "the kernel to end")
