"""A page that follows the class file."""

from __future__ import annotations

from typing import Any

from eduboard.context import Context
from eduboard.i18n.words import Words
from eduboard.links import language_in
from eduboard.live.folder import ClassFolder
from eduboard.playing.jobs import Job
from eduboard.widgets.panel import Panel

SECONDS_AFTER_A_FAULT = 2


class Watching(Panel):
    """``poll`` runs again and again once ``watch`` is called, and gives the seconds until its next turn."""

    def __init__(self, context: Context, classes: str) -> None:
        super().__init__(Words(language_in(context.query)), f"eb-front eb-live {classes}", context)
        if context.classes_folder is None:
            raise ValueError("This host has no folder of classes.")
        self.folder = ClassFolder(context.classes_folder)

    def poll(self) -> float:
        raise NotImplementedError

    def watch(self) -> Any:
        self.jobs.start("watch", self._watch())
        return self

    def _watch(self) -> Job:
        has_failed = False
        while True:
            try:
                pause = self.poll()
                if has_failed:
                    self.guarded(lambda: None)()  # This clears the notice.
                has_failed = False
            except Exception as error:
                self.report(error)
                pause, has_failed = SECONDS_AFTER_A_FAULT, True
            yield pause
