"""The teacher's desk: paste or upload what the class handed in, and get one table."""

from __future__ import annotations

import copy
from html import escape
from pathlib import Path
from typing import Any

import anywidget
import ipywidgets

from eduboard.core.errors import EduboardError
from eduboard.formats.puzzle_codes import PuzzleWork, is_shared_puzzle
from eduboard.game import Game
from eduboard.games.puzzle_sets import puzzle_words
from eduboard.i18n.words import Words
from eduboard.results import page as results_page
from eduboard.results import rows as results_table
from eduboard.results.importing import naming
from eduboard.results.importing.inbox import Inbox
from eduboard.results.importing.ledger import is_in_doubt
from eduboard.results.importing.listing import Listing
from eduboard.widgets.controls import Button, File, Menu, Upload, download_link, group, html, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.puzzles.quiz import puzzles
from eduboard.widgets.results.answer_replay import AnswerReplay
from eduboard.widgets.table.play import replay_table


def collect(*hand_ins: object, names: naming.Names = None, lang: str = "en") -> Desk:
    """One table of a class's lessons, games and puzzles. ``hand_ins`` are texts with codes, paths, folders or games.

    To mark a lesson of your own, give its file among them.

    ``names`` says where the names are: a heading, a column's number, "above", "below", "beside", "file", "folder",
    or a list of these to join.
    """
    say, results = puzzle_words(lang), Inbox(names, lang)
    results.add(hand_ins)
    return Desk(results, say)


class _Scroller(anywidget.AnyWidget):
    """Brings the box that it stands in into view."""

    _esm = (Path(__file__).parents[1] / "static" / "bring_into_view.js").read_text(encoding="utf-8")

    def scroll(self) -> None:
        # By way of the layout, for the reason in ``PageLink.tell``.
        self.layout.send({})


