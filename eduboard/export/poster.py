"""A link as a QR code on one printable page."""

from __future__ import annotations

from html import escape

import segno

from eduboard.games import registry
from eduboard.i18n.words import Message, Words
from eduboard.links import Destination

STYLE = """
@page { size: A4; margin: 18mm }
body { font-family: system-ui, "Noto Sans CJK TC", sans-serif; text-align: center; color: #000; background: #fff }
h1 { font-size: 34pt; margin: .4em 0 .2em }
p { font-size: 18pt; margin: .4em }
svg { width: min(140mm, 62vh) }
a { display: block; font: 11pt monospace; color: inherit; overflow-wrap: anywhere }
"""


def poster(link: str, place: Destination, lesson: Message | None = None) -> str:
    """``lesson`` is the title of the lesson that the link opens."""
    say = Words(place.lang)
    games = [place.game] if place.game else registry.game_names()
    title = escape(say.tell(lesson) if lesson else " · ".join(say(registry.engine(game).title) for game in games))
    lines = [say("Point your tablet's camera at the code.")]
    if place.game and place.scenario:
        lines.insert(0, say(registry.spec(place.game).activities.scenarios[place.scenario].title))
    elif place.seed is not None:
        lines.insert(0, say("Seed {seed}", seed=place.seed))
    code = segno.make_qr(link, error="m").svg_inline(omitsize=True, light="#fff", title=say("QR code of the link"))
    return (
        f'<!doctype html>\n<html lang="{place.lang}"><meta charset="utf-8"><title>{title}</title>'
        f"<style>{STYLE}</style>\n"
        f"<main><h1>{title}</h1>{''.join(f'<p>{escape(line)}</p>' for line in lines)}\n"
        f'{code}\n<a href="{escape(link)}">{escape(link)}</a></main></html>\n'
    )
