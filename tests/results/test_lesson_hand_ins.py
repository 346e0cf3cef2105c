import contextlib
import io
import json
import random
import string
from dataclasses import replace

import ipywidgets
import pytest
import resvg_py
import zxingcpp
from hypothesis import given, settings
from hypothesis import strategies as st
from lesson_files import path_of
from lesson_work import OWN_LESSON, own_lesson, worked_through
from PIL import Image, ImageFilter
from table.sitter import control, forest, shown, widgets_in

import eduboard as eb
from eduboard.export import qr
from eduboard.formats import envelope, lesson_codes
from eduboard.i18n.words import Words
from eduboard.lessons import course, hand_in_code
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.work import work_of
from eduboard.playing.table.match import Match
from eduboard.results.answers import marks, tallies
from eduboard.results.hand_ins import marked
from eduboard.results.marking import mark_lesson
from eduboard.widgets.lesson import markup

SAMPLE = OWN_LESSON.with_name("lesson-hand-in-v1.txt").read_text(encoding="utf-8")


@pytest.fixture
def collect():
    desks = []
    yield lambda *sources, **options: desks.append(eb.collect(*sources, **options)) or desks[-1]
    for desk in desks:
        desk.close()


def unpacked(code):
    return lesson_codes.from_payload(envelope.unpack(code)[1])


def test_the_sample_of_version_1_is_marked(collect):
    (row,) = collect(OWN_LESSON, SAMPLE).rows
    replies = [value for key, value in row.items() if key.startswith("reply_")]
    assert replies == ["e2", "6", "Nothing", "The low trees had no guard.", "h2", "c1"]
    assert [value for key, value in row.items() if key.startswith("mark_")] == [True, False, True, True]
    assert (row["group"], row["right"], row["questions"], row["solved_observation"]) == ("美 Mei 7", 3, 4, 2)
    # The bot's seat shows nothing about the group.
    assert (row["chances_paying_A"], "chances_paying_B" in row) == (3, False)


@pytest.mark.parametrize("number", course.FILES)
def test_a_whole_lesson_in_one_language_fits_a_qr_code_and_is_marked_in_the_other(collect, number):
    reason = "因為那棵樹沒有黑熊守護，而且它是全場最高的，所以我們先幫它找動物。"
    progress = worked_through(course.built_in(number, "zh-TW"), "王小美、陳大文", reason=reason)
    code = hand_in_code.write(progress)
    assert qr.to_svg(code.replace("-", ""), "")
    (row,) = collect(code).rows
    assert (row["lesson"], row["finished"], row["right"]) == (number, True, row["questions"])
    assert progress.resumed(progress.kept()).kept() == progress.kept()


