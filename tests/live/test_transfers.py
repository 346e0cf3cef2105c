"""Work goes to the child who did it, and back."""

import sqlite3

import pytest
from live.room import answer, match_of, shown, solve, table_of
from table import sitter

from eduboard.live import games, transfers
from eduboard.live.class_results import class_results
from eduboard.live.unit import Unit


def marks(room):
    """Right and answered in each lesson."""
    rows = Unit(room.file).rows
    return {row.pupil.name: [(each.right, each.answered) for each in row.lessons.values()] for row in rows}


def move(room, teacher, source, work, target):
    room.press(teacher, "Pupils")
    room.press(teacher, source)
    room.choose(teacher, "Move this work…", work)
    room.choose(teacher, "to the child who did it…", target)
    room.press(teacher, "Move")


def test_only_what_was_done_under_the_wrong_name_moves_and_that_can_be_undone(room):
    room.enrol("1 Amy", "2 Ben")
    room.give(2)
    solve(room.join("Amy"), "+..")
    room.next_meeting()
    solve(ben := room.join("Amy", "Ben's tablet"), ".--")
    move(room, teacher := room.teacher(), "1 Amy", "answers: 2", "2 Ben")
    assert marks(room) == {"Amy": [(1, 1)], "Ben": [(0, 2)]}
    assert shown(ben).split()[:2] == ["2", "Ben"]
    assert [*map(bool, ben.attendance.progress.puzzles["exit"].work.attempts)] == [False, True, True]
    room.press(teacher, "Undo")
    assert marks(room) == {"Amy": [(1, 3)], "Ben": []}


@pytest.mark.parametrize(("who", "amys", "bens"), [("2 Ben", [], [(1, 2)]), ("1 Amy", [(1, 2)], [])])
def test_the_teacher_is_asked_when_a_tablet_that_has_worked_takes_another_name(room, who, amys, bens):
    room.enrol("1 Amy", "2 Ben")
    room.give(2)
    solve(page := room.join("Amy"), "+-.")
    for text in ("Not me", "1 Amy", "Not me", "2 Ben"):
        room.press(page, text)
    teacher = room.teacher()
    assert "A tablet worked as “1 Amy”, and then became “2 Ben”." in shown(teacher)
    assert "answers: 2, moves: 0 · Lesson 2" in shown(teacher)
    sitter.press(teacher._requests, who)
    assert "Who did that work?" not in shown(teacher)
    assert marks(room) == {"Amy": amys, "Ben": bens}


def test_a_merge_joins_the_work_with_first_answers_standing_and_is_undone_whole(room):
    room.give(6)
    first, second = room.join("Amy"), room.join("Amy L")
    solve(first, "+.")
    solve(second, "-+")
    answer(second, "team-score", "5")
    move(room, teacher := room.teacher(), "Amy L", "All of it", "Amy")
    assert len(marks(room)) == 2
    room.press(teacher, "Really merge?")
    assert marks(room) == {"Amy": [(3, 3)]}
    assert (second.attendance.pupil.name, second.attendance.showing, first.attendance.showing) == (
        "Amy",
        "work",
        "elsewhere",
    )
    room.press(teacher, "Amy")
    room.press(teacher, "Undo")
    assert marks(room) == {"Amy": [(1, 1)], "Amy L": [(2, 3)]}
    assert [page.attendance.showing for page in (first, second)] == ["work", "work"]


def test_merging_two_names_at_different_tables_stalls_neither(room):
    room.free_play("tweeeet")
    (_, ben), (twin, cy) = room.seated("Amy", "Ben"), room.seated("Amy L", "Cy")
    transfers.merge(room.file, room.id_of("Amy L"), room.id_of("Amy"))
    room.settle()
    assert table_of(ben).viewer.screen.look.active
    assert room.move([twin, cy]) is twin
    transfers.bring_back(room.file, room.id_of("Amy L"))
    assert [games.seats(room.file, game)[0][2:4] for game in (1, 2)] == [(None, "Amy"), (None, "Amy L")]


def test_a_latecomer_gets_neither_the_earlier_pupils_moves_nor_a_bots(room):
    room.give(6)
    pages = room.seated("Amy", "Ben", "Cy", "Di")
    for _ in range(4):
        room.move(pages)
    sitter.press(table_of(pages[0]), "Help")
    room.press(pages[0], "Leave this table")
    room.press(ed := room.join("Ed"), "Table 1")
    room.press(ed, "Take a bot's seat")
    while room.move([ed, *pages[1:]]) is not ed:
        pass
    made = {
        each.name: [g.steps for done in each.work.steps for g in done.games]
        for each in class_results(room.file, "en").hand_ins
    }
    assert (made["Amy"], made["Ed"], match_of(ed).live.step) == ([{1}], [{9}], 9)
    assert room.file.rows("SELECT seat, visit, bot FROM moves WHERE step = 5") == [("A", None, "greedy")]
    chances = [
        sum(n for each in hand_in.habits.values() for _, n in each)
        for hand_in in class_results(room.file, "en").hand_ins
    ]
    assert 0 < chances[0] < chances[1]


def test_a_game_on_one_tablet_goes_with_the_work(room):
    room.enrol("1 Amy", "2 Ben")
    room.give(0)
    page = room.join("Amy")
    room.call("forest")
    room.move([page])
    step = match_of(page).live.step
    transfers.move(room.file, page.attendance.visit.id, room.id_of("Ben"))
    room.settle()
    assert (match_of(page).live.step, match_of(page).players["A"]) == (step, "Ben")
    assert match_of(room.join("Amy", "another")).game_id != match_of(page).game_id


@pytest.mark.parametrize("change", ["visits SET pupil = 2", "answers SET visit = 2", "moves SET visit = 2"])
def test_the_file_itself_refuses_another_maker(room, change):
    room.give(6)
    room.move(pages := room.seated("Amy", "Ben"))
    solve(pages[0], "+")
    with pytest.raises(sqlite3.IntegrityError, match="A maker is for good"):
        room.file.run(f"UPDATE {change}")
