"""Who sits at which table."""

from __future__ import annotations

import math
from random import Random
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.live import roster
from eduboard.live.bell import TEACHER_ONLY
from eduboard.live.class_file import ClassFile
from eduboard.live.offers import Offer


class ClassTable(NamedTuple):
    id: int
    # None for one tablet that a pupil or a group plays on.
    number: int | None
    # Those who are here, and at the class's lesson.
    members: tuple[roster.Pupil, ...]


def occupied(file: ClassFile) -> list[ClassTable]:
    pupils = [pupil for pupil in roster.present(file) if not pupil.errand]
    sql = "SELECT id, number FROM tables WHERE id IN (SELECT table_id FROM visits WHERE state = 'in')"
    found = (ClassTable(id_, number, tuple(p for p in pupils if p.table_id == id_)) for id_, number in file.rows(sql))
    return sorted((table for table in found if table.members), key=lambda table: (table.number or math.inf, table.id))


def of_pupil(file: ClassFile, pupil: roster.Pupil, offer: Offer) -> ClassTable | None:
    """A game for one person is played on the pupil's own tablet, whatever their group."""
    if offer.most_people > 1 and pupil.table_id is None:
        return None
    if offer.most_people > 1 and (number := file.value("SELECT number FROM tables WHERE id = ?", pupil.table_id)):
        return ClassTable(pupil.table_id or 0, number, tuple(roster.at_table(file, pupil.table_id)))
    own = file.value("SELECT id FROM tables WHERE owner = ?", pupil.id)
    return ClassTable(own, None, (pupil,)) if own else None


def own_table(file: ClassFile, pupil: int) -> int:
    with file.change(TEACHER_ONLY):
        file.run("INSERT OR IGNORE INTO tables (owner) VALUES (?)", pupil)
        return int(file.value("SELECT id FROM tables WHERE owner = ?", pupil))


def new_table(file: ClassFile) -> int:
    """With the lowest number that is free, also of pupils who may come back."""
    taken = {number for (number,) in file.rows("SELECT number FROM tables WHERE id IN (SELECT table_id FROM roll)")}
    return file.run("INSERT INTO tables (number) VALUES (?)", min(set(range(1, len(taken) + 2)) - taken))


def successor(file: ClassFile, table: int) -> int:
    """The newest table with this one's number."""
    sql = "SELECT max(id) FROM tables WHERE number = (SELECT number FROM tables WHERE id = ?)"
    return int(file.value(sql, table) or table)


def seat_at(file: ClassFile, pupil: int, table: int | None, offer: Offer | None = None) -> None:
    """With an ``offer``, only if the table has room."""
    with file.change():
        others = [each for each in roster.at_table(file, table) if each.id != pupil]
        if offer and len(others) >= offer.most_people:
            raise EduboardError("This table is full. Choose another.")
        file.run("UPDATE visits SET table_id = ? WHERE id = ?", table, roster.by_id(file, pupil).visit)


def make_groups(file: ClassFile, offer: Offer, rng: Random) -> None:
    """Of those who are here: at random, and as near to the game's usual size as the class allows."""
    with file.change():
        present = [pupil.id for pupil in roster.present(file)]
        if not present:
            raise EduboardError("Nobody has joined yet.")
        rng.shuffle(present)
        count = max(len(present) // offer.usual_people, math.ceil(len(present) / offer.most_people))
        file.run("UPDATE visits SET table_id = NULL")
        for first in range(count):
            table = new_table(file)
            for pupil in present[first::count]:
                seat_at(file, pupil, table)
        file.set_state(has_set_groups=True)
