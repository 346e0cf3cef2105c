"""The Tweeeet table: the map, a card for each bird, and the tray with a button or else the bar of the journey."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from eduboard.core.events import Event
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene import cards, journey
from eduboard.games.tweeeet.scene.areas import share_out
from eduboard.games.tweeeet.scene.hex_map import HexMap, lay_over
from eduboard.games.tweeeet.scene.window import Window, whole_window, window_for
from eduboard.i18n.words import Words
from eduboard.scene.palette import PAPER
from eduboard.scene.parts import mark
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Area, Rectangle, Scene

WHOLE_WIDTH, WHOLE_PITCH = 660, 48


class MapScene(NamedTuple):
    """A scene, and what a film needs to scroll it: its window, and the foot of each piece that lies on the map."""

    scene: Scene
    window: Window
    feet: Mapping[str, tuple[float, float]]


def headline(events: Sequence[Event]) -> Event | None:
    """A counted step belongs to the picture before the flight, so it stands only alone."""
    return min(events, key=lambda event: event.kind == "stepped", default=None)


def scene(view: View, look: Look, say: Words) -> Scene:
    return picture(view, look, say, window_for(view, look)).scene


def whole_map(view: View, say: Words) -> Scene:
    """Every strip that is laid, in a picture as tall as that takes."""
    look = Look(size=(WHOLE_WIDTH, WHOLE_PITCH * (view.known.laid + 2)), takes_taps=False)
    area, table = Area(0, 0, *look.size), Scene(*look.size)
    lay_over(table, HexMap(view, look, whole_window(view, area)).scene)
    return table


def picture(view: View, look: Look, say: Words, window: Window) -> MapScene:
    table, areas, land = Scene(*look.size), share_out(*look.size), HexMap(view, look, window)
    hazy = journey.draw_sky(table, view, window)
    lay_over(table, land.scene)
    journey.draw_pointers(table, view, look, say, window)
    # Hides what reaches or slides beyond the map.
    _, _, right, bottom = areas.map
    covers = (right, 0, table.width - right, table.height), (0, bottom, table.width, table.height - bottom)
    table.add(*(Rectangle(x, y, width, height, PAPER, None, 0) for x, y, width, height in covers if width and height))
    cards.draw_cards(table, view, look, say, areas.cards)
    table.tray = areas.tray
    if action := cards.action(view, look, say):
        cards.draw_action(table, view, look, action, areas.tray)
    else:
        journey.draw_bar(table, view, say, window, areas.tray)
    mark(table, {target: text for target, text in look.marks.items() if not target.startswith("hex:")})
    return MapScene(table, window, hazy | land.feet)
