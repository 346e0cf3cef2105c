"""Building a position by hand. What can be edited is up to each game's ``Editing``."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from eduboard.core.engine import Option, State, View
from eduboard.i18n.words import Message

# Edits change a position's JSON data in place, and refuse with an ``EduboardError``.
Position = dict[str, Any]


class Tool(NamedTuple):
    """``use`` gets the position, the target that was clicked, and the part of the board that is shown large."""

    name: str
    label: Message
    sprite: str
    tip: Message
    use: Callable[[Position, str, str], None]
    # How the targets start on which it counts something up or down, so that each of several quick taps counts.
    repeats_on: tuple[str, ...] = ()


class Setting(NamedTuple):
    """A menu. ``label`` and the first of each choice are what is read."""

    name: str
    label: Message
    choices: Sequence[tuple[Message | str, Any]]
    value: Any
    write: Callable[[Position, Any], None]


class TypedPart(NamedTuple):
    """The part of a position that is quicker to type than to click."""

    label: Message
    tip: Message
    read: Callable[[Position], str]
    write: Callable[[Position, str], None]


@dataclass(frozen=True)
class Editing:
    blank: Callable[[], Position]
    # The tools, under the templates of their trays' names.
    trays: Mapping[str, Sequence[Tool]]
    settings: Callable[[Position], list[Setting]]
    listing: TypedPart
    # Mends what follows from an edit, such as whose turn it is, and says so.
    settle: Callable[[Position], Message | None]
    # The kind of target that brings another part of the board into view, whatever tool is held.
    viewpoint: str
    viewpoint_tip: Message
    # The part of the board to show large, given the one that was asked for, which may be gone or "".
    focus: Callable[[Position, str], str]
    # A view in which that part is open to see and to click.
    view: Callable[[State, str], View]
    # What a click beside every target means, for those who choose from a list.
    elsewhere: Message | None = None
    # The house rules that deal new games from these pieces, in a game that has such a thing.
    deal_rules: Callable[[Position], dict[str, Any]] | None = None


def numbers(usual: Sequence[int], present: int) -> list[tuple[str, int]]:
    """A menu of numbers, which also offers the present one, however unusual."""
    return [(str(number), number) for number in sorted({*usual, present})]


def rule_setting(options: Sequence[Option], position: Position, name: str) -> Setting:
    """A menu for one of the engine's house rules."""
    option = next(option for option in options if option.name == name)
    return Setting(
        name,
        Message(option.label),
        [(Message(label), value) for label, value in option.choices],
        position["rules"].get(name, option.choices[0][1]),
        lambda edited, value: edited["rules"].update({name: value}),
    )
