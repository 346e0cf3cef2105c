"""What a game's rules offer to everything else."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from random import Random
from types import ModuleType
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, Protocol, TypeVar

from eduboard.core.events import Event, EventType, Refusal
from eduboard.i18n.words import Message

# Each game has its own immutable state, which the shared code only hands back to it.
State = Any
# A game's moves are a subclass of str: their notation, with fields.
Move = Any
Score = int | Fraction
# One game's own state and move. The defaults let shared code write a bare ``Engine``; Python has them from 3.13.
if TYPE_CHECKING:
    import typing_extensions

    S = typing_extensions.TypeVar("S", default=State)
    M = typing_extensions.TypeVar("M", bound=str, default=Move)
else:
    S, M = TypeVar("S"), TypeVar("M")

LONGEST_MOVE = 2000


class Notation(str):
    """The base of every game's moves. Games share their move objects, so none can be changed."""

    __slots__ = ()

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError("A move cannot be changed.")


class View(Protocol):
    """What one pair of eyes may know."""

    @property
    def seat(self) -> str: ...

    @property
    def to_move(self) -> str | None: ...

    @property
    def known(self) -> State:
        """A state that holds what is known, and blanks for the rest. Moves can be previewed on it."""

    def legal_moves(self) -> Sequence[Move]: ...

    def imagine_state(self, rng: Random) -> State:
        """A whole state that fits this view."""


class Option(NamedTuple):
    """A house rule as a menu offers it. Labels are templates; the first choice is the default."""

    name: str
    label: str
    choices: tuple[tuple[str, Any], ...]
    # The set-up panel shows only the few that a class chooses between; the lab shows all.
    at_setup: bool = False


class RuleText(NamedTuple):
    """One rule of the rulebook, as templates: the published game, and our rulings on it."""

    title: str
    published: str
    rulings: str = ""


class Frame(NamedTuple):
    """One event of a move, and the state just after it."""

    event: Event
    state: State


class RuleNumber(NamedTuple):
    """How a house rule stands, as a number. Without a ``label``, it is called what its menu is."""

    value: int
    label: Message | None = None


@dataclass(frozen=True)
class LabRules(Generic[S]):
    """What the lab asks of the rules, to start from a set board, to count events and to sweep a number."""

    # The state with what is unseen dealt afresh, and a sentence that says what that is and what was kept.
    # The flag says that the game came from a deal, and not from a written position.
    redeal: Callable[[S, bool, Random], tuple[S, Message]] | None = None
    # The house rules that act only at the deal.
    deal_rules: tuple[str, ...] = ()
    # Takes a house rule and, if that is a dictionary, one of its entries. None if it is not one number.
    number: Callable[[S, str, str | None], RuleNumber | None] = lambda state, rule, entry: None
    # Those that playing a move can give.
    event_types: Callable[[], Sequence[EventType]] = tuple
    # The fact of an event that names a piece, if such a name starts with its owner's seat.
    piece_fact: str | None = None


def event_types_in(module: ModuleType) -> list[EventType]:
    """Those that it names, and those in its dictionaries."""
    named = [value for name, value in vars(module).items() if name.isupper()]
    listed = [each for value in named if isinstance(value, dict) for each in value.values()]
    return [each for each in (*named, *listed) if isinstance(each, EventType)]


@dataclass(frozen=True)
class Engine(Generic[S, M]):
    """A game's rules, as pure functions of its state."""

    name: str
    title: str
    player_counts: range
    options: tuple[Option, ...]
    deal: Callable[[int, Random, Mapping[str, Any]], S]
    read_position: Callable[[Mapping[str, Any]], S]
    write_position: Callable[[S], dict[str, Any]]
    seats: Callable[[S], str]
    # The seats that win or lose together, as one string a team.
    teams: Callable[[S], tuple[str, ...]]
    to_move: Callable[[S], str | None]
    legal_moves: Callable[[S], list[M]]
    # The move that the words of some notation stand for, legal or not; a refusal if there is none.
    read_move: Callable[[S, list[str]], M | Refusal]
    why_not: Callable[[S, M], Refusal | None]
    # Takes a legal move. A list given as the third argument gets the state after each event.
    apply: Callable[[S, M, list[S] | None], tuple[S, list[Event]]]
    # A step that a table may take without asking: it is forced, and taking it gives nothing away.
    automatic_move: Callable[[S], M | None]
    view: Callable[[S, str], View]
    scores: Callable[[S], dict[str, Score]]
    # The format version of the positions that it writes, and such a position without all that later versions added.
    version: int = 1
    as_version_1: Callable[[dict[str, Any]], dict[str, Any]] = lambda position: position
    lab: LabRules[S] = field(default_factory=LabRules)

    def first_format(self, state: S) -> dict[str, Any]:
        """What fingerprints and the labels of kept work are made from, so that they stay the same in every release."""
        return self.as_version_1(self.write_position(state))

    def under_first_rules(self, state: S) -> S:
        """The same position, to be played on as games of version 1 were."""
        return self.read_position(self.first_format(state))

    def stored(self, state: S) -> dict[str, Any]:
        """For files and codes. What version 1 can hold is written as that, which every release opens."""
        position = self.write_position(state)
        first = self.as_version_1(position)
        return first if first == position or self.read_position(first) == state else position

    def under_todays_rules(self, state: S) -> S:
        return self.read_position(self.first_format(state) | {"version": self.version})

    def frames(self, state: S, move: M) -> list[Frame]:
        """A legal move, event by event."""
        states: list[S] = []
        _, events = self.apply(state, move, states)
        return [Frame(event, after) for event, after in zip(events, states, strict=True)]


def notation_words(text: str) -> list[str]:
    """The words of typed notation, in lower case. Full-width letters, as Chinese keyboards type, are read."""
    return unicodedata.normalize("NFKC", text).lower().split() if len(text) <= LONGEST_MOVE else []
