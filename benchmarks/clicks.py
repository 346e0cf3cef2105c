"""Click-to-picture time in real JupyterLab, beside a bare ipycanvas click that draws one rectangle.

    python benchmarks/clicks.py

The clock runs in the page, from the mouse going down to the frame after the canvas has new pixels.
Both canvases have the same size, and take turns, so that both meet the same load.
"""

import statistics
import sys
from pathlib import Path

TESTS = Path(__file__).parent.parent / "tests"
sys.path.append(str(TESTS))

from browser.harness import jupyter  # noqa: E402

CLICKS = 40
BARE = """
import ipycanvas, ipywidgets, itertools
bare = ipycanvas.Canvas(width=1520, height=1000, layout=ipywidgets.Layout(width="650px", height="auto"))
places = itertools.count()
bare.on_mouse_down(lambda x, y: bare.fill_rect(next(places) * 9, 20, 8, 60))
ipywidgets.Box([bare])
"""
TABLE = """
import sys; sys.path.append({tests!r})
import eduboard as eb
from table.sitter import next_spot
t = eb.play({game!r}, 4, seed=7, mode="study")

def next_click():
    if t.game.is_over:
        t.play_again()
    return next_spot(t)

for _ in range({opening}):
    t.game.play(t.game.suggest("greedy"))
t
"""
# ipycanvas shows a picture by copying it onto the canvas in the page. Reading a pixel makes the browser finish it.
STOPWATCH = """canvas => {
    const context = canvas.getContext('2d'), copy = context.drawImage.bind(context);
    canvas.addEventListener('mousedown', () => { canvas.started = performance.now(); canvas.took = null }, true);
    context.drawImage = (...picture) => {
        copy(...picture);
        const started = canvas.started;
        canvas.started = null;
        if (started) requestAnimationFrame(() => {
            context.getImageData(0, 0, 1, 1);
            canvas.took = performance.now() - started;
        });
    };
}"""


def timed_click(tab, canvas, x, y):
    tab.canvas(canvas).hover()
    tab.page.wait_for_timeout(250)
    tab.click(x, y, canvas)
    handle = tab.canvas(canvas).element_handle()
    return tab.page.wait_for_function("canvas => canvas.took", arg=handle, polling=100).json_value()


def main():
    with jupyter() as notebook:
        for game, opening in (("forest", 60), ("tweeeet", 8)):
            cells = BARE, TABLE.format(tests=str(TESTS), game=game, opening=opening)
            with notebook(*cells, viewport=(1900, 1800)) as tab:
                tab.page.add_style_tag(content=".eduboard { --eb-reserved: 1367px !important }")
                tab.wait_painted(1)
                for canvas in (0, 1):
                    tab.canvas(canvas).evaluate(STOPWATCH)
                rounds = [
                    (timed_click(tab, 0, 100, 100), timed_click(tab, 1, *tab.value("next_click()")))
                    for _ in range(CLICKS)
                ]
            bare, ours = (statistics.median(times) for times in zip(*rounds, strict=True))
            print(f"{game:8} median {ours:.0f} ms, bare canvas {bare:.0f} ms: {ours / bare:.2f} times")


if __name__ == "__main__":
    main()
