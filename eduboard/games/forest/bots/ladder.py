"""How the ladder's opponents play. The easy ones hold back, and make no move that harms themselves."""

from __future__ import annotations

from random import Random

from eduboard.bots.ladder import Ladder
from eduboard.games.forest.bots.heuristics import gains, plain_worth
from eduboard.games.forest.bots.strategies import ATTACKS, BOTS, face_of
from eduboard.games.forest.rules.moves import END, Move
from eduboard.games.forest.rules.view import View


def _holding_back(view: View, plays: int, attacks: bool) -> Move:
    """The move that gains most, in a turn of so many plays. It plays on rather than discard."""
    state = view.known
    found = gains(state, plain_worth(state))
    if END in found and state.plays >= plays and len(state.hands[state.turn]) <= view.rules.hand_limit:
        return END
    return max((move for move in found if attacks or face_of(move) not in ATTACKS), key=found.__getitem__)


def hop(view: View, rng: Random) -> Move:
    return _holding_back(view, 1, attacks=False)


def nib(view: View, rng: Random) -> Move:
    return _holding_back(view, 3, attacks=False)


def rusty(view: View, rng: Random) -> Move:
    return _holding_back(view, 3, attacks=rng.random() < 0.45)


LADDER = Ladder({"hop": hop, "nib": nib, "rusty": rusty, "hoot": BOTS["planner"].function})
