"""Still pictures with their words, for a cell's output and for notebooks that are read without a kernel."""

from __future__ import annotations

import base64
from html import escape
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

from eduboard.i18n.words import N_
from eduboard.scene.palette import INK, PAPER
from eduboard.scene.shapes import Scene
from eduboard.scene.svg import to_svg

RUN_TO_SEE = N_("Run this cell to see the board.")
# The room for the arrow from one scene to the next.
_BETWEEN = 24


class Still(NamedTuple):
    """Scenes from left to right, HTML to go over and under them, and ``text`` for where neither can be shown."""

    scenes: tuple[Scene, ...]
    words: str
    text: str
    lead: str = ""

    def svg(self) -> str:
        """On paper of its own, so that its ink shows in a dark theme. Empty with no scene."""
        parts, width, height = "", -_BETWEEN + 0.0, max((scene.height for scene in self.scenes), default=0)
        for scene in self.scenes:
            if parts:
                parts += f'<path d="M{width + 5:g} {height / 2 - 12:g}l15 12l-15 12z" fill="{INK}"/>'
            parts += f'<g transform="translate({width + _BETWEEN:g} 0)">{to_svg(scene, self.text)}</g>'
            width += _BETWEEN + scene.width
        size = f'width="{width:g}" height="{height:g}"'
        return parts and f'<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{PAPER}"/>{parts}</svg>'

    def bundle(self, advice: str) -> dict[str, Any]:
        """By media type. An untrusted notebook shows no SVG, and in HTML no picture at all, but ``advice`` instead."""
        found, picture = {"text/plain": self.text}, self.svg()
        # JupyterLite has no rasteriser.
        if picture and find_spec("resvg_py"):
            found["image/png"] = base64.b64encode(to_png(picture)).decode()
            source = f"data:image/png;base64,{found['image/png']}"
            picture = f'<img src="{source}" alt="{escape(advice)}" style="max-width:100%;height:auto">'
        elif picture:
            found["image/svg+xml"] = picture
        return found | {"text/html": self.lead + picture + self.words} if self.lead or self.words else found


def as_html(text: str) -> str:
    """Plain lines as a still's ``words``."""
    return text and f"<p><i>{'<br>'.join(map(escape, text.splitlines()))}</i></p>"


def to_png(svg: str) -> bytes:
    import resvg_py

    # A bare server may have no font at all, but matplotlib always ships one.
    matplotlib = find_spec("matplotlib")
    fonts = [str(Path(matplotlib.origin).parent / "mpl-data/fonts/ttf")] if matplotlib and matplotlib.origin else []
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, font_dirs=fonts))
