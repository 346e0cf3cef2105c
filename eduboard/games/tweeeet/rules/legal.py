"""Which moves are legal, and why the others are not. Both read the same airspace."""

from __future__ import annotations

from eduboard.core.checks import SEATS
from eduboard.core.events import Refusal, RefusalType
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import FALL, FLIGHTS, PASS, RESCUE, Move
from eduboard.games.tweeeet.rules.pieces import FOODS, LAKE, NEST
from eduboard.games.tweeeet.rules.routes import airspace, fare, reach
from eduboard.games.tweeeet.rules.state import State, food_at, team_nest
from eduboard.i18n.words import N_

GAME_OVER = RefusalType("T10", N_("No bird is flying any more, so the game is over."))
OFF_BOARD = RefusalType("T2", N_("There is no hex {hex}. Hexes are a to i, and the strips on the table 0 to {laid}."))
NOT_LAID = RefusalType("T7", N_("Hex {hex} is not on the table. The birds can see as far as strip {laid}."))
ALREADY_THERE = RefusalType("T4", N_("You are on {hex} already. A bird must fly on to food or a nest."))
ON_LAKE = RefusalType("T4", N_("Hex {hex} is a lake. A bird cannot land on a lake or fly over one."))
OCCUPIED = RefusalType("T4", N_("{other:who} is on {hex}. A bird cannot land on another bird or fly over one."))
EATEN = RefusalType("T4", N_("The {food:term} on {hex} has been eaten. A bird must land on food or in a nest."))
NO_FOOD = RefusalType("T4", N_("There is no food on {hex}. A bird must land on food or in a nest."))
OTHER_NEST = RefusalType("T8", N_("Your team has chosen the nest on {ours}. Team-mates must use the same nest."))
THEIR_NEST = RefusalType("T8", N_("The other team has the nest on {hex}. Choose another one."), ruling=True)
NO_WAY = RefusalType(
    "T4", N_("There is no way to the {thing:term} on {hex}: lakes, food, nests or birds close it off.")
)
TOO_FAR = RefusalType("T4", N_("That {thing:term} is {fare:steps} away; you have {energy} energy, and you pay first."))
TOO_FAR_ROUND = RefusalType(
    "T4", N_("That {thing:term} is {fare:steps} away, going round what is in between; you have {energy} energy.")
)
MUST_FLY = {
    move: RefusalType(rule, N_("You can pay for a flight, such as to {hex}, so you must fly."))
    for move, rule in ((PASS, "T5"), (FALL, "T6"), (RESCUE, "T11"))
}
NOT_BLOCKED = RefusalType("T5", N_("A bird may wait only when other birds block every way to food."))
MAY_WAIT = RefusalType("T5", N_("Other birds block every way to food, so you wait a turn for free."))
NOT_ROOKIE = RefusalType("T11", N_("Only the rookie game has rescues."))
MUST_RESCUE = RefusalType("T11", N_("In the rookie game a bird with too little energy is rescued."))
PAST_RESCUE = RefusalType("T11", N_("You have no way to any food or nest, so more energy would not help."), ruling=True)


def legal_moves(state: State) -> list[Move]:
    """T4: a bird must fly if it can pay. Otherwise it is rescued (T11), waits (T5) or falls (T6)."""
    if state.turn is None:
        return []
    if affordable := reach(state)[1]:
        return [*map(FLIGHTS.__getitem__, state.board.names(affordable))]
    if fare(*airspace(state, state.turn)):
        return [RESCUE if state.rules.rookie else FALL]
    return [PASS if fare(*airspace(state, state.turn, other_birds=False)) else FALL]


def automatic_move(state: State) -> Move | None:
    moves = legal_moves(state)
    return moves[0] if moves and moves[0].target is None else None


def why_not(state: State, move: Move) -> Refusal | None:
    if state.turn is None:
        return GAME_OVER()
    legal = legal_moves(state)
    if move in legal:
        return None
    if move.target:
        return _why_not_fly(state, state.turn, move.target)
    instead = legal[0]
    if move == RESCUE and not state.rules.rookie:
        return NOT_ROOKIE()
    if instead.target:
        return MUST_FLY[move](hex=instead.target)
    if move == PASS:
        return NOT_BLOCKED()
    return {PASS: MAY_WAIT, RESCUE: MUST_RESCUE, FALL: PAST_RESCUE}[instead]()


def _why_not_fly(state: State, seat: int, target: str) -> Refusal:
    board, bird = state.board, state.birds[seat]
    if target not in HEXES:
        return OFF_BOARD(hex=target, laid=state.laid)
    if HEXES[target][0] > state.laid:
        return NOT_LAID(hex=target, laid=state.laid)
    if target == bird.at:
        return ALREADY_THERE(hex=target)
    start, ground, landings = airspace(state, seat)
    if not board.bit(target) & landings:
        return _why_no_landing(state, seat, target)
    thing, steps = food_at(state, target) or "nest", fare(start, ground, board.bit(target))
    if steps is None:
        return NO_WAY(hex=target, thing=thing)
    too_far = TOO_FAR_ROUND if bird.at and steps > board.distance(bird.at, target) else TOO_FAR
    return too_far(hex=target, thing=thing, fare=steps, energy=bird.energy)


def _why_no_landing(state: State, seat: int, target: str) -> Refusal:
    sign = state.board.sign(target)
    if sign == NEST:
        ours = team_nest(state, seat)
        return OTHER_NEST(hex=target, ours=ours) if ours else THEIR_NEST(hex=target)
    for other, bird in zip(SEATS, state.birds, strict=False):
        if bird.at == target:
            return OCCUPIED(hex=target, other=other)
    if sign in FOODS:
        return EATEN(hex=target, food=FOODS[sign])
    return ON_LAKE(hex=target) if sign == LAKE else NO_FOOD(hex=target)
