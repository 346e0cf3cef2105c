"""Tweeeet on the front page."""

from __future__ import annotations

from eduboard.i18n.words import N_
from eduboard.scene.presenter import Cover
from eduboard.scene.shapes import Disc, Line, Rectangle, Scene, Sprite


def _picture() -> Scene:
    scene = Scene(600, 150)
    scene.add(
        Rectangle(0, 0, 600, 150, "#d9f0f7"),
        Sprite("cloud", 420, 28, 62),
        Sprite("cloud", 40, 24, 48),
        Disc(480, 520, 430, "#e3e7a8"),
        Disc(110, 560, 460, "#c4e3a4"),
        Rectangle(0, 126, 600, 24, "#8fc46c"),
        Disc(300, 330, 212, "#7cc4e8"),
        Line(((20, 92), (110, 76), (210, 70), (320, 68), (420, 76), (490, 92)), "#655750", 2.5, dashed=True),
        Sprite("bird-blue", 110, 62, 66),
        Sprite("bird-red", 310, 52, 80),
        Sprite("chirp", 205, 36, 38),
        Sprite("blueberry", 45, 124, 38),
        Sprite("caterpillar", 150, 125, 42),
        Sprite("strawberry", 425, 122, 40),
        Sprite("nest", 535, 108, 80),
    )
    return scene


COVER = Cover(_picture, N_("Fly from meal to meal, and bring your whole team home."))
