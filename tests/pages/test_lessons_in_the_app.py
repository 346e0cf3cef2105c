import re
from contextlib import closing
from dataclasses import replace
from html import unescape
from urllib.parse import parse_qs, urlsplit

import ipywidgets
import platformdirs
import pytest
from click.testing import CliRunner
from contexts import front_page
from lesson_work import OWN_LESSON
from live.room import download
from table.sitter import control, press, shown, widgets_in

import eduboard as eb
from eduboard.cli import main
from eduboard.context import APP, Context
from eduboard.hosts import jupyter
from eduboard.i18n.words import Words, languages
from eduboard.lessons import course, editing
from eduboard.links import Destination
from eduboard.pages.teacher.lesson_link import LessonLink
from eduboard.pages.teacher.teacher_page import TeacherPage
from eduboard.widgets.controls import File, Upload

ROOM = "http://192.168.0.2:8866/?token=0123456789abcdef"


@pytest.fixture
def front(tmp_path):
    pages = []
    yield lambda query="": pages.append(front_page(query, address=ROOM, lessons_folder=tmp_path)) or pages[-1]
    for page in pages:
        page.close()


@pytest.fixture
def teacher(tmp_path):
    with closing(TeacherPage(Context("", "a teacher", APP, ROOM, lessons_folder=tmp_path))) as page:
        yield page


def setting(page):
    return next(each for each in widgets_in(page) if isinstance(each, LessonLink))


def link_on(page):
    return unescape(re.search("<textarea[^>]*>(.*?)</textarea>", setting(page)._link.value)[1])


def steps(page):
    return [step.id for step in page.opened.progress.lesson.steps]


def test_the_front_page_is_short_and_all_lessons_are_one_tap_further(front):
    page = front()
    assert len([each for each in widgets_in(page) if isinstance(each, ipywidgets.Button)]) <= 10
    press(page, "Lessons")
    press(page, "Spot the danger")
    assert page.opened.progress.lesson.number == 2
    press(page, "Front page")
    press(page, "Lessons")
    assert all(course.built_in(number).title in shown(page) for number in course.FILES)
    assert shown(page).count("a notebook") == sum(course.built_in(n).needs_notebook for n in course.FILES)


@pytest.mark.parametrize("lang", languages())
def test_a_menu_names_each_lesson_as_the_lesson_does(lang):
    for number in course.FILES:
        assert course.label(number, lang) == ((lesson := course.built_in(number, lang)).title, lesson.game)


def test_a_link_opens_the_form_that_the_teacher_set(front, teacher):
    whole = course.built_in(2)
    setting(teacher).setter.chooser.value = 2
    press(teacher, "The 20-minute form")
    assert link_on(teacher) == f"{ROOM}&lesson=2&short=1"
    assert "eb-qr" in setting(teacher)._link.value
    first, *rest = whole.short().steps
    press(teacher, first.title)
    assert steps(front(urlsplit(link_on(teacher)).query)) == [step.id for step in rest]


def use_own_lesson(teacher):
    press(teacher, "My lessons")
    teacher.sheet.upload.on_files([File("mine.md", OWN_LESSON.read_bytes())])
    press(teacher, "Use it in class")


def test_an_uploaded_lesson_reaches_the_tablets_and_the_desk(front, teacher):
    press(teacher, "My lessons")
    teacher.sheet.upload.on_files([File("mine.md", OWN_LESSON.read_bytes().replace(b"lake\n```", b"pond\n```"))])
    assert "Line 28: " in shown(teacher)
    use_own_lesson(teacher)
    tablet = front(urlsplit(link_on(teacher)).query)
    tablet.opened.page.name.value = "Bo"
    press(teacher, "Hand-ins")
    desk = teacher.sheet
    desk.add(tablet.opened.code())
    assert (desk.rows[0]["group"], desk.rows[0]["lesson"]) == ("Bo", "Round the lake")


@pytest.fixture
def in_voila(monkeypatch, tmp_path):
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_: tmp_path)
    monkeypatch.setenv("QUERY_STRING", "page=teacher")


def test_on_a_hub_an_own_lesson_outlives_the_page_and_gets_no_link(in_voila, tmp_path):
    with closing(jupyter.front_page()) as teacher:
        use_own_lesson(teacher)
        assert "Send each group the file" in shown(teacher) and "Open it here" not in shown(teacher)
    with closing(jupyter.front_page()) as teacher:
        press(teacher, "My lessons")
        assert "Round the lake" in shown(teacher) and "download" in shown(teacher)
    assert len(list((tmp_path / "lessons").iterdir())) == 1


