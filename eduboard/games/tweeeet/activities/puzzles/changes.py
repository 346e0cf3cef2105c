"""What a puzzle has altered in a teacher's position, or keeps out of sight."""

from __future__ import annotations

from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.rules.state import State
from eduboard.i18n.words import Message


def changes(built: State, now: State) -> list[Message]:
    found = [
        Message("Bird {seat} is taken off the map, since nobody could know where it would fly.", seat=SEATS[seat])
        for seat, bird in enumerate(built.birds)
        if bird != now.birds[seat]
    ]
    if built.rules.rookie != now.rules.rookie:
        found.append(Message("The full rules hold, not those of the rookie game."))
    # The editor shows every strip.
    if now.laid < len(built.board.strips):
        found.append(Message("The map ends at strip {strip}, since the birds see no further.", strip=now.laid))
    return found
