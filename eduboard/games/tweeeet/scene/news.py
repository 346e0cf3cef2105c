"""Which events are news, and how much they matter."""

from __future__ import annotations

from collections.abc import Sequence

from eduboard.core.events import Event
from eduboard.games.tweeeet.rules.view import View
from eduboard.i18n.words import Message
from eduboard.scene.presenter import GRAVE

_WEIGHTS = {"fell": GRAVE, "all-stuck": GRAVE, "scored": 4, "rescued": 4, "home": 3, "waited": 2, "flew": 2, "ate": 2}


def concerns(events: Sequence[Event], seat: str) -> bool:
    """A plain flight is in everybody's sight. News is a lost bird, or what changes a bird's energy, nest or hearing."""
    return any(
        event.kind in ("fell", "all-stuck", "rescued", "home") or event.facts.get("mate") == seat for event in events
    )


def weight(told: Message, seat: str) -> int:
    if not isinstance(told, Event):
        return 0
    return 3 if told.facts.get("mate") == seat else _WEIGHTS.get(told.kind, 1)


def defeat(view: View) -> Message | None:
    return None if any(view.birds.values()) else Message("No bird got home, so nobody wins.")
