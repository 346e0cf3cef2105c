"""Who is in the class, and on which tablet."""

from __future__ import annotations

import time
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.live.class_file import ClassFile, tidy_text
from eduboard.results.importing.wording import folded

MOST_PUPILS = 60
LONGEST_PUPIL_NAME = 30
# A page says this often that it is still there.
ROLL_CALL_SECONDS = 10
GONE_SECONDS = 25
# Before a page's id, this says that the page must read the pupil's work anew before it writes any.
READ_ANEW = "anew:"


class Pupil(NamedTuple):
    id: int
    name: str
    # "in"; "moving" to a new tablet; "removed"; or "merged" into another.
    status: str
    page: str | None
    table_id: int | None
    calls_heard: int
    has_hand_up: bool
    seen: float
    worked: float

    @property
    def is_in_class(self) -> bool:
        return self.status in ("in", "moving")

    @property
    def is_gone(self) -> bool:
        return self.status != "in" or time.time() - self.seen > GONE_SECONDS


_SELECT = f"SELECT {', '.join(Pupil._fields)} FROM pupils"


def everyone(file: ClassFile) -> list[Pupil]:
    """Those who were removed or merged too."""
    return [Pupil(*row) for row in file.rows(_SELECT)]


def in_class(file: ClassFile) -> list[Pupil]:
    """By name, with 2 before 10."""
    pupils = (pupil for pupil in everyone(file) if pupil.is_in_class)
    return sorted(pupils, key=lambda pupil: folded(pupil.name).zfill(LONGEST_PUPIL_NAME * pupil.name.isdecimal()))


def by_id(file: ClassFile, pupil: int) -> Pupil:
    return Pupil(*file.rows(f"{_SELECT} WHERE id = ?", pupil)[0])


def on_device(file: ClassFile, visitor: str) -> Pupil | None:
    rows = file.rows(f"{_SELECT} WHERE id = (SELECT pupil FROM devices WHERE visitor = ?)", visitor)
    return Pupil(*rows[0]) if rows else None


def join(file: ClassFile, visitor: str, typed: str) -> None:
    """A pupil who is moving to a new tablet is known there by name, even behind a closed door."""
    name, now = _checked_name(typed), time.time()
    with file.change():
        if on_device(file, visitor):
            return
        known = _named(file, name)
        if known and known.status == "moving":
            pupil = known.id
            file.run("UPDATE pupils SET status = 'in', seen = ?, worked = ? WHERE id = ?", now, now, pupil)
        elif file.state.is_door_closed:
            raise EduboardError("The class's door is closed. Ask your teacher to open it.")
        elif known:
            raise EduboardError(
                "“{name}” is in the class already. If that is you, ask your teacher to move you to this tablet. "
                "If not, add a letter to your name.",
                name=name,
            )
        else:
            _check_room(file)
            pupil = file.run("INSERT INTO pupils (name, seen, worked) VALUES (?, ?, ?)", name, now, now)
        file.run("INSERT INTO devices VALUES (?, ?, ?)", visitor, pupil, pupil)


def _checked_name(typed: str) -> str:
    if name := tidy_text(typed, LONGEST_PUPIL_NAME):
        return name
    raise EduboardError("Fill in a name or a number first.")


def _named(file: ClassFile, name: str) -> Pupil | None:
    return next((pupil for pupil in in_class(file) if folded(pupil.name) == folded(name)), None)


def _check_room(file: ClassFile) -> None:
    if len(in_class(file)) >= MOST_PUPILS:
        raise EduboardError("The class is full. It holds {most} pupils.", most=MOST_PUPILS)


def _check_free(file: ClassFile, name: str, pupil: int) -> None:
    if (other := _named(file, name)) and other.id != pupil:
        raise EduboardError("Another pupil is called “{name}”. Rename that one first, or merge the two.", name=name)


def take_page(file: ClassFile, pupil: int, page: str) -> None:
    with file.change():
        file.run("UPDATE pupils SET page = ?, seen = ? WHERE id = ?", page, time.time(), pupil)


def note_seen(file: ClassFile, pupil: int) -> None:
    with file.change(is_news=False):
        file.run("UPDATE pupils SET seen = ? WHERE id = ?", time.time(), pupil)


def set_hand(file: ClassFile, pupil: int, is_up: bool) -> None:
    with file.change():
        file.run("UPDATE pupils SET has_hand_up = ? WHERE id = ?", is_up, pupil)


def rename(file: ClassFile, pupil: int, typed: str) -> None:
    name = _checked_name(typed)
    with file.change():
        _check_free(file, name, pupil)
        file.run("UPDATE pupils SET name = ? WHERE id = ?", name, pupil)


def free_from_tablet(file: ClassFile, pupil: int) -> None:
    """The old tablet goes back to asking for a name."""
    with file.change():
        file.run("DELETE FROM devices WHERE pupil = ?", pupil)
        file.run("UPDATE pupils SET status = 'moving', page = NULL WHERE id = ?", pupil)


def set_aside(file: ClassFile, pupil: int, merged_into: int | None = None) -> None:
    """Their work stays in the file, for ``bring_back``."""
    with file.change():
        status = "removed" if merged_into is None else "merged"
        file.run("UPDATE pupils SET status = ?, has_hand_up = 0 WHERE id = ?", status, pupil)
        if merged_into is not None:
            file.run("UPDATE devices SET pupil = ? WHERE pupil = ?", merged_into, pupil)
            # The child is at the tablet that was heard from last.
            latest = max(by_id(file, pupil), by_id(file, merged_into), key=lambda each: (bool(each.page), each.seen))
            _hand_to(file, merged_into, latest.page)
            _settle_status(file, merged_into)
        _hand_to(file, pupil, by_id(file, pupil).page)


def _hand_to(file: ClassFile, pupil: int, page: str | None) -> None:
    file.run("UPDATE pupils SET page = ? WHERE id = ?", page and READ_ANEW + page.removeprefix(READ_ANEW), pupil)


def bring_back(file: ClassFile, pupil: int) -> None:
    with file.change():
        if not (returning := by_id(file, pupil)).is_in_class:
            _check_room(file)
            _check_free(file, returning.name, pupil)
            for table in ("devices", "seats"):
                file.run(f"UPDATE {table} SET pupil = owner WHERE owner = ?", pupil)
            _settle_status(file, pupil)


def _settle_status(file: ClassFile, pupil: int) -> None:
    has_tablet = file.value("SELECT 1 FROM devices WHERE pupil = ?", pupil)
    file.run("UPDATE pupils SET status = ? WHERE id = ?", "in" if has_tablet else "moving", pupil)
