"""Small Tweeeet positions, so that a test reads like a puzzle."""

import eduboard as eb

OPEN = "........."
NESTS = "O.O.O.O.O"


def sky(*strips, rules=None, eaten=(), turn="A", **birds):
    """Strip 1 comes first. A bird is (hex, energy), or None if lost; B idles on i0 unless it is given."""
    birds = {"A": ("e0", 6), "B": ("i0", 20), **birds}
    placed = {seat: {"at": bird[0], "energy": bird[1]} if bird else {"at": None} for seat, bird in birds.items()}
    return eb.from_position(
        {"game": "tweeeet", "rules": rules or {}, "turn": turn, "strips": strips, "eaten": eaten, "birds": placed}
    )


def bird(game, seat):
    found = game.position()["birds"][seat]
    return found["at"], found["energy"]


def energies(game):
    return [found["energy"] for found in game.position()["birds"].values()]


def laid(game):
    return len(game.view("A").strips)


def fares(game):
    return {flight.target: flight.fare for flight in game.view(game.to_move).flights()}
