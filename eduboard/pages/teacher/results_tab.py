"""The report on this class or an earlier one, and the list of classes."""

from __future__ import annotations

from contextlib import closing
from datetime import datetime
from html import escape
from typing import Any

from babel.dates import format_datetime

from eduboard.core.errors import EduboardError
from eduboard.live import assignment, roster
from eduboard.live.class_results import class_results
from eduboard.pages.teacher.console import Console, Sheet, heading
from eduboard.widgets.controls import Button, group, html, set_children
from eduboard.widgets.results.report import Report


def report_of(console: Console, name: str) -> Report:
    with closing(console.folder.open(name)) as file:
        return Report(console.context, class_results(file, console.say.lang))


class ResultsTab(Sheet):
    """As things stood when it was opened, so that a replay is not interrupted."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        self.report = report_of(console, console.file.path.stem)
        self.holds(self.report)


class ClassesTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console)
        say = self.say
        self._list, self._report = group(()), group(())
        self._deleted: dict[str, bytes] = {}
        self._listed: object = None
        new = Button(say("New class"), console.act(lambda: console.folder.start_class().close()), "eb-leave")
        note = say(
            "A new class starts with no pupils, and the same links lead to it. Each class is a file in {folder}.",
            folder=console.folder.path,
        )
        self.holds(heading(say("Your classes")), new, html(f"<small>{escape(note)}</small>"), self._list, self._report)

    def paint(self) -> None:
        folder = self.console.folder
        names = sorted({*folder.names(), *self._deleted}, reverse=True)
        if self._listed != (listed := (names, list(self._deleted))):
            self._listed = listed
            set_children(self._list, map(self._row, names))

    def _row(self, name: str) -> Any:
        say, console, act = self.say, self.console, self.console.act
        if name in self._deleted:
            gone = html(escape(say("Deleted. You can undo that until you leave this tab.")), "eb-grow")
            return group((gone, Button(say("Undo"), act(self._restore, name))), "eb-row eb-quote")
        buttons = []
        try:
            words = self._described(name)
            buttons.append(Button(say("Results"), act(lambda: set_children(self._report, [report_of(console, name)]))))
        except EduboardError as error:
            words = say.tell(error.plain)
        if name == console.file.path.stem:
            words += " · " + say("running now")
        else:
            if buttons:
                buttons.append(Button(say("Carry on with it"), act(lambda: console.folder.carry_on(name).close())))
            buttons.append(
                console.asking_first(say("Delete"), say("Really delete it?"), lambda: True, lambda: self._delete(name))
            )
        return group((html(escape(words), "eb-grow"), *buttons), "eb-row eb-quote")

    def _described(self, name: str) -> str:
        say = self.say
        with closing(self.console.folder.open(name)) as file:
            when = format_datetime(
                datetime.fromtimestamp(file.state.started), "yyyy-MM-dd EEE HH:mm", locale=say.lang.replace("-", "_")
            )
            joined = say("Joined: {count}", count=len(roster.in_class(file)))
            return f"{when} · {say.tell(assignment.current(file, say.lang).title)} · {joined}"

    def _delete(self, name: str) -> None:
        self._deleted[name] = self.console.folder.delete(name)
        set_children(self._report, ())

    def _restore(self, name: str) -> None:
        self.console.folder.restore(name, self._deleted[name])
        del self._deleted[name]