def test_the_largest_qr_code_is_read_from_a_poor_picture():
    def square(length):
        text = "".join(random.Random(1).choices(string.ascii_uppercase + string.digits, k=length))
        return text, qr.to_svg(text, "")

    text, svg = square(1588)
    assert square(1589)[1] is None
    svg = svg.replace("<svg ", '<svg xmlns="http://www.w3.org/2000/svg" width="480" height="480" ')
    on_screen = Image.open(io.BytesIO(bytes(resvg_py.svg_to_bytes(svg_string=svg)))).convert("L")
    tilted = on_screen.resize((640, 600)).rotate(12, Image.Resampling.BILINEAR, expand=True, fillcolor=255)
    photo = tilted.filter(ImageFilter.GaussianBlur(1.2)).point(lambda grey: 70 + grey // 2)
    assert [found.text for found in zxingcpp.read_barcodes(photo)] == [text]


def test_an_own_lesson_waits_for_its_file_and_is_never_marked_against_another(collect):
    desk = collect(SAMPLE)
    changed = OWN_LESSON.read_bytes().replace(b"choice: Nothing", b"choice: Two")
    for content in (b"# Broken\n\n```lesson\ngame: chess\n```\n", changed):
        desk.add(content)
        assert desk.rows == []
        assert "Add that lesson's file" in desk.problems[0]
    assert "Line 4: " in desk.problems[1]
    desk.add(OWN_LESSON)
    assert (len(desk.rows), len(desk.problems)) == (1, 1)


@pytest.mark.parametrize("number", course.FILES)
def test_each_lesson_is_kept_under_its_fingerprint(number):
    name = f"{number}-{course.built_in(number).fingerprint}.md"
    assert (course.RELEASED / name).is_file(), f"Copy {course.FILES[number].name} to lessons/released/{name}"


@pytest.mark.parametrize("path", sorted(course.RELEASED.iterdir()), ids=lambda path: path.stem)
def test_a_released_lesson_still_has_its_fingerprint(path):
    number, fingerprint = path.stem.split("-")
    assert course.released(int(number), fingerprint, "zh-TW").fingerprint == fingerprint


def test_a_hand_in_keeps_its_marks_after_its_lesson_has_changed(collect, monkeypatch):
    code = hand_in_code.write(worked_through(course.built_in(2), most_moves=2))
    before, rewritten = collect(code).rows, replace(course.built_in(3), number=2)
    monkeypatch.setattr(course, "built_in", lambda *_: rewritten)
    assert collect(code).rows == before != []


def test_work_is_marked_alike_with_and_without_a_code_between():
    progress = worked_through(own_lesson(), most_moves=6)
    carried = hand_in_code.read(unpacked(hand_in_code.write(progress)), progress.whole)
    direct, coded = (marked("", work, Words()) for work in (work_of(progress), carried))
    assert (direct.answers, direct.habits) == (coded.answers, coded.habits)
    assert marks(direct.answers) == (0, 4, 0, 0) and direct.habits


def test_a_version_of_a_lesson_that_was_never_released_marks_nothing(collect):
    code = unpacked(hand_in_code.write(worked_through(course.built_in(2), most_moves=2)))
    desk = collect(code._replace(fingerprint="00000000").write())
    assert (desk.rows, "another version of the lesson" in desk.problems[0]) == ([], True)


def test_a_later_hand_in_replaces_the_earlier_in_either_order_and_other_groups_stay(collect):
    progress = worked_through(own_lesson(), most_moves=2)
    earlier, namesake = hand_in_code.write(progress), hand_in_code.write(worked_through(own_lesson(), most_moves=2))
    progress.answer(progress.lesson.questions["step-2-1"], "1")
    later = hand_in_code.write(progress)
    for codes in ((earlier, later), (later, earlier)):
        assert [row["right"] for row in collect(OWN_LESSON, *codes, namesake).rows] == [3, 4]


def test_the_name_in_the_code_stands_unless_the_teacher_chooses_the_lists(collect):
    listed = f"Name,Code\nTable 3,{SAMPLE}"
    desk = collect(OWN_LESSON, listed)
    menu = control(desk, "Names from")
    assert (desk.rows[0]["group"], menu.label) == ("美 Mei 7", "the codes themselves")
    menu.index = 0
    assert desk.rows[0]["group"] == "Table 3" and "Table 3" in menu.label
    assert collect(OWN_LESSON, listed, names="Name").rows[0]["group"] == "Table 3"


def test_steps_that_were_left_out_count_against_nobody(collect):
    whole = own_lesson()
    (row,) = collect(OWN_LESSON, hand_in_code.write(worked_through(whole, form=whole.short()))).rows
    assert (row["right"], row["questions"], row["finished"]) == (1, 1, True)


def test_the_desk_counts_unanswered_questions_as_left_like_a_class(collect):
    progress = LessonProgress(own_lesson())
    progress.set_name("Mei")
    question = progress.lesson.questions["step-2-1"]
    progress.answer(question, question.right[0])
    assert "1 of 13 left" in shown(collect(OWN_LESSON, hand_in_code.write(progress)))  # "3 left" is on the next line.


def test_the_desk_goes_by_goal_and_by_question_and_marks_no_prediction(collect):
    wrong = worked_through(own_lesson(), "=1+1", reason="<img src=x>", most_moves=2)
    wrong.answer(wrong.lesson.questions["step-1-1"], "a1")
    desk = collect(OWN_LESSON, SAMPLE, hand_in_code.write(wrong))
    for words in (
        "Observation✓ 40 wrong, 4 right, 0 not answered",
        "e2 ×1 · a1 ×1A guess, so not marked. As it turns out: e2.",
        "1 wrong, 1 right, 0 not answeredA right answer: 1 energy. Commonest mistake: Nothing (×1).",
        "Look for: A fare set against a meal.美 Mei 7 The low trees had no guard.=1+1 <img src=x>",
    ):
        assert words in shown(desk)
    assert desk.rows[1]["right"] == 4
    assert not any("<img" in each.value for each in widgets_in(desk) if isinstance(each, ipywidgets.HTML))
    assert '"\'=1+1"' in desk.csv().decode()
    assert [label for label, _ in desk.chooser.options][:2] == ["美 Mei 7 · Fly home", "美 Mei 7 · Exit ticket"]


def test_two_own_lessons_that_ask_the_same_questions_are_tallied_apart(collect):
    texts = [OWN_LESSON.read_text(encoding="utf-8").replace("the lake", name, 1) for name in ("one", "two")]
    desk = collect(*texts, *(hand_in_code.write(worked_through(course.from_text(t), most_moves=2)) for t in texts))
    assert {len(each.answers) for each in tallies(desk.inbox.results().answers)} == {1}
    assert shown(desk).count("By goal") == 2


def test_the_games_of_a_step_are_handed_in_whatever_they_opened_on_and_the_limit_is_told():
    progress = LessonProgress(own_lesson())
    for seed in range(11):
        assert ("Only the last 10 games" in markup.summary(progress, Words())) == (seed == 10)
        game = eb.new_game("tweeeet", seed=seed)
        game.play(game.legal_moves()[0])
        progress.note_match(progress.lesson.steps[1], Match(game, ["", ""]))
    games = hand_in_code.read(unpacked(hand_in_code.write(progress)), own_lesson()).steps[1].games
    assert [(played.game.seed, played.game.here.step) for played in games] == [(seed, 1) for seed in range(1, 11)]


def test_a_hand_in_of_version_2_opens_with_its_lab_and_its_game():
    with contextlib.closing(
        eb.collect(OWN_LESSON.with_name("lesson-v2.md"), OWN_LESSON.with_name("lesson-hand-in-v2.txt"))
    ) as desk:
        (row,), (hand_in,) = desk.rows, desk.inbox.results().hand_ins
    assert (row["group"], row["questions"], row["right"]) == ("Mei 7", 1, 1)
    assert "Because: “高樹怕閃電”" in next(value for key, value in row.items() if key.endswith("/lab"))
    assert [played.game.view("A").rules.hand_check for step in hand_in.work.steps for played in step.games] == [
        "turn-end"
    ]


@pytest.mark.parametrize("cells", ["as shipped", "damaged", "with a game's code", "with a pasted hand-in"])
def test_a_notebook_yields_its_hand_in_or_one_sentence(cells, tmp_path):
    text = path_of(6).read_text(encoding="utf-8")
    pasted = {
        "with a game's code": forest("sun").code(),
        "with a pasted hand-in": hand_in_code.write(worked_through(course.built_in(6))),
    }
    text = (
        text[:5000] if cells == "damaged" else text.replace("Give your teacher the code below.", pasted.get(cells, ""))
    )
    (path := tmp_path / "Mei.ipynb").write_text(text, encoding="utf-8")
    with contextlib.closing(eb.collect(path)) as desk:
        if cells == "with a pasted hand-in":
            assert ([row["group"] for row in desk.rows], desk.problems) == (["Mei 7"], [])
        else:
            assert (desk.rows, len(desk.problems)) == ([], 1) and "holds no hand-in" in str(desk.problems)


@pytest.mark.parametrize("opener", [eb.from_code, eb.puzzles])
def test_other_boxes_say_where_a_lessons_hand_in_belongs(opener):
    with pytest.raises(eb.EduboardError, match="lesson's hand-in"):
        opener(SAMPLE)


JSON = st.recursive(st.none() | st.booleans() | st.integers() | st.text(max_size=4), lambda inner: st.lists(inner))
WHOLE = own_lesson()


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.integers(0, 2), st.sampled_from(["answers", "guesses", "puzzles", "attempts"]), JSON)
def test_a_made_up_code_is_marked_or_refused(index, field, value):
    steps = list((code := unpacked(SAMPLE)).steps)
    steps[index] = steps[index]._replace(**{field: value})
    with contextlib.suppress(eb.EduboardError):
        work = hand_in_code.read(unpacked(code._replace(steps=steps).write()), WHOLE)
        assert marks(mark_lesson(work, Words())).asked == 4


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.data(), JSON | st.dictionaries(st.sampled_from(["step-1-1", "step-2", "step-3"]), JSON))
def test_damaged_kept_work_is_resumed_or_refused(data, value):
    kept = (progress := LessonProgress(WHOLE)).kept()
    with contextlib.suppress(eb.EduboardError):
        assert hand_in_code.write(progress.resumed(kept | {data.draw(st.sampled_from(sorted(kept))): value}))


