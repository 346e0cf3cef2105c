"""Paints a scene as SVG."""

from __future__ import annotations

import re
from collections.abc import Iterable
from html import escape

from eduboard.scene import sprites
from eduboard.scene.palette import FONTS
from eduboard.scene.shapes import Disc, Label, Line, Points, Polygons, Rectangle, Scene, Shape, Sprite, text_width

_ANCHORS = {"left": "start", "center": "middle", "right": "end"}
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")


def to_svg(scene: Scene, title: str = "", with_sprites: bool = True) -> str:
    """``with_sprites=False`` is for a page of many scenes that holds ``sprite_defs`` once."""
    names = [shape.name for shape in scene.shapes if isinstance(shape, Sprite)]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {scene.width:g} {scene.height:g}" '
        f'width="{scene.width:g}" height="{scene.height:g}" role="img" aria-label="{_text(title)}" '
        f'font-family="{escape(FONTS)}" stroke-linejoin="round" stroke-linecap="round">'
        + (sprite_defs(names) if with_sprites else "")
        + markup(scene.shapes)
        + "</svg>"
    )


def markup(shapes: Iterable[Shape]) -> str:
    return "".join(map(_element, shapes))


def sprite_defs(names: Iterable[str]) -> str:
    return "<defs>" + "".join(f'<g id="eb-{n}">{sprites.markup(n)}</g>' for n in dict.fromkeys(names)) + "</defs>"


def path_data(points: Points) -> str:
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _text(text: str) -> str:
    return escape(_NOT_IN_XML.sub("", text))


def _paint(shape: Rectangle | Disc | Polygons) -> str:
    stroke = f' stroke="{shape.stroke}" stroke-width="{shape.line:g}"' if shape.stroke else ""
    return f'fill="{shape.fill or "none"}"{stroke}'


def _element(shape: Shape) -> str:
    match shape:
        case Rectangle(x, y, width, height):
            size = f'width="{width:.1f}" height="{height:.1f}" rx="{min(shape.radius, width / 2, height / 2):.1f}"'
            return f'<rect x="{x:.1f}" y="{y:.1f}" {size} {_paint(shape)}/>'
        case Disc(x, y, radius):
            return f'<circle cx="{x:.1f}" cy="{y:.1f}" r="{radius:.1f}" {_paint(shape)}/>'
        case Polygons(outlines):
            return f'<path d="{"".join(path_data(outline) + "Z" for outline in outlines)}" {_paint(shape)}/>'
        case Line(points, stroke, line, dashed):
            dashes = f' stroke-dasharray="{line:g} {2 * line:g}"' if dashed else ""
            return f'<path d="{path_data(points)}" fill="none" stroke="{stroke}" stroke-width="{line:g}"{dashes}/>'
        case Sprite(name, x, y, size, flipped, opacity):
            scale, side = size / sprites.ART_SIZE, -1 if flipped else 1
            place = f"matrix({side * scale:.3f} 0 0 {scale:.3f} {x - side * size / 2:.1f} {y - size / 2:.1f})"
            return f'<use href="#eb-{name}" transform="{place}"' + (
                f' opacity="{opacity:g}"/>' if opacity < 1 else "/>"
            )
        case Label(text, x, y, size, colour, align, bold, room):
            squeeze = room and text_width(text, size) > room
            return (
                f'<text x="{x:.1f}" y="{y + size * 0.35:.1f}" font-size="{size:.1f}" fill="{colour}" '
                f'text-anchor="{_ANCHORS[align]}"'
                + (' font-weight="700"' if bold else "")
                + (f' textLength="{room:.0f}" lengthAdjust="spacingAndGlyphs"' if squeeze else "")
                + f">{_text(text)}</text>"
            )
