"""One class's SQLite file. A change is whole or not made, and is on disk before any page shows it."""

from __future__ import annotations

import shutil
import sqlite3
import time
from collections import deque
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any, NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message

VERSION = 1
# "EDUB"
APPLICATION_ID = 0x45445542
# A page waits this long for another page's change.
BUSY_SECONDS = 10
LOW_DISK_BYTES = 10**6
# For each page: more than a child can tap, or a held key can type.
MOST_WRITES, IN_SECONDS = 200, 5
DISK_FULL = Message("The disk of the teacher's computer is full, so nothing can be saved. Make room on it.")
TOO_FAST = Message("Not so fast! Wait a moment.")


class NotStored(EduboardError):
    """The file could not be read or written. The same may work later."""


class ClassState(NamedTuple):
    """The one row of the table ``class``."""

    revision: int
    started: float
    is_current: bool
    is_paused: bool
    is_door_closed: bool
    has_set_groups: bool
    lesson: str | None
    free_game: str | None
    is_short_game: bool
    called_step: str | None
    calls: int


class ClassFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._changes: deque[float] = deque(maxlen=MOST_WRITES)
        with self._plainly():
            # A kernel may handle taps on another thread, though never two things at once.
            self._db = sqlite3.connect(
                f"{path.resolve().as_uri()}?mode=rw",
                timeout=BUSY_SECONDS,
                isolation_level=None,
                check_same_thread=False,
                uri=True,
            )
        try:
            self._check_version()
            # With a write-ahead log this outlives any crash but the computer's own, and no tap waits for the disk.
            self.run("PRAGMA synchronous = NORMAL")
        except EduboardError:
            self.close()
            raise

    def _check_version(self) -> None:
        if self.value("PRAGMA application_id") != APPLICATION_ID:
            raise EduboardError("{name} is not a class file of eduboard.", name=self.path.name)
        if self.value("PRAGMA user_version") > VERSION:
            raise EduboardError("{name} comes from a newer eduboard. Upgrade eduboard to open it.", name=self.path.name)

    @classmethod
    def create(cls, path: Path) -> ClassFile:
        """It gets its name only when it is whole."""
        draft = path.with_suffix(".draft")
        try:
            with closing(sqlite3.connect(draft)) as db:
                db.executescript(Path(__file__).with_name("schema.sql").read_text(encoding="utf-8"))
                db.executescript(f"PRAGMA application_id = {APPLICATION_ID}; PRAGMA user_version = {VERSION}")
                db.execute("INSERT INTO class (started) VALUES (?)", (time.time(),))
                db.commit()
                db.execute("PRAGMA journal_mode = WAL")
            draft.replace(path)
        except (sqlite3.Error, OSError) as error:
            draft.unlink(missing_ok=True)
            raise _not_stored(path, error) from None
        return cls(path)

    def close(self) -> None:
        self._db.close()

    @contextmanager
    def _plainly(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise _not_stored(self.path, error) from None

    def rows(self, sql: str, *values: object) -> list[Any]:
        with self._plainly():
            return self._db.execute(sql, values).fetchall()

    def value(self, sql: str, *values: object) -> Any:
        """The first column of the first row; None if there is no row."""
        return next((row[0] for row in self.rows(sql, *values)), None)

    def run(self, sql: str, *values: object) -> int:
        """Gives the id of the row, if it has added one."""
        with self._plainly():
            return self._db.execute(sql, values).lastrowid or 0

    @contextmanager
    def change(self, is_news: bool = True) -> Iterator[None]:
        """What is read within stays true until the end. ``is_news`` wakes the pupils' pages."""
        is_outermost = not self._db.in_transaction
        if is_outermost:
            self._check_pace()
            self.run("BEGIN IMMEDIATE")
        try:
            yield
            if is_news:
                self.run("UPDATE class SET revision = revision + 1")
            if is_outermost:
                self.run("COMMIT")
        finally:
            if is_outermost and self._db.in_transaction:
                self.run("ROLLBACK")

    def _check_pace(self) -> None:
        now = time.monotonic()
        if len(self._changes) == self._changes.maxlen and now - self._changes[0] < IN_SECONDS:
            raise NotStored(TOO_FAST)
        self._changes.append(now)

    @property
    def revision(self) -> int:
        return int(self.value("SELECT revision FROM class"))

    @property
    def outside_changes(self) -> int:
        """Differs after any change by another page, news or not."""
        return int(self.value("PRAGMA data_version"))

    @property
    def state(self) -> ClassState:
        return ClassState(*self.rows(f"SELECT {', '.join(ClassState._fields)} FROM class")[0])

    def set_state(self, **fields: object) -> None:
        with self.change():
            self.run(f"UPDATE class SET {', '.join(f'{name} = ?' for name in fields)}", *fields.values())


def is_disk_full(folder: Path) -> bool:
    return folder.is_dir() and shutil.disk_usage(folder).free < LOW_DISK_BYTES


def _not_stored(path: Path, error: Exception) -> NotStored:
    # SQLite calls some full disks an "I/O error".
    if "disk is full" in str(error) or is_disk_full(path.parent):
        return NotStored(DISK_FULL)
    return NotStored("The class's file {name} cannot be used: {cause}.", name=path.name, cause=str(error))


def tidy_text(given: str, longest: int) -> str:
    """One line that SQLite, a page and a spreadsheet can all hold."""
    text = " ".join("".join(letter if letter.isprintable() else " " for letter in given).split())
    if len(text) > longest:
        raise EduboardError("This is too long. Use at most {most} letters.", most=longest)
    return text
