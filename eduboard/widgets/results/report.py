"""A class's results on screen: the table, the chart, any group's replay, and the CSV."""

from __future__ import annotations

import copy
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.results import rows, table
from eduboard.results.chart import chart
from eduboard.results.hand_ins import ClassResults
from eduboard.results.tidy import answers_table
from eduboard.widgets.controls import Button, Dropdown, download_link, group, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.results.answer_replay import AnswerReplay
from eduboard.widgets.results.export_box import ExportBox
from eduboard.widgets.scroller import Scroller
from eduboard.widgets.table.play import replay_table


class Report(Panel):
    def __init__(self, context: Context, results: ClassResults) -> None:
        super().__init__(say := results.say, "eb-hand-ins", context)
        self.replay: Panel | None = None
        self._replays: list[tuple[str, Game | PuzzleWork]] = []
        self.chooser = Dropdown(description=say("Replay"), classes="eb-grow")
        self._status, self._rows, self._chart, self._csv = html(), html(), html(), html()
        self._table = group((self._rows,))
        self.exports = ExportBox(self, lambda: [answers_table(self._results)])
        self._download = group((self._csv, self.exports), "eb-row")
        self._watching = group((self.chooser, Button(say("Watch"), self.guarded(self._watch))), "eb-row")
        self._scroller = Scroller()
        self._screen = group((self._scroller,))
        self.set_body(self._download, self._status, self._table, self._watching, self._screen, self._chart)
        count = len(results.hand_ins)
        status = say("Hand-ins in the table: {count}.", count=count) if count else say("Nobody has begun yet.")
        self.show_results(results, escape(status))

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One dictionary for each hand-in. ``docs/reference/results.md`` lists the keys."""
        return rows.rows(self._results)

    def csv(self) -> bytes:
        return rows.spreadsheet(self._results)

    def show_results(self, results: ClassResults, status: str) -> None:
        say, self._results = self.say, results
        self._status.value = status
        self._rows.value, self._chart.value = table.table(results), chart(results)
        self.exports.clear()
        self._csv.value = download_link(say("Download CSV"), "results.csv", self.csv(), "text/csv")
        self._replays = [
            (f"{each.name} · {title}", work)
            for each in results.hand_ins
            for title, work in table.replays(results, each)
        ]
        self.chooser.options = [(label, place) for place, (label, _) in enumerate(self._replays)]
        self.chooser.index = 0 if self._replays else None
        show(self._watching, bool(self._replays))
        for part in (self._table, self._chart, self._download):
            show(part, bool(results.hand_ins))

    def show_in_place_of_results(self, status: str, *parts: Any) -> None:
        self._status.value, self._table.children = status, (self._rows, *parts)
        for part in (self._rows, self._chart, self._download, self._watching):
            show(part, False)
        show(self._table, True)

    def _watch(self) -> None:
        _, work = self._replays[self.chooser.value]
        if isinstance(work, Game):
            # A copy, so that the teacher's side lines change no result.
            game = copy.deepcopy(work)
            game.goto(0)
            self._put_on_screen(replay_table(self.context, game, self.say.lang))
        else:
            self._put_on_screen(AnswerReplay(work, self.say))

    def _put_on_screen(self, replay: Panel | None) -> None:
        old, self.replay = self.replay, replay
        self._screen.children = (self._scroller, replay) if replay else (self._scroller,)
        if old:
            old.close()
        if replay:
            self._scroller.scroll()

    def in_words(self) -> str:
        return self.say("What the class handed in")
