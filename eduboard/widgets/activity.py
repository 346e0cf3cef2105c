"""A stage with one thing to do on it, as tours, puzzles and the editor have."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from html import escape
from typing import Any, Literal

from eduboard.core.engine import RuleText
from eduboard.playing.screen import Remark, Screen
from eduboard.scene import prose
from eduboard.widgets.controls import group, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.stage import Stage

_SIGNS = {"right": "✓", "wrong": "✗"}


class ActivityPanel(Stage):
    """A card with the task, a row of buttons, and ``pages`` of which one at a time opens on demand.

    They stand beside the board where there is room, and otherwise over and under it.
    """

    def __init__(
        self, panel: Panel, screen: Screen, book: Mapping[str, RuleText], buttons: Sequence[Any], pages: Sequence[Any]
    ) -> None:
        self._book, self._pages = book, pages
        self._heading, self._outcome = html(classes="eb-heading"), html(classes="eb-outcome")
        # The owner's markup, under the remark.
        self.aside = html(classes="eb-aside")
        # A rule that can be read whole, even before anything has happened.
        self.rule = ""
        for page in pages:
            page.add_class("eb-opens")
        below = (group(buttons, "eb-actions"), *pages, self.aside)
        super().__init__(panel, screen, [self._outcome], below, [self._heading])
        self.add_class("eb-activity")
        self.turn_to(None)

    def turn_to(self, page: Any) -> None:
        self.page = page
        for each in self._pages:
            show(each, each is page)

    def set_heading(self, title: str, place: str = "") -> None:
        self._heading.value = f"<h2>{escape(title)}</h2> <small>{escape(place)}</small>"

    def set_outcome(self, text: str = "", lead: str = "", tone: Literal["", "right", "wrong"] = "") -> None:
        """What the task came to. It takes the task's place on the card, until it is set to nothing."""
        sign = f'<span aria-hidden="true">{_SIGNS[tone]}</span> ' if tone else ""
        words = (f"<b>{sign}{escape(lead)}</b> " if lead else "") + escape(text)
        self._outcome.value = words and f'<div class="{tone and "eb-" + tone}" role="alert">{words}</div>'

    def _remark_markup(self, remark: Remark) -> str:
        """Rule numbers are folded away, and what the card says is not said again."""
        say = self.screen.say
        why = prose.why(say, self._book, remark.messages if remark.cites_rules else (), self.rule)
        told = [message for message in remark.messages if message is not self.screen.prompt]
        return super()._remark_markup(remark._replace(messages=told, cites_rules=False)) + why
