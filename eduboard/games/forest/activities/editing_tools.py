"""The editor's tools for trees, animals and cards."""

from __future__ import annotations

from functools import partial
from typing import Any

from eduboard.activities.editing import Position, Tool
from eduboard.core.errors import EduboardError
from eduboard.games.forest.rules import refusal_types
from eduboard.games.forest.rules.cards import ANIMALS, COUNTS, KIND
from eduboard.games.forest.rules.state import FULL_STASH, locate
from eduboard.i18n.words import N_, Message


def _tree(position: Position, target: str) -> tuple[str, dict[str, Any]]:
    """The name and data of the tree that was clicked. A click on an animal counts for its tree."""
    kind, _, name = target.partition(":")
    if kind not in ("tree", "animal"):
        raise EduboardError("This tool works on a tree. Tap one.")
    return name.partition(".")[0], position["seats"][name[0]]["trees"][locate(name)[1]]


def _has_squirrel(tree: dict[str, Any]) -> bool:
    return any(animal and KIND[animal] == "squirrel" for animal in tree["animals"])


def _grow(position: Position, target: str, focus: str) -> None:
    if target.startswith(("tree:", "animal:")):
        _tree(position, target)[1]["height"] += 1
    elif target in ("deck", "discard") or target.startswith("card:"):
        raise EduboardError("Tap a tree to make it taller, or the open ground to plant one.")
    else:
        position["seats"][focus[0]]["trees"].append({"height": 1})


def _shorten(position: Position, target: str, focus: str) -> None:
    name, tree = _tree(position, target)
    if tree["height"] == 1:
        _remove(position, f"tree:{name}", focus)
        return
    tree["height"] -= 1
    if len(tree["animals"]) > tree["height"] // 2 and (animal := tree["animals"].pop()):
        raise EduboardError(
            "The {card:term} would lose its perch on tree {tree}. Take it away first.", card=animal, tree=name
        )


def _wilt(position: Position, target: str, focus: str) -> None:
    _, tree = _tree(position, target)
    tree["wilt"] = not tree["wilt"]


def _nest(position: Position, target: str, focus: str) -> None:
    name, tree = _tree(position, target)
    senders = [None, *(other for other in position["seats"] if other != name[0])]
    now = senders.index(tree["termite"]) if tree["termite"] in senders else -1
    tree["termite"] = senders[(now + 1) % len(senders)]


def _stash(position: Position, target: str, focus: str) -> None:
    name, tree = _tree(position, target)
    if not _has_squirrel(tree):
        raise EduboardError("Only a squirrel keeps a stash. Put one on tree {tree} first.", tree=name)
    tree["stash"] = (tree["stash"] + 1) % FULL_STASH


def _remove(position: Position, target: str, focus: str) -> None:
    kind, _, name = target.partition(":")
    if kind == "animal":
        _, tree = _tree(position, target)
        tree["animals"][locate(name)[2]] = None
        tree["stash"] = tree["stash"] if _has_squirrel(tree) else 0
    elif kind == "tree":
        del position["seats"][name[0]]["trees"][locate(name)[1]]
    elif kind == "card":
        _hand_to_change(position, focus).remove(name)
    elif kind == "deck" and position["deck"]:
        del position["deck"][0]
    elif kind == "discard" and position["discard"]:
        del position["discard"][-1]
    else:
        raise EduboardError("There is nothing to take away there. Tap an animal, a tree, a card or the deck.")


def _house(kind: str, position: Position, target: str, focus: str) -> None:
    name, tree = _tree(position, target)
    animals = tree["animals"]
    if not animals:
        raise EduboardError(refusal_types.NO_PERCH(tree=name))
    if None not in animals:
        full = refusal_types.PERCHES_FULL if len(animals) > 1 else refusal_types.PERCH_TAKEN
        raise EduboardError(full(tree=name, height=tree["height"], perches=len(animals), animals=animals))
    if kind == "squirrel" and _has_squirrel(tree):
        raise EduboardError(refusal_types.ONE_SQUIRREL(tree=name))
    perch = animals.index(None)
    animals[perch] = f"{kind}-{'lr'[perch % 2]}"


def _hand_to_change(position: Position, focus: str) -> list[str]:
    """A made-up hand has earned the draw of five if it is empty, whatever the hand before it had."""
    entry = position["seats"][focus[0]]
    entry.pop("earned_five", None)
    hand: list[str] = entry["hand"]
    return hand


def _give(kind: str, position: Position, target: str, focus: str) -> None:
    if target == "deck":
        position["deck"].insert(0, kind)
    elif target == "discard":
        position["discard"].append(kind)
    else:
        _hand_to_change(position, focus).append(kind)


def _named(kind: str) -> Message:
    return Message("{piece:term}", piece=kind)


_REMOVE = Tool(
    "remove",
    Message("take away"),
    "eraser",
    Message("Tap an animal, a tree, a card or the deck to take it, or its top card, away."),
    _remove,
)
TRAYS = {
    N_("Trees"): (
        Tool(
            "grow",
            Message("grow"),
            "sapling",
            Message("Tap the open ground to plant a tree, or tap a tree to make it taller."),
            _grow,
            repeats_on=("tree:", "animal:"),
        ),
        Tool("shorten", Message("shorter"), "logger", Message("Tap a tree to make it 1 card shorter."), _shorten),
        Tool("wilt", _named("wilt"), "crown-wilted", Message("Tap a tree to wilt it, and again to cure it."), _wilt),
        Tool(
            "nest",
            Message("termite nest"),
            "termite-nest",
            Message("Tap a tree to put a nest under it. More taps change who sent it, and then take it away."),
            _nest,
        ),
        Tool("stash", Message("stash"), "acorn", Message("Tap a squirrel's tree to change its stash."), _stash),
        *(
            Tool(
                kind,
                _named(kind),
                kind,
                Message("Tap a tree to give the {card:term} a home there.", card=kind),
                partial(_house, kind),
            )
            for kind in ANIMALS
        ),
        _REMOVE,
    ),
    N_("Cards"): (
        *(
            Tool(
                f"{kind}-card",
                _named(kind),
                kind,
                Message("Tap the hand to add a {card:term} card, or the deck to put one on top.", card=kind),
                partial(_give, kind),
            )
            for kind in COUNTS
        ),
        _REMOVE,
    ),
}
