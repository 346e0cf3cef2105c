"""Frames a second during the heaviest films, in Voilà at a projector's size: python benchmarks/films.py

The heaviest are those with the most markup in a whole game at a full table. The kernel is frozen while each plays.
"""

import argparse
import sys
import tempfile
from itertools import pairwise
from pathlib import Path

import psutil

sys.path.append(str(Path(__file__).parent.parent / "tests"))
from browser.harness import Notebook, chromium
from browser.servers import jupyterlab

TABLE = """
from contexts import front_page
from eduboard.scene.film import to_page

def heaviest(count):
    game, screen, weights = t.game, t.stage.screen, {{}}
    for point in game.here.path()[1:]:
        shots = screen.presenter.film(t.viewer.footage(point), screen.look, screen.say)
        weights[point] = sum(map(len, to_page(shots)["markup"])) if shots else 0
    return sorted(weights, key=weights.get)[-count:]

front = front_page("game={game}&players={players}&seed=7&large=1")
t = front.opened
while not t.game.is_over:
    t.game.play(t.game.suggest("greedy"))
front
"""
RECORD = """film => {
    const times = window.times = [];
    window.hasEnded = false;
    const frame = time => {
        if (!film.hidden) times.push(time);
        if (film.hidden && times.length) window.hasEnded = true;
        else requestAnimationFrame(frame);
    };
    requestAnimationFrame(frame);
}"""


def frame_times(tab, index):
    kernel = psutil.Process(tab.value("__import__('os').getpid()"))
    tab.run(f"point = points[{index}]; t.viewer.go(point.parent)")
    tab.settle()
    tab.page.locator(".eb-stage .eb-film").evaluate(RECORD)
    tab.run("t.viewer.go(point, is_filmed=True)")
    kernel.suspend()
    try:
        tab.page.wait_for_function("hasEnded", polling=500)
    finally:
        kernel.resume()
    return tab.page.evaluate("times")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--films", type=int, default=5, help="of each game")
    parser.add_argument("--density", type=int, default=1, choices=(1, 2), help="the screen's pixels to one of the page")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as home, jupyterlab(Path(home)) as server, chromium() as browser:
        for game, players in (("forest", 4), ("tweeeet", 6)):
            with Notebook(browser, server, viewport=(1280, 720), pixel_ratio=asked.density) as tab:
                tab.open_in_voila(TABLE.format(game=game, players=players))
                tab.wait_painted()
                tab.show_films()
                tab.run(f"points = heaviest({asked.films})")
                for index in range(asked.films):
                    times = frame_times(tab, index)
                    seconds, longest = (times[-1] - times[0]) / 1000, max(b - a for a, b in pairwise(times))
                    print(
                        f"{game}, {tab.value('point.move')}: {(len(times) - 1) / seconds:.0f} frames a second "
                        f"for {seconds:.1f} s, the longest {longest:.0f} ms"
                    )


if __name__ == "__main__":
    main()
