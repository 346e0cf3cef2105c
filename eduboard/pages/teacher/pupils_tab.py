"""Who is on which step, and who is stuck or gone."""

from __future__ import annotations

from collections import Counter
from html import escape
from typing import Any

from eduboard.live import assignment, roster, transfers, visits
from eduboard.live.overview import Standing
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.pages.teacher.pupil_card import PupilCard
from eduboard.results.answers import marks
from eduboard.widgets.controls import Button, close_all, group, html, set_children, set_class, show

AT_START, DONE, OTHER_WORK, NOT_HERE = "(start)", "(done)", "(other work)", "(not here)"


class PupilsTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-two-parts")
        self._rows, self._summary = group((), "eb-column eb-step-rows"), html()
        self._door = Button(
            "", console.act(lambda: console.file.set_state(is_door_closed=not console.file.state.is_door_closed))
        )
        self._aside, self._card = group(()), group(())
        self._end = console.asking_first(
            self.say("End this meeting"),
            self.say("Really? Each tablet will ask who is there"),
            lambda: True,
            lambda: visits.end_meeting(console.file),
        )
        self._class = group((self._summary, self._door, self._end, self._aside))
        self._chips: dict[int, Button] = {}
        self._in_row: dict[str, Any] = {}
        self._rows_of: object = None
        self._set_aside: list[roster.Pupil] = []
        self._chosen: int | None = None
        self.holds(self._rows, group((self._card, self._class), "eb-column eb-side"))

    def _choose(self, pupil: int | None) -> None:
        self._chosen = pupil
        done = self.console.act(self._choose, None)
        set_children(self._card, [] if pupil is None else [PupilCard(self.console, pupil, done)])

    def _make_rows(self) -> None:
        say, form, rows = self.say, self.console.overview.assignment.form, []
        for chips in self._in_row.values():
            chips.children = ()
        titles = {AT_START: say("At the start") if form else say("Pupils")}
        if form:
            titles |= {step.id: f"{n}. {step.title}" for n, step in enumerate(form.steps, 1)} | {DONE: say("Done")}
        titles |= {OTHER_WORK: say("At other work"), NOT_HERE: say("Not here")}
        self._in_row = {key: group((), "eb-row eb-chips") for key in titles}
        for key, title in titles.items():
            parts = [html(f"<b>{escape(title)}</b>"), self._in_row[key]]
            if key not in (AT_START, DONE, OTHER_WORK, NOT_HERE):
                call = self.console.act(assignment.call_to_step, self.console.file, key)
                parts.append(Button(say("Bring all here"), call))
            rows.append(group(parts, "eb-step-row"))
        set_children(self._rows, rows)

    def paint(self) -> None:
        overview, say = self.console.overview, self.say
        if self._rows_of is not overview.assignment:
            self._rows_of = overview.assignment
            self._make_rows()
        chips = {standing.pupil.id: self._chip(standing) for standing in overview.standings}
        for key, row in self._in_row.items():
            row.children = tuple(chips[each.pupil.id] for each in overview.standings if _row_of(each) == key)
        for row in self._rows.children[-2:]:
            show(row, bool(row.children[1].children))
        for pupil in self._chips.keys() - chips.keys():
            close_all(self._chips.pop(pupil))
        if self._chosen not in (None, *chips):
            self._choose(None)
        for card in self._card.children:
            card.paint()
        show(self._class, self._chosen is None)
        moods = Counter(standing.mood for standing in overview.standings)
        counts = say(
            "Hands up: {hands} · stuck: {stuck} · gone: {gone}",
            hands=moods["hand up"],
            stuck=moods["stuck"],
            gone=moods["gone"],
        )
        key = say("Beside a name: first answers that were right, of those given. Tap a name for more.")
        joined = say("Joined: {count}", count=len(overview.present))
        self._summary.value = f"<h2>{escape(joined)}</h2><p>{escape(counts)}</p><small>{escape(key)}</small>"
        self._door.description = say("Open the door") if overview.state.is_door_closed else say("Close the door")
        set_class(self._door, "eb-on", bool(overview.state.is_door_closed))
        show(self._end, bool(overview.present))
        self._paint_set_aside()

    def _chip(self, standing: Standing) -> Button:
        say, pupil, mood = self.say, standing.pupil, standing.mood
        if pupil.id not in self._chips:
            self._chips[pupil.id] = Button("", self.console.act(self._choose, pupil.id), "eb-chip", repeats=True)
        chip, figures = self._chips[pupil.id], marks(standing.answers)
        score = f"{figures.right}/{figures.answered}" if figures.answered else ""
        notes = {"gone": say("gone"), "hand up": say("hand up"), "stuck": say("stuck")}
        chip.description = " · ".join(filter(None, (pupil.label, score, notes.get(mood))))
        for name in (*notes, "absent"):
            set_class(chip, f"eb-{name.replace(' ', '-')}", name == mood)
        set_class(chip, "eb-on", pupil.id == self._chosen)
        return chip

    def _paint_set_aside(self) -> None:
        file = self.console.file
        pupils = [pupil for pupil in roster.everyone(file) if not pupil.is_in_class]
        if [pupil.id for pupil in pupils] != [pupil.id for pupil in self._set_aside]:
            self._set_aside = pupils
            back = (
                (self.say("Bring back {name}", name=p.label), self.console.act(transfers.bring_back, file, p.id))
                for p in pupils
            )
            set_children(self._aside, (Button(text, act) for text, act in back))


def _row_of(standing: Standing) -> str:
    progress = standing.progress
    if not standing.pupil.is_here or standing.pupil.errand:
        return OTHER_WORK if standing.pupil.is_here else NOT_HERE
    if progress is None or not progress.index:
        return AT_START
    return progress.page.step.id if progress.page.step else DONE
