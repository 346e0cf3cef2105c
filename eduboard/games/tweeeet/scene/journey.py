"""What lies beyond the strips in sight: the sky, the pointers north and south, and the bar of the whole journey."""

from __future__ import annotations

from collections import defaultdict

from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import clamp
from eduboard.games.tweeeet.scene.hex_map import MEADOWS
from eduboard.games.tweeeet.scene.price_list import ARROW, RIM, PriceList, band_height, price_list, text_size
from eduboard.games.tweeeet.scene.window import Window, hexes_among
from eduboard.i18n.words import Words
from eduboard.scene.palette import CREAM, GO, INK, MARK, PAPER, SEAT_COLOURS, SOFT_INK, WHITE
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
        if -window.pitch / 2 < y < area.height + window.pitch / 2:
            feet[f"haze:{row}"] = x, y + window.hex_height / 2
            with scene.piece(f"haze:{row}"):
                scene.add(Polygons(tuple(window.outline(f"{p}{row}") for p in PLACES), HAZE, HAZE_EDGE, 1.2))
    return feet


def _edges(window: Window) -> tuple[float, float]:
    """The top and the bottom of the strips in sight."""
    tip = window.hex_height / 2
    return window.centre(f"a{window.rows[-1]}")[1] - tip, window.centre(f"a{window.rows[0]}")[1] + tip


def draw_pointers(scene: Scene, view: View, look: Look, say: Words, window: Window) -> None:
    rows, band, (top, bottom) = window.rows, band_height(window.area), _edges(window)
    if rows[-1] < view.known.laid:
        _pointer(scene, view, look, say, window, range(rows.stop, view.known.laid + 1), top)
    elif beyond := view.length - rows[-1]:
        text = say("↑ {count:strips} more to the nests", count=beyond)
        size = clamp(window.size * 0.28, 13, 20)
        with scene.piece("horizon"):
            scene.add(Label(text, window.area.width / 2, top - band / 2, size, SOFT_INK, bold=True))
    if rows[0]:
        _pointer(scene, view, look, say, window, range(rows[0] - 1, -1, -1), bottom)


def _pointer(scene: Scene, view: View, look: Look, say: Words, window: Window, hidden: range, edge: float) -> None:
    """``hidden`` runs away from the window. A tap brings the nearest marked hex or legal flight there into sight."""
    if not look.takes_taps:
        return
    area, is_north = window.area, hidden.step > 0
    marked = [name for name in hexes_among(look.marks) if HEXES[name][0] in hidden]
    flights = [flight for flight in view.flights() if flight.strip in hidden] if look.active and look.helps else []
    legal = [flight.target for flight in flights]
    row = min((HEXES[name][0] for name in marked or legal), key=hidden.index, default=hidden[0])
    if marked:
        words, fill = _listed([f"{look.marks[f'hex:{name}']} {name}".strip() for name in marked]), MARK
    elif legal:
        words, fill = say("Also in reach: {hexes}", hexes=_listed(legal)), GO
    else:
        words, fill = say("Look north") if is_north else say("Look south"), PAPER
    arrow, away = ("↑", -1) if is_north else ("↓", 1)
    prices = price_list(flights if look.sums else [], area, bool(marked))
    band, width = band_height(area, len(prices.lines) + bool(marked)), 0.0
    if prices.lines:
        y = edge + away * (band - band_height(area, len(prices.lines)) / 2)
        with scene.piece(f"prices:{arrow}"):
            width = _draw_prices(scene, prices, arrow, say, area, y)
    if marked or not prices.lines:
        y = edge + away * (band_height(area) / 2 - RIM * bool(prices.lines))
        width = max(width, _draw_words(scene, f"{arrow} {words}", fill, area, y))
    # Beneath the hexes, which keep their own ground.
    tall = max(band, FINGER)
    top = clamp(edge + away * band / 2 - tall / 2, 0, area.height - tall)
    scene.hits.insert(0, Hit(f"strip:{row}", f"{arrow} {words}", (area.width - width) / 2, top, width, tall))


def _draw_words(scene: Scene, text: str, fill: str, area: Area, y: float) -> float:
    """Returns their width."""
    size, height = text_size(area) + 1, band_height(area) - 6
    width = min(text_width(text, size) + 24, area.width - 8)
    rim, ink = (SOFT_INK, SOFT_INK) if fill == PAPER else (INK, WHITE)
    scene.add(
        Rectangle((area.width - width) / 2, y - height / 2, width, height, fill, rim, 1.5, 14),
        Label(text, area.width / 2, y, size, ink, bold=True, room=width - 8),
    )
    return width


def _draw_prices(scene: Scene, prices: PriceList, arrow: str, say: Words, area: Area, y: float) -> float:
    """Words follow the arrow where the list leaves room for them. Returns the width of it all."""
    size, text = prices.size + 1, f"{arrow} {say('Also in reach:')}"
    lead = text_width(text, size) + size
    if lead + prices.width > area.width - 2 * RIM:
        text, lead = arrow, prices.size * ARROW
    width, height = lead + prices.width, band_height(area, len(prices.lines)) - 2 * RIM
    left = (area.width - width) / 2
    scene.add(
        Rectangle(left, y - height / 2 - 2, width, height + 4, GO, None, 0, size),
        Label(text, left + lead / 2, y, size, WHITE, bold=True),
    )
    prices.draw(scene, left + lead, y - height / 2)
    return width


def _listed(names: list[str]) -> str:
    return ", ".join(names[:3]) + (" …" if len(names) > 3 else "")


def draw_bar(scene: Scene, view: View, say: Words, window: Window, area: Area) -> None:
    """From the start at the left to the nests at the right."""
    thickness, middle = min(area.height - 20, 44), area.y + area.height / 2
    step = (area.width - thickness - 20) / (view.length + 1)

    def stretch(first: float, count: float, height: float) -> Area:
        return Area(area.x + 10 + first * step, middle - height / 2, count * step, height)

    scene.add(
        Rectangle(area.x + 1, area.y + 1, area.width - 2, area.height - 2, CREAM, None, 0, 14),
        Sprite("nest", area.x + area.width - thickness / 2 - 7, middle, thickness),
        Rectangle(*stretch(0, view.length + 1, thickness - 6), WHITE, None, 0, 8),
        Rectangle(*stretch(0, view.known.laid + 1, thickness - 6), MEADOWS[1], None, 0, 8),
    )
    with scene.piece("in sight"):
        scene.add(Rectangle(*stretch(window.rows[0], len(window.rows), thickness), None, INK, 2, 8))
    scene.hits += [
        Hit(f"strip:{row}", say("Strip {strip}", strip=row), *stretch(row, 1, area.height))
        for row in range(view.length + 1)
    ]
    flocks = defaultdict(list)
    for seat, at in view.birds.items():
        if at:
            flocks[HEXES[at][0]].append(seat)
    radius = thickness * 0.16
    for row, flock in flocks.items():
        x = stretch(row + 0.5, 0, 0).x
        for place, seat in enumerate(flock):
            aside = (place - (len(flock) - 1) / 2) * min(radius * 1.8, (thickness - radius - 4) / len(flock))
            with scene.piece(f"dot:{seat}"):
                scene.add(Disc(x, middle + aside, radius, SEAT_COLOURS[seat], WHITE, 1.2))
