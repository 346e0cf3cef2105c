"""A game on the ladder: whose it is, and against whom."""

from __future__ import annotations

from typing import NamedTuple

from eduboard.bots.ladder import OPPONENTS


class Rung(NamedTuple):
    # The id of the child, who has seat A.
    climber: str
    opponent: str
    # A first game teaches as it goes.
    teaches: bool

    @property
    def above(self) -> str | None:
        ids = list(OPPONENTS)
        return next(iter(ids[ids.index(self.opponent) + 1 :]), None)
