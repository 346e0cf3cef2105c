"""Shares a box out among the map, the journey bar, the birds' cards and the tray."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from eduboard.scene.shapes import Area

GAP = 4
NARROWEST_TRAY, LOWEST_TRAY = 236, 76
# Six cards in a row need this much.
NARROWEST_CARDS = 276


class Areas(NamedTuple):
    """The map lies in the top left corner, so that the edges of the scene and the other areas hide what slides out."""

    map: Area
    journey: Area
    cards: Area
    tray: Area


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


@lru_cache(maxsize=16)
def share_out(width: float, height: float) -> Areas:
    """Of the arrangements that fit, the one with the largest hexes on a usual map."""
    options = [_stacked(width, height)]
    if width >= NARROWEST_CARDS + NARROWEST_TRAY + GAP:
        options += [_band_below(width, height), _column_beside(width, height)]
    return max(reversed(options), key=lambda areas: min(areas.map.width / 11, (areas.map.height - 68) / 5.5))


def _map_and_bar(width: float, height: float) -> tuple[Area, Area]:
    bar = clamp(width * 0.07, 28, 48)
    return Area(0, 0, width - bar - GAP, height), Area(width - bar, 0, bar, height)


def _column_beside(width: float, height: float) -> Areas:
    column, tray = clamp(width * 0.25, NARROWEST_TRAY, 340), clamp(height * 0.27, 84, 170)
    left = width - column
    return Areas(
        *_map_and_bar(left - GAP, height),
        Area(left, 0, column, height - tray - GAP),
        Area(left, height - tray, column, tray),
    )


def _band_below(width: float, height: float) -> Areas:
    band, tray = clamp(height * 0.18, 84, 130), clamp(width * 0.38, NARROWEST_TRAY, 420)
    top = height - band
    return Areas(
        *_map_and_bar(width, top - GAP), Area(0, top, width - tray - GAP, band), Area(width - tray, top, tray, band)
    )


def _stacked(width: float, height: float) -> Areas:
    """For a phone, where the map needs the whole width, and so the journey bar lies on its side."""
    tray, cards, bar = clamp(height * 0.14, LOWEST_TRAY, 110), clamp(height * 0.14, 42, 90), clamp(height / 16, 20, 40)
    top = height - tray - cards - 2 * GAP
    return Areas(
        Area(0, 0, width, top - bar - GAP),
        Area(0, top - bar, width, bar),
        Area(0, top + GAP, width, cards),
        Area(0, height - tray, width, tray),
    )
