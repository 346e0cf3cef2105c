"""Tweeeet with the real pieces."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from eduboard.activities.family import Count, Family, Instruction, Item, Scoring
from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.activities.layouts import journey
from eduboard.games.tweeeet.rules.pieces import SPECIES
from eduboard.i18n.words import N_, Message

SETTING_OUT = (
    Instruction("arrow", N_("Shuffle the strips into a stack. Lay the start tile, and 3 strips north of it.")),
    Instruction("strawberry", N_("Put a matching food token on each food picture, now and on every new strip.")),
    Instruction(
        "bird-red",
        N_("Sit in two teams, robins and bluethroats by turns. Put your birds on the start tile."),
        N_("All start on the middle hex."),
    ),
    Instruction(
        "beetle",
        N_("Take your energy in food tokens, and hide it. Reviews report 6 for the first player, 7 for the next, "
           "and so on."),
    ),
    Instruction("nest", N_("Take turns clockwise. Lay the last strip nest side up, and fly home to it.")),
)  # fmt: skip
COUNTS = (
    Count("energy", N_("Energy"), "beetle", 0, 200, stride=5),
    Count("lost", N_("Did not get home"), "sleep", 0, 1),
)
NESTS = ("a1", "c1")


def _name(seat: str, _: int) -> Message:
    return Message("{seat}, a {species:term}", seat=seat, species=SPECIES[SEATS.index(seat) % 2])


def _position(flock: Mapping[str, Sequence[Item]], rules: Mapping[str, Any]) -> dict[str, Any]:
    birds = [
        (None, 0) if bird["lost"] else (NESTS[seat % 2], bird["energy"]) for seat, (bird,) in enumerate(flock.values())
    ]
    return journey([], birds, rules=rules)


FAMILY = Family(SETTING_OUT, ("fly", "lake", "sight", "talk", "score"), Scoring(COUNTS, _name, _position))
