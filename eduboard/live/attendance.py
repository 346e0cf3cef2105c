"""One pupil's page in the class: who it is, what it should show, and keeping its work."""

from __future__ import annotations

import time
from contextlib import suppress
from typing import Literal

from eduboard.i18n.words import Message
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.progress import LessonProgress
from eduboard.live import assignment, errands, games, roster, visits, votes, works
from eduboard.live.assignment import Assignment
from eduboard.live.bell import EVERYONE, TEACHER_ONLY, table_topic
from eduboard.live.class_file import ClassState, NotStored
from eduboard.live.folder import ClassFolder
from eduboard.live.pupil_game import PupilGame
from eduboard.playing.keeping.keeper import new_id
from eduboard.playing.table.match import Match

# Right answers are not held back for a tablet that has been gone for longer than a pupil may think.
LEFT_SECONDS = 120

Showing = Literal["join", "asking", "removed", "elsewhere", "unsaved", "vote", "paused", "waiting", "work"]


def _set_for_class(state: ClassState) -> object:
    return state.giving, state.free_game, state.calls


class Attendance:
    """``poll`` catches up with the class. ``sitting`` grows whenever the work in hand is replaced.

    A pupil's newest page is the one that counts, so a kernel that a reload has left behind writes nothing.
    """

    def __init__(self, folder: ClassFolder, visitor: str, lang: str) -> None:
        self._folder, self._visitor, self._lang, self._page = folder, visitor, lang, new_id()
        self.file = folder.current()
        self.visit: visits.TabletVisit | None = None
        self.pupil: roster.Pupil | None = None
        self.assignment, self.sitting = Assignment(), 0
        self.progress: LessonProgress | None = None
        self.pupil_games: dict[str, PupilGame] = {}
        self.ballot: votes.Ballot | None = None
        # Why the last change is not in the file yet.
        self.unsaved: Message | None = None
        self._in_hand: object = None
        self._calls_heard = 0
        self._saved: dict[str, works.Reply] = {}
        # The keys whose right answers this page may show while the teacher holds the rest back.
        self._released: set[str] = set()
        try:
            self._read(takes_over=True)
        except Exception:
            self.close()
            raise

    @property
    def showing(self) -> Showing:
        if self.visit is None or self.pupil is None:
            return "join"
        if not self.pupil.is_in_class:
            return "removed"
        if self.visit.is_asking:
            return "asking"
        if not self._counts(self.pupil):
            return "elsewhere"
        if self.unsaved:
            return "unsaved"
        if self.ballot:
            return "vote"
        if self.state.is_paused:
            return "paused"
        return "work" if self.assignment.form or self.assignment.free_play else "waiting"

    @property
    def topics(self) -> set[str]:
        """What this page must hear of."""
        return {EVERYONE, *(table_topic(table) for each in self.pupil_games.values() for table in each.table_ids)}

    def _counts(self, pupil: roster.Pupil) -> bool:
        return bool(pupil.is_in_class and pupil.is_here and pupil.page == self._page)

    def poll(self) -> bool:
        """True if anything may have changed."""
        if not self._folder.is_current(self.file):
            self.file, old = self._folder.current(), self.file
            old.close()
            self._read(takes_over=True)
            return True
        was_unsaved = self.unsaved
        if was_unsaved:
            self._save()
        visits.end_if_quiet(self.file)
        if self.file.revision != self.state.revision:
            before = _set_for_class(self.state)
            self._read()
            if before != _set_for_class(self.state):
                self._rejoin_class()
            return True
        if self.progress and (was_held := self.progress.held):
            self._hold_back(self.progress)
            return self.unsaved != was_unsaved or self.progress.held != was_held
        return self.unsaved != was_unsaved

    def _rejoin_class(self) -> None:
        """The class has moved on, and a pupil on the last page of other work would be left waiting there."""
        if self.assignment.is_errand and self.progress and self.progress.is_at_hand_in:
            with suppress(NotStored):
                self.end_errand()
                self._read()

    def _read(self, takes_over: bool = False) -> None:
        file = self.file
        visits.end_if_quiet(file)
        visit = visits.on_tablet(file, self._visitor)
        if visit and takes_over:
            visits.take_page(file, visit.id, self._page)
        with file.reading():
            state = file.state
            self.visit = visits.on_tablet(file, self._visitor)
            self.pupil = self.visit and roster.by_id(file, self.visit.owner)
            pupil = self.pupil if self.pupil and self._counts(self.pupil) else None
            self.assignment = assignment.current(file, self._lang, pupil and pupil.errand)
            # The pupil's work is other work once the teacher has moved some of it.
            sql = "SELECT id FROM visits WHERE owner = ? AND state != 'asking'"
            in_hand = pupil and (file, pupil.visit, pupil.id, self.assignment, file.rows(sql, pupil.id))
            if in_hand != self._in_hand:
                self._take_up(pupil)
                self._in_hand = in_hand
        self.state = state
        if pupil:
            self._follow(pupil)

    def _take_up(self, pupil: roster.Pupil | None) -> None:
        self.progress, self.pupil_games, self._released = None, {}, set()
        self.ballot, self.unsaved, self.sitting = None, None, self.sitting + 1
        if pupil:
            self._calls_heard = pupil.calls_heard
            self.pupil_games = {offer.key: PupilGame(self.file, pupil, offer) for offer in self.assignment.offers()}
        if pupil and (giving := self.assignment.giving):
            work = works.stored(self.file, giving.id, pupil.id).get(pupil.id)
            self.progress = works.progress_of(work, giving, self._lang)
            self._recall_games(self.progress, pupil)
            self._saved = works.replies_of(self.progress)
            self.progress.listeners.append(self._save)

    def _recall_games(self, progress: LessonProgress, pupil: roster.Pupil) -> None:
        """A step's game counts as done, also if it was at a table that the pupil has since left."""
        for step in progress.lesson.steps:
            offer = self.assignment.offer_at(step)
            if offer and (game := games.last_played_by(self.file, pupil.id, offer)):
                played = games.played(self.file, game)
                progress.matches[step.id] = [Match(played, [""] * len(played.seats))]

    def _follow(self, pupil: roster.Pupil) -> None:
        vote = votes.open_vote(self.file)
        if vote != (self.ballot and self.ballot.vote):
            self.ballot = votes.Ballot(self.file, vote, pupil) if vote else None
        for pupil_game in self.pupil_games.values():
            pupil_game.refresh()
        if self.progress:
            self.progress.name = pupil.name or pupil.seat
            self._hold_back(self.progress)
            self._lock_closed(self.progress, pupil)
            if self.state.called_step and self._calls_heard != self.state.calls and not pupil.errand:
                self._calls_heard = self.state.calls
                self.progress.go_to_step(self.state.called_step)

    def _lock_closed(self, progress: LessonProgress, pupil: roster.Pupil) -> None:
        """The teacher may have closed a question that this pupil had answered, but not checked."""
        if (unchecked := progress.answers.keys() - progress.locked) and self.assignment.giving and pupil.visit:
            closed = works.closed_keys(self.file, self.assignment.giving.id, pupil.visit)
            progress.lock({each for each in unchecked if progress.whole.questions[each].signature in closed})

    @property
    def _is_holding(self) -> bool:
        return bool(self.state.holds_answers) and not self.assignment.is_errand

    def _hold_back(self, progress: LessonProgress) -> None:
        held = set()
        if self._is_holding and self.assignment.giving:
            in_class = roster.in_class(self.file)
            here = [each for each in in_class if each.is_here]
            # While tablets are being handed out, the first few are not "all".
            if len(here) > max(1, len(in_class) / 2):
                awaited = (each.id for each in here if not each.errand and time.time() - each.seen < LEFT_SECONDS)
                # What has been shown stays in sight when a latecomer joins.
                self._released |= works.answered_by_all(self.file, self.assignment.giving.id, awaited)
            for step in progress.lesson.steps:
                count = len(step.activity.puzzles.kinds) if isinstance(step.activity, PuzzlesActivity) else 0
                keys = {f"{step.id}/{number}": f"{step.signature}/{number}" for number in range(1, count + 1)}
                keys |= {question.id: question.signature for question in step.questions}
                held |= {name for name, key in keys.items() if key not in self._released}
        progress.hold_back(held)

    def _save(self) -> None:
        """Work that cannot be saved stays in hand, out of sight, and is tried again at each poll."""
        file, progress, pupil, giving = self.file, self.progress, self.pupil, self.assignment.giving
        if not (progress and pupil and pupil.visit and giving):
            return
        changed, now = works.changes(progress, self._saved), time.time()
        may_release = self._is_holding and any(each.is_final for each in changed.values())
        try:
            with file.change(EVERYONE if may_release else TEACHER_ONLY):
                owner = file.value("SELECT owner FROM visits WHERE id = ?", pupil.visit)
                if visits.is_going_on(file, pupil.visit) and roster.by_id(file, owner).page == self._page:
                    works.write(file, pupil.visit, giving.id, works.page_of(progress), changed)
                    sql = "UPDATE visits SET seen = ?, worked = ?, calls_heard = ? WHERE id = ?"
                    file.run(sql, now, now, self._calls_heard, pupil.visit)
            self._saved, self.unsaved = self._saved | changed, None
        except NotStored as error:
            self.unsaved = error.plain

    def choose(self, pupil: int) -> None:
        visits.sign_in(self.file, self._visitor, pupil)
        self.take_over()

    def join(self, typed: str) -> None:
        visits.sign_in_as(self.file, self._visitor, typed)
        self.take_over()

    def leave(self) -> None:
        if self.visit:
            visits.leave(self.file, self.visit.id)

    def take_over(self) -> None:
        self._read(takes_over=True)

    def note_present(self) -> None:
        if self.pupil and self._counts(self.pupil):
            with suppress(NotStored):  # No work depends on it.
                visits.note_seen(self.file, self.pupil.visit)

    def toggle_hand(self) -> None:
        if self.pupil:
            visits.set_hand(self.file, self.pupil.id, not self.pupil.has_hand_up)

    @property
    def _has_finished(self) -> bool:
        answered = sum(each.mark not in (None, "blank") for each in self._saved.values())
        return self.assignment.giving is not None and answered >= self.assignment.giving.marked

    @property
    def _is_having_another_go(self) -> bool:
        return self.assignment.giving is not None and self.assignment.giving.purpose == "again"

    @property
    def has_put_off(self) -> bool:
        return bool(self.pupil and not self.pupil.errand and errands.has_put_off(self.file, self.pupil.id))

    @property
    def may_take_harder(self) -> bool:
        return self._has_finished and not (self._is_having_another_go or self.has_put_off)

    def take_up_errands(self) -> None:
        if self.pupil:
            errands.take_up(self.file, self.pupil.id)

    def end_errand(self) -> None:
        """Puzzles that were skipped come again."""
        if self.pupil and self.pupil.errand:
            is_put_off = self._is_having_another_go and not self._has_finished
            errands.end(self.file, self.pupil.id, self.pupil.errand, is_put_off)

    def take_harder(self) -> None:
        if self.pupil and self.assignment.form:
            errands.send_harder(self.file, self.assignment.form, self.pupil.id)
            self.end_errand()

    def close(self) -> None:
        self.file.close()
