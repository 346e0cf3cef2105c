"""A lesson in a live class: its games are played at the class's tables, and there is nothing to hand in."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.lessons.model import Step
from eduboard.lessons.outline import LessonPage
from eduboard.lessons.progress import LessonProgress
from eduboard.live.attendance import Attendance
from eduboard.pages.pupil.game_box import PupilGameBox
from eduboard.pages.pupil.who_is_there import Acting
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Box, Button, group, html, show
from eduboard.widgets.lesson import markup
from eduboard.widgets.lesson.activities import open_activity
from eduboard.widgets.lesson.ends import TitlePage
from eduboard.widgets.lesson.pager import LessonPager
from eduboard.widgets.panel import Panel


class DonePage(Box):
    def __init__(self, panel: Panel, attendance: Attendance, progress: LessonProgress, act: Acting) -> None:
        self._attendance, self._progress, self._say, self._words = attendance, progress, panel.say, html()
        back = Button(panel.say("Back to the class's work"), act(Attendance.end_errand), "eb-main")
        show(back, attendance.assignment.is_errand)
        self._sent = Button(panel.say("Do the puzzles from your teacher"), act(Attendance.take_up_errands), "eb-main")
        self._harder = Button(panel.say("Try harder puzzles"), act(Attendance.take_harder))
        super().__init__(
            (group((self._words, group((back, self._sent, self._harder), "eb-even"))),), classes="eb-lesson-end"
        )

    def paint(self) -> None:
        say, progress = self._say, self._progress
        told = [say("Your teacher has your work.")]
        if any(done < count for done, count in map(progress.done, progress.lesson.steps)):
            told.append(say("Go back to anything that is not done."))
        self._words.value = (
            f"{icon('trophy', 96)}<h1>{escape(say('That is the end, {name}!', name=progress.name))}</h1>"
            f"<p>{escape(' '.join(told))}</p>{markup.summary(progress, say)}"
        )
        show(self._sent, self._attendance.has_put_off)
        show(self._harder, self._attendance.may_take_harder)


class ClassLesson(LessonPager):
    """``on_games`` is told of changes in games."""

    def __init__(
        self,
        context: Context,
        attendance: Attendance,
        progress: LessonProgress,
        lang: str,
        act: Acting,
        on_games: Callable[[], None],
    ) -> None:
        super().__init__(context, progress, lang, False)
        self._attendance, self._act, self._on_games = attendance, act, on_games
        offers = ((step, attendance.assignment.offer_at(step)) for step in progress.lesson.steps)
        self._pupil_games = [(step, attendance.pupil_games[offer.key]) for step, offer in offers if offer]
        self.boxes: dict[str, PupilGameBox] = {}
        self._to_game = Button(self.say("Your turn!"), self.guarded(self._go_to_game), "eb-call")
        self._painted: object = None
        self._held = progress.held
        self.lay_out([], [self._to_game])
        progress.listeners.append(self.paint)

    def title_page(self) -> TitlePage:
        return TitlePage(self, self.progress)

    def last_page(self) -> DonePage:
        return DonePage(self, self._attendance, self.progress, self._act)

    def open_activity(self, step: Step) -> Any:
        pupil_game = next((pupil_game for each, pupil_game in self._pupil_games if each is step), None)
        if pupil_game is None:
            return open_activity(self, self.progress, step, False)
        self.boxes[step.id] = PupilGameBox(self, pupil_game, self._note_games)
        return self.boxes[step.id]

    def _awaited_at(self) -> Step | None:
        here = self.progress.page
        return next(
            (step for step, pupil_game in self._pupil_games if pupil_game.is_awaited and here != LessonPage(step)), None
        )

    def _go_to_game(self) -> None:
        if step := self._awaited_at():
            self.progress.go(self.progress.pages.index(LessonPage(step)))

    def follow(self) -> None:
        """The class file has changed."""
        for step, pupil_game in self._pupil_games:
            if step.id in self.boxes:
                self.boxes[step.id].follow()
            elif pupil_game.match:
                pupil_game.match.refresh()
        self._note_games()
        if self._held != self.progress.held:
            self._held = self.progress.held
            self.paint()

    def _note_games(self) -> None:
        """The bar and the last page tell how far the games have come."""
        self._on_games()
        for step, pupil_game in self._pupil_games:
            played = self.progress.matches.setdefault(step.id, [])
            if pupil_game.match and pupil_game.match.people_here and pupil_game.match not in played:
                played.append(pupil_game.match)
        progress = self.progress
        facts = (
            self._awaited_at(),
            progress.name,
            progress.is_page_done,
            [progress.done(step) for step, _ in self._pupil_games],
        )
        if facts != self._painted:
            self._painted = facts
            self.paint_bar()
            if progress.is_at_hand_in:
                self.page.paint()

    def paint_bar(self) -> None:
        super().paint_bar()
        show(self._to_game, self._awaited_at() is not None)
