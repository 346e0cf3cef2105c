"""Draws one seat's plot: the land, the owner's sign and the trees."""

from __future__ import annotations

from collections.abc import Collection
from math import cos, pi, sin

from eduboard.core.checks import SEATS
from eduboard.core.events import TEACHER
from eduboard.games.forest.rules.cards import KIND
from eduboard.games.forest.rules.state import Tree, tree_at
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.arrangement import CROWDED, FINGER, ONE_LINE_OF_NAMES, Arrangement, Plot, Scale, Slot
from eduboard.games.forest.scene.hand import CARD_BACK
from eduboard.games.forest.scene.trees import draw_dwellers, draw_tree
from eduboard.i18n.words import Words
from eduboard.scene.palette import GLOW, GO, INK, PALE_GLOW, PAPER, SEAT_COLOURS, WHITE
from eduboard.scene.parts import pill, seat_badge, short_name
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Disc, Hit, Label, Line, Polygons, Rectangle, Scene, Sprite, text_width

SKY, FAR_HILLS, NEAR_HILLS, GRASS = "#dff1fa", "#c9e2e0", "#c3dfb4", "#a9d389"


def shows_scores(view: View, look: Look) -> bool:
    return look.helps and (look.sums or view.phase == "over")


def draw_land(scene: Scene, plot: Plot, is_marked: bool) -> None:
    x, y, width, height = plot.area
    tall = plot.ground - y

    def hills(share: float, wave: float) -> tuple[tuple[float, float], ...]:
        # The ridge runs on from one plot into the next.
        steps = [x + 1 + (width - 2) * step / 14 for step in range(15)]
        ridge = [(at, plot.ground - tall * (share + 0.06 * sin(at / wave + 9 * share))) for at in steps]
        return (x + 1, plot.ground), *ridge, (x + width - 1, plot.ground)

    scene.add(
        Rectangle(x + 1, y + 1, width - 2, height - 2, SKY, None, 0, 12),
        Polygons((hills(0.38, 62),), FAR_HILLS),
        Polygons((hills(0.17, 88),), NEAR_HILLS),
        Rectangle(x + 1, plot.ground - 3, width - 2, 16, GRASS),
        Rectangle(x + 1, plot.ground - 3, width - 2, y + height - plot.ground + 2, GRASS, None, 0, 12),
    )
    if tall > 170:
        across, down = ((0.2, 0.36), (0.78, 0.3), (0.3, 0.28), (0.7, 0.38))[SEATS.index(plot.seat)]
        scene.add(Sprite("cloud", x + width * across, y + tall * down, min(tall, width) * 0.26, opacity=0.6))
    if is_marked:
        scene.add(Rectangle(x + 1.5, y + 1.5, width - 3, height - 3, None, SEAT_COLOURS[plot.seat], 3, 12))


def draw_sign(scene: Scene, view: View, look: Look, say: Words, at: Arrangement, plot: Plot, is_marked: bool) -> None:
    """The owner's name, cards in hand and score. The sign of the seat that decides is filled with its colour."""
    (x, y, width, _), seat, height, text = plot.area, plot.seat, at.sign_height, at.scale.text
    colour, ink = SEAT_COLOURS[seat], WHITE if is_marked else INK
    middle, right, size = y + 1 + height / 2, x + width - 8, (15 if width > 200 else 13) * text
    scene.add(Rectangle(x + 1, y + 1, width - 2, height, colour if is_marked else PAPER, colour, 2, 12))
    seat_badge(scene, seat, x + 3 + height / 2, middle, 10 * text)
    if shows_scores(view, look):
        score = view.scores[seat]
        is_wide = width > 300 * text
        points = say("{score:points}", score=score) if is_wide else str(score).replace("-", "−")
        scene.add(Label(points, right, middle, size + 2, ink, "right", True))
        right -= text_width(points, size + 2) + 9 * text
        if not is_wide:
            scene.add(_star(right, middle, 7 * text))
            right -= (14 if width > 150 else 10) * text
    hand = view.known.hands[SEATS.index(seat)]
    card = max(15 * text, text_width(str(len(hand)), 12 * text) + 4)
    left = x + height + 4
    if right - card >= left - 6:
        scene.add(
            Rectangle(right - card + 2, middle - 10 * text, card, 18 * text, CARD_BACK, INK, 1, 3),
            Rectangle(right - card, middle - 8 * text, card, 18 * text, CARD_BACK, INK, 1, 3),
            Label(str(len(hand)), right - card / 2, middle + 1.5 * text, 12 * text, bold=True),
        )
    room = right - card - 4 - left
    scene.add(Label(_cut_to(short_name(say, seat), room, size), left, middle, size, ink, "left", True, room))
    if view.seat == TEACHER and hand:
        icon = 23 * text
        step = min(icon, (width - icon - 10) / len(hand))
        left, middle = x + 6 + icon / 2, y + height + 3 + icon / 2
        scene.add(*(Sprite(KIND[held], left + n * step, middle, icon) for n, held in enumerate(hand)))


