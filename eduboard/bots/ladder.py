"""The four opponents that a child beats one after another, and a team-mate. Each game says how they play."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from random import Random
from typing import Any, NamedTuple

from eduboard.bots.strategy import Thinking
from eduboard.core.engine import Move
from eduboard.i18n.words import N_


class Character(NamedTuple):
    name: str
    level: str
    face: str


# The easiest first. Kept games and the wins in a browser hold these ids.
OPPONENTS = {
    "hop": Character(N_("Hop"), N_("very easy"), "face-frog"),
    "nib": Character(N_("Nib"), N_("easy"), "face-mouse"),
    "rusty": Character(N_("Rusty"), N_("hard"), "face-fox"),
    "hoot": Character(N_("Hoot"), N_("very hard"), "face-owl"),
}
MATE = "sunny"
CHARACTERS = OPPONENTS | {MATE: Character(N_("Sunny"), N_("a good team-mate"), "sun")}


class Ladder(NamedTuple):
    # How each of the characters plays.
    moves: Mapping[str, Callable[[Any, Random], Move | Thinking]]
    # The opponents who come as a pair, against the child and the team-mate.
    pairs: tuple[str, ...] = ()

    def bots_against(self, opponent: str) -> list[str]:
        """Who takes the seats after the child's."""
        return [opponent, MATE, opponent] if opponent in self.pairs else [opponent]
