import pytest
from live.room import Room

from eduboard import links
from eduboard.live import class_file


@pytest.fixture
def room(tmp_path, monkeypatch):
    monkeypatch.setenv(links.ADDRESS_VARIABLE, f"http://192.168.1.2:8866/?token={'p' * 32}")
    # Tests tap faster than the limit allows.
    monkeypatch.setattr(class_file, "IN_SECONDS", 0)
    opened = Room(tmp_path / "classes")
    yield opened
    opened.close()
