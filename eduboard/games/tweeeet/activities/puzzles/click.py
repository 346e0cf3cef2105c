"""Observation: count fares round lakes, food and birds, and click the food."""

from __future__ import annotations

from collections import Counter
from random import Random

from eduboard.activities.puzzles import ClickPuzzle, NoPuzzle
from eduboard.games.tweeeet.activities.puzzles.changes import changes
from eduboard.games.tweeeet.activities.puzzles.sketch import UNSHOWN, UNTOLD, landscape, resting, spot
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.rules.moves import Move, fly
from eduboard.games.tweeeet.rules.routes import flights
from eduboard.games.tweeeet.rules.state import State, food_at
from eduboard.games.tweeeet.rules.view import view
from eduboard.games.tweeeet.scene.wording import hex_words
from eduboard.i18n.words import N_, Message


class FoodPuzzle(ClickPuzzle):
    """Which food is ``wanted`` steps away?"""

    engine = ENGINE
    goal = "observation"
    unshown = (*UNSHOWN, "ate", "talk", "chirp", "silent")
    untold = UNTOLD
    how_to_answer = N_("Count the steps from the bird first, then tap one food.")
    wanted: int

    def __init__(self, state: State) -> None:
        super().__init__(state)
        board, me = state.board, state.turn or 0
        start, self.energy, _ = state.birds[me]
        hexes = board.names(board.food & ~state.eaten & board.up_to(state.laid))
        self.choices = [f"hex:{name}" for name in hexes if name != start]
        self.fares = {f"hex:{flight.target}": flight.fare for flight in flights(state, me) if flight.food}
        self.straight = {choice: board.distance(start or "", _name(choice)) for choice in self.choices}
        self.nudge = Message("Tap a food to answer.")
        if not self.fares or min(self.fares.values()) > self.energy:
            raise NoPuzzle

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        length = 3 + level
        me = spot(rng, range(level), "cdefg")
        rival = (spot(rng, (int(me[1]) + 1,), "cdefg"), 7) if level == 3 else resting(rng, length)
        return landscape(rng, length, 3 + level, 5 * level, [(me, 12), rival])

    def changes(self, built: State) -> list[Message]:
        return changes(built, self.state)

    def is_right(self, choice: str) -> bool:
        return self.fares.get(choice) == self.wanted

    def menu(self, state: State) -> dict[str, Message]:
        return {choice: hex_words(view(state, self.eyes), _name(choice)) for choice in self.choices}

    def trial(self, choice: str) -> Move:
        return fly(_name(choice))

    def decoy(self) -> str:
        wrong = [choice for choice in self.choices if (choice,) != self.solution]
        return min(wrong, key=lambda choice: abs(self.straight[choice] - self.wanted))

    def _facts(self, choice: str) -> dict[str, object]:
        name = _name(choice)
        return {"food": food_at(self.state, name), "hex": name, "fare": self.fares[choice], "wanted": self.wanted}


def _name(choice: str) -> str:
    return choice.removeprefix("hex:")


_HOW_TO_COUNT = Message("Count one step for each hex. A bird must go round lakes, other food and other birds.")


class Cheapest(FoodPuzzle):
    kind = "cheapest"
    title = N_("The cheapest flight")
    on_paper = N_("Circle the food that bird {seat} can reach in the fewest steps.")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.wanted = min(self.fares.values())
        self.question = Message("Tap the food that bird {seat} can reach in the fewest steps.", seat=self.seat)

    def is_tricky(self) -> bool:
        """Another food looks at least as near."""
        return sum(distance <= self.straight[self.solution[0]] for distance in self.straight.values()) > 1

    def suits(self, level: int) -> bool:
        looks_nearest = self.straight[self.solution[0]] == min(self.straight.values())
        return super().suits(level) and self.wanted > 1 and not (level == 3 and looks_nearest)

    def comment(self, choice: str) -> Message:
        if (choice,) == self.solution:
            return Message(
                "The {food:term} on {hex} is {fare:steps} away. All others take more.", **self._facts(choice)
            )
        return Message("The {food:term} on {hex} is {fare:steps} away. Another takes fewer.", **self._facts(choice))

    def advice(self) -> list[Message]:
        return [_HOW_TO_COUNT, Message("The cheapest food is {fare:steps} away.", fare=self.wanted)]


class Fare(FoodPuzzle):
    kind = "fare"
    title = N_("Count the steps")
    on_paper = N_("Circle the food that is exactly {fare:steps} from bird {seat}, by the shortest way it may fly.")

    def __init__(self, state: State) -> None:
        super().__init__(state)
        shared = Counter(self.fares.values())
        telling = [
            choice for choice, fare in self.fares.items() if shared[fare] == 1 and 3 <= fare <= min(self.energy, 7)
        ]
        if not telling:
            raise NoPuzzle
        self.wanted = self.fares[max(sorted(telling), key=self._detour)]
        self.question = Message(
            "Tap the food that is exactly {fare:steps} from bird {seat}, by the shortest way it may fly.",
            fare=self.wanted,
            seat=self.seat,
        )

    def _detour(self, choice: str) -> int:
        return self.fares[choice] - self.straight[choice]

    def is_tricky(self) -> bool:
        return self._detour(self.solution[0]) > 0

    def comment(self, choice: str) -> Message:
        if (choice,) == self.solution:
            return Message("The {food:term} on {hex} is the only food {fare:steps} away.", **self._facts(choice))
        return Message("The {food:term} on {hex} is {fare:steps} away, not {wanted}.", **self._facts(choice))

    def advice(self) -> list[Message]:
        return [_HOW_TO_COUNT, Message("Spread out from the bird: first all hexes 1 step away, then 2, and so on.")]
