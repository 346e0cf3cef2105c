"""What each kind of code opens as, whichever box or link it came by."""

from __future__ import annotations

from pkgutil import resolve_name

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.formats import codes, envelope
from eduboard.game import Game
from eduboard.widgets.panel import Panel

# It goes by name, since puzzles hold tables, which take codes too.
_PUZZLES = "eduboard.widgets.puzzles.quiz:puzzles"


def open_code(context: Context, text: str, lang: str) -> Game | Panel:
    """A game, for the caller to seat or edit; puzzles as their widget, for the caller to show and close."""
    kind, payload = envelope.unpack(text)
    if kind == "game":
        return Game.of(codes.from_payload(payload))
    if kind == "lesson":
        # Marking it here would show a pupil every right answer.
        raise EduboardError("This code is a lesson's hand-in. Give it to your teacher, whose page opens it.")
    opened: Panel = resolve_name(_PUZZLES)(context, envelope.pack(kind, payload), lang=lang)
    return opened
