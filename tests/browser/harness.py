"""Drives real Jupyter pages in Chromium. Tests use the fixtures in conftest.py; a script uses ``jupyter()``."""

import ast
import json
import math
import os
import re
import shutil
import tempfile
import time
import uuid
from contextlib import closing, contextmanager
from pathlib import Path

import nbformat
import pytest
from axe_playwright_python.sync_playwright import Axe
from browser import places
from browser.servers import PATIENCE, jupyterlab, wait_until
from playwright.sync_api import expect, sync_playwright

import eduboard as eb

CHROMIUM = next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
TESTS = Path(__file__).parent.parent
LAYOUT_FAULTS = Path(__file__).with_name("layout.js").read_text(encoding="utf-8")
# Two taps further apart than this, in seconds or in pixels, are no double tap.
APART_SECONDS, APART_PIXELS = 0.55, 40
# Races in Notebook 7's own start-up, and anywidget's complaint about a slow page, which PageLink works round.
OTHERS_ERRORS = ("reading 'schema'", "Command 'filebrowser:open-path' not registered", "Failed to initialize model")
# Voilà's, as it leaves a page that was trying to reach its kernel.
OTHERS_ERRORS += ("Kernel connection disconnected",)

READY = """name => {
    const panel = window.jupyterapp?.shell.currentWidget, kernel = panel?.sessionContext?.session?.kernel;
    return panel?.context?.path === name && panel.context.isReady
        && kernel?.connectionStatus === 'connected' && kernel.status === 'idle';
}"""
EXECUTE = """async ([code, value, patience]) => {
    const kernel = window.appKernel ?? jupyterapp.shell.currentWidget.sessionContext.session.kernel;
    const request = {code, user_expressions: {value}, store_history: false, stop_on_error: false};
    const late = new Promise((_, fail) => setTimeout(() => fail(new Error('The kernel does not answer.')), patience));
    return (await Promise.race([kernel.requestExecute(request).done, late])).content;
}"""
COMMAND = """async ([name, patience]) => {
    const late = new Promise((_, fail) => setTimeout(() => fail(new Error(`${name} does not end.`)), patience));
    await Promise.race([jupyterapp.restored.then(() => jupyterapp.commands.execute(name)), late]);
}"""
CELL_ERRORS = """() => jupyterapp.shell.currentWidget.model.toJSON().cells.flatMap(cell => cell.outputs ?? [])
    .filter(output => output.output_type === 'error').map(output => output.traceback.join('\\n'))"""
# Widgets' messages keep their order, but code that is sent after them may overtake them. So this answers as a widget.
PRELUDE = f"""
import sys; sys.path.append({str(TESTS)!r})
import anywidget, eduboard as eb
from browser import places

class Echo(anywidget.AnyWidget):
    _esm = "export default {{ initialize({{ model }}) {{ window.echo = model.get('layout') }} }}"

def new_echo():
    Echo().layout.on_msg(lambda echo, *_: echo.send({{}}))
"""
KERNEL_HANDLE = """
class Handle(anywidget.AnyWidget):
    _esm = "export default { initialize({ model }) { window.appKernel = model.widget_manager.kernel } }"

handle = Handle()
"""
# Twice, since a tap that follows typing makes a trip of its own first.
SETTLE = """async () => {
    for (const _ of [1, 2]) await new Promise(done => {
        const hear = () => { echo.off('msg:custom', hear); done() };
        echo.on('msg:custom', hear);
        echo.send({});
    });
    await new Promise(requestAnimationFrame);
    return true;
}"""
# The box of each board in sight, once the kernel has painted all of them for the boxes that they have now.
FITTED = """() => {
    // JupyterLab skips cells that are far out of sight, and their boards are measured only when they come into it.
    const isDrawn = board => board.offsetWidth && board.checkVisibility({contentVisibilityAuto: true});
    const boards = [...document.querySelectorAll('.eb-board')].filter(isDrawn);
    const density = devicePixelRatio;
    const boxes = boards.map(board => ({width: board.offsetWidth, height: board.offsetHeight, density}));
    const fits = (canvas, box) => ['width', 'height'].every(side => Math.abs(canvas?.[side] - box[side] * density) < 1);
    return boards.every((board, index) => fits(board.querySelector('canvas'), boxes[index])) && boxes;
}"""
SHOWN_ERRORS = """() => JSON.stringify([...document.querySelectorAll('.eb-error')]
    .filter(box => box.checkVisibility({visibilityProperty: true})).map(box => box.innerText))"""
