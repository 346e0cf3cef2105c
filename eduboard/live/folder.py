"""The folder that holds a teacher's classes, and the keys that make the same links work after a restart."""

from __future__ import annotations

import json
import secrets
import time
from contextlib import closing, suppress
from pathlib import Path
from typing import NamedTuple

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.live.class_file import ClassFile

SUFFIX = ".sqlite"


class Keys(NamedTuple):
    teacher: str
    pupils: str
    port: int | None


class ClassFolder:
    """The links lead to the current class, whose name is in the file ``current``."""

    def __init__(self, path: Path) -> None:
        self.path = path
        path.mkdir(mode=0o700, parents=True, exist_ok=True)

    @staticmethod
    def new_keys() -> Keys:
        return Keys(secrets.token_hex(16), secrets.token_hex(16), None)

    def keys(self) -> Keys:
        """New ones, if none have been kept."""
        path = self.path / "links.json"
        if not path.exists():
            return self.new_keys()
        with suppress(EduboardError):
            match textfiles.parse_json(textfiles.read(path)):
                case {"teacher": str(teacher), "pupils": str(pupils), "port": int(port)}:
                    if teacher != pupils and min(len(teacher), len(pupils)) >= 16 and 0 < port < 2**16:
                        return Keys(teacher, pupils, port)
        raise EduboardError("{name} is damaged. Add --new-links to replace it.", name=str(path))

    def keep_keys(self, keys: Keys) -> None:
        """Nothing is written if they are kept already, so that a class can start on a full disk."""
        with suppress(EduboardError):
            if self.keys() == keys:
                return
        textfiles.write_atomically(path := self.path / "links.json", json.dumps(keys._asdict()))
        path.chmod(0o600)

    def names(self) -> list[str]:
        """The newest first."""
        return sorted((path.stem for path in self.path.glob(f"*{SUFFIX}")), reverse=True)

    def open(self, name: str) -> ClassFile:
        return ClassFile(self.path / f"{name}{SUFFIX}")

    def current_name(self) -> str | None:
        pointer = self.path / "current"
        name = pointer.read_text(encoding="utf-8", errors="replace").strip() if pointer.exists() else None
        return name if name in self.names() else None

    def current(self) -> ClassFile:
        name = self.current_name()
        return self.open(name) if name else self.start_class()

    def start_class(self) -> ClassFile:
        name = f"class-{time.strftime('%Y-%m-%d-%H%M%S')}-{secrets.token_hex(2)}"
        ClassFile.create(self.path / f"{name}{SUFFIX}").close()
        return self.carry_on(name)

    def carry_on(self, name: str) -> ClassFile:
        """Pages watch only their class's file, so that tells them to look for the current one."""
        before, file = self.current_name(), self.open(name)
        file.set_state(is_current=True)
        textfiles.write_atomically(self.path / "current", name)
        if before and before != name:
            with suppress(EduboardError), closing(self.open(before)) as old:
                old.set_state(is_current=False)
        return file

    def delete(self, name: str) -> bytes:
        """Gives what ``restore`` needs."""
        if name == self.current_name():
            raise EduboardError("This class is running. Start a new one first.")
        path = self.path / f"{name}{SUFFIX}"
        with suppress(EduboardError), closing(self.open(name)) as file:
            file.rows("PRAGMA wal_checkpoint(TRUNCATE)")
        try:
            content = path.read_bytes()
            for ending in ("", "-wal", "-shm"):
                Path(f"{path}{ending}").unlink(missing_ok=True)
        except OSError as error:
            raise EduboardError("{name} cannot be deleted: {cause}.", name=path.name, cause=error.strerror) from None
        return content

    def restore(self, name: str, content: bytes) -> None:
        path = self.path / f"{name}{SUFFIX}"
        try:
            path.write_bytes(content)
        except OSError as error:
            raise EduboardError("{name} cannot be written: {cause}.", name=path.name, cause=error.strerror) from None
