"""What the teacher sees and does."""

import csv
import io
import re

import ipywidgets
import pytest
from live.room import answer, found, match_of, shown, solve, table_of
from table import sitter

from eduboard.live import assignment, overview, roster
from eduboard.widgets.stage import Stage

ATTACK = "=1+<img src=x>"


def rows_of(teacher):
    rows = [row.children for row in teacher.sheet._rows.children]
    return {
        re.sub("<.*?>", "", row[0].value): [c.description for c in row[1].children] for row in rows if row[1].children
    }


def markup(page):
    return " ".join(each.value for each in found(page, ipywidgets.HTML))


def test_the_teacher_sees_who_is_where_and_who_is_stuck_gone_or_asking(room):
    room.give(6)
    amy, ben, cy, _ = map(room.join, ("Amy", "Ben", "Cy", "Di"))
    for page in (amy, ben, cy):
        room.press(page, "Start")
    ben.attendance.progress.go_to_step("average")
    answer(ben, "team-score", "4")
    room.press(amy, "Raise hand")
    room.file.run("UPDATE visits SET worked = worked - ? WHERE id = 3", overview.STUCK_SECONDS + 1)
    room.file.run("UPDATE visits SET seen = seen - ? WHERE id = 4", roster.GONE_SECONDS + 1)
    teacher = room.teacher()
    assert rows_of(teacher) == {
        "At the start": ["Di · gone"],
        "1. One caterpillar, two birds": ["Amy · hand up", "Cy · stuck"],
        "4. One score for all": ["Ben · 0/1"],
    }
    assert "Here: 3 of 4" in shown(teacher)
    sitter.hear(room.pages[3], event="present")
    room.press(teacher, "Amy")
    room.press(teacher, "Lower the hand")
    room.press(teacher, "Pause all screens")
    assert [*rows_of(teacher).values()][:2] == [["Di"], ["Amy", "Cy"]]
    assert "Here: 4 of 4" in shown(teacher)


def test_a_call_to_a_step_reaches_each_pupil_once_even_one_who_was_away(room):
    room.give(6)
    amy, teacher = room.join("Amy"), room.teacher()
    teacher.sheet._rows.children[2].children[2].click()
    room.settle()
    assert [page.attendance.progress.page.step.id for page in (amy, room.join("Ben"))] == ["voices"] * 2
    room.press(amy, "Next")
    assert room.tablet("tablet of Amy").attendance.progress.page.is_why


def test_taps_make_a_heat_map_and_the_projector_gets_no_name_and_no_answer_until_asked(room):
    room.give(2)
    question = next(each for each in assignment.current(room.file, "en").form.questions.values() if each.kind == "tap")
    wrong = next(name for name in question.board.places() if name not in question.right)
    for name, place in (("Kim", question.right[0]), ("Lou", wrong), ("Max", wrong)):
        answer(room.join(name), question.id, place)
    room.press(teacher := room.teacher(), "Answers")
    room.press(teacher, f"3/3 · {question.text}")
    assert "✓" not in shown(teacher)
    room.press(teacher, "Names and right answers")
    assert f"✓ {question.right[0]}" in shown(teacher)
    assert f'<span>{wrong}</span><span><i style="width:100%"></i></span><b>2</b>' in markup(teacher)
    assert re.findall("#ff6a00..", markup(teacher))[::-1] == ["#ff6a006e", "#ff6a0037"]
    room.press(teacher, "Show on the projector")
    assert not any(word in shown(teacher) for word in ("Kim", "Lou", "Max", "✓"))
    room.press(teacher, "Show the answer")
    assert f"✓ {question.right[0]}" in shown(teacher)


def test_one_answer_and_one_table_go_on_the_projector_without_names(room):
    room.give(6)
    pages = room.seated("Kim", "Lou", "Max", "Nia")
    answer(pages[0], "helped", "She left me the beetle")
    room.press(teacher := room.teacher(), "Answers")
    room.press(teacher, "1/4 · What did your team-mate")
    assert "Kim" not in shown(teacher)
    room.press(teacher, "Show")
    assert "She left me the beetle" in shown(teacher)
    assert "Kim" not in shown(teacher)
    room.press(teacher, "Leave projector view")
    room.press(teacher, "Tables")
    room.move(pages)
    assert "Lou decides now." in shown(teacher)
    room.press(teacher, "Table 1")
    room.press(teacher, "Let a bot play for Lou")
    room.press(teacher, "Show on the projector")
    room.move(pages)
    assert match_of(teacher).live.step == 3
    assert table_of(teacher).viewer.view().energies == {}
    assert not any(name in shown(teacher) for name in ("Kim", "Lou", "Max", "Nia"))


def again(room, teacher):
    """After a reload or a restart, a page has only its address."""
    return room.teacher(teacher._shown_address)


def test_each_slide_survives_a_reload_and_none_falls_back_to_names(room):
    room.give(6)
    pages, teacher = room.seated("Kim", "Lou", "Max", "Nia"), room.teacher()
    answer(pages[0], "helped", "She waited")
    solve(pages[0], "-")
    ways = {
        "type the code": ("Lesson", "Show the QR code large"),
        "0 of 4 have answered.": ("Answers", "Show on the projector"),
        "She waited": ("Answers", "1/4 · What did", "Show"),
        "A decides now": ("Tables", "Table 1", "Show on the projector"),
        "Play their answer": ("Unit", "Show on the projector"),
        "Do you agree?": ("Vote", "Start the vote", "Show on the projector"),
    }
    addresses = []
    for words, presses in ways.items():
        for text in presses:
            room.press(teacher, text)
        reloaded = shown(again(room, teacher))
        assert words in reloaded and "Kim" not in reloaded
        addresses.append(teacher._shown_address)
        room.press(teacher, "Leave projector view")
    room.press(teacher, "End the vote")
    answer(pages[0], "helped", "Something rude")
    assert "type the code" in shown(room.teacher(addresses[2]))
    room.give(2)
    for address in (*addresses, "show=%3Cb%3E"):
        reloaded = shown(room.teacher(address))
        assert "Leave projector view" in reloaded and "Kim" not in reloaded + address


