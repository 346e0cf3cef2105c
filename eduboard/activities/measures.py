"""What the lab can write down about a seat when a game ends."""

from __future__ import annotations

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from eduboard.core.timeline import Timeline
from eduboard.i18n.words import Message


class Measure(NamedTuple):
    """One column of the results."""

    name: str
    label: Message
    of: Callable[[Timeline, str], float | Fraction]
    # What a cell of the column is. A bool is averaged as a share.
    kind: type[float] = int
    # From 0 to 1, and shown in per cent.
    is_share: bool = False
    # A summary puts the differences in these into words without being asked.
    headline: bool = False
    # The same for every seat, so there are no players to set side by side.
    of_whole_game: bool = False
