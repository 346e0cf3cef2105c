"""The teacher's own lessons: their list, and the form that edits their file."""

import base64
import difflib
import json
import re
from contextlib import closing
from urllib.parse import urlencode

import pytest
from contexts import front_page
from table.sitter import choices, control, press, shown, tap, widgets_in

import eduboard as eb
from eduboard.context import APP, Context
from eduboard.i18n.words import Words
from eduboard.lessons import course, editing
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.lessons.question_draft import QuestionDraft
from eduboard.pages.teacher.my_lessons.question_form import QuestionForm
from eduboard.pages.teacher.teacher_page import TeacherPage
from eduboard.widgets.controls import File, Upload
from eduboard.widgets.editor.editor import Editor

MINE = """# Mine

```lesson
format: 2
game: forest
languages: en, zh-TW
```

## Look
zh-TW: 看

Before <b>it</b>.
zh-TW: 之前。

```question
choose: Which?
zh-TW: 哪個？
right choice: This
zh-TW: 這個
choice: That
zh-TW: 那個
```

After \"\"\" \\n.
zh-TW: 之後。

```teacher
A secret note.
```
"""


@pytest.fixture
def teacher(tmp_path):
    pages = []

    def opened(query="tab=mine"):
        folders = {"lessons_folder": tmp_path / "lessons", "work_folder": tmp_path / "work"}
        pages.append(TeacherPage(Context(query, "a teacher", APP, **folders)))
        return pages[-1]

    yield opened
    for page in pages:
        page.close()


def part(page, kind):
    return next(each for each in widgets_in(page) if isinstance(each, kind))


def only_text(page):
    (version,) = page.own_lessons.listed()
    return version.text


def changed_lines(before, after):
    return [line for line in difflib.ndiff(before.split("\n"), after.split("\n")) if line[0] in "+-" and line[2:]]


def with_mine(page, text=MINE):
    page.sheet.upload.on_files([File("mine.md", text.encode())])
    return page


def test_a_tap_question_on_a_board_of_ones_own_joins_a_copy_and_changes_nothing_else(teacher):
    press(page := teacher(), "Copy it")
    before = only_text(page)
    press(page, "Add a question")
    control(page, "Your question").value = "Which tree?\n```"
    press(page, "Build a board")
    tap(editor := part(page, Editor), "tree:B1")
    position = editor.position()
    press(page, "Use this board")
    press(page, "Save")
    assert "Tap the right answer" in shown(page)
    form = part(page, QuestionForm)
    for place in ("tree:A1", "tree:B1", "tree:A1"):
        form.screen.tap(place)
    press(page, "Save")
    assert [line[:11] for line in changed_lines(before, only_text(page))] == [
        "+ ```questi",
        "+ tap: Whic",
        "+ position:",
        "+ answer: B",
        "+ ```",
    ]
    for lang in ("en", "zh-TW"):
        question = course.from_text(only_text(page), lang).steps[0].questions[-1]
        assert (question.text, question.right, question.board.open().position()) == (
            "Which tree? ```",
            ("B1",),
            position,
        )
    assert "Tap your answer on the board" in shown(page)


def test_rewording_keeps_the_other_lines_with_their_translations(teacher):
    page, say = with_mine(teacher("tab=mine&lang=zh-TW")), Words("zh-TW")
    press(page, say("Change this question"))
    control(page, say("Your question")).value = "哪一個才對？"
    control(page, say("Feedback on choice {number}, if you like", number=2)).value = "再想想"
    press(page, say("Save"))
    assert set(changed_lines(MINE, only_text(page))) == {
        "- choose: Which?",
        "- zh-TW: 哪個？",
        "+ choose: 哪一個才對？",
        "+ feedback: 再想想",
    }


def test_removing_a_question_keeps_the_prose_on_both_sides_in_its_language(teacher):
    press(page := with_mine(teacher()), "Change this question")
    press(page, "Remove it")
    for lang in ("en", "zh-TW"):
        step = course.from_text(only_text(page), lang).steps[0]
        assert (step.questions, step.explainer) == ((), course.from_text(MINE, lang).steps[0].explainer)
    press(page, "Undo")
    assert only_text(page) == MINE


@pytest.mark.parametrize("number", course.FILES)
def test_any_lesson_can_be_copied_and_any_question_saved_as_it_is_or_removed(number):
    text = editing.copy_of(course.FILES[number].read_text(encoding="utf-8"), Words(), set())
    lesson = course.from_text(text, "zh-TW")
    assert list(lesson.questions) == list(course.built_in(number).questions)
    saved = emptied = text
    for place, step in enumerate(lesson.steps):
        for count, question in reversed(list(enumerate(step.questions))):
            draft = QuestionDraft(step, question, editing.question_lines(saved, place, count, "zh-TW"))
            saved = editing.with_question(saved, place, count, draft.block())
            emptied = editing.without_question(emptied, place, count)
    assert sorted(saved.split("\n")) == sorted(text.split("\n"))
    assert course.from_text(saved, "zh-TW") == lesson
    left = course.from_text(emptied, "zh-TW")
    assert (left.questions, [step.explainer for step in left.steps]) == ({}, [step.explainer for step in lesson.steps])