# A page that says it is hidden is shown no films.
NO_FILMS = "Object.defineProperty(document, 'hidden', {get: () => !window.showsFilms})"
# The first few are pages that Chromium builds for each window's address bar. This list replaces Playwright's own.
FEATURES_OFF = (
    "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,AimEnabled,"
    "DestroyProfileOnBrowserClose,HttpsUpgrades,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,OptimizationHints,"
    "PaintHolding,PreconnectToSearch,SuppressFullscreenFromUnfocusedView"
)
PIXELS = "const pixels = new Uint32Array(c.getContext('2d').getImageData(0, 0, c.width, c.height).data.buffer);"


def require(is_installed, name, packages):
    if not is_installed:
        advice = f"This test needs {name} on PATH: sudo apt install {packages} fonts-noto-cjk"
        (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(advice)


@contextmanager
def chromium(path=CHROMIUM):
    expect.set_options(timeout=PATIENCE * 1000 / 2)
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", f"--disable-features={FEATURES_OFF}"]
        browser = playwright.chromium.launch(executable_path=path, args=flags)
        try:
            yield browser
        finally:
            browser.close()


class Tab:
    """One page with our widgets on it. Tabs that are given one ``context`` are one browser, with one storage.

    Films take time, so none plays until ``show_films`` is called.
    """

    def __init__(
        self, browser, viewport=(1366, 768), touch=False, pixel_ratio=1, dark=False, reduced_motion=False, context=None
    ):
        self.touch, self._has_own_context = touch, context is None
        self.context = context or browser.new_context(
            viewport={"width": viewport[0], "height": viewport[1]},
            has_touch=touch,
            device_scale_factor=pixel_ratio,
            color_scheme="dark" if dark else "light",
            reduced_motion="reduce" if reduced_motion else "no-preference",
        )
        self.page = self.context.new_page()
        self.page.add_init_script(NO_FILMS)
        self.page.set_default_timeout(PATIENCE * 1000 / 2)
        self.page_errors = []
        self.page.on("pageerror", lambda error: self.page_errors.append(f"{error.message}\n{error.stack}"))
        self.page.on("dialog", lambda dialog: dialog.accept())
        self.devtools = self.context.new_cdp_session(self.page)
        self._errors_expected = False
        self._last_spot, self._last_time = (math.inf, math.inf), 0

    def render(self, server, path, query=""):
        """Open a notebook in the Voilà of a Jupyter server, whose page would wait for stylesheets from the internet."""
        self.page.route(re.compile(f"^(?!{re.escape(server.url())})http"), lambda route: route.abort())
        self.page.goto(server.url(f"voila/render/{path}?{query}&token={server.token}"))

    def canvas(self, index=0):
        return self.page.locator(".jupyter-widgets canvas:visible, canvas.jupyter-widgets:visible").nth(index)

    def button(self, name, within=".eduboard"):
        return self.page.locator(within).get_by_role("button", name=name, exact=True)

    def press(self, name, within=".eduboard"):
        self.tap(self.button(name, within))

    def turn_to(self, page):
        """Open a page of a table's drawer, unless it is open."""
        for name in ["More"] * (page in ("Save", "Help", "Teacher")) + [page]:
            if "eb-on" not in self.button(name).get_attribute("class"):
                self.press(name)
                expect(self.button(name)).to_contain_class("eb-on")
        self.wait_fitted()

    def show_films(self, shows=True):
        self.page.evaluate("shows => { window.showsFilms = shows }", shows)

    def film(self):
        return self.page.locator(".eb-film:visible")

    def wait_fitted(self):
        return self.page.wait_for_function(FITTED, polling=50).json_value()

    def resize(self, width, height):
        self.page.set_viewport_size({"width": width, "height": height})
        # Jupyter lays its panels out a frame or two later.
        self.page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")
        self.wait_fitted()

    def tap(self, control, across=0.5, down=0.5):
        """A real click, or on a touch screen a real tap, at these shares of the control's size."""
        self.pause_if_same_spot(self.spot(control, across, down))
        box = control.bounding_box()
        (control.tap if self.touch else control.click)(position={"x": across * box["width"], "y": down * box["height"]})
        self._last_time = time.monotonic()

    def tap_place(self, place):
        selector, across, down = place
        self.tap(self.page.locator(selector).first, across, down)

    def spot(self, control, across=0.5, down=0.5):
        """A point of a control, in the window's pixels."""
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        return box["x"] + across * box["width"], box["y"] + down * box["height"]

    def pause_if_same_spot(self, spot):
        """Two taps that are meant as two come further apart than the halves of a double tap."""
        if math.dist(spot, self._last_spot) < APART_PIXELS:
            self.page.wait_for_timeout(max(0, self._last_time + APART_SECONDS - time.monotonic()) * 1000)
        self._last_spot = spot

    def tap_at_time(self, spot, when, touch):
        """The page reads ``when`` as the time of the tap, however late a busy machine delivers it."""
        point = {"x": spot[0], "y": spot[1]}
        if touch:
            for kind, points in (("touchStart", [point]), ("touchEnd", [])):
                self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points, "timestamp": when})
        else:
            for kind in ("mousePressed", "mouseReleased"):
                event = {"type": kind, "button": "left", "clickCount": 1, "timestamp": when, **point}
                self.devtools.send("Input.dispatchMouseEvent", event)
        self._last_time = time.monotonic() + max(0, when - time.time())

    def upload(self, button, path):
        with self.page.expect_file_chooser() as chooser:
            self.press(button)
        chooser.value.set_files(path)

    def drop(self, control, paths):
        x, y = self.spot(control)
        data = {"items": [], "files": [str(path) for path in paths], "dragOperationsMask": 1}
        for kind in ("dragEnter", "dragOver", "drop"):
            self.devtools.send("Input.dispatchDragEvent", {"type": kind, "x": x, "y": y, "data": data})

    def see(self, text):
        """Wait until one of our widgets shows this text or pattern."""
        expect(self.page.locator(".eduboard").get_by_text(text).filter(visible=True).first).to_be_visible()

    def sees_no(self, name):
        expect(self.button(name)).to_have_count(0)

    def resume_code(self):
        return self.page.locator(".eb-code code").text_content()

    def make_a_move(self, **deal):
        """Where the kernel cannot be asked: play the first move of ``eb.play(**deal)``, with a twin to say where."""
        with closing(eb.play(**deal)) as twin:
            self.wait_painted()
            twin.stage.board.hear(self.wait_fitted()[0])
            before = twin.game.code()
            while twin.game.code() == before:
                place = places.next_place(twin)
                with self.repainting():
                    self.tap(self.canvas(), place.x, place.y)
                places.tap(twin.stage.board, place)
            self.wait(lambda: self.resume_code() == twin.game.code(), "the move")
            return twin.game.code()

    def pixel(self, across, down, canvas=0):
        """The colour at these shares of the canvas's size, as "#rrggbb"; None where nothing is painted."""
        read = "(c, [x, y]) => [...c.getContext('2d').getImageData(x * c.width, y * c.height, 1, 1).data]"
        *colour, opacity = self.canvas(canvas).evaluate(read, [across, down])
        return "#" + bytes(colour).hex() if opacity else None

    def colours(self, canvas=0):
        """How many different colours a sample of the pixels has: 1 on a blank canvas."""
        count = "const seen = new Set(); for (let i = 0; i < pixels.length; i += 7) seen.add(pixels[i]);"
        return self.canvas(canvas).evaluate(f"c => {{ {PIXELS} {count} return seen.size }}")

    def picture(self, canvas=0):
        """A checksum of all the pixels."""
        checksum = "pixels.reduce((sum, pixel) => (Math.imul(sum, 31) + pixel) | 0, 7)"
        return self.canvas(canvas).evaluate(f"c => {{ {PIXELS} return {checksum} }}")

    def wait(self, look, what="the page"):
        """The first true value of ``look()``. An error on the page ends the wait."""
        return wait_until(lambda: look() or self.check(), what, PATIENCE / 2)

    def wait_painted(self, canvas=0):
        self.canvas(canvas).wait_for()
        self.wait_fitted()
        self.wait(lambda: self.colours(canvas) > 20, "a picture on the canvas")

    @contextmanager
    def repainting(self, canvas=0):
        """Wait, after the block, until the picture has changed."""
        before = self.picture(canvas)
        yield
        self.wait(lambda: self.picture(canvas) != before, "a new picture on the canvas")

    def screenshot(self, path, whole_page=False):
        (self.page if whole_page else self.page.locator(".eduboard:visible").first).screenshot(path=path)

    def reload(self):
        self.page.reload()

    def command(self, name):
        """Run a command of JupyterLab or Notebook. Playwright itself would wait for it for ever."""
        self.page.evaluate(COMMAND, [name, PATIENCE * 1000 / 2])

    def shown_errors(self):
        """A page whose server has ended may be loading again, and only a wait outlives that."""
        return [text for text in json.loads(self.page.wait_for_function(SHOWN_ERRORS).json_value()) if text.strip()]

    def expect_error(self, text):
        """Wait for this text in an error box. From then on error boxes do not fail the test."""
        self._errors_expected = True
        expect(self.page.locator(".eb-error:visible").filter(has_text=text).first).to_be_visible()

    def check(self):
        errors = [error for error in self.page_errors if not any(own in error for own in OTHERS_ERRORS)]
        errors += [] if self._errors_expected else self.shown_errors()
        assert not errors, "\n".join(errors)

    def layout_faults(self):
        return self.page.evaluate(LAYOUT_FAULTS)

    def check_accessibility(self):
        """Fail on whatever axe-core finds inside our widgets."""
        expect(self.page.locator(".eduboard:visible").first).to_be_visible()
        findings = [
            f"{violation['id']}: {node['html'][:200]}\n{node.get('failureSummary', '')}"
            for violation in Axe().run(self.page, context=".eduboard").response["violations"]
            for node in violation["nodes"]
        ]
        assert not findings, "\n".join(findings)

    def __enter__(self):
        return self

    def __exit__(self, failure, *_):
        try:
            if failure is None:
                self.check()
        finally:
            self.close()

    def close(self):
        (self.context if self._has_own_context else self.page).close()


