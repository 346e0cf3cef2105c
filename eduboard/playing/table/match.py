"""The authority on a game in play: who sits where, where the play stands, and the bots' turns."""

from __future__ import annotations

import time
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import pairwise
from random import Random
from typing import NamedTuple, Protocol
from weakref import WeakSet

from eduboard.core.engine import Move
from eduboard.core.events import TEACHER
from eduboard.core.point import Point
from eduboard.game import Game
from eduboard.games.named_bots import Bot
from eduboard.i18n.words import Message
from eduboard.playing.jobs import ONE_AT_A_TIME, Job, Jobs
from eduboard.playing.keeping.keeper import new_id
from eduboard.playing.table.players import Player
from eduboard.playing.table.rung import Rung

# "open" is a match with no curtain, for a group that plays openly.
MODES = ("match", "open", "study")
# Before a bot moves, once the film of the last move has ended.
PAUSE = 0.5
# A loop of code can make moves faster than Jupyter passes messages on. After this many changes
# in a second, listeners hear of the rest when the cell ends.
BURST = 30
STALE = Message("The board changed just as you clicked. Look again, then choose.")


class Change(NamedTuple):
    """What listeners are told. With no field set, the play stands where it stood."""

    # The point from which moves were made.
    start: Point | None = None
    # A cell has moved the game, and every screen goes with it.
    by_code: bool = False
    remark: Message | None = None


class Listener(Protocol):
    def hear(self, change: Change) -> None: ...

    def fail(self, error: Exception) -> None: ...

    def catch_up(self) -> Job:
        """Ends when the listener has seen the last move."""


