"""What release 0.2 (97c37e2) stored opens whole. The JSON files beside the samples hold the rows that it gave."""

import json
import shutil
from contextlib import closing
from pathlib import Path

from live.room import Room, match_of, shown
from table import sitter

import eduboard as eb

SAMPLES = Path(__file__).parent / "samples" / "release-0.2"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def plain(rows):
    """As JSON holds them: a score may be a fraction."""
    return json.loads(json.dumps(rows, default=str))


def test_a_hand_in_of_each_lesson_gets_the_marks_that_it_got():
    with closing(eb.collect(SAMPLES / "lesson-hand-ins.txt")) as desk:
        assert (plain(desk.rows), desk.problems) == (sample("lesson-hand-ins.json"), [])


def test_a_kept_lesson_is_resumed_on_its_page_with_all_its_work(monkeypatch):
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    with closing(eb.lesson(6)) as lesson:
        sitter.hear(lesson, event="found", entries=json.dumps([sample("kept-lesson.json")]))
        sitter.press(lesson, "Resume it")
        assert "Step 4 of" in sitter.shown(lesson)
        with (
            closing(eb.collect(lesson.code())) as now,
            closing(eb.collect(SAMPLES / "kept-lesson-hand-in.txt")) as then,
        ):
            assert now.rows == then.rows != []


def test_a_folder_of_classes_opens_at_its_links_with_its_results_and_games(tmp_path):
    with closing(Room(shutil.copytree(SAMPLES / "classes", tmp_path / "classes"))) as room:
        assert room.folder.keys() == ("t" * 32, "p" * 32, 8866)
        room.press(teacher := room.teacher(), "Results")
        assert plain(teacher.sheet.report.rows) == sample("class.json")
        room.press(teacher, "Vote")
        assert "Share? 1 of 4 have answered." in " ".join(shown(teacher).split())
        room.free_play("forest")
        assert match_of(room.tablet("tablet of Amy")).live.step == 12
