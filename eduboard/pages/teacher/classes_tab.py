"""This class's name and list, and the teacher's other classes."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.formats.textfiles import file_stem
from eduboard.live import roster
from eduboard.live.folder import SUFFIX
from eduboard.pages.teacher.console import Console, Sheet, heading, note
from eduboard.results.importing import class_list
from eduboard.widgets.controls import Button, File, Text, Textarea, Upload, download_link, group, html, set_children


class ClassListForm(Sheet):
    """Where reading a list took a choice, the teacher sees the result in the box before it is saved."""

    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-column eb-side")
        say, listed = self.say, [(each.seat, each.name) for each in console.overview.pupils if each.is_listed]
        self._name = Text(console.overview.state.name, description=say("The class's name"), classes="eb-lesson-name")
        self._box = Textarea(
            _lines(listed),
            description=say("Seat numbers and names, one pupil on each line"),
            placeholder=say("Paste them here, or leave this empty and let pupils type their names."),
            rows=12,
            classes="eb-lesson-name",
        )
        self._status = html()
        upload = Upload(say("From a spreadsheet"), console.act(self._read_file))
        buttons = group((Button(say("Save"), console.act(self._save), "eb-main"), upload), "eb-even")
        self.holds(heading(say("This class")), self._name, self._box, buttons, self._status)

    def _read_file(self, files: list[File]) -> None:
        self._show_reading(class_list.read_file(files[0].name, files[0].whole()))

    def _show_reading(self, found: class_list.ClassList) -> None:
        self._box.value = _lines(found.pupils)
        self._tell(
            self.say("Not saved yet. Check these {count} lines, and then press Save.", count=len(found.pupils)),
            "eb-doubt",
        )

    def _save(self) -> None:
        say, file = self.say, self.console.file
        self._status.value = ""
        file.set_state(name=roster.checked_class_name(self._name.value))
        found = class_list.read_pasted(self._box.value)
        if not found.is_plain:
            self._show_reading(found)
            return
        others = [pupil.label for pupil in roster.set_list(file, found.pupils)]
        told = [say("Saved. On the list: {count}.", count=len(found.pupils))]
        if others and found.pupils:
            told.append(say("Also in the class, until you remove them under Pupils: {names}", names=others))
        self._tell(" ".join(told))

    def _tell(self, words: str, classes: str = "") -> None:
        self._status.value = f'<div role="status" class="{classes}">{escape(words)}</div>'


def _lines(pupils: Any) -> str:
    return "\n".join(f"{seat}\t{name}".rstrip() for seat, name in pupils)


class ClassesTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-two-parts")
        say, folder = self.say, console.folder
        self._list = group(())
        self._deleted: dict[str, bytes] = {}
        self._added = ""
        self._listed: object = None
        new = console.asking_first(
            say("New class"), say("Really start a new class?"), lambda: True, lambda: folder.start_class().close()
        )
        upload = Upload(say("Add a class's file"), console.act(self._add))
        where = say("The same links lead to whichever class is open. Each is a file in {folder}.", folder=folder.path)
        classes = group((heading(say("Your classes")), self._list, group((new, upload), "eb-row"), note(where)))
        self.holds(*([ClassListForm(console)] if console.is_open else []), classes)

    def _add(self, files: list[File]) -> None:
        if files[0].content is None:
            raise EduboardError(
                "This file is larger than {most} MB. Copy it into {folder} instead.",
                most=textfiles.MOST_BYTES // 10**6,
                folder=self.console.folder.path,
            )
        self._added = self.console.folder.add(files[0].name, files[0].content)

    def paint(self) -> None:
        console = self.console
        names = sorted({*console.folder.names(), *self._deleted}, reverse=True)
        own = console.is_open and (console.overview.state.name, len(console.overview.pupils))
        if self._listed != (listed := (names, list(self._deleted), own)):
            self._listed = listed
            set_children(self._list, map(self._row, names))

    def _row(self, name: str) -> Any:
        say, console, folder = self.say, self.console, self.console.folder
        if name in self._deleted:
            gone = html(escape(say("Deleted. You can undo that until you leave this tab.")), "eb-grow")
            return group((gone, Button(say("Undo"), console.act(self._restore, name))), "eb-row eb-quote")
        parts, is_current = [], name == folder.current_name()
        try:
            label = folder.label(name)
            title = label.name or say("A class with no name")
            facts = say(
                "last used {day} · pupils: {count}", day=say.day(label.used, with_time=True), count=label.pupils
            )
            if not is_current:
                question = say("Really? The pupils who are here must leave")
                parts.append(
                    console.asking_first(say("Open"), question, self._is_meeting, lambda: folder.carry_on(name).close())
                )
            parts.append(place := group((), "eb-row"))
            place.children = (Button(say("Copy to a file"), console.act(self._offer_file, name, label.name, place)),)
        except EduboardError as error:
            title, facts = name, say.tell(error.plain)
        if is_current:
            facts += " · " + say("open now")
        else:
            if name == self._added:
                title = say("✓ Added: {name}. Press Open to use it.", name=title)
            parts.append(
                console.asking_first(say("Delete"), say("Really delete it?"), lambda: True, lambda: self._delete(name))
            )
        return group(
            (html(f"<b>{escape(title)}</b><br><small>{escape(facts)}</small>", "eb-grow"), *parts), "eb-row eb-quote"
        )

    def _is_meeting(self) -> bool:
        return self.console.is_open and any(not pupil.is_gone for pupil in self.console.overview.pupils)

    def _offer_file(self, name: str, title: str, place: Any) -> None:
        filename = file_stem(title, name) + SUFFIX
        set_children(place, [html(download_link(self.say("Download"), filename, self.console.folder.content(name)))])

    def _delete(self, name: str) -> None:
        self._deleted[name] = self.console.folder.delete(name)

    def _restore(self, name: str) -> None:
        self.console.folder.restore(name, self._deleted[name])
        del self._deleted[name]
