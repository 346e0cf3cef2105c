"""The whole unit on one page: what to teach again, and how each pupil has done."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.live import assignment, givings, reteaching
from eduboard.live.class_results import class_results, has_free_games
from eduboard.live.reteaching import Weakness
from eduboard.live.unit import FEWEST_TO_TELL, Unit
from eduboard.pages.teacher import played_out, unit_grid
from eduboard.pages.teacher.console import Console, Sheet, heading, note
from eduboard.results.tidy import answers_table
from eduboard.widgets.controls import Button, Menu, close_all, group, html, set_children, show
from eduboard.widgets.results.export_box import ExportBox
from eduboard.widgets.results.report import Report

THINGS_TO_TEACH_AGAIN = 3
FREE_PLAY = 0


class WeaknessCard(Sheet):
    def __init__(self, console: Console, weakness: Weakness) -> None:
        super().__init__(console, "eb-column eb-weakness")
        self._weakness, self._shown = weakness, played_out.played_out(weakness, self.say.lang)
        self._title, self._body, self._who = html(), html(), html()
        self._puzzles = Button(
            "", console.act(lambda: reteaching.send_puzzles(console.file, self._weakness)), "eb-main"
        )
        project = Button(self.say("Show on the projector"), console.act(console.project, "again", weakness.key))
        self.holds(self._title, self._body, self._who, group((self._puzzles, project), "eb-even"))

    def follow(self, weakness: Weakness, unit: Unit) -> None:
        say, self._weakness = self.say, weakness
        count = say(
            "{count} of {pupils} missed it", count=len(weakness.missed) + weakness.mended, pupils=weakness.answered
        )
        source = f"<small>{escape(weakness.giving.title(say))} · <b>{escape(count)}</b></small>"
        self._title.value = f"{source}<h3>{escape(self._shown.title)}</h3>"
        self._body.value = self._shown.markup(weakness.times, say)
        who = [row.pupil.label for row in unit.rows if row.pupil.id in weakness.missed]
        since = [say("Got it right since: {count}.", count=weakness.mended)] if weakness.mended else []
        self._who.value = f"<small>{escape(' '.join([*since, say('Not right yet: {names}', names=who)]))}</small>"
        to_send = len(reteaching.not_sent(self.console.file, weakness))
        self._puzzles.description = (
            say("Send fresh puzzles ({count})", count=to_send) if to_send else say("✓ Puzzles sent")
        )
        self._puzzles.disabled = not to_send


class UnitTab(Sheet):
    """A lesson's report stays as it was opened, so that a replay is not interrupted."""

    def __init__(self, console: Console) -> None:
        super().__init__(console)
        say = self.say
        self.report: Report | None = None
        self._stamp: object = None
        self._cards: dict[object, WeaknessCard] = {}
        self._card_box, self._grid, self._report_box = group((), "eb-weaknesses"), html(), group(())
        self._teach_again = group((heading(say("Teach again")), self._card_box))
        self._reports = Menu(say("Report"), console.act(self._open_report), "eb-unlabelled")
        key = say(
            "Each figure is the answers that were right first time, of those given. A goal needs {count} answers.",
            count=FEWEST_TO_TELL,
        )
        self._whole = group((self._teach_again, heading(say("Pupils by lessons")), note(key), self._grid))
        self._exports = ExportBox(console, self._tables)
        self._go_on = Button(say("Go on with this lesson in class"), console.act(self._carry_on))
        self.holds(group((self._reports, self._go_on, self._exports), "eb-row"), self._whole, self._report_box)

    def _tables(self) -> list[Any]:
        file, say = self.console.file, self.say
        return [
            answers_table(class_results(file, say.lang, with_free_play=False)),
            unit_grid.data_table(Unit(file), say),
        ]

    def _carry_on(self) -> None:
        giving = givings.by_id(self.console.file, self._reports.value)
        assignment.carry_on(self.console.file, giving, giving.text, giving.form("en"))

    def _open_report(self, giving: int | None) -> None:
        console = self.console
        results = giving is not None and class_results(console.file, self.say.lang, [giving], giving == FREE_PLAY)
        self.report = Report(console.context, results) if results else None
        if self.report:
            show(self.report.exports, False)
        set_children(self._report_box, filter(None, [self.report]))
        show(self._whole, self.report is None)

    def paint(self) -> None:
        file, say = self.console.file, self.say
        chosen = self._reports.value
        is_earlier = chosen and chosen != file.state.giving and givings.by_id(file, chosen).purpose == "class"
        show(self._go_on, bool(is_earlier))
        stamp = file.revision, file.value("SELECT max(turned) FROM places")
        if stamp == self._stamp or self.report:
            return
        self._stamp, unit = stamp, Unit(file)
        self._grid.value = unit_grid.markup(unit, say)
        titles = givings.distinct_titles([*unit.givings.values()], say)
        reports = [(titles[each.id], each.id) for each in unit.lessons if each.id in unit.begun]
        reports += [(say("Games outside lessons"), FREE_PLAY)] * has_free_games(file)
        self._reports.fill([(say("The whole unit"), None), *reports])

        old, self._cards = self._cards, {}
        for weakness in reteaching.weaknesses(unit)[:THINGS_TO_TEACH_AGAIN]:
            key = weakness.key, repr(weakness.reply), weakness.times
            self._cards[key] = card = old.pop(key, None) or WeaknessCard(self.console, weakness)
            card.follow(weakness, unit)
        self._card_box.children = tuple(self._cards.values())
        for card in old.values():
            close_all(card)
        show(self._teach_again, bool(self._cards))