class Match:
    """``live`` is where the play stands, wherever anyone is looking. ``revision`` grows whenever that changes."""

    # Whether a move at an earlier point is made, or can only be tried.
    takes_back = True

    def __init__(self, game: Game, players: Sequence[Player], mode: str = "match", sums: bool = True) -> None:
        self.game, self.engine, self.mode = game, game.engine, mode
        # False where the pupils count fares and scores for themselves.
        self.sums = sums
        self.players = dict(zip(game.seats, players, strict=True))
        # ``game.here`` may be where another table is only looking.
        self.live: Point = next((match.live for match in _open_on(game)), game.here)
        self.revision = 0
        # A finished match is a study from then on.
        self.has_ended = self.engine.to_move(self.live.state) is None
        # Where the game ended. Whatever is played after that is only a try.
        self.end: Point | None = self.live if self.has_ended else None
        # The secrets were opened during this game, which makes it a study, but not the next one.
        self.is_opened = False
        self.rung: Rung | None = None
        self.is_busy = False
        # What it is kept under.
        self.id = new_id()
        self.listeners: list[Listener] = []
        self._jobs = Jobs(self._fail)
        self._is_moving, self._jumps = False, game.jumps
        self._followed: deque[float] = deque(maxlen=BURST)

    @classmethod
    def on(cls, game: Game, players: Sequence[Player], mode: str, sums: bool = True) -> Match:
        """The match that these players are already playing on this game, or else a new one."""
        asked = ([*players], mode, sums)
        same = (match for match in _open_on(game) if ([*match.players.values()], match.mode, match.sums) == asked)
        return next(same, None) or cls(game, players, mode, sums)

    def join(self, listener: Listener) -> None:
        if not self.listeners:
            self._catch_up()
            self.game.watch(self._follow_game)
            _OPEN.add(self)
        self.listeners.append(listener)

    def leave(self, listener: Listener) -> None:
        self.listeners.remove(listener)
        if not self.listeners:
            self._jobs.stop()
            self.is_busy = False
            self.game.unwatch(self._follow_game)
            _OPEN.discard(self)

    @property
    def people(self) -> list[str]:
        return [seat for seat, player in self.players.items() if isinstance(player, str)]

    @property
    def people_here(self) -> list[str]:
        """The people who share this screen."""
        return self.people

    @property
    def is_study(self) -> bool:
        """In a study all is open, and anyone may move for anyone."""
        return self.mode == "study" or self.is_opened or self.has_ended or not self.people

    @property
    def standing(self) -> Point:
        """The game as it is kept and handed in."""
        return self.end or self.live

    def winners(self, point: Point) -> list[str]:
        return self.game_at(point).winners()

    @property
    def is_rung_won(self) -> bool:
        """By the child's side alone."""
        if not (self.rung and self.end):
            return False
        seat = self.game.seats[0]
        return self.winners(self.end) == next([*team] for team in self.engine.teams(self.end.state) if seat in team)

    def game_at(self, point: Point) -> Game:
        """A game of its own that starts at a point, to try things on."""
        return Game(self.engine, point.state, self.game.seed)

    def bot_at(self, point: Point) -> Bot | None:
        player = self.players.get(self.engine.to_move(point.state) or "")
        return player if isinstance(player, Bot) else None

    def can_step(self, point: Point) -> bool:
        """Whether the next move needs no person."""
        return bool(self.bot_at(point) or self.engine.automatic_move(point.state))

    def why_no_move(self, seat: str, at: Point) -> Message | None:
        """None if a seat, or in a study the teacher, may move at a point."""
        asked = self.engine.to_move(at.state)
        if asked is None:
            return Message("The game is over.")
        if self.is_study:
            if seat in (TEACHER, asked):
                return None
            return Message("You see what {eyes:who} saw. It is {seat:who} who decides.", eyes=seat, seat=asked)
        if at is not self.live and not self._may_take_back(seat, at):
            return Message("You are looking back. Something secret has been seen since, so this move stays.")
        return None if seat == asked and not self.bot_at(at) else Message("{seat:who} decides now.", seat=asked)

    def _may_take_back(self, seat: str, at: Point, end: Point | None = None) -> bool:
        since = (end or self.live).path()[at.step :]
        return at in since and all(
            self.engine.to_move(before.state) == seat and not any(event.type.reveals for event in after.events)
            for before, after in pairwise(since)
        )

    def taken_back(self, seat: str) -> Point | None:
        """The end of a line that a take-back has replaced, for as long as that may be taken back too."""
        for before, after in reversed([] if self.is_study else list(pairwise(self.live.path()))):
            if not self._may_take_back(seat, before):
                break
            for end in (child.line()[-1] for child in before.children if child is not after):
                if self._may_take_back(seat, before, end):
                    return end
        return None

    def restore(self, seat: str) -> None:
        if point := self.taken_back(seat):
            self.game.look_at(point)
            self._carry_on(point, None)

    def submit(self, seat: str, move: Move, revision: int, at: Point | None = None) -> Message | None:
        """Make a move, and then all that needs no person; or say why not. ``at`` is for a take-back or a side line."""
        at = at or self.live
        if revision != self.revision:
            return STALE
        refusal = self.why_no_move(seat, at) or self.game_at(at).why_not(move)
        if refusal is None:
            self._carry_on(at, move)
        return refusal

    def go_on(self) -> None:
        """Take the forced steps and the bots' turns that are due."""
        self._carry_on(self.live, None)

    def pause(self) -> None:
        """Stop the bots until someone goes on."""
        if self.is_busy:
            self._stop_bots()
            self._tell(Change())

    def step(self, at: Point) -> Job:
        """One move by the rules or by a bot."""
        move, printed, asked = self.engine.automatic_move(at.state), [], (self.revision, self.game.jumps)
        if not move and (bot := self.bot_at(at)):
            rng = Random(f"{self.game.seed} {at.step}")
            move = yield from bot.think(self.game_at(at), rng, lambda note: printed.append(note.message))
        if asked == (self.revision, self.game.jumps):  # Else a cell has moved the game, from another thread.
            shown = self.game.here
            self._play_through(at, move)
            if self.is_busy and shown is not at:
                self.game.look_at(shown)
            self.is_busy = self.is_busy and self.bot_at(self.live) is not None
            self._tell(Change(at, remark=next(iter(printed), None)))

    def reach(self, point: Point) -> bool:
        """Going beyond the live point, or in a study back onto the main line, takes the play there. True if it has."""
        start = self.live
        path = point.path()
        is_main = self.is_study and all(before.children[0] is after for before, after in pairwise(path))
        if point not in start.path() and (is_main or start in path):
            self._stop_bots()
            self._set_live(point)
            self._tell(Change(start))
        return self.live is not start

    def add_line(self, at: Point, move: Move, note: str) -> Point:
        """Another legal move at a point that has been played from. The play stays where it stands, at every table."""
        added = at.branch(self.engine.apply(at.state, move, None)[0], move)
        self.annotate(added, added.note or note)
        return added

    def annotate(self, point: Point, note: str) -> None:
        with self._moving(point) as game:
            game.annotate(note)
        self._tell(Change())

    def seat(self, players: Sequence[Player], mode: str, sums: bool) -> None:
        """Other players take the seats, or play in another way."""
        seated = dict(zip(self.game.seats, players, strict=True))
        self.is_opened = mode == "study" != self.mode
        if self.is_opened or seated != self.players:
            self.rung = None
        self.players, self.mode = seated, self.mode if self.is_opened else mode
        self.show_sums(sums)

    def show_sums(self, sums: bool) -> None:
        self.sums = sums
        self._stop_bots()
        self.revision += 1
        self._tell(Change())

    def _carry_on(self, at: Point, move: Move | None) -> None:
        self._stop_bots()
        self._play_through(at, move)
        # A table of bots would never pause, so it is left to a viewer's autoplay.
        self.is_busy = bool(self.people and self.bot_at(self.live))
        self._tell(Change(at))
        if self.is_busy:
            self._jobs.start("bots", self._bots_turns())

    def _bots_turns(self) -> Job:
        while self.is_busy:
            for listener in tuple(self.listeners):
                yield from listener.catch_up()
            yield PAUSE
            yield from self.step(self.live)

    def _stop_bots(self) -> None:
        self._jobs.stop("bots")
        self.is_busy = False

    def _play_through(self, at: Point, move: Move | None) -> None:
        """A person's forced steps follow at once, so that they cost neither a tap nor a wait."""
        while move or (move := self._forced_move(at)):
            with self._moving(at) as game:
                game.play(move)
                at, move = game.here, None
        if not self.is_study:
            at.make_main_line()  # After a take-back, the game is what was played last.
        self._set_live(at)

    def _forced_move(self, at: Point) -> Move | None:
        return None if self.bot_at(at) else self.engine.automatic_move(at.state)

    def _set_live(self, point: Point) -> None:
        self.live = point
        self.revision += 1
        if self.engine.to_move(point.state) is None:
            self.has_ended, self.end = True, self.end or point

    @contextmanager
    def _moving(self, at: Point) -> Iterator[Game]:
        """Change the game as the match, and not as code."""
        self._is_moving = True
        try:
            self.game.look_at(at)
            yield self.game
        finally:
            self._is_moving, self._jumps = False, self.game.jumps

    def _follow_game(self) -> None:
        """A cell, or another match on the same game, has changed it."""
        with ONE_AT_A_TIME:
            if self._is_moving:
                return
            by_code = not self._is_played_on()
            change = Change(self.live.parent, by_code) if self._catch_up() else Change()
            if by_code and self._is_in_burst():
                self._jobs.start("follow", self._tell_later())
            else:
                self._tell(change)

    def _is_played_on(self) -> bool:
        return any(match._is_moving for match in _open_on(self.game))

    def _catch_up(self) -> bool:
        """Take the play to where others have moved the game. False if nobody has."""
        if self._jumps == self.game.jumps:
            return False
        self._jumps = self.game.jumps
        if not self._is_played_on():
            self.end = None  # Code decides what the game is.
        self._stop_bots()
        self._set_live(self.game.here)
        return True

    def _is_in_burst(self) -> bool:
        self._followed.append(time.monotonic())
        return len(self._followed) == BURST and self._followed[-1] - self._followed[0] < 1

    def _tell_later(self) -> Job:
        yield None
        self._tell(Change(self.live.parent, by_code=True))

    def _tell(self, change: Change) -> None:
        for listener in tuple(self.listeners):
            try:
                listener.hear(change)
            except Exception as error:  # One screen's fault must not stop the others, nor a cell.
                listener.fail(error)

    def _fail(self, error: Exception) -> None:
        self.pause()
        for listener in tuple(self.listeners):
            listener.fail(error)


_OPEN: WeakSet[Match] = WeakSet()


def _open_on(game: Game) -> list[Match]:
    return [match for match in _OPEN if match.game is game]
