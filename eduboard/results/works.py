"""What a code or a saved game holds. Every result is worked out again from the moves."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache, cached_property

from eduboard.activities import habits
from eduboard.activities.puzzles import Puzzle, Verdict
from eduboard.core.errors import EduboardError
from eduboard.formats import codes, envelope, lesson_codes, puzzle_codes, records
from eduboard.formats.lesson_codes import LessonCode
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game, scenario
from eduboard.games import registry
from eduboard.games.puzzle_sets import PuzzleSet, puzzle_words
from eduboard.i18n.words import Message
from eduboard.lessons import course
from eduboard.lessons.hand_in import MarkedLesson, mark
from eduboard.lessons.model import Lesson

# Each different puzzle is dealt and solved once, which is most of the work.
MOST_DIFFERENT_PUZZLES = 500


@dataclass
class Work:
    """One group's game, puzzle set or lesson. ``name`` may be empty; ``verdicts`` belong to a puzzle set."""

    name: str
    work: Game | PuzzleWork | MarkedLesson
    verdicts: list[Verdict | None] = field(default_factory=list)
    # By game and seat, for each of the game's habits: how often it was shown, and the chances.
    habits: dict[tuple[str, str], list[tuple[int, int]]] = field(default_factory=dict)

    def marks(self) -> list[tuple[Puzzle, Verdict | None]]:
        asked = self.work.puzzles.puzzles if isinstance(self.work, PuzzleWork) else ()
        return list(zip(asked, self.verdicts, strict=True))

    def right_of(self, goal: str | None = None) -> tuple[int, int]:
        """How many first answers were right, and how many were asked for."""
        if isinstance(self.work, MarkedLesson):
            return self.work.right_of(goal)
        verdicts = [verdict for puzzle, verdict in self.marks() if goal in (None, puzzle.goal)]
        return sum(bool(verdict and verdict.right) for verdict in verdicts), len(verdicts)

    @cached_property
    def _moves(self) -> list[str]:
        return list(self.work.history()) if isinstance(self.work, Game) else []

    def continues(self, other: Work) -> bool:
        """Whether the other is this very work, or an earlier stage of it."""
        mine, theirs = self.work, other.work
        if isinstance(mine, MarkedLesson):
            return isinstance(theirs, MarkedLesson) and mine.continues(theirs)
        if isinstance(mine, PuzzleWork):
            return isinstance(theirs, PuzzleWork) and mine.continues(theirs)
        return (
            isinstance(theirs, Game)
            and self._moves[: len(other._moves)] == other._moves
            and mine.start.state == theirs.start.state
        )

    def has_same_origin(self, other: Work) -> bool:
        """Whether the work itself shows that the two are one. Any group's game may start as another's does."""
        stages = self.continues(other), other.continues(self)
        return all(stages) if isinstance(self.work, Game) else any(stages)

    def scenario(self) -> str | None:
        """The name of the prepared game that this started as."""
        if not isinstance(self.work, Game):
            return None
        openings = _openings(self.work.name, len(self.work.seats))
        return next((name for name, state in openings.items() if state == self.work.start.state), None)


@cache
def _openings(game: str, players: int) -> dict[str, object]:
    return {
        name: scenario(game, name, players).start.state
        for name, prepared in registry.spec(game).activities.scenarios.items()
        if players in prepared.player_counts
    }


def _habits(games: Iterable[tuple[Game, Iterable[str]]]) -> dict[tuple[str, str], list[tuple[int, int]]]:
    """Of some seats in some games, added up."""
    totals: dict[tuple[str, str], Counter[tuple[str, str, bool]]] = {}
    for game, seats in games:
        if known := registry.spec(game.name).activities.habits:
            counted = habits.count(known, game)
            for seat in (seat for seat in game.seats if seat in seats):
                totals.setdefault((game.name, seat), Counter()).update(counted)
    return {
        (game, seat): [
            (shown := counted[seat, habit.name, True], shown + counted[seat, habit.name, False])
            for habit in registry.spec(game).activities.habits
        ]
        for (game, seat), counted in totals.items()
    }


class Works:
    """Opens each code once, however often the names change."""

    def __init__(self, lang: str = "en") -> None:
        self._say = puzzle_words(lang)
        # Teachers' own by their text, and a live class's by their fingerprint.
        self._lessons: dict[str, Lesson] = {}
        self._opened: dict[str, Work | Message] = {}
        self._sets: set[PuzzleSet] = set()

    def know_lesson(self, lesson: Lesson) -> None:
        self._lessons[lesson.fingerprint] = lesson

    def add_lesson(self, text: str) -> None:
        """Hand-ins that were waiting for it are opened anew."""
        if text not in self._lessons:
            self._lessons[text] = course.from_text(text, self._say.lang)
            self._opened = {content: each for content, each in self._opened.items() if isinstance(each, Work)}

    def is_whole(self, content: str) -> bool:
        """Whether it was opened, and held work."""
        return isinstance(self._opened.get(content), Work)

    def holds_name(self, content: str) -> bool:
        opened = self._opened.get(content)
        return isinstance(opened, Work) and bool(opened.name)

    def open(self, content: str) -> Work | Message:
        """An entry, named only if its code holds a name; or why there is none."""
        if content not in self._opened:
            try:
                self._opened[content] = self._open(content)
            except EduboardError as error:
                self._opened[content] = error.plain
        return self._opened[content]

    def _open(self, content: str) -> Work:
        if content.lstrip().startswith("{"):
            return _game_entry(Game.of(records.loads(content)))
        if not envelope.find_codes(content):
            raise EduboardError("The start of this code is missing. A code starts with EDUB1.")
        kind, payload = envelope.unpack(content)
        if kind == "game":
            return _game_entry(Game.of(codes.from_payload(payload)))
        if kind == "lesson":
            code = lesson_codes.from_payload(payload)
            work = mark(code, self._lesson_of(code), self._say)
            return Work(code.name, work, habits=_habits((each.game, each.people) for each in work.games))
        hand_in = puzzle_codes.from_payload(payload)
        if not hand_in.tag:
            raise EduboardError("This code shares a puzzle but holds no answers. Ask for the hand-in code.")
        if sum(len(asked.kinds) for asked in self._sets | {hand_in.puzzles}) > MOST_DIFFERENT_PUZZLES:
            raise EduboardError("The table is full. It holds {most} different puzzles.", most=MOST_DIFFERENT_PUZZLES)
        self._sets.add(hand_in.puzzles)
        return Work("", hand_in, hand_in.verdicts())

    def _lesson_of(self, code: LessonCode) -> Lesson:
        """A copy of a built-in lesson's file marks its hand-ins too, after the lesson has changed."""
        if own := next((each for each in self._lessons.values() if each.fingerprint == code.fingerprint), None):
            return own
        if code.number in course.FILES:
            return course.built_in(code.number, self._say.lang)
        raise EduboardError(
            "This answers a teacher's own lesson. Add that lesson's file too, as it was when the class had it."
        )


def _game_entry(game: Game) -> Work:
    return Work("", game, habits=_habits([(game, game.seats)]))
