"""Prepared games with a short deck. Every seat starts with the same hand and the same forest."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial
from random import Random

from eduboard.activities.scenarios import Scenario
from eduboard.core.chance import shuffled
from eduboard.core.checks import SEATS
from eduboard.games.forest.activities.layouts import Layout, tree
from eduboard.games.forest.rules.cards import COUNTS, NOT_IN_SIMPLE_GAME
from eduboard.games.forest.rules.house_rules import read_house_rules
from eduboard.games.forest.rules.state import PLAYER_COUNTS
from eduboard.i18n.words import N_


def _position(hand: str, trees: Sequence[Layout], deck: Mapping[str, int], seed: int, players: int) -> Layout:
    """The deck is shorter by the extra hands, so that a game takes as long for four as for two."""
    cards = shuffled(read_house_rules({"cards": dict.fromkeys(COUNTS, 0) | dict(deck)}).full_deck(), Random(seed))
    held = hand.split()
    return {
        "game": "forest",
        "phase": "draw",
        "deck": cards[len(held) * (players - 2) :],
        "seats": {seat: {"hand": held, "trees": trees} for seat in SEATS[:players]},
    }


# The seeds were picked for close games in which the lesson shows. tests/activities/test_scenarios.py checks that.
SCENARIOS = {
    "first-forest": Scenario(
        N_("Your first forest"),
        N_("Grow trees and give animals a home. Guards keep the logger, termites and wilt away."),
        2,
        PLAYER_COUNTS,
        partial(
            _position,
            "sun bear-l pangolin-r logger",
            [tree(1)],
            {"bear": 6, "pangolin": 6, "woodpecker": 6, "beehive": 4, "logger": 2, "termite": 4, "wilt": 3,
             "sun": 4, "rain": 2},
            10,
        ),
    ),
    "spot-the-danger": Scenario(
        N_("Spot the danger"),
        N_("Look before you play. Which trees have a guard, and what would lightning or a landslide hit?"),
        2,
        PLAYER_COUNTS,
        partial(
            _position,
            "logger termite wilt bear-r",
            [tree(5, "bear-l"), tree(2, "woodpecker-r"), tree(4, "pangolin-l"), tree(1)],
            {"bear": 3, "pangolin": 4, "woodpecker": 4, "logger": 4, "termite": 4, "wilt": 3, "lightning": 2,
             "landslide": 2, "poacher": 3, "deer": 2, "sun": 3, "rain": 2},
            1,
        ),
    ),
    "tall-or-wide": Scenario(
        N_("Tall or wide?"),
        N_("One tall tree scores most, until lightning strikes. Will you grow one tree or several?"),
        2,
        PLAYER_COUNTS,
        partial(
            _position,
            "sun bear-l beehive-r woodpecker-l",
            [tree(1)],
            {"bear": 4, "pangolin": 5, "woodpecker": 5, "beehive": 3, "macaque": 2, "lightning": 5, "landslide": 2,
             "sun": 5, "rain": 4},
            7,
        ),
    ),
}  # fmt: skip

# Half of each kind. Those that the simple game leaves out keep their counts, since a count here would put them back.
SHORT_GAME = {"cards": {kind: count // 2 for kind, count in COUNTS.items() if kind not in NOT_IN_SIMPLE_GAME}}
