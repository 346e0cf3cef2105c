"""Who is in the class."""

from __future__ import annotations

import time
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.live import names
from eduboard.live.class_file import ClassFile, tidy_text

MOST_PUPILS = 60
LONGEST_PUPIL_NAME = 60
LONGEST_SEAT = 12
LONGEST_CLASS_NAME = 40
# A page says this often that it is still there.
ROLL_CALL_SECONDS = 10
GONE_SECONDS = 25


class Pupil(NamedTuple):
    """A row of the view ``roll``. From ``visit`` to ``worked``, it tells of the pupil's latest tablet."""

    id: int
    seat: str
    name: str
    is_listed: bool
    # "in", "removed", or "merged" into another.
    status: str
    visit: int | None
    is_here: bool
    page: str | None
    table_id: int | None
    calls_heard: int
    has_hand_up: bool
    seen: float
    worked: float
    # The giving that the pupil has in place of the class's.
    errand: int | None
    # At a meeting, or by a hand-in.
    has_been_in: bool

    @property
    def label(self) -> str:
        return f"{self.seat} {self.name}".strip()

    @property
    def is_in_class(self) -> bool:
        return self.status == "in"

    @property
    def is_gone(self) -> bool:
        return not self.is_here or time.time() - self.seen > GONE_SECONDS


_SELECT = f"SELECT {', '.join(Pupil._fields)} FROM roll"


def everyone(file: ClassFile) -> list[Pupil]:
    """Those who were removed or merged too. By seat number and then by name, with 2 before 10."""
    return _in_order(Pupil(*row) for row in file.rows(_SELECT))


def _in_order(pupils: Iterable[Pupil]) -> list[Pupil]:
    return sorted(pupils, key=lambda each: (not each.seat, names.parts_of(each.seat), names.parts_of(each.name)[::-1]))


def in_class(file: ClassFile) -> list[Pupil]:
    return [pupil for pupil in everyone(file) if pupil.is_in_class]


def present(file: ClassFile) -> list[Pupil]:
    """Those who have said at this meeting that they are here."""
    return [pupil for pupil in in_class(file) if pupil.is_here]


def at_table(file: ClassFile, table: int | None) -> list[Pupil]:
    """Those who are here, and at the class's lesson."""
    sql = f"""{_SELECT} WHERE id IN (SELECT owner FROM visits WHERE state = 'in' AND table_id = ?1)
              AND table_id = ?1 AND status = 'in' AND errand IS NULL"""
    return _in_order(Pupil(*row) for row in file.rows(sql, table))


def by_id(file: ClassFile, pupil: int) -> Pupil:
    return Pupil(*file.rows(f"{_SELECT} WHERE id = ?", pupil)[0])


def matching(pupils: Sequence[Pupil], text: str) -> list[Pupil]:
    """Those whom a seat number, a name, or both could mean."""
    whole = [pupil for pupil in pupils if names.are_alike(pupil.label, text)]
    part = [each for each in pupils if names.are_alike(each.seat, text) or names.are_alike(each.name, text)]
    seat = names.seat_and_name(text)[0]
    return whole or part or [each for each in pupils if not each.name and names.are_alike(each.seat, seat)]


def checked(seat: str, name: str) -> tuple[str, str]:
    seat, name = tidy_text(seat, LONGEST_SEAT), tidy_text(name, LONGEST_PUPIL_NAME)
    if not any(names.parts_of(seat + name)):
        raise EduboardError("Fill in a name or a number first.")
    return seat, name


def add(file: ClassFile, seat: str, name: str) -> int:
    with file.change():
        pupil = file.run("INSERT INTO pupils (seat, name) VALUES (?, ?)", *checked(seat, name))
        _check_class(file, [pupil])
        return pupil


def _check_class(file: ClassFile, changed: Sequence[int]) -> None:
    """Only of those who were changed, since a class from an earlier release may have both a 7 and a 07."""
    pupils = in_class(file)
    if len(pupils) > MOST_PUPILS:
        raise EduboardError("The class is full. It holds {most} pupils.", most=MOST_PUPILS)
    for one in (pupil for pupil in pupils if pupil.id in changed):
        for other in (pupil for pupil in pupils if pupil is not one):
            if names.are_alike(one.seat, other.seat):
                raise EduboardError(
                    "“{one}” and “{other}” cannot have the same seat number.", one=one.label, other=other.label
                )
            if names.are_alike(one.label, other.label):
                raise EduboardError("Two pupils cannot both be “{name}”. Give one a seat number.", name=one.label)


def rename(file: ClassFile, pupil: int, seat: str, name: str) -> None:
    with file.change():
        file.run("UPDATE pupils SET seat = ?, name = ? WHERE id = ?", *checked(seat, name), pupil)
        _check_class(file, [pupil])


def set_list(file: ClassFile, listed: Sequence[tuple[str, str]]) -> list[Pupil]:
    """Each seat number and name is a pupil who is in the class already, or a new one. Gives those who are not listed.

    Work follows the name when seat numbers change. Nobody is removed.
    """
    wanted = [checked(*each) for each in listed]
    with file.change():
        others, found = in_class(file), dict[int, int]()
        for is_same in (_has_label, _has_name, _has_seat):
            for line, (seat, name) in enumerate(wanted):
                fitting = [] if line in found else [pupil for pupil in others if is_same(pupil, seat, name)]
                rivals = [
                    n for n, each in enumerate(wanted) if fitting and n not in found and is_same(fitting[0], *each)
                ]
                if len(fitting) == len(rivals) == 1:
                    found[line] = fitting[0].id
                    others.remove(fitting[0])
        file.run("UPDATE pupils SET is_listed = 0")
        for line, (seat, name) in enumerate(wanted):
            if line not in found:
                if holder := next((pupil for pupil in others if names.are_alike(pupil.seat, seat)), None):
                    raise EduboardError(
                        "“{new}” would take the seat number of “{old}”, who has been in this class. "
                        "Under Pupils, first rename or remove “{old}”.",
                        new=f"{seat} {name}".strip(),
                        old=holder.label,
                    )
                found[line] = file.run("INSERT INTO pupils (seat, name) VALUES ('', '')")
            file.run("UPDATE pupils SET seat = ?, name = ?, is_listed = 1 WHERE id = ?", seat, name, found[line])
        _check_class(file, list(found.values()))
        return others


def _has_label(pupil: Pupil, seat: str, name: str) -> bool:
    return names.are_alike(pupil.label, f"{seat} {name}")


def _has_name(pupil: Pupil, seat: str, name: str) -> bool:
    return names.are_alike(pupil.name, name)


def _has_seat(pupil: Pupil, seat: str, name: str) -> bool:
    """Under another name it may be another child, who must not get this one's work."""
    return names.are_alike(pupil.seat, seat) and not (pupil.name and name and pupil.has_been_in)


def checked_class_name(typed: str) -> str:
    return tidy_text(typed, LONGEST_CLASS_NAME)


def set_status(file: ClassFile, pupil: int, status: str) -> None:
    """Their work stays as it is."""
    with file.change():
        file.run("UPDATE pupils SET status = ? WHERE id = ?", status, pupil)
        _check_class(file, [pupil])
