"""What a first game teaches, a sentence at a time, in place of the prompt."""

from __future__ import annotations

from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.picking import picked
from eduboard.i18n.words import N_, Message
from eduboard.scene.presenter import Look

# One before each of the child's next plays.
_IN_TURN = (
    N_("Taller trees score more. Tap a card, “Tree side”, then your tree."),
    N_("Play up to 3 cards a turn. Then it is the other player's turn."),
    N_("A tree has a perch for every 2 cards. An animal there scores 1."),
    N_("Each card has a face too. Tap one to read what it does."),
    N_("Red cards attack. Some animals guard their tree against them."),
    N_("Empty your hand, and you draw 5 cards instead of 2."),
    N_("Lightning hits the tallest tree, so a second tree is safer."),
    N_("When the deck is used up, the most points win."),
)


def sentence(view: View, look: Look, made: int) -> Message | None:
    if view.phase != "play" or picked(look, "side"):
        return None
    if look.picked:
        return None if made else Message("Now tap “New” to plant it.")
    if not made:
        return Message("Grow the best forest! Any card can be a tree: tap one.")
    return Message(_IN_TURN[made - 1]) if made <= len(_IN_TURN) else None
