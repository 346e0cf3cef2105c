"""Positions as plain JSON data."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games.tweeeet.rules.hexes import HEXES, Terrain
from eduboard.games.tweeeet.rules.house_rules import read_house_rules
from eduboard.games.tweeeet.rules.pieces import FOODS, LAKE, START_HEX
from eduboard.games.tweeeet.rules.state import PLAYER_COUNTS, Bird, State, bird_on, seats, strips_in_sight, to_move
from eduboard.games.tweeeet.rules.strips import read_strips
from eduboard.games.tweeeet.rules.turn import FIRST_ENERGY

MOST_ENERGY_HELD = 10**7
_KEYS = ("game", "version", "rules", "turn", "passes", "strips", "eaten", "birds")


def write_position(state: State) -> dict[str, Any]:
    return {
        "game": "tweeeet",
        "version": 1,
        "rules": state.rules.changed(),
        "turn": to_move(state),
        "passes": state.passes,
        "strips": list(state.board.strips),
        "eaten": state.board.names(state.eaten),
        "birds": {s: {"at": b.at, "energy": b.energy} for s, b in zip(seats(state), state.birds, strict=True)},
    }


def read_position(position: Mapping[str, Any]) -> State:
    checks.mapping(position, "position", _KEYS)
    rules = read_house_rules(position.get("rules", {}))
    board = Terrain(read_strips(position.get("strips"), "strips", ends_in_nests=True))
    given = checks.by_seat(position.get("birds"), "birds", PLAYER_COUNTS)
    birds = tuple(_bird(entry, seat, board) for seat, entry in enumerate(given))
    laid = strips_in_sight(rules, board, birds)
    eaten = 0
    for name in checks.sequence(position.get("eaten", ()), "eaten", len(HEXES)):
        if name not in board or board.sign(name) not in FOODS:
            raise EduboardError("eaten: {hex} is not a hex with a food picture.", hex=checks.brief(name)).on_screen()
        eaten |= board.bit(name)

    flying = [seat for seat, bird in zip(checks.SEATS, birds, strict=False) if bird.flying]
    turn = position.get("turn", flying[0] if flying else None)
    if flying and not (isinstance(turn, str) and turn in flying):
        raise EduboardError(
            "turn must be a bird that is still flying ({flying}), not {turn}.", flying=flying, turn=checks.brief(turn)
        ).on_screen()
    if not flying and turn is not None:
        raise EduboardError("turn must be null (None), since no bird is still flying (T10).").on_screen()
    passes = checks.whole_number(position.get("passes", 0), "passes", 0, max(len(flying) - 1, 0))
    # T7: a strip that is not on the table has fresh food when it is laid.
    eaten &= board.up_to(laid)
    return State(rules, board, checks.SEATS.index(turn) if turn else None, passes, eaten, laid, birds)


def _bird(given: object, seat: int, board: Terrain) -> Bird:
    field = f"birds.{checks.SEATS[seat]}"
    entry = checks.mapping(given, field, ("at", "energy"))
    at = entry.get("at", START_HEX)
    if at is not None and at not in board:
        raise EduboardError(
            "{field}.at: {hex} is off the board, which runs from a0 to i{last} (T2).",
            field=field,
            hex=checks.brief(at),
            last=len(board.strips),
        )
    if at is not None and board.sign(at) == LAKE:
        raise EduboardError("{field}.at: {hex} is a lake, and no bird can be on a lake (T4).", field=field, hex=at)
    energy = entry.get("energy", FIRST_ENERGY + seat if at else 0)
    return bird_on(board, at, checks.whole_number(energy, f"{field}.energy", 0, MOST_ENERGY_HELD if at else 0))
