"""What every puzzle offers, and its two forms: click a piece, or make the moves.

A kind of puzzle is a subclass in a game's folder. It holds no answers: they come from playing the rules.
"""

from __future__ import annotations

import copy
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from fractions import Fraction
from functools import cached_property
from random import Random
from typing import ClassVar, NamedTuple

from eduboard.core import checks
from eduboard.core.engine import Engine, Frame, Move, State, View
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import N_, Message, Words

GOALS = {"observation": N_("Observation"), "trade-offs": N_("Trade-offs"), "teamwork": N_("Teamwork")}
# A position that needs more moves tried than this is too big to be a puzzle.
MOST_TRIES = 12_000
_AS_TYPED = "{wording}"

# One clicked target, or the pupil's own moves in order.
PuzzleAnswer = tuple[str, ...]


class NoPuzzle(Exception):
    """The position does not make a puzzle of this kind."""


class Hint(NamedTuple):
    text: Message
    # Targets to point at on the board.
    targets: tuple[str, ...] = ()


class Verdict(NamedTuple):
    """An answer played out. ``sentences`` tell what happened, and the last says what it comes to."""

    right: bool
    frames: list[Frame]
    sentences: list[Message]
    moves: Sequence[Move] = ()


class Puzzle(ABC):
    """A position and a question about it. The constructor raises ``NoPuzzle`` if the two do not go together."""

    engine: ClassVar[Engine]
    kind: ClassVar[str]
    title: ClassVar[str]
    goal: ClassVar[str]
    how_to_answer: ClassVar[str]
    # From this level on, the answer that first comes to mind must be wrong.
    tricky_from: ClassVar[int] = 2
    # Kinds of event that are beside the point, and kinds that are shown but not worth a sentence.
    unshown: ClassVar[tuple[str, ...]] = ()
    untold: ClassVar[tuple[str, ...]] = ()
    # The question alone does not say what counts as best, and paper has no Hint button.
    prints_first_hint: ClassVar[bool] = False

    question: Message
    # A teacher's own words, which then are the question.
    wording = ""

    def __init__(self, state: State) -> None:
        seat = self.engine.to_move(state)
        if seat is None:
            raise NoPuzzle
        self.state = state
        self.seat = self.eyes = seat

    @classmethod
    @abstractmethod
    def sketch(cls, rng: Random, level: int) -> State:
        """A position that may make a puzzle. Hand-ins hold only a seed, so this must never change."""

    @property
    @abstractmethod
    def solution(self) -> PuzzleAnswer:
        """A right answer."""

    @property
    @abstractmethod
    def luck(self) -> Fraction:
        """How often clicking at random is right."""

    @abstractmethod
    def is_tricky(self) -> bool:
        """Whether the answer that first comes to mind is wrong."""

    @abstractmethod
    def hints(self) -> list[Hint]:
        """From a reminder of the rule to most of the answer."""

    @abstractmethod
    def judge(self, answer: PuzzleAnswer) -> Verdict:
        """Play a whole answer out. Anything else is an ``EduboardError``."""

    def changes(self, built: State) -> list[Message]:
        """How the puzzle's position differs from the one that it was made of. A kind that alters it must say how."""
        return []

    def worded(self, wording: str) -> Puzzle:
        """The same puzzle, marked in the same way, but asked in other words."""
        other = copy.copy(self)
        other.wording, other.question = wording, Message(_AS_TYPED, **self.question.facts, wording=wording)
        return other

    def suits(self, level: int) -> bool:
        return self.luck <= Fraction(1, 3) and (level < self.tricky_from or self.is_tricky())

    def view(self, state: State = None) -> View:
        """What the solver sees of the puzzle, or of a later state."""
        return self.engine.view(self.state if state is None else state, self.eyes)

    @property
    def paper_question(self) -> Message:
        """The question as a worksheet asks it."""
        return self.question

    def explanation(self) -> list[Message]:
        """The answer and why, for a printed key."""
        return self.judge(self.solution).sentences

    def menu(self, state: State) -> dict[str, Message] | None:
        """The targets that the keyboard offers, in words that give nothing away. None offers the legal moves."""
        return None

    def answer_words(self, answer: PuzzleAnswer) -> str:
        """An answer as the board names it: "B2", or "fly c3, fly e5"."""
        return ", ".join(part.rpartition(":")[2] for part in answer)

    def tell(self, answer: PuzzleAnswer, say: Words) -> str:
        """An answer for readers who know no notation."""
        return self.answer_words(answer)

    def film(self, moves: Iterable[Move]) -> list[Frame]:
        frames, state = [], self.state
        for move in moves:
            frames += [Frame(event.seen_by(self.eyes), after) for event, after in self.engine.frames(state, move)]
            state = self.engine.apply(state, move, None)[0]
        return [frame for frame in frames if frame.event.kind not in self.unshown]

    def _verdict(self, right: bool, moves: Sequence[Move], *comments: Message) -> Verdict:
        frames = self.film(moves)
        told = [frame.event for frame in frames if frame.event.kind not in self.untold]
        return Verdict(right, frames, [*told, *comments], moves)


