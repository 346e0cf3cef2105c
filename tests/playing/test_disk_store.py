"""Whose work is on the server's disk, and how long it stays."""

import os
import sys
from types import SimpleNamespace

import pytest

from eduboard.i18n.words import Message
from eduboard.playing.keeping import disk_store
from eduboard.playing.keeping.disk_store import DiskStore, this_place
from eduboard.playing.keeping.keeper import Keeper


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "eduboard-autosave"


def keeper_on(folder, owner="user ada", notebook="/home/lesson.ipynb", label="forest"):
    keeper, disk = Keeper(lambda content: Message("work")), DiskStore(folder, owner, notebook)
    keeper.keys = [label]
    keeper.stores.append(disk)
    keeper.add_found(disk.find([label], keeper.keys))
    return keeper


def offered(folder, **whose):
    return [entry.content for entry in keeper_on(folder, **whose).offers]


@pytest.mark.parametrize("other", [{"owner": "user ben"}, {"notebook": "/home/copy.ipynb"}, {"label": "tweeeet"}])
def test_another_pupil_notebook_or_table_is_offered_nothing_and_removes_nothing(folder, other):
    keeper_on(folder).keep("阿達's game")
    stranger = keeper_on(folder, **other)
    assert stranger.offers == []
    stranger.decline()
    stranger.keep("another game")
    assert offered(folder) == ["阿達's game"]


@pytest.mark.parametrize("change", [('"version": 2', '"version": 3'), ("{", "["), ("content", "x"), ("game", "\0")])
def test_a_damaged_or_newer_file_is_passed_over(folder, change):
    keeper_on(folder).keep("game")
    (path,) = folder.iterdir()
    path.write_text(path.read_text(encoding="utf-8").replace(*change, 1), encoding="utf-8")
    assert offered(folder) == []


def test_old_and_surplus_files_go_but_never_for_anothers_sake(folder, monkeypatch):
    keeper_on(folder).keep("old")
    (old,) = folder.iterdir()
    os.utime(old, (0, 0))
    assert offered(folder) == []
    keeper_on(folder, owner="user ben").keep("Ben's")
    assert not old.exists()
    monkeypatch.setattr(disk_store, "MOST_KEPT", 3)
    for number in range(6):
        keeper_on(folder).keep(number)
    assert (len(offered(folder)), offered(folder, owner="user ben")) == (3, ["Ben's"])


def test_a_disk_that_cannot_be_written_says_so_once(folder):
    folder.touch()
    keeper = keeper_on(folder)
    keeper.keep("first")
    assert "full or locked" in str(keeper.trouble)
    keeper.dismiss_trouble()
    keeper.keep("second")
    assert keeper.trouble is None


@pytest.fixture
def jupyter(monkeypatch, tmp_path, folder):
    """The surroundings of a notebook's kernel in JupyterLab."""
    for name in ("JUPYTERHUB_USER", "EDUBOARD_AUTOSAVE", "EDUBOARD_VISITOR", "SERVER_SOFTWARE", "VOILA_REQUEST_URL"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("JPY_SESSION_NAME", "/home/lesson.ipynb")
    monkeypatch.setenv("JPY_PARENT_PID", "7")
    (tmp_path / "jpserver-7.json").touch()
    monkeypatch.setitem(sys.modules, "ipykernel", SimpleNamespace(get_connection_file=lambda: tmp_path / "k.json"))
    monkeypatch.setitem(sys.modules, "ipykernel.kernelapp", SimpleNamespace())
    assert this_place().folder == folder
    return monkeypatch


@pytest.mark.parametrize(
    "setting",
    [
        ("SERVER_SOFTWARE", "voila/0.5.13"),
        ("VOILA_REQUEST_URL", "http://localhost/"),
        ("JPY_SESSION_NAME", ""),
        ("JPY_SESSION_NAME", "/home/Console 1"),
    ],
)
def test_the_disk_is_not_used_where_the_pupil_is_not_certain(jupyter, setting):
    jupyter.setenv(*setting)
    assert (this_place().owner, this_place().folder) == (None, None)


def test_nothing_is_kept_when_autosave_is_off(jupyter):
    jupyter.setenv("EDUBOARD_AUTOSAVE", "off")
    assert this_place() is None


def test_the_app_tells_its_visitors_apart(jupyter):
    def place_of(name):
        jupyter.setenv("EDUBOARD_VISITOR", name)
        return this_place()

    jupyter.setenv("SERVER_SOFTWARE", "voila")
    jupyter.setenv("EDUBOARD_AUTOSAVE_FOLDER", "autosave")
    assert place_of("a1") == place_of("a1") != place_of("b2")


def test_plain_python_uses_no_disk_even_when_started_from_a_notebook(jupyter):
    jupyter.delitem(sys.modules, "ipykernel.kernelapp")
    assert this_place().folder is None


@pytest.mark.parametrize(("before", "after", "same"), [("", "", False), ("ada", "ada", True), ("ada", "ben", False)])
def test_only_a_hub_knows_its_pupil_again_on_a_new_server(jupyter, tmp_path, before, after, same):
    jupyter.setenv("JUPYTERHUB_USER", before)
    owner = this_place().owner
    os.utime(tmp_path / "jpserver-7.json", (1, 1))
    jupyter.setenv("JUPYTERHUB_USER", after)
    assert (this_place().owner == owner) == same
