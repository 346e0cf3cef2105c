"""The art in greys that survive a photocopier: black outlines round pale fills."""

from __future__ import annotations

import re

from eduboard.scene.svg import sprite_defs

BLACK, GREY, PALE, BLANK = "#000", "#c8c8c8", "#e2e2e2", "#fff"
# Colours darker than these are outlines and eyes, and the bear's coat. Lighter ones would all copy as one mud.
OUTLINE, COAT = 0.22, 0.3
_COLOUR = re.compile(r'"#([0-9a-fA-F]{6})"')


def _grey(colour: re.Match[str]) -> str:
    red, green, blue = bytes.fromhex(colour[1])
    light = (0.3 * red + 0.59 * green + 0.11 * blue) / 255
    light = 0 if light < OUTLINE else light if light < COAT else light**0.45
    return '"#' + f"{round(255 * light):02x}" * 3 + '"'


def icon(name: str) -> str:
    # The lake's white waves are drawn to lie on water.
    water = f'<circle cx="50" cy="50" r="49" fill="#aaa" stroke="{BLACK}" stroke-width="2"/>' if name == "lake" else ""
    return f'<svg class="icon" viewBox="0 0 100 100" aria-hidden="true">{water}<use href="#eb-{name}"/></svg>'


def with_sprites(page: str) -> str:
    """The page with each sprite that it uses, once."""
    art = _COLOUR.sub(_grey, sprite_defs(re.findall(r'<use href="#eb-([\w-]+)"', page)))
    return page.replace("</body>", f'<svg class="art" aria-hidden="true">{art}</svg></body>')
