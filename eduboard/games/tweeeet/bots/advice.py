"""The coach's reason for a move, in a child's words, from the mover's view."""

from __future__ import annotations

from eduboard.games.tweeeet.bots.heuristics import SELFISH, gains, wishes
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.routes import flights
from eduboard.games.tweeeet.rules.state import State
from eduboard.i18n.words import N_, Message

_NO_FLIGHT = {
    "pass": N_("Other birds are in the way, so all that you can do is wait."),
    "fall": N_("There is no flight that you can pay for."),
    "rescue": N_("You need more energy to fly, and the rescue gives everybody some."),
}


def reason(state: State, move: Move) -> Message:
    if move.target is None:
        return Message(_NO_FLIGHT[move])
    seat = state.turn or 0
    at, energy, _ = state.birds[seat]
    flight = next(flight for flight in flights(state, seat) if flight.move == move)
    if flight.food is None:
        return Message("This takes you safely home, with {left} energy left.", left=energy - flight.fare)

    profit, north = flight.gain - flight.fare, flight.strip - HEXES[at or ""][0]
    facts = {"food": flight.food, "fare": flight.fare, "gain": flight.gain, "north": north}
    own, wished = gains(state, SELFISH), wishes(state, seat)
    favourite = max(own, key=own.__getitem__)
    if favourite.target in wished and flight.target not in wished:
        return Message(
            "You pay {fare} and eat {gain}, and you leave the food on {hex} for {mate:who}, who wants it.",
            hex=favourite.target,
            mate=wished[favourite.target][0],
            **facts,
        )
    if profit > 0 and north > 0:
        return Message("The {food:term} gives {gain} and costs only {fare}, and you get {north:strips} north.", **facts)
    if profit > 0:
        return Message("The {food:term} gives {gain} and costs only {fare}: fill up before you fly on.", **facts)
    if north > 0 and profit == 0:
        return Message("The {food:term} pays for the whole flight, so you get {north:strips} north for free.", **facts)
    if north > 0:
        return Message("You pay {fare} and eat only {gain}, but you get {north:strips} nearer to the nests.", **facts)
    return Message("This gains no energy now, but it leaves you better placed for your next flights.")
