"""Ask the whole class, on its tablets."""

from __future__ import annotations

from collections import Counter

from eduboard.live import votes
from eduboard.pages.teacher import pictures
from eduboard.pages.teacher.console import Console, Sheet, heading
from eduboard.pages.teacher.slides import vote_markup
from eduboard.widgets.controls import Button, Text, Textarea, group, html, show


class VoteTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-two-parts")
        say = self.say
        self._board: tuple[int, int] | None = None
        self._text = Text(say("Do you agree?"), description=say("Question"), classes="eb-lesson-name")
        self._choices = Textarea(
            f"{say('Yes')}\n{say('No')}", description=say("Choices, one on each line"), rows=4, classes="eb-lesson-name"
        )
        self._picture, self._result = html(classes="eb-tally eb-column"), html()
        self._drop = Button(say("Without this board"), console.act(self.use_board, None))
        start = Button(say("Start the vote"), console.act(self._start), "eb-main")
        self._form = group((heading(say("Hold a vote")), self._text, self._choices, start, self._drop))
        self._end = Button(say("End the vote"), console.act(votes.end, console.file), "eb-main")
        self._running = group((heading(say("The vote is on the tablets.")), self._end))
        self._project = Button(say("Show on the projector"), console.act(console.project, "vote"), "eb-leave")
        self.holds(
            group((self._form, self._running), "eb-column eb-side"), group((self._picture, self._project, self._result))
        )
        self.use_board(None)

    def use_board(self, board: tuple[int, int] | None) -> None:
        say, self._board = self.say, board
        show(self._drop, board is not None)
        self._choices.placeholder = say("With no choices, pupils tap the board.") if board else ""
        if board:
            self._text.value, self._choices.value = say("Which place matters most now?"), ""
            picture = pictures.heat_map(votes.public_board(self.console.file, *board), Counter(), (), say)
            self._picture.value = f"<figure>{picture}</figure>"

    def _start(self) -> None:
        votes.start(self.console.file, self._text.value, self._choices.value.splitlines(), self._board)
        self.use_board(None)

    def paint(self) -> None:
        file = self.console.file
        last, is_open = votes.last_vote(file), votes.open_vote(file) is not None
        show(self._form, not is_open)
        show(self._running, is_open)
        show(self._picture, self._board is not None and not is_open)
        shown = last if is_open or self._board is None else None
        show(self._project, shown is not None)
        self._result.value = vote_markup(self.console) if shown else ""
