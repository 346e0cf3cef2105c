"""One pupil's page in the class: who it is, what it should show, and keeping its work."""

from __future__ import annotations

from contextlib import suppress
from typing import Literal

from eduboard.i18n.words import Message
from eduboard.lessons.progress import LessonProgress
from eduboard.live import assignment, roster, votes, works
from eduboard.live.assignment import Assignment
from eduboard.live.class_file import NotStored
from eduboard.live.folder import ClassFolder
from eduboard.live.pupil_game import PupilGame
from eduboard.playing.keeping.keeper import new_id

Showing = Literal["join", "removed", "elsewhere", "unsaved", "vote", "paused", "waiting", "work"]


class Attendance:
    """``poll`` catches up with the class. ``sitting`` grows whenever the work in hand is replaced.

    A pupil's newest page is the one that counts, so a kernel that a reload has left behind writes nothing.
    """

    def __init__(self, folder: ClassFolder, visitor: str, lang: str) -> None:
        self._folder, self._visitor, self._lang, self._page = folder, visitor, lang, new_id()
        self.file = folder.current()
        self.pupil: roster.Pupil | None = None
        self.assignment, self.sitting = Assignment(), 0
        self.progress: LessonProgress | None = None
        self.pupil_games: dict[str, PupilGame] = {}
        self.ballot: votes.Ballot | None = None
        # Why the last change is not in the file yet.
        self.unsaved: Message | None = None
        self._in_hand: object = None
        self._lesson, self._calls_heard = "", 0
        self._read(takes_over=True)

    @property
    def showing(self) -> Showing:
        if self.pupil is None:
            return "join"
        if not self.pupil.is_in_class:
            return "removed"
        if self.pupil.page != self._page:
            return "elsewhere"
        if self.unsaved:
            return "unsaved"
        if self.ballot:
            return "vote"
        if self.state.is_paused:
            return "paused"
        return "work" if self.assignment.form or self.assignment.free_play else "waiting"

    def poll(self) -> bool:
        """True if anything may have changed."""
        was_unsaved = self.unsaved
        if was_unsaved:
            self._save()
        if self.file.revision == self.state.revision:
            return self.unsaved != was_unsaved
        self._read()
        return True

    def _read(self, takes_over: bool = False) -> None:
        if not self.file.state.is_current and self._folder.current_name() != self.file.path.stem:
            self.file.close()
            self.file, takes_over = self._folder.current(), True
        pupil = roster.on_device(self.file, self._visitor)
        is_taken = bool(pupil and (takes_over or pupil.page == roster.READ_ANEW + self._page))
        if pupil and is_taken:
            roster.take_page(self.file, pupil.id, self._page)
        # First, so that whatever changes from here on is read again.
        state = self.file.state
        self.pupil = pupil = roster.on_device(self.file, self._visitor)
        self.assignment = assignment.current(self.file, self._lang)
        is_mine = pupil is not None and pupil.page == self._page
        in_hand = (self.file, pupil.id, self.assignment) if pupil and is_mine else None
        if in_hand != self._in_hand or is_taken:
            self._take_up(pupil if is_mine else None, state.lesson or "")
            self._in_hand = in_hand
        self.state = state
        if pupil and is_mine:
            self._follow(pupil)

    def _take_up(self, pupil: roster.Pupil | None, lesson: str) -> None:
        whole, form = self.assignment.whole, self.assignment.form
        self.progress = works.load(self.file, lesson, pupil, whole, form) if pupil and whole and form else None
        self.pupil_games = {o.key: PupilGame(self.file, pupil.id, o) for o in self.assignment.offers()} if pupil else {}
        self.ballot, self.unsaved, self._lesson = None, None, lesson
        self._calls_heard = pupil.calls_heard if pupil else 0
        self.sitting += 1
        if self.progress:
            self.progress.listeners.append(self._save)

    def _follow(self, pupil: roster.Pupil) -> None:
        vote = votes.open_vote(self.file)
        if vote != (self.ballot and self.ballot.vote):
            self.ballot = votes.Ballot(self.file, vote, pupil.id) if vote else None
        for pupil_game in self.pupil_games.values():
            pupil_game.refresh()
        if self.progress:
            self.progress.name = pupil.name
            if self.state.called_step and self._calls_heard != self.state.calls:
                self._calls_heard = self.state.calls
                self.progress.go_to_step(self.state.called_step)

    def _save(self) -> None:
        """Work that cannot be saved stays in hand, out of sight, and is tried again at each poll."""
        if self.progress and self.pupil:
            try:
                works.save(self.file, self._lesson, self.pupil.id, self._page, self.progress, self._calls_heard)
                self.unsaved = None
            except NotStored as error:
                self.unsaved = error.plain

    def join(self, name: str) -> None:
        roster.join(self.file, self._visitor, name)
        self._read(takes_over=True)

    def take_over(self) -> None:
        self._read(takes_over=True)

    def note_present(self) -> None:
        if self.pupil and self.pupil.page == self._page:
            with suppress(NotStored):  # No work depends on it.
                roster.note_seen(self.file, self.pupil.id)

    def toggle_hand(self) -> None:
        if self.pupil:
            roster.set_hand(self.file, self.pupil.id, not self.pupil.has_hand_up)

    def close(self) -> None:
        self.file.close()
