"""What the teacher's link opens: a row of tabs, one of them in sight, or else a slide."""

from __future__ import annotations

import time
from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.i18n.words import N_
from eduboard.live import votes
from eduboard.live.class_file import DISK_FULL, is_disk_full
from eduboard.live.overview import Overview, set_paused
from eduboard.pages.teacher.answers_tab import AnswersTab
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.pages.teacher.lesson_tab import LessonTab
from eduboard.pages.teacher.pupils_tab import PupilsTab
from eduboard.pages.teacher.results_tab import ClassesTab, ResultsTab
from eduboard.pages.teacher.tables_tab import TablesTab
from eduboard.pages.teacher.vote_tab import VoteTab
from eduboard.widgets.controls import Button, group, html, set_children, set_class, show

SECONDS_BETWEEN_POLLS = 1
# Pupils go, and get stuck, without any change to the file.
SECONDS_BETWEEN_PAINTS = 5
TABS: dict[Callable[[Console], Sheet], str] = {
    LessonTab: N_("Lesson"),
    PupilsTab: N_("Pupils"),
    AnswersTab: N_("Answers"),
    TablesTab: N_("Tables"),
    VoteTab: N_("Vote"),
    ResultsTab: N_("Results"),
    ClassesTab: N_("Classes"),
}


def open_page(context: Context) -> Any:
    return ClassPage(context).watch()


class ClassPage(Console):
    def __init__(self, context: Context) -> None:
        super().__init__(context, "eb-teach")
        say = self.say
        self.overview = Overview(self.folder.current(), say.lang)
        self._openers = {tab: Button(say(title), self.act(self._turn_to, tab)) for tab, title in TABS.items()}
        self._pause = Button("", self.act(lambda: set_paused(self.file, not self.overview.state.is_paused)))
        self._title, self._warning = html(classes="eb-grow eb-class-title"), html()
        self._tab, self._slide = group(()), group(())
        bar = group((*self._openers.values(), self._title, self._pause), "eb-row eb-tabs")
        self._desk = group((bar, self._warning, self._tab))
        leave = Button(say("Leave projector view"), self.act(set_children, self._slide, ()), "eb-leave")
        self._screen = group((self._slide, leave), "eb-column eb-slide")
        self.set_body(self._desk, self._screen)
        self.act(self._turn_to, PupilsTab if self.overview.standings else LessonTab)()

    @property
    def sheet(self) -> Any:
        """The tab or slide in sight."""
        return (self._slide.children or self._tab.children)[0]

    def _turn_to(self, tab: Callable[[Console], Sheet]) -> None:
        self.overview.refresh()
        set_children(self._tab, [tab(self)])
        for each, button in self._openers.items():
            set_class(button, "eb-on", each is tab)

    def project(self, slide: Sheet) -> None:
        set_children(self._slide, [slide])

    def prepare_vote(self, game: int, step: int) -> None:
        self._turn_to(VoteTab)
        self.sheet.use_board((game, step))

    def poll(self) -> float:
        if self.file.outside_changes != self._seen or time.monotonic() - self._painted > SECONDS_BETWEEN_PAINTS:
            self.refresh()
        return SECONDS_BETWEEN_POLLS

    def refresh(self) -> None:
        say = self.say
        self._seen, self._painted = self.file.outside_changes, time.monotonic()
        if not self.file.state.is_current and self.folder.current_name() != self.file.path.stem:
            old, self.overview = self.file, Overview(self.folder.current(), say.lang)
            set_children(self._slide, ())
            self._turn_to(LessonTab)
            old.close()
        self.overview.refresh()
        state, standings = self.overview.state, self.overview.standings
        self._pause.description = say("Let them go on") if state.is_paused else say("Pause all screens")
        set_class(self._pause, "eb-call", bool(state.is_paused))
        set_class(self._openers[PupilsTab], "eb-call", any(each.mood == "hand up" for each in standings))
        set_class(self._openers[VoteTab], "eb-call", votes.open_vote(self.file) is not None)
        joined = say("Joined: {count}", count=len(standings))
        self._title.value = (
            f"<b>{escape(say.tell(self.overview.assignment.title))}</b><br><small>{escape(joined)}</small>"
        )
        full = f'<div class="eb-notice" role="alert">{escape(say.tell(DISK_FULL))}</div>'
        self._warning.value = full if is_disk_full(self.folder.path) else ""
        show(self._desk, not self._slide.children)
        show(self._screen, bool(self._slide.children))
        self.sheet.paint()

    def close(self) -> None:
        super().close()
        self.file.close()
