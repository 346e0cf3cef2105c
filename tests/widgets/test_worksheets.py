"""Plans, worksheets and keys without a terminal."""

import base64
import re
from contextlib import closing

import ipywidgets
import pytest
from lesson_work import OWN_LESSON

import eduboard as eb
from eduboard.context import Context
from eduboard.export.paper.pages import kit_pages
from eduboard.pages.teacher.teacher_page import TeacherPage
from eduboard.widgets.controls import in_sight


def press(panel, label):
    next(w for w in in_sight(panel) if isinstance(w, ipywidgets.Button) and w.description == label).click()


def ready(panel):
    """The sheets on offer, by file name."""
    markup = "".join(w.value for w in in_sight(panel) if isinstance(w, ipywidgets.HTML))
    found = re.findall(r'download="([\w-]+(?:plan|worksheet|key).html)" href="[^,]*,([^"]*)', markup)
    return {name: base64.b64decode(data).decode() for name, data in found}


def test_each_sheet_is_the_kits_and_is_made_on_demand():
    kit = kit_pages([2])
    with closing(eb.worksheets(2)) as panel:
        assert ready(panel) == {}
        for label, sheet in (("Lesson plan", "plan"), ("Worksheet", "worksheet"), ("Answer key", "key")):
            press(panel, label)
            name = f"lesson-2-{sheet}.html"
            assert ready(panel) == {name: kit[name]}
        next(w for w in in_sight(panel) if isinstance(w, ipywidgets.Dropdown)).value = 3
        assert ready(panel) == {}


@pytest.mark.parametrize(("host", "is_linked"), [("192.0.2.7", True), ("127.0.0.1", False)])
def test_the_apps_plan_has_a_link_that_tablets_can_follow(host, is_linked):
    with closing(TeacherPage(Context(address=f"http://{host}:8866/?token=abc"))) as page:
        press(page, "The 20-minute form")
        press(page, "Lesson plan")
        assert ("token=abc&amp;lesson=1&amp;short=1" in ready(page)["lesson-1-plan.html"]) == is_linked


def test_on_binder_only_a_built_in_lesson_has_a_link(monkeypatch):
    monkeypatch.setenv("BINDER_LAUNCH_HOST", "https://binder.example/")
    monkeypatch.setenv("BINDER_REQUEST", "v2/gh/school/eduboard/v1")
    for lesson, is_linked in ((2, True), (OWN_LESSON, False)):
        with closing(eb.worksheets(lesson)) as panel:
            press(panel, "Lesson plan")
            (plan,) = ready(panel).values()
            assert ("binder.example" in plan) == is_linked
