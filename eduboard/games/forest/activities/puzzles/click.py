"""Observation: see what a card would do, and click the tree."""

from __future__ import annotations

from random import Random
from typing import ClassVar

from eduboard.activities.puzzles import ClickPuzzle, NoPuzzle
from eduboard.core.chance import pick, shuffled
from eduboard.games.forest.activities.puzzles.changes import changes
from eduboard.games.forest.activities.puzzles.sketch import GUARDS, RESIDENTS, UNSHOWN, table, tree
from eduboard.games.forest.rules.cards import GUARD_AGAINST
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.games.forest.rules.moves import Move, move
from eduboard.games.forest.rules.state import State, Tree, tree_name
from eduboard.games.forest.scene.wording import tree_words
from eduboard.i18n.words import N_, Message


class TreePuzzle(ClickPuzzle):
    """The player to move holds one card, and the question is about the trees that it could reach."""

    engine = ENGINE
    goal = "observation"
    how_to_answer = N_("Look carefully, then tap one tree.")
    unshown = UNSHOWN
    spares_own_trees: ClassVar[bool] = False

    def __init__(self, state: State, card: str) -> None:
        if state.phase == "over":
            raise NoPuzzle
        hands = tuple((card,) if seat == state.turn else () for seat in range(len(state.hands)))
        super().__init__(state._replace(hands=hands, phase="play", plays=0, placing=0, hunt=None))
        self.card = card
        self.trees = {
            f"tree:{tree_name(owner, index)}": standing
            for owner, forest in enumerate(state.forests)
            if owner != state.turn or not self.spares_own_trees
            for index, standing in enumerate(forest)
        }
        self.choices = list(self.trees)
        self.nudge = Message("Tap a tree to answer.")
        if self.spares_own_trees:
            self.nudge = Message("Tap one of another player's trees to answer.")

    def choice_at(self, target: str) -> str | None:
        """A click on an animal means its tree."""
        return super().choice_at(target.replace("animal:", "tree:").partition(".")[0])

    def menu(self, state: State) -> dict[str, Message]:
        return {choice: tree_words(_name(choice), standing) for choice, standing in self.trees.items()}

    def changes(self, built: State) -> list[Message]:
        return changes(built, self.state)

    def trial(self, choice: str) -> Move:
        return move("use", self.card, _name(choice), "bite" if self.card == "termite" else None)

    def befalls(self, choice: str) -> list[str]:
        """The kinds of event that the trial brings to the chosen tree."""
        trial = self.trial(choice)
        events = [] if ENGINE.why_not(self.state, trial) else ENGINE.apply(self.state, trial, None)[1]
        return [event.kind for event in events if event.facts.get("tree") == _name(choice)]

    @property
    def right_tree(self) -> Tree:
        return self.trees[self.solution[0]]

    @property
    def other_trees(self) -> dict[str, Tree]:
        return {choice: standing for choice, standing in self.trees.items() if (choice,) != self.solution}


def _name(choice: str) -> str:
    return choice.removeprefix("tree:")


def _share_out(trees: list[Tree], level: int, rng: Random) -> list[list[Tree]]:
    players, mixed = 3 if level == 3 else 2, shuffled(trees, rng)
    return [mixed[seat::players] for seat in range(players)]


class Lightning(TreePuzzle):
    kind = "lightning"
    title = N_("Where lightning strikes")
    on_paper = N_("Circle the tree that lightning would hit.")
    tricky_from = 3

    def __init__(self, state: State) -> None:
        super().__init__(state, "lightning")
        self.question = Message("Tap the tree that lightning would hit.")

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        heights, wilt = ((range(2, 7), 0), (range(4, 9), 0.2), (range(5, 9), 0.35))[level - 1]
        return table(_share_out([tree(rng, heights, wilt=wilt) for _ in range(3 + 2 * level)], level, rng))

    def is_right(self, choice: str) -> bool:
        return ENGINE.why_not(self.state, super().trial(choice)) is None

    def trial(self, choice: str) -> Move:
        """Lightning goes where it must, whatever was chosen."""
        return super().trial(self.solution[0])

    def is_tricky(self) -> bool:
        return any(other.height >= self.right_tree.height for other in self.other_trees.values())

    def decoy(self) -> str:
        return max(self.other_trees, key=lambda choice: self.trees[choice].cards)

    def comment(self, choice: str) -> Message:
        facts = {"tree": _name(choice), "cards": self.trees[choice].cards}
        if (choice,) != self.solution:
            return Message("Tree {tree} is only {cards:cards} tall, so the lightning passed it by.", **facts)
        if self.right_tree.wilt:
            return Message("With its wilt, tree {tree} was {cards:cards} tall: taller than any other.", **facts)
        return Message("Tree {tree} was {cards:cards} tall: taller than any other.", **facts)

    def advice(self) -> list[Message]:
        return [
            Message("Lightning hits the tallest tree on the whole table, even your own."),
            Message("Count the cards of the tall trees in every forest. A wilt counts as one more card."),
        ]


