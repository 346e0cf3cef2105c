"""One puzzle on a board: it takes an answer, and plays any answer out."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace

from eduboard.activities.puzzles import ClickPuzzle, MovePuzzle, Puzzle, PuzzleAnswer, Verdict
from eduboard.core.engine import Move
from eduboard.core.errors import IllegalMove
from eduboard.core.events import Event
from eduboard.games import registry
from eduboard.i18n.words import Message, Words
from eduboard.playing.screen import Remark, Screen
from eduboard.scene.film import Footage, footage
from eduboard.scene.presenter import Look


class PuzzleScreen(Screen):
    """``on_answer`` hears each whole answer. ``afterwards`` is what the keyboard's list offers once one is given."""

    def __init__(
        self,
        puzzle: Puzzle,
        say: Words,
        on_answer: Callable[[PuzzleAnswer], None],
        afterwards: dict[str, Callable[[], None]],
    ) -> None:
        super().__init__(registry.spec(puzzle.engine.name).presenter, say, self._try_move, self._take_click)
        self._on_answer, self._afterwards = on_answer, afterwards
        self.pose(puzzle)

    def pose(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.so_far: PuzzleAnswer = ()
        self.is_open = True
        self._state, self._moves_seen = puzzle.state, 0
        self._ask(Look())
        self.answer(None)

    def _ask(self, look: Look, footage: Sequence[Footage] = ()) -> None:
        puzzle, say = self.puzzle, self.say
        self._unconfirmed: PuzzleAnswer | None = None
        menu = puzzle.menu(self._state)
        self.show(
            puzzle.view(self._state),
            replace(look, active=isinstance(puzzle, MovePuzzle), helps=False),
            puzzle.question,
            targets=None if menu is None else {target: say.tell(words) for target, words in menu.items()},
            footage=footage,
        )

    def mark(self, targets: Sequence[str]) -> None:
        if targets and self.is_open and not self.so_far:
            self._ask(replace(self.look, marks=dict.fromkeys(targets, "?")))

    def _take_click(self, target: str) -> bool:
        puzzle = self.puzzle
        if target in self._afterwards:
            self._afterwards[target]()
        elif self.is_open and isinstance(puzzle, ClickPuzzle):
            if choice := puzzle.choice_at(target):
                self._on_answer((choice,))
            elif self.presenter.click(self.view, self.look, target).look == self.look:
                self.answer(puzzle.nudge)
            else:
                return False  # It brings another part of the board into sight.
        else:
            return False
        return True

    def _try_move(self, notation: str) -> None:
        """A move that the rules refuse is explained, and is no answer."""
        puzzle = self.puzzle
        if not (self.is_open and isinstance(puzzle, MovePuzzle)):
            return
        try:
            answer = (*self.so_far, str(puzzle.read(self._state, notation)))
        except IllegalMove as error:
            self.answer(error.refusal)
            return
        state, moves = puzzle.follow(answer)
        if puzzle.is_finished(state, len(answer)):
            if answer[-1] in puzzle.asked_twice and answer != self._unconfirmed:
                # A new picture, on which the second half of a double tap does not count.
                self._ask(self.look)
                self._unconfirmed = answer
                self.set_remark(Remark([Message("Is that your whole answer? Then end your turn once more.")], "tip"))
                return
            self._on_answer(answer)
            return
        played = self._footage(moves)[self._moves_seen :]
        self.so_far, self._state, self._moves_seen = answer, state, len(moves)
        events = [moment.event for each in played for moment in each.moments if moment.event.kind not in puzzle.untold]
        self._ask(Look(event=self.presenter.headline(events)), played)
        self.set_remark(Remark([*self._told(played), self.presenter.prompt(self.view, self.look)], cites_rules=True))

    def _told(self, played: Sequence[Footage]) -> list[Message]:
        told = [message for each in played for message in self.presenter.retell(each)]
        return [each for each in told if not (isinstance(each, Event) and each.kind in self.puzzle.untold)]

    def _footage(self, moves: Sequence[Move]) -> list[Footage]:
        puzzle, state, found = self.puzzle, self.puzzle.state, []
        for move in moves:
            whole = footage(puzzle.engine, state, move, puzzle.eyes)
            shown = [moment for moment in whole.moments if moment.event.kind not in puzzle.unshown]
            found.append(whole._replace(moments=shown))
            state = puzzle.engine.apply(state, move, None)[0]
        return found

    def close_unjudged(self, answer: PuzzleAnswer) -> None:
        """The puzzle as it was posed, with nothing that tells how the answer will do."""
        self.is_open, self.so_far, self._state, self._moves_seen = False, (), self.puzzle.state, 0
        marks = dict.fromkeys(answer, "?") if isinstance(self.puzzle, ClickPuzzle) else {}
        self.show(
            self.puzzle.view(), Look(focus=self.look.focus, marks=marks, helps=False), self.puzzle.question, None, {}
        )
        self.answer(None)

    def play_out(self, answer: PuzzleAnswer, verdict: Verdict) -> None:
        """Film what an answer sets off, but for the moves of it that are on the board already."""
        played, seen = self._footage(verdict.moves), self._moves_seen if answer[:-1] == self.so_far else 0
        self.is_open, self._moves_seen = False, 0
        marks = dict.fromkeys(answer, "✓" if verdict.right else "✗") if isinstance(self.puzzle, ClickPuzzle) else {}
        view = played[-1].after if played else self.puzzle.view()
        if played and played[-1].moments:
            # It rests within the last move, where every piece still has the name that the explanation gives it.
            played[-1] = played[-1]._replace(after=None)
            view = played[-1].moments[-1].view
        choices = {text: text for text in self._afterwards}
        self.show(view, Look(focus=self.look.focus, marks=marks), self.puzzle.question, None, choices, played[seen:])
        self.set_remark(Remark(self._told(played), cites_rules=True, quiet=True))
