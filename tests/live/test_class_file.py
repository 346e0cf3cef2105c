"""Nothing is lost: not to a killed process, a full disk or a later release."""

import re
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import ipywidgets
import psutil
import pytest
from live.room import Room, answer, download, found, match_of, shown, table_of

import eduboard as eb
from eduboard.lessons import course
from eduboard.live import assignment, class_file, games, migration, roster, visits
from eduboard.live.class_results import class_results
from eduboard.live.folder import ClassFolder, Keys
from eduboard.results.answers import marks
from eduboard.widgets.controls import File, Upload

SAMPLE = Path(__file__).parent.parent / "samples" / "class-1.sql"
WRITER = """
import sys, itertools, pathlib
from eduboard.live import class_file, folder, games
class_file.IN_SECONDS = 0
file = folder.ClassFolder(pathlib.Path(sys.argv[1])).current()
for step in itertools.count(0, 2):
    games.add_moves(file, 1, step, ["one", "two"], None, None)
    print(step + 2, flush=True)
"""


def fill_disk(file):
    """As SQLite sees it: no page can be added, and none is free."""
    file.run("CREATE TABLE IF NOT EXISTS ballast (bytes)")
    grow = "INSERT INTO ballast VALUES (zeroblob(99999))"
    for table in ("places", "moves"):
        file.run(f"CREATE TEMP TRIGGER full_{table} BEFORE INSERT ON {table} BEGIN {grow}; END")
    file.rows(f"PRAGMA max_page_count = {file.value('PRAGMA page_count')}")


def test_what_was_confirmed_survives_a_kill_and_no_change_is_half_made(room):
    room.free_play("tweeeet")
    room.seated("Amy", "Ben")
    with subprocess.Popen([sys.executable, "-c", WRITER, room.folder.path], stdout=subprocess.PIPE) as writer:
        confirmed = [int(writer.stdout.readline()) for _ in range(200)]
        writer.kill()
        confirmed += map(int, writer.stdout)
    assert games.last_step(room.file, 1) - confirmed[-1] in (0, 2)
    assert room.file.value("PRAGMA integrity_check") == "ok"


def test_a_change_waits_for_the_disk_so_that_a_power_cut_costs_nothing(room):
    full = 2
    visits.note_seen(room.file, None)
    assert room.file.value("PRAGMA synchronous") < full, "an idle page does not"
    with room.file.change():
        assert room.file.value("PRAGMA synchronous") == full


def test_a_full_disk_is_said_and_the_answer_is_saved_once_there_is_room(room):
    room.give(6)
    room.press(amy := room.join("Amy"), "Start")
    fill_disk(amy.attendance.file)
    room.press(amy, "Ada leaves it for Cleo")
    assert "Your last answer is not saved yet." in shown(amy)
    assert "The disk of the teacher's computer is full" in shown(amy)
    assert "Ada leaves it" not in shown(amy)
    amy.attendance.file.rows("PRAGMA max_page_count = 100000")
    amy.watch.wake()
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
    amy.watch.wake()
    assert room.tablet("tablet of Amy").attendance.progress.answers == {"helped": field.value}


@pytest.mark.parametrize(
    ("pragma", "cause"),
    [("user_version = 3", "comes from a newer eduboard"), ("application_id = 1", "is not a class file")],
)
def test_a_file_that_is_not_ours_to_read_is_named_and_left_alone(room, pragma, cause):
    room.file.run(f"PRAGMA {pragma}")
    with pytest.raises(eb.EduboardError, match=cause):
        room.folder.current()


def test_a_damaged_class_is_named_in_the_list_and_spoils_no_other(room):
    (room.folder.path / "class-2020.sqlite").write_bytes(b"not a database" * 100)
    room.press(teacher := room.teacher(), "Classes")
    assert "class-2020.sqlite cannot be used" in shown(teacher)
    assert "open now" in shown(teacher)


