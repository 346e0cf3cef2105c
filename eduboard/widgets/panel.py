"""The root of every widget: it hears its page, shows errors, and cleans up after itself."""

from __future__ import annotations

import json
import logging
import traceback
from collections.abc import Callable
from contextlib import suppress
from html import escape
from typing import Any

import ipywidgets

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message, Words
from eduboard.playing.jobs import ONE_AT_A_TIME, Jobs
from eduboard.playing.keeping.disk_store import DiskStore
from eduboard.playing.keeping.keeper import Keeper, KeptWork, key_of
from eduboard.scene.picture import RUN_TO_SEE, Still
from eduboard.widgets import lifetime, snapshot
from eduboard.widgets.controls import Classed, Control, File, Tap, Upload, close_all, download_link, in_sight, show
from eduboard.widgets.page_link import PageLink

# Jupyter hides what callbacks raise. Panels show it, and the tests listen here.
log = logging.getLogger("eduboard")
log.addHandler(logging.NullHandler())


class Notice(Classed, ipywidgets.HTML):
    """Where errors show."""

    def __init__(self, words: Callable[[], Words]) -> None:
        super().__init__(classes="eb-hidden")
        self._words = words

    def guarded(self, callback: Callable[..., object]) -> Callable[..., None]:
        """The callback, with whatever it raises shown here."""

        def call(*arguments: Any) -> None:
            with ONE_AT_A_TIME:
                show(self, False)
                try:
                    callback(*arguments)
                except Exception as error:
                    self.report(error)

        return call

    def report(self, error: Exception) -> None:
        say = self._words()
        if isinstance(error, EduboardError):
            self.value = f'<div class="eb-notice" role="alert">{escape(say.tell(error.plain))}</div>'
        else:
            log.error("A widget callback failed", exc_info=error)
            text = escape(say("Something went wrong. Try again, or load the page again."))
            details = "".join(traceback.format_exception(error)).encode(errors="replace")
            link = download_link(say("Save a report of the fault"), "eduboard-fault.txt", details, "text/plain")
            self.value = f'<div class="eb-error" role="alert">{text} {link}</div>'
        show(self, True)


