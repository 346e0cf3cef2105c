"""Which moves are legal, and why the others are not. Where a card's face may go is in ``aims``."""

from __future__ import annotations

from functools import lru_cache

from eduboard.core.checks import SEATS
from eduboard.core.events import Refusal, RefusalType
from eduboard.games.forest.rules import refusal_types
from eduboard.games.forest.rules.aims import FACES, at_other_animals, growing_trees, tallest
from eduboard.games.forest.rules.cards import ANIMALS, KIND
from eduboard.games.forest.rules.moves import ACCEPT, DEER, DRAW, END, Move, move
from eduboard.games.forest.rules.state import State, Tree, locate, to_move, tree_at, tree_name


def legal_moves(state: State) -> list[Move]:
    """In a stable order, so that a seeded bot plays the same game each time. Codes sort the moves for themselves."""
    phase = state.phase
    if phase == "play":
        return _plays(state)
    if phase == "draw":
        return [DRAW]
    if phase == "place":  # F19, F20: a card of sun or rain goes on a tree that can grow.
        return [move("place", None, tree_name(state.turn, index)) for index in growing_trees(state)]
    if phase == "discard":  # F5: any card in the hand.
        return [move("discard", card) for card in dict.fromkeys(state.hands[state.turn])]
    return _answers(state, locate(state.hunt)[0]) if state.hunt else []


def _plays(state: State) -> list[Move]:
    """F4: each card may be a piece of trunk, or be played for its face. After one card the turn may end."""
    moves: list[Move] = []
    growing = growing_trees(state)
    for card in dict.fromkeys(state.hands[state.turn]):
        moves += _as_trunk(card, state.turn, growing)
        moves += FACES[KIND[card]](state, card)
    if state.plays:
        moves.append(END)
    return moves


@lru_cache(maxsize=8192)
def _as_trunk(card: str, owner: int, growing: tuple[int, ...]) -> tuple[Move, ...]:
    """F4: plant a new tree, or make one taller."""
    return move("plant", card), *[move("grow", card, tree_name(owner, index)) for index in growing]


def _answers(state: State, hunted: int) -> list[Move]:
    """F18: give up the animal, or play a deer to send the poacher away or on to another forest."""
    if "deer" not in state.hands[hunted]:
        return [ACCEPT]
    return [ACCEPT, DEER, *at_other_animals(state, "deer", hunted)]


def automatic_move(state: State) -> Move | None:
    """Never an answer to the poacher: a quick "accept" would give away that there is no deer (F18)."""
    if state.phase in ("draw", "place") and len(moves := legal_moves(state)) == 1:
        return moves[0]
    return None


_PHASE_OF = {"draw": "draw", "place": "place", "accept": "answer", "deer": "answer", "discard": "discard"}
_PHASE_DEMANDS = {
    "over": refusal_types.GAME_OVER,
    "draw": refusal_types.DRAW_FIRST,
    "place": refusal_types.PLACE_FIRST,
    "answer": refusal_types.ANSWER_FIRST,
    "discard": refusal_types.DISCARD_FIRST,
}
_NOT_WHILE_PLAYING = {
    "draw": refusal_types.ALREADY_DRAWN,
    "place": refusal_types.NOTHING_TO_PLACE,
    "answer": refusal_types.NO_HUNT,
    "discard": refusal_types.NO_DISCARD,
}
# By action, or by the kind of card that is played for its face.
_ONLY_OWN_FOREST = {
    "grow": refusal_types.GROW_OWN,
    "place": refusal_types.PLACE_OWN,
    **{kind: refusal_types.ANIMAL_OWN for kind in ANIMALS if kind != "squirrel"},
}
_ONLY_OTHER_FORESTS = {
    "squirrel": refusal_types.SQUIRREL_OTHER,
    "deer": refusal_types.DEER_OTHER,
    **refusal_types.ATTACK_OTHER,
}
_WRONG_TREE = {
    "grow": refusal_types.WILTED,
    "place": refusal_types.WILTED,
    "termite": refusal_types.ONE_NEST,
    "wilt": refusal_types.ONE_WILT,
    "lightning": refusal_types.NOT_TALLEST,
    "poacher": refusal_types.NO_ANIMAL,
    "deer": refusal_types.NO_ANIMAL,
}


