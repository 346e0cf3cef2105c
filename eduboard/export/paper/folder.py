"""Writes the kit into a folder that may also hold the teacher's own work."""

from __future__ import annotations

import hashlib
import os
from collections.abc import Mapping
from pathlib import Path

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles

_SEAL = "\n<!-- eduboard kit {} -->\n"
_SEAL_LENGTH = len(_SEAL.format(hashlib.sha256().hexdigest()))


def _seal(page: bytes) -> str:
    return _SEAL.format(hashlib.sha256(page).hexdigest())


def _is_replaceable(path: Path) -> bool:
    """Whether nothing is there, or a page of the kit that nobody has edited since."""
    if not os.path.lexists(path):
        return True
    if not path.is_file() or path.stat().st_size > textfiles.MOST_BYTES:
        return False
    content = path.read_bytes()
    return content[-_SEAL_LENGTH:] == _seal(content[:-_SEAL_LENGTH]).encode()


def write_pages(folder: Path, pages: Mapping[str, str]) -> None:
    """Nothing is written if any page is in the way, so that no worksheet is left beside another seed's key."""
    if in_the_way := [name for name in pages if not _is_replaceable(folder / name)]:
        raise EduboardError(
            "Nothing was written, since {folder} holds files that are yours or that you have edited: "
            "{names}. Move them, or choose another --folder.",
            folder=str(folder),
            names=in_the_way,
        )
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise EduboardError("{name} cannot be written: {cause}.", name=str(folder), cause=error.strerror) from None
    for name, page in pages.items():
        textfiles.write_atomically(folder / name, page + _seal(textfiles.encode(page)), durable=False)
