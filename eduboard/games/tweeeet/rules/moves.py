"""Moves and their notation."""

from __future__ import annotations

import re
from typing import Any

from eduboard.core.checks import brief
from eduboard.core.engine import Notation
from eduboard.core.events import Refusal, RefusalType
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.state import State
from eduboard.i18n.words import N_


class Move(Notation):
    """A move is its notation. ``action`` is fly, pass, fall or rescue; ``target`` is a flight's hex."""

    __slots__ = ("action", "target")
    action: str
    target: str | None

    def __init__(self, notation: str) -> None:
        action, _, target = notation.partition(" ")
        object.__setattr__(self, "action", action)
        object.__setattr__(self, "target", target or None)

    def __reduce__(self) -> tuple[Any, ...]:
        return Move, (str(self),)


def fly(target: str) -> Move:
    return FLIGHTS.get(target) or Move(f"fly {target}")


FLIGHTS = {name: Move(f"fly {name}") for name in HEXES}
PASS, FALL, RESCUE = Move("pass"), Move("fall"), Move("rescue")
UNREADABLE = RefusalType(None, N_("{text} is not a move."))


def read_move(state: State, words: list[str]) -> Move | Refusal:
    text = " ".join(words)
    if text in (PASS, FALL, RESCUE):
        return Move(text)
    if found := re.fullmatch("fly ([a-z])([0-9]{1,4})", text):
        return fly(f"{found[1]}{int(found[2])}")
    return UNREADABLE(text=brief(text))
