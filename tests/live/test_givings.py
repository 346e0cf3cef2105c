"""Each giving of a lesson is its own; single pupils get other work; right answers can wait."""

import pytest
from live.room import answer, match_of, shown, solve, table_of
from table import sitter

from eduboard.core.errors import EduboardError
from eduboard.lessons import course
from eduboard.live import assignment, attendance, givings
from eduboard.live.class_results import class_results
from eduboard.live.unit import Unit
from eduboard.widgets.controls import File

SUM, LAKE, NEW = (
    f"```question\nnumber: {text}\nanswer: {n}\n```\n" for n, text in enumerate(("Sum?", "Lakes?", "New?"), 1)
)


def quiz(title, *questions):
    return f"# {title}\n```lesson\ngame: forest\n```\n## Think\n{''.join(questions)}"


def rows(room):
    return [(each.filing.lesson, [a.reply for a in each.answers]) for each in class_results(room.file, "en").hand_ins]


def upload(room, teacher, text):
    room.press(teacher, "My lessons")
    teacher.sheet._show(None)
    teacher.sheet.upload.on_files([File("mine.md", text.encode())])
    room.press(teacher, "Use it in class")


def test_the_same_questions_before_and_after_keep_their_own_answers(room):
    amy, teacher = room.join("Amy"), room.teacher()
    for title, button, reply in (
        ("Before", "Give it to", "5"),
        ("After", "Give it to", "1"),
        ("After", "Give it again", "2"),
    ):
        upload(room, teacher, quiz(title, SUM))
        room.press(teacher, button)
        if "again" in button:
            assert amy.attendance.progress.answers
            room.press(teacher, "Really?")
        assert not amy.attendance.progress.answers
        answer(amy, "step-1-1", reply)
        room.settle()
    assert rows(room) == [("Before", ["5"]), ("After", ["1"]), ("After (2)", ["2"])]
    upload(room, teacher, quiz("Before", SUM))
    room.press(teacher, "Go on with it")
    assert amy.attendance.progress.answers == {"step-1-1": "5"}
    room.press(teacher, "Unit")
    room.choose(teacher, "Report", "After")
    room.press(teacher, "Go on with this lesson in class")
    assert amy.attendance.progress.answers == {"step-1-1": "1"}


def test_a_question_added_in_front_keeps_each_answer_with_its_question_in_one_row(room):
    room.give(quiz("Mine", SUM, LAKE))
    amy = room.join("Amy")
    answer(amy, "step-1-1", "1")
    answer(amy, "step-1-2", "9")
    upload(room, teacher := room.teacher(), quiz("Mine", NEW, SUM, LAKE.replace("answer: 2", "answer: 9")))
    room.press(teacher, "Change it, and keep the answers")
    assert amy.attendance.progress.answers == {"step-1-2": "1", "step-1-3": "9"}
    assert rows(room) == [("Mine", [None, "1", "9"])]
    assert Unit(room.file).rows[0].lessons == {1: (0, 2, 0, 1)}
    upload(room, teacher, quiz("Mine", NEW, SUM))
    room.press(teacher, "Change it, and keep the answers")
    assert "Pupils have worked on “Lakes?”" in shown(teacher)
    assert rows(room) == [("Mine", [None, "1", "9"])]


@pytest.mark.parametrize(
    ("edited", "count"),
    [(quiz("Mine", NEW, SUM), 1), (quiz("After", SUM), 2), (quiz("Mine", "Again.\n", SUM), 2), (quiz("Mine", NEW), 2)],
)
def test_the_command_goes_on_with_a_lesson_only_if_it_has_grown(room, edited, count):
    assignment.set_at_start(room.file, quiz("Mine", SUM), course.from_text(quiz("Mine", SUM)))
    answer(room.join("Amy"), "step-1-1", "1")
    assignment.set_at_start(room.file, edited, course.from_text(edited))
    assert len(givings.all_given(room.file)) == count


def test_an_answer_that_is_taken_back_stays_so_on_another_tablet(room):
    room.give(quiz("Mine", SUM))
    answer(amy := room.join("Amy"), "step-1-1", "1")
    room.next_meeting()
    room.press(amy, "Amy")
    answer(amy, "step-1-1", "")
    assert rows(room) == [("Mine", [None])]
    assert Unit(room.file).rows[0].lessons == {1: (0, 0, 0, 1)}


def test_a_new_lesson_closes_an_open_vote(room):
    amy, teacher = room.join("Amy"), room.teacher()
    for text in ("Vote", "Start the vote"):
        room.press(teacher, text)
    assert amy.attendance.showing == "vote"
    room.give(2)
    assert amy.attendance.showing == "work"


def test_one_pupil_does_the_lesson_that_they_missed_while_a_bot_keeps_their_seat(room):
    room.give(2)
    solve(room.join("Ben"), "+++")
    room.next_meeting()
    room.give(6)
    amy, ben = room.seated("Amy", "Ben")
    room.press(teacher := room.teacher(), "Amy")
    room.choose(teacher, "Give this pupil other work…", "Spot the danger (missed)")
    room.press(teacher, "Give")
    assert "Spot the danger" in shown(amy) and table_of(ben).viewer.screen.look.active
    room.call("voices")
    amy.attendance.progress.go_to_step("game")
    assert match_of(amy).people == ["A"]
    solve(amy, "+-+")
    amy.attendance.progress.go(999)
    room.press(amy, "Back to the class's work")
    assert amy.attendance.progress.page.step.id == "voices"
    assert [row.lessons[1].right for row in Unit(room.file).rows] == [2, 3]
    room.call("game")
    assert match_of(amy).people_here == ["A"]


