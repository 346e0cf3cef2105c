"""``eb.worksheets``: a lesson's plan, worksheet and key, with no terminal."""

from __future__ import annotations

import os
from functools import partial
from html import escape

from eduboard import links
from eduboard.context import Context
from eduboard.core import checks
from eduboard.export import qr
from eduboard.export.paper.pages import sheet_page
from eduboard.i18n.words import N_, Words
from eduboard.lessons import course, outline
from eduboard.lessons.model import Lesson
from eduboard.links import Destination
from eduboard.widgets.controls import Box, Button, Menu, download_link, group, html, print_link, set_class
from eduboard.widgets.panel import Panel
from eduboard.widgets.scroller import Scroller

SHEET_TITLES = {"plan": N_("Lesson plan"), "worksheet": N_("Worksheet"), "key": N_("Answer key")}


def worksheets(context: Context, /, lesson: int | str | os.PathLike[str] = 1, lang: str = "en") -> Worksheets:
    """Open and print a lesson's plan, worksheet or key. ``lesson`` is a number, or the path of your own."""
    say = Words(checks.language(lang))
    if isinstance(lesson, str | os.PathLike):
        return Worksheets(context, course.from_file(lesson, say.lang), say)
    return Worksheets(context, checks.whole_number(lesson, "lesson", 0, max(course.FILES)), say)


class SheetPicker(Box):
    """A sheet is made only when its button is pressed. A browser opens a tab only for a tap, so a link follows."""

    def __init__(self, panel: Panel) -> None:
        self._say = panel.say
        self._buttons = {
            sheet: Button(panel.say(title), panel.guarded(partial(self._make, sheet)))
            for sheet, title in SHEET_TITLES.items()
        }
        self._ready, self._scroller = html(), Scroller()
        super().__init__((group(self._buttons.values(), "eb-even"), self._ready, self._scroller), classes="eb-column")

    def offer(self, lesson: Lesson, link: str | None) -> None:
        """The plan shows the link, if a tablet could scan it and do the lesson there."""
        self._lesson, self._link = lesson, None
        if link and not lesson.needs_notebook and not links.is_on_this_computer(link) and qr.fits(link):
            self._link = link
        self._show(None, "")

    def _make(self, sheet: str) -> None:
        say = self._say
        name, page = sheet_page(self._lesson, sheet, say.lang, self._link)
        ways = print_link(say("Open and print"), name, page.encode())
        ways += download_link(say("Download"), name, page.encode(), "text/html")
        self._show(sheet, f'<div class="eb-copying" role="status">{ways}</div>')
        self._scroller.scroll()

    def _show(self, chosen: str | None, markup: str) -> None:
        self._ready.value = markup
        for sheet, button in self._buttons.items():
            set_class(button, "eb-on", sheet == chosen)


class Worksheets(Panel):
    def __init__(self, context: Context, first: int | Lesson, say: Words) -> None:
        super().__init__(say, context=context)
        self._picker = SheetPicker(self)
        self._chooser = Menu(say("Lesson"), self.guarded(self._choose), "eb-unlabelled")
        options: list[tuple[str, int | Lesson]] = [(f"{n}. {course.label(n, say.lang).title}", n) for n in course.FILES]
        if isinstance(first, Lesson):
            options.append((say.tell(outline.title(first)), first))
        self._chooser.fill(options, [lesson for _, lesson in options].index(first))
        self.set_body(html(f"<h2>{escape(say('Plans, worksheets and keys'))}</h2>"), self._chooser, self._picker)
        self._choose(first)

    def _choose(self, lesson: int | Lesson) -> None:
        lang = self.say.lang
        if isinstance(lesson, Lesson):
            self._picker.offer(lesson, None)
        else:
            link = self.context.link_to(Destination(lesson=lesson, lang=lang))
            self._picker.offer(course.built_in(lesson, lang), link)