def test_a_question_can_be_added_to_a_step_that_ends_in_a_bold_title():
    text = editing.with_question(MINE + "\n**A hint**\n", 0, None, ["```question", "reason: Why?", "```"])
    assert [each.text for each in course.from_text(text).steps[0].questions] == ["Which?", "Why?"]


def test_a_mistake_leaves_the_form_and_the_file_as_they_were(teacher):
    press(page := with_mine(teacher()), "Add a question")
    control(page, "Your question").value = "How many?"
    control(page, "Pupils answer by").value = "number"
    control(page, "Right answer").value = "1 or 2"
    press(page, "Save")
    assert ("is not a number" in shown(page), "Line " in shown(page)) == (True, False)
    assert (control(page, "Your question").value, only_text(page)) == ("How many?", MINE)


def reloaded(teacher, query="tab=mine"):
    choices(page := teacher(query))[0].click()
    return page


def test_a_half_written_question_and_its_half_built_board_outlive_the_page(teacher):
    press(page := teacher(), "Copy it")
    control(page, "Step").value = 1
    press(page, "Add a question")
    control(page, "Your question").value = "Which tree?"
    press(page, "Build a board")
    tap(editor := part(page, Editor), "tree:B1")

    page = reloaded(teacher)
    assert ("not saved yet: “Which tree?”" in shown(page), "Add a question" in shown(page)) == (True, False)
    press(page, "Resume it")
    assert part(page, Editor).position() == editor.position()
    press(page, "Use this board")
    part(page, QuestionForm).screen.tap("tree:B1")

    press(page := reloaded(teacher), "Resume it")
    press(page, "Save")
    question = course.from_text(only_text(page)).steps[1].questions[-1]
    assert (question.text, question.right) == ("Which tree?", ("B1",))
    assert question.board.open().position() == editor.position()
    press(page, "Undo")
    assert "not saved yet" not in shown(page) + shown(reloaded(teacher))


def test_a_rewording_is_resumed_in_another_language_with_its_translations(teacher):
    press(page := with_mine(teacher()), "Change this question")
    control(page, "Feedback on choice 2, if you like").value = "No."
    page, say = reloaded(teacher, "tab=mine&lang=zh-TW"), Words("zh-TW")
    press(page, say("Resume it"))
    press(page, say("Save"))
    assert changed_lines(MINE, only_text(page)) == ["+ feedback: No."]


@pytest.mark.parametrize("ways", [("Start afresh",), ("Resume it", "Cancel")])
def test_a_question_that_is_given_up_is_not_offered_again(teacher, ways):
    press(page := with_mine(teacher()), "Add a question")
    control(page, "Your question").value = "Why?"
    page = reloaded(teacher)
    for way in ways:
        press(page, way)
    assert "Add a question" in shown(page)
    assert "not saved yet" not in shown(reloaded(teacher))


