"""Who is in the class, and on which tablet."""

import ipywidgets
import pytest
from live.room import found, shown
from table import sitter

import eduboard as eb
from eduboard.live import names, roster, visits
from eduboard.widgets.controls import File


def answers(page):
    return page.attendance.progress.answers


def guess(room, page, choice="Ada leaves it for Cleo"):
    room.press(page, "Start")
    room.press(page, choice)


def open_card(room, teacher, name):
    room.press(teacher, "Pupils")
    room.press(teacher, name)


def labels(room):
    return [pupil.label for pupil in roster.in_class(room.file)]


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
    room.call("game")  # This makes a page write.
    room.press(old, "Go on here")
    assert answers(old) == {"caterpillar": "2"}
    assert "Your work is open on another page." in shown(new)


def test_a_page_that_has_not_yet_heard_of_a_newer_one_writes_nothing(room):
    room.give(6)
    guess(room, old := room.join("Amy"))
    room.pages.remove(old)
    room.tablet("tablet of Amy")
    room.press(old, "Ada eats the caterpillar")
    assert answers(room.tablet("tablet of Amy")) == {"caterpillar": "2"}
    old.close()


@pytest.mark.parametrize(("name", "cause"), [(" \u200b?", "Fill in a name"), ("x" * 61, "at most 60 letters")])
def test_a_name_that_will_not_do_is_refused_with_the_cause(room, name, cause):
    assert cause in shown(room.join(name))
    assert not roster.everyone(room.file)


def test_two_taps_on_join_make_one_pupil(room):
    for name in ("Amy", "Amy", "Amyy"):
        visits.sign_in_as(room.file, "tablet", name)
    assert (labels(room), visits.asking(room.file)) == (["Amy"], [])


def test_the_class_has_a_limit_and_is_listed_in_the_order_of_seat_numbers(room):
    for number in range(roster.MOST_PUPILS, 0, -1):
        visits.sign_in_as(room.file, f"tablet {number}", str(number))
    assert labels(room)[8:11] == ["9", "10", "11"]
    assert "The class is full. It holds 60 pupils." in shown(room.join("Amy"))


@pytest.mark.parametrize("typed", ["7", "07", "７", "7號", "amy lin", "Lin, Amy", "7 Amy Lin", "ＡＭＹ ＬＩＮ ０７"])
def test_a_seat_number_or_a_name_is_one_pupil_however_it_is_typed(room, typed):
    room.enrol("07 Amy Lin", "17 Ben", "7-2 Cy")
    assert room.join(typed).attendance.pupil.label == "07 Amy Lin"
    assert len(labels(room)) == 3


@pytest.mark.parametrize(
    ("one", "other"), [("7-2", "2-7"), ("72", "7-2"), ("Amy", "Amy L"), ("Group 1", "1"), ("", "")]
)
def test_other_numbers_and_names_are_other_pupils(one, other):
    assert not names.are_alike(one, other)


def test_a_typed_seat_number_with_a_name_is_that_seats_pupil_or_is_refused(room):
    room.enrol("7", "9 Cy")
    assert room.join("07 Amy").attendance.pupil.label == "7"
    assert "“9 Zoe” and “9 Cy” cannot have the same seat number." in shown(room.join("9 Zoe"))


def test_a_name_that_two_pupils_have_is_not_guessed_at(room):
    room.enrol("3 Ada", "9 Ada")
    page = room.join("Ada")
    assert "could be more than one pupil" in shown(page)
    room.press(page, "9 Ada")
    assert page.attendance.pupil.seat == "9"


def test_each_meeting_asks_again_and_a_pupil_gets_their_own_work_on_any_tablet(room):
    room.enrol("1 Amy", "2 Ben")
    room.give(6)
    one, two = room.tablet("one"), room.tablet("two")
    for page, name, choice in ((one, "1 Amy", "Ada eats the caterpillar"), (two, "2 Ben", "Ada leaves it for Cleo")):
        room.press(page, name)
        guess(room, page, choice)
    room.press(teacher := room.teacher(), "End this meeting")
    assert one.attendance.showing == "work"
    room.press(teacher, "Really?")
    assert ["Who are you?" in shown(page) for page in (one, room.tablet("two"))] == [True, True]
    room.press(one, "2 Ben")
    room.press(two, "1 Amy")
    assert (answers(one), answers(two)) == ({"caterpillar": "2"}, {"caterpillar": "1"})
    assert "asks" not in shown(teacher) and "Who did that work?" not in shown(teacher)


def test_a_tablet_that_wakes_a_week_later_writes_nothing_under_last_weeks_name(room):
    room.give(6)
    guess(room, page := room.join("Amy"))
    room.file.run("UPDATE visits SET worked = worked - ?", visits.QUIET_SECONDS + 1)
    sitter.press(page, "Ada eats the caterpillar")
    page.watch.wake()
    assert "Who are you?" in shown(page)
    room.press(page, "Amy")
    assert answers(page) == {"caterpillar": "2"}


def test_each_thing_that_a_pupil_is_shown_has_their_name_and_a_way_out(room):
    room.file.set_state(name="5A")
    teacher, amy = room.teacher(), room.join("Amy")
    for change in (
        lambda: None,
        lambda: room.give(6),
        lambda: room.free_play("forest"),
        lambda: room.press(teacher, "Pause all screens"),
        lambda: [room.press(teacher, text) for text in ("Vote", "Start the vote")],
    ):
        change()
        assert shown(amy).split()[:2] == ["Amy", "5A"] and "Not me" in shown(amy)
    room.press(amy, "Not me")
    assert "Who are you?" in shown(amy)


