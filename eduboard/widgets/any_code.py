"""What each kind of code opens as, whichever box or link it came by."""

from __future__ import annotations

from pkgutil import resolve_name

from eduboard.context import Context
from eduboard.formats import codes, envelope
from eduboard.game import Game
from eduboard.widgets.panel import Panel

# The call for each kind but a game. They go by name, since those widgets hold tables, which take codes too.
_OPENED_BY = {"puzzle": "puzzles.quiz:puzzles", "puzzles": "puzzles.quiz:puzzles", "lesson": "results.desk:collect"}


def open_code(context: Context, text: str, lang: str) -> Game | Panel:
    """A game, for the caller to seat or edit; anything else as its own widget, for the caller to show and close."""
    kind, payload = envelope.unpack(text)
    if kind == "game":
        return Game.of(codes.from_payload(payload))
    opened: Panel = resolve_name(f"eduboard.widgets.{_OPENED_BY[kind]}")(
        context, envelope.pack(kind, payload), lang=lang
    )
    return opened
