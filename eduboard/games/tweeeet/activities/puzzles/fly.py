"""Trade-offs and teamwork: make the flights."""

from __future__ import annotations

from itertools import chain
from random import Random
from typing import ClassVar

from eduboard.activities.puzzles import Hint, MovePuzzle, NoPuzzle, PuzzleAnswer
from eduboard.core.chance import pick
from eduboard.core.checks import SEATS
from eduboard.core.events import TEACHER
from eduboard.games.tweeeet.activities.puzzles.changes import changes
from eduboard.games.tweeeet.activities.puzzles.sketch import (
    MOST_STRIPS_SHOWN,
    UNSHOWN,
    UNTOLD,
    landscape,
    resting,
    spot,
)
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.routes import Flight, flights
from eduboard.games.tweeeet.rules.state import LOST, State, strips_in_sight, within_talk
from eduboard.games.tweeeet.rules.view import view
from eduboard.games.tweeeet.scene.wording import hex_words
from eduboard.i18n.words import N_, Message, Words


def _affordable(state: State) -> list[Flight]:
    seat = state.turn or 0
    return sorted(flights(state, seat, state.birds[seat].energy))


def _flying_mate(state: State) -> int:
    """The next team-mate to fly after the bird whose turn it is."""
    me = state.turn or 0
    for seat in chain(range(me + 1, len(state.birds)), range(me)):
        if seat % 2 == me % 2 and state.birds[seat].flying:
            return seat
    raise NoPuzzle


class FlightPuzzle(MovePuzzle):
    """One flight, unless a kind says otherwise."""

    engine = ENGINE
    unshown: ClassVar[tuple[str, ...]] = (*UNSHOWN, "talk", "chirp", "silent")
    untold = UNTOLD
    how_to_answer = N_("Plan first: a bird flies as soon as you tap a food or a nest. Each step costs 1 energy.")
    advice: list[Message]

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.me = state.turn or 0

    def fly_alone(self, *flock: int) -> None:
        """Take the other flying birds off the map, since a pupil could not know where they would go."""
        state = self.state
        birds = tuple(LOST if bird.flying and seat not in flock else bird for seat, bird in enumerate(state.birds))
        rules = state.rules._replace(rookie=False, sight=max(state.rules.sight, MOST_STRIPS_SHOWN))
        laid = strips_in_sight(rules, state.board, birds)
        self.state = state._replace(
            rules=rules, birds=birds, passes=0, laid=laid, eaten=state.eaten & state.board.up_to(laid)
        )
        self.eyes = TEACHER

    def changes(self, built: State) -> list[Message]:
        return changes(built, self.state)

    def is_finished(self, state: State, made: int) -> bool:
        return made == 1

    def tempting(self, state: State) -> Move:
        """Go home if that can be paid for, or else take the best meal."""
        return max(_affordable(state), key=lambda flight: (flight.food is None, flight.gain - flight.fare)).move

    def menu(self, state: State) -> dict[str, Message]:
        """Every food and nest, since a list of the legal moves would tell the fares."""
        board = state.board
        landings = board.names((board.food & ~state.eaten | board.nests) & board.up_to(state.laid))
        return {f"hex:{name}": hex_words(view(state, self.eyes), name) for name in landings}

    def tell(self, answer: PuzzleAnswer, say: Words) -> str:
        return " → ".join(Move(notation).target or notation for notation in answer)

    def hints(self) -> list[Hint]:
        first = Move(self.solution[0]).target or ""
        if len(self.solution) > 1:
            last = Hint(Message("Begin with the flight to {hex}.", hex=first), (f"hex:{first}",))
        else:
            last = Hint(Message("Look at strip {strip}.", strip=HEXES[first][0]))
        return [*map(Hint, self.advice), last]


