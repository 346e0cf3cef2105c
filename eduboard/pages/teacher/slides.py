"""What goes on the projector. A slide holds no pupil's name, and is made from the words that the address keeps."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable
from functools import partial
from html import escape

from eduboard import links
from eduboard.export import qr
from eduboard.live import reteaching, tables, votes, works
from eduboard.live.shared_match import SharedMatch
from eduboard.live.unit import Unit
from eduboard.pages.seat_table import SeatTable
from eduboard.pages.teacher import pictures, played_out
from eduboard.pages.teacher.address_switch import AddressSwitch
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.playing.keeping.keeper import key_of
from eduboard.results.answers import Tally
from eduboard.widgets.controls import Button, group, html, set_children, show


def slide_for(console: Console, words: str) -> Sheet:
    """In place of one that cannot be shown any more comes the way to join, which tells no secret."""
    match words.split() if console.is_open else []:
        case ["tally", key] if tally := _tally(console, key):
            close = partial(_close, console, key) if tally.right_replies else None
            return TallySlide(console, partial(_lessons_tally, console, key), close)
        case ["quote", key, mark] if tally := _tally(console, key):
            for answer in tally.given:
                if quote_mark(answer.reply or "") == mark:
                    return _still(
                        console,
                        f"<h2>{escape(tally.asked.text)}</h2><blockquote>{escape(answer.reply or '')}</blockquote>",
                    )
        case ["vote"]:
            return TallySlide(console, lambda _: vote_markup(console))
        case ["table", table] if table.isdecimal() and len(table) < 10:
            return TableSlide(console, int(table))
        case ["again", key]:
            for weakness in reteaching.weaknesses(Unit(console.file)):
                if weakness.key == key:
                    slide = Sheet(console)
                    slide.holds(played_out.for_the_class(weakness, console.say))
                    return slide
    return JoinSlide(console)


def quote_mark(reply: str) -> str:
    """A pupil who types on cannot change what is on the projector."""
    return key_of(reply)[:8]


def _still(console: Console, markup: str) -> Sheet:
    slide = Sheet(console)
    slide.holds(html(markup))
    return slide


def _tally(console: Console, key: str) -> Tally | None:
    return next((tally for tally in console.overview.tallies() if tally.asked.key == key), None)


def _lessons_tally(console: Console, key: str, with_answer: bool) -> str:
    tally = _tally(console, key)
    return pictures.asked_tally(tally, with_answer, console.say) if tally else ""


def _close(console: Console, key: str) -> None:
    tally, giving = _tally(console, key), console.overview.assignment.giving
    if giving and tally and tally.asked.question:
        works.close_question(console.file, giving.id, tally.asked.question.signature)


def vote_markup(console: Console) -> str:
    """Of the last vote, if there has been one."""
    say, file = console.say, console.file
    if (vote := votes.last_vote(file)) is None:
        return ""
    question = votes.question(file, vote)
    counts = Counter({question.answer_words(answer): count for answer, count in votes.count(file, vote).items()})
    pupils = max(counts.total(), len(console.overview.present))
    told = say("{count} of {pupils} have answered.", count=counts.total(), pupils=pupils)
    leaders = [answer for answer, count in counts.items() if count == max(counts.values())]
    if len(leaders) > 1:
        told += " " + say("It is a tie: {answers}.", answers=leaders)
    return f"<h2>{escape(question.text)}</h2><p>{escape(told)}</p>{pictures.tally(counts, question, (), say)}"


class JoinSlide(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-join-slide")
        self._picture, self._way, self._count = html(), html(), html()
        self._switch = AddressSwitch(console, self._show_link)
        self.holds(self._picture, group((self._way, self._count, self._switch)))
        self._show_link()

    def _show_link(self) -> None:
        say, link = self.say, self.console.pupils_link
        address, code = links.short_way(link)
        self._picture.value = qr.to_svg(link, say("QR code of the link")) or ""
        self._way.value = (
            f"<h1>{escape(say('Scan this to join'))}</h1><p>{escape(say('With no camera, go to'))}</p>"
            f'<div class="eb-to-type">{escape(address)}</div><p>{escape(say("and type the code"))}</p>'
            f'<div class="eb-to-type">{code}</div>'
        )

    def paint(self) -> None:
        count = len(self.console.overview.present) if self.console.is_open else 0
        self._count.value = f"<p>{escape(self.say('Joined: {count}', count=count))}</p>"
        self._switch.paint()


class TallySlide(Sheet):
    """``markup(True)`` gives the answer away. There is one to give if there is an ``on_reveal``."""

    def __init__(
        self, console: Console, markup: Callable[[bool], str], on_reveal: Callable[[], None] | None = None
    ) -> None:
        super().__init__(console)
        self._markup, self._tally, self._on_reveal = markup, html(), on_reveal
        # The lesson whose answer has been asked for, so that the next lesson's is not given away.
        self._revealed: object = None
        self._reveal = Button(self.say("Show the answer"), console.act(self._show_answer), "eb-leave")
        self.holds(self._tally, self._reveal)

    def _show_answer(self) -> None:
        if self._on_reveal:
            self._on_reveal()
        self._revealed = self.console.overview.assignment

    def paint(self) -> None:
        is_revealed = self._revealed is self.console.overview.assignment
        self._tally.value = self._markup(is_revealed)
        show(self._reveal, self._on_reveal is not None and not is_revealed)


class TableSlide(Sheet):
    """It goes on with the table, into each new game and after new groups."""

    def __init__(self, console: Console, table: int) -> None:
        super().__init__(console)
        self._table, self._game = table, -1

    def paint(self) -> None:
        console = self.console
        if (game := console.overview.game_at(tables.successor(console.file, self._table)) or 0) != self._game:
            self._game = game
            if game:
                set_children(self, [SeatTable(console, SharedMatch(console.file, game, None, named=False), large=True)])
            else:
                set_children(self, [html(f"<h2>{escape(self.say('This table has not started its next game.'))}</h2>")])
        if game:
            self.children[0].viewer.refresh()
