"""How the ladder's opponents fly. The easy ones hurry, but never south or into hunger while they have another way."""

from __future__ import annotations

from random import Random

from eduboard.bots.ladder import MATE, Ladder
from eduboard.core.chance import pick
from eduboard.games.tweeeet.bots.strategies import BOTS
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.routes import Flight
from eduboard.games.tweeeet.rules.view import View

ENOUGH_TO_FLY_ON = 3


def _sensible(view: View) -> list[Flight]:
    """The flights that leave enough energy and lead no further south; or else the best meal."""
    flights, seat = view.flights(), view.to_move or ""
    energy, here = view.energies[seat], HEXES[view.birds[seat] or ""][0]
    fed = [each for each in flights if not each.food or energy - each.fare + each.gain >= ENOUGH_TO_FLY_ON]
    return [each for each in fed if each.strip >= here] or [max(flights, key=lambda each: each.gain - each.fare)]


def hop(view: View, rng: Random) -> Move:
    """As far north as it can, whatever the food."""
    if not view.flights():
        return view.legal_moves()[0]
    flights = _sensible(view)
    north = max(each.strip for each in flights)
    return pick([each for each in flights if each.strip == north], rng).move


def nib(view: View, rng: Random) -> Move:
    """It counts fares and food, but gives 3 energy for each strip north."""
    if not view.flights():
        return view.legal_moves()[0]
    return max(_sensible(view), key=lambda each: each.gain - each.fare + 3 * each.strip).move


LADDER = Ladder(
    {
        "hop": hop,
        "nib": nib,
        "rusty": BOTS["greedy"].function,
        "hoot": BOTS["planner"].function,
        MATE: BOTS["team-player"].function,
    },
    pairs=("rusty", "hoot"),
)
