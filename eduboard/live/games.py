"""The class's games: their seats and their moves."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats import records
from eduboard.game import Game
from eduboard.games.named_bots import strategies
from eduboard.live import roster, visits
from eduboard.live.bell import table_topic
from eduboard.live.class_file import ClassFile
from eduboard.live.offers import Offer

# At one table, for one step or kind of free play.
MOST_GAMES_AT_A_TABLE = 30


class Seat(NamedTuple):
    seat: str
    pupil: int | None
    # The bot that plays it, if one does.
    bot: str | None
    name: str
    # Whether its pupil is at this table, if only asleep. Otherwise a bot plays it, and a latecomer may take it.
    is_held: bool


def stand_in(game: str) -> str:
    """A bot that answers at once."""
    return "greedy" if "greedy" in strategies(game) else "random"


def latest(file: ClassFile, table: int, offer: Offer) -> int | None:
    """A game on one tablet goes with its work to the child who played it."""
    sql = """SELECT max(games.id) FROM games JOIN tables ON tables.id = table_id WHERE offer = ?2 AND CASE
             WHEN number THEN table_id = ?1
             ELSE (SELECT owner FROM tables WHERE id = ?1) IN
                  (SELECT owner FROM seats JOIN visits ON visits.id = visit WHERE game = games.id) END"""
    found: int | None = file.value(sql, table, offer.key)
    return found


def deal(file: ClassFile, table: int, offer: Offer, people: Sequence[int | None], after: int | None) -> None:
    """Unless another page has dealt the game that comes ``after``. ``people`` are visits, each with a seat a time."""
    people = people[: offer.most_people]
    game = offer.deal(max(len(people) + len(offer.bots), offer.counts[0]))
    with file.change(table_topic(table)):
        if latest(file, table, offer) != after:
            return
        if (
            file.value("SELECT count(*) FROM games WHERE table_id = ? AND offer = ?", table, offer.key)
            >= MOST_GAMES_AT_A_TABLE
        ):
            raise EduboardError("This table has played {most} games, which is the limit.", most=MOST_GAMES_AT_A_TABLE)
        row = table, offer.key, stand_in(offer.game), offer.sums, records.dumps(game)
        game_id = file.run("INSERT INTO games VALUES (NULL, ?, ?, ?, ?, ?)", *row)
        seated = dict(zip((seat for seat in game.seats if seat not in offer.bots), people, strict=False))
        for seat in game.seats:
            visit = seated.get(seat)
            player = offer.bots.get(seat, stand_in(offer.game)) if visit is None else None
            name = offer.names.get(seat, "") if people.count(visit) > 1 else None
            file.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", game_id, seat, visit, player, name)


def opening(file: ClassFile, game: int) -> tuple[Game, bool]:
    """The game as it was dealt, and whether it shows its sums."""
    ((record, sums),) = file.rows("SELECT opening, sums FROM games WHERE id = ?", game)
    return Game.of(records.loads(record)), bool(sums)


def table_of(file: ClassFile, game: int) -> int:
    return int(file.value("SELECT table_id FROM games WHERE id = ?", game))


def moves(file: ClassFile, game: int, after: int = 0) -> list[str]:
    return [
        move for (move,) in file.rows("SELECT move FROM moves WHERE game = ? AND step > ? ORDER BY step", game, after)
    ]


def moves_by_pupil(file: ClassFile, game: int) -> dict[int, dict[int, str]]:
    """For each pupil who has moved, the seat of each of their moves, by step."""
    found = defaultdict[int, dict[int, str]](dict)
    sql = "SELECT owner, step, seat FROM moves JOIN visits ON visits.id = visit WHERE game = ? AND owner IS NOT NULL"
    for pupil, step, seat in file.rows(sql, game):
        found[pupil][step] = seat
    return found


def played(file: ClassFile, game: int, steps: int | None = None) -> Game:
    whole, _ = opening(file, game)
    for move in moves(file, game)[:steps]:
        whole.play(move)
    return whole


def last_step(file: ClassFile, game: int) -> int:
    return int(file.value("SELECT max(step) FROM moves WHERE game = ?", game) or 0)


def seats(file: ClassFile, game: int) -> list[Seat]:
    """Who plays is worked out from where the pupils are now, so no change to the class can leave a seat unplayed."""
    sql = """SELECT seat, visits.owner, bot, seats.name, games.table_id, number, stand_in
             FROM seats JOIN games ON games.id = game JOIN tables ON tables.id = games.table_id
             LEFT JOIN visits ON visits.id = visit WHERE game = ? ORDER BY seat"""
    found: list[Seat] = []
    for seat, owner, bot, name, table, is_shared, other_bot in file.rows(sql, game):
        pupil = owner and roster.by_id(file, owner)
        is_held = bool(pupil)
        if pupil and is_shared:
            # After a merge a child may have two seats, which would show them two hands.
            has_another = any(each.pupil == owner for each in found)
            is_held = pupil.is_in_class and pupil.table_id == table and not pupil.errand and not has_another
        label = name if name is not None else (pupil.name or pupil.seat) if pupil else ""
        found.append(Seat(seat, owner, bot if is_held else bot or other_bot, label, is_held))
    return found


def add_moves(file: ClassFile, game: int, step: int, new: Sequence[str], seat: str | None, visit: int | None) -> bool:
    """False if the game has left that step, or the maker no longer has the move.

    The first move is that of a ``seat``, by a ``visit`` or else by its bot. With no seat it is forced, as the rest are.
    """
    with file.change(table_topic(table_of(file, game))):
        holder = next((each for each in seats(file, game) if each.seat == seat), None) if seat else None
        bot = holder and holder.bot
        if last_step(file, game) != step or (holder and bool(bot) == bool(visit)):
            return False
        if holder and visit:
            is_theirs = holder.pupil and roster.by_id(file, holder.pupil).visit == visit
            if not (is_theirs and visits.is_going_on(file, visit)) or file.state.is_paused:
                return False
        for number, move in enumerate(new, step + 1):
            file.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, ?)", game, number, str(move), seat, visit, bot)
            seat = visit = bot = None
        if holder and not holder.bot:
            sql = """UPDATE visits SET worked = ? WHERE state = 'in' AND owner IN
                     (SELECT owner FROM seats JOIN visits ON visits.id = visit WHERE game = ?)"""
            file.run(sql, time.time(), game)
        return True


def add_whole(file: ClassFile, game: int, whole: Game, makers: Mapping[str, int | None]) -> None:
    """The moves of a game that was played elsewhere. ``makers`` are the visits by seat."""
    for before, after in pairwise(whole.here.path()):
        seat = None if whole.engine.automatic_move(before.state) else whole.engine.to_move(before.state)
        row = game, after.step, str(after.move), seat, makers.get(seat or "")
        file.run("INSERT INTO moves VALUES (?, ?, ?, ?, ?, NULL)", *row)


def set_bot(file: ClassFile, game: int, pupil: int, is_playing: bool) -> None:
    """A bot plays for a pupil, or stops."""
    sql = """UPDATE seats SET bot = (SELECT stand_in FROM games WHERE id = ?1 AND ?2)
             WHERE game = ?1 AND visit IN (SELECT id FROM visits WHERE owner = ?3)"""
    with file.change(table_topic(table_of(file, game))):
        file.run(sql, game, is_playing, pupil)


def free_seat(file: ClassFile, game: int, offer: Offer, pupil: int) -> str | None:
    """A bot's or an absent pupil's, for a latecomer. Nobody gets a second, which would show them two hands."""
    seated = seats(file, game)
    if any(each.pupil == pupil for each in seated):
        return None
    absent = [each for each in seated if each.pupil and not roster.by_id(file, each.pupil).is_here]
    free = [each for each in seated if (not each.is_held or each in absent) and each.seat not in offer.bots]
    # Rather one that nobody may come back to.
    return min(free, key=lambda each: (each.is_held, each.pupil is not None)).seat if free else None


def take_free_seat(file: ClassFile, game: int, offer: Offer, pupil: roster.Pupil) -> None:
    """The moves that were made from it stay their makers'."""
    with file.change(table_topic(table_of(file, game))):
        seat = free_seat(file, game, offer, pupil.id)
        if seat is None:
            raise EduboardError("No seat is free any more.")
        file.run(
            "UPDATE seats SET visit = ?, bot = NULL, name = NULL WHERE game = ? AND seat = ?", pupil.visit, game, seat
        )


def last_played_by(file: ClassFile, pupil: int, offer: Offer) -> int | None:
    sql = """SELECT max(game) FROM visits JOIN seats ON visit = visits.id JOIN games ON games.id = game
             WHERE owner = ? AND offer = ?"""
    found: int | None = file.value(sql, pupil, offer.key)
    return found
