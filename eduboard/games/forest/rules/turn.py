"""F2 to F5 and F21: the deal, the course of a turn, and the end."""

from __future__ import annotations

from collections.abc import Mapping
from random import Random
from typing import Any

from eduboard.core.chance import shuffled
from eduboard.core.checks import SEATS
from eduboard.core.errors import EduboardError
from eduboard.core.events import Event
from eduboard.games.forest.rules import effects, event_types
from eduboard.games.forest.rules.cards import KIND
from eduboard.games.forest.rules.draft import Draft
from eduboard.games.forest.rules.house_rules import read_house_rules
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.score import forest_score
from eduboard.games.forest.rules.state import FULL_STASH, State, locate, tree_name
from eduboard.i18n.words import Message

FULL_HAND = 5
USUAL_DRAW = 2


def deal(players: int, rng: Random, house_rules: Mapping[str, Any]) -> State:
    """F2: shuffle, and deal 5 to each player."""
    rules = read_house_rules(house_rules)
    cards = tuple(shuffled(rules.full_deck(), rng))
    dealt = FULL_HAND * players
    if len(cards) <= dealt:
        raise EduboardError(
            "cards: {players} players need more than {dealt:cards}, and these counts leave {left}.",
            players=players,
            dealt=dealt,
            left=len(cards),
        ).on_screen(Message("There are too few cards for {players} players.", players=players))
    hands = tuple(cards[first : first + FULL_HAND] for first in range(0, dealt, FULL_HAND))
    return State(rules, 0, "draw", 0, 0, None, cards[dealt:], (), hands, ((),) * players)


def apply(state: State, move: Move, film: list[State] | None = None) -> tuple[State, list[Event]]:
    table = Draft(state, film)
    action, card, turn = move.action, move.card, table.turn
    if card is not None:
        table.take_from_hand(turn, card)
        if action == "discard":
            table.discard += (card,)
            table.tell(event_types.DISCARDED, seat=SEATS[turn], card=card)
        else:
            # F4: a card is a taller tree, a new tree, or its face.
            table.plays += 1
            if action == "use":
                effects.use_face(table, card, move)
            elif tree := move.target:
                table.tell(event_types.GREW, seat=SEATS[turn], card=card, tree=tree, height=table.grow(locate(tree)[1]))
            else:
                table.tell(event_types.PLANTED, seat=SEATS[turn], card=card, tree=table.plant())
    elif action == "draw":
        _start_turn(table)
    elif table.hunt:
        effects.answer_poacher(table, table.hunt, move)
    elif move.target:
        _place(table, move.target)

    if not table.deck and table.rules.ending == "at-once" and not table.hunt:
        _end_game(table)
    elif table.phase == "discard" or (
        table.phase == "play" and (action == "end" or table.plays >= table.rules.max_plays or not table.hands[turn])
    ):
        _end_turn(table)
    if table.has_gaps:
        table.close_gaps()
    return table.state(), table.events


def _start_turn(table: Draft) -> None:
    """F3: nests bite, woodpeckers cure, squirrels gather, and the player draws."""
    turn, seat = table.turn, SEATS[table.turn]
    # F12: each nest that this player sent eats the top card of its tree.
    for owner, forest in enumerate(table.forests):
        for index, tree in enumerate(forest):
            if tree.termite == seat:
                table.cut(owner, index, 1, event_types.NEST_BIT, seat=seat)
    squirrels = []
    for index, tree in enumerate(table.forests[turn]):
        if tree.animals:
            if tree.wilt and tree.has("woodpecker"):
                table.tell(event_types.CURED, tree=tree_name(turn, index), height=table.grow(index))
            if tree.has("squirrel"):
                squirrels.append(index)
    for index in squirrels:
        _gather(table, index)

    held = table.hands[turn]
    due, drew = USUAL_DRAW, event_types.DREW
    if turn in table.earned_five or (not held and table.rules.hand_check == "draw"):
        due, drew = FULL_HAND, event_types.DREW_FOR_EMPTY_HAND
        table.earned_five -= {turn}
    drawn = table.take_from_deck(due)
    table.hands[turn] = held + drawn
    table.phase = "play"
    if len(drawn) == due:
        table.tell(drew, seat=seat, count=due, cards=drawn)
    elif drawn:
        table.tell(event_types.DREW_THE_REST, seat=seat, count=len(drawn), cards=drawn)
    else:
        table.tell(event_types.DREW_NOTHING, seat=seat)


def _gather(table: Draft, index: int) -> None:
    """F10: a squirrel stashes the top card of the deck. With the third, the whole tree is discarded."""
    tree, name = table.forests[table.turn][index], tree_name(table.turn, index)
    if not table.take_from_deck(1):
        table.tell(event_types.NOTHING_STASHED, tree=name)
        return
    table.put(table.turn, index, tree._replace(stash=tree.stash + 1))
    table.tell(event_types.STASHED, tree=name, stash=tree.stash + 1)
    if tree.stash + 1 == FULL_STASH:
        table.clear_away(table.turn, index)
        if others := tuple(animal for animal in tree.animals if animal and KIND[animal] != "squirrel"):
            table.tell(event_types.GNAWED_WITH_ANIMALS, tree=name, cards=others)
        else:
            table.tell(event_types.GNAWED, tree=name)


def _place(table: Draft, tree: str) -> None:
    """F19, F20: one card of sun or rain goes from the deck onto a tree."""
    table.take_from_deck(1)
    table.placing -= 1
    if not table.placing:
        table.phase = "play"
    table.tell(event_types.PLACED, tree=tree, height=table.grow(locate(tree)[1]))


def _end_turn(table: Draft) -> None:
    """F5: check the hand, then the next player starts. F21: the last turn has no hand check."""
    seat, held, limit = SEATS[table.turn], len(table.hands[table.turn]), table.rules.hand_limit
    if not table.deck and (table.phase != "discard" or held <= limit):
        _end_game(table)
    elif held <= limit:
        if not held and table.rules.hand_check == "turn-end":
            table.earned_five |= {table.turn}
        table.turn = (table.turn + 1) % len(table.hands)
        table.phase, table.plays = "draw", 0
        table.tell(event_types.TURN_ENDED, seat=seat, next=SEATS[table.turn])
    elif table.phase != "discard":
        table.phase = "discard"
        table.tell(event_types.MUST_DISCARD, seat=seat, held=held, limit=limit)


def _end_game(table: Draft) -> None:
    table.phase, table.plays, table.placing = "over", 0, 0
    table.tell(event_types.ENDED)
    variant = table.rules.variant
    for seat, forest in zip(SEATS, table.forests, strict=False):
        table.tell(event_types.SCORED[variant], seat=seat, score=forest_score(forest, variant))
