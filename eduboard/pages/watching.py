"""Keeps a page up with its class. The other pages ring its bell, and a slow poll is the safety net."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.playing.jobs import ONE_AT_A_TIME, Job
from eduboard.widgets.panel import Panel

SECONDS_AFTER_A_FAULT = 2


class Watch:
    """``catch_up`` runs at each ``wake``. Once this is started, also every so many ``seconds``, after ``tick``."""

    def __init__(
        self, panel: Panel, catch_up: Callable[[], None], seconds: float, tick: Callable[[], None] = lambda: None
    ) -> None:
        self._panel, self._catch_up, self._seconds, self._tick = panel, catch_up, seconds, tick
        self._has_failed = self._is_started = False

    def start(self) -> None:
        self._is_started = True
        self._panel.jobs.start("watch", self._watch(self._seconds))

    def try_again_soon(self) -> None:
        if self._is_started:
            self._panel.jobs.start("watch", self._watch(SECONDS_AFTER_A_FAULT))

    def wake(self, first: Callable[[], None] = lambda: None) -> None:
        with ONE_AT_A_TIME:
            try:
                first()
                self._catch_up()
                if self._has_failed:
                    self._panel.guarded(lambda: None)()  # This clears the notice.
                self._has_failed = False
            except Exception as error:
                self._panel.report(error)
                self._has_failed = True
                self.try_again_soon()

    def _watch(self, first_pause: float) -> Job:
        yield first_pause
        while True:
            self.wake(self._tick)
            yield self._seconds
