"""The errors that the package raises for bad input."""

from __future__ import annotations

import traceback
from typing import Any

from eduboard.core.events import Refusal
from eduboard.i18n.words import Message

UNUSABLE = Message("A part of this is damaged, or does not fit the rules, so it cannot be used.")


class EduboardError(ValueError):
    """Bad input. ``str(error)`` is English; ``message`` can be told in any language.

    ``plain`` is what a screen shows. It holds no Python, so a message that names a ``field`` is never its own.
    """

    def __init__(self, template: str | Message, /, **facts: Any) -> None:
        self.message = template if isinstance(template, Message) else Message(template, **facts)
        self.plain = UNUSABLE if "field" in self.message.facts else self.message
        super().__init__(str(self.message))

    def on_screen(self, plain: Message = UNUSABLE) -> EduboardError:
        """This error, with other words for readers who write no code."""
        self.plain = plain
        return self

    def _render_traceback_(self) -> list[str]:
        """IPython shows this in place of the traceback: the user's own lines, and the sentence."""
        own = [
            place for place in traceback.walk_tb(self.__traceback__) if place[0].f_globals.get("__name__") == "__main__"
        ]
        lines = [f"Line {frame.lineno}: {frame.line}" for frame in traceback.StackSummary.extract(iter(own))]
        return [*lines, f"{type(self).__name__}: {self}"]

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (self.message,), self.__dict__


class IllegalMove(EduboardError):
    """A move that the rules refuse. ``rule`` is None for text that is no move at all."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule

    def __str__(self) -> str:
        return f"{self.refusal} ({self.rule})" if self.rule else str(self.refusal)
