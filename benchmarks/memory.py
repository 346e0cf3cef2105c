"""One kernel's memory through each lesson, and over ten games in a row: python benchmarks/memory.py"""

import ast
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import nbformat
import psutil
from jupyter_client.manager import start_new_kernel

from eduboard.export.notebooks import copies
from eduboard.games.registry import game_names

MB = 2**20
MOST_MB = 250
# Caches fill during the first games. Growth is judged by live objects, since resident memory rises in steps of
# several MB whenever a game needs more than any before it.
WARM_UP, GAMES, MOST_GROWTH = 3, 10, 1.03

PUPIL = f"""
import gc, sys
sys.path.append({str(Path(__file__).parent.resolve())!r})
import eduboard as eb
from ipywidgets.widgets.widget import _instances
from pupil import clicks

def play_out(table):
    for _ in clicks(table):
        pass
"""
IN_A_ROW = {
    "Play again": ("table = eb.play({game!r}, players=2, seed=0)", "table.session.play_again(); play_out(table)"),
    "the front page": (
        "from eduboard.links import Destination; from eduboard.hosts.jupyter import front_page; front = front_page()",
        "front.go(Destination(game={game!r}, players=2, seed={seed})); play_out(front.opened);front.go(Destination())",
    ),
}
# What a busy pupil does on top of a lesson's own cells.
BUSY_PUPIL = """
from eduboard.games.registry import game_names

for name in game_names():
    play_out(eb.play(name, players=2, seed=1))
    display(eb.simulate(name, ["greedy", "random"], games=200, seed=1).plot())
"""


@contextmanager
def kernel() -> Iterator:
    """Gives a function that runs code, and returns the kernel's resident MB, live objects and live widgets."""
    with tempfile.TemporaryDirectory() as folder:
        manager, client = start_new_kernel(cwd=folder, extra_arguments=["--log-level=ERROR"])

        def run(code: str) -> tuple[float, int, int]:
            count = {"live": "(gc.collect(), sys.getallocatedblocks(), len(_instances))[1:]"}
            reply = client.execute_interactive(code, user_expressions=count, output_hook=lambda _: None, timeout=600)
            if reply["content"]["status"] != "ok":
                sys.exit("\n".join(reply["content"]["traceback"]))
            live = ast.literal_eval(reply["content"]["user_expressions"]["live"]["data"]["text/plain"])
            return psutil.Process(manager.provisioner.pid).memory_info().rss / MB, *live

        try:
            run(PUPIL)
            yield run
        finally:
            client.stop_channels()
            manager.shutdown_kernel(now=True)


def stays_level(game: str, way: str) -> bool:
    opening, one_game = IN_A_ROW[way]
    with kernel() as run:
        run(opening.format(game=game))
        after = [run(one_game.format(game=game, seed=seed)) for seed in range(WARM_UP + GAMES)]
    (first_mb, first_objects, first_widgets), (last_mb, last_objects, last_widgets) = after[WARM_UP - 1], after[-1]
    print(
        f"{game}, {GAMES} games by {way}: {first_mb:.1f} to {last_mb:.1f} MB, "
        f"{last_objects / first_objects:.3f} times the live objects, {first_widgets} to {last_widgets} widgets"
    )
    return last_objects <= first_objects * MOST_GROWTH and last_widgets <= first_widgets


def stays_small(lesson: Path) -> bool:
    cells = [cell.source for cell in nbformat.read(lesson, as_version=4).cells if cell.cell_type == "code"]
    with kernel() as run:
        own = max(run(cell)[0] for cell in cells)
        busy = run(BUSY_PUPIL)[0]
    print(f"{lesson.name}: {own:.0f} MB; with a game and a plotted experiment of each kind, {busy:.0f} MB")
    return max(own, busy) < MOST_MB


if __name__ == "__main__":
    held = [stays_level(game, way) for game in game_names() for way in IN_A_ROW]
    held += [stays_small(lesson) for lesson in sorted(copies.packaged().glob("*.ipynb"))]
    sys.exit(0 if all(held) else f"A kernel grew, or passed {MOST_MB} MB.")
