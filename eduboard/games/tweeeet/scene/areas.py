"""Shares a box out among the map, the birds' cards and the tray."""

from __future__ import annotations

from functools import lru_cache
from typing import NamedTuple

from eduboard.scene.shapes import Area

GAP = 4
NARROWEST_TRAY = 236
# A banner fits the low tray with its buttons beside its words, and the high one with them underneath.
LOW_TRAY, HIGH_TRAY = 60, 84
# Six cards in a row need this much.
NARROWEST_CARDS = 276


class Areas(NamedTuple):
    """The map lies in the top left corner, so that the edges of the scene and the other areas hide what slides out."""

    map: Area
    cards: Area
    tray: Area


def clamp(value: float, least: float, most: float) -> float:
    return max(least, min(value, most))


@lru_cache(maxsize=16)
def share_out(width: float, height: float) -> Areas:
    """Of the arrangements that fit, the first with the largest hexes on a usual map."""
    options = [_stacked(width, height)]
    if width >= NARROWEST_CARDS + NARROWEST_TRAY + GAP:
        options += [_column_beside(width, height), _band_below(width, height)]
    return max(options, key=lambda areas: min(areas.map.width / 11, (areas.map.height - 68) / 5.5))


def _column_beside(width: float, height: float) -> Areas:
    column, tray = clamp(width * 0.25, NARROWEST_TRAY, 340), clamp(height * 0.24, HIGH_TRAY, 130)
    left = width - column
    return Areas(
        Area(0, 0, left - GAP, height),
        Area(left, 0, column, height - tray - GAP),
        Area(left, height - tray, column, tray),
    )


def _band_below(width: float, height: float) -> Areas:
    band, tray = clamp(height * 0.17, HIGH_TRAY, 130), clamp(width * 0.38, NARROWEST_TRAY, 420)
    top = height - band
    return Areas(
        Area(0, 0, width, top - GAP), Area(0, top, width - tray - GAP, band), Area(width - tray, top, tray, band)
    )


def _stacked(width: float, height: float) -> Areas:
    """For a phone, where the map needs the whole width."""
    tray = LOW_TRAY if height < 600 and width > 5 * LOW_TRAY else HIGH_TRAY
    # A low board has no room for the teams' names and scores over the cards.
    cards = clamp(height * 0.125, 56, 90) if height >= 400 else 42
    top = height - tray - cards - GAP
    return Areas(Area(0, 0, width, top - GAP), Area(0, top, width, cards), Area(0, height - tray, width, tray))
