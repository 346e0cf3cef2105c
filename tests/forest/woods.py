"""Small Forest positions, so that a test reads like a puzzle."""

import eduboard as eb

DECK = "poacher " * 12


def tree(height, *animals, stash=0, wilt=False, termite=None):
    """A tree as a position writes it. Animals go by perch from the bottom; None leaves a perch free."""
    sided = [animal if animal is None or "-" in animal else f"{animal}-l" for animal in animals]
    perches = sided + [None] * (height // 2 - len(sided))
    return {"height": height, "animals": perches, "stash": stash, "wilt": wilt, "termite": termite}


def forest(hand="", own=(), opponent=(), third=None, *, hands=None, deck=DECK, spare="rain", **position):
    """A is to play. The spare card in A's hand keeps the turn from ending after the card under test."""
    forests = [own, opponent] if third is None else [own, opponent, third]
    held = {"A": f"{hand} {spare}", **(hands or {})}
    seats = {s: {"hand": held.get(s, "").split(), "trees": list(t)} for s, t in zip("ABC", forests, strict=False)}
    return eb.from_position({"game": "forest", "deck": deck.split(), "seats": seats, **position})


def trees(game, seat):
    return game.position()["seats"][seat]["trees"]


def hand(game, seat="A"):
    return sorted(game.position()["seats"][seat]["hand"])


def discard(game):
    return sorted(game.position()["discard"])


def deck_size(game):
    return len(game.position()["deck"])


def phase(game):
    return game.position()["phase"]
