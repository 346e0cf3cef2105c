"""Where everything stands on a board of a given size. Nothing is drawn here."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from eduboard.core.checks import SEATS
from eduboard.core.events import TEACHER
from eduboard.games.forest.rules.state import Tree, tree_name
from eduboard.games.forest.rules.view import View
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area

FINGER = 40
GAP = 4
# A forest whose trees stand closer than this is opened large before one of them is tapped.
CROWDED = 32
# Closer than this, the trees' names take turns on two lines.
ONE_LINE_OF_NAMES = 23
# A board narrower than this has its buttons under the hand.
NARROW = 520
NARROWEST_PLOT = 136
# How much more room a tree gets when animals sit beside its trunk.
ROOM_FOR_ANIMALS = 0.8
# The scale is that of the next of these heights, so that it seldom changes.
HEIGHT_STEPS = (5, 8, 12, 17, 24)


class Scale(NamedTuple):
    """What all trees share: the height of a trunk card, and the size of a crown. ``text`` enlarges labels."""

    card: float
    crown: float
    text: float

    @property
    def trunk(self) -> float:
        return max(self.crown * 0.3, 7)

    def rise(self, height: int) -> float:
        """From the ground to the top of the crown."""
        return height * self.card + self.crown * 0.88


class Slot(NamedTuple):
    """One tree's place: the middle of its foot, its width, and the plot that it stands in."""

    x: float
    ground: float
    width: float
    plot: Area

    def inside(self, x: float, size: float) -> float:
        """The nearest place to ``x`` at which something of this size stays within the plot."""
        return min(max(x, self.plot.x + size / 2), self.plot.x + self.plot.width - size / 2)


class Plot(NamedTuple):
    """One seat's forest. ``slots`` are by tree name, and ``spare`` is where the next tree would stand."""

    seat: str
    area: Area
    ground: float
    slots: dict[str, Slot]
    spare: Slot | None

    @property
    def pitch(self) -> float:
        return min((slot.width for slot in self.slots.values()), default=FINGER)


class Arrangement(NamedTuple):
    """``page`` is that of a forest that is open large, as its number from 0 and the count of pages."""

    field: Area
    piles: Area
    tray: Area
    scale: Scale
    sign_height: float
    plots: dict[str, Plot]
    page: tuple[int, int] | None

    def slot(self, tree: str) -> Slot | None:
        plot = self.plots.get(tree[0])
        return plot.slots.get(tree) if plot else None