def habits(collect, game, *moves):
    for move in moves:
        game.play(move)
    (row,) = collect(game).rows
    return {key[6:-2]: (row[key], row[f"chances{key[5:]}"]) for key in row if key[:6] == "shown_" and key[-1] == "A"}


def test_what_a_forests_moves_show(collect):
    guarded = {"height": 4, "animals": ["bear", None]}
    game = forest("logger logger sun sun", [{"height": 1}, {"height": 5}], [guarded, {"height": 4}])
    shows = habits(collect, game, "logger B1", "logger B2", "grow sun A1")
    assert shows == {"unguarded": (1, 2), "low-trees": (1, 1), "faces": (2, 3), "tall": (1, 1)}


@pytest.mark.parametrize(
    ("move", "shows"),
    [
        ("fly d1", {"paying": (1, 1), "north": (0, 1), "talking": (1, 1), "sharing": (0, 1)}),
        ("fly h3", {"paying": (0, 1), "north": (1, 1), "talking": (0, 1), "sharing": (1, 1)}),
    ],
)
def test_what_a_birds_flight_shows(collect, move, shows):
    birds = {"A": ("e0", 12), "B": ("h0", 5), "C": ("c0", 3), "D": ("i0", 5)}
    position = {
        "game": "tweeeet",
        "rules": {"talk": 3},
        "strips": ["...S.....", ".........", ".......S.", ".........", "O.O.O.O.O"],
        "birds": {seat: {"at": at, "energy": energy} for seat, (at, energy) in birds.items()},
    }
    assert habits(collect, eb.from_position(position), move) == shows


@pytest.mark.parametrize(("name", "group", "doubts"), [("Ms Lin", "Ms Lin", 0), ("", "Mei", 1)])
def test_answers_that_a_notebook_was_given_out_with_pass_for_no_pupils(collect, tmp_path, name, group, doubts):
    code = hand_in_code.write(worked_through(course.built_in(6), name, most_moves=2))
    book = {"cells": [], "metadata": {"eduboard hand-ins": {"key": code}}}
    (tmp_path / "Mei.ipynb").write_text(json.dumps(book), encoding="utf-8")
    desk = collect(tmp_path / "Mei.ipynb")
    assert (desk.rows[0]["group"], shown(desk).count("when it was given out")) == (group, doubts)
    # A live class files a hand-in under any of its names, once they are sure.
    (entry,) = desk.inbox.ledger.entries
    assert not (entry.is_sure and "Mei" in entry.names)
