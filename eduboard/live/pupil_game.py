"""A pupil's way to a game: choose a table, wait for the start, and play."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.live import games, roster, tables
from eduboard.live.class_file import ClassFile
from eduboard.live.offers import Offer
from eduboard.live.shared_match import SharedMatch


class PupilGame:
    """With no ``table``, the pupil chooses among ``open_tables``. With no ``match``, the table has not started."""

    def __init__(self, file: ClassFile, pupil: roster.Pupil, offer: Offer) -> None:
        self.file, self.pupil, self.offer = file, pupil.id, offer
        self._at_tablet = pupil
        self.table: tables.ClassTable | None = None
        self.match: SharedMatch | None = None
        self.refresh()

    def refresh(self) -> None:
        """A finished game stays in sight until this pupil asks for the next."""
        before = self.table
        self.table = table = tables.of_pupil(self.file, roster.by_id(self.file, self.pupil), self.offer)
        if not (self.match and before and table and before.id == table.id):
            self._open_latest()

    def _open_latest(self) -> None:
        game = self.table and games.latest(self.file, self.table.id, self.offer)
        self.match = SharedMatch(self.file, game, self._at_tablet) if game else None

    @property
    def table_ids(self) -> list[int]:
        """A game that was moved to this pupil was dealt at another's table."""
        return [*([self.table.id] if self.table else []), *([self.match.table_id] if self.match else [])]

    def arrive(self) -> None:
        """A game for one person has nobody to wait for."""
        if self.offer.most_people == 1 and not self.match:
            games.deal(self.file, tables.own_table(self.file, self.pupil), self.offer, [self._at_tablet.visit], None)
            self.refresh()

    def open_tables(self) -> list[tables.ClassTable]:
        shared = (table for table in tables.occupied(self.file) if table.number)
        return [table for table in shared if len(table.members) < self.offer.most_people]

    @property
    def may_leave(self) -> bool:
        """Also from a teacher's group that was made for a game with more seats."""
        fits = self.table and self.table.number and len(self.table.members) <= self.offer.most_people
        is_set = fits and self.file.state.has_set_groups
        return self.offer.most_people > 1 and not is_set

    @contextmanager
    def _moving(self) -> Iterator[None]:
        with self.file.change():
            self.refresh()
            if not self.may_leave:
                raise EduboardError("Your teacher has chosen your table.")
            yield
        self.refresh()

    def sit_at(self, table: int) -> None:
        with self._moving():
            if table not in (each.id for each in self.open_tables()):
                raise EduboardError("This table is full. Choose another.")
            tables.seat_at(self.file, self.pupil, table)

    def open_table(self) -> None:
        with self._moving():
            tables.seat_at(self.file, self.pupil, tables.new_table(self.file))

    def use_this_tablet(self) -> None:
        with self._moving():
            tables.seat_at(self.file, self.pupil, tables.own_table(self.file, self.pupil))

    def leave(self) -> None:
        with self._moving():
            tables.seat_at(self.file, self.pupil, None)

    def start(self, people_here: int = 1) -> None:
        """Everyone at the table gets a seat, or on one tablet ``people_here`` do. Bots fill the rest."""
        after = self.match.game_id if self.match else None
        with self.file.change():
            self.refresh()
            if self.table:
                count = (
                    1 if self.table.number else checks.whole_number(people_here, "players", 1, self.offer.most_people)
                )
                games.deal(
                    self.file, self.table.id, self.offer, [each.visit for each in self.table.members] * count, after
                )
        self._open_latest()

    def play_again(self) -> None:
        if self.match and self.match.has_ended:
            self.start(max(1, len(self.match.people_here)))

    @property
    def has_next_game(self) -> bool:
        """Whether a mate has pressed "Play again" first."""
        match, table = self.match, self.table
        return bool(
            match and table and match.has_ended and games.latest(self.file, table.id, self.offer) != match.game_id
        )

    @property
    def is_played_for(self) -> bool:
        """Whether a bot has this pupil's seat."""
        return bool(
            self.match and any(each.pupil == self.pupil and each.bot and each.is_held for each in self.match.seats)
        )

    @property
    def can_take_seat(self) -> bool:
        match = self.match
        if match is None or match.has_ended or match.people_here:
            return False
        return self.is_played_for or games.free_seat(self.file, match.game_id, self.offer, self.pupil) is not None

    def take_seat(self) -> None:
        if self.match and self.is_played_for:
            games.set_bot(self.file, self.match.game_id, self.pupil, False)
        elif self.match:
            games.take_free_seat(self.file, self.match.game_id, self.offer, self._at_tablet)

    def awaited(self) -> games.Seat | None:
        """The seat whose move it is, if its pupil has gone."""
        if self.match is None or not self.match.people_here:
            return None
        asked = self.match.engine.to_move(self.match.live.state)
        seat = next((each for each in self.match.seats if each.seat == asked and not each.bot), None)
        is_gone = seat and seat.pupil and seat.pupil != self.pupil and roster.by_id(self.file, seat.pupil).is_gone
        return seat if is_gone else None

    def let_bot_play(self) -> None:
        if self.match and (seat := self.awaited()) and seat.pupil:
            games.set_bot(self.file, self.match.game_id, seat.pupil, True)

    @property
    def is_awaited(self) -> bool:
        """Whether other tablets are waiting for this pupil's move."""
        match = self.match
        if match is None or len(match.people) == len(match.people_here):
            return False
        return self.has_next_game or match.engine.to_move(match.live.state) in match.people_here
