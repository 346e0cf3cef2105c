"""Work that was done under the wrong name. A transfer is a fact beside the work, so it can be undone."""

from __future__ import annotations

import time
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Words
from eduboard.live import givings, roster, visits
from eduboard.live.class_file import ClassFile


class VisitWork(NamedTuple):
    visit: int
    began: float
    is_handed_in: bool
    answers: int
    moves: int
    # The ids of those that it has an answer in, with commas between.
    givings: str | None


class Transfer(NamedTuple):
    id: int
    visit: int
    source: int
    # None for nobody.
    target: int | None


class Doubt(NamedTuple):
    """A tablet worked as ``owner``, and then said that it was ``other``."""

    visit: int
    owner: int
    other: int


_WORK = """SELECT id, began, state = 'handed in',
           (SELECT count(reply) FROM answers WHERE visit = visits.id),
           (SELECT count(*) FROM moves WHERE visit = visits.id),
           (SELECT group_concat(DISTINCT giving) FROM answers WHERE visit = visits.id AND reply IS NOT NULL)
           FROM visits"""


def work_of_visit(file: ClassFile, visit: int) -> VisitWork:
    return VisitWork(*file.rows(f"{_WORK} WHERE id = ?", visit)[0])


def work_of_pupil(file: ClassFile, pupil: int) -> list[VisitWork]:
    """The newest first."""
    found = (VisitWork(*row) for row in file.rows(f"{_WORK} WHERE owner = ? ORDER BY began DESC", pupil))
    return [each for each in found if each.answers or each.moves or each.is_handed_in]


def told(file: ClassFile, work: VisitWork, say: Words) -> str:
    ids = sorted(map(int, work.givings.split(","))) if work.givings else []
    lessons = dict.fromkeys(givings.by_id(file, each).title(say) for each in ids)
    counts = say("answers: {answers}, moves: {moves}", answers=work.answers, moves=work.moves)
    when = say.day(work.began, with_time=True)
    return " · ".join(filter(None, (when, say("handed in") * work.is_handed_in, counts, *lessons)))


def doubts(file: ClassFile) -> list[Doubt]:
    return [Doubt(*row) for row in file.rows("SELECT id, owner, doubt FROM visits WHERE doubt != owner")]


def settle(file: ClassFile, visit: int) -> None:
    """The work is whose it says."""
    with file.change():
        file.run("UPDATE visits SET doubt = NULL, state = replace(state, 'left', 'over') WHERE id = ?", visit)


def move(file: ClassFile, visit: int, target: int | None, is_merge: bool = False) -> None:
    """A tablet that is still at that work goes with it, and shows the new name."""
    with file.change():
        if target is None:
            file.run("UPDATE visits SET state = 'left' WHERE id = ? AND state = 'in'", visit)
        sql = """INSERT INTO transfers (visit, source, target, is_merge, made)
                 SELECT id, owner, ?1, ?2, ?3 FROM visits WHERE id = ?4 AND owner IS NOT ?1"""
        file.run(sql, target, is_merge, time.time(), visit)
        settle(file, visit)
        _find_owners(file)


def of_pupil(file: ClassFile, pupil: int) -> list[Transfer]:
    """To or from this pupil, and not undone. Of a visit that went on further, only its last can be undone."""
    sql = """SELECT id, visit, source, target FROM transfers WHERE ? IN (source, target) AND NOT is_merge
             AND id IN (SELECT max(id) FROM transfers WHERE NOT is_undone GROUP BY visit) ORDER BY id DESC"""
    return [Transfer(*row) for row in file.rows(sql, pupil)]


def undo(file: ClassFile, transfer: int) -> None:
    with file.change():
        file.run("UPDATE transfers SET is_undone = 1 WHERE id = ?", transfer)
        _find_owners(file)


def merge(file: ClassFile, twin: int, kept: int) -> None:
    """One child has two names. All the twin's work goes to the one that is kept."""
    with file.change():
        if kept == twin or not all(roster.by_id(file, each).is_in_class for each in (twin, kept)):
            raise EduboardError("Choose two different pupils who are in the class.")
        remove(file, twin, "merged")
        for (visit,) in file.rows("SELECT id FROM visits WHERE owner = ?", twin):
            move(file, visit, kept, is_merge=True)


def merged_into(file: ClassFile, pupil: int) -> list[int]:
    sql = "SELECT DISTINCT source FROM transfers WHERE target = ? AND is_merge AND NOT is_undone"
    return [twin for (twin,) in file.rows(sql, pupil)]


def remove(file: ClassFile, pupil: int, status: str = "removed") -> None:
    with file.change():
        roster.set_status(file, pupil, status)
        for visit in visits.asking(file):
            if visit.owner == pupil:
                visits.refuse(file, visit.id)


def bring_back(file: ClassFile, pupil: int) -> None:
    """After a removal or a merge."""
    with file.change():
        roster.set_status(file, pupil, "in")
        file.run("UPDATE transfers SET is_undone = 1 WHERE source = ? AND is_merge", pupil)
        _find_owners(file)


def _find_owners(file: ClassFile) -> None:
    """A merge counts only while the work is still its source's, so that undoing an earlier one undoes it too."""
    owners = dict(file.rows("SELECT id, pupil FROM visits WHERE id IN (SELECT visit FROM transfers)"))
    sql = "SELECT visit, source, target, is_merge FROM transfers WHERE NOT is_undone ORDER BY id"
    for visit, source, target, is_merge in file.rows(sql):
        if not is_merge or owners[visit] == source:
            owners[visit] = target
    for visit, owner in owners.items():
        file.run("UPDATE visits SET owner = ? WHERE id = ?", owner, visit)
