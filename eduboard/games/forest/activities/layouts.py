"""Shorthand for writing down prepared positions."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from eduboard.core.timeline import Timeline, at_position
from eduboard.games.forest.rules.engine import ENGINE

Layout = dict[str, Any]
SPARE_DECK = "sun bear-r logger pangolin-l rain woodpecker-r poacher deer termite beehive-l wilt cat-r"


def tree(height: int, *animals: str | None, **more: Any) -> Layout:
    return {"height": height, "animals": list(animals), **more}


def table(
    hand: str,
    mine: Sequence[Layout] = (),
    theirs: Sequence[Layout] = (),
    their_hand: str = "sun poacher",
    deck: str = SPARE_DECK,
    **more: Any,
) -> Callable[[], Timeline]:
    """The opening of a game for two, as seat A would describe it. Cards are separated by spaces."""
    seats = {"A": {"hand": hand.split(), "trees": mine}, "B": {"hand": their_hand.split(), "trees": theirs}}
    return partial(at_position, ENGINE, {"game": "forest", "deck": deck.split(), "seats": seats, **more})
