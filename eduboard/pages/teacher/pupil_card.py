"""What a teacher can do about one pupil."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from html import escape
from typing import Any

from eduboard.core.errors import EduboardError
from eduboard.lessons import course
from eduboard.live import errands, givings, roster, tables, transfers, visits
from eduboard.live.overview import Standing
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.widgets.controls import Button, Menu, Text, group, html, set_children, show

ALL_WORK, NOBODYS, HARDER = "all", "nobody", "harder"


class PupilCard(Sheet):
    def __init__(self, console: Console, pupil: int, on_done: Callable[[], None]) -> None:
        super().__init__(console, "eb-column eb-pupil-card")
        say, file, act, self._pupil = self.say, console.file, console.act, pupil
        self._words, self._undoing, self._listed = html(), group(()), list[object]()
        known = roster.by_id(file, pupil)
        seat = Text(
            known.seat, description=say("Seat number"), placeholder=say("No."), classes="eb-unlabelled eb-seat-number"
        )
        name = Text(known.name, description=say("Name"), placeholder=say("Name"), classes="eb-unlabelled eb-grow")
        rename = Button(say("Rename"), act(lambda: roster.rename(file, pupil, seat.value, name.value)))
        self._hand = Button(say("Lower the hand"), act(visits.set_hand, file, pupil, False))
        self._table = Menu(say("Table"), act(self._seat), "eb-unlabelled")
        self._other = Menu(say("Give this pupil other work…"), lambda _: None, "eb-unlabelled eb-grow")
        self._work = Menu(say("Move this work…"), lambda _: None, "eb-unlabelled")
        self._target = Menu(say("to the child who did it…"), lambda _: None, "eb-unlabelled eb-grow")
        remove = console.asking_first(
            say("Remove"), say("Really remove?"), lambda: True, lambda: transfers.remove(file, pupil)
        )
        move = console.asking_first(say("Move"), say("Really merge?"), lambda: self._work.value == ALL_WORK, self._move)
        self.holds(
            self._words,
            self._hand,
            self._table,
            group((self._other, Button(say("Give"), act(self._give))), "eb-row"),
            self._work,
            group((self._target, move), "eb-row"),
            self._undoing,
            group((seat, name, rename), "eb-row"),
            group((remove, Button(say("Close"), on_done, "eb-main")), "eb-even"),
        )

    def _seat(self, table: int | str | None) -> None:
        file, offer = self.console.file, self.console.overview.assignment.group_offer()
        with file.change():
            tables.seat_at(file, self._pupil, tables.new_table(file) if isinstance(table, str) else table, offer)

    def _give(self) -> None:
        file, form = self.console.file, self.console.overview.assignment.form
        match self._other.value:
            case ("giving", giving):
                errands.send(file, giving, [self._pupil])
            case ("lesson", number):
                errands.send_lesson(
                    file, "own", self.console.own_lessons.text_of(number), course.built_in(number), self._pupil
                )
            case str() if form:
                errands.send_harder(file, form, self._pupil)
            case _:
                raise EduboardError("First choose the work to give.")
        self._other.index = 0

    def _move(self) -> None:
        file, work, target = self.console.file, self._work.value, self._target.value
        if work is None or target is None:
            raise EduboardError("First choose the work, and the child who did it.")
        if work != ALL_WORK:
            transfers.move(file, work, None if target == NOBODYS else target)
        elif target != NOBODYS:
            transfers.merge(file, self._pupil, target)
        else:
            raise EduboardError("Choose two different pupils who are in the class.")

    def paint(self) -> None:
        overview = self.console.overview
        standing = next(each for each in overview.standings if each.pupil.id == self._pupil)
        self._paint_words(standing)
        show(self._hand, bool(standing.pupil.has_hand_up))
        self._paint_table(standing.pupil)
        self._paint_other_work()
        self._paint_moving()

    def _paint_words(self, standing: Standing) -> None:
        say, lines = self.say, []
        if standing.mood in ("gone", "stuck"):
            lines.append(say("Last worked {ago}.", ago=say.ago(standing.quiet_seconds)))
        wrong = (answer for answer in standing.answers if answer.asked.is_marked and answer.is_right is False)
        lines += [f"✗ {answer.asked.text} → {answer.reply}" for answer in wrong]
        helped = (answer for answer in standing.answers if answer.asked.is_marked and answer.is_helped)
        lines += [f"(✓) {each.asked.text} · {say('hints: {hints}', hints=each.hints)}" for each in helped]
        self._words.value = f"<h2>{escape(standing.pupil.label)}</h2>" + "".join(
            f"<p>{escape(line)}</p>" for line in lines
        )

    def _paint_table(self, pupil: roster.Pupil) -> None:
        say, overview = self.say, self.console.overview
        seated: list[tuple[str, int | str | None]] = [(say("No table"), None)]
        for table in tables.occupied(overview.file):
            if table.number or table.id == pupil.table_id:
                title = say("Table {number}", number=table.number) if table.number else say("On one tablet")
                seated.append((title, table.id))
        ids = [table for _, table in seated]
        self._table.fill(
            [*seated, (say("A new table"), "new")], ids.index(pupil.table_id) if pupil.table_id in ids else 0
        )
        show(self._table, bool(pupil.is_here and not pupil.errand and overview.assignment.group_offer()))

    def _paint_other_work(self) -> None:
        """The lessons that the class has had without this pupil come first."""
        say, file, now = self.say, self.console.file, self.console.overview.state.giving
        every = givings.all_given(file)
        titles, attended = givings.distinct_titles(every, say), givings.answered_by(file, self._pupil)
        earlier = [each for each in every if each.purpose == "class" and each.id != now]
        options: list[tuple[str, object]] = [
            (
                titles[each.id] if each.id in attended else say("{lesson} (missed)", lesson=titles[each.id]),
                ("giving", each.id),
            )
            for each in sorted(earlier, key=lambda each: each.id in attended)
        ]
        options += [(say("Harder puzzles"), HARDER)] * bool(now)
        for number in sorted(course.FILES.keys() - {each.number for each in every if each.purpose == "class"}):
            title = say("Lesson {number}: {title}", number=number, title=course.label(number, say.lang).title)
            options.append((title, ("lesson", number)))
        _offer(self._other, options)

    def _paint_moving(self) -> None:
        say, file, act = self.say, self.console.file, self.console.act
        labels = {each.id: each.label for each in roster.everyone(file)}
        work = [(transfers.told(file, each, say), each.visit) for each in transfers.work_of_pupil(file, self._pupil)]
        _offer(self._work, [*work, (say("All of it: two names for one child"), ALL_WORK)])
        others = [(each.label, each.id) for each in self.console.overview.pupils if each.id != self._pupil]
        _offer(self._target, [*others, (say("Nobody in this class"), NOBODYS)])

        waiting, moved = errands.waiting_for(file, self._pupil), transfers.of_pupil(file, self._pupil)
        twins = transfers.merged_into(file, self._pupil)
        if self._listed != (listed := [waiting, moved, twins]):
            self._listed, rows = listed, []
            for giving in waiting:
                words = say("To do: {lesson}", lesson=givings.by_id(file, giving).title(say))
                rows.append(_undo_row(words, Button(say("Take it back"), act(errands.end, file, self._pupil, giving))))
            for each in moved:
                words = say(
                    "Moved from “{source}” to “{target}”: {work}",
                    source=labels.get(each.source) or say("Nobody in this class"),
                    target=labels.get(each.target or 0) or say("Nobody in this class"),
                    work=transfers.told(file, transfers.work_of_visit(file, each.visit), say),
                )
                rows.append(_undo_row(words, Button(say("Undo"), act(transfers.undo, file, each.id))))
            for twin in twins:
                words = say("All the work of “{name}” was moved here.", name=labels[twin])
                rows.append(_undo_row(words, Button(say("Undo"), act(transfers.bring_back, file, twin))))
            set_children(self._undoing, rows)


def _offer(menu: Menu, options: Sequence[tuple[str, Any]]) -> None:
    """Under its label, which stands for no choice. What was chosen stays so."""
    values = [None, *(value for _, value in options)]
    menu.fill([(menu.description, None), *options], values.index(menu.value) if menu.value in values else 0)


def _undo_row(words: str, button: Button) -> Any:
    return group((html(f"<small>{escape(words)}</small>", "eb-grow"), button), "eb-row eb-quote")
