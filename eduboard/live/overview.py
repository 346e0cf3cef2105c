"""The class as the teacher sees it: where each pupil is, and what they have answered."""

from __future__ import annotations

import time
from collections import Counter
from typing import Literal, NamedTuple

from eduboard.games.puzzle_sets import puzzle_words
from eduboard.lessons import hand_in
from eduboard.lessons.hand_in import Item, MarkedLesson
from eduboard.lessons.model import Lesson
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.questions import Question
from eduboard.live import assignment, games, roster, tables, works
from eduboard.live.assignment import Offer
from eduboard.live.class_file import ClassFile

STUCK_SECONDS = 180


class Standing(NamedTuple):
    """``progress`` and ``marked`` are None without a lesson."""

    pupil: roster.Pupil
    progress: LessonProgress | None
    marked: MarkedLesson | None

    @property
    def mood(self) -> Literal["gone", "hand up", "stuck", "working"]:
        if self.pupil.is_gone:
            return "gone"
        if self.pupil.has_hand_up:
            return "hand up"
        is_on_a_step = self.progress is not None and self.progress.page.step is not None
        return "stuck" if is_on_a_step and self.quiet_seconds > STUCK_SECONDS else "working"

    @property
    def quiet_seconds(self) -> float:
        return time.time() - self.pupil.worked

    @property
    def right_of_answered(self) -> tuple[int, int]:
        marks = [item.agrees for item in self.marked.items if item.is_marked] if self.marked else []
        return marks.count(True), len(marks) - marks.count(None)


class Tally(NamedTuple):
    """``item`` is the blank question. ``given`` holds each answer with its pupil's name."""

    item: Item
    question: Question | None
    given: list[tuple[str, Item]]
    pupils: int

    @property
    def counts(self) -> Counter[str]:
        return Counter(item.answer or "" for _, item in self.given)

    @property
    def right_answers(self) -> set[str]:
        listed = map(self.question.answer_words, self.question.right) if self.question else ()
        # A puzzle may have more right answers than the one that it knows of.
        known = {*listed} or {*filter(None, [self.item.expected])}
        return known | {item.answer or "" for _, item in self.given if item.agrees}


class GameTable(NamedTuple):
    table: tables.ClassTable
    # The game that was last dealt there, if there is one.
    game: int | None


class Overview:
    def __init__(self, file: ClassFile, lang: str) -> None:
        self.file, self._lang, self._say = file, lang, puzzle_words(lang)
        # Marking takes a while, so work is read again only when it has changed.
        self._read: dict[int, tuple[object, LessonProgress, MarkedLesson]] = {}
        self.refresh()

    def refresh(self) -> None:
        self.state, self.assignment = self.file.state, assignment.current(self.file, self._lang)
        stored = works.stored(self.file, self.state.lesson or "")
        self.standings = [self._standing(pupil, stored.get(pupil.id)) for pupil in roster.in_class(self.file)]

    def _standing(self, pupil: roster.Pupil, content: str | None) -> Standing:
        whole, form = self.assignment.whole, self.assignment.form
        if not (whole and form):
            return Standing(pupil, None, None)
        source = content, id(self.assignment)
        if pupil.id not in self._read or self._read[pupil.id][0] != source:
            progress = works.progress_of(content, pupil, whole, form)
            self._read[pupil.id] = source, progress, self._marked(progress, whole)
        return Standing(pupil, *self._read[pupil.id][1:])

    def _marked(self, progress: LessonProgress, whole: Lesson) -> MarkedLesson:
        return hand_in.mark(hand_in.to_code(progress), whole, self._say)

    def tallies(self) -> list[Tally]:
        """In the lesson's order."""
        whole, form = self.assignment.whole, self.assignment.form
        if not (whole and form):
            return []
        given: dict[str, list[tuple[str, Item]]] = {}
        for pupil, _, marked in self.standings:
            for item in marked.items if marked else ():
                if item.answer is not None:
                    given.setdefault(item.key, []).append((pupil.name, item))
        blank = self._marked(LessonProgress(whole, form), whole).items
        return [Tally(i, form.questions.get(i.key), given.get(i.key, []), len(self.standings)) for i in blank]

    def game_tables(self) -> list[GameTable]:
        offers = self.assignment.offers()
        found = {table.id: table for table in tables.occupied(self.file)}
        for offer in (offer for offer in offers if offer.most_people == 1):
            alone = (tables.of_pupil(self.file, standing.pupil, offer) for standing in self.standings)
            found |= {table.id: table for table in alone if table}
        return [GameTable(table, self._latest(table, offers)) for table in found.values()]

    def _latest(self, table: tables.ClassTable, offers: list[Offer]) -> int | None:
        return max(filter(None, (games.latest(self.file, table.id, offer) for offer in offers)), default=None)


def set_paused(file: ClassFile, is_paused: bool) -> None:
    """Nobody counts as stuck for having listened to the teacher."""
    with file.change():
        file.set_state(is_paused=is_paused)
        file.run("UPDATE pupils SET worked = ?", time.time())