class Desk(Panel):
    def __init__(self, results: Inbox, say: Words) -> None:
        super().__init__(say, "eb-hand-ins")
        self._results = results
        # A paste with a problem stays in the box to be mended.
        self._in_box: Listing | None = None
        self._pasted = ""
        # The paste or file that the menu of names is about.
        self._listing: Listing | None = None
        self._choices: list[tuple[str, ...] | None] = []
        self._replays: list[tuple[str, Game | PuzzleWork]] = []
        self.replay: Panel | None = None

        self.box = ipywidgets.Textarea(
            description=say("Hand-in codes"),
            placeholder=say(
                "Paste all the codes here, or drop files. Names may stand beside them; a form's export works too."
            ),
            rows=3,
            _dom_classes=["eb-unlabelled", "eb-for-codes"],
        )
        self.upload = Upload(say("Choose files"), self.guarded(self._read_files), "eb-many eb-for-codes")
        self.chooser = ipywidgets.Dropdown(description=say("Replay"), _dom_classes=["eb-grow"])
        self._status, self._table, self._chart, self._download = html(), html(), html(), html()
        self._clear = Button(say("Start again"), self.guarded(self._start_again), "eb-for-codes")
        controls = (Button(say("Add to the table"), self.guarded(self._read_box), "eb-main eb-for-codes"), self.upload)
        self._watching = group((self.chooser, Button(say("Watch"), self.guarded(self._watch))), "eb-row")
        self._lists = Menu(say("List"), self.guarded(self._pick_listing))
        self._names = Menu(say("Names from"), self.guarded(self._choose_names))
        self._agree = Button(say("The names are right"), self.guarded(self._accept_names))
        self._naming = group((self._lists, self._names, self._agree), "eb-row eb-naming")
        self._notes, self._scroller = html(), _Scroller(_dom_classes=["eb-hidden"])
        self._screen = group((self._scroller,))
        self.set_body(
            html(f"<h2>{escape(say('What the class handed in'))}</h2>", "eb-for-codes"),
            self.box,
            group((*controls, self._download, self._clear), "eb-row"),
            self._status,
            self._naming,
            self._table,
            self._notes,
            self._watching,
            self._screen,
            self._chart,
        )
        self._show_new()

    @property
    def rows(self) -> list[dict[str, Any]]:
        """One dictionary for each hand-in. ``docs/results.md`` lists the keys."""
        return results_table.rows(self._results, self.say)

    @property
    def problems(self) -> list[str]:
        """Each layout that can be read in two ways, and each line or file that could not be read, with the cause."""
        return [self.say.tell(problem) for problem in self._results.problems]

    @property
    def notes(self) -> list[str]:
        """Where the names came from, and each line or file that was left aside, with the reason."""
        return [self.say.tell(note) for note in (*self._results.name_sources(), *self._results.ledger.notes)]

    def csv(self) -> bytes:
        return results_table.spreadsheet(self._results, self.say)

    def add(self, *hand_ins: object, names: naming.Names = None) -> None:
        """More of what ``collect`` takes."""
        self._results.add(hand_ins, names)
        self._show_new()

    def _read_box(self) -> None:
        if not self.box.value.strip():
            raise EduboardError("The box is empty. Paste the codes into it first.")
        if is_shared_puzzle(self.box.value):
            # It holds nobody's work, so it opens under the table.
            self._put_on_screen(puzzles(self.box.value, lang=self.say.lang))
            self.box.value = ""
            self._scroller.scroll()
            return
        self._pasted = self.box.value
        self._in_box = self._results.add_paste(self._pasted, self._in_box)
        self._show_new()

    def _read_files(self, files: list[File]) -> None:
        self._results.add_files(files)
        self._show_new()

    def _show_new(self) -> None:
        """The menu of names turns to the first listing that is in doubt, or else to the latest."""
        listings = self._results.named_listings()
        self._listing = next(filter(is_in_doubt, listings), listings[-1] if listings else None)
        self._refresh()

    def _pick_listing(self, place: int) -> None:
        self._listing = self._results.named_listings()[place]
        self._refresh_naming()

    def _choose_names(self, place: int) -> None:
        if self._listing:
            self._results.choose(self._listing, self._choices[place])
            self._refresh()

    def _accept_names(self) -> None:
        if self._listing:
            self._results.choose(self._listing, self._listing.keys)
            self._show_new()

    def _start_again(self) -> None:
        """Takes two presses, since a class's work is not to be lost by a slip."""
        asking = self.say("Really empty the table?")
        if self._clear.description != asking:
            self._clear.description = asking
            return
        self._results, self._in_box = Inbox(self._results.names, self.say.lang), None
        self._put_on_screen(None)
        self._show_new()

    def _refresh_naming(self) -> None:
        say, listing, listings = self.say, self._listing, self._results.named_listings()
        show(self._naming, listing is not None)
        if listing is None:
            return
        titles = [(f"{n + 1}. {say.tell(each.title)}", n) for n, each in enumerate(listings)]
        self._lists.fill(titles, listings.index(listing))
        show(self._lists, len(listings) > 1)
        choices = naming.choices(listing)
        self._choices = [*(keys for _, keys in choices), None]
        labels = [*(say.tell(label) for label, _ in choices), say("leave this list out of the table")]
        options = [(label, place) for place, label in enumerate(labels)]
        self._names.fill(options, len(choices) if listing.is_left_out else naming.present(listing, choices))
        show(self._agree, is_in_doubt(listing))

    def _refresh(self) -> None:
        results, say = self._results, self.say
        if self._in_box and self._in_box not in results.ledger.troubled and not is_in_doubt(self._in_box):
            if self.box.value == self._pasted:
                self.box.value = ""
            self._in_box = None
        self._status.value = results_page.status(results, say)
        self._notes.value = results_page.notes(results, say)
        self._refresh_naming()
        self._table.value = results_page.table(results, say)
        self._chart.value = results_page.chart(results, say)
        self._download.value = download_link(say("Download CSV"), "results.csv", self.csv(), "text/csv")
        self._clear.description = say("Start again")
        names = results_table.group_names(results, say)
        self._replays = [
            (f"{name} · {title}", work)
            for name, entry in zip(names, results.entries, strict=True)
            for title, work in results_page.replays(results, entry, say)
        ]
        self.chooser.options = [(label, place) for place, (label, _) in enumerate(self._replays)]
        self.chooser.index = 0 if self._replays else None
        show(self._watching, bool(self._replays))
        for part in (self._table, self._chart, self._download):
            show(part, bool(names))
        show(self._clear, bool(results.listings))

    def _watch(self) -> None:
        _, work = self._replays[self.chooser.value]
        if isinstance(work, Game):
            # A copy, so that the teacher's side lines change no result.
            game = copy.deepcopy(work)
            game.goto(0)
            self._put_on_screen(replay_table(game, self.say.lang))
        else:
            self._put_on_screen(AnswerReplay(work, self.say))
        self._scroller.scroll()

    def _put_on_screen(self, replay: Panel | None) -> None:
        old, self.replay = self.replay, replay
        self._screen.children = (self._scroller, replay) if replay else (self._scroller,)
        if old:
            old.close()

    def in_words(self) -> str:
        return self.say("What the class handed in")