class ClickPuzzle(Puzzle):
    """Exactly one of the ``choices`` is right."""

    choices: Sequence[str]
    # The question's template for paper, where nothing can be clicked.
    on_paper: ClassVar[str]
    # What to say to a click on anything else.
    nudge: Message

    @abstractmethod
    def is_right(self, choice: str) -> bool: ...

    @abstractmethod
    def trial(self, choice: str) -> Move:
        """The move that shows whether a choice is right."""

    @abstractmethod
    def comment(self, choice: str) -> Message:
        """What it is about this choice that makes it right or wrong."""

    @abstractmethod
    def advice(self) -> list[Message]:
        """The first hints: the rule, then how to use it."""

    @property
    def paper_question(self) -> Message:
        return self.question if self.wording else Message(self.on_paper, **self.question.facts)

    def choice_at(self, target: str) -> str | None:
        return target if target in self.choices else None

    @cached_property
    def solution(self) -> PuzzleAnswer:
        right = tuple(filter(self.is_right, self.choices))
        if len(right) != 1:
            raise NoPuzzle
        return right

    @property
    def luck(self) -> Fraction:
        return Fraction(len(self.solution), len(self.choices))

    def decoy(self) -> str:
        """A wrong choice to stand beside the right one in the last hint."""
        return self.choices[self.choices.index(self.solution[0]) - 1]

    def hints(self) -> list[Hint]:
        pair = tuple(sorted((*self.solution, self.decoy())))
        one, other = (self.answer_words((choice,)) for choice in pair)
        return [*map(Hint, self.advice()), Hint(Message("It is {one} or {other}.", one=one, other=other), pair)]

    def judge(self, answer: PuzzleAnswer) -> Verdict:
        if len(answer) != 1 or answer[0] not in self.choices:
            raise EduboardError("{answer} is not one of this puzzle's choices.", answer=checks.brief(answer))
        right, move = answer == self.solution, self.trial(answer[0])
        if refusal := self.engine.why_not(self.state, move):
            return Verdict(right, [], [refusal])
        return self._verdict(right, [move], self.comment(answer[0]))


class Prospect(NamedTuple):
    """The best that can be reached from a state, one shortest way there, and how often chance finds any."""

    worth: int
    line: PuzzleAnswer
    luck: Fraction


class MovePuzzle(Puzzle):
    """An answer is right if no other ends with more ``worth``."""

    # Moves that end an answer with a single tap, which may be a slip.
    asked_twice: ClassVar[tuple[str, ...]] = ()

    @abstractmethod
    def is_finished(self, state: State, made: int) -> bool:
        """Whether the pupil, having made this many moves, has given a whole answer."""

    @abstractmethod
    def worth(self, state: State) -> int: ...

    @abstractmethod
    def comment(self, state: State) -> Message:
        """What an answer came to."""

    @abstractmethod
    def tempting(self, state: State) -> Move:
        """The move that first comes to mind."""

    def forced(self, state: State) -> Move | None:
        """A step in the midst of an answer that is not the pupil's to choose."""
        return self.engine.automatic_move(state)

    def sequel(self, state: State) -> list[Move]:
        """What the others do once the answer is whole."""
        return []

    def read(self, state: State, notation: str) -> Move:
        """The legal move that some notation stands for, or else ``IllegalMove``."""
        game = Timeline(self.engine, state)
        game.play(notation)
        return game.here.move

    def advance(self, state: State, move: Move, made: int) -> tuple[State, list[Move]]:
        """The pupil's move number ``made`` and the forced steps after it: where they lead, and all of them."""
        moves = []
        while move:
            moves.append(move)
            state = self.engine.apply(state, move, None)[0]
            move = None if self.is_finished(state, made) else self.forced(state)
        return state, moves

    def follow(self, answer: PuzzleAnswer) -> tuple[State, list[Move]]:
        """The same for the first moves of an answer, or all. They are checked, since they may come from a code."""
        state, played = self.state, []
        for made, notation in enumerate(answer):
            if self.is_finished(state, made):
                raise EduboardError("This answer goes on after the puzzle is over.")
            state, moves = self.advance(state, self.read(state, notation), made + 1)
            played += moves
        return state, played

    def _after_sequel(self, state: State) -> State:
        for move in self.sequel(state):
            state = self.engine.apply(state, move, None)[0]
        return state

    @cached_property
    def best(self) -> Prospect:
        known: dict[tuple[State, int], Prospect] = {}
        tries = 0

        def search(state: State, made: int) -> Prospect:
            nonlocal tries
            if self.is_finished(state, made):
                return Prospect(self.worth(self._after_sequel(state)), (), _CERTAIN)
            if (state, made) not in known:
                moves = sorted(self.engine.legal_moves(state))
                tries += len(moves)
                if tries > MOST_TRIES:
                    raise NoPuzzle
                ahead = {move: search(self.advance(state, move, made + 1)[0], made + 1) for move in moves}
                top = max(prospect.worth for prospect in ahead.values())
                good = [move for move in moves if ahead[move].worth == top]
                first = min(good, key=lambda move: len(ahead[move].line))
                luck = sum((ahead[move].luck for move in good), Fraction()) / len(moves)
                known[state, made] = Prospect(top, (first, *ahead[first].line), luck)
            return known[state, made]

        if self.forced(self.state):
            raise NoPuzzle
        return search(self.state, 0)

    @property
    def solution(self) -> PuzzleAnswer:
        return self.best.line

    @property
    def luck(self) -> Fraction:
        return self.best.luck

    def is_tricky(self) -> bool:
        state, made = self.state, 0
        while not self.is_finished(state, made):
            made += 1
            state = self.advance(state, self.tempting(state), made)[0]
        return self.worth(self._after_sequel(state)) < self.best.worth

    def judge(self, answer: PuzzleAnswer) -> Verdict:
        state, moves = self.follow(answer)
        if not self.is_finished(state, len(answer)):
            raise EduboardError("This answer stops before the puzzle is over.")
        end = self._after_sequel(state)
        return self._verdict(self.worth(end) == self.best.worth, moves + self.sequel(state), self.comment(end))


_CERTAIN = Fraction(1)
