"""What lies beyond the strips in sight: the sky, the pointers north and south, and the bar of the whole journey."""

from __future__ import annotations

from collections import defaultdict

from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import clamp
from eduboard.games.tweeeet.scene.hex_map import MEADOWS, MIST
from eduboard.games.tweeeet.scene.window import PITCH, Window, band_height, hexes_among
from eduboard.i18n.words import Words
from eduboard.scene.palette import GO, INK, MARK, PAPER, SEAT_COLOURS, SOFT_INK, WHITE
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area, Disc, Hit, Label, Polygons, Rectangle, Scene, Sprite, text_width

SKY, HAZE, HAZE_EDGE = "#e0f1f9", "#dcecdc", "#c6dcc4"
FINGER = 40


def draw_sky(scene: Scene, view: View, window: Window) -> dict[str, tuple[float, float]]:
    """Strips that are laid but not in sight lie in a haze, to show that the land goes on. Returns their feet."""
    area, rows, laid = window.area, window.rows, view.known.laid
    scene.add(Rectangle(*area, SKY, None, 0, 12))
    sky = _edges(window)[0] - band_height(area)
    if rows[-1] == laid and sky > 30:
        size = min(sky * 0.9, area.width / 5)
        with scene.piece("clouds"):
            for across, down, share in ((0.14, 0.6, 1), (0.5, 0.3, 0.75), (0.85, 0.52, 1.1)):
                scene.add(Sprite("cloud", area.width * across, sky * down, size * share, opacity=0.8))
    feet = {}
    for row in (*range(max(rows[0] - 3, 0), rows[0]), *range(rows.stop, min(rows.stop + 3, laid + 1))):
        x, y = window.centre(f"e{row}")
        if -window.size / 2 < y < area.height + window.size / 2:
            feet[f"haze:{row}"] = x, y + window.size / 2
            with scene.piece(f"haze:{row}"):
                scene.add(Polygons(tuple(window.outline(f"{p}{row}") for p in PLACES), HAZE, HAZE_EDGE, 1.2))
    return feet


def _edges(window: Window) -> tuple[float, float]:
    """The top and the bottom of the strips in sight."""
    tip = window.size * PITCH * 2 / 3
    return window.centre(f"a{window.rows[-1]}")[1] - tip, window.centre(f"a{window.rows[0]}")[1] + tip


def draw_pointers(scene: Scene, view: View, look: Look, say: Words, window: Window) -> None:
    rows, band, (top, bottom) = window.rows, band_height(window.area), _edges(window)
    if rows[-1] < view.known.laid:
        _pointer(scene, view, look, say, window, range(rows.stop, view.known.laid + 1), top - band / 2)
    elif beyond := view.length - rows[-1]:
        text = say("↑ {count:strips} more to the nests", count=beyond)
        size = clamp(window.size * 0.28, 13, 20)
        with scene.piece("horizon"):
            scene.add(Label(text, window.area.width / 2, top - band / 2, size, SOFT_INK, bold=True))
    if rows[0]:
        _pointer(scene, view, look, say, window, range(rows[0] - 1, -1, -1), bottom + band / 2)


def _pointer(scene: Scene, view: View, look: Look, say: Words, window: Window, hidden: range, y: float) -> None:
    """``hidden`` runs away from the window. A tap brings the nearest marked hex or legal flight there into sight."""
    if not look.takes_taps:
        return
    is_north = hidden.step > 0
    marked = [name for name in hexes_among(look.marks) if HEXES[name][0] in hidden]
    legal = [flight.target for flight in view.flights() if flight.strip in hidden] if look.active and look.helps else []
    row = min((HEXES[name][0] for name in marked or legal), key=hidden.index, default=hidden[0])
    if marked:
        text, fill = _listed([f"{look.marks[f'hex:{name}']} {name}".strip() for name in marked]), MARK
    elif legal:
        text, fill = say("Also in reach: {hexes}", hexes=_listed(legal)), GO
    else:
        text, fill = say("Look north") if is_north else say("Look south"), PAPER
    text, height = f"{'↑' if is_north else '↓'} {text}", band_height(window.area) - 6
    size, middle = height / 2 + 3 if window.area.width > 420 else 13, window.area.width / 2
    width = min(text_width(text, size) + 24, window.area.width - 8)
    scene.add(
        Rectangle(middle - width / 2, y - height / 2, width, height, fill, INK if fill != PAPER else SOFT_INK, 1.5, 14),
        Label(text, middle, y, size, SOFT_INK if fill == PAPER else WHITE, bold=True, room=width - 8),
    )
    # Beneath the hexes, which keep their own ground.
    top = clamp(y - FINGER / 2, 0, window.area.height - FINGER)
    scene.hits.insert(0, Hit(f"strip:{row}", text, middle - width / 2, top, width, FINGER))


def _listed(names: list[str]) -> str:
    return ", ".join(names[:3]) + (" …" if len(names) > 3 else "")


def draw_bar(scene: Scene, view: View, say: Words, window: Window, area: Area) -> None:
    """The start is at the bottom, or at the left where the bar lies on its side."""
    is_upright = area.height > area.width
    thickness, length = sorted((area.width, area.height))
    step = (length - thickness - 4) / (view.length + 1)

    def stretch(first: float, count: float, inset: float) -> Area:
        along, long = 2 + first * step, count * step
        if is_upright:
            return Area(area.x + inset, area.y + length - along - long, thickness - 2 * inset, long)
        return Area(area.x + along, area.y + inset, long, thickness - 2 * inset)

    nest = (area.x + area.width - thickness / 2, area.y + thickness / 2)
    scene.add(
        Sprite("nest", *nest, thickness),
        Rectangle(*stretch(0, view.length + 1, 4), MIST, None, 0, 8),
        Rectangle(*stretch(0, view.known.laid + 1, 4), MEADOWS[1], None, 0, 8),
    )
    with scene.piece("in sight"):
        scene.add(Rectangle(*stretch(window.rows[0], len(window.rows), 1.5), None, INK, 2, 8))
    scene.hits += [
        Hit(f"strip:{row}", say("Strip {strip}", strip=row), *stretch(row, 1, 0)) for row in range(view.length + 1)
    ]
    flocks = defaultdict(list)
    for seat, at in view.birds.items():
        if at:
            flocks[HEXES[at][0]].append(seat)
    radius = clamp(thickness * 0.17, 4.5, 8)
    for row, flock in flocks.items():
        x, y, width, height = stretch(row, 1, 0)
        for place, seat in enumerate(flock):
            aside = (place - (len(flock) - 1) / 2) * min(radius * 1.8, (thickness - radius - 4) / len(flock))
            centre = x + width / 2 + aside * is_upright, y + height / 2 + aside * (not is_upright)
            with scene.piece(f"dot:{seat}"):
                scene.add(Disc(*centre, radius, SEAT_COLOURS[seat], WHITE, 1.2))
