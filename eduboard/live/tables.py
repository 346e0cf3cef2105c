"""Who sits at which table."""

from __future__ import annotations

import math
import time
from random import Random
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.live import games, roster
from eduboard.live.assignment import Offer
from eduboard.live.class_file import ClassFile

# Tablets fall asleep while a teacher talks. A pupil who has been away for longer is taken to be absent.
ABSENT_SECONDS = 20 * 60


class ClassTable(NamedTuple):
    id: int
    # None for one tablet that a pupil or a group plays on.
    number: int | None
    members: tuple[roster.Pupil, ...]


def occupied(file: ClassFile) -> list[ClassTable]:
    pupils = roster.in_class(file)
    sql = "SELECT id, number FROM tables WHERE id IN (SELECT table_id FROM pupils) ORDER BY number IS NULL, number, id"
    return [ClassTable(id_, number, tuple(p for p in pupils if p.table_id == id_)) for id_, number in file.rows(sql)]


def of_pupil(file: ClassFile, pupil: roster.Pupil, offer: Offer) -> ClassTable | None:
    """A game for one person is played on the pupil's own tablet, whatever their group."""
    if offer.most_people == 1:
        own = file.value("SELECT id FROM tables WHERE owner = ?", pupil.id)
        return ClassTable(own, None, (pupil,)) if own else None
    return next((table for table in occupied(file) if table.id == pupil.table_id), None)


def own_table(file: ClassFile, pupil: int) -> int:
    with file.change(is_news=False):
        file.run("INSERT OR IGNORE INTO tables (owner) VALUES (?)", pupil)
        return int(file.value("SELECT id FROM tables WHERE owner = ?", pupil))


def new_table(file: ClassFile) -> int:
    """With the lowest number that is free."""
    taken = {table.number for table in occupied(file)}
    return file.run("INSERT INTO tables (number) VALUES (?)", min(set(range(1, len(taken) + 2)) - taken))


def seat_at(file: ClassFile, pupil: int, table: int | None, offer: Offer | None = None) -> None:
    """With an ``offer``, only if the table has room. A bot plays on for them at the table that they leave."""
    with file.change():
        if (left := roster.by_id(file, pupil).table_id) == table:
            return
        if offer and table and sum(each.table_id == table for each in roster.in_class(file)) >= offer.most_people:
            raise EduboardError("This table is full. Choose another.")
        sql = """SELECT max(games.id) FROM games JOIN tables ON tables.id = table_id
                 WHERE table_id = ? AND owner IS NULL GROUP BY offer"""
        for (game,) in file.rows(sql, left):
            games.set_bot(file, game, pupil, True)
        file.run("UPDATE pupils SET table_id = ? WHERE id = ?", table, pupil)


def make_groups(file: ClassFile, offer: Offer, rng: Random) -> None:
    """At random, and as near to the game's usual size as the class allows."""
    with file.change():
        present = [pupil.id for pupil in roster.in_class(file) if time.time() - pupil.seen < ABSENT_SECONDS]
        if not present:
            raise EduboardError("Nobody has joined yet.")
        rng.shuffle(present)
        count = max(len(present) // offer.usual_people, math.ceil(len(present) / offer.most_people))
        file.run("UPDATE pupils SET table_id = NULL")
        for first in range(count):
            table = new_table(file)
            for pupil in present[first::count]:
                file.run("UPDATE pupils SET table_id = ? WHERE id = ?", table, pupil)
        file.set_state(has_set_groups=True)