def test_the_projector_follows_a_table_into_its_next_game_and_tells_of_a_tablet_without_its_name(room):
    room.free_play("forest")
    pages, teacher = room.seated("Kim", "Lou"), room.teacher()
    for text in ("Tables", "Table 1", "Show on the projector"):
        room.press(teacher, text)
    while not match_of(pages[0]).has_ended:
        room.move(pages)
    sitter.tap(table_of(pages[0]), "table:again")
    room.join("Kim", "another tablet")
    assert match_of(teacher).game_id == match_of(again(room, teacher)).game_id == 2
    assert "A tablet needs you." in shown(teacher) and "Kim" not in shown(teacher)
    for text in ("Make groups", "Really?"):
        room.press(room.pages[-1] if text == "Really?" else room.teacher("tab=tables"), text)
    assert "This table has not started" in shown(teacher)
    room.press(pages[0], "Start the game")
    assert match_of(teacher).game_id == 3


def test_a_vote_is_counted_changed_and_ended(room):
    amy, ben, teacher = room.join("Amy"), room.join("Ben"), room.teacher()
    room.press(teacher, "Vote")
    room.press(teacher, "Start the vote")
    room.press(amy, "Yes")
    room.press(ben, "No")
    assert "2 of 2 have answered. It is a tie: " in shown(teacher)
    room.press(ben := room.tablet("tablet of Ben"), "Yes")
    assert "tie" not in shown(teacher)
    room.pages.remove(amy)
    room.press(teacher, "End the vote")
    room.press(amy, "No")
    assert "The vote has ended." in shown(amy)
    assert "You are in, Ben!" in shown(ben)
    amy.close()


def test_the_class_votes_on_a_tables_board(room):
    room.free_play("tweeeet")
    amy, _ = room.seated("Amy", "Ben")
    teacher = room.teacher()
    for text in ("Tables", "Table 1", "Vote on this board", "Start the vote"):
        room.press(teacher, text)
    (stage,) = found(amy, Stage)
    stage.screen.tap("hex:d2")
    room.settle()
    assert "<span>d2</span>" in markup(teacher)


@pytest.mark.parametrize(
    ("text", "choices", "cause"),
    [("", "a\nb", "Write the question"), ("Why?", "a\na", "2 to 6 choices"), ("x" * 121, "a\nb", "at most 120")],
)
def test_a_vote_that_will_not_do_is_refused(room, text, choices, cause):
    room.press(teacher := room.teacher(), "Vote")
    teacher.sheet._text.value, teacher.sheet._choices.value = text, choices
    room.press(teacher, "Start the vote")
    assert cause in shown(teacher)


def test_the_results_have_goals_a_csv_and_replays_and_text_stays_text(room):
    room.give(6)
    pages = room.seated(ATTACK, "Ben", "Cy", "Di")
    for _ in range(4):
        room.move(pages)
    answer(pages[0], "team-score", "5")
    answer(pages[0], "helped", ATTACK)
    answer(pages[1], "team-score", "7")
    room.free_play("forest")
    room.press(pages[0], "Start the game")
    room.move(pages)
    teacher = room.teacher("tab=lesson")
    teacher.sheet._setter.chooser.value = 6
    room.press(teacher, "Go on with it")
    for tab in (
        "Pupils",
        ATTACK,
        "Tables",
        "Answers",
        "Names and",
        "1/4 · What did",
        "Show",
        "Leave projector view",
        "Classes",
        "Unit",
    ):
        room.press(teacher, tab)
        assert not any("<img" in markup(page) for page in (teacher, *pages))
    room.choose(teacher, "Report", "Games outside lessons")
    assert [row["group"] for row in teacher.sheet.report.rows] == [f"{ATTACK} (A), Ben (B), Cy (C), Di (D)"]
    room.choose(teacher, "Report", "Lesson 6")
    report = teacher.sheet.report
    assert "<img" not in markup(teacher)
    assert "By goal" in shown(report)
    rows = list(csv.reader(io.StringIO(report.csv().decode("utf-8-sig"))))[1:]
    assert [row[0] for row in rows] == [f"'{ATTACK}", "Ben", "Cy", "Di"]
    assert not any(cell.startswith("=") for row in rows for cell in row)
    assert [row.get("right") for row in report.rows] == [1, 0, 0, 0]
    sitter.press(report, "Watch")
    assert report.replay.game.here.line()[-1].step == 4


def test_earlier_classes_can_be_opened_carried_on_and_deleted_with_a_way_back(room):
    room.give(6)
    answer(amy := room.join("Amy"), "team-score", "5")
    teacher, first = room.teacher(), room.folder.current_name()
    room.file.close()
    room.press(teacher, "Classes")
    room.press(teacher, "New class")
    assert room.folder.current_name() == first
    room.press(teacher, "Really start a new class?")
    assert amy.attendance.showing == "join"
    for text in ("Classes", "Delete"):
        room.press(teacher, text)
    assert first in room.folder.names()
    room.press(teacher, "Really delete it?")
    assert not list(room.folder.path.glob(f"{first}*"))
    room.press(teacher, "Undo")
    room.press(teacher, "Open")
    room.press(amy, "Amy")
    assert amy.attendance.progress.answers == {"team-score": "5"}
