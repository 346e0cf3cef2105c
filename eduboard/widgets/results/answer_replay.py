"""One group's first answers, played out for the teacher or the class."""

from __future__ import annotations

from html import escape

from eduboard.activities.puzzles import PuzzleAnswer
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.playing.puzzle_screen import PuzzleScreen
from eduboard.widgets.activity import ActivityPanel
from eduboard.widgets.controls import Button, Menu, group
from eduboard.widgets.panel import Panel
from eduboard.widgets.puzzles.feedback import show_verdict


class AnswerReplay(Panel):
    """Each puzzle opens as the group saw it. Answers tried here change no result. ``only`` is one puzzle's place."""

    def __init__(self, hand_in: PuzzleWork, say: Words, only: int | None = None) -> None:
        super().__init__(say, "eb-quiz")
        self._hand_in, self._index = hand_in, 0
        self.screen = PuzzleScreen(hand_in.puzzles.puzzles[0], say, self._try, {})
        self._list = Menu(say("Go to a puzzle"), self.guarded(self._go), "eb-unlabelled")
        signs = ["" if verdict is None else " ✓" if verdict.right else " ✗" for verdict in hand_in.verdicts()]
        titles = [say(puzzle.title) + sign for puzzle, sign in zip(hand_in.puzzles.puzzles, signs, strict=True)]
        self._list.fill([(f"{index + 1}. {title}", index) for index, title in enumerate(titles)])
        self._theirs = Button(say("Play their answer"), self.guarded(self._play_theirs), "eb-main")
        buttons, page = (
            (self._theirs, Button(say("Show the answer"), self.guarded(self._play_right))),
            group([self._list]),
        )
        self.stage = ActivityPanel(self, self.screen, registry.spec(hand_in.puzzles.game).rulebook, buttons, [page])
        self.stage.turn_to(page if only is None else None)
        self.set_body(self.stage)
        self._go(only or 0)

    def _go(self, index: int) -> None:
        say, puzzle, attempt = self.say, self._hand_in.puzzles.puzzles[index], self._hand_in.attempts[index]
        self._index = index
        self.screen.pose(puzzle)
        self.stage.set_heading(say(puzzle.title))
        self.stage.set_outcome()
        given = attempt and say("Their first answer: {answer}", answer=puzzle.tell(attempt.answer, say))
        self.stage.aside.value = escape(given or say("This group gave no answer."))
        self._theirs.disabled = attempt is None

    def _play_theirs(self) -> None:
        if attempt := self._hand_in.attempts[self._index]:
            self._play(attempt.answer, self.say("Their first answer:"))

    def _play_right(self) -> None:
        self._play(self.screen.puzzle.solution, self.say("The answer:"))

    def _try(self, answer: PuzzleAnswer) -> None:
        self._play(answer, self.say("Your answer:"))

    def _play(self, answer: PuzzleAnswer, lead: str) -> None:
        verdict = self.screen.puzzle.judge(answer)
        show_verdict(self.stage, lead, verdict)
        self.screen.play_out(answer, verdict)
