"""One page's copy of a game in the class file. A move is made in the file first, and then read back."""

from __future__ import annotations

from eduboard.core.engine import Move
from eduboard.core.point import Point
from eduboard.games.named_bots import bot
from eduboard.i18n.words import Message
from eduboard.live import games, roster
from eduboard.live.class_file import ClassFile
from eduboard.playing.table.match import STALE, Match
from eduboard.playing.table.players import Player

STAYS = Message("You are looking back. In a class, a move stays once it is made.")


class SharedMatch(Match):
    """``pupil`` is None for the teacher, who watches. A match that is not ``named`` calls the seats by letter.

    Each page at the table works out the bots' moves. They are the same on all, and the file takes the first.
    """

    takes_back = False

    def __init__(self, file: ClassFile, game_id: int, pupil: roster.Pupil | None, named: bool = True) -> None:
        game, sums = games.opening(file, game_id)
        super().__init__(game, [""] * len(game.seats), "match", sums)
        self.file, self.game_id, self.pupil, self._is_named = file, game_id, pupil, named
        self.table_id = games.table_of(file, game_id)
        self.seats: list[games.Seat] = []
        self._was_taken = True
        self.read()

    @property
    def is_study(self) -> bool:
        """Not even at the end, since a study shows the deck and the seed."""
        return False

    @property
    def people_here(self) -> list[str]:
        return [each.seat for each in self.seats if self.pupil and each.pupil == self.pupil.id and not each.bot]

    def why_no_move(self, seat: str, at: Point) -> Message | None:
        """At one's own earlier decisions a move may be tried, though ``submit`` takes none."""
        if at is not self.live:
            was_own = seat == self.engine.to_move(at.state) and not self.engine.automatic_move(at.state)
            return None if was_own else STAYS
        return super().why_no_move(seat, at)

    def submit(self, seat: str, move: Move, revision: int, at: Point | None = None) -> Message | None:
        if at and at is not self.live:
            return STAYS
        self._was_taken = True
        return super().submit(seat, move, revision, at) or (None if self._was_taken else STALE)

    def refresh(self) -> None:
        """Catch up with the other pages."""
        if games.last_step(self.file, self.game_id) != self.live.step or self._stored_seats() != self.seats:
            self.go_on()

    def _stored_seats(self) -> list[games.Seat]:
        return games.seats(self.file, self.game_id)

    def _play_through(self, at: Point, move: Move | None) -> None:
        seat = visit = None
        if move is None:
            self.read()
            at = self.live
        else:
            seat = self.engine.to_move(at.state)
            visit = self.pupil.visit if self.pupil and not self.bot_at(at) else None
        trial, moves = self.game_at(at), []
        while move or (move := self._forced_move(trial.here)):
            trial.play(move)
            moves.append(move)
            move = None
        if moves:
            self._was_taken = games.add_moves(self.file, self.game_id, at.step, moves, seat, visit)
            self.read()

    def read(self) -> None:
        """Catch up, without telling a listener or starting a bot."""
        at, seats = self.live, self._stored_seats()
        for move in games.moves(self.file, self.game_id, at.step):
            with self._moving(at) as game:
                game.play(move)
                at = game.here
        if at is not self.live or seats != self.seats:
            self.seats = seats
            self._set_live(at)
            self.players = {each.seat: self._player(each) for each in seats}

    def _player(self, seat: games.Seat) -> Player:
        """A pupil who leaves a finished game has still played it."""
        if seat.bot and not (self.has_ended and seat.pupil):
            return bot(seat.bot)
        return seat.name if self._is_named else ""
