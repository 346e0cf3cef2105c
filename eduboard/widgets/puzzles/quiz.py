"""A set of puzzles for a group to work through and hand in."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from eduboard.activities.puzzles import PuzzleAnswer, Verdict
from eduboard.context import Context
from eduboard.formats import envelope, puzzle_codes
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game, as_board
from eduboard.games import registry
from eduboard.games.puzzle_sets import HARDEST_LEVEL, puzzle_set, puzzle_words
from eduboard.i18n.words import Words
from eduboard.playing.keeping.keeper import Keeper, KeptWork, new_id
from eduboard.playing.puzzle_progress import PuzzleProgress
from eduboard.playing.puzzle_screen import PuzzleScreen
from eduboard.widgets.activity import ActivityPanel
from eduboard.widgets.controls import Button, Menu, group, html, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.puzzles.feedback import HELD_BACK, change_list, hint_list, show_verdict
from eduboard.widgets.puzzles.hand_in import hand_in_page
from eduboard.widgets.resume_offer import ResumeOffer


def puzzles(
    context: Context,
    /,
    game: Any,
    kind: str | list[str] | None = None,
    goal: str | None = None,
    level: int = 1,
    count: int = 5,
    seed: int | None = 1,
    lang: str = "en",
) -> Quiz:
    """Puzzles on the board. ``game`` is a game's name, a board that is the puzzle, or a code of puzzles.

    Every group gets the same puzzles unless ``seed`` is None. A hand-in code carries on where its group stopped.
    """
    say = puzzle_words(lang)
    is_code = isinstance(game, str) and envelope.find_codes(game) and envelope.unpack(game)[0] != "game"
    game = game if is_code else as_board(game) or game
    if is_code:
        hand_in = puzzle_codes.from_code(game)
    else:
        hand_in = PuzzleWork.blank(puzzle_set(game, kind, goal, level, count, seed))
    asked = hand_in.puzzles
    # Without a seed, each run deals other puzzles of the same kinds.
    label = repr(("puzzles", asked.game, asked.kinds, asked.level, seed is None or asked.fingerprint)) + asked.wording
    return Quiz(context, PuzzleProgress(hand_in), say, label, tells_changes=isinstance(game, Game))


class Quiz(Panel):
    """It keeps its answers under ``label``. A lesson keeps and hands them in itself, and hears by ``on_work``.

    ``tells_changes`` is for someone who has seen the position that the puzzles were made of.
    """

    def __init__(
        self,
        context: Context,
        progress: PuzzleProgress,
        say: Words,
        label: str = "",
        on_work: Callable[[], None] | None = None,
        tells_changes: bool = False,
    ) -> None:
        super().__init__(say, "eb-quiz", context)
        self.progress, self._on_work, self._tells_changes = progress, on_work, tells_changes
        self._keeper, self._label = Keeper(self.progress.describe), label
        self.offer = ResumeOffer(self, self._keeper, self._resume)
        afterwards = {say("Next puzzle"): self._next, say("Try again"): self._pose}
        self.screen = PuzzleScreen(self.progress.puzzle, say, self._answer, afterwards)
        self._is_right = self._is_waiting = False
        self._help = Button("", self.guarded(self._hint_or_answer))
        self._again = Button(say("Try again"), self.guarded(self._pose))
        self._onward = Button(say("Next puzzle") if on_work else say("Next"), self.guarded(self._next))
        self._more = Button(say("More"), self.guarded(lambda: self._turn_to(None if self.stage.page else more)))
        self._list = Menu(say("Go to a puzzle"), self.guarded(self._go), "eb-unlabelled")
        self._harder = Button(say("A harder one"), self.guarded(partial(self._practise, 1)))
        self._codes = html()
        practice = group(
            (Button(say("More like this"), self.guarded(partial(self._practise, 0))), self._harder), "eb-even"
        )
        to_codes = Button(say("Hand in"), self.guarded(partial(self._turn_to, self._codes)))
        show(keeping := group((to_codes, self.offer.opener()), "eb-even"), not on_work)
        more = group((self._list, practice, keeping))
        buttons, book = ((self._help, self._again, self._more, self._onward), registry.spec(progress.set.game).rulebook)
        self.stage = ActivityPanel(self, self.screen, book, buttons, (more, self._codes))
        self.set_body(self.offer, self.stage)
        self.screen.on_change = self._paint
        self.offer.on_afresh = lambda: self.leave_in_notebook(label)
        self.offer.on_paint = lambda: show(self.stage, not self._keeper.is_offering)
        self._pose()
        if label:
            self.keep_with(self._keeper, label)

    def code(self) -> str:
        """The hand-in: the set and each first answer."""
        return self.progress.work.code()

    def share_code(self) -> str:
        """The set alone, for ``eb.puzzles(code)``."""
        return self.progress.share_code()

    def _resume(self, entry: KeptWork) -> None:
        self.progress = PuzzleProgress.from_kept(entry.content)
        self._keeper.begin(new_id(), entry)
        self._keep()
        self._pose()

    def _keep(self) -> None:
        if self._on_work:
            self._on_work()
        else:
            self._keeper.keep(self.progress.kept())
            self._keeper.stop_looking()
            self.leave_in_notebook(self._label, self.code)

    def _turn_to(self, page: Any) -> None:
        self.stage.turn_to(page)
        self._paint()

    def _next(self) -> None:
        if self.progress.go_on():
            self._pose()
            return
        say, tally = self.say, "" if self.progress.held else self.say.tell(self.progress.tally())
        advice = say("Give your teacher the hand-in code below. Then go back to any puzzle, or practise on new ones.")
        self.stage.set_outcome(say("Every puzzle has an answer.") if self._on_work else advice, tally)
        self.screen.answer(None)
        self._turn_to(None if self._on_work else self._codes)

    def _go(self, index: int) -> None:
        self.progress.go(index)
        self._pose()

    def _practise(self, harder: int) -> None:
        self.progress.practise(harder)
        self._pose()

    def _pose(self) -> None:
        self._is_right = self._is_waiting = False
        self.stage.turn_to(None)
        self.stage.set_outcome()
        self.screen.pose(self.progress.puzzle)
        self._show_hints()
        self.screen.announce(self.progress.puzzle.question)
        self.follow_hold()

    def follow_hold(self) -> None:
        """An answer waits unjudged while a teacher holds the right one back, and is then played out."""
        attempt = self.progress.work.attempts[self.progress.index]
        if attempt and self._is_waiting != self.progress.is_waiting:
            self._is_waiting = self.progress.is_waiting
            if self._is_waiting:
                self.stage.set_outcome(self.say(HELD_BACK))
                self.stage.aside.value = ""
                self.screen.close_unjudged(attempt.answer)
            else:
                self._judge(attempt.answer)

    def _answer(self, answer: PuzzleAnswer) -> None:
        self.progress.answer(answer)
        self._keep()
        if self.progress.is_waiting:
            self.follow_hold()
        else:
            self._judge(answer)

    def _judge(self, answer: PuzzleAnswer) -> None:
        verdict, say = self.progress.puzzle.judge(answer), self.say
        self._play_out(answer, verdict, say("That's right!") if verdict.right else say("Not this time."))

    def _play_out(self, answer: PuzzleAnswer, verdict: Verdict, lead: str) -> None:
        self._is_right = verdict.right
        self.stage.turn_to(None)
        show_verdict(self.stage, lead, verdict)
        self.screen.play_out(answer, verdict)

    def _hint_or_answer(self) -> None:
        puzzle = self.progress.puzzle
        if self.screen.is_open:
            self.progress.read_hint()
            self._keep()
            self._show_hints()
            self._turn_to(None)
        else:
            self._play_out(puzzle.solution, puzzle.judge(puzzle.solution), self.say("The answer:"))

    def _show_hints(self) -> None:
        if hints := self.progress.hints:
            self.stage.aside.value = hint_list(self.say, hints)
            self.screen.mark(hints[-1].targets)
        else:
            puzzle = self.progress.puzzle
            changes = self.progress.set.changes(puzzle) if self._tells_changes else []
            self.stage.aside.value = escape(self.say(puzzle.how_to_answer)) + change_list(self.say, changes)

    def _paint(self) -> None:
        progress, screen, say = self.progress, self.screen, self.say
        self.stage.paint()
        self.stage.set_heading(say(progress.puzzle.title), self._place())
        read = len(progress.hints)
        hint = say("Hint {read}/{most}", read=read, most=len(progress.puzzle.hints())) if read else say("Hint")
        self._help.description = hint if screen.is_open else say("Show the answer")
        show(self._help, not (self._is_right or self._is_waiting))
        show(self._again, (bool(screen.so_far) or not screen.is_open) and not self._is_waiting)
        set_class(self._onward, "eb-main", self._is_right or self._is_waiting)
        attempts = progress.work.attempts
        show(self._onward, not (self._on_work and (all(attempts) or len(attempts) == 1)))
        set_class(self._more, "eb-on", self.stage.page is not None)
        if self.stage.page is self._codes:
            self._codes.value = hand_in_page(say, progress.work)
        elif self.stage.page:
            self._harder.disabled = progress.level == HARDEST_LEVEL
            self._fill_list()

    def _place(self) -> str:
        progress, say = self.progress, self.say
        if progress.practice_level:
            return say("Practice · level {level}", level=progress.level)
        return say("Puzzle {n} of {count}", n=progress.index + 1, count=len(progress.solved))

    def _fill_list(self) -> None:
        progress, say = self.progress, self.say
        entries = []
        for index, puzzle in enumerate(progress.set.puzzles):
            attempt = progress.work.attempts[index]
            sign = (
                ""
                if not attempt or index in progress.held
                else " ✗"
                if not progress.solved[index]
                else " (✓)"
                if attempt.hints
                else " ✓"
            )
            entries.append((f"{index + 1}. {say(puzzle.title)}{sign}", index))
        # During practice none of them is in hand, so that any can be chosen.
        if progress.practice_level:
            self._list.fill([(say("Go to a puzzle"), progress.index), *entries])
        else:
            self._list.fill(entries, progress.index)

    def in_words(self) -> str:
        return self.say.tell(self.progress.puzzle.question)
