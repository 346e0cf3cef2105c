"""What a tablet asks each time that the class meets."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape

from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.live import roster
from eduboard.live.attendance import Attendance
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import Box, Button, Text, group, html, set_children, set_class, show

# Makes a control's callback, after which the whole page catches up.
Acting = Callable[[Callable[[Attendance], object]], Callable[[], None]]


class WhoIsThere(Box):
    """It offers no name before another, since a child in a hurry taps whatever stands out."""

    def __init__(self, say: Words, attendance: Attendance, act: Acting) -> None:
        self._say, self._attendance, self._act = say, attendance, act
        self._buttons: dict[int, Button] = {}
        covers = (registry.spec(game).presenter.cover for game in registry.game_names())
        pictures = "".join(to_svg(cover.picture()) for cover in covers if cover)
        self._pictures = html(f'<div aria-hidden="true">{pictures}</div>', "eb-covers")
        self._heading, self._names = html(), group((), "eb-names")
        self._field = field = Text(description=say("Your name or number"), classes="eb-lesson-name eb-submits")
        self._join = Button(say("Join"), act(lambda here: here.join(field.value)))
        typing = group((field, self._join), "eb-typed-name")
        super().__init__((self._pictures, self._heading, self._names, typing), classes="eb-column eb-who")

    def paint(self) -> None:
        say, attendance = self._say, self._attendance
        # No name comes or goes because a neighbour has joined, so none moves under a finger.
        everyone = roster.in_class(attendance.file)
        pupils = [each for each in everyone if each.id in self._buttons or each.is_listed or not each.is_here]
        if [pupil.id for pupil in pupils] != list(self._buttons):
            self._buttons = {
                each.id: Button("", self._act(partial(Attendance.choose, pupil=each.id))) for each in pupils
            }
            set_children(self._names, self._buttons.values())
        for pupil in pupils:
            self._buttons[pupil.id].description = pupil.label
            set_class(self._buttons[pupil.id], "eb-faded", bool(pupil.is_here))
        asking = say("Who are you? Tap your name.") if pupils else say("Who are you?")
        self._heading.value = f"<p><b>{escape(attendance.state.name)}</b></p><h1>{escape(asking)}</h1>"
        self._field.description = say("Or type your name or number") if pupils else say("Your name or number")
        show(self._pictures, not pupils)
        set_class(self._join, "eb-main", not pupils)
