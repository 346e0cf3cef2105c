"""T9, for birds on separate tablets."""

from __future__ import annotations

from eduboard.activities.voices import Voices
from eduboard.games.tweeeet.rules.state import contact
from eduboard.games.tweeeet.rules.view import View


def _contacts(view: View) -> dict[str, str]:
    at, birds = view.at, view.birds
    return {
        mate: contact(view.rules, view.known.board.distance(at, there)) if at and (there := birds[mate]) else "silent"
        for mate in view.mates
    }


def _speaker(view: View, seat: str) -> str:
    at = view.birds[seat]
    return f"hex:{at}" if at else f"bird:{seat}"


VOICES = Voices(_contacts, _speaker)
