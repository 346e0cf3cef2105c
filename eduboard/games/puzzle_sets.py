"""Sets of puzzles, dealt from a seed or made of a teacher's position."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property, lru_cache
from random import Random

from eduboard.activities.puzzles import NoPuzzle, Puzzle
from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import State
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.games import registry
from eduboard.i18n.words import Message, Words

HARDEST_LEVEL = 3
MOST_PUZZLES = 20
# About as long as the longest built-in question, so that it fits the card.
LONGEST_WORDING = 160
# The rarest kind comes out of about one sketch in a hundred.
MOST_SKETCHES = 10_000


def kinds(game: object) -> dict[str, type[Puzzle]]:
    """A game's kinds of puzzle by name, in the order in which a mixed set asks them."""
    return {kind.kind: kind for kind in registry.spec(game).activities.puzzles}


def puzzle_words(lang: object) -> Words:
    """A sentence that starts with a bare "A" is easily misread, so the seats are called players."""
    say = Words(checks.language(lang))
    return Words(say.lang, {seat: say("Player {seat}", seat=seat) for seat in checks.SEATS})


def pose(kind: type[Puzzle], state: State) -> Puzzle | None:
    """The puzzle that a position makes, if it has an answer that guessing misses at least half the time."""
    try:
        puzzle = kind(state)
        return puzzle if puzzle.luck <= Fraction(1, 2) else None
    except NoPuzzle:
        return None


@lru_cache(maxsize=512)
def _posed(game: str, kind: str, state: State) -> Puzzle | None:
    return pose(kinds(game)[kind], state)


def kinds_for(game: Timeline) -> list[str]:
    """The kinds that make a real puzzle of a game's present position."""
    return [kind for kind in kinds(game.name) if _posed(game.name, kind, game.here.state)]


@lru_cache(maxsize=512)
def generate(game: str, kind: str, level: int, seed: int, number: int) -> Puzzle:
    """The same puzzle everywhere, in every release."""
    maker = kinds(game)[kind]
    rng = Random(int(hashlib.sha256(f"{game} {kind} {level} {seed} {number}".encode()).hexdigest(), 16))
    for _ in range(MOST_SKETCHES):
        puzzle = pose(maker, maker.sketch(rng, level))
        if puzzle and puzzle.suits(level):
            return puzzle
    raise EduboardError(
        "Seed {seed} gives no puzzle of the kind '{kind}'. Try another seed.", seed=seed, kind=kind
    ).on_screen(Message("This deal gives no such puzzle. Try another deal number."))


@dataclass(frozen=True)
class PuzzleSet:
    """``kinds`` has one entry for each puzzle. ``state`` is a teacher's position, or None in a dealt set.

    ``wording`` is the teacher's own question about that position.
    """

    game: str
    kinds: tuple[str, ...]
    level: int = 1
    seed: int = 1
    state: State = None
    wording: str = ""

    @cached_property
    def puzzles(self) -> tuple[Puzzle, ...]:
        if self.state is None:
            return tuple(generate(self.game, k, self.level, self.seed, n) for n, k in enumerate(self.kinds))
        return tuple(self._of_position(kind) for kind in self.kinds)

    def _of_position(self, kind: str) -> Puzzle:
        if puzzle := _posed(self.game, kind, self.state):
            return puzzle.worded(self.wording) if self.wording else puzzle
        if fitting := kinds_for(Timeline(registry.engine(self.game), self.state)):
            raise EduboardError(
                "This position makes no puzzle of the kind '{kind}'. It does make: {fitting}.",
                kind=kind,
                fitting=fitting,
            )
        raise _no_puzzle()

    def changes(self, puzzle: Puzzle) -> list[Message]:
        """What one of these puzzles has altered in the teacher's position."""
        return puzzle.changes(self.state) if self.state is not None and puzzle in self.puzzles else []

    def practice(self, kind: str, level: int, number: int) -> Puzzle:
        """Extra puzzles, counted from 0, that are in no set with this seed."""
        return generate(self.game, kind, level, self.seed, MOST_PUZZLES + number)

    @cached_property
    def fingerprint(self) -> str:
        """Changes if any puzzle does, so that answers are never marked against other puzzles."""
        asked = [(puzzle.kind, puzzle.engine.first_format(puzzle.state)) for puzzle in self.puzzles]
        return hashlib.sha256(json.dumps(asked, sort_keys=True).encode()).hexdigest()[:8]


def puzzle_set(
    game: str | Timeline, kind: object = None, goal: object = None, level: int = 1, count: int = 5, seed: int | None = 1
) -> PuzzleSet:
    """``count`` puzzles that go round the chosen kinds; or, of a game, one of each chosen kind."""
    name = game.name if isinstance(game, Timeline) else game
    chosen = _chosen_kinds(name, kind, goal)
    level = checks.whole_number(level, "level", 1, HARDEST_LEVEL)
    count = checks.whole_number(count, "count", 1, MOST_PUZZLES)
    seed = seed_or_new(seed)
    if not isinstance(game, Timeline):
        return PuzzleSet(name, tuple(chosen[n % len(chosen)] for n in range(count)), level, seed)
    if kind is None:
        chosen = [fitting for fitting in kinds_for(game) if fitting in chosen][:count]
        if not chosen:
            raise _no_puzzle()
    return PuzzleSet(name, tuple(dict.fromkeys(chosen)), level, seed, game.here.state)


def checked_wording(typed: str) -> str:
    """On one line, and with nothing that UTF-8 cannot hold."""
    wording = " ".join(typed.encode(errors="replace").decode().split())
    if len(wording) > LONGEST_WORDING:
        raise EduboardError(
            "The wording has {count} characters, and at most {most} fit.", count=len(wording), most=LONGEST_WORDING
        )
    return wording


def _chosen_kinds(game: str, kind: object, goal: object) -> list[str]:
    known = kinds(game)
    if goal is not None:
        goal = checks.one_of(goal, "goal", dict.fromkeys(maker.goal for maker in known.values()))
        known = {name: maker for name, maker in known.items() if maker.goal == goal}
    if kind is None:
        return list(known)
    given = checks.sequence(kind, "kind", MOST_PUZZLES) if isinstance(kind, list | tuple) and kind else [kind]
    return [checks.one_of(name, "kind", known) for name in given]


def _no_puzzle() -> EduboardError:
    return EduboardError(
        "This position makes no such puzzle. A puzzle needs a player to move, a right answer and some wrong ones."
    )
