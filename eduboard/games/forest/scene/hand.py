"""Draws the near edge of the table: the piles, the hand, the choice of side and the button."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Sequence
from math import ceil
from typing import NamedTuple

from eduboard.core.checks import SEATS
from eduboard.games.forest.rules.cards import ANIMALS, GROWTH, HIDDEN, KIND, TREE
from eduboard.games.forest.rules.state import tree_at
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.arrangement import FINGER, NARROW, Arrangement
from eduboard.games.forest.scene.picking import picked, sides_of
from eduboard.i18n.words import Words
from eduboard.scene.palette import CREAM, GLOW, GO, INK, PAPER, SOFT_INK, WHITE
from eduboard.scene.parts import button, paragraph, pill
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import SMALLEST_LABEL, Area, Disc, Hit, Label, Rectangle, Scene, Shape, Sprite, text_width

CARD_BACK, ANIMAL_CARD, HELPING_CARD, ATTACK_CARD = "#cfe6b4", "#fff6dc", "#dff0fb", "#fbe0d8"
# A hand of more secret cards than this is drawn as one, with its count.
MOST_BACKS = 9
# A lower card has no room for a name under its picture.
LOWEST_NAMED = 48


class Card(NamedTuple):
    target: str
    sprite: str
    name: str
    colour: str
    copies: int = 1


def face(say: Words, card: str, target: str = "", copies: int = 1) -> Card:
    if card in (HIDDEN, TREE):
        return Card(target, "tree", "", CARD_BACK, copies)
    kind = KIND[card]
    colour = ANIMAL_CARD if kind in ANIMALS else HELPING_CARD if kind in (*GROWTH, "deer") else ATTACK_CARD
    return Card(target, kind, say.term(card), colour, copies)


def card_shapes(card: Card, area: Area) -> list[Shape]:
    """A card too small for its name shows only its picture."""
    x, y, width, height = area
    size = max(min(height * 0.14, (width - 8) / text_width(card.name or " ", 1)), SMALLEST_LABEL)
    is_named = card.name and height >= LOWEST_NAMED and text_width(card.name, size) * 0.8 <= width - 4
    caption = size * 1.35 if is_named else 0
    picture = min(width - 6, height - caption - 6)
    shapes: list[Shape] = [
        Rectangle(x, y, width, height, card.colour, INK, max(1.5, height / 70), min(width, height) * 0.12),
        Sprite(card.sprite, x + width / 2, y + (height - caption) / 2 + 1, picture, card.target.endswith("-r")),
    ]
    if is_named:
        shapes.append(Label(card.name, x + width / 2, y + height - size * 0.85, size, bold=True, room=width - 4))
    return shapes


def _card(scene: Scene, card: Card, cell: Area, is_chosen: bool = False, key: str = "") -> None:
    scene.hits.append(Hit(card.target, card.name, *cell))
    x, y, width, height = area = Area(cell.x + 2, cell.y + 2, cell.width - 4, cell.height - 4)
    with scene.piece(key or card.target):
        if is_chosen:
            scene.add(Rectangle(x - 3, y - 3, width + 6, height + 6, GLOW, GO, 2.5, min(width, height) * 0.12 + 3))
        if height < LOWEST_NAMED and width > 1.9 * height and card.name:
            scene.add(*card_shapes(card._replace(name=""), area)[:1])
            scene.add(Sprite(card.sprite, x + height * 0.45, y + height / 2, height * 0.8))
            paragraph(scene, card.name, Area(x + height * 0.85, y, width - height * 0.85 - 2, height), 16)
        else:
            scene.add(*card_shapes(card, area))
        if card.copies > 1:
            pill(scene, f"×{card.copies}", x + width - 11, y + min(height * 0.3, 19), INK, WHITE, 12)


def _cells(count: int, area: Area) -> list[Area]:
    """Places for cards, in as many rows as makes them largest."""
    rows = max(range(1, 5), key=lambda rows: min(area.width / ceil(max(count, 1) / rows), area.height / rows))
    columns, height = ceil(max(count, 1) / rows), area.height / rows
    width = min(area.width / columns, max(height * 0.82, 70))
    left = area.x + (area.width - width * columns) / 2
    height = min(height, max(width * 1.6, 64))
    top = area.y + (area.height - height * rows) / 2
    return [Area(left + n % columns * width, top + n // columns * height, width, height) for n in range(count)]


def holder_of(view: View, look: Look) -> str:
    """Whose hand lies in the tray."""
    return (view.to_move if look.active else None) or (view.seat if view.seat in SEATS else view.to_move or "A")


def draw_hand(scene: Scene, view: View, look: Look, say: Words, at: Arrangement) -> None:
    x, y, width, height = scene.tray = at.tray
    scene.add(Rectangle(x, y, width, height, CREAM, None, 0, 14))
    _piles(scene, view, say, at.piles)
    is_narrow = scene.width < NARROW
    # Nothing appears within a finger of a card that was just tapped, since the second tap of a pair is ignored.
    if is_narrow:
        row, corner = (
            Area(x + 2, y + 4, width - 4, height - 50),
            Area(x + 6, y + height - FINGER - 4, width - 12, FINGER),
        )
    else:
        wide = max(min(height * 1.75, width * 0.3), 144)
        row, corner = (
            Area(x + 6, y + 5, width - wide - FINGER - 10, height - 10),
            Area(x + width - wide - 4, y + 5, wide, height - 10),
        )

    holder, card = holder_of(view, look), picked(look, "card")
    cards, choices = _held(view, look, say, holder), _choices(view, say, card)
    cells = _cells(len(cards), row)
    chosen = next((cell for each, cell in zip(cards, cells, strict=True) if each.target in look.picked), None)
    # A narrow tray has no room for both, so the rest of the hand makes way for the choices.
    makes_way = is_narrow and choices and not picked(look, "tree")
    for place, (each, cell) in enumerate(zip(cards, cells, strict=True)):
        if cell is chosen or not makes_way:
            _card(scene, each, cell, cell is chosen, f"back:{place}" if each.target == f"card:{HIDDEN}" else "")
    if not cards and look.helps:
        paragraph(scene, say("{seat:who} has no cards in hand.", seat=holder), row, 15, SOFT_INK)

    if makes_way and chosen:
        _offer(scene, choices, _away_from(chosen, at.tray), look.picked)
    elif choices and not is_narrow:
        _offer(scene, choices, corner, look.picked)
    elif not card:
        _action(scene, view, look, say, corner, at.scale.text)


def _held(view: View, look: Look, say: Words, holder: str) -> list[Card]:
    """The hand, or in its place the animals of a tree that a poacher was pointed at."""
    if (name := picked(look, "tree")) and (tree := tree_at(view.known, name)):
        animals = [face(say, a, f"animal:{name}.{perch}") for perch, a in enumerate(tree.animals, 1) if a]
        return [*animals, face(say, picked(look, "card") or "", look.picked[0])]
    hand = view.known.hands[SEATS.index(holder)]
    if HIDDEN in hand and len(hand) <= MOST_BACKS:
        return [face(say, HIDDEN, f"card:{HIDDEN}")] * len(hand)
    return [face(say, card, f"card:{card}", copies) for card, copies in Counter(hand).items()]


def _choices(view: View, say: Words, card: str | None) -> list[Card]:
    """What can be done with the picked card."""
    if card is None:
        return []
    if view.phase == "answer":
        return [Card("move:deer", "poacher", say("Send it away"), HELPING_CARD)]
    if view.phase == "discard":
        return [face(say, card, "side:discard")._replace(name=say("Discard it"))]
    sides = {
        "tree": Card("side:tree", "tree", say("Tree side"), CARD_BACK),
        "face": face(say, card, "side:face"),
        "bite": Card("side:bite", "termite", say("Bite"), ATTACK_CARD),
        "nest": Card("side:nest", "termite-nest", say("Nest"), ATTACK_CARD),
    }
    return [sides[side] for side in sides_of(card)]


def _away_from(card: Area, tray: Area) -> Area:
    """The larger part of the tray that is a finger away from a card."""
    right = card.x + card.width + FINGER
    before = Area(tray.x, tray.y, card.x - FINGER - tray.x, tray.height)
    return max(Area(right, tray.y, tray.x + tray.width - right, tray.height), before, key=lambda area: area.width)


def _offer(scene: Scene, choices: Sequence[Card], area: Area, chosen: Collection[str]) -> None:
    """Side by side, or one above the other where their names need the width."""
    count, widest = len(choices), max(text_width(choice.name, SMALLEST_LABEL) for choice in choices)
    if area.width / count >= widest * 0.8 + 8 or area.height / count < FINGER:
        width = min(area.width / count, max(area.height * 0.9, widest + 12))
        left = area.x + (area.width - width * count) / 2
        cells = [Area(left + n * width, area.y, width, area.height) for n in range(count)]
    else:
        cells = [Area(area.x, area.y + n * area.height / count, area.width, area.height / count) for n in range(count)]
    scene.add(Rectangle(cells[0].x, area.y, cells[-1].x + cells[-1].width - cells[0].x, area.height, GO, GO, 2, 10))
    for choice, cell in zip(choices, cells, strict=True):
        _card(scene, choice, cell, choice.target in chosen)


def _piles(scene: Scene, view: View, say: Words, area: Area) -> None:
    piles = (
        ("deck", say("Deck"), view.deck_size, TREE),
        ("discard", say("Discards"), len(view.discard), view.discard[-1] if view.discard else TREE),
    )
    is_upright = area.height > area.width
    width, height = (area.width, area.height / 2) if is_upright else (area.width / 2, area.height)
    size = max(width / 5.4, SMALLEST_LABEL)
    tall = min(height - size - 8, width * 1.05)
    for place, (target, name, count, top) in enumerate(piles):
        x, y = (area.x, area.y + place * height) if is_upright else (area.x + place * width, area.y)
        card = Area(x + (width - tall * 0.76) / 2, y + (height - tall - size - 2) / 2, tall * 0.76, tall)
        if count:
            scene.add(*card_shapes(face(say, top)._replace(name=""), card))
        else:
            scene.add(Rectangle(*card, PAPER, SOFT_INK, 1, 6))
        pill(scene, str(count), x + width / 2 + card.width * 0.3, card.y + tall - size * 0.7, size=size)
        scene.add(Label(name, x + width / 2, card.y + tall + size * 0.75, size, SOFT_INK, room=width - 2))
        scene.hits.append(Hit(target, name, x, y, width, height))


def _action(scene: Scene, view: View, look: Look, say: Words, area: Area, text: float) -> None:
    x, y, width, height = area
    tall = min(max(height - 28, FINGER), 54 * text)
    if view.phase not in ("play", "place"):
        moves = {"draw": ("move:draw", say("Draw cards")), "answer": ("move:accept", say("Give it up"))}
        if look.active and view.phase in moves:
            button(scene, *moves[view.phase], (x + 2, y + (height - tall) / 2, width - 4, tall))
        return
    if height > FINGER:
        top = y + (height - tall - 26 * text) / 2
        plays, end = Area(x, top, width, 24 * text), Area(x + 2, top + 26 * text, width - 4, tall)
    else:
        plays, end = Area(x, y, width - 124, height), Area(x + width - 120, y, 120, height)
    _plays_left(scene, view, say, plays, text)
    if look.active and view.phase == "play":
        button(scene, "move:end", say("End turn"), end, main=view.known.plays > 0 and look.helps)


def _plays_left(scene: Scene, view: View, say: Words, area: Area, text: float) -> None:
    words, y, step = say("Plays left"), area.y + area.height / 2, 18 * text
    x = area.x + (area.width + text_width(words, 12 * text) - 3 * step) / 2
    scene.add(Label(words, x - 4, y, 12 * text, SOFT_INK, "right"))
    if view.rules.max_plays > 3:
        scene.add(Label(str(view.plays_left), x + 2, y, 17 * text, INK, "left", True))
        return
    for play in range(view.rules.max_plays):
        scene.add(Disc(x + (play + 0.5) * step, y, 7 * text, GO if play < view.plays_left else PAPER, INK, 1.5))
