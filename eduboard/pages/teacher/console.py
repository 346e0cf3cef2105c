"""What the teacher's tabs and slides have in common."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.links import Destination
from eduboard.live.class_file import ClassFile
from eduboard.live.overview import Overview
from eduboard.pages.watching import Watching
from eduboard.widgets.controls import Box, Button, html


class Console(Watching):
    """The teacher's page, as its tabs know it."""

    overview: Overview

    @property
    def file(self) -> ClassFile:
        return self.overview.file

    @property
    def pupils_link(self) -> str:
        return self.context.link_to(Destination(lang=self.say.lang)) or ""

    def act(self, act: Callable[..., object], *arguments: object) -> Callable[..., None]:
        """A control's callback. The page is brought up to date after it, even if it fails."""

        def call(*given: object) -> None:
            try:
                act(*arguments, *given)
            finally:
                self.refresh()

        return self.guarded(call)

    def asking_first(self, text: str, question: str, is_risky: Callable[[], bool], act: Callable[[], object]) -> Button:
        """A button that takes a second press where work is at stake."""

        def press() -> None:
            is_asking = button.description == text and is_risky()
            button.description = question if is_asking else text
            if not is_asking:
                act()

        button = Button(text, self.act(press))
        return button

    def refresh(self) -> None:
        raise NotImplementedError

    def project(self, slide: Sheet) -> None:
        """Show this alone. A slide holds no pupil's name."""
        raise NotImplementedError

    def prepare_vote(self, game: int, step: int) -> None:
        raise NotImplementedError


class Sheet(Box):
    """A tab or a slide. ``paint`` is called after any change, while it is in sight."""

    def __init__(self, console: Console, classes: str = "eb-column") -> None:
        super().__init__(classes=classes)
        self.console, self.say = console, console.say

    def holds(self, *parts: Any) -> None:
        self.children = parts

    def paint(self) -> None:
        """Some show nothing that changes."""


def heading(text: str) -> Any:
    return html(f"<h2>{escape(text)}</h2>")