class BestMeal(FlightPuzzle):
    kind = "best-meal"
    title = N_("The best meal")
    goal = "trade-offs"

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.question = Message("Make the flight that leaves bird {seat} with the most energy.", seat=self.seat)
        self.advice = [
            Message("For each food, take the steps away from what it gives. The biggest food may be too far."),
            Message("The best flight ends with {best} energy.", best=self.best.worth),
        ]

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        length = 3 + level
        me = spot(rng, range(level), "cdefg"), pick(range(5, 9), rng)
        return landscape(rng, length, 3 + 2 * level, 4 * level, [me, resting(rng, length)])

    def worth(self, state: State) -> int:
        return state.birds[self.me].energy

    def tempting(self, state: State) -> Move:
        """The biggest food."""
        return max(_affordable(state), key=lambda flight: (flight.gain, -flight.fare)).move

    def suits(self, level: int) -> bool:
        """On the hardest level the nearest food is wrong too."""
        options = _affordable(self.state)
        best = max(flight.gain - flight.fare for flight in options)
        nearest = min(options, key=lambda flight: (flight.fare, -flight.gain))
        return super().suits(level) and (level < 3 or nearest.gain - nearest.fare < best)

    def comment(self, state: State) -> Message:
        facts = {"energy": self.worth(state), "best": self.best.worth}
        if self.worth(state) == self.best.worth:
            return Message("That leaves {energy} energy. No flight leaves more.", **facts)
        return Message("That leaves {energy} energy. Another flight leaves {best}.", **facts)


class ShareFood(FlightPuzzle):
    kind = "share-food"
    title = N_("Leave some for your mate")
    goal = "teamwork"
    tricky_from = 1

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.mate = _flying_mate(state)
        self.fly_alone(self.me, self.mate)
        facts = {"seat": self.seat, "mate": SEATS[self.mate]}
        self.question = Message(
            "Make one flight for bird {seat}. Then bird {mate} takes its best meal. "
            "Leave the two with the most energy between them.",
            **facts,
        )
        self.advice = [
            Message("First look at what bird {mate} can reach. Does it need the food that you want?", **facts),
            Message("The best answer leaves the two birds {best} energy in all.", best=self.best.worth),
        ]

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        length = 3 + level
        me = spot(rng, range(level), "bcd" if (west := rng.random() < 0.5) else "fgh"), pick(range(5, 8), rng)
        mate = spot(rng, range(level + 1), "efg" if west else "cde"), pick(range(2, 2 + level), rng)
        return landscape(rng, length, 3 + 2 * level, 3 * level, [me, resting(rng, length), mate])

    def sequel(self, state: State) -> list[Move]:
        options = _affordable(state)
        if options:
            return [max(options, key=lambda flight: (flight.food is not None, flight.gain - flight.fare)).move]
        return ENGINE.legal_moves(state)

    def worth(self, state: State) -> int:
        return state.birds[self.me].energy + state.birds[self.mate].energy

    def suits(self, level: int) -> bool:
        """Every selfish answer is wrong, and in the right one the mate eats."""
        options = _affordable(self.state)
        most = max(flight.gain - flight.fare for flight in options)
        if any(self.judge((f.move,)).right for f in options if f.gain - f.fare == most) or not super().suits(level):
            return False
        return self.sequel(self.follow(self.solution)[0])[0].action == "fly"

    def comment(self, state: State) -> Message:
        one, other = state.birds[self.me].energy, state.birds[self.mate].energy
        facts = {"one": one, "other": other, "sum": one + other, "best": self.best.worth}
        if one + other == self.best.worth:
            return Message("Together they have {one} + {other} = {sum} energy. No flight leaves more.", **facts)
        return Message("Together they have {one} + {other} = {sum} energy. They could have {best}.", **facts)