def test_the_keys_stay_and_damaged_ones_are_not_replaced_in_silence(tmp_path):
    folder = ClassFolder(tmp_path)
    keys = folder.keys()._replace(port=8866)
    folder.keep_keys(keys)
    assert ClassFolder(tmp_path).keys() == keys == Keys(keys.teacher, keys.pupils, 8866)
    (tmp_path / "links.json").write_text("{")
    with pytest.raises(eb.EduboardError, match="--new-links"):
        folder.keys()


def opened_from(sample, path, *changes):
    """The sample is a dump of a real file, with the two pragmas that a dump leaves out."""
    path.mkdir()
    with closing(sqlite3.connect(path / "class-2026.sqlite")) as db:
        db.executescript(";".join([sample.read_text(encoding="utf-8"), *changes]))
    (path / "current").write_text("class-2026")
    return closing(Room(path))


def dump(path):
    with closing(sqlite3.connect(path)) as db:
        return db.execute("PRAGMA user_version").fetchone()[0], list(db.iterdump())


@pytest.mark.parametrize("version", [1, 2])
def test_a_class_file_of_each_version_opens_whole(tmp_path, room, version):
    with opened_from(SAMPLE.with_name(f"class-{version}.sql"), tmp_path / "old") as old:
        assert [pupil.name for pupil in roster.in_class(old.file)] == ["Amy", "Ben", "Cy", "小明"]
        amy = old.join("Amy", "any tablet")
        assert amy.attendance.progress.answers == {"caterpillar": "2", "team-score": "5", "helped": "She waited."}
        assert (match_of(amy).live.step, match_of(amy).people_here) == (6, ["A"])
        hand_ins = class_results(old.file, "en").hand_ins
        assert [marks(each.answers) for each in hand_ins[:4]] == [(0, 2, 0, 1), *[(0, 0, 0, 3)] * 3]
        assert (re.sub(r"\d ", "", hand_ins[-1].name), hand_ins[-1].work.name) == (
            "Amy (A), Ben (B), Cy (C), 小明 (D)",
            "forest",
        )
        later = [(each.name, each.filing.lesson, marks(each.answers)) for each in hand_ins[4:-1]]
        assert later == [
            ("2 Ben", "Quiz", (1, 1, 0, 0)),
            ("2 Ben", "Have another go", (0, 1, 0, 2)),
            ("4 小明", "Puzzles", (1, 1, 0, 0)),
        ] * (version == 2)
        assert old.file.rows("PRAGMA foreign_key_check") == []


def test_a_migration_keeps_a_copy_and_one_that_fails_changes_nothing(tmp_path, room):
    with closing(sqlite3.connect(as_it_was := tmp_path / "as it was")) as db:
        db.executescript(SAMPLE.read_text(encoding="utf-8"))
    with opened_from(SAMPLE, tmp_path / "old") as old:
        assert dump(migration.copy_of(old.file.path)) == dump(as_it_was)
        assert (dump(old.file.path)[0], old.folder.names()) == (2, ["class-2026"])
    with pytest.raises(eb.EduboardError, match=r"class-2026\.sqlite cannot be used"):
        opened_from(SAMPLE, tmp_path / "damaged", "UPDATE works SET content = '{'")
    assert dump(tmp_path / "damaged" / "class-2026.sqlite")[0] == 1


def test_a_merge_and_a_removal_of_version_1_can_still_be_undone(tmp_path, room):
    changes = (
        "UPDATE pupils SET status = iif(id = 1, 'merged', 'removed') WHERE id IN (1, 3)",
        "UPDATE seats SET pupil = 2 WHERE pupil = 1 AND game = 2",
    )
    with opened_from(SAMPLE, tmp_path / "old", *changes) as old:
        assert [each.name for each in class_results(old.file, "en", [1], False).hand_ins] == ["Ben", "Cy", "小明"]
        assert games.seats(old.file, 2)[0].name == "Ben"
        old.press(teacher := old.teacher("tab=pupils"), "Bring back Amy")
        old.press(teacher, "Bring back Cy")
        assert games.seats(old.file, 2)[0].name == "Amy"
        assert old.join("Amy").attendance.progress.answers["team-score"] == "5"


