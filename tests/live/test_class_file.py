"""Nothing is lost: not to a killed process, a full disk or a later release."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import ipywidgets
import pytest
from live.room import Room, found, match_of, shown, table_of

import eduboard as eb
from eduboard.live import class_file, games, roster
from eduboard.live.class_results import class_results
from eduboard.live.folder import ClassFolder, Keys
from eduboard.results.answers import marks

SAMPLE = Path(__file__).parent.parent / "samples" / "class-1.sql"
WRITER = """
import sys, itertools, pathlib
from eduboard.live import class_file, folder, games
class_file.IN_SECONDS = 0
file = folder.ClassFolder(pathlib.Path(sys.argv[1])).current()
for step in itertools.count(0, 2):
    games.add_moves(file, 1, step, ["one", "two"], None)
    print(step + 2, flush=True)
"""


def fill_disk(file):
    """As SQLite sees it: no page can be added, and none is free."""
    file.run("CREATE TABLE IF NOT EXISTS ballast (bytes)")
    grow = "INSERT INTO ballast VALUES (zeroblob(99999))"
    for table in ("works", "moves"):
        file.run(f"CREATE TEMP TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN {grow}; END")
    file.rows(f"PRAGMA max_page_count = {file.value('PRAGMA page_count')}")


def test_what_was_confirmed_survives_a_kill_and_no_change_is_half_made(room):
    with subprocess.Popen([sys.executable, "-c", WRITER, room.folder.path], stdout=subprocess.PIPE) as writer:
        confirmed = [int(writer.stdout.readline()) for _ in range(200)]
        writer.kill()
        confirmed += map(int, writer.stdout)
    assert games.last_step(room.file, 1) - confirmed[-1] in (0, 2)
    assert room.file.value("PRAGMA integrity_check") == "ok"


def test_a_full_disk_is_said_and_the_answer_is_saved_once_there_is_room(room):
    room.give(6)
    room.press(amy := room.join("Amy"), "Start")
    fill_disk(amy.attendance.file)
    room.press(amy, "Ada leaves it for Cleo")
    assert "Your last answer is not saved yet." in shown(amy)
    assert "The disk of the teacher's computer is full" in shown(amy)
    assert "Ada leaves it" not in shown(amy)
    amy.attendance.file.rows("PRAGMA max_page_count = 100000")
    room.settle()
    assert "Ada leaves it" in shown(amy)
    assert room.tablet("tablet of Amy").attendance.progress.answers == {"caterpillar": "2"}


def test_on_a_full_disk_a_move_is_not_shown_as_made_and_the_teacher_is_told(room, monkeypatch):
    room.free_play("tweeeet")
    amy, _ = pages = room.seated("Amy", "Ben")
    fill_disk(amy.attendance.file)
    room.move(pages)
    assert "The disk of the teacher's computer is full" in shown(amy)
    assert match_of(amy).live.step == 0
    assert table_of(amy).viewer.screen.look.active
    monkeypatch.setattr(class_file, "LOW_DISK_BYTES", 2**62)
    assert "The disk of the teacher's computer is full" in shown(room.teacher())


def test_a_page_that_writes_too_fast_waits_and_loses_nothing(room, monkeypatch):
    room.give(6)
    amy = room.join("Amy")
    progress = amy.attendance.progress
    progress.go(next(n for n, page in enumerate(progress.pages) if page.question and page.question.id == "helped"))
    (field,) = found(amy, ipywidgets.Textarea)
    monkeypatch.setattr(class_file, "IN_SECONDS", 1000)
    for length in range(1, class_file.MOST_WRITES + 2):
        field.value = "x" * length
    assert "Not so fast!" in shown(amy)
    monkeypatch.setattr(class_file, "IN_SECONDS", 0)
    room.settle()
    assert room.tablet("tablet of Amy").attendance.progress.answers == {"helped": field.value}


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("user_version = 2", "comes from a newer eduboard"), ("application_id = 1", "is not a class file")],
)
def test_a_file_that_is_not_ours_to_read_is_named_and_left_alone(room, pragma, cause):
    room.file.run(f"PRAGMA {pragma}")
    with pytest.raises(eb.EduboardError, match=cause):
        room.folder.current()


def test_a_damaged_class_is_named_in_the_list_and_spoils_no_other(room):
    (room.folder.path / "class-2020.sqlite").write_bytes(b"not a database" * 100)
    room.press(teacher := room.teacher(), "Classes")
    assert "class-2020.sqlite cannot be used" in shown(teacher)
    assert "running now" in shown(teacher)


def test_the_keys_stay_and_damaged_ones_are_not_replaced_in_silence(tmp_path):
    folder = ClassFolder(tmp_path)
    keys = folder.keys()._replace(port=8866)
    folder.keep_keys(keys)
    assert ClassFolder(tmp_path).keys() == keys == Keys(keys.teacher, keys.pupils, 8866)
    (tmp_path / "links.json").write_text("{")
    with pytest.raises(eb.EduboardError, match="--new-links"):
        folder.keys()


def test_a_class_file_of_version_1_opens_whole(tmp_path, room):
    """The sample is a dump of a real file, with the two pragmas that a dump leaves out."""
    path = tmp_path / "old"
    path.mkdir()
    with closing(sqlite3.connect(path / "class-2026.sqlite")) as db:
        db.executescript(SAMPLE.read_text(encoding="utf-8"))
    (path / "current").write_text("class-2026")
    with closing(Room(path)) as old:
        assert [pupil.name for pupil in roster.in_class(old.file)] == ["Amy", "Ben", "Cy", "小明"]
        amy = old.tablet("tablet of Amy")
        assert amy.attendance.progress.answers == {"caterpillar": "2", "team-score": "5", "helped": "She waited."}
        assert match_of(amy).live.step == 6
        hand_ins = class_results(old.file, "en").hand_ins
        assert [marks(each.answers) for each in hand_ins[:4]] == [(0, 2, 0, 1), *[(0, 0, 0, 3)] * 3]
        assert (hand_ins[4].name, hand_ins[4].work.name) == ("Amy (A), Ben (B), Cy (C), 小明 (D)", "forest")