class Landslide(TreePuzzle):
    kind = "landslide"
    title = N_("What a landslide takes")
    on_paper = N_("Circle the tree that a landslide would sweep away.")
    tricky_from = 3

    def __init__(self, state: State) -> None:
        super().__init__(state, "landslide")
        self.question = Message("Tap the tree that a landslide would sweep away.")

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        heights, wilt = ((range(3, 7), 0), (range(3, 6), 0.15), ((3, 3, 4), 0.3))[level - 1]
        short = tree(rng, (1, 2) if level == 1 else (2,), full=0.8, wilt=2 * wilt)
        return table(_share_out([short, *(tree(rng, heights, wilt=wilt) for _ in range(2 + 2 * level))], level, rng))

    def is_right(self, choice: str) -> bool:
        return "swept" in self.befalls(choice)

    def trial(self, choice: str) -> Move:
        return move("use", "landslide")

    def is_tricky(self) -> bool:
        return any(other.cards <= self.right_tree.cards for other in self.other_trees.values())

    def decoy(self) -> str:
        return min(self.other_trees, key=lambda choice: self.trees[choice].cards)

    def comment(self, choice: str) -> Message:
        if (choice,) != self.solution:
            return Message(
                "Tree {tree} is {height:cards} tall, so it stood firm.",
                tree=_name(choice),
                height=self.trees[choice].height,
            )
        return Message("A landslide takes every tree of height 2 or less. Animals and wilts add no height.")

    def advice(self) -> list[Message]:
        return [
            Message("A landslide sweeps away short trees, in every forest."),
            Message("Look for a trunk of 1 or 2 cards. A wilt adds no height here, and no animal can help."),
        ]


class Unguarded(TreePuzzle):
    kind = "unguarded"
    title = N_("The unguarded tree")
    on_paper = N_("You hold the {card:term} card. Circle the only tree of another player that it can harm.")
    spares_own_trees = True
    ATTACKS = ("logger", "termite", "wilt")

    def __init__(self, state: State) -> None:
        super().__init__(state, next((card for card in state.hands[state.turn] if card in self.ATTACKS), "logger"))
        self.guard = GUARD_AGAINST[self.card]
        self.question = Message(
            "You hold the {card:term} card. Tap the only tree of another player that it can harm.", card=self.card
        )

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        card = "logger" if level == 1 else pick(cls.ATTACKS, rng)
        guard = GUARD_AGAINST[card]
        heights = ((2, 3, 4), (4, 5, 6), (5, 6, 7, 8))[level - 1]
        others = [animal for animal in (GUARDS if level == 3 else RESIDENTS) if animal != guard]
        bare, *guarded = [tree(rng, heights, others, full=0.3 * level) for _ in range(3 + level)]
        for index, standing in enumerate(guarded):
            perches = list(standing.animals)
            perch = pick(range(len(perches)), rng)
            perches[perch] = f"{guard}-{'lr'[perch % 2]}"
            guarded[index] = standing._replace(animals=tuple(perches))
        return table([[tree(rng, heights)], shuffled([bare, *guarded], rng)], (card,))

    def is_right(self, choice: str) -> bool:
        return (
            bool(self.befalls(choice))
            and ENGINE.apply(self.state, self.trial(choice), None)[0].forests != self.state.forests
        )

    def is_tricky(self) -> bool:
        """The right tree does not stand out by having the fewest animals."""
        return any(len(other.kinds()) <= len(self.right_tree.kinds()) for other in self.other_trees.values())

    def comment(self, choice: str) -> Message:
        facts = {"tree": _name(choice), "guard": self.guard}
        if (choice,) == self.solution:
            return Message("Tree {tree} had no {guard:term} to guard it.", **facts)
        return Message("Tree {tree} is safe. Look for one with no {guard:term} to guard it.", **facts)

    def advice(self) -> list[Message]:
        return [
            Message("Each attack has one kind of animal that stops it. The other animals do not help."),
            Message("The {guard:term} stops the {card:term}. Check every perch.", guard=self.guard, card=self.card),
        ]


class ShakyPerch(TreePuzzle):
    kind = "shaky-perch"
    title = N_("The shaky perch")
    on_paper = N_("Circle the other player's tree where one termite bite would cost an animal its perch.")
    spares_own_trees = True

    def __init__(self, state: State) -> None:
        super().__init__(state, "termite")
        self.question = Message("Tap the other player's tree where one termite bite would cost an animal its perch.")

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        heights = (range(2, 6), range(3, 8), (4, 5, 6, 6, 7, 8))[level - 1]
        animals = [animal for animal in RESIDENTS if level > 1 or animal != "pangolin"]
        trees = [tree(rng, heights, animals, full=0.75, wilt=0.3 * (level == 3)) for _ in range(3 + level)]
        return table([[tree(rng, heights)], trees])

    def is_right(self, choice: str) -> bool:
        return "lost-perch" in self.befalls(choice)

    def is_tricky(self) -> bool:
        """Another animal sits on a top card too, but a pangolin or a wilt saves it."""
        return any(other.height % 2 == 0 and other.animals[-1] for other in self.other_trees.values())

    def decoy(self) -> str:
        return max(self.other_trees, key=lambda choice: len(self.trees[choice].kinds()))

    def comment(self, choice: str) -> Message:
        if (choice,) == self.solution:
            return Message("That perch hung on the top card of tree {tree}, so it went too.", tree=_name(choice))
        return Message("No animal on tree {tree} lost its perch.", tree=_name(choice))

    def advice(self) -> list[Message]:
        return [
            Message("A termite eats only the top card. Perches hang on cards 2, 4, 6 and so on."),
            Message("Look for an animal on a tree's very top card. A pangolin stops the bite, and a wilt goes first."),
        ]
