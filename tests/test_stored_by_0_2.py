"""What release 0.2 (97c37e2) stored opens whole. The JSON files beside the samples hold the rows that it gave."""

import json
import re
import shutil
import time
from contextlib import closing
from pathlib import Path

import pytest
from lesson_work import worked_through
from live.room import Room, match_of, shown
from table import sitter

import eduboard as eb
from eduboard.lessons import course, hand_in_code
from eduboard.live.class_results import class_results
from eduboard.playing.keeping.keeper import KeptWork, key_of
from eduboard.results.rows import rows

SAMPLES = Path(__file__).parent / "samples" / "release-0.2"


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


def plain(rows):
    """As JSON holds them, since a score may be a fraction, and without the columns for hints, which 0.2 lacked."""
    older = [{key: value for key, value in row.items() if not re.match("helped|hints_.*/", key)} for row in rows]
    return json.loads(json.dumps(older, default=str))


def test_games_in_which_the_two_hand_checks_differ_are_played_as_they_were():
    stored = sample("empty-hand.json")
    game = eb.from_code(stored["code"])
    assert (game.history(), game.scores(), game.code()) == (stored["moves"], stored["scores"], stored["code"])
    assert game.position()["rules"] == {"hand_check": "draw"}
    with pytest.raises(eb.IllegalMove):
        today = eb.new_game("forest", 3, game.seed)
        for move in stored["moves"]:
            today.play(move)
    with closing(eb.collect(SAMPLES / "empty-hand.md", stored["hand-in"])) as desk:
        assert ([row["right"] for row in desk.rows], desk.problems) == ([1], [])
        (played,) = desk.inbox.results().hand_ins[0].work.steps[0].games
    assert list(played.game.view("A").hand) == stored["hand"]
    # The file's next class plays by the right rule.
    assert course.from_file(SAMPLES / "empty-hand.md").steps[0].activity.board.view().rules.hand_check == "turn-end"


@pytest.mark.parametrize("opener", [eb.lesson, eb.notebook])
def test_work_kept_in_a_lesson_that_has_changed_since_carries_on_as_it_was(opener):
    then = course.released(1, "ac68f137", "en")
    work = worked_through(then)
    entry = KeptWork("0" * 16, [key_of("", repr(("lesson", then.fingerprint)))], work.kept(), time.time()).stored()
    with closing(opener(1)) as lesson:
        sitter.hear(lesson, event="found", entries=json.dumps([entry]))
        sitter.press(lesson, "Resume it")
        assert lesson.code() == hand_in_code.write(work)
        if opener is eb.notebook:
            with closing(lesson.ask("room")) as added, closing(lesson.step("look-back")) as changed:
                assert "newer than the work" in shown(added) and sitter.pictures(changed) == []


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
        assert room.folder.keys()[:3] == ("t" * 32, "p" * 32, 8866)
        today = plain(rows(class_results(room.file, "en")))
        # That release hid the work of a pupil who had been removed, and had a blank row for each who was absent.
        assert today.pop(3)["group"] == "Gone"
        assert today == [row for row in sample("class.json") if row.get("answered") != 0]
        room.press(teacher := room.teacher(), "Vote")
        assert "Share? 1 of 1 have answered." in " ".join(shown(teacher).split())
        room.free_play("forest")
        assert match_of(room.join("Amy")).live.step == 12
