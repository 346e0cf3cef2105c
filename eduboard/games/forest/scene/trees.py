"""Draws one tree, with all that is on it and under it."""

from __future__ import annotations

from collections.abc import Collection

from eduboard.games.forest.rules.cards import KIND
from eduboard.games.forest.rules.state import Tree
from eduboard.games.forest.scene.arrangement import Scale, Slot
from eduboard.i18n.words import Words
from eduboard.scene.palette import GLOW, GO, INK, PAPER, SEAT_COLOURS, STOP, WHITE
from eduboard.scene.shapes import Disc, Hit, Line, Polygons, Rectangle, Scene, Shape, Sprite

BARK, DARK_BARK, BRANCH = "#b07a45", "#996336", "#6f4a2a"


def timber(tree: Tree, x: float, ground: float, scale: Scale, has_root: bool = True) -> list[Shape]:
    """The trunk and the crown."""
    half, top = scale.trunk / 2, ground - tree.height * scale.card
    shapes: list[Shape] = [Sprite("crown-wilted" if tree.wilt else "crown", x, top - scale.crown * 0.4, scale.crown)]
    for parity, bark in enumerate((BARK, DARK_BARK)):
        cards = []
        for level in range(parity, tree.height, 2):
            low, high = ground - level * scale.card, ground - (level + 1) * scale.card
            flare = half * (1.45 if level == 0 and has_root else 1)
            cards.append(((x - flare, low), (x - half, high), (x + half, high), (x + flare, low)))
        if cards:
            shapes.append(Polygons(tuple(cards), bark, INK, min(1.6, scale.card / 6)))
    return shapes


def animal_at(animal: str, perch: int, slot: Slot, scale: Scale) -> Sprite:
    """An animal on its perch, facing the trunk."""
    side = -1 if animal.endswith("-l") else 1
    # On a tall tree, animals overlap a little rather than become specks.
    by_height = max(scale.card * 2.05, min(scale.card * 2.9, 46), 22)
    size = max(min(by_height, scale.crown, slot.width * 0.6), 15)
    # It rather sits before its own trunk than hides a neighbour's guard.
    aside = max(min(scale.trunk / 2 + size * 0.3, slot.width / 2 - size * 0.42), size * 0.3)
    x, y = slot.x + side * aside, _perch_y(perch, slot, scale) - size * 0.46
    return Sprite(KIND[animal], slot.inside(x, size), y, size, flipped=side > 0)


def _perch_y(perch: int, slot: Slot, scale: Scale) -> float:
    return slot.ground - (2 * perch - 0.9) * scale.card


def draw_tree(scene: Scene, name: str, tree: Tree, slot: Slot, scale: Scale) -> None:
    half = scale.trunk / 2
    if not tree.height:
        # Until the move is over, a tree that has gone leaves its name on bare earth.
        with scene.piece(f"earth:{name}"):
            scene.add(Rectangle(slot.x - half * 2.4, slot.ground - 6, half * 4.8, 8, DARK_BARK, INK, 1, 4))
        return
    with scene.piece(f"tree:{name}"):
        scene.add(*timber(tree, slot.x, slot.ground, scale))
        for perch, animal in enumerate(tree.animals[: tree.height // 2], 1):
            side, y = -1 if (animal.endswith("-l") if animal else perch % 2) else 1, _perch_y(perch, slot, scale)
            reach = animal_at(animal, perch, slot, scale).size * 0.75 if animal else scale.crown * 0.28
            branch = ((slot.x + side * half, y + 1), (slot.x + side * (half + reach), y - 1))
            scene.add(Line(branch, BRANCH, min(max(scale.card / 6, 2), 5)))


def draw_dwellers(
    scene: Scene, say: Words, name: str, tree: Tree, slot: Slot, scale: Scale, lit: Collection[str], hunt: str | None
) -> None:
    if tree.termite:
        size = max(min(scale.crown * 0.6, slot.width * 0.7), 18)
        x = slot.inside(slot.x + scale.trunk / 2 + size * 0.15, size)
        with scene.piece(f"nest:{name}"):
            # The flag has the colour of the seat that sent the nest.
            top, flag = slot.ground - size * 1.15, size * 0.36
            scene.add(
                Line(((x - flag / 4, top), (x - flag / 4, slot.ground - flag)), INK, 1.5),
                Polygons(
                    (((x - flag / 4, top), (x + flag, top + flag * 0.45), (x - flag / 4, top + flag * 0.9)),),
                    SEAT_COLOURS[tree.termite],
                    WHITE,
                    1,
                ),
                Sprite("termite-nest", x, slot.ground - size * 0.38, size),
            )
    for perch, animal in enumerate(tree.animals, 1):
        if animal is None:
            continue
        sprite, target = animal_at(animal, perch, slot, scale), f"animal:{name}.{perch}"
        x, y, size, side = sprite.x, sprite.y, sprite.size, 1 if sprite.flipped else -1
        is_hunted = hunt == f"{name}.{perch}"
        with scene.piece(target):
            if is_hunted or target in lit:
                scene.add(Disc(x, y, size * 0.62, *((WHITE, STOP, 3) if is_hunted else (GLOW, GO, 2))))
            scene.add(sprite)
            for card in range(tree.stash if sprite.name == "squirrel" else 0):
                acorn = (slot.inside(x + side * size * 0.45, size / 2), y + size * (0.3 - 0.45 * card))
                scene.add(Disc(*acorn, size * 0.25, PAPER), Sprite("acorn", *acorn, size * 0.48))
        # The trunk and the neighbours keep their own taps.
        near, far = slot.x + side * scale.trunk / 4, slot.x + side * min(abs(x - slot.x) + size / 2, slot.width / 2)
        label = say("The {card:term} on tree {tree}, perch {perch}", card=animal, tree=name, perch=perch)
        tall = min(size, 2 * scale.card)
        scene.hits.append(Hit(target, label, min(near, far), y - tall / 2, abs(far - near), tall))


def draw_poacher(scene: Scene, prey: Sprite) -> None:
    """He stands on the outer side of the animal, unless that is off the board."""
    size = max(prey.size * 1.4, 40)
    reach = (prey.size + size) * 0.45
    is_right = prey.x + reach + size / 2 < scene.width if prey.flipped else prey.x - reach - size / 2 < 0
    with scene.piece("poacher"):
        scene.add(Sprite("poacher", prey.x + (reach if is_right else -reach), prey.y, size, is_right))
