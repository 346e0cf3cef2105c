"""The teacher's page with a live class: more tabs, what needs the teacher now, and the projector view."""

from __future__ import annotations

from contextlib import suppress
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import N_, Message
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.live import givings, visits, votes
from eduboard.live.bell import TEACHER_ONLY
from eduboard.live.class_file import DISK_FULL, is_disk_full
from eduboard.live.folder import ClassFolder
from eduboard.live.overview import Overview
from eduboard.pages.teacher import slides
from eduboard.pages.teacher.answers_tab import AnswersTab
from eduboard.pages.teacher.classes_tab import ClassesTab
from eduboard.pages.teacher.console import Console
from eduboard.pages.teacher.hand_ins_tab import HandInsTab
from eduboard.pages.teacher.lesson_tab import LessonTab
from eduboard.pages.teacher.pupils_tab import PupilsTab
from eduboard.pages.teacher.requests import Requests
from eduboard.pages.teacher.tables_tab import TablesTab
from eduboard.pages.teacher.teacher_page import HAND_INS, MY_LESSONS, TeacherTab
from eduboard.pages.teacher.unit_tab import UnitTab
from eduboard.pages.teacher.vote_tab import VoteTab
from eduboard.pages.watching import Watch
from eduboard.playing.jobs import Job
from eduboard.widgets.controls import Button, group, html, set_children, set_class, show

# A class makes many changes a second, and each paint takes in all that have come.
SECONDS_AFTER_NEWS = 0.4
# Pupils go, and get stuck, without any change to the file.
SECONDS_BETWEEN_PAINTS = 10
LESSONS_READ_AHEAD = 30


def open_page(context: Context) -> ClassPage:
    page = ClassPage(context)
    page.watch.start()
    page.jobs.start("lessons", page.read_lessons())
    return page


class ClassPage(Console):
    tabs = {  # noqa: RUF012
        "lesson": TeacherTab(N_("Lesson"), LessonTab),
        "mine": MY_LESSONS,
        "pupils": TeacherTab(N_("Pupils"), PupilsTab),
        "answers": TeacherTab(N_("Answers"), AnswersTab),
        "tables": TeacherTab(N_("Tables"), TablesTab),
        "vote": TeacherTab(N_("Vote"), VoteTab),
        "unit": TeacherTab(N_("Unit"), UnitTab),
        HAND_INS: TeacherTab(N_("Hand-ins"), HandInsTab, stays=True),
        "classes": TeacherTab(N_("Classes"), ClassesTab),
    }

    def __init__(self, context: Context) -> None:
        if context.classes_folder is None:
            raise ValueError("This host has no folder of classes.")
        self.folder, self.is_open = ClassFolder(context.classes_folder, context.bell), False
        self._opened: Overview | None = None
        self._shown_slide = ""
        super().__init__(context)
        self.watch = Watch(self, self.refresh, SECONDS_BETWEEN_PAINTS)
        context.bell.listen([TEACHER_ONLY], self._hear_news)

    def lay_out(self, tab_box: Any) -> None:
        say = self.say
        self._pause = Button("", self.act(lambda: visits.set_paused(self.file, not self.overview.state.is_paused)))
        self.bar.children += (self._pause,)
        self._warning, self._requests, self._slide = html(), Requests(self), group(())
        self._desk = group((self.bar, self._warning, tab_box, self._requests), "eb-column eb-tab-page")
        self._leave = Button("", self.act(self.project), "eb-leave")
        self._screen = group((self._slide, self._leave), "eb-column eb-slide")
        self._leave_words = say("Leave projector view"), say("A tablet needs you. Leave projector view")
        self.set_body(self._desk, self._screen)

    @property
    def sheet(self) -> Any:
        return self._slide.children[0] if self._slide.children else super().sheet

    def read_lessons(self) -> Job:
        """Ahead of the unit's page and the reports, while the teacher looks at the first tab."""
        yield SECONDS_AFTER_NEWS
        with suppress(EduboardError):  # The tab that needs it will say so.
            for giving in givings.all_given(self.file)[-LESSONS_READ_AHEAD:] if self.is_open else ():
                giving.title(self.say)
                for step in giving.whole(self.say.lang).steps:
                    _ = isinstance(step.activity, PuzzlesActivity) and step.activity.puzzles.puzzles
                    yield None

    def _hear_news(self) -> None:
        def wake_soon() -> Job:
            yield SECONDS_AFTER_NEWS
            self.watch.wake()

        if not self.jobs.is_running("news"):
            self.jobs.start("news", wake_soon())

    def prepare_vote(self, game: int, step: int) -> None:
        self.turn_to("vote")
        self.show_tab("vote")
        self.sheet.use_board((game, step))

    def refresh(self) -> None:
        trouble, slide = self._read_class(), self.address.get("show", "")
        self.show_address()
        # Early, so that no fault in a slide can leave names and marks on the projector.
        show(self._desk, not slide)
        show(self._screen, bool(slide))
        trouble = trouble or (DISK_FULL if is_disk_full(self.folder.path) else None)
        notice = f'<div class="eb-notice" role="alert">{escape(self.say.tell(trouble))}</div>' if trouble else ""
        self._warning.value = notice
        for part in (self._pause, self._requests, *(each for name, each in self.openers.items() if name != "classes")):
            show(part, self.is_open)
        is_needed = self.is_open and bool(self._requests.children)
        self._leave.description = self._leave_words[is_needed]
        set_class(self._leave, "eb-call", is_needed)
        if slide != self._shown_slide:
            self._shown_slide = slide
            set_children(self._slide, [slides.slide_for(self, slide)] if slide else ())
        if not slide:
            self.show_tab(
                self.wanted_tab("pupils" if self.overview.present else "lesson") if self.is_open else "classes"
            )
        self.sheet.paint()

    def _read_class(self) -> Message | None:
        """Why the class cannot be read, if it cannot. The other classes must then stay in reach."""
        was = self._opened, self.is_open
        try:
            if self._opened is None or not self.folder.is_current(self._opened.file):
                self._close_class()
                self._opened = self.overview = Overview(self.folder.current(), self.say.lang)
            self.overview.refresh()
            self._paint_bar()
            self._requests.paint()
            self.is_open, trouble = True, None
        except Exception as error:
            cause = error.plain if isinstance(error, EduboardError) else type(error).__name__
            self.is_open, self.caption_box.value = False, ""
            trouble = Message("This class cannot be opened. Open another, or start a new one. {cause}", cause=cause)
        if was != (self._opened, self.is_open):
            self.forget_tabs()
            set_children(self._slide, ())
            self._shown_slide = ""
        return trouble

    def _paint_bar(self) -> None:
        say, state = self.say, self.overview.state
        present = [each for each in self.overview.pupils if not each.is_gone]
        self._pause.description = say("Let them go on") if state.is_paused else say("Pause all screens")
        set_class(self._pause, "eb-call", bool(state.is_paused))
        set_class(self.openers["pupils"], "eb-call", any(each.has_hand_up for each in present))
        set_class(self.openers["vote"], "eb-call", votes.open_vote(self.file) is not None)
        here = say("Here: {count} of {all}", count=len(present), all=len(self.overview.pupils))
        self.caption_box.value = (
            f"<b>{escape(' · '.join(filter(None, (state.name, here))))}</b>"
            f"<br><small>{escape(say.tell(self.overview.assignment.title))}</small>"
        )

    def _close_class(self) -> None:
        if self._opened:
            self._opened.file.close()
        self._opened = None

    def close(self) -> None:
        super().close()
        self._close_class()
