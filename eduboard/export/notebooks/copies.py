"""Finds the lessons, and copies them to a folder of the user's."""

from __future__ import annotations

import hashlib
import json
import stat
from pathlib import Path
from typing import NamedTuple

from eduboard.export.notebooks.stamp import KEY, is_unedited, stamp
from eduboard.formats import textfiles
from eduboard.links import APP_NOTEBOOK
from eduboard.results.importing.notebooks import HAND_INS_KEY

EARLIER = Path("earlier-copies")
_PACKAGE = Path(__file__).parents[2]


class Copied(NamedTuple):
    new: list[Path]
    renewed: list[Path]
    # The user's edited files.
    kept: list[Path]
    # Renewed files as they were, if they had been run and saved.
    set_aside: list[Path]


def packaged() -> Path:
    """A wheel holds the notebooks; an editable install has them beside the package."""
    return _PACKAGE / "notebooks" if (_PACKAGE / "notebooks").is_dir() else _PACKAGE.parent / "notebooks"


def packaged_files() -> list[Path]:
    """Relative to ``packaged()``."""
    files = (path.relative_to(packaged()) for path in sorted(packaged().rglob("*")) if path.is_file())
    return [file for file in files if not any(part.startswith((".", "__")) for part in file.parts)]


def of_checkout(here: Path) -> Path | None:
    """The notebooks of the checkout that a folder lies in, if any."""
    for root in (here, *here.parents):
        if (root / "notebooks" / APP_NOTEBOOK).is_file() and (root / "eduboard" / "__init__.py").is_file():
            return root / "notebooks"
    return None


def copy_to(folder: Path) -> Copied:
    """Add the notebooks that a folder lacks, and renew the outdated ones that nobody has edited."""
    copied = Copied([], [], [], [])
    for file in packaged_files():
        content, target = (packaged() / file).read_bytes(), folder / file
        if _create(target, content):
            copied.new.append(file)
        elif not target.is_file():
            copied.kept.append(file)
        elif (theirs := target.read_bytes()) != content:
            _renew(folder, file, theirs, content, copied)
    return copied


def _create(target: Path, content: bytes) -> bool:
    """False if something is there already."""
    target.parent.mkdir(parents=True, exist_ok=True)
    try:
        with target.open("xb") as new:
            new.write(content)
    except FileExistsError:
        return False
    except OSError:
        # Half a notebook, left by a full disk, would pass for the user's work next time.
        target.unlink(missing_ok=True)
        raise
    return True


def _renew(folder: Path, file: Path, theirs: bytes, ours: bytes, copied: Copied) -> None:
    name, target = file.as_posix(), folder / file
    try:
        book = json.loads(theirs)
        if stamp(name, book) == stamp(name, json.loads(ours)):
            return
        # A link or a locked file is the user's own arrangement.
        is_ours = is_unedited(name, book) and not target.is_symlink() and bool(target.stat().st_mode & stat.S_IWUSR)
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        is_ours = False
    if not is_ours:
        copied.kept.append(file)
        return
    outputs = (output for cell in book["cells"] for output in cell.get("outputs", ()))
    if HAND_INS_KEY in book["metadata"] or any(KEY not in output.get("metadata", ()) for output in outputs):
        # It has been run, and may hold a pupil's hand-in or a class's codes.
        earlier = EARLIER / file.with_stem(f"{file.stem}-{hashlib.sha256(theirs).hexdigest()[:6]}")
        _create(folder / earlier, theirs)
        copied.set_aside.append(earlier)
    textfiles.write_atomically(target, ours.decode())
    copied.renewed.append(file)
