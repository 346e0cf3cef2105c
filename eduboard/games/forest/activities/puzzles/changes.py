"""What a puzzle has altered in a teacher's position. The trees and animals always stay."""

from __future__ import annotations

from eduboard.games.forest.rules.state import State
from eduboard.i18n.words import Message


def changes(built: State, now: State) -> list[Message]:
    found = []
    if built.hands[now.turn] != now.hands[now.turn]:
        found.append(Message("The pupil holds only the card that the question is about."))
    if any(held != now.hands[seat] for seat, held in enumerate(built.hands) if seat != now.turn):
        found.append(Message("Other players' cards are put away, unless the question names one."))
    if built.deck != now.deck:
        found.append(Message("The deck is replaced, so that no draw changes the answer."))
    if (built.phase, built.plays, built.placing, built.hunt) != (now.phase, now.plays, now.placing, now.hunt):
        left = now.rules.max_plays - now.plays
        found.append(Message("The turn starts after the draw. Plays left: {count}.", count=left))
    return found
