"""The class's games: their seats and their moves."""

from __future__ import annotations

import time
from collections.abc import Sequence
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats import records
from eduboard.game import Game
from eduboard.games.named_bots import bot, strategies
from eduboard.live.assignment import Offer
from eduboard.live.class_file import ClassFile
from eduboard.playing.table.match import Match

# At one table, for one step or kind of free play.
MOST_GAMES_AT_A_TABLE = 30


class Seat(NamedTuple):
    seat: str
    pupil: int | None
    # The bot that plays it, if one does.
    bot: str | None
    name: str


def stand_in(game: str) -> str:
    """A bot that answers at once."""
    return "greedy" if "greedy" in strategies(game) else "random"


def latest(file: ClassFile, table: int, offer: Offer) -> int | None:
    found: int | None = file.value("SELECT max(id) FROM games WHERE table_id = ? AND offer = ?", table, offer.key)
    return found


def deal(file: ClassFile, table: int, offer: Offer, people: Sequence[int], after: int | None) -> None:
    """Unless another page has dealt the game that comes ``after``. A pupil who is listed twice gets two seats."""
    people = people[: offer.most_people]
    game = offer.deal(max(len(people) + len(offer.bots), offer.counts[0]))
    with file.change():
        if latest(file, table, offer) != after:
            return
        if (
            file.value("SELECT count(*) FROM games WHERE table_id = ? AND offer = ?", table, offer.key)
            >= MOST_GAMES_AT_A_TABLE
        ):
            raise EduboardError("This table has played {most} games, which is the limit.", most=MOST_GAMES_AT_A_TABLE)
        row = table, offer.key, records.dumps(game), offer.sums
        game_id = file.run("INSERT INTO games (table_id, offer, opening, sums) VALUES (?, ?, ?, ?)", *row)
        pupils = dict(zip((seat for seat in game.seats if seat not in offer.bots), people, strict=False))
        for seat in game.seats:
            pupil = pupils.get(seat)
            player = offer.bots.get(seat, stand_in(offer.game)) if pupil is None else None
            name = offer.names.get(seat, "") if people.count(pupil) > 1 else None
            file.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?)", game_id, seat, pupil, player, name, pupil)


def opening(file: ClassFile, game: int) -> tuple[Game, bool]:
    """The game as it was dealt, and whether it shows its sums."""
    ((record, sums),) = file.rows("SELECT opening, sums FROM games WHERE id = ?", game)
    return Game.of(records.loads(record)), bool(sums)


def moves(file: ClassFile, game: int, after: int = 0) -> list[str]:
    return [
        move for (move,) in file.rows("SELECT move FROM moves WHERE game = ? AND step > ? ORDER BY step", game, after)
    ]


def played(file: ClassFile, game: int, steps: int | None = None) -> Game:
    whole, _ = opening(file, game)
    for move in moves(file, game)[:steps]:
        whole.play(move)
    return whole


def last_step(file: ClassFile, game: int) -> int:
    return int(file.value("SELECT max(step) FROM moves WHERE game = ?", game) or 0)


def seats(file: ClassFile, game: int) -> list[Seat]:
    sql = """SELECT seat, pupil, bot, coalesce(seats.name, pupils.name, '') FROM seats
             LEFT JOIN pupils ON pupils.id = pupil WHERE game = ? ORDER BY seat"""
    return [Seat(*row) for row in file.rows(sql, game)]


def add_moves(file: ClassFile, game: int, step: int, new: Sequence[str], maker: tuple[str, int | None] | None) -> bool:
    """False if the game has left that step, or the ``maker`` no longer has the move.

    That is a seat with its pupil, or with None for its bot. Forced steps have no maker.
    """
    with file.change():
        if last_step(file, game) != step:
            return False
        if maker:
            seat, pupil = maker
            holder = next(each for each in seats(file, game) if each.seat == seat)
            if (None if holder.bot else holder.pupil) != pupil or (pupil and file.state.is_paused):
                return False
        for number, move in enumerate(new, step + 1):
            file.run("INSERT INTO moves VALUES (?, ?, ?)", game, number, str(move))
        file.run("UPDATE pupils SET worked = ? WHERE id IN (SELECT pupil FROM seats WHERE game = ?)", time.time(), game)
        return True


def set_bot(file: ClassFile, game: int, pupil: int, is_playing: bool) -> None:
    """A bot plays for a pupil, or stops."""
    player = stand_in(opening(file, game)[0].name) if is_playing else None
    with file.change():
        file.run("UPDATE seats SET bot = ? WHERE game = ? AND pupil = ?", player, game, pupil)


def free_seat(file: ClassFile, game: int, offer: Offer, pupil: int) -> str | None:
    """A bot's seat that a latecomer may take. Nobody gets a second, which would show them two hands."""
    seated = seats(file, game)
    if any(each.pupil == pupil for each in seated):
        return None
    sql = "SELECT pupils.id FROM pupils JOIN games USING (table_id) WHERE games.id = ?"
    at_table = {member for (member,) in file.rows(sql, game)}
    return next((s.seat for s in seated if s.bot and s.pupil not in at_table and s.seat not in offer.bots), None)


def take_free_seat(file: ClassFile, game: int, offer: Offer, pupil: int) -> None:
    with file.change():
        seat = free_seat(file, game, offer, pupil)
        if seat is None:
            raise EduboardError("No seat is free any more.")
        file.run(
            "UPDATE seats SET pupil = ?, owner = ?, bot = NULL WHERE game = ? AND seat = ?", pupil, pupil, game, seat
        )


def played_by(file: ClassFile, pupil: int, offer: Offer, most: int) -> list[Match]:
    """A pupil's last games, the oldest first. Other seats count as bots', so that only their own moves are judged."""
    sql = """SELECT DISTINCT game FROM seats JOIN games ON games.id = game
             WHERE pupil = ? AND offer = ? AND game IN (SELECT game FROM moves) ORDER BY game DESC LIMIT ?"""
    return [
        Match(played(file, game), ["" if each.pupil == pupil else bot("random") for each in seats(file, game)])
        for (game,) in reversed(file.rows(sql, pupil, offer.key, most))
    ]
