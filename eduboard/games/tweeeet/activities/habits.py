"""What a pupil's flights show."""

from __future__ import annotations

from eduboard.activities.habits import Habit
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.routes import Flight, flights
from eduboard.games.tweeeet.rules.state import State, seats, within_talk
from eduboard.i18n.words import N_


def _profit(flight: Flight) -> int:
    return flight.gain - flight.fare


def _meals(state: State, seat: int) -> dict[str, Flight]:
    """Those that a bird can pay for, by hex."""
    return {flight.target: flight for flight in flights(state, seat, state.birds[seat].energy) if flight.food}


def _finds_a_paying_meal(state: State, move: Move) -> bool | None:
    meals = _meals(state, state.turn or 0)
    if move.target not in meals or len({_profit(meal) >= 0 for meal in meals.values()}) < 2:
        return None
    return _profit(meals[move.target]) >= 0


def _pays_to_get_north(state: State, move: Move) -> bool | None:
    """Only where the meal that leaves most energy is not the one furthest north."""
    meals = _meals(state, state.turn or 0)
    if move.target not in meals:
        return None
    best = max(meals.values(), key=lambda meal: (_profit(meal), meal.strip))
    if all(meal.strip <= best.strip for meal in meals.values()):
        return None
    return HEXES[move.target][0] > best.strip


def _stays_in_talk(state: State, move: Move) -> bool | None:
    seat = state.turn or 0
    mates = [bird.at for mate, bird in enumerate(state.birds) if mate != seat and mate % 2 == seat % 2 and bird.flying]
    if not (mates and move.target):
        return None
    return any(state.board.distance(move.target, there) <= state.rules.talk for there in mates if there)


def _leaves_food(state: State, move: Move) -> bool | None:
    """Only where a weaker mate within talking distance had one best meal, which this bird could have taken."""
    seat, wanted = state.turn or 0, set()
    for mate in map(seats(state).index, within_talk(state, seat)):
        bird = state.birds[mate]
        if bird.flying and bird.energy < state.birds[seat].energy and (meals := _meals(state, mate).values()):
            top = max(map(_profit, meals))
            best = [meal.target for meal in meals if _profit(meal) == top]
            wanted |= set(best) if len(best) == 1 else set()
    return move.target not in wanted if move.target and wanted & _meals(state, seat).keys() else None


HABITS = (
    Habit("paying", "observation", N_("Meals that paid for their flight, where some did not"), _finds_a_paying_meal),
    Habit("north", "trade-offs", N_("Gave up the best meal to get further north"), _pays_to_get_north),
    Habit("talking", "teamwork", N_("Flights that ended within talking distance of a mate"), _stays_in_talk),
    Habit("sharing", "teamwork", N_("Left a weaker mate its best meal"), _leaves_food),
)
