"""What a first game teaches, a sentence at a time, in place of the prompt."""

from __future__ import annotations

from eduboard.games.tweeeet.rules.view import View
from eduboard.i18n.words import N_, Message
from eduboard.scene.presenter import Look

# One before each of the child's flights.
_IN_TURN = (
    N_("Get home with the most energy! Tap a lit hex to fly to its food."),
    N_("Flying costs (−) and food gives (+). Look for more + than −."),
    N_("Hurrying wins nothing: eat well on your way north."),
    N_("Keep enough energy for the next flight, or your bird is lost."),
)


def sentence(view: View, look: Look, made: int) -> Message | None:
    if look.picked:
        return None if made else Message("Each step costs 1 energy. Tap the hex again to fly.")
    if made in (2, len(_IN_TURN)) and any(flight.food is None for flight in view.flights()):
        return Message("A nest ends your trip. Eat first: your energy is your score.")
    return Message(_IN_TURN[made]) if made < len(_IN_TURN) and view.flights() else None
