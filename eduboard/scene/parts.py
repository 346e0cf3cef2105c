"""Pieces of scenery that every board uses: buttons, badges, the curtain."""

from __future__ import annotations

import re
from collections.abc import Mapping

from eduboard.i18n.words import Words
from eduboard.scene.palette import GLOW, GO, INK, MARK, PAPER, SEAT_COLOURS, WHITE
from eduboard.scene.shapes import SMALLEST_LABEL, Area, Disc, Hit, Label, Rectangle, Scene, Sprite, text_width

LONGEST_DRAWN_NAME = 18
CURTAIN = "#9c2f2b"
# The height of a banner in a scene that has no tray.
BANNER = 96
# The sprites that a board needs besides its game's.
SHARED_SPRITES = ("curtain", "trophy")


def button(scene: Scene, target: str, text: str, area: tuple[float, float, float, float], main: bool = True) -> None:
    x, y, width, height = area
    scene.add(Rectangle(x, y, width, height, GO if main else PAPER, INK, 2, 14))
    paragraph(scene, text, Area(x + 6, y + 3, width - 12, height - 6), 18, WHITE if main else INK)
    scene.hits.append(Hit(target, text, *area))


def pill(scene: Scene, text: str, x: float, y: float, fill: str = PAPER, ink: str = INK, size: float = 13) -> None:
    width, height = max(text_width(text, size) + size * 0.6, size * 1.4), size * 1.4
    scene.add(
        Rectangle(x - width / 2, y - height / 2, width, height, fill, INK, 1, height / 2),
        Label(text, x, y + 0.5, size, ink, bold=True, room=width - 3),
    )


def seat_badge(scene: Scene, seat: str, x: float, y: float, radius: float = 11) -> None:
    size = max(radius * 1.25, SMALLEST_LABEL)
    scene.add(Disc(x, y, radius, SEAT_COLOURS[seat], WHITE, 1.5), Label(seat, x, y + 0.5, size, WHITE, bold=True))


def short_name(say: Words, seat: str) -> str:
    """A player's name, cut to what a board has room for."""
    name = say.who(seat) if seat in say.names else say("Player {seat}", seat=seat)
    return name if len(name) <= LONGEST_DRAWN_NAME else name[: LONGEST_DRAWN_NAME - 1] + "…"


def mark(scene: Scene, marks: Mapping[str, str]) -> None:
    """The last touch of any game's scene: frames and short badges on targets."""
    for target, text in marks.items():
        if hit := scene.area(target):
            scene.add(Rectangle(hit.x + 1, hit.y + 1, max(hit.width - 2, 1), max(hit.height - 2, 1), None, MARK, 3, 10))
            if text:
                pill(scene, text, hit.centre[0], max(hit.y, 14), MARK, WHITE, 18)


def _tray(scene: Scene) -> Area:
    return scene.tray or Area(0, scene.height - BANNER, scene.width, BANNER)


def _banner(scene: Scene, fill: str, ink: str, sprite: str | None, heading: str, buttons: Mapping[str, str]) -> None:
    """Fills the tray. The buttons stand beside the heading where it is wide, and otherwise under it."""
    x, y, width, height = tray = _tray(scene)
    scene.add(Rectangle(x + 1, y + 1, width - 2, height - 2, fill, INK, 2, 14))
    scene.hits.append(Hit("table:banner", heading, *tray))
    is_wide = width > 5 * height
    if sprite and width > 460:
        size = min(height - 12, 100)
        scene.add(Sprite(sprite, x + 10 + size / 2, y + height / 2, size))
        x, width = x + size + 10, width - size - 10
    tall = min(54, height - 14 if is_wide else max(height * 0.42, 38))
    room = min(width * 0.5, 340) if is_wide else min(width - 20, 340)
    if is_wide:
        words, row = (
            Area(x + 10, y + 4, width - room - 30, height - 8),
            (x + width - room - 10, y + (height - tall) / 2),
        )
    else:
        top = y + max(0, height - tall - 110) / 2
        above = min(height - tall - 8, 100)
        words, row = Area(x + 8, top + 5, width - 16, above - 7), (x + (width - room) / 2, top + above)
    paragraph(scene, heading, words, 22, ink)
    for place, (target, text) in enumerate(buttons.items()):
        each = room / len(buttons)
        is_main = fill != CURTAIN and place == len(buttons) - 1
        button(scene, target, text, (row[0] + place * each + 3, row[1], each - 6, tall), is_main)


def paragraph(scene: Scene, text: str, area: Area, size: float, colour: str = INK) -> None:
    """Bold text in the middle of an area, broken into lines, and as large as fits up to ``size``."""
    while len(lines := _wrapped(text, area.width, size)) * size * 1.2 > area.height and size > SMALLEST_LABEL:
        size -= 1
    top = area.y + (area.height - (len(lines) - 1) * size * 1.2) / 2
    middle = area.x + area.width / 2
    scene.add(
        *(
            Label(line, middle, top + n * size * 1.2, size, colour, bold=True, room=area.width)
            for n, line in enumerate(lines)
        )
    )


def _wrapped(text: str, width: float, size: float) -> list[str]:
    lines = [""]
    # A line may break after a space, or after any Chinese character with its punctuation.
    for word in re.findall("[\u2e80-\uffff][，。！？、：]?|[^\\s\u2e80-\uffff]+ *| +", text):
        if lines[-1] and text_width((lines[-1] + word).strip(), size) > width:
            lines.append("")
        lines[-1] += word
    return [line.strip() for line in lines]


def curtain(scene: Scene, heading: str, action: str) -> None:
    """Hangs where the secrets would be. The public board stays in sight."""
    _banner(scene, CURTAIN, WHITE, "curtain", heading, {"table:lift": action})


def ending(scene: Scene, heading: str, ways: Mapping[str, str], has_trophy: bool) -> None:
    _banner(scene, GLOW if has_trophy else PAPER, INK, "trophy" if has_trophy else None, heading, ways)


def question(scene: Scene, heading: str, ways: Mapping[str, str]) -> None:
    """A frame that says that the picture is not the real position, with the ways out by target."""
    scene.add(Rectangle(3, 3, scene.width - 6, scene.height - 6, None, MARK, 6, 14))
    _banner(scene, MARK, WHITE, None, heading, ways)
