"""The unit's page, what to teach again, and the exports."""

import csv
import io

import openpyxl
from bs4 import BeautifulSoup
from live.room import answer, download, shown, solve
from table import sitter

from eduboard.lessons import course
from eduboard.live import givings, roster, transfers, visits, works
from eduboard.live.unit import Unit


def grid(teacher):
    table = BeautifulSoup(teacher.sheet._grid.value, "html.parser")
    return [[cell.get_text(" ", strip=True) for cell in row] for row in table.select("tbody tr")]


def test_absent_is_not_wrong_few_answers_tell_nothing_and_a_removed_pupil_keeps_their_marks(room):
    room.enrol("1 Amy", "2 Ben", "3 Cy", "4 Di")
    room.give(2)
    solve(amy := room.join("Amy"), "++-")
    answer(amy, "squirrel-guard", amy.attendance.progress.whole.questions["squirrel-guard"].right[0])
    solve(room.join("Cy"), "-..")
    room.next_meeting()
    room.give(4)
    solve(room.join("Amy"), "+.-")
    solve(room.join("Ben"), "+", "fare")
    room.join("Di")
    transfers.remove(room.file, room.id_of("Cy"))
    room.press(teacher := room.teacher(), "Unit")
    assert grid(teacher) == [
        ["1 Amy", "67% 4/6", "3/4", "1/2 (1 left)"],
        ["2 Ben", "too few to tell (0)", "absent", "(3 left)"],
        ["3 Cy removed", "too few to tell (1)", "0/1 (3 left)", "absent"],
        ["4 Di", "too few to tell (0)", "absent", "not begun"],
    ]
    room.choose(teacher, "Report", "Lesson 2")
    assert "3 Cy Lesson 2: Spot the danger 0 of 1" in " ".join(shown(teacher).split())
    assert [(row["group"], row["right"]) for row in teacher.sheet.report.rows] == [("1 Amy", 3), ("3 Cy", 0)]


def test_the_three_worst_are_played_out_and_one_press_sends_fresh_puzzles_to_those_who_missed(room):
    room.give(2)
    pages = {name: room.join(name) for name in ("Kim", "Lou", "Max", "Nia")}
    for page, results in zip(pages.values(), ("--+", "--+", "+--", "+++"), strict=True):
        solve(page, results)
    question = course.built_in(2).questions["squirrel-guard"]
    for name in ("Kim", "Nia"):
        answer(pages[name], question.id, next(str(n) for n in (1, 2) if str(n) not in question.right))
    room.press(teacher := room.teacher(), "Unit")
    worst, second, third = teacher.sheet._card_box.children
    missed = course.built_in(2).step("exit").activity.puzzles.puzzles[1]
    assert ["3 of 4" in shown(worst), "2 of 2" in shown(second), "2 of 4" in shown(third)] == [True] * 3
    assert all("<svg" in card._body.value for card in (worst, second, third))
    assert "Not right yet: Kim, Lou, Max" in shown(worst) and "(×3)" in shown(worst)

    room.press(worst, "Show on the projector")
    assert not any(name in shown(teacher) for name in pages)
    room.press(teacher, "Play their answer")
    assert "✗" in teacher.sheet.children[0].screen.look.marks.values()
    room.press(teacher, "Leave projector view")

    room.press(worst, "Send fresh puzzles (3)")
    assert "✓ Puzzles sent" in shown(worst)
    assert ["Have another go" in shown(page) for page in pages.values()] == [True, True, True, False]
    fresh = pages["Kim"].attendance.progress.whole.steps[0].activity.puzzles.puzzles
    assert [each.kind for each in fresh] == [missed.kind] * 3 and missed.state not in [each.state for each in fresh]
    solve(pages["Kim"], "++-", "puzzles")
    solve(pages["Lou"], "+--", "puzzles")
    room.settle()
    assert "Got it right since: 1. Not right yet: Lou, Max" in shown(worst)
    assert [row[-1] for row in grid(teacher)] == ["2/3", "1/3", "", ""]

    room.press(second, "Send fresh puzzles (2)")
    assert {each.goal for each in pages["Nia"].attendance.progress.whole.steps[0].activity.puzzles.puzzles} == {
        question.goal
    }


def test_a_card_does_not_say_that_nobody_tapped_the_right_place(room):
    room.give("# Mine\n```lesson\ngame: tweeeet\n```\n## One\n```question\ntap: Where?\nstop: lake\nanswer: e2\n```")
    for name, place in (("Amy", "e2"), ("Ben", "a1")):
        answer(room.join(name), "step-1-1", place)
    card = shown(room.teacher("tab=unit"))
    assert "1 of 2 missed it" in card and "×1✓" in "".join(card.split()) and "×0" not in card


def test_a_pupil_who_was_there_and_did_nothing_was_not_absent_but_one_who_comes_next_week_was(room):
    room.give(2)
    solve(room.join("Amy"), "+")
    room.join("Ben")
    room.next_meeting()
    for name in ("Amy", "Cy"):
        room.join(name)
    room.give(4)
    assert [row[2] for row in grid(room.teacher("tab=unit"))] == ["1/1 (3 left)", "(4 left)", "absent"]


