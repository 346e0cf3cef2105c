"""The desk of a live class. What it reads is filed under the pupils, and it asks where it cannot tell whose."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.games.puzzle_sets import puzzle_words
from eduboard.live import givings, homework, roster
from eduboard.pages.teacher.console import Console
from eduboard.results.importing import notices
from eduboard.results.importing.inbox import Inbox
from eduboard.results.importing.ledger import Entry
from eduboard.results.table import work_name
from eduboard.widgets.controls import Button, Menu, group, html, set_children, show
from eduboard.widgets.results.desk import Desk

# Each question is a list of the whole class. The rest follow as these are answered.
QUESTIONS_AT_A_TIME = 12
NEW_PUPIL = 0


class HandInsTab(Desk):
    def __init__(self, console: Console) -> None:
        self._console, self._file = console, console.file
        self._questions, self._filed = group(()), html()
        say = console.say
        self._out = console.asking_first(
            say("Take these out of the class"), say("Really take them all out?"), lambda: True, self._take_out
        )
        self._out.add_class("eb-leave")
        self._class_as_it_was: object = None
        self._waiting: list[Entry] = []
        given = givings.all_given(console.file)
        texts = [each.text for each in given if each.number is None and each.purpose in ("class", "own")]
        inbox = Inbox(puzzle_words(say.lang), console.own_lessons, texts=texts)
        super().__init__(console.context, inbox, f"desk of {console.file.path.stem}", resumes=True)

    def paint(self) -> None:
        """A name that the class has gained may settle a question."""
        if self._class_as_it_was != [(each.id, each.label) for each in self._console.overview.pupils]:
            self.show_reading()

    def show_reading(self) -> None:
        say, file, results = self.say, self._file, self.inbox.results()
        pupils, labels = roster.in_class(file), {each.id: each.label for each in roster.everyone(file)}
        self._class_as_it_was = [(each.id, each.label) for each in pupils]
        filed, questions, count = [], [], 0
        for entry, whose in homework.file_all(file, self.inbox.ledger.entries, self.inbox.lesson_texts):
            what = f"{entry.hand_in.name or say('No name')} · {work_name(results, entry.hand_in)}"
            if whose.reason:
                questions.append((entry, what, say.tell(whose.reason)))
            else:
                owners = say(", ").join(labels[each] for each in whose.pupils) or say("replaced, or left out")
                filed.append(f"<li>{escape(what)} → <b>{escape(owners)}</b></li>")
                count += bool(whose.pupils)
        self._waiting = [entry for entry, _, _ in questions if entry.is_sure]
        rows = [self._question(*each, pupils) for each in questions[:QUESTIONS_AT_A_TIME]]
        if questions:
            words = say("Not in the class yet: {count}. Whose are they?", count=len(questions))
            rows.insert(0, html(f'<h3 role="alert">{escape(words)}</h3>'))
        if len(self._waiting) > 1 and not any(pupil.is_listed for pupil in pupils):
            rows.append(Button(say("They are all new pupils"), self.guarded(self._add_all), "eb-leave"))
        set_children(self._questions, rows)
        summary = escape(
            say(
                "Filed in this class: {count}. The marks are under Unit, and stay there if you start again.",
                count=count,
            )
        )
        self._filed.value = f'<h3>{summary}</h3><ul class="eb-filed">{"".join(filed)}</ul>' if filed else ""
        self.show_in_place_of_results(notices.status(self.inbox, say), self._questions, self._filed, self._out)
        show(self._out, count > 0)
        show(self._questions, bool(questions))

    def _question(self, entry: Entry, what: str, reason: str, pupils: list[roster.Pupil]) -> Any:
        say = self.say
        menu = Menu(say("Whose is it?"), self.guarded(lambda pupil: self._answer(entry, pupil)), "eb-unlabelled")
        new = [(say("A new pupil with this name"), NEW_PUPIL)] * bool(entry.hand_in.name)
        menu.fill([(menu.description, None), *((each.label, each.id) for each in pupils), *new])
        words = html(f"<b>{escape(what)}</b><br><small>{escape(reason)}</small>", "eb-grow")
        return group((words, menu), "eb-row eb-doubt")

    def _answer(self, entry: Entry, pupil: int | None) -> None:
        try:
            if pupil == NEW_PUPIL:
                homework.file_as_new_pupils(self._file, [entry], self.inbox.lesson_texts)
            elif pupil:
                homework.file_under(self._file, entry, [pupil], self.inbox.lesson_texts)
        finally:
            self.show_reading()

    def _take_out(self) -> None:
        homework.take_out(self._file, self.inbox.ledger.entries)
        self.show_reading()

    def _add_all(self) -> None:
        homework.file_as_new_pupils(self._file, self._waiting, self.inbox.lesson_texts)
        self.show_reading()