class Panel(Classed, ipywidgets.Box):
    """One that keeps work, gives links or opens other widgets is given its ``context``."""

    def __init__(self, say: Words, classes: str = "", context: Context | None = None) -> None:
        # The page shows it once it has its styles and can hear taps.
        super().__init__(classes=f"eduboard {classes}", layout={"visibility": "hidden"})
        self.say, self.context, self.is_on_page = say, context or Context(), False
        advice = say("This is asleep. To wake it, choose Run, then Run All Cells.")
        self.link = PageLink(self._hear, lifetime.running_cell() or "", advice)
        self._notice = Notice(lambda: self.say)
        self.guarded, self.report = self._notice.guarded, self._notice.report
        self.jobs = Jobs(self.report)
        self.keeper: Keeper | None = None
        self.resume: Callable[[KeptWork], None] = lambda _: None
        self.set_body()
        lifetime.track(self)

    def set_body(self, *body: Any) -> None:
        """Replace what the panel shows. The old body is the caller's to close."""
        self.link.lang = self.say.lang
        self.children = (self.link, self._notice, *body)

    def keep_with(self, keeper: Keeper, *labels: str) -> None:
        """Keep work in the page and on disk. It is offered to any widget that shares a label."""
        context = self.context
        if context.keeps_work:
            self.keeper = keeper
            # Release 0.2 filed work under the notebook's name as well.
            name = context.notebook.replace("\\", "/").rpartition("/")[2]
            keeper.keys = [key for label in labels for key in (key_of(label), key_of(name, label))]
            keeper.place = context.place
            keeper.stores.append(self.link)
            if disk := self.disk_store():
                # Several panels may share one keeper.
                keeper.stores[:] = [*(store for store in keeper.stores if not isinstance(store, DiskStore)), disk]
                keeper.add_found(disk.find(labels, keeper.keys))

    def disk_store(self) -> DiskStore | None:
        context = self.context
        return (
            DiskStore(context.work_folder, context.visitor, context.notebook)
            if context.work_folder and context.visitor
            else None
        )

    def leave_in_notebook(self, label: str, code: Callable[[], str] | None = None) -> None:
        """A hand-in goes into the notebook's metadata, so that the saved file can be given to the desk.

        The work goes with it, to be offered wherever that file is run. Without ``code``, the last pupil's is taken out.
        """
        if self.context.keeps_work and self.context.notebook.endswith(".ipynb"):
            keeper = self.keeper
            if keeper and not keeper.has_heard_page:  # What the file holds must be read before it is written over.
                self.link.tell({"event": "find", "keys": keeper.keys})
            entry = json.dumps(keeper.in_hand.stored() if keeper and keeper.in_hand and code else None)
            # Work that is too much for a code says so on its hand-in's page. Its last code must not pass for it.
            text = ""
            with suppress(EduboardError):
                text = code() if code else ""
            self.link.tell({"event": "hand-in", "key": key_of(label)[:8], "code": text, "entry": entry})

    def _hear(self, message: dict[str, Any], buffers: list[Any]) -> None:
        with ONE_AT_A_TIME:
            try:
                self._handle(message, buffers)
            except Exception as error:
                self.report(error)

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        match message:
            case {"event": "tap", "control": number, "revision": int(revision), "x": x, "y": y}:
                if control := self._control(number):
                    control.take(Tap(revision, x, y))
            case {"event": "files", "control": number, "names": list(names), "too_large": list(too_large)}:
                if isinstance(upload := self._control(number), Upload):
                    files = [File(str(name), bytes(content)) for name, content in zip(names, buffers, strict=True)]
                    upload.on_files(files + [File(str(name), None) for name in too_large])
            case {"event": "ping"}:
                self.link.tell({"event": "pong"})
            case {"event": "views", "count": int(count)}:
                self._count_views(count)
            case {"event": "undrawn"}:
                # New views, now that ``mending.js`` has run.
                children, self.children = self.children, ()
                self.children = children
            case {"event": "gone"}:
                self.pause()
                self._count_views(0)
                lifetime.sweep()
            case {"event": "found", "entries": str(entries)} if self.keeper:
                self.keeper.has_heard_page = True
                self.keeper.add_found(json.loads(entries), "is_in_notebook" in message)
            case {"event": "resume", "ids": list(ids)} if self.keeper and self.keeper.is_asking:
                # The page came back by itself with this work in hand, so there is no need to ask whose it is.
                if entry := next((entry for entry in self.keeper.offers if entry.id in ids), None):
                    self.resume(entry)
            case {"event": "cells", "cells": list(cells)}:
                self.hear_cells(cells)
            case {"event": "notes", "notes": dict(notes)}:
                self.hear_notes(notes)
            case {"event": "address", "query": str(query)}:
                self.follow_address(query)
            case {"event": "refused"} if self.keeper:
                self.keeper.fail(
                    Message(
                        "This browser's storage is full or switched off, so it cannot keep your work. You can go on."
                    )
                )

    def _control(self, number: object) -> Control | None:
        return next((each for each in in_sight(self) if isinstance(each, Control) and each.number == number), None)

    def _count_views(self, count: int) -> None:
        """A reloaded page counts none until it has drawn its cells, so that alone closes nothing."""
        self.is_on_page = count > 0
        if count:
            self.look_for_work()

    def look_for_work(self) -> None:
        if self.keeper:
            self.keeper.store_again()
            self.link.tell({"event": "find", "keys": self.keeper.keys})

    def hear_cells(self, cells: list[str]) -> None:
        """The ids of the notebook's cells, each time that they change, for a panel that has asked for them."""

    def hear_notes(self, notes: dict[str, Any]) -> None:
        """The page's answer to ``link.ask_for_notes``."""

    def follow_address(self, query: str) -> None:
        """The browser's Back or Forward has led to an address that ``link.show_address`` gave it."""

    def start_over(self) -> None:
        """Another pupil's work is in hand, so what the last one did here must go, if it could pass for theirs."""

    def pause(self) -> None:
        """Nobody can see the panel any more, so whatever goes on by itself must stop."""
        for inner in in_sight(self):
            if isinstance(inner, Panel) and inner is not self:
                inner.pause()

    def close(self) -> None:
        if self.comm is not None:
            lifetime.forget(self)
            self.jobs.stop()
            for part in (*self.children, self.layout):
                close_all(part)
        super().close()

    def in_words(self) -> str:
        """What stands for the panel where neither it nor its picture can be shown."""
        return snapshot.words_in_sight(self)

    def __repr__(self) -> str:
        return f"<eduboard {type(self).__name__}>"

    def caption(self) -> str:
        """What a reader of its picture needs besides, in a line or two."""
        return self.in_words()

    def still(self) -> Still:
        """What stands for the panel in a notebook that is read without a kernel."""
        return Still(snapshot.scenes_in_sight(self), "", self.in_words())

    def _repr_mimebundle_(self, **options: Any) -> dict[str, Any]:
        return {**super()._repr_mimebundle_(**options), **self.still().bundle(self.say(RUN_TO_SEE))}
