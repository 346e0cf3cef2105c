"""Tells a notebook that is as we wrote it, though it may have been run and saved, from one that was edited."""

from __future__ import annotations

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

KEY = "eduboard"


def stamp(name: str, book: Mapping[str, Any]) -> str:
    """A hash of all that a user can write in the cells. Copies hold it, so it can never change.

    Running the last cell adds an empty one, so empty cells do not count.
    """
    written = [
        (
            cell["cell_type"],
            source,
            cell["metadata"].get("tags") or [],
            cell["metadata"].get("slideshow", {}).get("slide_type") or "",
            cell.get("attachments") or {},
        )
        for cell in book["cells"]
        if (source := "".join(cell["source"]))
    ]
    return hashlib.sha256(json.dumps([name, written], sort_keys=True).encode()).hexdigest()[:16]


def is_unedited(name: str, book: Mapping[str, Any]) -> bool:
    """Release 0.1's notebooks and 0.2's ``app.ipynb`` hold no stamp, so theirs are listed."""
    unstamped = Path(__file__).with_name("unstamped_releases.txt").read_text(encoding="utf-8").split()
    return stamp(name, book) in (book["metadata"].get(KEY), *unstamped)
