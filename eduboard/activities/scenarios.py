"""Short prepared games, the same for every group."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple


class Scenario(NamedTuple):
    """``title`` and ``aim`` are templates. ``position`` gives the opening for a number of players."""

    title: str
    aim: str
    usual_players: int
    player_counts: range
    position: Callable[[int], dict[str, Any]]
