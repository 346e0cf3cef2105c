"""Shorthand for writing down prepared positions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.rules.pieces import NEST_STRIP


def journey(land: Sequence[str], birds: Sequence[tuple[str | None, int]], **more: Any) -> dict[str, Any]:
    """A position: these strips and then the nests, and each seat's hex and energy."""
    flock = {seat: {"at": at, "energy": energy} for seat, (at, energy) in zip(SEATS, birds, strict=False)}
    return {"game": "tweeeet", "strips": [*land, NEST_STRIP], "birds": flock, **more}
