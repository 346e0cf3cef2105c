"""What went worst, and fresh puzzles for those who missed it."""

from __future__ import annotations

import json
from collections import Counter, defaultdict
from typing import Any, NamedTuple

from eduboard.activities.puzzles import Puzzle
from eduboard.games.puzzle_sets import PuzzleSet, kinds, puzzle_set
from eduboard.i18n.words import Message
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.model import Step
from eduboard.lessons.questions import Question
from eduboard.lessons.reading.lesson import read
from eduboard.live import errands, givings
from eduboard.live.class_file import ClassFile
from eduboard.live.givings import Giving
from eduboard.live.unit import Unit
from eduboard.live.works import StoredAnswer

# So many of the fresh puzzles, right first time, and a pupil no longer counts as having missed it.
ENOUGH_RIGHT = 2


class Weakness(NamedTuple):
    """One question or puzzle. Where it was asked twice, each pupil's later answer counts."""

    key: str
    giving: Giving
    answered: int
    # Pupils whose answer was wrong, and who have not shown since that they can do it; and how many have.
    missed: list[int]
    mended: int
    # The commonest wrong reply, and how many gave it.
    reply: Any
    times: int

    def asked(self, lang: str) -> tuple[Step, Question | Puzzle]:
        signature, _, number = self.key.partition("/")
        for step in self.giving.whole(lang).steps:
            if step.signature == signature and isinstance(step.activity, PuzzlesActivity):
                return step, step.activity.puzzles.puzzles[int(number) - 1]
            for question in step.questions:
                if question.signature == signature:
                    return step, question
        raise LookupError(self.key)


def weaknesses(unit: Unit) -> list[Weakness]:
    """The worst first: by how many pupils still miss it, and then by their share of those who answered."""
    in_class = {row.pupil.id for row in unit.rows if row.pupil.is_in_class}
    latest = defaultdict[str, dict[int, StoredAnswer]](dict)
    right_since: Counter[tuple[int, int]] = Counter()
    for answer in sorted(unit.answers, key=lambda each: each.giving):
        if unit.givings[answer.giving].purpose in givings.EXTRAS:
            right_since[answer.pupil, answer.giving] += answer.given.mark == "right"
        elif answer.pupil in in_class:
            latest[answer.key][answer.pupil] = answer
    mended = {(pupil, unit.givings[giving].about) for (pupil, giving), n in right_since.items() if n >= ENOUGH_RIGHT}
    found = []
    for key, answers in latest.items():
        wrong = [each for each in answers.values() if each.given.mark == "wrong"]
        if missed := [each.pupil for each in wrong if (each.pupil, key) not in mended]:
            ((reply, times),) = Counter(each.given.reply or "" for each in wrong).most_common(1)
            giving = unit.givings[max(each.giving for each in wrong)]
            found.append(
                Weakness(key, giving, len(answers), missed, len(wrong) - len(missed), json.loads(reply), times)
            )
    return sorted(found, key=lambda each: (-len(each.missed), each.answered, -each.giving.id, each.key))


def not_sent(file: ClassFile, weakness: Weakness) -> list[int]:
    """Those who missed it, and have no puzzles on it waiting."""
    sql = "SELECT pupil FROM errands JOIN givings ON givings.id = giving WHERE about = ? AND state != 'over'"
    waiting = {pupil for (pupil,) in file.rows(sql, weakness.key)}
    return [pupil for pupil in weakness.missed if pupil not in waiting]


def send_puzzles(file: ClassFile, weakness: Weakness) -> None:
    why = Message("Your teacher has sent you some puzzles. After them, you go back to the class's work.")
    text = errands.puzzle_lesson(Message("Have another go"), _fresh_puzzles(weakness), why=why)
    lesson = read(text, "en")
    with file.change():
        if pupils := not_sent(file, weakness):
            errands.send(file, givings.add(file, "again", text, lesson, weakness.key), pupils)


def _fresh_puzzles(weakness: Weakness) -> PuzzleSet:
    """Of a puzzle's own kind and level. A question has no kind, so it gets the kinds of its goal."""
    step, asked = weakness.asked("en")
    count = errands.PUZZLES_AT_A_TIME
    if isinstance(asked, Question):
        game = asked.board.game if asked.board else getattr(step.activity, "game", weakness.giving.whole("en").game)
        return puzzle_set(
            game,
            [name for name, kind in kinds(game).items() if kind.goal == asked.goal] or None,
            count=count,
            seed=None,
        )
    level = step.activity.puzzles.level if isinstance(step.activity, PuzzlesActivity) else 1
    return puzzle_set(asked.engine.name, asked.kind, level=level, count=count, seed=None)
