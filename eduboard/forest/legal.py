"""Which moves are legal, and why the others are not. Both read the same aims and checks."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache, lru_cache
from typing import NamedTuple

from eduboard.core.checks import SEATS
from eduboard.core.events import Reason, Refusal
from eduboard.forest import reasons
from eduboard.forest.cards import ANIMALS, GROWTH, KIND
from eduboard.forest.moves import ACCEPT, DEER, DRAW, END, Move, move
from eduboard.forest.state import State, Tree, locate, to_move, tree_at, tree_name

Check = Callable[[Tree], Reason | None]


def _can_grow(tree: Tree) -> Reason | None:
    return reasons.WILTED if tree.wilt else None


def _has_free_perch(tree: Tree) -> Reason | None:
    if None in tree.animals:
        return None
    return reasons.PERCHES_FULL if tree.animals else reasons.NO_PERCH


def _takes_cat(tree: Tree) -> Reason | None:
    return None if tree.has("squirrel") else _has_free_perch(tree)


def _takes_squirrel(tree: Tree) -> Reason | None:
    return reasons.ONE_SQUIRREL if tree.has("squirrel") else _has_free_perch(tree)


def _takes_nest(tree: Tree) -> Reason | None:
    return reasons.ONE_NEST if tree.termite else None


def _takes_wilt(tree: Tree) -> Reason | None:
    return reasons.ONE_WILT if tree.wilt else None


class Aim(NamedTuple):
    """Where a move may point: at one's own forest or the others', and at which trees there."""

    own: bool
    wrong_forest: Reason
    check: Check | None = None
    mode: str | None = None


GROW = Aim(True, reasons.GROW_OWN, _can_grow)
AIMS: dict[str, tuple[Aim, ...]] = {
    **dict.fromkeys(ANIMALS, (Aim(True, reasons.ANIMAL_OWN, _has_free_perch),)),
    "cat": (Aim(True, reasons.ANIMAL_OWN, _takes_cat),),
    "squirrel": (Aim(False, reasons.SQUIRREL_OTHER, _takes_squirrel),),
    "logger": (Aim(False, reasons.ATTACK_OTHER["logger"]),),
    "termite": (
        Aim(False, reasons.ATTACK_OTHER["termite"], None, "bite"),
        Aim(False, reasons.ATTACK_OTHER["termite"], _takes_nest, "nest"),
    ),
    "wilt": (Aim(False, reasons.ATTACK_OTHER["wilt"], _takes_wilt),),
}


def tallest(state: State) -> int:
    return max([tree.height + tree.wilt for forest in state.forests for tree in forest], default=0)


def _growth_problem(state: State, card: str) -> Reason | None:
    if all(map(_can_grow, state.forests[state.turn])):
        return reasons.NOTHING_TO_GROW[card]
    return None if state.deck else reasons.EMPTY_DECK[card]


@lru_cache(maxsize=8192)
def _at_each_tree(action: str, card: str | None, owner: int, trees: int, mode: str | None) -> tuple[Move, ...]:
    return tuple(move(action, card, tree_name(owner, index), mode) for index in range(trees))


@lru_cache(maxsize=8192)
def _as_tree(card: str, owner: int, growing: tuple[int, ...]) -> tuple[Move, ...]:
    return move("plant", card), *(move("grow", card, tree_name(owner, index)) for index in growing)


@cache
def _at_animal(action: str, card: str | None, owner: int, index: int, perch: int) -> Move:
    return move(action, card, f"{tree_name(owner, index)}.{perch + 1}")


def _hunts(state: State, hunter: int, action: str, card: str | None) -> list[Move]:
    return [
        _at_animal(action, card, owner, index, perch)
        for owner, forest in enumerate(state.forests)
        if owner != hunter
        for index, tree in enumerate(forest)
        if any(tree.animals)
        for perch, animal in enumerate(tree.animals)
        if animal
    ]


def _add_faces(moves: list[Move], state: State, card: str) -> None:
    kind = KIND[card]
    if kind in AIMS:
        for own, _, check, mode in AIMS[kind]:
            for owner, forest in enumerate(state.forests):
                if forest and (owner == state.turn) == own:
                    aimed = _at_each_tree("use", card, owner, len(forest), mode)
                    if check is None:
                        moves += aimed
                    else:
                        for index, tree in enumerate(forest):
                            if check(tree) is None:
                                moves.append(aimed[index])
    elif kind == "poacher":
        moves += _hunts(state, state.turn, "use", card)
    elif kind == "lightning":
        top = tallest(state)
        for owner, forest in enumerate(state.forests):
            moves += [move("use", card, tree_name(owner, i)) for i, t in enumerate(forest) if t.cards == top]
    elif kind != "deer" and not (kind in GROWTH and _growth_problem(state, card)):
        moves.append(move("use", card))


def legal_moves(state: State) -> list[Move]:
    phase, turn = state.phase, state.turn
    if phase == "play":
        growing = tuple([index for index, tree in enumerate(state.forests[turn]) if _can_grow(tree) is None])
        moves: list[Move] = []
        for card in dict.fromkeys(state.hands[turn]):
            moves += _as_tree(card, turn, growing)
            _add_faces(moves, state, card)
        if state.plays:
            moves.append(END)
        return moves
    if phase == "draw":
        return [DRAW]
    if phase == "place":
        forest = state.forests[turn]
        aimed = _at_each_tree("place", None, turn, len(forest), None)
        return [aimed[index] for index, tree in enumerate(forest) if _can_grow(tree) is None]
    if state.hunt:
        hunted = locate(state.hunt)[0]
        return [ACCEPT, DEER, *_hunts(state, hunted, "deer", None)] if "deer" in state.hands[hunted] else [ACCEPT]
    return [move("discard", card) for card in dict.fromkeys(state.hands[turn])] if phase == "discard" else []


def automatic_move(state: State) -> Move | None:
    """Never an answer to the poacher: a quick "accept" would give away that there is no deer (F18)."""
    if state.phase in ("draw", "place") and len(moves := legal_moves(state)) == 1:
        return moves[0]
    return None


_PHASE_OF = {"draw": "draw", "place": "place", "accept": "answer", "deer": "answer", "discard": "discard"}
_PHASE_DEMANDS = {
    "over": reasons.GAME_OVER,
    "draw": reasons.DRAW_FIRST,
    "place": reasons.PLACE_FIRST,
    "answer": reasons.ANSWER_FIRST,
    "discard": reasons.DISCARD_FIRST,
}
_NOT_WHILE_PLAYING = {
    "draw": reasons.ALREADY_DRAWN,
    "place": reasons.NOTHING_TO_PLACE,
    "answer": reasons.NO_HUNT,
    "discard": reasons.NO_DISCARD,
}


def _problem(state: State, move: Move) -> Reason | None:
    phase = _PHASE_OF.get(move.action, "play")
    if phase != state.phase:
        return _PHASE_DEMANDS.get(state.phase) or _NOT_WHILE_PLAYING[phase]
    mover = locate(state.hunt)[0] if state.hunt else state.turn
    if move.action == "end" and not state.plays:
        return reasons.PLAY_FIRST
    if move.action == "deer" and "deer" not in state.hands[mover]:
        return reasons.NO_DEER
    if move.card and move.card not in state.hands[mover]:
        return reasons.NOT_IN_HAND
    if move.target:
        return _target_problem(state, move, move.target, mover)
    return _growth_problem(state, move.card) if move.action == "use" and move.card in GROWTH else None


def _target_problem(state: State, move: Move, target: str, mover: int) -> Reason | None:
    tree = tree_at(state, target)
    if tree is None:
        return reasons.NO_SUCH_TREE
    owner, _, perch = locate(target)
    kind = KIND[move.card] if move.card and move.action == "use" else move.action
    if kind == "lightning":
        return None if tree.cards == tallest(state) else reasons.NOT_TALLEST
    if kind in ("poacher", "deer"):
        if owner == mover:
            return reasons.DEER_OTHER if kind == "deer" else reasons.ATTACK_OTHER[kind]
        return None if 0 <= perch < len(tree.animals) and tree.animals[perch] else reasons.NO_ANIMAL
    aim = next(aim for aim in AIMS.get(kind, (GROW,)) if aim.mode == move.mode)
    if (owner == mover) != aim.own:
        return aim.wrong_forest
    return aim.check(tree) if aim.check else None


def why_not(state: State, move: Move) -> Refusal | None:
    reason = _problem(state, move)
    if reason is None:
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
    return reason(**facts)
