"""Moves and their notation."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import Any

from eduboard.core.checks import brief
from eduboard.core.engine import Notation
from eduboard.core.events import Refusal, RefusalType
from eduboard.games.forest.rules.cards import ANIMALS, KIND
from eduboard.games.forest.rules.state import State
from eduboard.i18n.words import N_


class Move(Notation):
    """A move is its notation, with the parts as fields.

    ``action`` is draw, plant, grow, use (a card's face), place, accept, deer, discard or end.
    ``target`` is a tree, "B1", or an animal, "B1.2". ``mode`` is a termite's "bite" or "nest".
    """

    __slots__ = ("action", "card", "mode", "target")
    action: str
    card: str | None
    target: str | None
    mode: str | None

    def __reduce__(self) -> tuple[Any, ...]:
        return move, (self.action, self.card, self.target, self.mode)


@lru_cache(maxsize=16384)
def move(action: str, card: str | None = None, target: str | None = None, mode: str | None = None) -> Move:
    made = Move(" ".join(word for word in (action, card, target, mode) if word and word != "use"))
    for name, value in (("action", action), ("card", card), ("target", target), ("mode", mode)):
        object.__setattr__(made, name, value)
    return made


DRAW, END, ACCEPT, DEER = move("draw"), move("end"), move("accept"), move("deer")

UNREADABLE = RefusalType(None, N_("{text} is not a move."))
INCOMPLETE = RefusalType(None, N_("{text} is not a whole move."))

_PATTERNS = {
    "CARD": "(?P<card>" + "|".join([*KIND, *ANIMALS]) + ")",
    "A1": r"(?P<target>[a-f][0-9]{1,4})",
    "A1.2": r"(?P<target>[a-f][0-9]{1,4}\.[0-9]{1,4})",
    "bite/nest": "(?P<mode>bite|nest)",
}
# What may follow each first word.
_FORMS = {
    **dict.fromkeys(("draw", "end", "accept", "landslide", "fire", "sun", "rain"), ("",)),
    **dict.fromkeys((*KIND.keys() - KIND.values(), *ANIMALS, "place", "logger", "wilt", "lightning"), ("A1",)),
    **dict.fromkeys(("plant", "discard"), ("CARD",)),
    "grow": ("CARD A1",),
    "termite": ("A1 bite/nest",),
    "poacher": ("A1.2",),
    "deer": ("A1.2", ""),
}


def read_move(state: State, words: list[str]) -> Move | Refusal:
    text = " ".join(words)
    if not words or words[0] not in _FORMS:
        return UNREADABLE(text=brief(text))
    first, rest = words[0], " ".join(words[1:])
    for form in _FORMS[first]:
        if found := re.fullmatch(" ".join(_PATTERNS[part] for part in form.split()), rest):
            break
    else:
        return INCOMPLETE(text=brief(text))
    parts = found.groupdict()
    is_face = first != "deer" and (first in KIND or first in ANIMALS)
    card = first if is_face else parts.get("card")
    if card in ANIMALS:
        card = next((held for held in state.hands[state.turn] if KIND.get(held) == card), f"{card}-l")
    target = re.sub(r"(?<![0-9])0+(?=[0-9])", "", parts["target"].upper()) if "target" in parts else None
    return move("use" if is_face else first, card, target, parts.get("mode"))
