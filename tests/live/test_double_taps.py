"""One tap, one act, on the pages of a live class."""

import shutil
from dataclasses import replace
from itertools import count

import pytest
from browser.situations import record_acts
from browser.test_every_control import walk

from eduboard.pages.pupil.pupil_page import PupilPage
from eduboard.pages.teacher.class_page import ClassPage


@pytest.mark.parametrize(
    ("opening", "labels"),
    [
        (PupilPage, {"Point", "Start a new table", "Raise hand", "Not me", "Join"}),
        (ClassPage, {"Remove", "Make groups", "Start the vote", "New class"}),
    ],
    ids=["pupil", "teacher"],
)
def test_a_double_tap_on_any_control_comes_to_one_tap(room, tmp_path, monkeypatch, opening, labels):
    room.free_play("tweeeet")
    room.seated("Amy", "Ben", "Cy")
    room.file.rows("PRAGMA wal_checkpoint(TRUNCATE)")
    copies, acts = count(), record_acts(monkeypatch)

    def situation():
        copy = shutil.copytree(room.folder.path, tmp_path / str(next(copies)), ignore=shutil.ignore_patterns("*-shm"))
        return opening(replace(room.context("tablet of Amy", "tab=tables"), classes_folder=copy))

    assert labels <= {acts[0] for _ in walk(situation, acts)}