def test_fresh_puzzles_wait_while_the_class_is_called_and_come_again_until_they_are_done(room):
    room.give(2)
    solve(amy := room.join("Amy"), "-")
    room.press(room.teacher("tab=unit"), "Send fresh puzzles")
    room.give(4)
    assert "Have another go" in shown(amy)
    room.call("game")
    assert amy.attendance.progress.page.step.id == "game"
    for text in ("Do the puzzles from your teacher", "Back to the class's work"):
        amy.attendance.progress.go(999)
        room.press(amy, text)
    for results in ("+++", ""):
        room.next_meeting()
        room.press(amy, "Amy")
        assert ("Have another go" in shown(amy)) == bool(results)
        if results:
            solve(amy, results, "puzzles")
            amy.attendance.progress.go(999)
            room.press(amy, "Back to the class's work")


def test_a_pupil_who_waits_on_the_last_page_of_other_work_goes_on_with_the_class(room):
    room.give(2)
    solve(amy := room.join("Amy"), "-")
    room.press(room.teacher("tab=unit"), "Send fresh puzzles")
    assert "Your teacher has sent you some puzzles." in shown(amy)
    solve(amy, "+++", "puzzles")
    amy.attendance.progress.go(999)
    room.settle()
    assert "That is the end" in shown(amy) and "Go back to anything" not in shown(amy)
    room.press(teacher := room.teacher("tab=pupils"), "Amy")
    works = [label for label, _ in sitter.control(teacher, "Move this work…").options]
    assert works[1].endswith("answers: 4, moves: 0 · Lesson 2: Spot the danger · Have another go")
    room.give(4)
    assert (amy.attendance.assignment.form.number, amy.attendance.has_put_off) == (4, False)
    assert "That is the end" not in shown(amy)
    amy.attendance.progress.go(999)
    assert "Go back to anything that is not done." in shown(amy)


def test_the_exports_have_a_row_for_each_answer_and_keep_text_as_typed(room):
    room.file.set_state(name="5-1")
    room.enrol("07 =Amy", "7-2 王小明")
    room.give(6)
    solve(amy := room.join("07"), "+-")
    answer(amy, "helped", long := "=1+1 " + "很長" * 140 + "\x07")
    answer(room.join("7-2"), "team-score", "5")
    room.press(teacher := room.teacher(), "Unit")
    room.press(teacher, "Export every answer")
    room.join("7-2", "a tablet that joins meanwhile")
    book = openpyxl.load_workbook(io.BytesIO(download(teacher, "answers.xlsx")))
    header, *rows = book["Answers"].iter_rows(values_only=True)
    table = [dict(zip(header, row, strict=True)) for row in rows]
    assert [[row[key] for key in ("Class", "Seat number", "Name", "Question id", "Mark")] for row in table] == [
        ["5-1", "07", "=Amy", "helped", None],
        ["5-1", "07", "=Amy", "exit/1", "right"],
        ["5-1", "07", "=Amy", "exit/2", "wrong"],
        ["5-1", "7-2", "王小明", "team-score", "right"],
    ]
    assert table[0]["Answer"] == long.replace("\x07", " ") and all(row["Time"].year > 2000 for row in table)
    assert not [cell for sheet in book for row in sheet.iter_rows() for cell in row if cell.data_type == "f"]
    assert [*book["Unit"].iter_rows(min_row=2, values_only=True)] == [
        ("07", "=Amy", 1, 2, 1, 2),
        ("7-2", "王小明", 1, 1, 1, 1),
    ]
    lines = list(csv.reader(io.StringIO(download(teacher, "answers.csv").decode("utf-8-sig"))))
    assert [line[2] for line in lines] == ["Name", *["'=Amy"] * 3, "王小明"]


def test_nothing_is_cut_from_ten_lessons_of_sixty_pupils_and_the_page_marks_nothing_again(room, monkeypatch):
    roster.set_list(room.file, [(str(seat), f"A pupil with a long name, number {seat}") for seat in range(1, 61)])
    for pupil in roster.in_class(room.file):
        visits.sign_in(room.file, pupil.seat, pupil.id)
    for _ in range(10):
        room.give("# Mine\n```lesson\ngame: forest\n```\n## Think\n```question\nid: q\nnumber: Sum?\nanswer: 1\n```\n")
        giving = givings.all_given(room.file)[-1]
        progress = works.progress_of(None, giving, "en")
        progress.answer(progress.whole.questions["q"], "1")
        for pupil in roster.in_class(room.file):
            works.write(room.file, pupil.visit, giving.id, "start", works.replies_of(progress))
    teacher = room.teacher("tab=classes")
    with monkeypatch.context() as patch:
        patch.delattr(works, "progress_of")
        sitter.press(teacher, "Unit")
    assert [row[1:] for row in grid(teacher)] == [["1/1"] * 10] * 60
    assert len(Unit(room.file).answers) == 600
    sitter.press(teacher, "Export every answer")
    assert download(teacher, "answers.csv").decode().count("number 60") == 10
    assert download(teacher, "answers.csv").count(b"\n") == 601
