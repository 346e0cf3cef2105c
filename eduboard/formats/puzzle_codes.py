"""A set of puzzles and a group's first answers, as a code. It holds no marks: those are worked out when it is read."""

from __future__ import annotations

import json
import secrets
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any, NamedTuple

from eduboard.activities.puzzles import Puzzle, PuzzleAnswer, Verdict
from eduboard.core import checks
from eduboard.core.chance import MAX_SEED
from eduboard.core.errors import EduboardError
from eduboard.formats import envelope
from eduboard.games import registry
from eduboard.games.puzzle_sets import HARDEST_LEVEL, MOST_PUZZLES, PuzzleSet, checked_wording, kinds
from eduboard.games.registry import set_out
from eduboard.i18n.words import Message

# Version 2 adds a teacher's wording. A code without any is still written as version 1, which every release opens.
VERSION = 2
MOST_HINTS = 9
LONGEST_ANSWER = 30
_TAG_SYMBOLS = "ACEFHJKMNPRTWXY34679"


class Attempt(NamedTuple):
    """A first answer, and how many hints had been read before it."""

    answer: PuzzleAnswer
    hints: int


@dataclass(frozen=True)
class PuzzleWork:
    """``attempts`` has None for each puzzle not yet answered.

    ``tag`` tells apart two groups that gave the same answers. It is empty in a set that is only being shared.
    """

    puzzles: PuzzleSet
    fingerprint: str
    tag: str
    attempts: tuple[Attempt | None, ...]

    @classmethod
    def blank(cls, puzzles: PuzzleSet) -> PuzzleWork:
        return cls(puzzles, puzzles.fingerprint, "", (None,) * len(puzzles.kinds))

    def tagged(self) -> PuzzleWork:
        return replace(self, tag=self.tag or "".join(secrets.choice(_TAG_SYMBOLS) for _ in range(5)))

    def answered(self, index: int, attempt: Attempt) -> PuzzleWork:
        """A later answer to the same puzzle changes nothing."""
        attempts = list(self.attempts)
        attempts[index] = attempts[index] or attempt
        return replace(self, attempts=tuple(attempts))

    def continues(self, earlier: PuzzleWork) -> bool:
        """Whether this is the same group's work, with all the earlier answers and perhaps more."""
        return (self.puzzles, self.tag) == (earlier.puzzles, earlier.tag) and all(
            then in (None, now) for then, now in zip(earlier.attempts, self.attempts, strict=True)
        )

    def verdicts(self) -> list[Verdict | None]:
        """Each first answer, played out again."""
        if self.puzzles.fingerprint != self.fingerprint:
            raise EduboardError(
                "This code belongs to other puzzles than this eduboard deals, so it cannot be marked. "
                "Open it with the eduboard that made it."
            )
        return [
            attempt and _judged(puzzle, attempt.answer)
            for puzzle, attempt in zip(self.puzzles.puzzles, self.attempts, strict=True)
        ]

    def code(self) -> str:
        asked = self.puzzles
        names = list(kinds(asked.game))
        position = None if asked.state is None else registry.engine(asked.game).stored(asked.state)
        content: list[Any] = [asked.game, [*map(names.index, asked.kinds)], asked.level, asked.seed, position]
        content += [self.fingerprint, self.tag, self.attempts, *filter(None, [asked.wording])]
        text = json.dumps(content, separators=(",", ":"), ensure_ascii=False)
        payload = bytes([VERSION if asked.wording else 1]) + envelope.squeezed(text.encode())
        return envelope.pack("puzzles" if self.tag else "puzzle", payload)


@lru_cache(maxsize=512)
def _judged(puzzle: Puzzle, answer: PuzzleAnswer) -> Verdict:
    """A class gives the same few answers."""
    return puzzle.judge(answer)


def from_code(text: str) -> PuzzleWork:
    """The hand-in or shared set in a text, with every answer checked."""
    kind, payload = envelope.unpack(text)
    if kind == "lesson":
        raise envelope.lesson_elsewhere()
    if kind == "game":
        raise EduboardError("This code holds a game, not puzzles. Open it with eb.from_code.").on_screen(
            Message("This code holds a game, not puzzles.")
        )
    hand_in = from_payload(payload)
    hand_in.verdicts()
    return hand_in


def is_shared_puzzle(text: str) -> bool:
    """Whether a text is one whole code of puzzles without answers, with not even a name beside it."""
    found = envelope.locate_codes(text)
    if len(found) != 1 or (text[: found[0].start] + text[found[0].end :]).strip():
        return False
    try:
        return envelope.unpack(text)[0] == "puzzle"
    except EduboardError:
        return False


def from_payload(payload: bytes) -> PuzzleWork:
    """Quick, since it deals no puzzle yet. ``verdicts`` checks the rest."""
    if payload and payload[0] > VERSION:
        raise _newer()
    match envelope.unsqueezed(payload[1:])[0]:
        case [game, [_, *_] as places, level, seed, position, str(fingerprint), str(tag), list(attempts), *added]:
            names = list(kinds(game))
            checks.sequence(places, "puzzles", MOST_PUZZLES)
            if len(attempts) != len(places) or len(tag) > 8 or tag.strip(_TAG_SYMBOLS):
                raise _damaged()
            if any(isinstance(place, int) and place >= len(names) for place in places):
                raise _newer()
            asked = PuzzleSet(
                game,
                tuple(names[checks.whole_number(place, "kind", 0, len(names) - 1)] for place in places),
                checks.whole_number(level, "level", 1, HARDEST_LEVEL),
                checks.whole_number(seed, "seed", 0, MAX_SEED),
                None if position is None else _state(game, position),
                _wording(added, position is not None),
            )
            return PuzzleWork(asked, fingerprint, tag, tuple(map(read_attempt, attempts)))
    raise _damaged()


def _state(game: str, position: Any) -> Any:
    opened = set_out(position)
    checks.one_of(opened.name, "game", [game])
    return opened.here.state


def _wording(added: list[Any], has_position: bool) -> str:
    match added:
        case []:
            return ""
        case [str(wording)] if has_position:
            return checked_wording(wording)
    raise _damaged()


def read_attempt(given: object) -> Attempt | None:
    match given:
        case None:
            return None
        case [list(parts), hints] if len(parts) <= LONGEST_ANSWER and all(isinstance(part, str) for part in parts):
            return Attempt(tuple(parts), checks.whole_number(hints, "hints", 0, MOST_HINTS))
    raise _damaged()


def _damaged() -> EduboardError:
    return EduboardError("This code does not hold puzzles that eduboard can read.")


def _newer() -> EduboardError:
    return EduboardError("These puzzles come from a newer eduboard. Upgrade eduboard to open them.")
