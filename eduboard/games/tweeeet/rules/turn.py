"""The deal, and what each move does."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from random import Random
from typing import Any

from eduboard.core.chance import shuffled
from eduboard.core.checks import SEATS
from eduboard.core.errors import EduboardError
from eduboard.core.events import Event, Narrator
from eduboard.games.tweeeet.rules import event_types
from eduboard.games.tweeeet.rules.balance import EXPERT_BONUS
from eduboard.games.tweeeet.rules.hexes import Terrain, apart
from eduboard.games.tweeeet.rules.house_rules import HouseRules, read_house_rules
from eduboard.games.tweeeet.rules.moves import FALL, PASS, Move
from eduboard.games.tweeeet.rules.pieces import FOODS, NEST_STRIP, START_HEX
from eduboard.games.tweeeet.rules.routes import airspace, fare, reach, route
from eduboard.games.tweeeet.rules.score import team_score, team_sum
from eduboard.games.tweeeet.rules.state import LOST, PLAYER_COUNTS, Bird, State, contact, strips_in_sight, team_nest
from eduboard.i18n.words import Message

FIRST_ENERGY = 6
RESCUE_ENERGY = 5
TEAM_NAMES = ("robins", "bluethroats")

_MATES = {
    count: [[mate for mate in range(seat % 2, count, 2) if mate != seat] for seat in range(count)]
    for count in PLAYER_COUNTS
}
_NEXT_SEATS = {count: [[*range(seat + 1, count), *range(seat + 1)] for seat in range(count)] for count in PLAYER_COUNTS}


def deal(players: int, rng: Random, house_rules: Mapping[str, Any]) -> State:
    """T2, T3: shuffle the strips, turn the last nest side up, and put every bird on the start."""
    rules = read_house_rules(house_rules)
    land = shuffled(rules.land_sides(), rng)
    # The nest strip needs no land side, so a user's land may be one short. Ours is the whole box.
    longest = len(land) + 1 if rules.land else len(land)
    if rules.length > longest and "length" in house_rules:
        raise EduboardError(
            "length can be at most {most} with {count:strips} of land, not {length}.",
            most=longest,
            length=rules.length,
            count=len(land),
        ).on_screen(Message("There are too few strips of land for a journey of this length."))
    length = rules.length if rules.length <= longest else len(land)
    board = Terrain((*land[: length - 1], NEST_STRIP))
    birds = tuple([Bird(START_HEX, energy, False) for energy in start_energies(rules, players)])
    return State(rules, board, 0, 0, 0, strips_in_sight(rules, board, birds), birds)


def start_energies(rules: HouseRules, players: int) -> list[int]:
    """T3: later seats start with more. T12: so does the smaller team in the expert game."""
    given = rules.start_energy
    if given is None:
        given = tuple(range(FIRST_ENERGY, FIRST_ENERGY + players))
    elif isinstance(given, int):
        given = (given,) * players
    if len(given) != players:
        raise EduboardError("start_energy must list {players} numbers, one for each seat.", players=players).on_screen(
            Message("The starting energies are for another number of players.")
        )
    bonus = EXPERT_BONUS.get(players, 0) if rules.expert else 0
    return [energy + bonus * (seat % 2) for seat, energy in enumerate(given)]


class Draft(Narrator):
    """The table while one move is being worked out. The state that it came from is never touched."""

    __slots__ = State._fields

    def __init__(self, state: State, film: list[State] | None) -> None:
        self.rules, self.board, self.turn, self.passes, self.eaten, self.laid, birds = state
        self.birds = [*birds]
        self.events: list[Event] = []
        self.film = film

    def state(self) -> State:
        return State(self.rules, self.board, self.turn, self.passes, self.eaten, self.laid, tuple(self.birds))


def apply(state: State, move: Move, film: list[State] | None = None) -> tuple[State, list[Event]]:
    table, seat = Draft(state, film), state.turn or 0
    table.passes = 0
    if move.target:
        _fly(table, state, seat, move.target)
    elif move == PASS:
        table.passes = state.passes + 1
        _wait(table, seat)
        _keep_in_sight(table, table.birds)
    elif move == FALL:
        _fall(table, state, seat)
        _keep_in_sight(table, table.birds)
    else:
        # T11: every living bird gains, and the same bird chooses again.
        table.birds = [b._replace(energy=b.energy + RESCUE_ENERGY) if b.at else b for b in state.birds]
        table.tell(event_types.RESCUED, seat=SEATS[seat], gain=RESCUE_ENERGY)
        return table.state(), table.events
    _next_bird(table, seat)
    return table.state(), table.events


def _fly(table: Draft, before: State, seat: int, target: str) -> None:
    """T4: pay 1 energy a step, and only then eat. T8: or come home. T9: team-mates hear more, or less."""
    board, rules, birds, name = table.board, table.rules, table.birds, SEATS[seat]
    bird = birds[seat]
    origin, energy = bird.at or "", bird.energy
    spots = board.spots
    start, end = spots[origin], spots[target]
    landing, _, row = end
    touched, steps = reach(before)[0], 1
    while not touched[steps] & landing:
        steps += 1
    food = FOODS.get(board.sign(target))
    energy -= steps
    if table.film is not None:
        for count, passed in enumerate(route(before, seat, target), 1):
            table.tell(event_types.STEPPED, seat=name, hex=passed, count=count, fare=steps)
        birds[seat] = Bird(target, energy, food is None)  # The film shows the bird before it eats.

    known_to, changes, talk = name, [], rules.talk
    for mate in _MATES[len(birds)][seat]:
        if there := birds[mate].at:
            spot = spots[there]
            distance = apart(end, spot)
            if distance <= talk:
                known_to += SEATS[mate]
            if distance + steps > talk:  # A nearer mate could talk before the flight too.
                now = contact(rules, distance)
                if now != contact(rules, apart(start, spot)):
                    changes.append((now, SEATS[mate], distance))

    table.tell(event_types.FLEW, seat=name, start=origin, hex=target, fare=steps, energy=energy, known_to=known_to)
    if food:
        gain = rules.energy_of(food)
        energy += gain
        table.eaten |= landing
        birds[seat] = Bird(target, energy, False)
        table.tell(event_types.ATE, seat=name, hex=target, food=food, gain=gain, energy=energy, known_to=known_to)
    else:
        birds[seat] = Bird(target, energy, True)
        home = event_types.JOINED_NEST if team_nest(before, seat) else event_types.CHOSE_NEST
        table.tell(home, seat=name, hex=target, team=TEAM_NAMES[seat % 2])
    for now, mate_name, distance in changes:
        table.tell(event_types.CONTACT[now], seat=name, mate=mate_name, distance=distance)
    front = table.laid - rules.sight
    if row > front:  # This bird leads now, so no other matters.
        _keep_in_sight(table, (birds[seat],))
    elif row < front <= start[2]:  # It was at the front, and flew back.
        _keep_in_sight(table, birds)


def _fall(table: Draft, before: State, seat: int) -> None:
    """T6: the bird leaves the board, for want of energy or of any way to fly."""
    table.birds[seat] = LOST
    walled_in = event_types.PAST_RESCUE if table.rules.rookie else event_types.WALLED_IN
    fell = event_types.FELL if fare(*airspace(before, seat)) else walled_in
    table.tell(fell, seat=SEATS[seat], hex=before.birds[seat].at)


def _wait(table: Draft, seat: int) -> None:
    """T5: waiting is free, but if every flying bird waits in turn, all are lost."""
    table.tell(event_types.WAITED, seat=SEATS[seat], hex=table.birds[seat].at)
    if table.passes >= sum(bird.flying for bird in table.birds):
        table.birds = [LOST if bird.flying else bird for bird in table.birds]
        table.tell(event_types.ALL_STUCK)


def _keep_in_sight(table: Draft, birds: Iterable[Bird]) -> None:
    """T7: strips come as the leader advances, and go back when no bird needs them."""
    was, laid = table.laid, strips_in_sight(table.rules, table.board, birds)
    table.laid = laid
    if laid < was:
        table.eaten &= table.board.up_to(laid)
        table.tell(event_types.TAKEN_BACK, strip=laid)
    elif laid > was:
        table.tell(event_types.LAID, strip=laid, first=was + 1)
        for row in range(was, laid):
            strip = table.board.rows[row]
            if strip[0] == "<" or strip[-1] == ">":
                table.tell(event_types.SHIFTED, arrow=row, strip=row + 1, first=row + 1)


def _next_bird(table: Draft, seat: int) -> None:
    """T3: play goes round the birds that still fly. T10: when there are none, the teams score."""
    birds = table.birds
    for following in _NEXT_SEATS[len(birds)][seat]:
        bird = birds[following]
        if bird.at and not bird.home:
            table.turn = following
            return
    table.turn, table.passes = None, 0
    table.tell(event_types.ENDED)
    # A move previewed on a view cannot be scored: some energies are secret there.
    if all(bird.energy >= 0 for bird in birds):
        for first, name in enumerate(TEAM_NAMES):
            team = tuple(birds[first::2])
            table.tell(event_types.SCORED, team=name, sum=team_sum(team), score=team_score(team))
