"""A lesson in a live class: its games are played at the class's tables, and there is nothing to hand in."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.lessons.model import Step
from eduboard.lessons.outline import LessonPage
from eduboard.lessons.progress import LessonProgress
from eduboard.live.assignment import offer_of
from eduboard.live.pupil_game import PupilGame
from eduboard.pages.pupil.game_box import PupilGameBox
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Box, Button, group, html, show
from eduboard.widgets.lesson import markup
from eduboard.widgets.lesson.activities import open_activity
from eduboard.widgets.lesson.ends import TitlePage
from eduboard.widgets.lesson.pager import LessonPager
from eduboard.widgets.panel import Panel


class DonePage(Box):
    def __init__(self, panel: Panel, progress: LessonProgress) -> None:
        self._progress, self._say, self._words = progress, panel.say, html()
        super().__init__((group((self._words,)),), classes="eb-lesson-end")

    def paint(self) -> None:
        say, progress = self._say, self._progress
        self._words.value = (
            f"{icon('trophy', 96)}<h1>{escape(say('That is the end, {name}!', name=progress.name))}</h1>"
            f"<p>{escape(say('Your teacher has your work. Go back to anything that is not done.'))}</p>"
            + markup.summary(progress, say)
        )


class ClassLesson(LessonPager):
    """``pupil_games`` are by the key of their offer. ``hand`` is the owner's button, for the bar."""

    def __init__(
        self, context: Context, progress: LessonProgress, pupil_games: dict[str, PupilGame], lang: str, hand: Button
    ) -> None:
        super().__init__(context, progress, lang, False)
        offers = ((step, offer_of(progress.whole, step)) for step in progress.lesson.steps)
        self._pupil_games = [(step, pupil_games[offer.key]) for step, offer in offers if offer]
        self.boxes: dict[str, PupilGameBox] = {}
        self._to_game = Button(self.say("Your turn!"), self.guarded(self._go_to_game), "eb-call")
        self._painted: object = None
        self.lay_out([], [hand, self._to_game])
        progress.listeners.append(self.paint)

    def title_page(self) -> TitlePage:
        return TitlePage(self, self.progress)

    def last_page(self) -> DonePage:
        return DonePage(self, self.progress)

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

    def _note_games(self) -> None:
        """The bar and the last page tell how far the games have come."""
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
