import asyncio
import gc
import logging

import pytest
import third_game

from eduboard.games import registry
from eduboard.i18n import words
from eduboard.scene import sprites
from eduboard.widgets.canvas import board


def pytest_collection_finish():
    """With its usual settings, the garbage collector takes about a seventh of the widgets' tests."""
    gc.set_threshold(50_000)


def pytest_unconfigure(config):
    """After pytest's own summary."""
    reporter = config.pluginmanager.get_plugin("terminalreporter")
    if reporter and config.option.markexpr == "not browser" and not hasattr(config, "workerinput"):
        reporter.write_line("The tests that need a browser did not run. With Chromium on PATH, run: pytest -m browser")


@pytest.fixture(autouse=True)
def no_event_loop(request):
    """Playwright leaves its loop running in this thread, where a later test's jobs would wait on it for ever."""
    if request.node.get_closest_marker("browser"):
        yield
        return
    left = asyncio._get_running_loop()
    asyncio._set_running_loop(None)
    yield
    asyncio._set_running_loop(left)


@pytest.fixture(autouse=True)
def callback_errors():
    """Widgets catch what callbacks raise, so pytest would not see it. A test that expects one clears this list."""
    errors = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = errors.append
    log = logging.getLogger("eduboard")
    log.addHandler(handler)
    yield errors
    log.removeHandler(handler)
    assert not errors, "\n".join(map(logging.Formatter().format, errors))


@pytest.fixture(autouse=True)
def no_wait_for_a_page(monkeypatch):
    monkeypatch.setattr(board, "FILM_HEAD_START", 0)


@pytest.fixture
def own_games(monkeypatch):
    """What a test adds to the list of games is gone after it."""
    for module, name in ((registry, "GAMES"), (words, "_terms"), (sprites, "_files")):
        monkeypatch.setattr(module, name, getattr(module, name).copy())


@pytest.fixture
def pebbles(own_games):
    """The name of a third game, which is listed for one test."""
    registry.add(third_game.SPEC)
    return third_game.SPEC.engine.name
