"""The teacher's desk: paste or upload what the class handed in, and get one table."""

from __future__ import annotations

from collections.abc import Container
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.formats.puzzle_codes import is_shared_puzzle
from eduboard.games.puzzle_sets import puzzle_words
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.results.importing import naming, notices
from eduboard.results.importing.batches import Batch
from eduboard.results.importing.inbox import Inbox
from eduboard.results.importing.kept import DeskKeeper
from eduboard.results.importing.listing import Listing
from eduboard.widgets.controls import Button, File, Menu, Textarea, Upload, group, html, set_children, show
from eduboard.widgets.puzzles.quiz import puzzles
from eduboard.widgets.results.report import Report
from eduboard.widgets.resume_offer import ResumeOffer


def collect(context: Context, /, *hand_ins: object, names: naming.Names = None, lang: str = "en") -> Desk:
    """One table of a class's lessons, games and puzzles. ``hand_ins`` are texts with codes, paths, folders or games.

    To mark a lesson of your own, give its file among them.

    ``names`` says where the names are: a heading, a column's number, "above", "below", "beside", "file", "folder",
    or a list of these to join.
    """
    inbox = Inbox(puzzle_words(lang), OwnLessons(context.lessons_folder), names)
    inbox.add(hand_ins)
    return Desk(context, inbox)


