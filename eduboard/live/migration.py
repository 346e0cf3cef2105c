"""Makes a class file of version 1 one of today's, and keeps a copy of it as it was."""

from __future__ import annotations

import json
import tempfile
from contextlib import closing
from pathlib import Path

from eduboard.core.errors import EduboardError
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.reading.lesson import read_as_typed
from eduboard.live import games, givings, names, transfers, works
from eduboard.live.class_file import ClassFile

# Version 1 did not note when an answer was given.
NO_TIME = 0.0
_SAME_STATE = "started has_set_groups free_game is_short_game calls asked_at_start"


def copy_of(path: Path) -> Path:
    return path.with_name(f"{path.name}.version-1")


def migrate(file: ClassFile) -> None:
    """The file changes only once the whole of it has been read."""
    with tempfile.TemporaryDirectory() as folder, closing(ClassFile.create(Path(folder, file.path.name))) as new:
        try:
            with new.change():
                new.run("PRAGMA defer_foreign_keys = ON")
                _pupils(file, new)
                _games(file, new, _lessons(file, new))
                for table in ("tables", "signals", "votes", "ballots"):
                    _copy_rows(file, new, table)
                new.run("UPDATE votes SET is_open = 0")
        except EduboardError:
            raise
        except Exception as error:
            cause = f"{type(error).__name__}: {error}"
            raise EduboardError(
                "The class's file {name} cannot be used: {cause}.", name=file.path.name, cause=cause
            ) from error
        copy_of(file.path).unlink(missing_ok=True)
        file.copy_to(copy_of(file.path))
        file.take_over(new)


def _copy_rows(old: ClassFile, new: ClassFile, table: str) -> None:
    for row in old.rows(f"SELECT * FROM {table}"):
        new.run(f"INSERT INTO {table} VALUES ({', '.join('?' * len(row))})", *row)


def _pupils(old: ClassFile, new: ClassFile) -> None:
    """Each has made one visit, which has the pupil's own id."""
    (state,) = old.rows(f"SELECT {_SAME_STATE.replace(' ', ', ')} FROM class")
    new.set_state(**dict(zip(_SAME_STATE.split(), state, strict=True)))
    sql = "SELECT id, name, replace(status, 'moving', 'in'), table_id, calls_heard, seen, worked FROM pupils"
    for pupil, name, status, *rest in old.rows(sql):
        new.run(
            "INSERT INTO pupils (id, seat, name, status) VALUES (?, ?, ?, ?)", pupil, *names.seat_and_name(name), status
        )
        sql = """INSERT INTO visits (id, pupil, owner, state, table_id, calls_heard, seen, worked, began)
                 VALUES (?1, ?1, ?1, 'over', ?2, ?3, ?4, ?5, ?5)"""
        new.run(sql, pupil, *rest)
        if status == "merged":
            # A merge copied the answers to the other name, so these count for nobody until it is undone.
            transfers.move(new, pupil, None, is_merge=True)


def _lessons(old: ClassFile, new: ClassFile) -> dict[str, str]:
    """Gives the new key of each step's games, by the old one."""
    offers: dict[str, str] = {}
    for fingerprint, number, text, steps in old.rows("SELECT fingerprint, number, text, steps FROM lessons"):
        whole = read_as_typed(text, "en", number)
        form = whole.only(json.loads(steps))
        giving = givings.add(new, "class", text, form)
        new.run("UPDATE givings SET given = ? WHERE id = ?", new.state.started, giving)
        offers |= {f"{fingerprint}/{step.id}": f"{giving}/{step.signature}" for step in whole.steps}
        if old.value("SELECT lesson FROM class") == fingerprint:
            new.set_state(giving=giving)
        for pupil, content in old.rows("SELECT pupil, content FROM works WHERE lesson = ?", fingerprint):
            progress = LessonProgress(whole, form).resumed({**json.loads(content), "lesson": whole.fingerprint})
            works.write(new, pupil, giving, progress.page_id(progress.index), works.replies_of(progress), NO_TIME)
    return offers


def _games(old: ClassFile, new: ClassFile, offers: dict[str, str]) -> None:
    """Version 1 did not note who made a move, so each goes to the pupil whom it counted for: the seat's last."""
    for game, table, offer, opening, sums in old.rows("SELECT id, table_id, offer, opening, sums FROM games"):
        played, visits = games.played(old, game), {}
        row = game, table, offers.get(offer, offer), games.stand_in(played.name), sums, opening
        new.run("INSERT INTO games VALUES (?, ?, ?, ?, ?, ?)", *row)
        for seat, pupil, bot, name, first in old.rows(
            "SELECT seat, pupil, bot, name, owner FROM seats WHERE game = ?", game
        ):
            visits[seat] = pupil if first in (pupil, None) else _merged_visit(new, first, pupil)
            new.run("INSERT INTO seats VALUES (?, ?, ?, ?, ?)", game, seat, visits[seat], bot, name)
        games.add_whole(new, game, played, visits)


def _merged_visit(new: ClassFile, twin: int, kept: int) -> int:
    sql = """INSERT INTO visits (pupil, owner, state, began, seen, worked)
             SELECT ?1, ?1, 'over', began, 0, 0 FROM visits WHERE id = ?1"""
    transfers.move(new, visit := new.run(sql, twin), kept, is_merge=True)
    return visit
