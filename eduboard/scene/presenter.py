"""How a game shows itself and reads clicks."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from eduboard.core.engine import Move
from eduboard.core.events import Event
from eduboard.i18n.words import N_, Message, Words
from eduboard.scene.film import Footage, Shot
from eduboard.scene.shapes import HEIGHT, WIDTH, Scene

# News of this weight or more is told under the board even if the line gets too long.
GRAVE = 6


@dataclass(frozen=True)
class Look:
    """All that a picture depends on besides the view."""

    # The viewer may move now, so legal targets light up and buttons show.
    active: bool = False
    # The clicks so far towards a move, as targets.
    picked: tuple[str, ...] = ()
    # The part that the viewer chose to see large: a seat, or a row of a map. None follows the play.
    focus: str | None = None
    # An event whose pieces light up.
    event: Event | None = None
    # Short badges on targets, such as the letters of a vote: {"tree:B1": "A"}.
    marks: Mapping[str, str] = field(default_factory=dict)
    # False hides the figures that would answer a puzzle: fares, lit targets and scores.
    helps: bool = True
    # False is for pupils who count for themselves: the legal targets still light up, but fares and sums are hidden.
    sums: bool = True
    # False is for a picture that takes no taps, and so offers no way to look elsewhere.
    takes_taps: bool = True
    # A view whose picture stands beside this one, so that both have one scale.
    beside: Any = None
    # The width and height to fill.
    size: tuple[float, float] = (WIDTH, HEIGHT)


class Reaction(NamedTuple):
    """What a click comes to: a new look, perhaps a move to try (legal or not), perhaps a remark."""

    look: Look
    move: str | None = None
    remark: Message | None = None


class Aid(NamedTuple):
    """A row of the aid card. ``piece`` is a term's id."""

    piece: str
    sprite: str
    text: Message


class Cover(NamedTuple):
    """A game on the front page. ``motto`` is a template."""

    picture: Callable[[], Scene]
    motto: str


@dataclass(frozen=True)
class Presenter:
    """Everything here gets a view, never a state, so nothing here can leak a secret."""

    sprites: tuple[str, ...]
    emblem: str
    scene: Callable[[Any, Look, Words], Scene]
    click: Callable[[Any, Look, str], Reaction]
    # The targets to click, in order, to make a move; the last is where the move points.
    clicks_for: Callable[[Any, Move], list[str]]
    # Of a move's events, the one to light up on the position after it.
    headline: Callable[[Sequence[Event]], Event | None]
    # Whose decision it is and what they can do.
    prompt: Callable[[Any, Look], Message]
    # A move as a child would say it.
    move_words: Callable[[Any, Move], Message]
    # The board in words, for a screen reader.
    board_words: Callable[[Any], list[Message]]
    # The final score: for each player or team a heading, and the lines that add up to it.
    score_sheet: Callable[[Any], list[tuple[Message, list[Message]]]]
    # What the chart along a game shows, and its figure for each seat that the view knows.
    measure: str
    figures: Callable[[Any], Mapping[str, float]]
    aid: Callable[[Any], list[Aid]]
    cover: Cover | None = None
    # What a move did, for a ``Look`` with nothing picked. With no shots, the picture just changes.
    film: Callable[[Footage, Look, Words], list[Shot]] = lambda footage, look, say: []
    # The events of one whole move, for a reader who sees the board as it is after the move.
    retell: Callable[[Footage], Sequence[Message]] = lambda footage: [moment.event for moment in footage.moments]
    # Whether a move by someone else is news to a seat that comes back to the screen.
    concerns: Callable[[Sequence[Event], str], bool] = lambda events, seat: True
    # How much one of ``retell``'s sentences matters to a seat, where there is no room for all.
    weight: Callable[[Message, str], int] = lambda told, seat: 0
    # What to say in place of the winners, if all have lost.
    defeat: Callable[[Any], Message | None] = lambda view: None
    # For pupils who count for themselves, where ``move_words`` or ``board_words`` would give the sums away.
    move_words_without_sums: Callable[[Any, Move], Message] | None = None
    board_words_without_sums: Callable[[Any], list[Message]] | None = None
    # The kinds of target that a class can vote on, such as "tree".
    spots: tuple[str, ...] = ()
    # What the button says that turns a match into a study.
    open_secrets: str = N_("Open all hands")