@pytest.mark.parametrize(
    ("old", "new"),
    [('"step": 0', '"step": 9'), ('"choose"', '"sing"'), ('"board": null', '"board": {"position": "["}')],
)
def test_a_damaged_unsaved_question_is_passed_over(teacher, tmp_path, old, new):
    press(page := with_mine(teacher()), "Change this question")
    control(page, "Your question").value = "Why?"
    (file,) = (tmp_path / "work").iterdir()
    file.write_text(file.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    assert "Add a question" in shown(reloaded(teacher))


def test_a_typed_title_is_kept_and_a_question_with_no_right_answer_says_so(teacher):
    page = with_mine(teacher())
    control(page, "Title").value = "Ours"
    press(page, "Add a question")
    control(page, "Your question").value = "How many?"
    control(page, "Pupils answer by").value = "number"
    assert "gets no mark" in shown(page)
    press(page, "Save")
    assert ("gets no mark" in shown(page), course.from_text(only_text(page)).title) == (True, "Ours")


def test_lessons_outlive_the_page_and_a_new_version_takes_the_old_ones_place(teacher, tmp_path):
    (old,) = with_mine(teacher()).own_lessons.listed()
    with closing(front_page(f"lesson={old.name}", lessons_folder=tmp_path / "lessons")) as tablet:
        tablet.opened.page.name.value = "Bo"
        code = tablet.opened.code()
    page = with_mine(teacher(), MINE.replace("Which?", "Which one?"))
    assert "taken the place of: Mine" in shown(page)
    page = teacher()
    assert [re.fullmatch(r"Mine · .*\d.*", each.description) is not None for each in choices(page)] == [True]
    choices(page)[0].click()
    press(page, "Remove the lesson")
    assert page.own_lessons.listed() == []

    # What was handed in for the first version is still marked, and that version can come back.
    press(page, "Hand-ins")
    page.sheet.add(code)
    assert page.sheet.rows[0]["group"] == "Bo"
    control(page := teacher(), "Bring back an earlier version…").value = MINE
    assert only_text(page) == MINE


def test_copies_get_titles_of_their_own_and_do_not_claim_the_originals_hand_ins(teacher):
    page = teacher()
    for _ in range(2):
        press(page, "Copy it")
        press(page, "← My lessons")
    choices(page)[0].click()
    taken = page.own_lessons.listed()[1].title("en")
    control(page, "Title").value = taken
    press(page, "Save the title")
    assert (f"called “{taken}” already" in shown(page), len(page.own_lessons.listed())) == (True, 2)
    press(page, "Hand-ins")
    with closing(eb.lesson(1)) as original:
        original.page.name.value = "Bo"
        page.sheet.add(original.code())
    assert "copy" not in str(page.sheet.rows[0]["lesson"])


def download(page, suffix):
    markup = " ".join(str(getattr(each, "value", "")) for each in widgets_in(page))
    return base64.b64decode(re.search(rf'download="[^"]*\{suffix}" href="[^,]*,([^"]*)', markup)[1]).decode()


def test_a_lesson_downloads_as_its_file_and_as_a_notebook_that_runs_alone(teacher):
    page = with_mine(teacher())
    assert download(page, ".md") == MINE
    book, names, shown_by_cells = download(page, ".ipynb"), {}, []
    assert ("secret note" in book, "Before &lt;b&gt;it" in book) == (False, True)
    for cell in json.loads(book)["cells"]:
        source = "".join(cell["source"])
        if source.startswith("lesson."):
            shown_by_cells.append(eval(source, names))
        elif cell["cell_type"] == "code":
            exec(source, names)
    press(shown_by_cells[0], "This")
    shown_by_cells[-1].page.name.value = "Bo"
    press(page, "Hand-ins")
    page.sheet.add(names["lesson"].code())
    assert (page.sheet.rows[0]["lesson"], page.sheet.rows[0]["right"]) == ("Mine", 1)
    for widget in (*shown_by_cells, names["lesson"]):
        widget.close()


def test_a_folder_that_cannot_be_written_is_named(tmp_path):
    (tmp_path / "taken").write_text("")
    with pytest.raises(eb.EduboardError, match="cannot be kept in"):
        OwnLessons(tmp_path / "taken").add(MINE)


def after_a_reload(teacher, page):
    return teacher(urlencode(page.address))


def test_a_reload_comes_back_to_the_lesson_that_is_open_and_to_the_link_that_was_chosen(teacher):
    press(page := teacher(), "Copy it")
    press(page, "Add a question")
    control(page, "Your question").value = "Which tree?"
    page = after_a_reload(teacher, page)
    press(page, "Resume it")
    press(page, "Cancel")
    press(page, "Use it in class")
    press(page, "The 20-minute form")
    chosen = page.sheet.setter.place
    assert chosen.short and chosen.lesson == page.own_lessons.listed()[0].name
    assert after_a_reload(teacher, page).sheet.setter.place == chosen


@pytest.mark.parametrize(("query", "lesson"), [("lesson=0", 0), ("lesson=3&without=1", 3), ("", 1)])
def test_the_teachers_address_chooses_the_lesson(teacher, query, lesson):
    place = after_a_reload(teacher, teacher(query)).sheet.setter.place
    assert (place.lesson, bool(place.without)) == (lesson, "without" in query)


def test_an_address_with_a_lesson_that_is_not_here_says_so(teacher):
    assert "so lesson 1 is shown" in shown(teacher("lesson=own-000000000000&open=own-000000000000"))


@pytest.mark.parametrize("slip", ["Correct: B\n", "```question\nnumber: How many?\nanswer: lots\n```\n"])
def test_a_stored_file_with_a_mistake_names_its_line_and_can_be_downloaded_and_replaced(teacher, tmp_path, slip):
    good = "# Old\n```lesson\ngame: forest\n```\n## One\n```question\nreason: Why?\n```\n"
    OwnLessons(tmp_path / "lessons").add(good)
    (file,) = (tmp_path / "lessons").iterdir()
    file.write_text(good + slip, encoding="utf-8")
    press(page := teacher(), "Old · questions")
    assert re.search(r"Line (9|11): ", shown(page))
    markup = "".join(str(getattr(each, "value", "")) for each in widgets_in(page))
    assert base64.b64encode((good + slip).encode()).decode() in markup
    part(page.sheet.children[-1], Upload).on_files([File("old.md", good.replace("Why", "How").encode())])
    assert "How?" in shown(page) and "Line " not in shown(page)
