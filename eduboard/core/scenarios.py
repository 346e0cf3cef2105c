"""Short prepared games, the same for every group. Each game lists its own in ``scenarios.py``."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, NamedTuple

from eduboard.core import checks, registry
from eduboard.core.game import Game, from_position


class Scenario(NamedTuple):
    """``title`` and ``aim`` are templates. ``position`` gives the opening for a number of players."""

    title: str
    aim: str
    usual_players: int
    player_counts: range
    position: Callable[[int], dict[str, Any]]


def catalogue(game: str) -> dict[str, Scenario]:
    """A game's scenarios by name, the easiest first."""
    found: dict[str, Scenario] = registry.part(game, "scenarios").SCENARIOS
    return found


def scenario(game: str, name: str, players: int | None = None) -> Game:
    """A prepared game of 10 to 15 minutes. Hand it to ``play``."""
    known = catalogue(game)
    chosen = known[checks.one_of(name, "scenario", known)]
    counts = chosen.player_counts
    count = checks.whole_number(chosen.usual_players if players is None else players, "players", counts[0], counts[-1])
    return from_position(chosen.position(count))