def test_a_fast_finisher_gets_harder_puzzles_that_cost_no_marks_until_the_class_goes_on(room):
    room.give(2)
    (amy := room.join("Amy")).attendance.progress.go(999)
    assert "harder" not in shown(amy)
    solve(amy, "+++")
    answer(amy, "squirrel-guard", "1")
    before, sets = Unit(room.file).rows[0][1:], []
    for _ in range(3):
        room.press(amy, "Try harder puzzles")
        solve(amy, "---", "puzzles")
        sets.append(amy.attendance.progress.puzzles["puzzles"].set)
        amy.attendance.progress.go(999)
    assert [each.level for each in sets] == [2, 3, 3] and len({each.fingerprint for each in sets}) == 3
    assert sets[0].kinds == ("unguarded", "lightning", "shaky-perch")
    assert Unit(room.file).rows[0][1:] == before
    room.give(3)
    assert amy.attendance.progress.lesson.number == 3


def hold_back(room):
    room.press(teacher := room.teacher(), "Answers")
    room.press(teacher, "Hold back right answers")
    return teacher


def test_a_right_answer_waits_until_all_who_are_here_have_answered(room):
    room.enrol("1 Amy", "2 Ben", "3 Absent")
    room.give(quiz("Mine", SUM, LAKE))
    amy, ben, teacher = room.join("Amy"), room.join("Ben"), hold_back(room)
    for page, reply in ((amy, "4"), (ben, "1")):
        assert "The answer: 1" not in shown(amy)
        room.press(page, "Start")
        answer(page, "step-1-1", reply)
        room.press(page, "Check")
        assert ("Your answer is in." in shown(page)) == (page is amy)
    assert "The answer: 1" in shown(amy) and "That's right!" in shown(ben)
    room.press(amy, "Next")
    answer(amy, "step-1-2", "2")
    room.press(amy, "Check")
    assert "Your answer is in." in shown(room.tablet("tablet of Amy"))
    room.press(teacher, "Hold back right answers")
    assert "That's right!" in shown(room.pages[-1])


def test_showing_the_answer_on_the_projector_closes_what_was_chosen_but_not_checked(room):
    room.give(quiz("Mine", SUM))
    amy, ben, teacher = room.join("Amy"), room.join("Ben"), hold_back(room)
    for page, reply in ((amy, "4"), (ben, "1")):
        room.press(page, "Start")
        answer(page, "step-1-1", reply)
    room.press(ben, "Check")
    amy = room.tablet("tablet of Amy")
    room.press(teacher, "Show on the projector")
    assert "2 of 2 have answered." in shown(teacher)
    room.press(teacher, "Show the answer")
    assert "Not this time. The answer: 1" in shown(amy) and "That's right!" in shown(ben)
    with pytest.raises(EduboardError, match="Your first answer stays"):
        answer(amy, "step-1-1", "1")
    assert "Not this time" in shown(room.tablet("tablet of Amy"))
    assert [row.lessons[1][:2] for row in Unit(room.file).rows] == [(1, 0), (0, 1)]


def test_the_first_to_get_a_tablet_is_not_everyone_and_one_who_has_left_is_not_waited_for(room):
    room.enrol("1 Amy", "2 Ben", "3 Cy")
    room.give(quiz("Mine", SUM))
    hold_back(room)
    room.press(amy := room.join("Amy"), "Start")
    answer(amy, "step-1-1", "4")
    room.press(amy, "Check")
    room.join("Ben")
    assert "Your answer is in." in shown(amy)
    room.file.run("UPDATE visits SET seen = seen - ? WHERE id = 2", attendance.LEFT_SECONDS + 1)
    amy.watch.wake()
    assert "The answer: 1" in shown(amy)


def test_a_puzzle_that_is_held_back_tells_nothing_and_is_then_played_out(room):
    room.give(2)
    amy, ben, _ = room.join("Amy"), room.join("Ben"), hold_back(room)
    room.call("exit")
    quiz = amy.work.page.activity
    sitter.tap(quiz, quiz.progress.puzzle.decoy())
    room.settle()
    sitter.press(quiz, "More")
    told = shown(amy) + sitter.shown(quiz)
    assert "Your answer is in." in told
    assert not [word for word in ("✓", "✗", "Not this time", "Show the answer", "Try again") if word in told]
    amy.attendance.progress.go(999)
    assert "Right first time" not in shown(amy)
    amy.attendance.progress.go_to_step("exit")
    solve(ben, "+..")
    room.settle()
    assert "Not this time." in shown(amy)


@pytest.mark.parametrize("first", [(), ("Vote", "Start the vote")])
def test_pause_stops_a_pupils_lab(room, monkeypatch, first):
    room.give(6)
    amy, teacher = room.join("Amy"), room.teacher()
    room.call("lab")
    progress = amy.attendance.progress
    progress.go(progress.pages.index((progress.lesson.step("lab"), None, False)))
    lab, jobs = amy.work.page.activity, []
    monkeypatch.setattr(lab.jobs, "start", lambda name, job: jobs.append(job))
    lab.form.prediction.index = 1
    sitter.press(lab, "Run")
    next(jobs[0])
    for text in (*first, "Pause all screens"):
        room.press(teacher, text)
    assert list(jobs[0]) == []
