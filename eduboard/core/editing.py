"""Building a position by hand. What can be edited is up to each game's ``editing.py``."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from eduboard.core import checks, registry
from eduboard.core.engine import State, View
from eduboard.core.errors import EduboardError
from eduboard.core.game import Game, from_position, new_game
from eduboard.core.words import Message

# Edits change a position's JSON data in place, and refuse with an ``EduboardError``.
Position = dict[str, Any]
MOST_UNDOS = 500
LONGEST_LISTING = 30_000


class Tool(NamedTuple):
    """``use`` gets the position, the target that was clicked, and the part of the board that is shown large."""

    name: str
    label: Message
    sprite: str
    tip: Message
    use: Callable[[Position, str, str], None]


class Setting(NamedTuple):
    """A menu. ``label`` and the first of each choice are what is read."""

    name: str
    label: Message
    choices: Sequence[tuple[Message | str, Any]]
    value: Any
    write: Callable[[Position, Any], None]


class Listing(NamedTuple):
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
    listing: Listing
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


def rule_setting(position: Position, name: str) -> Setting:
    """A menu for one of the engine's house rules."""
    option = next(option for option in registry.engine(position["game"]).options if option.name == name)
    return Setting(
        name,
        Message(option.label),
        [(Message(label), value) for label, value in option.choices],
        position["rules"].get(name, option.choices[0][1]),
        lambda edited, value: edited["rules"].update({name: value}),
    )


def _game_from(source: object) -> Game:
    if isinstance(source, Game):
        return from_position(source.position())
    if isinstance(source, Mapping):
        return from_position(source)
    if isinstance(source, str):
        return from_position(registry.part(source, "editing").EDITING.blank())
    raise EduboardError(
        "Give edit a game's name ({names}), a game or a position, not {value}.",
        names=registry.game_names(),
        value=checks.brief(source),
    )


class Workbench:
    """A position under construction. It is always one that can be played: an edit that fails changes nothing."""

    def __init__(self, source: object) -> None:
        self.game = _game_from(source)
        self.editing: Editing = registry.part(self.game.name, "editing").EDITING
        self.past: deque[Game] = deque(maxlen=MOST_UNDOS)
        self.future: list[Game] = []
        self.wanted_focus = ""

    @property
    def focus(self) -> str:
        return self.editing.focus(self.game.position(), self.wanted_focus)

    def change(self, edit: Callable[[Position], None]) -> Message | None:
        """Make an edit, and return a remark on anything else that had to change with it."""
        position = self.game.position()
        edit(position)
        remark = self.editing.settle(position)
        self._adopt(from_position(position))
        return remark

    def use(self, tool: Tool, target: str) -> Message | None:
        return self.change(lambda position: tool.use(position, target, self.focus))

    def choose(self, setting: Setting, value: Any) -> Message | None:
        return self.change(lambda position: setting.write(position, value))

    def type_in(self, text: str) -> Message | None:
        if len(text) > LONGEST_LISTING:
            raise EduboardError("That is too much text: at most {most} characters fit.", most=LONGEST_LISTING)
        return self.change(lambda position: self.editing.listing.write(position, text))

    def open(self, source: object) -> None:
        """Carry on from another position of the same game. Undo leads back."""
        game = _game_from(source)
        if game.name != self.game.name:
            raise EduboardError(
                "That is a game of {other}, and this is the editor for {title}.",
                other=Message(game.engine.title),
                title=Message(self.game.engine.title),
            )
        self._adopt(game)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.game)
            self.game = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.game)
            self.game = self.future.pop()

    def deal(self, seed: int | None = None) -> Game:
        """A new game, shuffled from the pieces on the bench."""
        rules = self.editing.deal_rules(self.game.position()) if self.editing.deal_rules else {}
        return new_game(self.game.name, len(self.game.seats), seed, **rules)

    def _adopt(self, game: Game) -> None:
        if game.position() != self.game.position():
            self.past.append(self.game)
            self.future.clear()
            self.game = game
