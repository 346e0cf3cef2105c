"""How each pupil has done in each lesson and on each goal. It adds up stored marks, and reads no lesson."""

from __future__ import annotations

from collections import Counter, defaultdict
from typing import NamedTuple

from eduboard.activities.puzzles import GOALS
from eduboard.live import givings, roster, works
from eduboard.live.class_file import ClassFile
from eduboard.results.answers import Marks

# With fewer answers than this on a goal, one slip or one lucky guess is half the picture.
FEWEST_TO_TELL = 3


class UnitRow(NamedTuple):
    pupil: roster.Pupil
    # By giving, for those that the pupil worked in. ``blank`` counts what was asked of everyone and has no answer.
    lessons: dict[int, Marks]
    # In the puzzles that were sent on top of the lessons.
    extras: Marks
    goals: dict[str, Marks]


class Unit:
    """``lessons`` are those that anyone has worked in, and the class's present one."""

    def __init__(self, file: ClassFile) -> None:
        with file.reading():
            self.givings = {each.id: each for each in givings.all_given(file)}
            self.answers = [each for each in works.standing_answers(file, "mark IS NOT NULL") if each.given.reply]
            sql = "SELECT DISTINCT owner, giving FROM places JOIN visits ON visits.id = visit WHERE owner IS NOT NULL"
            attended, pupils, self.now = file.rows(sql), roster.everyone(file), file.state.giving
        self.begun = {giving for _, giving in attended}
        begun = {self.now, *self.begun}
        self.lessons = [
            each for each in self.givings.values() if each.id in begun and each.purpose not in givings.EXTRAS
        ]

        by_giving, by_goal = (defaultdict[tuple[int, object], Counter[str | None]](Counter) for _ in range(2))
        extras = {each.id for each in self.givings.values() if each.purpose in givings.EXTRAS}
        for pupil, giving, _, _, given in self.answers:
            by_giving[pupil, "extras" if giving in extras else giving][given.mark] += 1
            by_goal[pupil, given.goal][given.mark] += 1
        lessons = defaultdict[int, dict[int, Marks]](dict)
        for pupil, giving in attended:
            if giving not in extras:
                lessons[pupil][giving] = _marks(by_giving[pupil, giving], self.givings[giving].marked)
        self.goals = [goal for goal in GOALS if any(each == goal for _, each in by_goal)]
        self.rows = [
            UnitRow(
                pupil,
                lessons[pupil.id],
                _marks(by_giving[pupil.id, "extras"]),
                {goal: _marks(by_goal[pupil.id, goal]) for goal in self.goals},
            )
            for pupil in pupils
            if pupil.is_in_class or lessons[pupil.id]
        ]


def _marks(counts: Counter[str | None], asked: int = 0) -> Marks:
    return Marks(counts["wrong"], counts["right"], counts["helped"], max(0, asked - counts.total()))
