"""The explorer's controls: the chart that is a slider, first, last, autoplay, and the two ways to ask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from eduboard.playing.table import playback
from eduboard.playing.table.modes import Autoplaying
from eduboard.playing.table.viewer import Viewer
from eduboard.scene.chart import chart
from eduboard.widgets.canvas.board import Board
from eduboard.widgets.controls import Box, Button, group, set_class
from eduboard.widgets.panel import Panel


def icon_button(text: str, on_click: Callable[[], None], shape: str, repeats: bool = False) -> Button:
    made = Button(text, on_click, f"eb-icon eb-{shape}", repeats)
    made.tooltip = text
    return made


def time_buttons(panel: Panel, viewer: Viewer) -> tuple[Button, Button, Button]:
    """Back, forward, and back to now."""
    say, guarded = panel.say, panel.guarded
    back = icon_button(say("Back"), guarded(partial(playback.back, viewer)), "back", repeats=True)
    forward = icon_button(say("Forward"), guarded(partial(playback.forward, viewer)), "forward", repeats=True)
    return back, forward, Button(say("Back to now"), guarded(partial(playback.go_to_now, viewer)), "eb-main")


class PlaybackBar(Box):
    """No button is ever disabled: that would drop the keyboard's focus, and explain nothing."""

    def __init__(self, panel: Panel, viewer: Viewer) -> None:
        self._viewer, say = viewer, panel.say
        self._size = (260.0, 110.0)
        self.slider = Board((), panel.guarded(self._jump), self._fit, drags=True)
        self._auto = icon_button(say("Autoplay"), panel.guarded(partial(playback.toggle_autoplay, viewer)), "auto")
        self._what_if = Button(say("What if?"), panel.guarded(viewer.toggle_previews))
        first = icon_button(say("First"), panel.guarded(partial(playback.go_to_step, viewer, 0)), "first")
        last = icon_button(say("Last"), panel.guarded(partial(playback.go_to_step, viewer, -1)), "last")
        why = Button(say("Step by step"), panel.guarded(partial(playback.step_through, viewer)), repeats=True)
        rows = group((first, self._auto, last), "eb-even"), group((why, self._what_if), "eb-even")
        super().__init__((self.slider, *rows), classes="eb-column eb-playback")

    def _fit(self, width: float, height: float) -> None:
        self._size = width, height
        self.paint()

    def _jump(self, target: str) -> None:
        if target.startswith("step:") and (step := int(target.partition(":")[2])) != self._viewer.at.step:
            playback.go_to_step(self._viewer, step)

    def paint(self) -> None:
        viewer, line, say = self._viewer, self._viewer.line(), self._viewer.screen.say
        flagged = [point.step for point in line if point.note or len(point.children) > 1]
        title = say(viewer.presenter.measure)
        shows_sums = viewer.match.sums or viewer.match.has_ended
        figures = [viewer.figures(point) if shows_sums else {} for point in line]
        self.slider.show(chart(self._size, figures, viewer.at.step, flagged, title))
        is_playing = viewer.mode == Autoplaying()
        set_class(self._auto, "eb-on", is_playing)
        set_class(self._what_if, "eb-on", viewer.previews_first)
        self._auto.description = self._auto.tooltip = say("Pause") if is_playing else say("Autoplay")
