"""Positions as plain JSON data."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any

from eduboard.core import checks
from eduboard.core.chance import shuffled
from eduboard.core.errors import EduboardError
from eduboard.games.forest.rules.cards import ANIMALS, GROWTH, KIND, TREE
from eduboard.games.forest.rules.house_rules import read_house_rules
from eduboard.games.forest.rules.state import (
    FULL_STASH,
    PHASES,
    PLAYER_COUNTS,
    State,
    Tree,
    locate,
    seats,
    tree_at,
    unseen_cards,
)
from eduboard.i18n.words import Message

VERSION = 2
# Above the 1,700 cards of the largest deck that house rules allow.
MOST_CARDS = 2000
_KEYS = ("game", "version", "rules", "turn", "phase", "plays", "placing", "hunt", "deck", "discard", "seats")
_ANIMAL_CARDS = [card for card, kind in KIND.items() if kind in ANIMALS]


def write_position(state: State) -> dict[str, Any]:
    return {
        "game": "forest",
        "version": VERSION,
        "rules": state.rules.changed(),
        "turn": checks.SEATS[state.turn],
        "phase": state.phase,
        "plays": state.plays,
        "placing": state.placing,
        "hunt": state.hunt,
        "deck": list(state.deck),
        "discard": list(state.discard),
        "seats": {
            seat: {
                "hand": list(state.hands[index]),
                "trees": [tree._asdict() | {"animals": list(tree.animals)} for tree in state.forests[index]],
                "earned_five": index in state.earned_five,
            }
            for index, seat in enumerate(seats(state))
        },
    }


def as_version_1(position: dict[str, Any]) -> dict[str, Any]:
    """Version 1 knew only one way to check the hand, and so named none."""
    rules = {name: value for name, value in position["rules"].items() if name != "hand_check"}
    entries = {seat: {"hand": entry["hand"], "trees": entry["trees"]} for seat, entry in position["seats"].items()}
    return position | {"version": 1, "rules": rules, "seats": entries}


def read_position(position: Mapping[str, Any]) -> State:
    checks.mapping(position, "position", _KEYS)
    given = checks.by_seat(position.get("seats"), "seats", PLAYER_COUNTS)
    names = checks.SEATS[: len(given)]
    hands, forests = [], []
    trunk_cards = 0
    for seat, entry in zip(names, given, strict=True):
        checks.mapping(entry, f"seats.{seat}", ("hand", "trees", "earned_five"))
        hands.append(_cards(entry.get("hand", ()), f"seats.{seat}.hand", [*KIND]))
        trees = []
        for number, tree in enumerate(checks.sequence(entry.get("trees", ()), f"seats.{seat}.trees", MOST_CARDS), 1):
            trees.append(_tree(tree, f"{seat}{number}", names))
            trunk_cards += trees[-1].height
            _check_size(trunk_cards)  # Early, so that thousands of giant trees are refused at once.
        forests.append(tuple(trees))
    is_version_1 = position.get("version") == 1
    rules = read_house_rules(position.get("rules", {}))
    if is_version_1 and "hand_check" not in position.get("rules", {}):
        rules = rules._replace(hand_check="draw")
    state = State(
        rules,
        names.index(checks.one_of(position.get("turn", "A"), "turn", names)),
        checks.one_of(position.get("phase", "play"), "phase", PHASES),
        checks.whole_number(position.get("plays", 0), "plays", 0, rules.max_plays),
        checks.whole_number(position.get("placing", 0), "placing", 0, max(GROWTH.values())),
        position.get("hunt"),
        _cards(position.get("deck", ()), "deck", [*KIND]),
        _cards(position.get("discard", ()), "discard", [*KIND, TREE]),
        tuple(hands),
        tuple(forests),
    )
    state = state._replace(earned_five=_earned_five(state, given))
    if "deck" not in position and not is_version_1 and state.phase != "over":
        state = state._replace(deck=tuple(shuffled(unseen_cards(state), Random(0))))
    on_trees = sum(t.cards + t.stash + len(t.kinds()) + bool(t.termite) for forest in forests for t in forest)
    _check_size(on_trees + len(state.deck) + len(state.discard) + sum(map(len, hands)))
    if problem := _phase_problem(state):
        raise EduboardError("phase '{phase}' does not fit: {problem}", phase=state.phase, problem=problem).on_screen()
    return state


def _earned_five(state: State, entries: Sequence[Mapping[str, Any]]) -> frozenset[int]:
    """Where a position does not say, an empty hand has. Whoever is in the middle of a turn has drawn already."""
    earned = set()
    for index, (entry, hand) in enumerate(zip(entries, state.hands, strict=True)):
        if checks.flag(entry.get("earned_five", not hand), f"seats.{checks.SEATS[index]}.earned_five"):
            earned.add(index)
    if state.phase != "draw":
        earned.discard(state.turn)
    return frozenset(earned if state.rules.hand_check == "turn-end" else ())


def _check_size(cards: int) -> None:
    if cards > MOST_CARDS:
        raise EduboardError("A position may hold at most {most:cards}.", most=MOST_CARDS)


def _card(card: object, field: str, known: list[str]) -> str:
    return f"{card}-l" if isinstance(card, str) and card in ANIMALS else checks.one_of(card, field, known)


def _cards(cards: object, field: str, known: list[str]) -> tuple[str, ...]:
    return tuple(_card(card, field, known) for card in checks.sequence(cards, field, MOST_CARDS))


def _tree(given: object, name: str, seat_names: str) -> Tree:
    match given:
        case int():
            given = {"height": given}
        case [cards, *residents]:
            given = {"height": cards, "animals": residents}
    entry = checks.mapping(given, name, Tree._fields)
    height = checks.whole_number(entry.get("height", 1), f"{name}.height", 1, MOST_CARDS)
    animals = [
        None if animal is None else _card(animal, f"{name}.animals", _ANIMAL_CARDS)
        for animal in checks.sequence(entry.get("animals", ()), f"{name}.animals", MOST_CARDS)
    ]
    perches = height // 2
    if len(animals) > perches:
        raise EduboardError(
            "Tree {tree} has height {height}, so it has {perches:perches}, but its animals need {needed} (F6).",
            tree=name,
            height=height,
            perches=perches,
            needed=len(animals),
        )
    sender = entry.get("termite")
    tree = Tree(
        height,
        (*animals, *[None] * (perches - len(animals))),
        checks.whole_number(entry.get("stash", 0), f"{name}.stash", 0, FULL_STASH - 1),
        checks.flag(entry.get("wilt", False), f"{name}.wilt"),
        None if sender is None else checks.one_of(sender, f"{name}.termite", seat_names),
    )
    if tree.stash and not tree.has("squirrel"):
        raise EduboardError("Tree {tree} has a stash but no squirrel (F10).", tree=name)
    return tree


def _names_an_animal(state: State, hunt: object) -> bool:
    if not (isinstance(hunt, str) and re.fullmatch(r"[A-D][1-9][0-9]{0,3}\.[1-9][0-9]{0,3}", hunt)):
        return False
    tree, perch = tree_at(state, hunt), locate(hunt)[2]
    return tree is not None and perch < len(tree.animals) and tree.animals[perch] is not None


def _phase_problem(state: State) -> Message | None:
    phase, hand, seat = state.phase, state.hands[state.turn], checks.SEATS[state.turn]
    if phase != "answer" and state.hunt is not None:
        return Message("hunt belongs to the phase 'answer'.")
    if phase != "place" and state.placing:
        return Message("placing belongs to the phase 'place'.")
    if phase in ("draw", "over") and state.plays:
        return Message("plays must be 0.")
    if phase == "answer" and not _names_an_animal(state, state.hunt):
        return Message("hunt must name an animal on the table, such as 'B1.2' (F17).")
    if phase == "play" and not hand:
        return Message("{seat} has no card in hand. Give them one, or use the phase 'draw' (F4).", seat=seat)
    if phase == "play" and state.plays == state.rules.max_plays:
        return Message("{seat} has no plays left (F4).", seat=seat)
    if phase == "place" and not 1 <= state.placing <= len(state.deck):
        return Message("placing must be at least 1, and no more than the deck holds (F19).")
    if phase == "place" and all(tree.wilt for tree in state.forests[state.turn]):
        return Message("{seat} has no tree that can grow (F19).", seat=seat)
    if phase == "discard" and len(hand) <= state.rules.hand_limit:
        return Message("{seat} holds no more cards than the hand limit (F5).", seat=seat)
    return None
