"""Finds a font for the letters that matplotlib's own lacks, such as Chinese."""

from __future__ import annotations

from contextlib import suppress
from functools import cache

from matplotlib import font_manager

OWN_FONT = "DejaVu Sans"
# Fonts with Taiwan's letter shapes: Linux and Binder, Windows, macOS.
PREFERRED = ("Noto Sans CJK TC", "Noto Sans TC", "Microsoft JhengHei", "PingFang TC", "Heiti TC")


def families_for(text: str) -> list[str] | None:
    """Families that between them have every letter of the text; None if this computer has no such."""
    missing = {ord(letter) for letter in text if not letter.isspace()} - _own_letters()
    if not missing:
        return [OWN_FONT]
    for font in _installed():
        with suppress(OSError, RuntimeError):
            face = font_manager.get_font(font.fname)
            if all(face.get_char_index(letter) for letter in missing):
                return [OWN_FONT, font.name]
    return None


@cache
def _own_letters() -> set[int]:
    return set(font_manager.get_font(font_manager.findfont(OWN_FONT)).get_charmap())


def _installed() -> list[font_manager.FontEntry]:
    """The best first. matplotlib caches its list for ever, so fonts installed since then are added here."""
    manager = font_manager.fontManager
    for path in sorted(set(font_manager.findSystemFonts()) - {font.fname for font in manager.ttflist}):
        with suppress(OSError, RuntimeError, ValueError):
            manager.addfont(path)
    # Last Resort answers for every letter, with a box.
    real = [font for font in manager.ttflist if "Last Resort" not in font.name and "LastResort" not in font.name]
    return sorted(real, key=lambda font: (font.name not in PREFERRED, "Sans" not in font.name, font.name))
