"""What the coach has said to one viewer: a hint during a game, and after it the decisions that mattered most."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from eduboard.bots.coach import Coach, TurningPoint, hint, review
from eduboard.core.point import Point
from eduboard.i18n.words import Message
from eduboard.playing.jobs import Job
from eduboard.playing.table.viewer import Viewer
from eduboard.scene.film import footage

_WELCOME = Message("The coach sees only what you see, and tries your moves on many possible deals.")


class Tip(NamedTuple):
    title: Message
    lines: tuple[Message, ...]
    open: Callable[[], None]


class Coaching:
    def __init__(self, viewer: Viewer, coach: Coach) -> None:
        self._viewer, self._coach = viewer, coach
        self._forget()

    def _forget(self) -> None:
        self._viewer.jobs.stop("coach")
        self._match, self._news = self._viewer.match, _WELCOME
        self._tips: list[Tip] = []
        # A hint is for one position. A review stays, whichever of its side lines is open.
        self._hinted: Point | None = None

    def said(self) -> tuple[Message, list[Tip]]:
        """What holds for the position in sight."""
        viewer = self._viewer
        has_moved = self._hinted and (self._hinted is not viewer.at or viewer.why_no_move())
        if has_moved or self._match is not viewer.match:
            self._forget()
        return self._news, self._tips

    def ask(self) -> None:
        viewer = self._viewer
        self._forget()
        if viewer.to_move and (problem := viewer.why_no_move()):
            viewer.screen.answer(problem)
            return
        self._hinted, self._news = viewer.at if viewer.to_move else None, Message("The coach is thinking…")
        viewer.stay()
        viewer.jobs.start("coach", self._hint() if viewer.to_move else self._review())

    def _hint(self) -> Job:
        viewer, game = self._viewer, self._match.game_at(self._viewer.at)
        words = partial(viewer.presenter.move_words, game.view(game.to_move or ""))
        self._tips = [
            Tip(words(each.move), (each.reason, each.estimate, each.verdict), partial(viewer.preview, each.move))
            for each in (yield from hint(self._coach, game))
        ]
        self._news = Message("Press a move to see what it would do.")
        viewer.on_change()

    def _review(self) -> Job:
        viewer = self._viewer
        found = yield from review(self._coach, self._match.game, self._match.people or None)
        for turn in found:
            view = viewer.engine.view(turn.point.state, turn.seat)
            played, better = (viewer.presenter.move_words(view, move) for move in (turn.played, turn.better))
            title = Message("Step {step}, {seat:who}: {move}", step=turn.point.step + 1, seat=turn.seat, move=played)
            lines = (Message("Try instead: {move}.", move=better), turn.reason, turn.verdict)
            self._tips.append(Tip(title, lines, partial(self._branch, turn)))
        self._news = (
            Message("Press a decision to open the other move as a side line.")
            if found
            else Message("Well played! The coach found no move that looks better than yours.")
        )
        viewer.on_change()

    def _branch(self, turn: TurningPoint) -> None:
        viewer, say = self._viewer, self._viewer.screen.say
        # The note is read beside the board as it is after the move.
        keeps_names = viewer.keeps_names(footage(viewer.engine, turn.point.state, turn.better, turn.seat))
        note = say("The coach's idea: {reason}", reason=turn.reason) if keeps_names else say("The coach's idea.")
        added = self._match.add_line(turn.point, turn.better, note)
        viewer.go(turn.point)
        viewer.go(added, is_filmed=True)
