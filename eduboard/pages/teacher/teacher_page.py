"""What the teacher's link opens: a row of tabs, with one in sight. ``class_page`` adds what a live class has."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any, NamedTuple
from urllib.parse import parse_qsl, urlencode

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.games.puzzle_sets import puzzle_words
from eduboard.i18n.words import N_, Words, languages, own_name
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import LONGEST_QUERY, Destination, language_in
from eduboard.pages.teacher.lesson_link import LessonLink
from eduboard.pages.teacher.my_lessons.my_lessons_tab import MyLessonsTab
from eduboard.results.importing.inbox import Inbox
from eduboard.widgets.controls import Button, close_all, group, html, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.results.desk import Desk

HAND_INS = "hand-ins"
_FORM = ("lesson", "short", "without")
_IN_ADDRESS = ("page", "lang", "tab", "show", "open", *_FORM)


class TeacherTab(NamedTuple):
    title: str
    make: Callable[[Any], Any]
    # It is only hidden while another is in sight, so that nothing typed into it is lost.
    stays: bool = False


def _desk(page: TeacherPage) -> Desk:
    return Desk(page.context, Inbox(puzzle_words(page.say.lang), page.own_lessons), resumes=True)


def _my_lessons(page: TeacherPage) -> MyLessonsTab:
    def note_open(name: str | None) -> None:
        page.note(open=name)

    use = page.act(page.turn_to, "lesson")
    return MyLessonsTab(page, page.own_lessons, page.address.get("open"), note_open, page.choose_lesson, use)


MY_LESSONS = TeacherTab(N_("My lessons"), _my_lessons, stays=True)


class TeacherPage(Panel):
    """The address holds what is in sight, so that a reload comes back to it."""

    tabs = {  # noqa: RUF012
        "lesson": TeacherTab(
            N_("Lesson"), lambda page: LessonLink(page, page.own_lessons, page.chosen(), page.note), stays=True
        ),
        "mine": MY_LESSONS,
        HAND_INS: TeacherTab(N_("Hand-ins"), _desk, stays=True),
    }

    def __init__(self, context: Context) -> None:
        super().__init__(say := Words(language_in(context.query)), "eb-front eb-live eb-teach", context)
        self.own_lessons = OwnLessons(context.lessons_folder)
        # The teacher's own lesson that was last worked on, with which the tab for setting one opens.
        self.own_in_hand: str | None = None
        asked = dict(parse_qsl(context.query[:LONGEST_QUERY]))
        self.address = {name: text for name, text in asked.items() if name in _IN_ADDRESS}
        if asked.get("page") == "results":
            self.address.setdefault("tab", HAND_INS)
        self.openers = {name: Button(say(tab.title), self.act(self.turn_to, name)) for name, tab in self.tabs.items()}
        self.caption_box, self._languages = html(classes="eb-grow eb-class-title"), html()
        self.bar = group((*self.openers.values(), self.caption_box, self._languages), "eb-row eb-tabs")
        self._made: dict[str, Any] = {}
        self._shown_tab, self._shown_address = "", ""
        self._tab_box = group(())
        self.lay_out(self._tab_box)
        self.guarded(self.refresh)()

    def lay_out(self, tab_box: Any) -> None:
        self.set_body(self.bar, tab_box)

    @property
    def sheet(self) -> Any:
        """What is in sight."""
        return self._made[self._shown_tab]

    def act(self, act: Callable[..., object], *arguments: object) -> Callable[..., None]:
        """A control's callback. The page is brought up to date after it, even if it fails."""

        def call(*given: object) -> None:
            try:
                act(*arguments, *given)
            finally:
                self.refresh()

        return self.guarded(call)

    def turn_to(self, tab: str) -> None:
        self.address["tab"] = tab

    def note(self, **fields: object) -> None:
        """In the address. What is false is left out."""
        self.address = {name: str(value) for name, value in (self.address | fields).items() if value}
        self.show_address()

    def chosen(self) -> Destination:
        """The lesson that has just been written, or else the form that the address holds."""
        form = {"lesson": self.own_in_hand} if self.own_in_hand else {"lesson": "1"} | self.address
        with suppress(EduboardError):
            place = Destination.from_query(urlencode({name: form[name] for name in _FORM if name in form}))
            place.form_of(place.whole_lesson(self.own_lessons))
            return place
        self.report(EduboardError("The lesson in this address is not here, so lesson 1 is shown."))
        return Destination(lesson=1)

    def choose_lesson(self, name: str | None) -> None:
        self.own_in_hand = name
        self._keep_only([each for each in self._made if each != "lesson"])

    def refresh(self) -> None:
        self.show_tab(self.wanted_tab("lesson"))

    def wanted_tab(self, otherwise: str) -> str:
        if self.address.get("tab") not in self.tabs:
            self.address["tab"] = otherwise
        return self.address["tab"]

    def show_tab(self, name: str) -> None:
        self.show_address()
        if name not in self._made:
            self._made[name] = self.tabs[name].make(self)
        self._shown_tab = name
        self._keep_only([each for each in self._made if each == name or self.tabs[each].stays])
        for each, made in self._made.items():
            show(made, each == name)
        for each, button in self.openers.items():
            set_class(button, "eb-on", each == name)

    def forget_tabs(self) -> None:
        self._keep_only([])

    def _keep_only(self, names: list[str]) -> None:
        old, self._made = self._made, {name: self._made[name] for name in names}
        self._tab_box.children = tuple(self._made.values())
        for name in old.keys() - names:
            close_all(old[name])

    def show_address(self) -> None:
        if (query := urlencode(self.address)) != self._shown_address:
            self._shown_address = query
            self.link.show_address(query, is_new_page=False)
            self._languages.value = "".join(
                f'<a class="eb-link" lang="{lang}" href="?{escape(urlencode(self.address | {"lang": lang}))}">'
                f"{escape(own_name(lang))}</a>"
                for lang in languages()
                if lang != self.say.lang
            )
