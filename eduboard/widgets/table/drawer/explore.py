"""The page for side lines: the chart, switching, notes, and two lines side by side."""

from __future__ import annotations

import base64
from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.core.events import TEACHER
from eduboard.core.point import Point
from eduboard.i18n.words import Message
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.scene.presenter import Look
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import Button, Dropdown, Menu, Text, group, html, set_options, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.page import DrawerPage
from eduboard.widgets.table.playback_bar import PlaybackBar

MOVES_COMPARED = 3


def _fork(end: Point) -> Point:
    """The first move of a side line. Of the main line, the opening."""
    return next((p for p in reversed(end.path()) if p.parent is None or p.parent.children[0] is not p), end)


class ExplorePage(DrawerPage):
    def __init__(self, panel: Panel, viewer: Viewer, show_sheet: Callable[..., None]) -> None:
        say, self._show_sheet = panel.say, show_sheet
        self.playback = PlaybackBar(panel, viewer)
        self.eyes = Menu(say("Whose eyes?"), panel.guarded(viewer.look_through))
        self.lines = Menu(say("Line"), panel.guarded(viewer.go))
        self.others = Dropdown(description=say("Compare with"), classes="eb-unlabelled eb-grow")
        label = say("Your note on this move")
        # Each key is kept at once, so that nothing is left in the box when the table moves on.
        self.note = Text(description=label, placeholder=label, classes="eb-unlabelled")
        self._annotate = panel.guarded(viewer.annotate)
        self.note.observe(self._on_typing, "value")
        self._comparing = group((self.others, Button(say("Compare"), panel.guarded(self._compare))), "eb-row")
        self._advice = html()
        super().__init__(viewer, [self.playback, self.note, self.eyes, self.lines, self._comparing, self._advice])

    def _on_typing(self, change: dict[str, Any]) -> None:
        if change["new"].strip() != self.viewer.at.note.strip():
            self._annotate(change["new"])

    def paint(self) -> None:
        viewer, say = self.viewer, self.viewer.screen.say
        game, is_study = viewer.match.game, viewer.match.is_study
        self.playback.paint()
        if self.note.value.strip() != viewer.at.note:
            self.note.value = viewer.at.note
        ends, end = game.lines(), viewer.line()[-1]
        named = [(self._name(number, point), point) for number, point in enumerate(ends)] if is_study else []
        others = [option for option in named if option[1] is not end]
        if is_study:
            eyes = [TEACHER, *game.seats]
            self.eyes.fill(
                list(zip([say("Teacher"), *map(say.who, game.seats)], eyes, strict=True)), eyes.index(viewer.eyes)
            )
            self.lines.fill(named, ends.index(end))
        set_options(self.others, others)
        show(self.eyes, is_study)
        for control in (self.lines, self._comparing):
            show(control, bool(others))
        advice = (
            say("Go back and make another move to start a side line. Nothing is lost.")
            if is_study
            else say("In a match you see only what you may know. When it ends, you can try other moves.")
        )
        self._advice.value = "" if others else f"<small>{escape(advice)}</small>"

    def _name(self, number: int, end: Point) -> str:
        say, viewer, fork = self.viewer.screen.say, self.viewer, _fork(end)
        if fork.parent is None:
            return say("Main line ({count:moves})", count=end.step)
        # Events have a public form; a move's own words could name a secret card.
        return say("{number}. Step {step}: {event}", number=number, step=fork.step, event=viewer.told(fork)[0])

    def _compare(self) -> None:
        say = self.viewer.screen.say
        ours, theirs = self.viewer.line(), self.others.value.path()
        parted = next(step for step, (one, other) in enumerate(zip(ours, theirs, strict=False)) if one is not other)
        # Both are shown after as many moves as the shorter has, so that like is compared with like.
        last = min(len(ours), len(theirs))
        columns = "".join(self._column(line[parted:last], line[-1]) for line in (ours, theirs))
        heading = escape(say("Two lines that part at step {step}", step=parted))
        self._show_sheet(html(f'<h2>{heading}</h2><div class="eb-halves">{columns}</div>'))

    def _column(self, points: list[Point], end: Point) -> str:
        say, viewer, shows = self.viewer.screen.say, self.viewer, self.viewer.presenter

        def standing(point: Point) -> str:
            figures = viewer.figures(point)
            each = [Message("{seat:who} {figure}", seat=seat, figure=figure) for seat, figure in figures.items()]
            text = say("{measure} at step {step}: {figures}", measure=say(shows.measure), step=point.step, figures=each)
            return escape(text)

        picture = base64.b64encode(
            to_svg(shows.scene(viewer.view(points[-1]), Look(sums=viewer.match.sums), say)).encode()
        ).decode()
        told = "".join(
            f"<p><b>{point.step}</b> {' '.join(prose.sentence(say, each) for each in viewer.told(point))}</p>"
            for point in points[:MOVES_COMPARED]
        )
        notes = "".join(f"<p><i>{escape(point.note)}</i></p>" for point in points if point.note)
        later = f"<p>{standing(end)}</p>" if end is not points[-1] else ""
        return (
            f'<div><img alt="{standing(points[-1])}" width="100%" src="data:image/svg+xml;base64,{picture}">'
            f"<h3>{standing(points[-1])}</h3>{told}{notes}{later}</div>"
        )