def _star(x: float, y: float, radius: float) -> Polygons:
    reaches = [(radius * (0.5 if n % 2 else 1), n * pi / 5) for n in range(10)]
    return Polygons((tuple((x + reach * sin(turn), y - reach * cos(turn)) for reach, turn in reaches),), GLOW, INK, 1)


def _cut_to(name: str, room: float, size: float) -> str:
    """Nothing, where not even two letters fit: the seat's badge is beside it."""
    shorter = (name[:count].rstrip() + "…" for count in range(len(name) - 1, 1, -1))
    return next((text for text in (name, *shorter) if text_width(text, size) * 0.95 <= room), "")


def draw_forest(scene: Scene, view: View, say: Words, plot: Plot, scale: Scale, lit: Collection[str]) -> None:
    trees = [(name, t, slot) for name, slot in plot.slots.items() if (t := tree_at(view.known, name))]
    for name, tree, slot in trees:
        _target(scene, f"tree:{name}", say("Tree {tree}", tree=name), plot, slot, scale.rise(tree.height), lit)
    for name, tree, slot in trees:
        draw_tree(scene, name, tree, slot, scale)
    for name, tree, slot in trees:
        draw_dwellers(scene, say, name, tree, slot, scale, lit, view.hunt)
    _tags(scene, say, plot, trees, scale)


def _target(scene: Scene, target: str, label: str, plot: Plot, slot: Slot, rise: float, lit: Collection[str]) -> None:
    top = slot.ground - max(rise, 12) - 2
    hit = Hit(target, label, slot.x - slot.width / 2, top, slot.width, plot.area.y + plot.area.height - top - 2)
    scene.hits.append(hit)
    if target in lit:
        scene.add(Rectangle(hit.x + 1, top, max(hit.width - 2, 1), hit.height - 1, PALE_GLOW, GO, 2.5, 12))


def _tags(scene: Scene, say: Words, plot: Plot, trees: list[tuple[str, Tree, Slot]], scale: Scale) -> None:
    """Each tree's height and name, or only a count where they cannot fit."""
    ground, text, pitch = plot.ground, scale.text, plot.pitch
    if not trees:
        return
    longest = max(max(text_width(name, 12) / 2, text_width(str(tree.height), 12)) for name, tree, _ in trees)
    if pitch < longest - 1:
        scene.add(Label(say.format_field(len(trees), "trees"), plot.area.x + plot.area.width / 2, ground + 20, 13))
        return
    is_staggered = pitch < ONE_LINE_OF_NAMES * text
    size = 12 if pitch < CROWDED * text else 13 * text
    for place, (name, tree, slot) in enumerate(trees):
        with scene.piece(f"tag:{name}"):
            if is_staggered:
                scene.add(Label(str(tree.height), slot.x, ground + 8 * text, size, bold=True))
            else:
                pill(scene, str(tree.height), slot.x, ground + 8 * text, size=size)
            y = ground + (21 + 12 * (place % 2) if is_staggered else 24.5) * text
            scene.add(Label(name, slot.x, y, size, bold=not is_staggered, room=pitch * (1 + is_staggered)))


def draw_spare(scene: Scene, say: Words, plot: Plot, scale: Scale, can_plant: bool, lit: Collection[str]) -> None:
    if not (slot := plot.spare):
        return
    size = min(max(scale.crown * 0.6, 26), slot.width)
    if can_plant:
        _target(scene, "plant", say("A new tree"), plot, slot, size + 6, lit)
    with scene.piece(f"spare:{plot.seat}"):
        if can_plant:
            scene.add(Sprite("sapling", slot.x, slot.ground + 4 - size / 2, size, opacity=1 if "plant" in lit else 0.5))
        else:
            scene.add(Sprite("bush", slot.x, slot.ground + 2 - size * 0.36, size * 0.8, opacity=0.8))
    if can_plant and slot.width >= CROWDED:
        scene.add(Label(say("New"), slot.x, slot.ground + 18 * scale.text, 13 * scale.text, bold=True))


def draw_way_in(scene: Scene, say: Words, at: Arrangement, plot: Plot) -> None:
    """A crowded plot is one target, with a magnifying glass in its corner."""
    x, y = plot.area.x + plot.area.width - FINGER / 2, plot.area.y + at.sign_height + FINGER / 2
    scene.add(
        Disc(x, y, 15, WHITE, GO, 2),
        Disc(x - 2, y - 2, 7, SKY, INK, 2),
        Line(((x + 3.5, y + 3.5), (x + 8, y + 8)), INK, 3),
        Line(((x - 5, y - 2), (x + 1, y - 2)), INK, 1.5),
        Line(((x - 2, y - 5), (x - 2, y + 1)), INK, 1.5),
    )
    scene.hits.append(Hit(f"forest:{plot.seat}0", say("Look at the forest of {seat:who}", seat=plot.seat), *plot.area))
