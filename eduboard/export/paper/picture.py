"""A board on paper, with all that is needed to read it away from a screen."""

from __future__ import annotations

from typing import Any, NamedTuple

from eduboard.core.events import TEACHER
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene.ink import icon
from eduboard.scene.paper import UNITS_A_MILLIMETRE
from eduboard.scene.svg import to_svg


class Piece(NamedTuple):
    icon: str
    name: str
    does: str = ""


class Picture(NamedTuple):
    """``width`` and ``height`` are in millimetres. ``facts`` are what the board holds but the drawing does not."""

    svg: str
    width: float
    height: float
    hand: list[Piece]
    facts: list[str]
    legend: list[Piece]
    reminder: str
    # A template.
    how_to_answer: str
    # Whose hand is shown.
    seat: str


def picture(game: str, view: Any, say: Words, named: str | None = None) -> Picture:
    """``named`` is a card that the question mentions, and that may not be in sight."""
    spec = registry.spec(game)
    drawing = spec.paper.draw(view, say, named)
    return Picture(
        to_svg(drawing.scene, " ".join(map(say.tell, spec.presenter.board_words(view))), with_sprites=False),
        drawing.scene.width / UNITS_A_MILLIMETRE,
        drawing.scene.height / UNITS_A_MILLIMETRE,
        [Piece(icon(piece), say.term(piece)) for piece in drawing.hand],
        [say.tell(fact) for fact in drawing.facts],
        [Piece(icon(aid.sprite), say.term(aid.piece), say.tell(aid.text)) for aid in drawing.legend],
        say.tell(drawing.reminder),
        drawing.how_to_answer,
        view.to_move if view.seat == TEACHER else view.seat,
    )
