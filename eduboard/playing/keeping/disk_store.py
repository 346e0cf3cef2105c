"""Work on the server's disk, for the same pupil on another device or with a browser that stores nothing."""

from __future__ import annotations

import contextlib
import json
import os
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.playing.keeping.keeper import KEPT_SECONDS, KeptWork, Stored, key_of

MOST_KEPT = 1000


class DiskStore:
    """A file for each piece of one owner's work. ``notebook`` is only to find what releases 0.1 and 0.2 kept."""

    def __init__(self, folder: Path, owner: str, notebook: str) -> None:
        self._folder, self._prefix, self._whose = folder, key_of(owner), (owner, notebook)

    def _file(self, work_id: str) -> Path:
        return self._folder / f"{self._prefix}-{work_id}.json"

    def find(self, labels: Sequence[str], keys: Sequence[str]) -> Iterator[Stored]:
        for age, _, saved in (*self._read(self._prefix), *self._read(key_of(*self._whose))):
            yield saved | {"age": age}
        # Version 1 kept only games, in a file that was named after the table's label.
        for label in labels:
            for age, path, saved in self._read(key_of(*self._whose, label)):
                if saved.get("version") == 1:
                    yield KeptWork(key_of(path.name)[:16], list(keys), saved, time.time() - age).stored()

    def _read(self, prefix: str) -> Iterator[tuple[float, Path, Stored]]:
        for age, path in self._by_age(f"{prefix}-*.json"):
            with contextlib.suppress(OSError, ValueError):
                if isinstance(saved := textfiles.parse_json(path.read_text(encoding="utf-8")), dict):
                    yield age, path, saved

    def put(self, entry: Stored) -> None:
        file, fields = self._file(entry["id"]), {name: value for name, value in entry.items() if name != "age"}
        try:
            if not file.exists():
                self._make_room()
            textfiles.write_atomically(file, json.dumps(fields, ensure_ascii=False), durable=False)
            os.utime(file, (time.time(), time.time() - entry["age"]))
        except (OSError, EduboardError):
            raise EduboardError(
                "The server's disk is full or locked, so your work is kept in this browser only. You can go on."
            ) from None

    def _make_room(self) -> None:
        self._folder.mkdir(mode=0o700, exist_ok=True)
        # Counted for each owner, so that a busy class cannot push one pupil's work out.
        surplus = self._by_age(f"{self._prefix}-*")[MOST_KEPT - 1 :]
        for _, path in surplus + [(age, path) for age, path in self._by_age("*") if age >= KEPT_SECONDS]:
            with contextlib.suppress(OSError):
                path.unlink()

    def _by_age(self, pattern: str) -> list[tuple[float, Path]]:
        now, files = time.time(), []
        with contextlib.suppress(OSError):
            for path in self._folder.glob(pattern):
                with contextlib.suppress(OSError):  # Another kernel may be tidying too.
                    files.append((now - path.stat().st_mtime, path))
        return sorted(files)
