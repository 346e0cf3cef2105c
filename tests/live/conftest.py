import pytest
from live.room import Room

from eduboard.live import attendance, class_file, overview, roster, visits


@pytest.fixture
def room(tmp_path, monkeypatch):
    # However slow this computer is, nobody goes or gets stuck unless a test says so.
    monkeypatch.setattr(roster, "GONE_SECONDS", 1000)
    monkeypatch.setattr(overview, "STUCK_SECONDS", 1000)
    monkeypatch.setattr(attendance, "LEFT_SECONDS", 1000)
    monkeypatch.setattr(visits, "QUIET_SECONDS", 100_000)
    # Tests tap faster than the limit allows.
    monkeypatch.setattr(class_file, "IN_SECONDS", 0)
    opened = Room(tmp_path / "classes")
    yield opened
    opened.close()
