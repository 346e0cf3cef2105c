"""Paints a ``LessonProgress``: one page at a time, over a bar with Back and Next."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from eduboard.context import Context
from eduboard.i18n.words import Words
from eduboard.lessons.model import Step
from eduboard.lessons.progress import LessonProgress
from eduboard.widgets.controls import Button, close_all, group, html, set_class, show
from eduboard.widgets.lesson import markup
from eduboard.widgets.lesson.step_page import StepPage
from eduboard.widgets.panel import Panel


class LessonPager(Panel):
    """A subclass makes the two end pages, which need a ``paint``, and the activities. Then it calls ``lay_out``,
    and ``paint`` after each change.
    """

    def __init__(self, context: Context, progress: LessonProgress, lang: str, large: bool) -> None:
        say = Words(lang)
        super().__init__(say, "eb-lesson eb-large" if large else "eb-lesson", context)
        self.is_large, self.progress = large, progress
        # Each page is built when it is first reached, and then only hidden, so that nothing on it is lost.
        self._pages: dict[str, Any] = {}
        self._sheet, self._where = group((), "eb-lesson-sheet"), html(classes="eb-lesson-where")
        self.back = Button(say("Back"), self.guarded(lambda: self.progress.go(self.progress.index - 1)))
        self.next = Button("", self.guarded(self._go_on), "eb-lesson-next")

    def lay_out(self, above: Sequence[Any], in_bar: Sequence[Any]) -> None:
        self.set_body(*above, self._sheet, group((*in_bar, self._where, self.back, self.next), "eb-lesson-bar"))
        self.paint()

    def show_pages(self, is_shown: bool) -> None:
        for part in (self._sheet, self._where, self.back, self.next):
            show(part, is_shown)

    def title_page(self) -> Any:
        raise NotImplementedError

    def last_page(self) -> Any:
        raise NotImplementedError

    def open_activity(self, step: Step) -> Any:
        raise NotImplementedError

    def forget_pages(self) -> None:
        old, self._pages, self._sheet.children = self._pages, {}, ()
        for page in old.values():
            close_all(page)

    def _go_on(self) -> None:
        progress, question = self.progress, self.progress.page.question
        if question and progress.can_check(question):
            progress.check(question)
        else:
            progress.go(progress.index + 1)

    def paint(self) -> None:
        self.page = self._page_in_hand()
        for page in self._pages.values():
            if page is not self.page and isinstance(page, StepPage):
                page.leave()
            show(page, page is self.page)
        self.paint_bar()
        self.page.paint()

    def paint_bar(self) -> None:
        progress, say = self.progress, self.say
        self._where.value = markup.where(progress, say)
        question = progress.page.question
        is_blank = question is not None and question.id not in {*progress.answers, *progress.locked}
        if question and progress.can_check(question):
            self.next.description = say("Check")
        else:
            self.next.description = say("Skip") if is_blank else say("Next") if progress.index else say("Start")
        set_class(self.next, "eb-main", progress.is_page_done)
        self.back.disabled, self.next.disabled = not progress.index, progress.is_at_hand_in

    def _page_in_hand(self) -> Any:
        progress = self.progress
        step = progress.page.step and progress.lesson.shown_with(progress.page.step)
        key = f"step {step.id}" if step else "last" if progress.index else "title"
        if key not in self._pages:
            if step:
                self._pages[key] = StepPage(self, progress, step, self.is_large, self.open_activity)
            else:
                self._pages[key] = self.last_page() if progress.index else self.title_page()
            self._sheet.children = tuple(self._pages.values())
        return self._pages[key]
