"""The table while one move is being worked out, and the few things that hands can do to it."""

from __future__ import annotations

from eduboard.core.events import Event
from eduboard.forest import happenings
from eduboard.forest.cards import KIND, TREE
from eduboard.forest.state import State, Tree, tree_name

SAPLING = Tree(1)
# Keeps a fallen tree's place until the move ends, so that no tree is renamed between two events.
GAP = Tree(0)


class Draft:
    """A state's fields, open to change. The state that it came from is never touched."""

    __slots__ = (*State._fields, "events", "film", "has_gaps")

    def __init__(self, state: State, film: list[State] | None) -> None:
        (self.rules, self.turn, self.phase, self.plays, self.placing, self.hunt, self.deck, self.discard,
         hands, forests) = state  # fmt: skip
        self.hands = list(hands)
        self.forests = list(forests)
        self.events: list[Event] = []
        self.film = film
        self.has_gaps = False

    def state(self) -> State:
        fields = (self.rules, self.turn, self.phase, self.plays, self.placing, self.hunt, self.deck,
                  self.discard, tuple(self.hands), tuple(self.forests))  # fmt: skip
        return tuple.__new__(State, fields)

    def finish(self) -> tuple[State, list[Event]]:
        if self.has_gaps:
            self.forests = [tuple([tree for tree in forest if tree.height]) for forest in self.forests]
        return self.state(), self.events

    def tell(self, event: Event) -> None:
        self.events.append(event)
        if self.film is not None:
            self.film.append(self.state())

    def take_from_deck(self, count: int) -> tuple[str, ...]:
        """F3: when the deck has too few cards, take what there is."""
        taken, self.deck = self.deck[:count], self.deck[count:]
        return taken

    def take_from_hand(self, seat: int, card: str) -> None:
        hand = self.hands[seat]
        place = hand.index(card)
        self.hands[seat] = hand[:place] + hand[place + 1 :]

    def put(self, owner: int, index: int, tree: Tree) -> None:
        forest = list(self.forests[owner])
        forest[index] = tree
        self.forests[owner] = tuple(forest)

    def plant(self) -> str:
        self.forests[self.turn] += (SAPLING,)
        return tree_name(self.turn, len(self.forests[self.turn]) - 1)

    def grow(self, index: int) -> int:
        """Add a trunk card to a tree of the player whose turn it is. Every second card brings a perch."""
        height, animals, stash, _, termite = self.forests[self.turn][index]
        grown = Tree(height + 1, (*animals, None) if height % 2 else animals, stash, False, termite)
        self.put(self.turn, index, grown)
        return height + 1

    def set_perch(self, owner: int, index: int, perch: int, animal: str | None) -> str | None:
        """Put an animal, or nothing, on a perch, and return who was there. A squirrel's stash goes with it."""
        height, animals, stash, wilt, termite = self.forests[owner][index]
        left = animals[perch]
        if stash and left and KIND[left] == "squirrel":
            self.discard += (TREE,) * stash
            stash = 0
        animals = (*animals[:perch], animal, *animals[perch + 1 :])
        self.put(owner, index, Tree(height, animals, stash, wilt, termite))
        return left

    def clear_away(self, owner: int, index: int) -> None:
        """Discard a whole tree with all that is on it or under it."""
        tree = self.forests[owner][index]
        self.discard += (
            (TREE,) * (tree.height + tree.stash)
            + tuple(filter(None, tree.animals))
            + ("wilt",) * tree.wilt
            + ("termite",) * (tree.termite is not None)
        )
        self.put(owner, index, GAP)
        self.has_gaps = True

    def cut(self, owner: int, index: int, cards: int, cause: Event) -> None:
        """F6: take cards off the top of a tree, the wilt first. Animals whose perch is gone are discarded."""
        tree, name = self.forests[owner][index], tree_name(owner, index)
        height = tree.cards - cards
        if height == 0:
            self.tell(cause)
            self.clear_away(owner, index)
            self.tell(happenings.TREE_GONE(tree=name))
            return
        self.discard += ("wilt",) * tree.wilt + (TREE,) * (tree.height - height)
        # The animals stay for a moment, so that stepping through the move shows each one leave.
        self.put(owner, index, Tree(height, tree.animals, tree.stash, False, tree.termite))
        self.tell(cause)
        if tree.wilt:
            self.tell(happenings.WILT_LOST(tree=name))
        for perch in range(height // 2, len(tree.animals)):
            if animal := tree.animals[perch]:
                self.set_perch(owner, index, perch, None)
                self.discard += (animal,)
                self.tell(happenings.LOST_PERCH(tree=name, card=animal, perch=perch + 1))
        _, animals, stash, _, termite = self.forests[owner][index]
        self.put(owner, index, Tree(height, animals[: height // 2], stash, False, termite))
