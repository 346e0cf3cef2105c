"""From clicks to moves: pick a card, choose its side, then a target."""

from __future__ import annotations

from dataclasses import replace

from eduboard.games.forest.rules.cards import GROWTH, HIDDEN
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.state import tree_at
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene import wording
from eduboard.i18n.words import Message
from eduboard.scene.presenter import Look, Reaction

NEEDS_NO_TARGET = ("landslide", "fire", "deer", *GROWTH)


def picked(look: Look, kind: str) -> str | None:
    return next((target.partition(":")[2] for target in look.picked if target.startswith(f"{kind}:")), None)


def sides_of(card: str) -> tuple[str, ...]:
    return ("tree", "bite", "nest") if card == "termite" else ("tree", "face")


def places(view: View) -> list[str]:
    return [f"tree:{name}" for name in view.trees]


def clicks_for(view: View, move: Move) -> list[str]:
    aim = [f"{'animal' if '.' in move.target else 'tree'}:{move.target}"] if move.target else []
    if move.action == "deer":
        return ["card:deer", *(aim or ["move:deer"])]
    if move.card is None:
        return aim or [f"move:{move}"]
    if move.action == "discard":
        return [f"card:{move.card}", "side:discard"]
    side = (move.mode or "face") if move.action == "use" else "tree"
    return [f"card:{move.card}", f"side:{side}", *(["plant"] if move.action == "plant" else aim)]


def lit_targets(view: View, look: Look) -> list[str]:
    """The next clicks that lead to a legal move."""
    if not (look.active and look.helps):
        return []
    so_far = [target for target in look.picked if not target.startswith("tree:")]
    ways = [clicks_for(view, move) for move in view.legal_moves()]
    ways += [[way[0], "plant"] for way in ways if way[-1] == "plant"]
    return [way[len(so_far)] for way in ways if way[: len(so_far)] == so_far and len(way) > len(so_far)]


def click(view: View, look: Look, target: str) -> Reaction:
    kind, _, name = target.partition(":")
    look = replace(look, event=None)
    if kind == "forest":
        # "B0" is the first page of a forest that is open large, and "B" leads back to all of them.
        return Reaction(replace(look, focus=name if name[1:] else None))
    if not look.active or kind in ("deck", "discard", "hand", "") or name == HIDDEN:
        return Reaction(look, remark=wording.about(view, target) or wording.prompt(view, look))
    if kind == "move":
        return Reaction(look, name)
    if kind == "card":
        return _click_card(view, look, name)
    card, side = picked(look, "card"), picked(look, "side")
    if kind == "side":
        if name == "discard":
            return Reaction(look, f"discard {card}")
        if name == "face" and card in NEEDS_NO_TARGET:
            return Reaction(look, card)
        aiming = replace(look, picked=(f"card:{card}", target), focus=None)
        has_no_target = look.helps and not lit_targets(view, aiming)
        return Reaction(aiming, remark=wording.no_target(card or "") if has_no_target else None)
    if view.phase == "place":
        if kind == "plant":
            return Reaction(look, remark=Message("Sun and rain never start a new tree. Choose a tree to grow."))
        return Reaction(look, f"place {name.partition('.')[0]}")
    if kind == "plant" and card and side is None and view.phase == "play":
        # Only the tree side can be planted, so there is nothing to ask.
        return Reaction(look, f"plant {card}")
    if card is None or (side is None and view.phase != "answer"):
        return Reaction(look, remark=wording.about(view, target) or wording.prompt(view, look))
    return _aim(view, look, card, side, kind, name)


def _click_card(view: View, look: Look, card: str) -> Reaction:
    if view.phase in ("draw", "place") or (view.phase == "answer" and card != "deer"):
        return Reaction(look, f"plant {card}")
    if picked(look, "card") == card:
        return Reaction(replace(look, picked=()))
    return Reaction(replace(look, picked=(f"card:{card}",), focus=None), remark=wording.card_help(view, card))


def _aim(view: View, look: Look, card: str, side: str | None, kind: str, name: str) -> Reaction:
    tree_name = name.partition(".")[0]
    if side == "tree":
        return Reaction(look, f"plant {card}" if kind == "plant" else f"grow {card} {tree_name}")
    if kind == "plant":
        return Reaction(look, remark=Message("To plant a new tree, choose the card's tree side."))
    if card not in ("poacher", "deer"):
        return Reaction(look, f"{card} {tree_name} {side}" if card == "termite" else f"{card} {tree_name}")
    if kind == "animal":
        return Reaction(look, f"{card} {name}")
    tree = tree_at(view.known, name)
    perches = [perch for perch, animal in enumerate(tree.animals if tree else (), 1) if animal]
    if len(perches) > 1 and name[0] != view.to_move:
        # On a tall tree the animals are smaller than a finger, so they are offered as cards.
        return Reaction(replace(look, picked=(*(t for t in look.picked if not t.startswith("tree:")), f"tree:{name}")))
    return Reaction(look, f"{card} {name}.{perches[0] if perches else 1}")
