"""What the coach has said to one viewer: a hint during a game, and after it a good move and those to think about."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from eduboard.bots.coach import Coach, GoodMove, Review, TurningPoint, best_move, hint, review
from eduboard.core.engine import Move
from eduboard.core.point import Point
from eduboard.i18n.words import N_, Message
from eduboard.playing.jobs import Job
from eduboard.playing.screen import Choice, Remark
from eduboard.playing.table.viewer import Viewer
from eduboard.scene.film import footage

_WELCOME = Message("The coach sees only what you see, and tries your moves on many possible deals.")
_THINKING = Message("The coach is thinking…")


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
        self._match = self._viewer.match
        self._news: Message | None = _WELCOME
        self._tips: list[Tip] = []
        # A hint is for one position. A review stays, whichever of its side lines is open.
        self._hinted: Point | None = None

    def said(self) -> tuple[Message | None, list[Tip]]:
        """What holds for the position in sight."""
        viewer = self._viewer
        has_moved = self._hinted and (self._hinted is not viewer.at or viewer.why_no_move())
        if has_moved or self._match is not viewer.match:
            self._forget()
        return self._news, self._tips

    def ask(self) -> None:
        if self._begin():
            self._viewer.jobs.start("coach", self._hint() if self._viewer.to_move else self._review())

    def point(self) -> None:
        """One hint, on the board and in the line under it."""
        if self._begin():
            self._viewer.screen.answer(self._news)
            self._viewer.jobs.start("coach", self._point())

    def sum_up(self, on_ready: Callable[[], None]) -> None:
        """For each person, one good move and one to think about, once the last film has ended."""
        self._forget()
        self._news = _THINKING
        self._viewer.jobs.start("coach", self._sum_up(on_ready))

    def _begin(self) -> bool:
        viewer = self._viewer
        self._forget()
        if viewer.to_move and (problem := viewer.why_no_move()):
            viewer.screen.answer(problem)
            return False
        self._hinted, self._news = viewer.at if viewer.to_move else None, _THINKING
        viewer.stay()
        return True

    def _point(self) -> Job:
        viewer, screen = self._viewer, self._viewer.screen
        move, reason = yield from best_move(self._coach, self._match.game_at(viewer.at))
        if self._hinted is viewer.at and not viewer.why_no_move():
            screen.point_at(Choice("", move))
            screen.mark_targets({viewer.presenter.clicks_for(screen.view, move)[-1]: ""})
            words = screen.move_words(screen.view, move, self._match.sums)
            screen.set_remark(Remark([Message("Try this: {move}.", move=words), reason], "tip"))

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
        match = self._match
        found = yield from review(self._coach, self._viewer.at, match.people or match.game.seats)
        self._tips = self._tips_of(found, len(match.people) != 1)
        self._tell_review(bool(found.turning_points))

    def _sum_up(self, on_ready: Callable[[], None]) -> Job:
        match, has_advice = self._match, False
        yield from self._viewer.catch_up()
        for seat in match.people or match.game.seats:
            good, turning_points = yield from review(self._coach, match.standing, [seat])
            self._tips += self._tips_of(Review(good, turning_points[:1]), len(match.people) != 1)
            has_advice |= bool(turning_points)
        self._tell_review(has_advice)
        on_ready()

    def _tell_review(self, has_advice: bool) -> None:
        self._news = (
            None if has_advice else Message("Well played! The coach found no move that looks better than yours.")
        )
        self._viewer.on_change()

    def _tips_of(self, found: Review, names_seats: bool) -> list[Tip]:
        def title(template: str, turn: GoodMove | TurningPoint) -> Message:
            told = Message(template, move=self._words(turn, turn.played))
            return Message("{seat:who} · {what}", seat=turn.seat, what=told) if names_seats else told

        good = found.good
        tips = (
            [Tip(title(N_("A good move: {move}"), good), (good.reason,), partial(self._replay, good))] if good else []
        )
        for turn in found.turning_points:
            lines = Message("Try instead: {move}.", move=self._words(turn, turn.better)), turn.reason, turn.verdict
            tips.append(Tip(title(N_("One to think about: {move}"), turn), lines, partial(self._branch, turn)))
        return tips

    def _words(self, turn: GoodMove | TurningPoint, move: Move) -> Message:
        return self._viewer.presenter.move_words(self._viewer.engine.view(turn.point.state, turn.seat), move)

    def _replay(self, good: GoodMove) -> None:
        self._viewer.go(good.point)
        self._viewer.go(next(point for point in good.point.children if point.move == good.played), is_filmed=True)

    def _branch(self, turn: TurningPoint) -> None:
        viewer, say = self._viewer, self._viewer.screen.say
        # The note is read beside the board as it is after the move.
        keeps_names = viewer.keeps_names(footage(viewer.engine, turn.point.state, turn.better, turn.seat))
        note = say("The coach's idea: {reason}", reason=turn.reason) if keeps_names else say("The coach's idea.")
        added = self._match.add_line(turn.point, turn.better, note)
        viewer.go(turn.point)
        viewer.go(added, is_filmed=True)
