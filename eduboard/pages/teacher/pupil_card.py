"""What a teacher can do about one pupil."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from eduboard.core.errors import EduboardError
from eduboard.live import roster, tables, works
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.widgets.controls import Button, Menu, Text, group, html, show


class PupilCard(Sheet):
    def __init__(self, console: Console, pupil: int, on_done: Callable[[], None]) -> None:
        super().__init__(console, "eb-column eb-pupil-card")
        say, file, act, self._pupil = self.say, console.file, console.act, pupil
        self._words = html()
        name = Text(roster.by_id(file, pupil).name, description=say("Name"), classes="eb-unlabelled eb-grow")
        self._hand = Button(say("Lower the hand"), act(roster.set_hand, file, pupil, False))
        self._table = Menu(say("Table"), act(self._seat), "eb-unlabelled")
        self._twin = Menu(say("The same child as…"), lambda _: None, "eb-unlabelled eb-grow")
        self.holds(
            self._words,
            self._hand,
            group((name, Button(say("Rename"), act(lambda: roster.rename(file, pupil, name.value)))), "eb-row"),
            self._table,
            group(
                (
                    self._twin,
                    console.asking_first(
                        say("Merge"), say("Really merge?"), lambda: bool(self._twin.value), self._merge
                    ),
                ),
                "eb-row",
            ),
            Button(say("Move to a new tablet"), act(roster.free_from_tablet, file, pupil)),
            Button(say("Remove"), act(works.remove, file, pupil)),
            Button(say("Close"), on_done, "eb-main"),
        )

    def _seat(self, table: int | str | None) -> None:
        file, offer = self.console.file, self.console.overview.assignment.group_offer()
        with file.change():
            tables.seat_at(file, self._pupil, tables.new_table(file) if isinstance(table, str) else table, offer)

    def _merge(self) -> None:
        if self._twin.value is None:
            raise EduboardError("First choose the other name under which this child joined.")
        works.merge(self.console.file, self._twin.value, self._pupil)

    def paint(self) -> None:
        say, overview = self.say, self.console.overview
        standing = next(each for each in overview.standings if each.pupil.id == self._pupil)
        pupil, lines = standing.pupil, []
        if pupil.status == "moving":
            lines.append(say("On the new tablet, open the class's link and join as “{name}”.", name=pupil.name))
        elif standing.mood in ("gone", "stuck"):
            lines.append(say("Last worked {ago}.", ago=say.ago(standing.quiet_seconds)))
        wrong = (answer for answer in standing.answers if answer.asked.is_marked and answer.is_right is False)
        lines += [f"✗ {answer.asked.text} → {answer.reply}" for answer in wrong]
        helped = (answer for answer in standing.answers if answer.asked.is_marked and answer.is_helped)
        lines += [f"(✓) {each.asked.text} · {say('hints: {hints}', hints=each.hints)}" for each in helped]
        self._words.value = f"<h2>{escape(pupil.name)}</h2>" + "".join(f"<p>{escape(line)}</p>" for line in lines)
        show(self._hand, bool(pupil.has_hand_up))

        seated: list[tuple[str, int | str | None]] = [(say("No table"), None)]
        for table in tables.occupied(overview.file):
            if table.number or table.id == pupil.table_id:
                title = say("Table {number}", number=table.number) if table.number else say("On one tablet")
                seated.append((title, table.id))
        ids = [table for _, table in seated]
        self._table.fill(
            [*seated, (say("A new table"), "new")], ids.index(pupil.table_id) if pupil.table_id in ids else 0
        )
        show(self._table, overview.assignment.group_offer() is not None)

        others = [(each.pupil.name, each.pupil.id) for each in overview.standings if each is not standing]
        twins = [None, *(other for _, other in others)]
        chosen = twins.index(self._twin.value) if self._twin.value in twins else 0
        self._twin.fill([(say("The same child as…"), None), *others], chosen)
