"""The teacher's side of the front page: choose a lesson and its form, and give the class its link."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from eduboard.export.poster import poster
from eduboard.lessons import outline
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import Destination
from eduboard.pages.teacher.lesson_setter import LessonSetter
from eduboard.widgets.class_link import link_markup, paragraph
from eduboard.widgets.controls import Box, Button, html, print_link
from eduboard.widgets.panel import Panel


class LessonLink(Box):
    """``go`` opens the lesson on this page."""

    def __init__(self, panel: Panel, lang: str, own: OwnLessons, go: Callable[[Destination], None]) -> None:
        self._say, self._own, self._link = panel.say, own, html(classes="eb-class-link")
        self._context = panel.context
        here = Button(panel.say("Open it here"), panel.guarded(lambda: go(self.setter.place)), "eb-main")
        self.setter: LessonSetter = LessonSetter(panel, lang, own, here, self._paint)
        super().__init__((self.setter, self._link), classes="eb-teacher-page")
        self.setter.begin()

    def _paint(self) -> None:
        self._link.value = f"<h2>{escape(self._say('The link for your class'))}</h2>{self._link_markup()}"

    def _link_markup(self) -> str:
        say, place = self._say, self.setter.place
        if isinstance(place.lesson, str) and not self._own.is_shared:
            return paragraph(say("Here a link cannot hold your own lesson. Send each group the file to open."))
        link = self._context.link_to(place)
        page = link and poster(link, place, outline.title(self.setter.whole))
        sheet = print_link(say("Page to print"), "lesson-link.html", page.encode()) if page else ""
        return link_markup(say, place, link, sheet)
