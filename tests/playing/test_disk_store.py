"""Whose work is on the server's disk, and how long it stays."""

import os

import pytest

from eduboard.i18n.words import Message
from eduboard.playing.keeping import disk_store
from eduboard.playing.keeping.disk_store import DiskStore
from eduboard.playing.keeping.keeper import Keeper, key_of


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


@pytest.mark.parametrize("other", [{"owner": "user ben"}, {"label": "tweeeet"}])
def test_another_pupil_or_table_is_offered_nothing_and_removes_nothing(folder, other):
    keeper_on(folder).keep("阿達's game")
    stranger = keeper_on(folder, **other)
    assert stranger.offers == []
    stranger.decline()
    stranger.keep("another game")
    assert offered(folder) == ["阿達's game"]


def test_work_is_offered_in_a_notebook_of_another_name_and_so_is_what_0_2_filed_under_this_one(folder):
    keeper_on(folder).keep("game")
    assert offered(folder, notebook="/home/copy.ipynb") == ["game"]
    (path,) = folder.iterdir()
    path.rename(folder / f"{key_of('user ada', '/home/old.ipynb')}-{path.name.partition('-')[2]}")
    assert offered(folder, notebook="/home/old.ipynb") == ["game"]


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
