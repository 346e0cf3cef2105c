"""Click-to-picture time in real JupyterLab, beside a bare ipycanvas click that draws one rectangle.

    python benchmarks/clicks.py

The clock runs in the page, from the mouse going down to the end of the frame that has the new picture, or the first
picture of a film. A film's pixels are filled in on another thread, which the clock cannot see.
Both canvases have the same size, and take turns, so that both meet the same load.
It exits with 1 if any kind of click takes over 1.5 times as long as the bare one.
"""

import argparse
import statistics
import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browser.harness import APART_SECONDS, jupyter

MOST_RATIO = 1.5
BARE = """
import ipycanvas, ipywidgets, itertools
bare = ipycanvas.Canvas()
count = itertools.count()
bare.on_mouse_down(lambda x, y: bare.fill_rect(next(count) * 9, 20, 8, 60))
ipywidgets.Box([bare])
"""
TABLE = """
t = eb.play({game!r}, 4, seed=7, mode="study")

def next_click():
    if t.game.is_over:
        t.session.play_again()
    return places.next_place(t)

for _ in range({opening}):
    t.game.play(t.game.suggest("greedy"))
t
"""
# ipycanvas shows a picture by copying it onto the canvas in the page. Reading a pixel makes the browser finish it.
# A message that is posted during a frame arrives once that frame has been laid out and painted.
STOPWATCH = """canvas => {
    const context = canvas.getContext('2d'), copy = context.drawImage.bind(context);
    canvas.addEventListener('pointerdown', () => { canvas.started = performance.now(); canvas.took = null });
    const film = canvas.closest('.eb-board')?.querySelector('.eb-film');
    const stop = () => {
        const started = canvas.started, channel = new MessageChannel();
        canvas.started = null;
        channel.port1.onmessage = () => { canvas.took = [performance.now() - started, film?.hidden === false] };
        if (started) requestAnimationFrame(() => {
            context.getImageData(0, 0, 1, 1);
            channel.port2.postMessage(null);
        });
    };
    context.drawImage = (...picture) => { copy(...picture); stop() };
    if (film) new MutationObserver(() => film.hidden || stop()).observe(film, {attributeFilter: ['hidden']});
}"""


def timed_click(tab, canvas, across, down):
    """The milliseconds, and whether a film began. That is skipped, so that it slows no other click."""
    tab.canvas(canvas).hover()
    tab.page.wait_for_timeout(APART_SECONDS * 1000)
    tab.tap(tab.canvas(canvas), across, down)
    handle = tab.canvas(canvas).element_handle()
    took = tab.page.wait_for_function("canvas => canvas.took", arg=handle, polling=100).json_value()
    tab.page.get_by_label("Your choices").dispatch_event("keydown", {"key": "Escape"})
    tab.settle()
    return took


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--clicks", type=int, default=40)
    clicks = parser.parse_args().clicks
    ratios = []
    with jupyter() as notebook:
        for game, opening in (("forest", 60), ("tweeeet", 8)):
            with notebook(TABLE.format(game=game, opening=opening), BARE, viewport=(1366, 2400)) as tab:
                # The window is tall enough for both canvases, but the board is that of a laptop.
                tab.page.add_style_tag(content=".eb-stage > .eb-board { height: 520px !important }")
                tab.wait_painted()
                tab.show_films()
                tab.run("bare.width, bare.height = t.stage.board.canvas.width, t.stage.board.canvas.height")
                for canvas in (0, 1):
                    tab.canvas(canvas).evaluate(STOPWATCH)
                rounds = [
                    (timed_click(tab, 1, 0.5, 0.5), timed_click(tab, 0, *tab.value("next_click()[1:]")))
                    for _ in range(clicks)
                ]
            bare = statistics.median(took for (took, _), _ in rounds)
            print(f"{game}: the bare canvas takes a median {bare:.0f} ms")
            for name, kinds in (("in all", (False, True)), ("with no film", (False,)), ("with a film", (True,))):
                if times := [took for _, (took, is_film) in rounds if is_film in kinds]:
                    ours = statistics.median(times)
                    ratios.append(ours / bare)
                    print(f"  {len(times)} clicks {name}: {ours:.0f} ms, {ours / bare:.2f} times")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
