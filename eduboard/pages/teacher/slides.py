"""What goes on the projector."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from eduboard.export import qr
from eduboard.live.shared_match import SharedMatch
from eduboard.pages.seat_table import SeatTable
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.widgets.controls import Button, html, show


class JoinSlide(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-join-slide")
        say, link = self.say, console.pupils_link
        self._words = html()
        self._fixed = f"<h1>{escape(say('Scan this to join'))}</h1>"
        self.holds(html(qr.to_svg(link, say("QR code of the link")) or ""), self._words)

    def paint(self) -> None:
        count = len(self.console.overview.standings)
        self._words.value = f"{self._fixed}<p>{escape(self.say('Joined: {count}', count=count))}</p>"


class TallySlide(Sheet):
    """``markup(True)`` gives the answer away."""

    def __init__(self, console: Console, markup: Callable[[bool], str], has_answer: bool) -> None:
        super().__init__(console)
        self._markup, self._is_revealed, self._tally = markup, False, html()
        self._reveal = Button(self.say("Show the answer"), console.act(setattr, self, "_is_revealed", True), "eb-leave")
        self._has_answer = has_answer
        self.holds(self._tally, self._reveal)

    def paint(self) -> None:
        self._tally.value = self._markup(self._is_revealed)
        show(self._reveal, self._has_answer and not self._is_revealed)


class QuoteSlide(Sheet):
    def __init__(self, console: Console, question: str, answer: str) -> None:
        super().__init__(console)
        self.holds(html(f"<h2>{escape(question)}</h2><blockquote>{escape(answer)}</blockquote>"))


class TableSlide(Sheet):
    def __init__(self, console: Console, game: int) -> None:
        super().__init__(console)
        self.table = SeatTable(console, SharedMatch(console.file, game, None, named=False), large=True)
        self.holds(self.table)

    def paint(self) -> None:
        self.table.viewer.refresh()
