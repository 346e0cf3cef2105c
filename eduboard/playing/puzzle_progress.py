"""How far a group has come in a set of puzzles."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from eduboard.activities.puzzles import Hint, Puzzle, PuzzleAnswer, Verdict
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import envelope, puzzle_codes
from eduboard.formats.puzzle_codes import MOST_HINTS, Attempt, PuzzleWork
from eduboard.games import registry
from eduboard.games.puzzle_sets import HARDEST_LEVEL
from eduboard.i18n.words import N_, Message

_UNREADABLE = N_("This code does not hold puzzles that eduboard can read.")


class PuzzleProgress:
    """Only the first answer to each puzzle of the set is handed in; more tries and practice are the group's own."""

    def __init__(self, work: PuzzleWork, hints_read: Sequence[int] = ()) -> None:
        self.work, self.set = work.tagged(), work.puzzles
        # Whether each first answer was right, with hints or without.
        self.solved = [bool(verdict and verdict.right) for verdict in work.verdicts()]
        self._hints_read: dict[Puzzle, int] = dict(zip(self.set.puzzles, hints_read, strict=False))
        # The places of the puzzles whose right answers a teacher holds back for now.
        self.held: set[int] = set()
        self._practised = 0
        self.go(self._first_open(0) or 0)

    def go(self, index: int) -> None:
        self.index, self.puzzle = index, self.set.puzzles[index]
        # The level of the practice puzzle in hand; None while it is one of the set.
        self.practice_level: int | None = None

    @property
    def level(self) -> int:
        return self.practice_level or self.set.level

    @property
    def hints(self) -> list[Hint]:
        """Those that have been read."""
        return self.puzzle.hints()[: self._hints_read.get(self.puzzle, 0)]

    def tally(self) -> Message:
        """As the teacher's desk will mark it."""
        right = [attempt for attempt, solved in zip(self.work.attempts, self.solved, strict=True) if attempt and solved]
        helped = sum(attempt.hints > 0 for attempt in right)
        facts = {"right": len(right) - helped, "count": len(self.solved)}
        if helped:
            return Message("Right first time: {right} of {count}. Right after hints: {helped}.", helped=helped, **facts)
        return Message("Right first time: {right} of {count}.", **facts)

    def _first_open(self, start: int) -> int | None:
        """The first puzzle from here on, going round, that has no answer yet."""
        count = len(self.solved)
        return next((n % count for n in range(start, start + count) if not self.work.attempts[n % count]), None)

    def go_on(self) -> bool:
        """False if every puzzle has an answer."""
        waiting = self._first_open(self.index + (self.practice_level is None))
        if waiting is not None:
            self.go(waiting)
        return waiting is not None

    def practise(self, harder: int) -> None:
        level = min(self.level + harder, HARDEST_LEVEL)
        self.puzzle = self.set.practice(self.puzzle.kind, level, self._practised)
        self.practice_level = level
        self._practised += 1

    def read_hint(self) -> None:
        self._hints_read[self.puzzle] = min(len(self.hints) + 1, len(self.puzzle.hints()))

    def answer(self, answer: PuzzleAnswer) -> Verdict:
        verdict = self.puzzle.judge(answer)
        if self.practice_level is None and not self.work.attempts[self.index]:
            self.work = self.work.answered(self.index, Attempt(answer, len(self.hints)))
            self.solved[self.index] = verdict.right
        return verdict

    @property
    def is_waiting(self) -> bool:
        """Whether the puzzle in hand has an answer that is not to be judged yet."""
        return self.practice_level is None and self.index in self.held and self.work.attempts[self.index] is not None

    def hints_read(self) -> list[int]:
        return [self._hints_read.get(puzzle, 0) for puzzle in self.set.puzzles]

    def kept(self) -> dict[str, Any]:
        return {"code": self.work.code(), "hints": self.hints_read()}

    def share_code(self) -> str:
        return PuzzleWork.blank(self.set).code()

    def describe(self, content: Any) -> Message:
        """Kept answers in words; an error if they cannot take the place of these."""
        work = _read(content)[0]
        if (work.puzzles.game, work.puzzles.kinds) != (self.set.game, self.set.kinds):
            raise EduboardError(_UNREADABLE)
        if work.puzzles == self.set:  # Another deal would take too long to check.
            work.verdicts()
        return Message(
            "{game} puzzles, {done} of {count} answered",
            game=Message(registry.engine(self.set.game).title),
            done=sum(map(bool, work.attempts)),
            count=len(work.attempts),
        )

    @classmethod
    def from_kept(cls, content: Any) -> PuzzleProgress:
        return cls(*_read(content))


def _read(content: Any) -> tuple[PuzzleWork, list[int]]:
    """Quick, since it deals no puzzle."""
    match content:
        case {"code": str(code), "hints": list(hints)}:
            work = puzzle_codes.from_payload(envelope.unpack(code)[1])
            if len(hints) == len(work.attempts):
                counts = [checks.whole_number(count, "hints", 0, MOST_HINTS) for count in hints]
                return work, counts
    raise EduboardError(_UNREADABLE)