def arrange(view: View, look: Look) -> Arrangement:
    width, height = look.size
    text = min(max(min(width / 760, height / 420), 1), 1.6)
    is_narrow = width < NARROW
    low = 120 if is_narrow and height < 520 else 136 if is_narrow else max(min(height * 0.235, width * 0.19, 180), 80)
    aside = 58 if is_narrow or low > width / 6.5 else max(low * 1.15, 100)
    field = Area(0, 0, width, height - low - GAP)
    sign = 26 * text
    # Open hands get a line of their own under each sign.
    head, foot = sign + 10 + 20 * text * (view.seat == TEACHER), 34 * text

    forests = dict(zip(SEATS, view.known.forests, strict=False))
    shown = {seat: [(tree_name(SEATS.index(seat), n), t) for n, t in enumerate(each)] for seat, each in forests.items()}
    page = None
    if look.focus and look.focus[1:] and look.focus[0] in forests:
        seat, a_page = look.focus[0], int((width - 2 * GAP) // FINGER) - 1
        pages = max(ceil(len(shown[seat]) / a_page), 1)
        page, a_page = (int(look.focus[1:]) % pages, pages), ceil(len(shown[seat]) / pages)
        shown = {seat: shown[seat][page[0] * a_page :][:a_page]}
        areas = {seat: Area(0, FINGER + 2 * GAP, width, field.height - FINGER - 2 * GAP)}
    else:
        areas = _share_out(field, forests, head + foot)

    if any(len(shown[seat]) + 1 > (area.width - 2 * GAP) / (ONE_LINE_OF_NAMES * text) for seat, area in areas.items()):
        foot += 12 * text
    room = max(next(iter(areas.values())).height - head - foot, 16)
    plots = {
        seat: _plot(seat, area, foot, shown[seat], room, has_turn=seat == SEATS[view.known.turn])
        for seat, area in areas.items()
    }
    tallest = max((tree.height for seat in areas for tree in forests[seat]), default=0)
    pitch = min(area.width / (len(shown[seat]) + 1) for seat, area in areas.items())
    scale = _scale(room, tallest, pitch, text)
    if look.beside:
        scale = min(scale, arrange(look.beside, replace(look, beside=None)).scale)
    piles, tray = Area(0, height - low, aside, low), Area(aside + GAP, height - low, width - aside - GAP, low)
    return Arrangement(field, piles, tray, scale, sign, plots, page)


def _share_out(field: Area, forests: Mapping[str, Sequence[Tree]], frame: float) -> dict[str, Area]:
    """Rows of plots in seat order. Which seat is in which row depends on the board's size alone."""
    seats = list(forests)

    def roominess(columns: int) -> float:
        return min(
            field.width / columns / (2 if field.width < NARROW else 1.4),
            field.height / ceil(len(seats) / columns) - frame,
        )

    columns = max((len(seats), 2, 1), key=roominess)
    height, areas = (field.height + GAP) / ceil(len(seats) / columns), {}
    for first in range(0, len(seats), columns):
        row, x = seats[first : first + columns], 0.0
        for seat, width in zip(row, _widths(field.width + GAP, [forests[seat] for seat in row]), strict=True):
            areas[seat] = Area(x, first // columns * height, width - GAP, height - GAP)
            x += width
    return areas


def _widths(whole: float, forests: Sequence[Sequence[Tree]]) -> list[float]:
    """Equal shares, until a forest needs more than its own and another has some to spare."""
    share = whole / len(forests)
    # Room for the animals is the first thing to go.
    for extra in (ROOM_FOR_ANIMALS, 0):
        places = [len(trees) + 1 + extra * sum(any(tree.animals) for tree in trees) for trees in forests]
        needs = [max(count * FINGER + 3 * GAP, min(NARROWEST_PLOT, share)) for count in places]
        lacking, spare = sum(max(need - share, 0) for need in needs), sum(max(share - need, 0) for need in needs)
        if lacking <= spare:
            return [need if need >= share else share - (share - need) * lacking / spare for need in needs]
    least = min(NARROWEST_PLOT, share * 0.8)
    over = sum(needs) - least * len(needs)
    return [least + (whole - least * len(needs)) * (need - least) / over for need in needs]


def _plot(seat: str, area: Area, foot: float, trees: Sequence[tuple[str, Tree]], room: float, has_turn: bool) -> Plot:
    width, ground = area.width - 2 * GAP, area.y + area.height - foot
    # The spare place stays free between turns, so that the trees stand still, unless they need it.
    has_spare = has_turn or round(width / (len(trees) + 1)) >= FINGER
    count, homes = len(trees) + has_spare, sum(any(tree.animals) for _, tree in trees)
    # Where there is room, the outer crowns and animals keep clear of the plot's edges.
    width -= min(max(width - count * FINGER, 0), width / count * 0.4)
    widest = max(room * 0.36, 56)
    bare = min(max(width / (count + homes * ROOM_FOR_ANIMALS), min(FINGER, width / count)), widest)
    home = min((width - bare * (count - homes)) / max(homes, 1), widest * (1 + ROOM_FOR_ANIMALS))
    x, slots = area.x + (area.width - bare * (count - homes) - home * homes) / 2, {}
    for name, tree in trees:
        own = home if any(tree.animals) else bare
        slots[name] = Slot(x + own / 2, ground, own, area)
        x += own
    return Plot(seat, area, ground, slots, Slot(x + bare / 2, ground, bare, area) if has_spare else None)


def _scale(room: float, tallest: int, pitch: float, text: float) -> Scale:
    levels = next((step for step in HEIGHT_STEPS if step >= tallest), tallest)
    largest = min(room * (0.4 if levels <= 5 else 0.32), 150)
    # Crowns may touch, but not hide each other. They shrink by steps, like the cards.
    crown = next((largest * share for share in (1, 0.8, 0.62, 0.48) if largest * share <= pitch * 1.3), largest * 0.38)
    crown = max(crown, min(largest, 24))
    return Scale(min((room - crown * 0.88) / levels, crown * 0.8), crown, text)
