"""F6 to F20: where each card's face may be played. Each function lists the moves that a card allows."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from eduboard.games.forest.rules.cards import ANIMALS
from eduboard.games.forest.rules.moves import Move, move
from eduboard.games.forest.rules.state import State, Tree, tree_name


def animal(state: State, card: str) -> list[Move]:
    """F6: a tree of one's own with a free perch."""
    own = enumerate(state.forests[state.turn])
    return [_at_tree(card, state.turn, index) for index, tree in own if None in tree.animals]


def cat(state: State, card: str) -> list[Move]:
    """F10: a tree of one's own with a free perch, or with a squirrel to chase."""
    return [
        _at_tree(card, state.turn, index)
        for index, tree in enumerate(state.forests[state.turn])
        if tree.animals and (None in tree.animals or tree.has("squirrel"))
    ]


def squirrel(state: State, card: str) -> list[Move]:
    """F10: another player's tree with a free perch and no squirrel."""
    return _at_other_trees(state, card, lambda tree: None in tree.animals and not tree.has("squirrel"))


def logger(state: State, card: str) -> list[Move]:
    """F11: any tree of another player."""
    return _at_other_trees(state, card, lambda tree: True)


def termite(state: State, card: str) -> list[Move]:
    """F12: a bite at any tree of another player, or a nest under one that has none."""
    nests = _at_other_trees(state, card, lambda tree: not tree.termite, "nest")
    return _at_other_trees(state, card, lambda tree: True, "bite") + nests


def wilt(state: State, card: str) -> list[Move]:
    """F13: another player's tree that is not wilted yet."""
    return _at_other_trees(state, card, lambda tree: not tree.wilt)


def lightning(state: State, card: str) -> list[Move]:
    """F14: any of the tallest trees on the table, even one's own."""
    top = tallest(state)
    return [
        _at_tree(card, owner, index)
        for owner, forest in enumerate(state.forests)
        for index, tree in enumerate(forest)
        if tree.height + tree.wilt == top
    ]


def disaster(state: State, card: str) -> list[Move]:
    """F15, F16: a landslide or a fire needs no target, and may be played even if it changes nothing."""
    return [move("use", card)]


def poacher(state: State, card: str) -> list[Move]:
    """F17: any animal of another player."""
    return at_other_animals(state, card, state.turn)


def deer(state: State, card: str) -> list[Move]:
    """F18: a deer's face only answers a poacher."""
    return []


def weather(state: State, card: str) -> list[Move]:
    """F19, F20: sun and rain need a tree that can grow, and a card in the deck."""
    return [move("use", card)] if state.deck and growing_trees(state) else []


FACES: dict[str, Callable[[State, str], list[Move]]] = {
    **dict.fromkeys(ANIMALS, animal),
    "cat": cat,
    "squirrel": squirrel,
    "logger": logger,
    "termite": termite,
    "wilt": wilt,
    "lightning": lightning,
    "landslide": disaster,
    "fire": disaster,
    "poacher": poacher,
    "deer": deer,
    "sun": weather,
    "rain": weather,
}


def growing_trees(state: State) -> tuple[int, ...]:
    """F13: the indexes of the player's own trees, except the wilted ones."""
    return tuple([index for index, tree in enumerate(state.forests[state.turn]) if not tree.wilt])


def tallest(state: State) -> int:
    """F14: the height that lightning hits, counting a wilt."""
    return max([tree.height + tree.wilt for forest in state.forests for tree in forest], default=0)


def at_other_animals(state: State, card: str, seat: int) -> list[Move]:
    return [
        _at_animal(card, owner, index, perch)
        for owner, forest in enumerate(state.forests)
        if owner != seat
        for index, tree in enumerate(forest)
        for perch, sitter in enumerate(tree.animals, 1)
        if sitter
    ]


def _at_other_trees(state: State, card: str, fits: Callable[[Tree], bool], mode: str | None = None) -> list[Move]:
    moves = []
    for owner, forest in enumerate(state.forests):
        if owner != state.turn:
            for index, tree in enumerate(forest):
                if fits(tree):
                    moves.append(_at_tree(card, owner, index, mode))
    return moves


# These only spell moves. They are memoised because finding a move is quicker than spelling it.
@lru_cache(maxsize=4096)
def _at_tree(card: str, owner: int, index: int, mode: str | None = None) -> Move:
    return move("use", card, tree_name(owner, index), mode)


@lru_cache(maxsize=2048)
def _at_animal(card: str, owner: int, index: int, perch: int) -> Move:
    target = f"{tree_name(owner, index)}.{perch}"
    return move("deer", None, target) if card == "deer" else move("use", card, target)
