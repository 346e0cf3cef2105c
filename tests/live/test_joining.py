"""Who is in the class, and on which tablet."""

import ipywidgets
import pytest
from live.room import found, shown

from eduboard.live import assignment, games, roster, works


def answers(page):
    return page.attendance.progress.answers


def guess(room, page, choice="Ada leaves it for Cleo"):
    room.press(page, "Start")
    room.press(page, choice)


def open_card(room, teacher, name):
    room.press(teacher, "Pupils")
    room.press(teacher, name)


def test_a_pupil_waits_until_a_lesson_is_given(room):
    teacher, amy = room.teacher(), room.join("Amy")
    assert "You are in, Amy!" in shown(amy)
    teacher.sheet._setter.chooser.value = 6
    room.press(teacher, "The 20-minute form")
    room.press(teacher, "Give it to the class")
    assert [step.id for step in amy.attendance.progress.lesson.steps] == ["share", "game", "exit"]
    assert "Fly as a team" in shown(amy)
    room.press(again := room.teacher(), "Lesson")
    assert "The class has this lesson" in shown(again)


def test_a_reload_gives_the_same_pupil_and_the_kernel_left_behind_writes_nothing(room):
    room.give(6)
    guess(room, old := room.join("Amy"), "Ada eats the caterpillar")
    new = room.tablet("tablet of Amy")
    assert (new.attendance.progress.index, answers(new)) == (1, {"caterpillar": "1"})
    assert "Your work is open on another page." in shown(old)
    room.press(new, "Ada leaves it for Cleo")
    assignment.call_to_step(room.file, "game")  # This makes a page write.
    room.settle()
    room.press(old, "Go on here")
    assert answers(old) == {"caterpillar": "2"}
    assert "Your work is open on another page." in shown(new)


def test_a_page_that_has_not_yet_heard_of_a_newer_one_writes_nothing(room):
    room.give(6)
    old = room.join("Amy")
    room.pages.remove(old)
    guess(room, room.tablet("tablet of Amy"))
    old.attendance.progress.go(0)
    assert answers(room.tablet("tablet of Amy")) == {"caterpillar": "2"}
    old.close()


@pytest.mark.parametrize(
    ("name", "cause"),
    [(" \u200b", "Fill in a name"), ("x" * 31, "at most 30 letters"), ("ＡＭＹ ", "is in the class already")],
)
def test_a_name_that_will_not_do_is_refused_with_the_cause(room, name, cause):
    room.join("Amy")
    assert cause in shown(room.join(name, "another"))
    assert len(roster.everyone(room.file)) == 1


def test_two_taps_on_join_make_one_pupil(room):
    roster.join(room.file, "tablet", "Amy")
    roster.join(room.file, "tablet", "Amy")
    assert len(roster.everyone(room.file)) == 1


def test_the_class_has_a_limit_and_is_listed_in_the_order_of_seat_numbers(room):
    for number in range(roster.MOST_PUPILS, 0, -1):
        roster.join(room.file, f"tablet {number}", str(number))
    assert [pupil.name for pupil in roster.in_class(room.file)][8:11] == ["9", "10", "11"]
    assert "The class is full. It holds 60 pupils." in shown(room.join("Amy"))


def test_a_closed_door_keeps_out_only_strangers(room):
    room.join("Amy")
    room.press(teacher := room.teacher(), "Close the door")
    ben = room.join("Ben")
    assert "door is closed" in shown(ben)
    assert "You are in, Amy!" in shown(room.tablet("tablet of Amy"))
    room.press(teacher, "Open the door")
    room.press(ben, "Join")
    assert "You are in, Ben!" in shown(ben)


def test_a_pupil_moves_to_a_new_tablet_with_their_work(room):
    room.give(6)
    guess(room, old := room.join("Amy"))
    room.press(teacher := room.teacher(), "Close the door")
    open_card(room, teacher, "Amy")
    room.press(teacher, "Move to a new tablet")
    assert "join as “Amy”" in shown(teacher)
    assert old.attendance.showing == "join"
    assert answers(room.join("amy", "new tablet")) == {"caterpillar": "2"}


def test_renaming_reaches_the_pupil_and_refuses_a_name_that_is_taken(room):
    amy, _ = room.join("Rude word"), room.join("Ben")
    open_card(room, teacher := room.teacher(), "Rude word")
    (field,) = found(teacher, ipywidgets.Text)
    field.value = "ben"
    room.press(teacher, "Rename")
    assert "Another pupil is called “ben”" in shown(teacher)
    field.value = "Amy"
    room.press(teacher, "Rename")
    assert "You are in, Amy!" in shown(amy)


def test_a_removed_pupil_can_be_brought_back_whole(room):
    room.give(6)
    guess(room, amy := room.join("Amy"))
    open_card(room, teacher := room.teacher(), "Amy")
    room.press(teacher, "Remove")
    assert "You are not in this class now." in shown(amy)
    amy = room.tablet("tablet of Amy")
    assert "You are not in this class now." in shown(amy)
    room.press(teacher, "Bring back Amy")
    assert (amy.attendance.showing, answers(amy)) == ("work", {"caterpillar": "2"})


def test_a_merge_joins_the_work_and_can_be_undone(room):
    room.give(6)
    guess(room, first := room.join("Amy"))
    guess(room, second := room.join("Amy L"), "Ada eats the caterpillar")
    progress = second.attendance.progress
    progress.answer(progress.whole.questions["team-score"], "5")
    for page, index in ((first, 1), (second, 0)):
        step = next(step for step in progress.whole.steps if step.id == "exit")
        puzzles = page.attendance.progress.puzzles_of(step, step.activity)
        puzzles.go(index)
        puzzles.answer(puzzles.puzzle.solution)
        page.attendance.progress.note_work()
    open_card(room, teacher := room.teacher(), "Amy · 1/1")
    teacher.sheet._card.children[0]._twin.value = room.id_of("Amy L")
    room.press(teacher, "Merge")
    room.press(teacher, "Really merge?")
    assert [pupil.name for pupil in roster.in_class(room.file)] == ["Amy"]
    assert (second.attendance.pupil.name, second.attendance.showing) == ("Amy", "work")
    assert answers(second) == {"caterpillar": "2", "team-score": "5"}
    assert second.attendance.progress.puzzles["exit"].solved == [True, True]
    room.press(teacher, "Close")
    room.press(teacher, "Bring back Amy L")
    assert (second.attendance.pupil.name, answers(second)) == ("Amy L", {"caterpillar": "1", "team-score": "5"})


def test_a_merged_pupils_seat_goes_with_the_merge_and_comes_back(room):
    room.free_play("forest")
    room.seated("Amy L", "Ben")
    room.join("Amy")
    works.merge(room.file, room.id_of("Amy L"), room.id_of("Amy"))
    assert games.seats(room.file, 1)[0].name == "Amy"
    roster.bring_back(room.file, room.id_of("Amy L"))
    assert games.seats(room.file, 1)[0].name == "Amy L"
