"""What the lab asks of the rules."""

from __future__ import annotations

from random import Random

from eduboard.core.engine import LabRules, RuleNumber, event_types_in
from eduboard.core.events import NOBODY, EventType
from eduboard.games.tweeeet.rules import event_types
from eduboard.games.tweeeet.rules.pieces import FOOD_ENERGY
from eduboard.games.tweeeet.rules.state import State
from eduboard.games.tweeeet.rules.view import view
from eduboard.i18n.words import Message


def _redeal(state: State, was_dealt: bool, rng: Random) -> tuple[State, Message]:
    """Energies are kept, secret or not: anyone who keeps count can work them out."""
    if not was_dealt:
        return state, Message("Nothing is dealt afresh: the map is kept in its order, with the birds and their energy.")
    if state.laid >= len(state.board.strips) - 1:
        return state, Message("Nothing is dealt afresh: all the land is laid. The birds and their energy are kept.")
    return state._replace(board=view(state, NOBODY).imagine_state(rng).board), Message(
        "The strips that are not laid yet are shuffled for each game. "
        "The strips on the table, the birds and their energy are kept."
    )


def _number(state: State, rule: str, entry: str | None) -> RuleNumber | None:
    if rule == "food" and entry in FOOD_ENERGY:
        return RuleNumber(state.rules.energy_of(entry), Message("Energy from each {food:term}", food=entry))
    # A short land of one's own shortens the journey.
    value = len(state.board.strips) if rule == "length" else state.rules._asdict().get(rule)
    return RuleNumber(value) if type(value) is int else None


def _event_types() -> list[EventType]:
    """Steps are told only in a film."""
    return [each for each in event_types_in(event_types) if each is not event_types.STEPPED]


LAB_RULES = LabRules(_redeal, ("expert", "start_energy", "land", "length"), _number, _event_types)