def _problem(state: State, move: Move) -> RefusalType:
    """The first thing that is wrong with an illegal move."""
    phase = _PHASE_OF.get(move.action, "play")
    if phase != state.phase:
        return _PHASE_DEMANDS.get(state.phase) or _NOT_WHILE_PLAYING[phase]
    mover = locate(state.hunt)[0] if state.hunt else state.turn
    if move.action == "end":
        return refusal_types.PLAY_FIRST
    if move.action == "deer" and "deer" not in state.hands[mover]:
        return refusal_types.NO_DEER
    if move.card and move.card not in state.hands[mover]:
        other_side = KIND[move.card] in map(KIND.get, state.hands[mover])
        return refusal_types.OTHER_SIDE if other_side else refusal_types.NOT_IN_HAND
    kind = KIND[move.card] if move.card and move.action == "use" else move.action
    if move.target is None:  # Only sun and rain can be refused without a target.
        return refusal_types.EMPTY_DECK[kind] if growing_trees(state) else refusal_types.NOTHING_TO_GROW[kind]
    tree = tree_at(state, move.target)
    if tree is None:
        return refusal_types.NO_SUCH_TREE
    if locate(move.target)[0] == mover:
        return _ONLY_OTHER_FORESTS.get(kind) or _wrong_tree(kind, tree)
    return _ONLY_OWN_FOREST.get(kind) or _wrong_tree(kind, tree)


def _wrong_tree(kind: str, tree: Tree) -> RefusalType:
    if kind not in ANIMALS:
        return _WRONG_TREE[kind]
    if kind == "squirrel" and tree.has("squirrel"):
        return refusal_types.ONE_SQUIRREL
    return {0: refusal_types.NO_PERCH, 1: refusal_types.PERCH_TAKEN}.get(len(tree.animals), refusal_types.PERCHES_FULL)


def _is_legal_close_up(state: State, asked: Move) -> bool:
    """Whether a move is legal with only its own card and one tree on the table, and so on the whole table too.

    Listing every move to check one would make a saved game slower to load with each tree that is planted.
    """
    if state.phase not in ("play", "place") or asked.card == "lightning":  # Lightning weighs one tree against all.
        return False
    owner, index, _ = locate(asked.target) if asked.target else (state.turn, 0, 0)
    forests = tuple([forest[index : index + 1] if seat == owner else () for seat, forest in enumerate(state.forests)])
    hand = (asked.card,) if asked.card in state.hands[state.turn] else ()
    if asked.target:
        _, dot, perch = asked.target.partition(".")
        asked = move(asked.action, asked.card, tree_name(owner, 0) + dot + perch, asked.mode)
    return index >= 0 and asked in legal_moves(state._replace(forests=forests, hands=(hand,) * len(forests)))


def why_not(state: State, move: Move) -> Refusal | None:
    if _is_legal_close_up(state, move) or move in legal_moves(state):
        return None
    facts: dict[str, object] = {
        "seat": to_move(state),
        "card": move.card,
        "held": len(state.hands[state.turn]),
        "limit": state.rules.hand_limit,
        "placing": state.placing,
        "tallest": tallest(state),
    }
    if move.target:
        owner, _, perch = locate(move.target)
        facts.update(tree=move.target.partition(".")[0], owner=SEATS[owner], perch=perch + 1)
        if tree := tree_at(state, move.target):
            facts.update(height=tree.height, cards=tree.cards, perches=len(tree.animals), animals=tree.kinds())
    return _problem(state, move)(**facts)
