"""What the lab asks of the rules."""

from __future__ import annotations

from itertools import islice
from random import Random

from eduboard.core.chance import shuffled
from eduboard.core.engine import LabRules, RuleNumber, event_types_in
from eduboard.games.forest.rules import event_types
from eduboard.games.forest.rules.cards import COUNTS, KIND
from eduboard.games.forest.rules.state import State, seats, to_move
from eduboard.i18n.words import Message


def _redeal(state: State, was_dealt: bool, rng: Random) -> tuple[State, Message]:
    """The board's own cards, and not the box's as a view imagines them: a scenario has a deck of its own."""
    mover, hands = to_move(state), dict(zip(seats(state), state.hands, strict=True))
    unseen = [*state.deck, *(card for seat, hand in hands.items() if seat != mover for card in hand)]
    supply = iter(shuffled(sorted(unseen), rng))
    dealt = tuple(hand if seat == mover else tuple(islice(supply, len(hand))) for seat, hand in hands.items())
    return state._replace(hands=dealt, deck=tuple(supply)), Message(
        "The cards that {seat} cannot see, in the deck and the other hands, are dealt afresh for each game. "
        "The trees, the discards and the hand of {seat} are kept.",
        seat=mover,
    )


def _number(state: State, rule: str, entry: str | None) -> RuleNumber | None:
    if rule == "cards" and entry in COUNTS:
        count = sum(KIND[card] == entry for card in state.rules.full_deck())
        return RuleNumber(count, Message("Number of {card:term} cards", card=entry))
    value = state.rules._asdict().get(rule)
    return RuleNumber(value) if type(value) is int else None


LAB_RULES = LabRules(_redeal, ("cards",), _number, lambda: event_types_in(event_types), piece_fact="tree")
