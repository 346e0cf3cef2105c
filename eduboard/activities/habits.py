"""What a game's moves show about how a pupil plays, whoever won."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Container, Sequence
from itertools import pairwise
from typing import Any, NamedTuple

from eduboard.core.timeline import Timeline


class Habit(NamedTuple):
    """``shown(known, move)`` gets only what the mover knew. It gives None if the move was no chance to show this."""

    name: str
    goal: str
    label: str
    shown: Callable[[Any, Any], bool | None]


def count(
    habits: Sequence[Habit], game: Timeline, steps: Container[int] | None = None
) -> Counter[tuple[str, str, bool]]:
    """By seat and habit's name, how often it was shown and how often not: in these ``steps``, or in all so far."""
    counted: Counter[tuple[str, str, bool]] = Counter()
    for before, after in pairwise(game.here.path()):
        if (steps is None or after.step in steps) and (seat := game.engine.to_move(before.state)):
            known = game.engine.view(before.state, seat).known
            counted.update(
                (seat, habit.name, shown) for habit in habits if (shown := habit.shown(known, after.move)) is not None
            )
    return counted
