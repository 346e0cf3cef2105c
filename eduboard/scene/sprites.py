"""The pictures in ``art/``, here and in each game's folder. Each is drawn in a box of 100 by 100."""

from __future__ import annotations

from functools import cache
from pathlib import Path

ART_SIZE = 100

_files = {path.stem: path for path in Path(__file__).with_name("art").glob("*.svg")}


def add_folder(folder: Path) -> None:
    added = {path.stem: path for path in folder.glob("*.svg")}
    if taken := sorted(added.keys() & _files.keys()):
        raise LookupError(f"{taken[0]}.svg is in {_files[taken[0]].parent} already. Rename one.")
    _files.update(added)


def markup(name: str) -> str:
    """A picture's shapes, without the ``<svg>`` around them."""
    if name not in _files:
        raise LookupError(f"No art folder holds {name}.svg.")
    return _shapes(_files[name])


@cache
def _shapes(path: Path) -> str:
    text = path.read_text(encoding="utf-8")
    return text[text.index(">", text.index("<svg")) + 1 : text.rindex("</svg>")].strip()


def icon(name: str, size: int | str) -> str:
    """A decorative picture for a page."""
    return f'<svg viewBox="0 0 100 100" width="{size}" height="{size}" aria-hidden="true">{markup(name)}</svg>'