def test_the_file_for_pupils_is_the_same_lesson_without_the_teachers_notes(in_voila):
    text = OWN_LESSON.read_text(encoding="utf-8") + "\n```teacher\nAsk Mei first.\n```\n"
    with closing(jupyter.front_page()) as teacher:
        press(teacher, "My lessons")
        next(each for each in widgets_in(teacher) if isinstance(each, Upload)).on_files([File("a.md", text.encode())])
        press(teacher, "Use it in class")
        sent = download(teacher, "lesson.md").decode()
    assert "Ask Mei" not in sent and course.from_text(sent).fingerprint == course.from_text(text).fingerprint


@pytest.mark.parametrize(
    "path", [OWN_LESSON, *(course.FILES[number] for number in range(9))], ids=lambda path: path.stem
)
def test_pupils_get_no_note_on_what_to_look_for(path):
    text = editing.copy_of(path.read_text(encoding="utf-8"), Words("en"), ())
    for lang in ("en", "zh-TW"):
        whole, sent = (course.from_text(each, lang) for each in (text, editing.for_pupils(text)))
        assert sent.fingerprint == whole.fingerprint
        assert [*sent.questions.values()] == [replace(each, look_for="") for each in whole.questions.values()]
    assert "look for:" not in editing.for_pupils(text)


def test_on_binder_the_link_launches_a_binder_and_holds_no_own_lesson(in_voila, monkeypatch, request):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://mybinder.org/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/a-school/eduboard/v1")
    request.addfinalizer((teacher := jupyter.front_page()).close)
    setting(teacher).setter.chooser.value = 2
    printed = CliRunner().invoke(main, ["link", "github.com/a-school/eduboard", "--ref=v1", "--lesson=2"]).output
    assert link_on(teacher) in printed.split()
    assert "lab/tree/notebooks/02-spot-the-danger.ipynb" in printed
    use_own_lesson(teacher)
    assert "Send each group the file" in shown(teacher)
    monkeypatch.setenv("QUERY_STRING", "page=lessons")
    request.addfinalizer((group := jupyter.front_page()).close)
    next(each for each in widgets_in(group) if isinstance(each, Upload)).on_files(
        [File("mine.md", OWN_LESSON.read_bytes())]
    )
    assert steps(group) == ["step-1", "step-2", "step-3"]


@pytest.mark.parametrize("query", ["", "page=teacher", "page=results", "game=forest&page=results", "page=lessons"])
def test_the_pupils_link_leads_to_no_key_and_no_desk(front, query):
    page = front(query)
    assert page.opened is None
    assert not [word for word in ("For the teacher", "Answer key", "Hand-in") if word in shown(page)]
    assert ("has a link of its own" in shown(page)) == ("teacher" in query or "results" in query)


def test_a_blank_hand_in_shows_a_pupil_no_right_answer(front):
    code = front("lesson=2").opened.code()
    typed = front("page=code")
    control(typed, "Paste a code here").value = code
    press(typed, "Open the code")
    for page in (typed, front(f"code={code}")):
        assert "Give it to your teacher" in shown(page) and "A right answer" not in shown(page)


def test_the_teachers_desk_comes_back_after_a_reload_with_what_was_pasted(tmp_path):
    context = Context("page=results", "a teacher", APP, ROOM, work_folder=tmp_path)
    with closing(TeacherPage(context)) as page:
        page.sheet.box.value = f"Bo: {eb.new_game('forest').code()}"
        for text in ("Add to the table", "Lesson", "Hand-ins"):
            press(page, text)
        address = page._shown_address
    with closing(TeacherPage(replace(context, query=address))) as page:
        assert [row["group"] for row in page.sheet.rows] == ["Bo"]


def test_the_command_puts_the_form_into_binders_link():
    options = ["--lesson=2", "--short", "--without=1", "--lang=zh-TW"]
    printed = CliRunner().invoke(main, ["link", "github.com/a-school/eduboard", "--ref=v1", *options]).output
    query = parse_qs(urlsplit(printed.split()[-1]).query)["urlpath"][0].partition("?")[2]
    assert Destination.from_query(query) == Destination(lesson=2, short=True, without="1", lang="zh-TW")


@pytest.mark.parametrize("query", ["lesson=99", "lesson=../a.md", "lesson=2&without=x", "short=1", "lesson=2&seed=1"])
def test_a_bad_lesson_link_is_refused(query):
    with pytest.raises(eb.EduboardError):
        Destination.from_query(query)


def test_a_link_to_a_lesson_that_is_not_open_says_what_to_do(front):
    page = front("lesson=own-0123456789ab")
    assert (page.opened, "The teacher can open its file" in shown(page)) == (None, True)
