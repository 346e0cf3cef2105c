"""Forest Guardian with the real cards."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any

from eduboard.activities.family import Count, Family, Instruction, Item, Scoring, Several
from eduboard.games.forest.activities.layouts import Layout, tree
from eduboard.games.forest.rules.house_rules import OPTIONS
from eduboard.i18n.words import N_, Message

SETTING_OUT = (
    Instruction("tree", N_("Shuffle all the cards and deal 5 to each player. Keep your hand secret.")),
    Instruction("sapling", N_("Put the rest in the middle, tree side up. Leave room in front of you for a forest.")),
    Instruction(
        "bear", N_("Take turns counter-clockwise. Draw 2 cards and play 1, 2 or 3. None left? Next time, draw 5.")
    ),
    Instruction("trophy", N_("When the deck runs out, score your trees and animals. The highest score wins.")),
)
MOST_TREES, TALLEST = 30, 40
COUNTS = (
    Count("height", N_("Height"), "tree", 1, TALLEST),
    Count("animals", N_("Animals and hives"), "bear", 0, TALLEST // 2),
    Count("hives", N_("Hives with a bear"), "beehive", 0, TALLEST // 2),
    Count("wilt", N_("Wilted"), "wilt", 0, 1),
)


def _problem(item: Item) -> Message | None:
    if item["animals"] > item["height"] // 2:
        return Message("Each animal needs 2 cards of height (F6).")
    if item["hives"] and item["hives"] >= item["animals"]:
        return Message("Count the bear and each hive among the animals too (F9).")
    return None


def _tree(item: Item) -> Layout:
    """Which the other animals are makes no difference to the score."""
    animals = ["beehive"] * item["hives"] + ["bear"] * (item["animals"] - item["hives"])
    return tree(item["height"], *animals, wilt=bool(item["wilt"]))


def _position(forests: Mapping[str, Sequence[Item]], rules: Mapping[str, Any]) -> dict[str, Any]:
    seats = {seat: {"trees": [_tree(item) for item in items]} for seat, items in forests.items()}
    return {"game": "forest", "rules": rules, "phase": "over", "seats": seats}


FAMILY = Family(
    SETTING_OUT,
    ("grow", "perch", "bear", "poacher", "score"),
    Scoring(
        COUNTS,
        lambda seat, place: Message("Tree {tree}", tree=f"{seat}{place + 1}"),
        _position,
        _problem,
        Several(N_("Add a tree"), N_("Remove this tree"), MOST_TREES),
        [option for option in OPTIONS if option.name == "variant"],
    ),
)
