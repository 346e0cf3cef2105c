import pytest
from playing.screens import Browser

from eduboard.playing.table import match as matches


@pytest.fixture
def page_store():
    return Browser()


@pytest.fixture
def quick_bots(monkeypatch):
    """On an event loop, each pause of a bot or of autoplay lasts one turn of the loop."""
    monkeypatch.setattr(matches, "PAUSE", 1e-9)
