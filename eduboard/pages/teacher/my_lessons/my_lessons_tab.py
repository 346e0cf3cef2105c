"""The list of a teacher's own lessons, and the ways to get one: as a copy, or from a file."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.lessons import course, editing
from eduboard.lessons.own_lessons import OwnLessons, Version
from eduboard.lessons.reading.lesson import read_label
from eduboard.pages.teacher.my_lessons.lesson_sheet import LessonSheet, file_link
from eduboard.widgets.controls import Box, Button, File, Menu, Upload, group, html, set_children, show
from eduboard.widgets.panel import Panel

MOST_EARLIER = 100


class MyLessonsTab(Box):
    """Each change is kept, and can be undone.

    ``on_open`` gets the lesson in sight, ``on_change`` one that has changed, and ``on_use`` shows that to a class.
    """

    def __init__(
        self,
        panel: Panel,
        own: OwnLessons,
        first: str | None,
        on_open: Callable[[str | None], None],
        on_change: Callable[[str | None], None],
        on_use: Callable[[], None],
    ) -> None:
        say = self._say = panel.say
        self._panel, self._own, self._on_change, self._on_use = panel, own, on_change, on_use
        self._on_open, self._name = on_open, first if first in [each.name for each in own.listed()] else None
        # Before each change: the list, and the lesson that was open.
        self._earlier: list[tuple[list[Version], str | None]] = []
        self._news = html(classes="eb-grow")
        self._done = group((self._news, Button(say("Undo"), panel.guarded(self._undo))), "eb-row eb-offer eb-hidden")
        self._sources = Menu(say("Lesson to copy"), lambda _: None, "eb-unlabelled eb-grow")
        self.upload = Upload(say("Open my own lesson"), panel.guarded(self._open_file))
        self._rows = group(())
        self._versions = Menu(say("Bring back an earlier version…"), panel.guarded(self._take), "eb-unlabelled")
        ways = group(
            (self._sources, Button(say("Copy it"), panel.guarded(self._copy), "eb-main"), self.upload), "eb-row"
        )
        advice = (
            say("Copy a lesson, and add or change its questions. Your lessons stay on this computer.")
            if panel.context.is_own_server
            else say(
                "Copy a lesson, and add or change its questions. "
                "This server keeps it, but one on Binder does not last, so download it too."
            )
        )
        if panel.context.is_site:
            advice = say(
                "Copy a lesson, and add or change its questions. Only this browser keeps it, so download it too."
            )
        self._list = group(
            (html(f"<h2>{escape(say('My lessons'))}</h2><p>{escape(advice)}</p>"), ways, self._rows, self._versions),
            "eb-column eb-own-list",
        )
        self._open = group(())
        super().__init__((self._done, self._list, self._open), classes="eb-column")
        self._show(self._name)

    def paint(self) -> None:
        """Nothing in a class changes it."""

    def _show(self, name: str | None) -> None:
        """One lesson, or for None the list."""
        say, guarded = self._say, self._panel.guarded
        self._name = name
        self._on_open(name)
        show(self._list, name is None)
        if name is None:
            listed = self._own.listed()
            built_in = [(f"{number}. {course.label(number, say.lang).title}", number) for number in course.FILES]
            self._sources.fill([*built_in, *((each.title(say.lang), each.name) for each in listed)], 1)
            rows = [Button(self._label(each), guarded(partial(self._show, each.name)), "eb-choice") for each in listed]
            set_children(self._rows, rows)
            earlier = [(self._label(each), each.text) for each in self._own.earlier()[:MOST_EARLIER]]
            self._versions.fill([(self._versions.description, ""), *earlier])
            show(self._versions, bool(earlier))
            set_children(self._open, ())
            return
        version = self._own.version(name)
        below: list[Any] = [
            Upload(say("Replace with a file"), guarded(self._open_file)),
            Button(say("Remove the lesson"), guarded(self._remove)),
        ]
        try:
            course.from_text(version.text, say.lang)
        except EduboardError as error:
            self._panel.report(error)
            back = Button(say("← My lessons"), guarded(partial(self._show, None)))
            download = html(file_link(say, title := version.title(say.lang), version.text), "eb-copying")
            set_children(self._open, [html(f"<h2>{escape(title)}</h2>"), group((back, download, *below), "eb-row")])
            return
        above = [
            Button(say("← My lessons"), guarded(self._leave)),
            Button(say("Use it in class"), guarded(self._use), "eb-main"),
        ]
        set_children(self._open, [LessonSheet(self._panel, version.text, self._save, above, below)])

    def _leave(self) -> None:
        self._open.children[0].keep_title()
        self._show(None)

    def _use(self) -> None:
        self._open.children[0].keep_title()
        self._on_change(self._name)
        self._on_use()

    def _change(self, act: Callable[[], str | None], news: str) -> None:
        """``act`` gives the lesson that is in hand afterwards."""
        before = self._own.listed(), self._name
        self._name = act()
        self._earlier.append(before)
        self._tell(news)

    def _tell(self, news: str) -> None:
        self._news.value = f'<span role="status">{escape(news)}</span>'
        show(self._done, bool(self._earlier))
        self._on_open(self._name)
        self._on_change(self._name)

    def _undo(self) -> None:
        listed, name = self._earlier.pop()
        self._own.restore(listed)
        self._show(name)
        self._tell(self._say("Undone."))

    def _titles(self) -> set[str]:
        """Of the other lessons."""
        return {title for each in self._own.listed() if each.name != self._name for title in each.titles}

    def _copy(self) -> None:
        text = editing.copy_of(self._own.text_of(self._sources.value), self._say, self._titles())
        self._change(partial(self._own.add, text), self._say("This copy is yours to change."))
        self._show(self._name)

    def _save(self, text: str) -> None:
        if (title := read_label(text, self._say.lang)[0]) in self._titles():
            raise EduboardError("You have a lesson called “{title}” already.", title=title)
        is_renamed = title != self._own.version(self._name or "").title(self._say.lang)
        renamed = self._say("Saved. A class that has had it under the old title takes this for another lesson.")
        self._change(partial(self._own.add, text, self._name or ""), renamed if is_renamed else self._say("Saved."))

    def _open_file(self, files: list[File]) -> None:
        self._take(textfiles.decode(files[0].whole()))

    def _take(self, text: str) -> None:
        """In place of the lesson that is open, and of any with its title."""
        before = self._own.listed()
        self._change(partial(self._own.add, text, self._name or ""), self._say("Saved."))
        left = {each.name for each in self._own.listed()}
        if gone := [self._label(each) for each in before if each.name not in left]:
            self._tell(self._say("This has taken the place of: {lessons}.", lessons=gone))
        self._show(self._name)

    def _label(self, version: Version) -> str:
        say = self._say
        count = say("questions: {count}", count=editing.count_questions(version.text))
        return f"{version.title(say.lang)} · {count} · {say.day(version.saved, with_time=True)}"

    def _remove(self) -> None:
        self._change(partial(self._own.remove, self._name or ""), self._say("The lesson is removed."))
        self._show(None)
