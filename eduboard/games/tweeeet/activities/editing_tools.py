"""The editor's tools for the land and the birds."""

from __future__ import annotations

from functools import partial

from eduboard.activities.editing import Position, Tool
from eduboard.core.checks import SEATS
from eduboard.core.errors import EduboardError
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.pieces import FOODS, LAKE, NEST, START_STRIP, STRIP_WIDTH, TAILS
from eduboard.games.tweeeet.rules.position import read_position
from eduboard.games.tweeeet.rules.turn import FIRST_ENERGY
from eduboard.i18n.words import N_, Message

GROUND = "."


def _hex(position: Position, target: str) -> str:
    """The hex that was clicked. A click on a bird counts for the hex under it."""
    kind, _, name = target.partition(":")
    found = position["birds"][name]["at"] if kind == "bird" else name if kind == "hex" else None
    if found is None:
        raise EduboardError("This tool works on the map. Tap a hex.")
    return str(found)


def _bird(position: Position, target: str) -> str:
    kind, _, name = target.partition(":")
    for seat, bird in position["birds"].items():
        if (kind, name) in (("bird", seat), ("hex", bird["at"])):
            return str(seat)
    raise EduboardError("This tool works on a bird. Tap one.")


def sign_on(position: Position, name: str) -> str:
    row, place = HEXES[name]
    return str([START_STRIP, *position["strips"]][row][place])


def _paint(sign: str, position: Position, target: str, focus: str) -> None:
    name = _hex(position, target)
    row, place = HEXES[name]
    if row == 0:
        raise EduboardError("The start tile is always open ground. Tap a strip further north.")
    if sign == NEST and row != len(position["strips"]):
        raise EduboardError("Nests belong on the last strip, which is strip {last}.", last=len(position["strips"]))
    for seat, bird in position["birds"].items():
        if bird["at"] == name and sign not in ".<>":
            raise EduboardError("{seat:who} is on {hex}. Move the bird away first.", seat=seat, hex=name)
    strip = position["strips"][row - 1]
    if sign in "<>":
        strip = strip.replace("<", GROUND).replace(">", GROUND)
    position["strips"][row - 1] = strip[:place] + sign + strip[place + 1 :]
    position["eaten"] = [eaten for eaten in position["eaten"] if eaten != name]


def _arrow(position: Position, target: str, focus: str) -> None:
    sign = {0: "<", STRIP_WIDTH - 1: ">"}.get(HEXES[_hex(position, target)][1])
    if sign is None:
        raise EduboardError("An arrow goes on the first or the last hex of a strip.")
    _paint(sign, position, target, focus)


def _eat(position: Position, target: str, focus: str) -> None:
    name = _hex(position, target)
    if sign_on(position, name) not in FOODS:
        raise EduboardError("There is no food picture on {hex}.", hex=name)
    if HEXES[name][0] > read_position(position).laid:
        raise EduboardError("No bird can see {hex} yet, so its food is still fresh.", hex=name)
    if any(bird["at"] == name for bird in position["birds"].values()):
        position["eaten"].append(name)
    else:
        position["eaten"] = sorted({*position["eaten"]} ^ {name})


def _place(seat: str, position: Position, target: str, focus: str) -> None:
    name, birds = _hex(position, target), position["birds"]
    if seat not in birds:
        raise EduboardError("Bird {seat} is not in this game. Choose more players first.", seat=seat)
    sign, team = sign_on(position, name), SEATS.index(seat) % 2
    if sign == LAKE:
        raise EduboardError("{hex} is a lake, and no bird can be on a lake.", hex=name)
    for other, bird in birds.items():
        if other == seat or bird["at"] is None:
            continue
        mates = SEATS.index(other) % 2 == team
        if sign == NEST == sign_on(position, bird["at"]) and mates != (bird["at"] == name):
            raise EduboardError(
                "{seat:who} is in the nest on {hex}. Team-mates share one nest, and the other team takes another.",
                seat=other,
                hex=bird["at"],
            )
        if bird["at"] == name and sign != NEST and HEXES[name][0]:
            raise EduboardError("{seat:who} is on {hex}. Move the bird away first.", seat=other, hex=name)
    energy = birds[seat]["energy"] if birds[seat]["at"] else FIRST_ENERGY + SEATS.index(seat)
    birds[seat] = {"at": name, "energy": energy}
    if sign in FOODS:
        position["eaten"].append(name)


def _feed(change: int, position: Position, target: str, focus: str) -> None:
    bird = position["birds"][_bird(position, target)]
    if bird["at"] is None:
        raise EduboardError("This bird is out of the game. Put it on the map first.")
    if bird["energy"] + change < 0:
        raise EduboardError("Energy cannot go below 0.")
    bird["energy"] += change


def _lose(position: Position, target: str, focus: str) -> None:
    position["birds"][_bird(position, target)] = {"at": None, "energy": 0}


def _brush(piece: str, sign: str) -> Tool:
    tip = Message("Tap a hex to put a {piece:term} there.", piece=piece)
    return Tool(piece, Message("{piece:term}", piece=piece), piece, tip, partial(_paint, sign))


_BIRDS = ("hex:", "bird:")
TRAYS = {
    N_("Land"): (
        _brush("lake", LAKE),
        *(_brush(food, sign) for sign, food in FOODS.items()),
        _brush("nest", NEST),
        Tool("arrow", Message("arrow"), "arrow", Message("Tap the first or the last hex of a strip."), _arrow),
        Tool("eaten", Message("eaten"), "crumbs", Message("Tap food to mark it as eaten, or fresh again."), _eat),
        Tool(
            "ground",
            Message("take away"),
            "eraser",
            Message("Tap a hex to turn it into open ground."),
            partial(_paint, GROUND),
        ),
    ),
    N_("Birds"): (
        *(
            Tool(
                f"bird-{seat}",
                Message("bird {seat}", seat=seat),
                f"bird-{tail}",
                Message("Tap a hex to put bird {seat} there.", seat=seat),
                partial(_place, seat),
            )
            for seat, tail in zip(SEATS, TAILS, strict=True)
        ),
        Tool(
            "more", Message("+1 energy"), "sun", Message("Tap a bird to give it 1 energy."), partial(_feed, 1), _BIRDS
        ),
        Tool(
            "less", Message("−1 energy"), "cloud", Message("Tap a bird to take 1 energy."), partial(_feed, -1), _BIRDS
        ),
        Tool("out", Message("out"), "eraser", Message("Tap a bird that has run out of energy and left."), _lose),
    ),
}
