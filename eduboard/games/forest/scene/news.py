"""A whole move in sentences, for a reader who sees the trees after they have closed ranks.

A tree that has gone is described and never named, since its neighbour may wear its label now.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

from eduboard.core.events import Event
from eduboard.games.forest.rules.state import Tree, tree_name
from eduboard.games.forest.rules.view import View
from eduboard.i18n.words import N_, Message
from eduboard.scene.film import Footage
from eduboard.scene.presenter import GRAVE

_FALLS = {
    "bitten": N_("{seat:who} sent a termite, which ate the last card of a tree in the forest of {owner:who}."),
    "nest-bit": N_("The termite nest that {seat:who} sent ate the last card of a tree in the forest of {owner:who}."),
    "struck": N_("{seat:who} played lightning, which took the last card of a tree in the forest of {owner:who}."),
    "gnawed": N_(
        "With its third card the squirrel brought down a tree of height {height} in the forest of {owner:who}."
    ),
    "swept": N_("{owner:who} lost {count:trees} to the mud."),
}
_WEIGHTS = {
    **dict.fromkeys(("struck", "logged", "gnawed", "swept"), GRAVE),
    **dict.fromkeys(("scored", "taken", "fire", "wilted", "squirrel-sent", "nested", "hunted"), 4),
    **dict.fromkeys(("bitten", "nest-bit", "landslide", "fled", "lost-perch", "led-on", "led-away", "guarded"), 3),
    **dict.fromkeys(("drew", "turn-ended"), 0),
}
_SWEPT_WITH_WILT = N_("{owner:who} lost {count:trees} to the mud: a wilt adds no height.")
_WITH_DWELLERS = N_("{fall} Also lost: {cards:term}.")


def new_names(within: View) -> dict[str, str]:
    """For each tree that still stands late in a move, its name once the move is over."""
    names: dict[str, str] = {}
    for owner, forest in enumerate(within.known.forests):
        standing = [index for index, tree in enumerate(forest) if tree.height]
        names |= {tree_name(owner, index): tree_name(owner, place) for place, index in enumerate(standing)}
    return names


def retell(footage: Footage) -> Sequence[Message]:
    events = [moment.event for moment in footage.moments]
    # The sign and the prompt already say whose turn it is.
    events = [event for event in events if event.kind != "turn-ended"] or events
    if footage.after is None or not events:
        return events
    names, told = new_names(footage.moments[-1].view), []
    last_words = {event.facts["tree"]: event for event in events if event.kind in _FALLS}
    falls = {name: event for name, event in last_words.items() if name not in names}
    # Each fallen tree as it last stood.
    views = [footage.before, *(moment.view for moment in footage.moments)] if falls else []
    fallen = {name: tree for view in views for name, tree in view.trees.items() if name in falls and tree.height}
    for event in events:
        name = event.facts.get("tree")
        if name is None or names.get(name) == name:
            told.append(event)
        elif name in names:
            told.append(event.type(**event.facts | {"tree": names[name]}))
        elif event.kind == "swept":
            swept = [other for other in falls if other[0] == name[0]]
            if name == swept[0]:
                # The one with a ruling, if any, stands for them all.
                cause = max((falls[other] for other in swept), key=lambda each: bool(each.ruling))
                told.append(_fall(cause, name[0], [fallen[other] for other in swept]))
        elif event is falls[name]:
            told.append(_fall(event, name[0], [fallen[name]]))
    if any(old != new for old, new in names.items()):
        return [*told, Message("The trees to the right have new numbers.")]
    return told


def _fall(cause: Event, owner: str, trees: Sequence[Tree]) -> Event:
    text = _SWEPT_WITH_WILT if cause.kind == "swept" and cause.ruling else _FALLS[cause.kind]
    facts = {"seat": cause.facts.get("seat"), "owner": owner, "count": len(trees), "height": trees[0].height}
    dwellers = [card for tree in trees for card in (*tree.animals, tree.termite and "termite") if card]
    if dwellers and cause.kind != "nest-bit":
        return replace(cause.type, text=_WITH_DWELLERS)(fall=Message(text, **facts), cards=dwellers)
    return replace(cause.type, text=text)(**facts)


def weight(told: Message, seat: str) -> int:
    """Harm to one's own forest comes before the like in another."""
    if not isinstance(told, Event):
        return 2
    usual, owner = _WEIGHTS.get(told.kind, 1), told.facts.get("owner") or told.facts.get("tree", "")[:1]
    return usual + (usual > 1 and owner == seat)


def concerns(events: Sequence[Event], seat: str) -> bool:
    """Whether anything happened in a seat's forest."""
    return any(event.facts.get("tree", "").startswith(seat) for event in events)
