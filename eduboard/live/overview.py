"""The class as the teacher sees it: where each pupil is, and what they have answered."""

from __future__ import annotations

import time
from typing import Literal, NamedTuple

from eduboard.games.puzzle_sets import puzzle_words
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.work import work_of
from eduboard.live import assignment, games, roster, tables, works
from eduboard.live.assignment import Offer
from eduboard.live.class_file import ClassFile
from eduboard.results.answers import Answer, Tally, tallies
from eduboard.results.marking import mark_lesson

STUCK_SECONDS = 180


class Standing(NamedTuple):
    """Without a lesson there is no ``progress``, and there are no ``answers``."""

    pupil: roster.Pupil
    progress: LessonProgress | None
    answers: list[Answer]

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


class GameTable(NamedTuple):
    table: tables.ClassTable
    # The game that was last dealt there, if there is one.
    game: int | None


class Overview:
    def __init__(self, file: ClassFile, lang: str) -> None:
        self.file, self._lang, self._say = file, lang, puzzle_words(lang)
        # Marking takes a while, so work is read again only when it has changed.
        self._read: dict[int, tuple[object, LessonProgress, list[Answer]]] = {}
        self.refresh()

    def refresh(self) -> None:
        self.state, self.assignment = self.file.state, assignment.current(self.file, self._lang)
        stored = works.stored(self.file, self.state.lesson or "")
        self.standings = [self._standing(pupil, stored.get(pupil.id)) for pupil in roster.in_class(self.file)]

    def _standing(self, pupil: roster.Pupil, content: str | None) -> Standing:
        whole, form = self.assignment.whole, self.assignment.form
        if not (whole and form):
            return Standing(pupil, None, [])
        source = content, pupil.name, id(self.assignment)
        if pupil.id not in self._read or self._read[pupil.id][0] != source:
            progress = works.progress_of(content, pupil, whole, form)
            self._read[pupil.id] = source, progress, self._answers(progress)
        return Standing(pupil, *self._read[pupil.id][1:])

    def _answers(self, progress: LessonProgress) -> list[Answer]:
        return [answer._replace(pupil=progress.name) for answer in mark_lesson(work_of(progress), self._say)]

    def tallies(self) -> list[Tally]:
        """Of all that the lesson asks as it is set, in its order, even before anyone has joined."""
        whole, form = self.assignment.whole, self.assignment.form
        blank = self._answers(LessonProgress(whole, form)) if whole else []
        given = {tally.asked.key: tally for tally in tallies(a for each in self.standings for a in each.answers)}
        found = [given.pop(answer.asked.key, Tally(answer.asked, [])) for answer in blank]
        # A lab's runs are there only once someone has made one.
        for asked, answers in given.values():
            if asked.kind == "reason" and not asked.question:
                found.append(Tally(asked, answers + [Answer(asked, None, None)] * (len(self.standings) - len(answers))))
        return sorted(found, key=lambda tally: whole.steps.index(tally.asked.step)) if whole else []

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
