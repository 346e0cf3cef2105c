"""A tour on a board: its stops, the learner's moves, and their films."""

from __future__ import annotations

from collections.abc import Sequence

from eduboard.activities.tours import CAST, Stop, Visit
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.playing.screen import Remark, Screen
from eduboard.scene.film import Footage, footage
from eduboard.scene.presenter import Look

# The keyboard's list holds only legal moves, so a task that is there to be refused gets an entry of its own.
TRY_IT = "tour:try"


class TourScreen(Screen):
    def __init__(self, game: str, stops: Sequence[Stop], lang: str) -> None:
        plain = Words(lang)
        say = Words(lang, {seat: plain(name) for seat, name in CAST.items()})
        super().__init__(registry.spec(game).presenter, say, self._attempt, self._take_tap)
        self.stops = stops
        self.finished: set[int] = set()
        # The event of the last move that the board shows, while the learner steps through it.
        self.step: int | None = None
        self.go(0)

    def go(self, number: int) -> None:
        """To the start of a stop."""
        if 0 <= number < len(self.stops):
            self.number, self.visit = number, Visit(self.stops[number])
            self._stand()

    def help_on(self) -> None:
        """Start a finished stop again, take back a move that was not asked for, or do the task."""
        if self.visit.task is None:
            self.go(self.number)
        elif self.visit.astray:
            self.visit.retry()
            self._stand()
        else:
            self.visit.show_me()
            self._stand(is_filmed=True)

    def step_through(self, by: int = 1) -> None:
        """Go through the last move, rule by rule. Past either end lies the position as it stands."""
        move, step = self._last_move(), 0 if self.step is None else self.step + by
        if move is None or not 0 <= step < len(move.moments):
            self._stand()
            return
        self.step, part = step, move.part(step)
        event, view = part.moments[0]
        self.show(view, Look(event=event), event, footage=[part])
        self.announce(event)
        self.answer(event)

    def _attempt(self, move: str) -> None:
        visit, done = self.visit, self.visit.tasks_done
        if not visit.waiting:
            return
        visit.attempt(move)
        if visit.refusal and visit.tasks_done == done:
            self.answer(visit.refusal)  # The card stays picked, ready for another target.
        else:
            self._stand(is_filmed=True)

    def _take_tap(self, target: str) -> bool:
        if target == TRY_IT and self.visit.task:
            self._attempt(self.visit.task.move)
        elif self.step is not None:
            self.step_through()
        else:
            return False
        return True

    def _last_move(self) -> Footage | None:
        """Through the eyes of the seat that made it."""
        engine, here = self.visit.game.engine, self.visit.game.here
        if not (self.visit.film and here.parent):
            return None
        before = here.parent.state
        return footage(engine, before, here.move, self.visit.stop.eyes or engine.to_move(before) or "")

    def _stand(self, is_filmed: bool = False) -> None:
        """Show the position as it stands."""
        visit, task, move = self.visit, self.visit.task, self._last_move()
        self.step = None
        if task is None:
            self.finished.add(self.number)
        headline = self.presenter.headline([moment.event for moment in move.moments] if move else [])
        self.show(
            visit.game.engine.view(visit.game.here.state, visit.eyes),
            Look(active=visit.waiting, event=headline),
            (task or visit.stop.tasks[-1]).words,
            targets={TRY_IT: self.say.tell(task.words)} if visit.waiting and task and task.refused else None,
            footage=[move] if move and is_filmed else [],
        )
        if visit.refusal and is_filmed:
            self.answer(visit.refusal)
        else:
            self.set_remark(Remark(self.presenter.retell(move) if move else (), cites_rules=True))
        self.announce(*([self.prompt] if visit.waiting else []))
