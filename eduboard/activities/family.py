"""What a family with the real box needs from a game: how to begin, and what to count at the end."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from eduboard.core.engine import Option
from eduboard.i18n.words import Message

# One thing that is scored, such as a tree or a bird: each of its counts, by name.
Item = Mapping[str, int]


class Instruction(NamedTuple):
    """One step of setting out the real pieces. ``text`` and ``ruling`` are templates."""

    sprite: str
    text: str
    ruling: str = ""


class Count(NamedTuple):
    """A figure that is read off the table. It starts at ``least``, and one that goes from 0 to 1 is a yes or no."""

    name: str
    label: str
    sprite: str
    least: int
    most: int
    # A larger step than 1, for a figure that is usually high.
    stride: int = 0

    @property
    def is_switch(self) -> bool:
        return (self.least, self.most) == (0, 1)


class Several(NamedTuple):
    """For a game in which a seat has any number of items. ``add`` and ``remove`` are templates."""

    add: str
    remove: str
    most: int


@dataclass(frozen=True)
class Scoring:
    counts: Sequence[Count]
    # What an item is called, from its seat and its place there, which counts from 0.
    name: Callable[[str, int], Message]
    # The finished game, from each seat's items and the house rules. The engine scores it.
    position: Callable[[Mapping[str, Sequence[Item]], Mapping[str, Any]], dict[str, Any]]
    # Why an item's counts cannot all be true.
    problem: Callable[[Item], Message | None] = lambda item: None
    # None gives each seat exactly one item.
    several: Several | None = None
    # The house rules that change the score.
    options: Sequence[Option] = ()


@dataclass(frozen=True)
class Family:
    setting_out: Sequence[Instruction]
    # The topics of the few stops that are enough for a first game.
    stops: Sequence[str]
    scoring: Scoring
