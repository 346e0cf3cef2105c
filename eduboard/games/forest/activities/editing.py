"""Forest Guardian in the position editor."""

from __future__ import annotations

import re
from itertools import cycle, islice
from random import Random

from eduboard.activities.editing import Editing, Position, Setting, TypedPart, numbers, rule_setting
from eduboard.core.chance import shuffled
from eduboard.core.checks import SEATS, one_of
from eduboard.core.engine import notation_words
from eduboard.core.errors import EduboardError
from eduboard.games.forest.activities.editing_tools import TRAYS
from eduboard.games.forest.activities.layouts import table, tree
from eduboard.games.forest.rules import view
from eduboard.games.forest.rules.cards import COUNTS, KIND
from eduboard.games.forest.rules.house_rules import OPTIONS, read_house_rules
from eduboard.games.forest.rules.position import read_position
from eduboard.games.forest.rules.state import PLAYER_COUNTS
from eduboard.i18n.words import Message, Words, languages

DECK_SIZES = (0, 1, 2, 3, 4, 5, 10, 15, 20, 30, 40, 60, 80, 100)
PHASE_NAMES = {
    "draw": Message("drawing"),
    "play": Message("playing"),
    "place": Message("placing growth"),
    "answer": Message("answering a poacher"),
    "discard": Message("discarding"),
    "over": Message("the game is over"),
}


def _set_players(position: Position, count: int) -> None:
    kept = SEATS[:count]
    position["seats"] = {seat: position["seats"].get(seat, {"hand": [], "trees": []}) for seat in kept}
    for entry in position["seats"].values():
        for standing in entry["trees"]:
            if standing["termite"] and standing["termite"] not in kept:
                standing["termite"] = None
    if position["turn"] not in kept:
        _start_turn(position, "A")


def _set_phase(position: Position, phase: str) -> None:
    position.update(phase=phase, plays=0, placing=0, hunt=None)


def _start_turn(position: Position, seat: str) -> None:
    position["turn"] = seat
    _set_phase(position, "draw" if position["phase"] == "draw" else "play")


def _set_plays_left(position: Position, left: int) -> None:
    position["plays"] = read_house_rules(position["rules"]).max_plays - left


def _set_deck_size(position: Position, size: int) -> None:
    """The top cards stay. New ones go underneath, and are the same on every computer."""
    box = shuffled(read_house_rules(position["rules"]).full_deck() or KIND, Random(len(position["deck"])))
    position["deck"] = [*position["deck"], *islice(cycle(box), size)][:size]


def _settings(position: Position) -> list[Setting]:
    seats, phase, deck = position["seats"], position["phase"], len(position["deck"])
    phases = [(name, key) for key, name in PHASE_NAMES.items() if key in ("draw", "play", phase)]
    turns = [(seat, seat) for seat in seats]
    settings = [
        Setting("players", Message("Players"), numbers(PLAYER_COUNTS, len(seats)), len(seats), _set_players),
        Setting("turn", Message("Whose turn"), turns, position["turn"], _start_turn),
        Setting("phase", Message("Start by"), phases, phase, _set_phase),
        Setting("deck", Message("Cards in the deck"), numbers(DECK_SIZES, deck), deck, _set_deck_size),
        rule_setting(OPTIONS, position, "variant"),
    ]
    if phase == "play":
        most = read_house_rules(position["rules"]).max_plays
        left = most - position["plays"]
        choices = numbers(range(1, most + 1), left)
        settings.append(Setting("plays", Message("Plays left"), choices, left, _set_plays_left))
    return settings


def _settle(position: Position) -> Message | None:
    """An edit may leave the phase with nothing to decide. The turn then starts afresh."""
    seat = position["turn"]
    fresh = "play" if position["seats"][seat]["hand"] else "draw"
    try:
        read_position(position)
    except EduboardError:
        # Any other fault is still there afterwards, and refuses the edit.
        _set_phase(position, fresh)
        if fresh == "draw":
            return Message("{seat:who} has no cards in hand, so the turn now starts by drawing.", seat=seat)
        return Message("The move that was under way no longer fits, so {seat:who} now plays a card.", seat=seat)
    return None


def _type_deck(position: Position, text: str) -> None:
    """Cards are read by their ids, or by their names in any language."""

    names = {Words(lang).term(kind): kind for lang in languages() for kind in COUNTS}
    typed = " ".join(
        word for part in re.split(r"[\s,;，、；\"'\[\]]+", text) for word in notation_words(part) or [part]
    )
    for name in sorted(names, key=len, reverse=True):
        typed = re.sub(rf"(?<!\S){re.escape(name)}(?!\S)", names[name], typed)
    position["deck"] = [word if word in KIND else one_of(word, "deck", COUNTS) for word in typed.split()]


EDITING = Editing(
    blank=lambda: table("sun bear-l logger", [tree(2)], [tree(3)])().position(),
    trays=TRAYS,
    settings=_settings,
    listing=TypedPart(
        Message("Deck"),
        Message("Type the deck's cards, the top one first, such as: sun bear lightning."),
        lambda position: " ".join(position["deck"]),
        _type_deck,
    ),
    settle=_settle,
    viewpoint="forest",
    viewpoint_tip=Message("Tap another forest's sky to work on that player's trees and hand."),
    focus=lambda position, wanted: wanted if wanted[:1] in position["seats"] else "A",
    view=lambda state, focus: view.view(state, focus[0]),
    elsewhere=Message("The open ground, or the hand"),
)