def test_a_name_in_use_takes_one_tap_from_the_teacher(room):
    room.give(6)
    guess(room, old := room.join("Amy"))
    new, cheat, teacher = room.join("amy", "new"), room.join("Amy", "cheat"), room.teacher()
    assert "Wait for your teacher." in shown(new) and new.attendance.progress is None
    assert "Another tablet asks to be “Amy”, who is here already." in shown(teacher)
    found(teacher._requests, ipywidgets.Button)[-1].click()
    room.press(teacher, "Let it in")
    assert answers(new) == {"caterpillar": "2"}
    assert [page.attendance.showing for page in (old, new, cheat)] == ["join", "work", "join"]


def test_a_name_that_was_taken_by_a_slip_is_free_again_after_not_me(room):
    room.enrol("1 Amy", "2 Ben")
    slip, amy = room.join("1", "one"), room.join("1", "two")
    room.press(slip, "Not me")
    room.press(slip, "2 Ben")
    assert ["You are in, 1 Amy!" in shown(amy), "You are in, 2 Ben!" in shown(slip)] == [True, True]


def test_a_mistyped_name_leaves_no_pupil_and_one_that_is_not_listed_needs_the_teacher(room):
    room.press(room.join("Amyy"), "Not me")
    assert labels(room) == []
    room.enrol("1 Amy")
    guest, teacher = room.join("Zed"), room.teacher()
    assert "“Zed” asks to come in, and is not on the list." in shown(teacher)
    room.press(teacher, "Refuse")
    assert labels(room) == ["1 Amy"]
    room.type_name(guest, "Zed")
    room.press(teacher, "Let it in")
    assert "You are in, Zed!" in shown(guest)


def test_a_closed_door_keeps_out_strangers_and_has_latecomers_ask(room):
    room.enrol("1 Amy", "2 Ben")
    room.join("Amy")
    room.press(teacher := room.teacher(), "Close the door")
    assert "door is closed" in shown(room.join("Zed"))
    assert "You are in, 1 Amy!" in shown(room.tablet("tablet of Amy"))
    ben = room.join("Ben")
    room.press(teacher, "Let it in")
    assert "You are in, 2 Ben!" in shown(ben)


def test_renaming_reaches_the_pupil_and_refuses_a_name_that_is_taken(room):
    amy, _ = room.join("Rude word"), room.join("Ben")
    open_card(room, teacher := room.teacher(), "Rude word")
    field = sitter.control(teacher, "Name")
    field.value = "ben"
    room.press(teacher, "Rename")
    assert "Two pupils cannot both be “ben”" in shown(teacher)
    field.value = "Amy"
    room.press(teacher, "Rename")
    assert "You are in, Amy!" in shown(amy)


def test_a_removed_pupil_can_be_brought_back_whole(room):
    room.give(6)
    guess(room, amy := room.join("Amy"))
    open_card(room, teacher := room.teacher(), "Amy")
    room.press(teacher, "Remove")
    assert amy.attendance.showing == "work"
    room.press(teacher, "Really remove?")
    assert "You are not in this class now." in shown(amy)
    amy = room.tablet("tablet of Amy")
    assert "You are not in this class now." in shown(amy)
    assert "“Amy” is not in this class now." in shown(room.join("amy", "another"))
    room.press(teacher, "Bring back Amy")
    assert (amy.attendance.showing, answers(amy)) == ("work", {"caterpillar": "2"})


def test_a_list_is_pasted_or_comes_from_a_spreadsheet_and_is_checked_where_reading_it_took_a_choice(room):
    room.join("7")
    room.press(teacher := room.teacher(), "Classes")
    sitter.control(teacher, "The class's name").value = "五年二班"
    form = teacher.sheet.children[0]
    form._box.value = "07 王小明\n8\tAmy"
    room.press(teacher, "Save")
    assert (room.file.state.name, labels(room)) == ("五年二班", ["07 王小明", "8 Amy"])
    sheet = "班級,座號,姓名,性別\n502,07,王小明,男\n502,08,Amy,女\n502,09,陳怡君,女\n"
    next(each for each in found(form, ipywidgets.Button) if hasattr(each, "on_files")).on_files(
        [File("502.csv", sheet.encode("utf-8-sig"))]
    )
    assert "Not saved yet." in shown(teacher) and len(labels(room)) == 2
    room.press(teacher, "Save")
    assert labels(room) == ["07 王小明", "08 Amy", "09 陳怡君"]


def test_work_follows_the_name_when_seat_numbers_change_and_never_passes_to_a_new_child(room):
    room.enrol("1 Amy", "2 Ben", "3 Typo")
    ids = [room.join(name).attendance.pupil.id for name in ("Amy", "Ben")]
    room.enrol("1 Ben", "2 Amy", "3 Cy")
    assert [room.id_of(name) for name in ("2 Amy", "1 Ben")] == ids
    for lines, cause in (
        (("1 Di", "2 Amy"), "“1 Di” would take the seat number of “1 Ben”"),
        (("1 Ben", "01 Amy"), "cannot have the same seat number"),
    ):
        with pytest.raises(eb.EduboardError, match=cause):
            room.enrol(*lines)
        assert labels(room) == ["1 Ben", "2 Amy", "3 Cy"]