class Desk(Report):
    """A report on what is pasted or uploaded, with the controls for reading that.

    That is kept under ``label``. If the desk ``resumes``, it comes back by itself; otherwise it is offered.
    """

    def __init__(self, context: Context, inbox: Inbox, label: str = "desk", resumes: bool = False) -> None:
        super().__init__(context, inbox.results())
        say, self.inbox = self.say, inbox
        self._kept = DeskKeeper(inbox, resumes, self._show_resumed)
        self.offer = ResumeOffer(self, self._kept, self._kept.resume)
        # A paste with a problem stays in the box to be mended.
        self._in_box: Listing | None = None
        self._pasted = ""
        # The paste or file that the menu of names is about.
        self._listing: Listing | None = None
        self._choices: list[tuple[str, ...] | None] = []

        self.box = Textarea(
            description=say("Hand-in codes"),
            placeholder=say(
                "Paste all the codes here, or drop files. Names may stand beside them; a form's export works too."
            ),
            rows=3,
            classes="eb-unlabelled",
        )
        self.upload = Upload(say("Choose files"), self.guarded(self._read_files), "eb-many")
        self._encodings, self._notes = group(()), html()
        self._clear = Button(say("Start again"), self.guarded(self._start_again))
        controls = (Button(say("Add to the table"), self.guarded(self._read_box), "eb-main"), self.upload)
        self._lists = Menu(say("List"), self.guarded(self._pick_listing))
        self._names = Menu(say("Names from"), self.guarded(self._choose_names))
        self._agree = Button(say("The names are right"), self.guarded(self._accept_names))
        self._naming = group((self._lists, self._names, self._agree), "eb-row eb-naming")
        self.set_body(
            html(f"<h2>{escape(say('What the class handed in'))}</h2>"),
            self.offer,
            self.box,
            group((*controls, self._download, self._clear, *(() if resumes else [self.offer.opener()])), "eb-row"),
            self._status,
            self._encodings,
            self._naming,
            self._table,
            self._notes,
            self._watching,
            self._screen,
            self._chart,
        )
        self._show_new()
        self.keep_with(self._kept, label)

    @property
    def problems(self) -> list[str]:
        """Each layout that can be read in two ways, and each line or file that could not be read, with the cause."""
        return [self.say.tell(problem) for problem in self.inbox.problems]

    @property
    def notes(self) -> list[str]:
        """Where the names came from, which encoding was taken, and what was left aside, with the reason."""
        encodings = (batch.told(guess) for batch, guess in self.inbox.not_unicode())
        return [self.say.tell(note) for note in (*self.inbox.name_sources(), *encodings, *self.inbox.ledger.notes)]

    def add(self, *hand_ins: object, names: naming.Names = None) -> None:
        """More of what ``collect`` takes."""
        self.inbox.add(hand_ins, names)
        self._show_new()

    def show_reading(self) -> None:
        """Called after each change to the inbox, and first while the desk is being made."""
        self.show_results(self.inbox.results(), notices.status(self.inbox, self.say))

    def _show_resumed(self) -> None:
        if self._kept.last_paste and not self.box.value.strip():
            # It leaves the box again at once, unless it has a problem.
            self._pasted, self._in_box = self._kept.last_paste
            self.box.value = self._pasted
        self._show_new()

    def _read_box(self) -> None:
        if not self.box.value.strip():
            raise EduboardError("The box is empty. Paste the codes into it first.")
        if is_shared_puzzle(self.box.value):
            # It holds nobody's work, so it opens under the table.
            self._put_on_screen(puzzles(self.context, self.box.value, lang=self.say.lang))
            self.box.value = ""
            return
        self._pasted = self.box.value
        self._in_box = self._kept.paste(self._pasted, self._in_box)
        self._show_new()

    def _read_files(self, files: list[File]) -> None:
        self._kept.upload(files)
        self._show_new()

    def _show_new(self, among: Container[Listing] = ()) -> None:
        """The menu of names turns to the first listing in doubt, or else the latest. Those in ``among`` come first."""
        named = self.inbox.named_listings()
        listings = [each for each in named if each in among] or named
        self._listing = next(filter(Listing.open_doubts, listings), listings[-1] if listings else None)
        self._refresh()

    def _pick_listing(self, place: int) -> None:
        self._listing = self.inbox.named_listings()[place]
        self._refresh_naming()

    def _choose_names(self, place: int) -> None:
        if self._listing:
            self._kept.choose(self._listing, self._choices[place])
            self._refresh()

    def _accept_names(self) -> None:
        if self._listing:
            self._kept.agree(self._listing)
            self._show_new()

    def _start_again(self) -> None:
        """Takes two presses, since a class's work is not to be lost by a slip."""
        asking = self.say("Really empty the table?")
        if self._clear.description != asking:
            self._clear.description = asking
            return
        self._kept.empty()
        if self.box.value == self._pasted:
            self.box.value = ""
        self._in_box = None
        self._put_on_screen(None)
        self._show_new()

    def _refresh_naming(self) -> None:
        say, listing, listings = self.say, self._listing, self.inbox.named_listings()
        show(self._naming, listing is not None)
        if listing is None:
            return
        titles = [(f"{n + 1}. {say.tell(each.title)}", n) for n, each in enumerate(listings)]
        self._lists.fill(titles, listings.index(listing))
        show(self._lists, len(listings) > 1)
        choices, present = naming.choices(listing, self.inbox.needs_names(listing))
        self._choices = [*(keys for _, keys in choices), None]
        labels = [*(say.tell(label) for label, _ in choices), say("leave this list out of the table")]
        options = [(label, place) for place, label in enumerate(labels)]
        self._names.fill(options, len(choices) if listing.is_left_out else present)
        show(self._agree, bool(listing.open_doubts()))

    def _encoding_row(self, batch: Batch, guess: str) -> Any:
        told = self.say("{told} If the names look wrong:", told=batch.told(guess))
        label = self.say("Read it as {encoding}", encoding=batch.offered(guess))
        swap = Button(label, self.guarded(lambda: self._show_new(self._kept.swap_encoding(batch, guess))))
        return group((html(f'<div role="status">{escape(told)}</div>'), swap), "eb-row eb-doubt")

    def _refresh(self) -> None:
        inbox, say = self.inbox, self.say
        if self._in_box and self._in_box not in inbox.ledger.troubled and not self._in_box.open_doubts():
            if self.box.value == self._pasted:
                self.box.value = ""
            self._in_box = None
        self._notes.value = notices.notes(inbox, say)
        set_children(self._encodings, (self._encoding_row(*each) for each in inbox.not_unicode()))
        show(self._encodings, bool(self._encodings.children))
        self._refresh_naming()
        self.show_reading()
        self._clear.description = say("Start again")
        show(self._clear, bool(inbox.listings))
