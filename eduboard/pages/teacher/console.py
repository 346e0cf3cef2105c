"""What the tabs and slides of a live class have in common."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.links import Destination
from eduboard.live.class_file import ClassFile
from eduboard.live.folder import ClassFolder
from eduboard.live.overview import Overview
from eduboard.pages.teacher.teacher_page import TeacherPage
from eduboard.widgets.controls import Box, Button, html


class Console(TeacherPage):
    """The teacher's page, as its tabs know it. Unless the class ``is_open``, only the list of classes is shown."""

    folder: ClassFolder
    overview: Overview
    is_open: bool

    @property
    def file(self) -> ClassFile:
        return self.overview.file

    @property
    def pupils_link(self) -> str:
        return self.context.link_to(Destination(lang=self.say.lang)) or ""

    def asking_first(self, text: str, question: str, is_risky: Callable[[], bool], act: Callable[[], object]) -> Button:
        """A button that takes a second press where work is at stake."""

        def press() -> None:
            is_asking = button.description == text and is_risky()
            button.description = question if is_asking else text
            if not is_asking:
                act()

        button = Button(text, self.act(press))
        return button

    def project(self, *slide: object) -> None:
        """Show a slide alone, by its kind and what it is of; or with neither, the tabs again."""
        if slide:
            self.address["show"] = " ".join(map(str, slide))
        else:
            self.address.pop("show", None)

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


def note(text: str) -> Any:
    return html(f"<small>{escape(text)}</small>")
