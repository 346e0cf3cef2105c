"""Tweeeet in the position editor, which is also where the strips of a boxed game are entered."""

from __future__ import annotations

import re
import unicodedata
from functools import partial
from typing import Any

from eduboard.activities.editing import Editing, Position, Setting, TypedPart, numbers, rule_setting
from eduboard.core.checks import SEATS
from eduboard.core.events import TEACHER
from eduboard.games.tweeeet.activities.editing_tools import TRAYS, sign_on
from eduboard.games.tweeeet.activities.layouts import journey
from eduboard.games.tweeeet.rules import view
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.house_rules import FULL_LENGTH, OPTIONS
from eduboard.games.tweeeet.rules.pieces import FOODS, LAKE, NEST, NEST_STRIP, START_HEX, START_STRIP
from eduboard.games.tweeeet.rules.state import PLAYER_COUNTS, State
from eduboard.games.tweeeet.rules.strips import read_strips
from eduboard.games.tweeeet.rules.turn import FIRST_ENERGY
from eduboard.i18n.words import Message

ENERGIES = range(31)


def _blank() -> Position:
    land = ["..S...~..", ".~...B...", "...C....."]
    return journey(land, [(START_HEX, FIRST_ENERGY), (START_HEX, FIRST_ENERGY + 1)])


def _land(position: Position) -> list[str]:
    return [strip for strip in position["strips"] if NEST not in strip]


def _set_players(position: Position, count: int) -> None:
    position["birds"] = {
        seat: position["birds"].get(seat, {"at": START_HEX, "energy": FIRST_ENERGY + number})
        for number, seat in enumerate(SEATS[:count])
    }


def _set_land(position: Position, count: int) -> None:
    """Strips come and go just south of the nests, and birds that are home move with their nest."""
    land, last = _land(position), len(position["strips"])
    nests = position["strips"][len(land) :]
    position["strips"] = [*land, *[START_STRIP] * count][:count] + nests or [NEST_STRIP]
    for bird in position["birds"].values():
        if nests and bird["at"] and HEXES[bird["at"]][0] == last:
            bird["at"] = f"{bird['at'][0]}{count + 1}"


def _set_energy(seat: str, position: Position, energy: int) -> None:
    position["birds"][seat]["energy"] = energy


def _flying(position: Position) -> list[str]:
    return [seat for seat, bird in position["birds"].items() if bird["at"] and sign_on(position, bird["at"]) != NEST]


def _settings(position: Position) -> list[Setting]:
    birds, land = position["birds"], len(_land(position))
    turns = [(seat, seat) for seat in _flying(position)]
    settings = [
        Setting("players", Message("Players"), numbers(PLAYER_COUNTS, len(birds)), len(birds), _set_players),
        Setting("land", Message("Land strips"), numbers(range(1, FULL_LENGTH + 1), land), land, _set_land),
        rule_setting(OPTIONS, position, "rookie"),
    ]
    if turns:
        settings.append(
            Setting("turn", Message("Whose turn"), turns, position["turn"], lambda at, seat: at.update(turn=seat))
        )
    for seat, bird in birds.items():
        if bird["at"]:
            label, energy = Message("Energy of {seat:who}", seat=seat), bird["energy"]
            settings.append(
                Setting(f"energy-{seat}", label, numbers(ENERGIES, energy), energy, partial(_set_energy, seat))
            )
    return settings


def _settle(position: Position) -> Message | None:
    """After a change of strips, birds need ground to stand on. The turn must belong to one that flies."""
    last, remark = len(position["strips"]), None
    for seat, bird in position["birds"].items():
        if bird["at"] and (HEXES[bird["at"]][0] > last or sign_on(position, bird["at"]) == LAKE):
            remark = Message(
                "{seat:who} had no ground left on {hex}, and went back to the start.", seat=seat, hex=bird["at"]
            )
            bird["at"] = START_HEX
    position["eaten"] = [
        name for name in position["eaten"] if HEXES[name][0] <= last and sign_on(position, name) in FOODS
    ]
    flying = _flying(position)
    position["passes"] = min(position["passes"], max(len(flying) - 1, 0))
    if not flying:
        position["turn"] = None
        return Message("No bird is flying now, so this game would be over.")
    if position["turn"] not in flying:
        position["turn"] = flying[0]
        return remark or Message("It is now the turn of {seat:who}.", seat=flying[0])
    return remark


def _type_strips(position: Position, text: str) -> None:
    """Reads what people paste: numbered lines, a Python list, small or full-width letters, "…" for three dots."""
    plain = unicodedata.normalize("NFKC", text.replace("。", ".")).upper()
    plain = re.sub(r"(?m)^\s*[0-9]+(?:[.:)]?[ \t]+|[:),])", "", plain)
    strips = [word for word in re.split(r"[\s,;\"'“”‘’\[\]\ufeff]+", plain) if word]
    if strips and NEST not in strips[-1]:
        strips.append(NEST_STRIP)
    position["strips"] = list(read_strips(strips, "strips", ends_in_nests=True))


def _deal_rules(position: Position) -> dict[str, Any]:
    land = _land(position)
    kept = {name: value for name, value in position["rules"].items() if name not in ("start_energy", "length")}
    return kept | {"land": land} | ({"length": len(land) + 1} if len(land) + 1 < FULL_LENGTH else {})


def with_every_strip(state: State, focus: str = "") -> view.View:
    return view.view(state._replace(laid=len(state.board.strips)), TEACHER)


EDITING = Editing(
    blank=_blank,
    trays=TRAYS,
    settings=_settings,
    listing=TypedPart(
        Message("Strips"),
        Message(
            "One strip a line, from the south. Use a dot for open ground, ~ lake, N nut, S strawberry, B blueberry, "
            "C caterpillar, T beetle, O nest, < or > arrow."
        ),
        lambda position: "\n".join(position["strips"]),
        _type_strips,
    ),
    settle=_settle,
    viewpoint="strip",
    viewpoint_tip=Message("On a long map, tap the narrow bar with the nest to see other strips."),
    focus=lambda position, wanted: wanted or "0",
    view=with_every_strip,
    deal_rules=_deal_rules,
)
