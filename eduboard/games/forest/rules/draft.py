"""The table while one move is being worked out, and the few things that hands can do to it."""

from __future__ import annotations

from functools import lru_cache

from eduboard.core.events import Event, EventType, Narrator
from eduboard.games.forest.rules import event_types
from eduboard.games.forest.rules.cards import TREE
from eduboard.games.forest.rules.state import State, Tree, tree_name

SAPLING = Tree(1)
# Keeps a fallen tree's place until the move ends, so that no tree is renamed between two events.
GAP = Tree(0)


@lru_cache(maxsize=1024)
def _taller(tree: Tree) -> Tree:
    """F6: every second card brings a perch."""
    animals = (*tree.animals, None) if tree.height % 2 else tree.animals
    return Tree(tree.height + 1, animals, tree.stash, False, tree.termite)


class Draft(Narrator):
    """A state's fields, open to change. The state that it came from is never touched."""

    __slots__ = (*State._fields, "has_gaps")

    def __init__(self, state: State, film: list[State] | None) -> None:
        (self.rules, self.turn, self.phase, self.plays, self.placing, self.hunt, self.deck, self.discard,
         hands, forests, self.earned_five) = state  # fmt: skip
        self.hands = [*hands]
        self.forests = [*forests]
        self.events: list[Event] = []
        self.film = film
        self.has_gaps = False

    def state(self) -> State:
        return State(self.rules, self.turn, self.phase, self.plays, self.placing, self.hunt, self.deck,
                     self.discard, tuple(self.hands), tuple(self.forests), self.earned_five)  # fmt: skip

    def close_gaps(self) -> None:
        """F6: the trees to the right of a fallen one move up."""
        for owner, forest in enumerate(self.forests):
            if GAP in forest:
                self.forests[owner] = tuple([tree for tree in forest if tree is not GAP])

    def take_from_deck(self, count: int) -> tuple[str, ...]:
        """F3: when the deck has too few cards, take what there is."""
        taken, self.deck = self.deck[:count], self.deck[count:]
        return taken

    def take_from_hand(self, seat: int, card: str) -> None:
        hand = [*self.hands[seat]]
        hand.remove(card)
        self.hands[seat] = tuple(hand)

    def put(self, owner: int, index: int, tree: Tree) -> None:
        forest = [*self.forests[owner]]
        forest[index] = tree
        self.forests[owner] = tuple(forest)

    def plant(self) -> str:
        forest = self.forests[self.turn]
        self.forests[self.turn] = (*forest, SAPLING)
        return tree_name(self.turn, len(forest))

    def grow(self, index: int) -> int:
        """Add a trunk card to a tree of the player whose turn it is, and return its new height."""
        self.put(self.turn, index, grown := _taller(self.forests[self.turn][index]))
        return grown.height

    def set_perch(self, owner: int, index: int, perch: int, animal: str | None) -> None:
        """Put an animal, or nothing, on a perch. Whoever was there is discarded."""
        height, animals, stash, wilt, termite = self.forests[owner][index]
        perches = [*animals]
        if left := perches[perch]:
            self.discard += (left,)
        perches[perch] = animal
        self.put(owner, index, Tree(height, tuple(perches), stash, wilt, termite))

    def drop_stash(self, owner: int, index: int) -> None:
        """F10: a stash is discarded when its squirrel has left."""
        tree = self.forests[owner][index]
        if tree.stash and not tree.has("squirrel"):
            self.discard += (TREE,) * tree.stash
            self.put(owner, index, tree._replace(stash=0))
            self.tell(event_types.STASH_LOST, tree=tree_name(owner, index), lost=tree.stash)

    def clear_away(self, owner: int, index: int) -> None:
        """Discard a whole tree with all that is on it or under it."""
        height, animals, stash, wilt, termite = self.forests[owner][index]
        self.discard += (TREE,) * (height + stash)
        self.discard += tuple(filter(None, (*animals, "wilt" if wilt else None, termite and "termite")))
        self.put(owner, index, GAP)
        self.has_gaps = True

    def cut(self, owner: int, index: int, count: int, cause: EventType, /, **facts: object) -> None:
        """F6: take cards off the top of a tree, the wilt first. Animals whose perch is gone are discarded."""
        was, animals, stash, wilt, termite = self.forests[owner][index]
        name, height = tree_name(owner, index), was + wilt - count
        if height == 0:
            self.tell(cause, tree=name, **facts)
            self.clear_away(owner, index)
            self.tell(event_types.TREE_GONE, tree=name)
            return
        self.discard += (("wilt",) if wilt else ()) + (TREE,) * (was - height)
        # The animals stay for a moment, so that stepping through the move shows each one leave.
        self.put(owner, index, Tree(height, animals, stash, False, termite))
        self.tell(cause, tree=name, **facts)
        if wilt:
            self.tell(event_types.WILT_LOST[cause.rule], tree=name)
        if len(animals) > height // 2:
            left = event_types.LOST_PERCH_TO_LOGGER if cause is event_types.LOGGED else event_types.LOST_PERCH
            self._lose_perches(owner, index, height // 2, left)

    def _lose_perches(self, owner: int, index: int, kept: int, left: EventType) -> None:
        for perch, animal in enumerate(self.forests[owner][index].animals[kept:], kept):
            if animal:
                self.set_perch(owner, index, perch, None)
                self.tell(left, tree=tree_name(owner, index), card=animal, perch=perch + 1)
        height, animals, stash, wilt, termite = self.forests[owner][index]
        self.put(owner, index, Tree(height, animals[:kept], stash, wilt, termite))
        self.drop_stash(owner, index)
