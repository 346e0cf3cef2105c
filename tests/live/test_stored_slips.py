"""A class keeps its lesson as it was read when it was given, whatever slips the text has."""

import pytest
from live.room import answer

from eduboard.lessons import course
from eduboard.lessons.reading.lesson import read_as_typed
from eduboard.live import assignment, givings
from eduboard.live.class_results import class_results

START = "# Mine\n```lesson\ngame: forest\n```\n## Think\n"
SUM = "```question\nnumber: Sum?\nanswer: 1\n```\n"


def replies(room):
    return [each.reply for hand_in in class_results(room.file, "en").hand_ins for each in hand_in.answers]


@pytest.mark.parametrize("slip", ["##Again\n", "｀｀｀question\nreason: Why?\n｀｀｀\n", "right choice: Two\n"])
def test_a_class_from_before_slips_were_mended_keeps_its_answers(room, slip):
    text = START + slip + SUM
    room.give(START + SUM)
    answer(room.join("Amy"), "step-1-1", "1")
    room.file.run("UPDATE givings SET text = ?", text)
    (giving,) = givings.all_given(room.file)
    assert giving.form("en") == read_as_typed(text, "en")
    teacher = room.teacher()
    for tab in ("Lesson", "Hand-ins", "Unit"):
        room.press(teacher, tab)
    assignment.carry_on(room.file, giving, giving.text, giving.form("en"))
    assert givings.all_given(room.file) == [giving]
    assert replies(room) == ["1"]


def test_a_lesson_that_is_given_with_slips_is_stored_mended(room):
    text = (START + "##Again\n" + SUM + "```play\nseed: 1\nplayers: Mei, Bot greedy\n```\n").replace("`", "｀")
    lesson = course.from_text(text)
    assignment.set_at_start(room.file, text, lesson.without(["step-1"]))
    answer(room.join("Amy"), "step-2-1", "1")
    assignment.set_at_start(room.file, text, lesson)
    (giving,) = givings.all_given(room.file)
    assert giving.form("en") == lesson
    assert replies(room) == ["1"]
