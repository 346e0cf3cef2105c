"""A moment of a game. Named tuples, because they are immutable and the quickest to build."""

from __future__ import annotations

from collections import Counter
from functools import lru_cache
from typing import NamedTuple

from eduboard.core.checks import SEATS, one_of
from eduboard.games.forest.rules.cards import ANIMALS, COUNTS, KIND
from eduboard.games.forest.rules.house_rules import HouseRules

PLAYER_COUNTS = range(2, 5)
PHASES = ("draw", "play", "place", "answer", "discard", "over")
FULL_STASH = 3
_CARDS_OF = {kind: frozenset(card for card in KIND if KIND[card] == kind) for kind in COUNTS}


class Tree(NamedTuple):
    """``animals`` has one entry for each perch, from the bottom; ``termite`` is the seat that sent a nest."""

    height: int
    animals: tuple[str | None, ...] = ()
    stash: int = 0
    wilt: bool = False
    termite: str | None = None

    @property
    def cards(self) -> int:
        """The height with the wilt, as lightning sees it."""
        return self.height + self.wilt

    def has(self, kind: str) -> bool:
        """Whether an animal of this kind, such as "bear", sits here."""
        cards = _CARDS_OF.get(kind) or _CARDS_OF[one_of(kind, "animal", ANIMALS)]
        return not cards.isdisjoint(self.animals)

    def kinds(self) -> list[str]:
        return [KIND[animal] for animal in self.animals if animal]


class State(NamedTuple):
    """``turn`` and the indexes of ``hands`` and ``forests`` count seats from 0. The top card is ``deck[0]``."""

    rules: HouseRules
    turn: int
    phase: str
    plays: int
    placing: int
    hunt: str | None
    deck: tuple[str, ...]
    discard: tuple[str, ...]
    hands: tuple[tuple[str, ...], ...]
    forests: tuple[tuple[Tree, ...], ...]
    # F5: the seats that ended their last turn with an empty hand, and have not drawn since.
    earned_five: frozenset[int] = frozenset()


def seats(state: State) -> str:
    return SEATS[: len(state.hands)]


def to_move(state: State) -> str | None:
    if state.hunt:
        return state.hunt[0]
    return None if state.phase == "over" else SEATS[state.turn]


@lru_cache(maxsize=4096)
def tree_name(owner: int, index: int) -> str:
    return f"{SEATS[owner]}{index + 1}"


@lru_cache(maxsize=4096)
def locate(name: str) -> tuple[int, int, int]:
    """The owner, tree and perch of "B1.2", each counted from 0. The perch of "B1" is -1."""
    number, _, perch = name[1:].partition(".")
    return SEATS.index(name[0]), int(number) - 1, int(perch or 0) - 1


def tree_at(state: State, name: str) -> Tree | None:
    owner, index, _ = locate(name)
    forest = state.forests[owner] if owner < len(state.forests) else ()
    return forest[index] if 0 <= index < len(forest) else None


def unseen_cards(state: State) -> list[str]:
    """The cards of the box whose faces are in no hand, on no tree and not in the discard pile."""
    seen = Counter([*state.discard, *(card for hand in state.hands for card in hand)])
    for forest in state.forests:
        for tree in forest:
            seen.update(filter(None, tree.animals))
            seen.update(wilt=int(tree.wilt), termite=int(bool(tree.termite)))
    return list((Counter(state.rules.full_deck()) - seen).elements())


def is_guarded(rules: HouseRules, forest: tuple[Tree, ...], tree: Tree, guard: str) -> bool:
    """F6: a guard protects the tree that it sits on, or by house rule its whole forest."""
    return any(other.has(guard) for other in forest) if rules.guard == "forest" else tree.has(guard)
