"""One tap, one act, on the pages of a live class."""

import shutil
from itertools import count

import pytest
from browser.situations import record_acts
from browser.test_every_control import walk

from eduboard.live.folder import ClassFolder
from eduboard.pages.pupil.pupil_page import PupilPage
from eduboard.pages.teacher.class_page import ClassPage


@pytest.mark.parametrize(
    ("opening", "labels"),
    [
        (
            lambda folder: PupilPage(folder, "tablet of Amy", "en"),
            {"Point", "Start a new table", "Raise hand"},
        ),
        (lambda folder: ClassPage(folder, "en"), {"Remove", "Make groups", "Start the vote", "New class"}),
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
        return opening(ClassFolder(copy))

    assert labels <= {acts[0] for _ in walk(situation, acts)}