class StayInTouch(FlightPuzzle):
    kind = "stay-in-touch"
    title = N_("Close enough to talk")
    goal = "teamwork"
    unshown = UNSHOWN

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.mate = _flying_mate(state)
        facts = {"seat": self.seat, "mate": SEATS[self.mate], "talk": state.rules.talk}
        self.question = Message("Fly bird {seat} to a place from where it can talk with bird {mate}.", **facts)
        self.advice = [
            Message("Team-mates can talk when they are at most {talk:steps} apart.", **facts),
            Message("Count from bird {mate} to each food in a straight line. Lakes do not stop a voice.", **facts),
        ]

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        near, far = pick((("abc", "hi"), ("ghi", "ab")), rng)
        me = spot(rng, (0, 1), near), 2 + level
        flock = [me, resting(rng, MOST_STRIPS_SHOWN), (spot(rng, (4, 5), far), 6)]
        return landscape(rng, MOST_STRIPS_SHOWN, 8 + 2 * level, 3 * level, flock)

    def worth(self, state: State) -> int:
        return SEATS[self.mate] in within_talk(state, self.me)

    def comment(self, state: State) -> Message:
        facts = {
            "distance": state.board.distance(state.birds[self.me].at or "", state.birds[self.mate].at or ""),
            "talk": state.rules.talk,
        }
        if self.worth(state):
            return Message("The birds are {distance:steps} apart, and voices carry {talk}. They can talk.", **facts)
        return Message("The birds are {distance:steps} apart, but words carry only {talk}.", **facts)


class GetHome(FlightPuzzle):
    kind = "get-home"
    title = N_("The way home")
    goal = "trade-offs"
    most_flights: ClassVar[int] = 4

    def __init__(self, state: State) -> None:
        super().__init__(state)
        self.flock = self._flock()
        hindmost = min(HEXES[state.birds[seat].at or ""][0] for seat in self.flock)
        if len(state.board.strips) - hindmost > MOST_STRIPS_SHOWN:
            raise NoPuzzle
        self.fly_alone(*self.flock)
        self.question, reminder = self._words()
        self.advice = [reminder, Message("It can be done in {count:moves}.", count=len(self.solution))]

    def _flock(self) -> tuple[int, ...]:
        return (self.me,)

    def _words(self) -> tuple[Message, Message]:
        return (
            Message("Get bird {seat} to a nest in {most} flights or fewer.", seat=self.seat, most=self.most_flights),
            Message("Work backwards: from which food could the bird pay for the last flight to a nest?"),
        )

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        length = min(4 + level, MOST_STRIPS_SHOWN)
        me = spot(rng, (0,), "bcdefgh"), 3
        return landscape(rng, length, 5 + level, 2 + 4 * level, [me, resting(rng, length)], "NNSSBC")

    def is_finished(self, state: State, made: int) -> bool:
        birds = [state.birds[seat] for seat in self.flock]
        return made == self.most_flights or LOST in birds or all(bird.home for bird in birds)

    def worth(self, state: State) -> int:
        return all(state.birds[seat].home for seat in self.flock)

    def suits(self, level: int) -> bool:
        shortest = len(self.flock) + (2 if level == 3 else 1)
        return len(self.solution) >= shortest and len(_affordable(self.state)) > 1 and super().suits(level)

    def comment(self, state: State) -> Message:
        if self.worth(state):
            return Message("Home! There was enough energy for every flight.")
        if LOST in [state.birds[seat] for seat in self.flock]:
            return Message("Before each flight, check that the next one can be paid for too.")
        return Message("All {most} flights are used, and the journey is not over.", most=self.most_flights)


class BothHome(GetHome):
    kind = "both-home"
    title = N_("Both birds home")
    goal = "teamwork"
    most_flights = 6

    def _flock(self) -> tuple[int, ...]:
        return self.me, _flying_mate(self.state)

    def _words(self) -> tuple[Message, Message]:
        facts = {"seat": self.seat, "mate": SEATS[self.flock[1]], "most": self.most_flights}
        return (
            Message("Get both birds home in {most} flights or fewer. Birds {seat} and {mate} take turns.", **facts),
            Message("Both birds must use the same nest. Plan for the weaker bird first, and leave it its food."),
        )

    @classmethod
    def sketch(cls, rng: Random, level: int) -> State:
        length = 3 + level
        me, mate = (spot(rng, (0, 1)[:level], places) for places in pick((("bcd", "efg"), ("fgh", "cde")), rng))
        flock = [(me, pick((3, 4), rng)), resting(rng, length), (mate, pick((2, 3), rng))]
        return landscape(rng, length, 4 + level, 3 * level, flock, "NSSBBC")
