"""JupyterLab 4.4 to 4.6 has ipykernel 7 handle clicks on a thread of their own, while a cell runs."""

import asyncio
import threading
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import pytest

import eduboard as eb
from eduboard.playing.jobs import ONE_AT_A_TIME, Jobs
from eduboard.playing.table import match as matches
from eduboard.playing.table.match import Match
from eduboard.playing.table.viewer import Viewer

PATIENCE = 30  # Seconds. Only a failure waits this long.


@pytest.fixture
def on_the_other_thread():
    """Calls a function where clicks are handled, and lets the jobs that it starts run to their end."""

    async def handle(callback):
        with ONE_AT_A_TIME:
            callback()
        await asyncio.gather(*asyncio.all_tasks() - {asyncio.current_task()}, return_exceptions=True)

    with ThreadPoolExecutor(1) as thread:
        yield lambda callback: thread.submit(asyncio.run, handle(callback))


def test_a_callback_waits_for_a_jobs_step_and_a_stopped_job_takes_no_other(on_the_other_thread):
    happened = []
    jobs = Jobs(happened.append)
    begun, tried = threading.Event(), threading.Event()

    def job():
        begun.set()
        tried.wait(PATIENCE)
        happened.append("step")
        yield 3600
        happened.append("another step")

    clicks = on_the_other_thread(lambda: jobs.start("job", job()))
    assert begun.wait(PATIENCE)
    assert not ONE_AT_A_TIME.acquire(blocking=False)
    tried.set()
    jobs.stop("job")
    happened.append("stop")
    clicks.result(PATIENCE)
    assert happened == ["step", "stop"]


def test_a_bot_drops_its_move_when_code_has_moved_the_game_meanwhile(on_the_other_thread, monkeypatch):
    monkeypatch.setattr(matches, "PAUSE", 0.001)
    thinking, moved = threading.Event(), threading.Event()

    def slow(view):
        thinking.set()
        moved.wait(PATIENCE)
        return view.legal_moves()[0]

    game = eb.new_game("tweeeet", 2, seed=7)
    game.watch(lambda: thinking.is_set() and moved.set())
    viewer = Viewer(Match(game, ["Ada", eb.bot(slow)]))
    first = game.legal_moves()[0]
    clicks = on_the_other_thread(lambda: viewer.play(first))
    assert thinking.wait(PATIENCE)
    game.undo()
    clicks.result(PATIENCE)
    assert (game.history(), [point.move for point in game.start.walk()][1:]) == ([], [first])


def test_moves_listed_for_one_position_are_never_taken_for_anothers(monkeypatch):
    game = eb.new_game("forest", 2, seed=7)
    list_moves = game.engine.legal_moves

    def overtaken(state):
        monkeypatch.undo()
        game.play("draw")
        return list_moves(state)

    monkeypatch.setattr(game, "engine", SimpleNamespace(legal_moves=overtaken))
    (draw,) = game.legal_moves()
    assert draw not in game.legal_moves()
    with pytest.raises(eb.IllegalMove):
        game.play(draw)
