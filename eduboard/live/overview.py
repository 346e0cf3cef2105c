"""The class as the teacher sees it: where each pupil is, and what they have answered."""

from __future__ import annotations

import time
from typing import Literal, NamedTuple

from eduboard.games.puzzle_sets import puzzle_words
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.work import work_of
from eduboard.live import assignment, games, roster, tables, visits, works
from eduboard.live.class_file import ClassFile
from eduboard.results.answers import Answer, Tally, tallies
from eduboard.results.marking import mark_lesson

STUCK_SECONDS = 180


class Standing(NamedTuple):
    """Without a lesson there is no ``progress``. A pupil who neither has the lesson nor had it has no ``answers``."""

    pupil: roster.Pupil
    progress: LessonProgress | None
    answers: list[Answer]

    @property
    def mood(self) -> Literal["absent", "gone", "hand up", "stuck", "working"]:
        if self.pupil.is_gone:
            return "gone" if self.pupil.is_here else "absent"
        if self.pupil.has_hand_up:
            return "hand up"
        is_on_a_step = self.pupil.errand or (self.progress is not None and self.progress.page.step is not None)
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
        self._standings: list[Standing] | None = None

    def refresh(self) -> None:
        visits.end_if_quiet(self.file)
        self.state, self.assignment = self.file.state, assignment.current(self.file, self._lang)
        self.pupils, self._standings = roster.in_class(self.file), None

    @property
    def present(self) -> list[roster.Pupil]:
        return [pupil for pupil in self.pupils if pupil.is_here]

    @property
    def standings(self) -> list[Standing]:
        """Worked out only for the tabs that show them."""
        if self._standings is None:
            stored = works.stored(self.file, self.state.giving) if self.state.giving else {}
            self._standings = [self._standing(pupil, stored.get(pupil.id)) for pupil in self.pupils]
        return self._standings

    def _standing(self, pupil: roster.Pupil, work: works.StoredWork | None) -> Standing:
        giving = self.assignment.giving
        if giving is None or not (work or (pupil.is_here and not pupil.errand)):
            return Standing(pupil, None, [])
        source = work, pupil.label, self.assignment
        if pupil.id not in self._read or self._read[pupil.id][0] != source:
            progress = works.progress_of(work, giving, self._lang, pupil.label)
            self._read[pupil.id] = source, progress, self._answers(progress)
        return Standing(pupil, *self._read[pupil.id][1:])

    def _answers(self, progress: LessonProgress) -> list[Answer]:
        return [answer._replace(pupil=progress.name) for answer in mark_lesson(work_of(progress), self._say)]

    def tallies(self) -> list[Tally]:
        """Of all that the lesson asks as it is set, in its order, even before anyone has joined."""
        if (giving := self.assignment.giving) is None:
            return []
        blank = works.progress_of(None, giving, self._lang)
        given = {tally.asked.key: tally for tally in tallies(a for each in self.standings for a in each.answers)}
        found = [given.pop(answer.asked.key, Tally(answer.asked, [])) for answer in self._answers(blank)]
        # A lab's runs are there only once someone has made one.
        count = sum(each.progress is not None for each in self.standings)
        for asked, answers in given.values():
            if asked.kind == "reason" and not asked.question:
                found.append(Tally(asked, answers + [Answer(asked, None, None)] * (count - len(answers))))
        return sorted(found, key=lambda tally: blank.whole.steps.index(tally.asked.step))

    def game_tables(self) -> list[GameTable]:
        offers = self.assignment.offers()
        found = {table.id: table for table in tables.occupied(self.file)}
        for offer in (offer for offer in offers if offer.most_people == 1):
            alone = (tables.of_pupil(self.file, pupil, offer) for pupil in self.present)
            found |= {table.id: table for table in alone if table}
        return [GameTable(table, self.game_at(table.id)) for table in found.values()]

    def game_at(self, table: int) -> int | None:
        dealt = (games.latest(self.file, table, offer) for offer in self.assignment.offers())
        return max(filter(None, dealt), default=None)
