"""Forest Guardian on the front page."""

from __future__ import annotations

from eduboard.i18n.words import N_
from eduboard.scene.presenter import Cover
from eduboard.scene.shapes import Disc, Rectangle, Scene, Sprite


def _picture() -> Scene:
    scene = Scene(600, 150)
    scene.add(
        Rectangle(0, 0, 600, 150, "#d9f0f7"),
        Sprite("sun", 555, 32, 50),
        Sprite("cloud", 215, 28, 62),
        Disc(130, 470, 390, "#c4e3a4"),
        Disc(470, 560, 470, "#b4da92"),
        Rectangle(0, 126, 600, 24, "#8fc46c"),
        Sprite("tree", 60, 70, 132),
        Sprite("tree", 305, 76, 118),
        Sprite("tree", 478, 82, 108),
        Sprite("beehive", 24, 92, 36),
        Sprite("squirrel", 308, 46, 44),
        Sprite("woodpecker", 500, 100, 42, flipped=True),
        Sprite("bear", 142, 106, 80),
        Sprite("pangolin", 232, 119, 60),
        Sprite("deer", 390, 101, 86, flipped=True),
        Sprite("cat", 560, 117, 60, flipped=True),
    )
    return scene


COVER = Cover(_picture, N_("Grow a forest, give animals a home, and keep them safe."))