class Notebook(Tab):
    """A notebook in JupyterLab or Notebook 7, with a kernel of its own."""

    def __init__(self, browser, server, notebook7=False, name=None, **screen):
        super().__init__(browser, **screen)
        self.server = server
        self.name = name or f"n{uuid.uuid4().hex[:8]}.ipynb"
        self._route = "notebooks" if notebook7 else f"lab/workspaces/{Path(self.name).stem}/tree"
        # The theme follows the emulated screen, so that tabs on one server can differ.
        settings = server.home / "settings" / "@jupyterlab" / "apputils-extension"
        settings.mkdir(parents=True, exist_ok=True)
        (settings / "themes.jupyterlab-settings").write_text(json.dumps({"adaptive-theme": True}))
        (settings / "notification.jupyterlab-settings").write_text(json.dumps({"fetchNews": "false"}))

    def write(self, *cells):
        """Write a notebook of these code cells, or copy the one at a ``Path``."""
        if isinstance(cells[0], Path):
            shutil.copy(cells[0], self.server.folder / self.name)
        else:
            book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
            book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
            nbformat.write(book, self.server.folder / self.name)

    def open(self, *cells):
        self.write(*cells)
        self.page.goto(self.server.url(f"{self._route}/{self.name}?token={self.server.token}"))
        self._wait_ready()
        self.run_all()

    def open_in_voila(self, *cells):
        """As Binder serves the app. The page gets a handle on its kernel, so that ``run`` and ``value`` work."""
        self.write(PRELUDE, *cells, KERNEL_HANDLE)
        self.render(self.server, self.name)
        self.page.wait_for_function("window.appKernel")

    def _wait_ready(self):
        # Running cells as soon as they appear does nothing.
        self.page.wait_for_function(READY, arg=self.name)
        self.page.evaluate("async () => { await jupyterapp.restored }")

    def run_all(self):
        """The cells find ``eb`` and ``places`` imported, and can import the tests' helpers."""
        self.run(PRELUDE)
        self.command("notebook:run-all-cells")
        self.run("pass")
        errors = self.page.evaluate(CELL_ERRORS)
        assert not errors, "\n".join(errors)

    def _execute(self, code, expression):
        reply = self.page.evaluate(EXECUTE, [code, expression, PATIENCE * 1000])
        answer = reply["user_expressions"]["value"] if reply["status"] == "ok" else reply
        assert answer["status"] == "ok", "\n".join(answer.get("traceback", [answer["status"]]))
        return answer["data"]["text/plain"]

    def run(self, code):
        self._execute(code, "None")

    def value(self, expression):
        """An expression's value in the kernel, by way of JSON. What JSON cannot hold comes as its ``str``."""
        return json.loads(ast.literal_eval(self._execute("", f"__import__('json').dumps(({expression}), default=str)")))

    def wait_for(self, expression):
        """Wait until an expression is true in the kernel: a click may be handled later than code sent after it."""
        return self.wait(lambda: self.value(expression), expression)

    def settle(self):
        """Wait until the kernel has dealt with all that the page has sent, and the page with its answers."""
        if not self.page.evaluate("Boolean(window.echo)"):
            self.run("new_echo()")
            self.page.wait_for_function("window.echo")
        self.page.wait_for_function(SETTLE)
        self.wait_fitted()

    def place(self, target, on="t"):
        """``on`` is the kernel's expression for a widget with a board."""
        self.wait_fitted()
        return self.wait_for(f"places.place_of({on}.stage.board, {target!r})")

    def click_targets(self, *targets, on="t"):
        for target in targets:
            self.tap_place(self.place(target, on))
            self.settle()

    def play_on(self, until, on="t"):
        """Play greedy's moves by taps, until an expression is true."""
        self.wait_fitted()
        while (place := self.wait_for(f"bool({until}) or places.next_place({on})")) is not True:
            self.tap_place(place)
            self.settle()

    def double_tap(self, control, across=0.5, down=0.5, *, gap, touch):
        """With a long gap the second half meets the page as the first has left it; with a short one, as it was."""
        self.pause_if_same_spot(spot := self.spot(control, across, down))
        self.tap_at_time(spot, began := time.time(), touch)
        if gap > 0.2:
            self.settle()
        self.page.wait_for_timeout(max(0, began + gap - time.time()) * 1000)
        # No finger comes down twice on the same pixel.
        self.tap_at_time((spot[0] + 2, spot[1] + 1), began + gap, touch)
        self.settle()

    def fits(self, selector):
        """Whether a widget can be seen whole, without scrolling."""
        widget, window = (self.page.locator(each).bounding_box() for each in (selector, ".jp-WindowedPanel-outer"))
        return widget["height"] <= window["height"]

    def save(self):
        self.page.evaluate("async () => { await jupyterapp.shell.currentWidget.context.save() }")

    def reload(self):
        """The kernel lives on, and no cell runs again. What was not saved is gone."""
        self.page.goto(self.server.url(f"{self._route}/{self.name}"))
        self._wait_ready()

    def save_and_reload(self):
        """Wait until the widgets are back. JupyterLab says "model not found" if it restores them just as its own wait
        of 2 seconds runs out. Another reload mends that, but brings back no widget that the kernel has closed.
        """
        self.save()
        shown, lost = self.page.locator(".eduboard[data-ready]"), self.page.get_by_text("model not found")
        for _ in range(4):
            self.reload()
            shown.or_(lost).first.wait_for(state="attached")
            if not lost.count():
                return
        pytest.fail("A widget does not come back after a reload.")

    def restart_kernel(self):
        self.page.evaluate("async () => { await jupyterapp.shell.currentWidget.sessionContext.restartKernel() }")
        self._wait_ready()

    def shut_down_kernel(self):
        for session in self.server.api("GET", "sessions"):
            if session["path"] == self.name:
                self.server.api("DELETE", f"sessions/{session['id']}")

    def close(self):
        super().close()
        self.shut_down_kernel()


@contextmanager
def open_notebook(browser, server, *cells, **options):
    with Notebook(browser, server, **options) as notebook:
        notebook.open(*cells)
        yield notebook


@contextmanager
def jupyter():
    """For scripts: ``with jupyter() as notebook, notebook("1 + 1", dark=True) as tab: ...``"""
    with tempfile.TemporaryDirectory() as home, jupyterlab(Path(home)) as server, chromium() as browser:
        yield lambda *cells, **options: open_notebook(browser, server, *cells, **options)
