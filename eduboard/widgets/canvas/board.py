"""A canvas that fills its box, shows scenes and their films, and says which target was tapped."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from eduboard.playing.jobs import ONE_AT_A_TIME
from eduboard.scene import film
from eduboard.scene.shapes import Scene
from eduboard.scene.svg import sprite_defs
from eduboard.widgets.canvas.painter import Painter
from eduboard.widgets.controls import Box, Classed, Control, Tap, close_all

# The target of a tap that was made on an earlier picture.
STALE_TARGET = "board:stale"
SMALLEST_BOX, LARGEST_BOX, MOST_DENSITY = 60, 4096, 2
# In seconds. What the kernel does next is for the film's end, and would hold up its start: drawing takes Python's lock
# from the thread that sends, and a core from the browser, and each further message comes before the first frame.
FILM_HEAD_START = 0.03


@cache
def _script() -> str:
    files = (film.PLAYER, *map(Path(__file__).with_name, ("painter.js", "overlay.js")))
    return "\n".join(path.read_text(encoding="utf-8") for path in files)


class Overlay(Classed, anywidget.AnyWidget):
    """Lies over the canvas: it measures the box, and plays films."""

    _esm = traitlets.Unicode().tag(sync=True)
    sprites = traitlets.Unicode().tag(sync=True)
    manager = traitlets.Unicode().tag(sync=True)


class Board(Control, Box):
    """``on_tap`` gets a target, "" for none, or STALE. ``on_fit`` gets the width and height of the box.

    One that ``drags`` is a slider: it also hears each target that is dragged over, and no tap on it is ever stale.
    """

    def __init__(
        self,
        sprite_names: Sequence[str],
        on_tap: Callable[[str], None],
        on_fit: Callable[[float, float], None],
        drags: bool = False,
    ) -> None:
        self._painter = Painter(sprite_names)
        self.canvas = self._painter.canvas
        self.overlay = Overlay(
            _esm=_script(), sprites=sprite_defs(sprite_names), manager=self._painter.manager_id, classes="eb-overlay"
        )
        self.overlay.on_msg(lambda _, message, __: self.hear(message))
        super().__init__((self.canvas, self.overlay), classes="eb-board eb-drags" if drags else "eb-board")
        self.scene = Scene()
        # Whether a target is for stepping, so that each of several quick taps on it counts.
        self.repeats: Callable[[str], bool] = lambda target: False
        self.on_film_end: Callable[[], None] = lambda: None
        self._on_tap, self._on_fit, self._drags = on_tap, on_fit, drags
        self._last: tuple[Tap | None, str] = (None, "")
        self._pixels: tuple[int, int] | None = None
        self._has_film = False
        self._films = 0

    def play(self, shots: Sequence[film.Shot]) -> None:
        """Call it before ``show``, so that the page never shows how the film ends. With no shots, it stops a film."""
        if shots or self._has_film:
            self._has_film, self._films = bool(shots), self._films + 1
            # By way of the layout, for the reason in ``PageLink.tell``.
            self.overlay.layout.send({"number": self._films, "film": film.to_page(shots) if shots else None})
        if shots:
            time.sleep(FILM_HEAD_START)

    def show(self, scene: Scene) -> None:
        if scene is not self.scene:
            self.scene = scene
            self._paint()
            if not self._drags:
                self.renew()

    def _paint(self) -> None:
        self._painter.paint(self.scene, self._pixels or (round(self.scene.width), round(self.scene.height)))

    def hear(self, message: dict[str, Any]) -> None:
        with ONE_AT_A_TIME:
            match message:
                case {"width": int(width), "height": int(height), "density": int(density) | float(density)}:
                    width, height = (min(max(side, SMALLEST_BOX), LARGEST_BOX) for side in (width, height))
                    density = min(max(density, 1), MOST_DENSITY)
                    self._pixels = round(width * density), round(height * density)
                    self._on_fit(width, height)
                    self._paint()
                case {"ended": self._films}:
                    self.on_film_end()

    def take(self, tap: Tap) -> None:
        if tap.revision == self.revision:
            self._last = tap, self.scene.target_at(tap.x * self.scene.width, tap.y * self.scene.height)
            self._on_tap(self._last[1])
        elif tap != self._last[0]:
            self._on_tap(STALE_TARGET)
        elif self.repeats(self._last[1]):
            self._on_tap(self._last[1])

    def close(self) -> None:
        if self.comm is not None:
            for widget in (*self._painter.widgets, *self.children):
                close_all(widget)
        super().close()
