"""The editor's page that makes a puzzle of the position, in the teacher's own words."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.games.puzzle_sets import checked_wording, kinds, kinds_for, puzzle_set, puzzle_words
from eduboard.playing.puzzle_progress import PuzzleProgress
from eduboard.widgets.controls import Box, Button, Menu, Textarea, group, html, show
from eduboard.widgets.panel import Notice, Panel
from eduboard.widgets.puzzles.feedback import change_list
from eduboard.widgets.puzzles.quiz import Quiz
from eduboard.widgets.puzzles.sharing import share_page


class PuzzlePage(Box):
    """``on_open`` shows a widget in the editor's place."""

    def __init__(self, panel: Panel, on_open: Callable[[Any], None]) -> None:
        say = self._say = puzzle_words(panel.say.lang)
        notice = Notice(lambda: say)
        self.kind = Menu(say("Kind of puzzle"), notice.guarded(self._choose), "eb-unlabelled")
        label = say("Your own wording, if you like")
        self.wording = Textarea(description=label, placeholder=label, rows=2, classes="eb-unlabelled")
        self._about = html()
        buttons = (
            Button(say("Try it"), notice.guarded(lambda: on_open(self._trial(panel.context)))),
            Button(
                say("Give it to the class"),
                notice.guarded(lambda: on_open(share_page(panel.context, say, self._blank()))),
            ),
        )
        self._form = group((self.wording, notice, group(buttons, "eb-even")))
        super().__init__((self.kind, self._about, self._form), classes="eb-column eb-keep")

    def show(self, game: Game) -> None:
        say, fitting, chosen = self._say, kinds_for(game), self.kind.value
        self._game = game
        titles = [(say(kinds(game.name)[kind].title), kind) for kind in fitting]
        self.kind.fill(titles, fitting.index(chosen) if chosen in fitting else 0)
        for part in (self.kind, self._form):
            show(part, bool(fitting))
        if fitting:
            self._choose(self.kind.value)
        else:
            none = say("This position makes no puzzle yet. A puzzle needs a right answer and some wrong ones.")
            self._about.value = escape(none)

    def _choose(self, kind: str) -> None:
        say = self._say
        self._set = puzzle_set(self._game, kind)
        (puzzle,) = self._set.puzzles
        marked = say("Answers are marked by this question: {question}", question=puzzle.question)
        self._about.value = f"<p>{escape(marked)}</p>{change_list(say, self._set.changes(puzzle))}"

    def _blank(self) -> PuzzleWork:
        return PuzzleWork.blank(replace(self._set, wording=checked_wording(self.wording.value)))

    def _trial(self, context: Context) -> Quiz:
        """The teacher's own answer is neither kept nor handed in."""
        return Quiz(context, PuzzleProgress(self._blank()), self._say, on_work=lambda: None)