def test_after_a_stop_the_file_alone_is_whole_and_each_tablet_asks_again(room, tmp_path):
    room.give(6)
    answer(amy := room.join("Amy"), "team-score", "5")
    room.folder.put_away()
    (tmp_path / "elsewhere").mkdir()
    shutil.copy(room.file.path, tmp_path / "elsewhere")
    with closing(ClassFolder(tmp_path / "elsewhere").open(room.file.path.stem)) as copy:
        assert [marks(each.answers).right for each in class_results(copy, "en").hand_ins] == [1]
    amy.watch.wake()
    assert amy.attendance.showing == "join"


def test_a_class_is_downloaded_while_it_runs_and_opened_on_another_computer(room, tmp_path):
    room.file.set_state(name="5/A")
    room.give(6)
    answer(room.join("Amy"), "team-score", "5")
    room.press(teacher := room.teacher("tab=classes"), "Copy to a file")
    content = download(teacher, "5-A.sqlite")
    with closing(Room(tmp_path / "another")) as other:
        teacher = other.teacher("tab=classes")
        upload = found(teacher, Upload)[-1]
        for name, given in (
            ("cut.sqlite", content[: len(content) // 2]),
            ("notes.txt", b"Amy" * 500),
            ("empty.sqlite", b""),
        ):
            upload.on_files([File(name, given)])
            assert name in shown(teacher) and len(other.folder.names()) == 1
        upload.on_files([File("5-A.sqlite", content)])
        assert "✓ Added: 5/A." in shown(teacher)
        other.press(teacher, "Open")
        assert "Added" not in shown(teacher)
        other.press(amy := other.tablet("tablet of Amy"), "Amy")
        assert (amy.attendance.state.name, amy.attendance.progress.answers) == ("5/A", {"team-score": "5"})


@pytest.mark.parametrize("damage", ["not a database", "DROP TABLE visits", "UPDATE givings SET text = '?'"])
def test_a_damaged_class_locks_the_teacher_out_of_neither_the_others_nor_a_new_one(tmp_path, damage):
    with closing(Room(tmp_path)) as room:
        room.enrol("1 Amy")
        with closing(room.folder.start_class()) as file:
            assignment.give(file, course.FILES[2].read_text(encoding="utf-8"), course.built_in(2))
            file.run("PRAGMA foreign_keys = OFF")
            file.run(damage) if damage != "not a database" else None
        if damage == "not a database":
            file.path.write_bytes(damage.encode() * 100)
        amy = room.tablet("a tablet")
        assert "Tell your teacher" in shown(amy)
        for way_out in (["Open"], ["New class", "Really start"]):
            (tmp_path / "current").write_text(file.path.stem)
            teacher = room.teacher("tab=unit")
            assert "This class cannot be opened." in shown(teacher)
            for text in way_out:
                room.press(teacher, text)
            assert "cannot be opened" not in shown(teacher) + shown(amy)
            assert ("1 Amy" in shown(amy)) == (way_out == ["Open"])


def test_foreign_keys_are_on_and_a_class_on_a_network_share_has_no_log(room, tmp_path, monkeypatch):
    with pytest.raises(sqlite3.IntegrityError):
        room.file.run("INSERT INTO errands (pupil, giving) VALUES (9, 9)")
    assert room.file.value("PRAGMA journal_mode") == "wal"
    disks = [
        SimpleNamespace(mountpoint=str(path), fstype=kind, opts="rw")
        for path, kind in ((tmp_path.parent, "ext4"), (tmp_path, "smbfs"))
    ]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: disks)
    with closing(Room(tmp_path / "share")) as shared:
        shared.give(6)
        shared.move(shared.seated("Amy", "Ben"))
        assert (shared.file.value("PRAGMA journal_mode"), games.last_step(shared.file, 1)) == ("delete", 1)
