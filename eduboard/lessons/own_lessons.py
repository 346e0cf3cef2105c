"""Teachers' own lessons, held where every page of one running ``eduboard app`` finds them."""

from __future__ import annotations

import hashlib
import re
from pathlib import Path

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.lessons import course

MOST_LESSONS = 50


def name_of(text: str) -> str:
    """The same file has the same name in every run, so a printed link works again."""
    return "own-" + hashlib.sha256(textfiles.encode(text)).hexdigest()[:12]


def is_name(text: object) -> bool:
    return isinstance(text, str) and re.fullmatch("own-[0-9a-f]{12}", text) is not None


class OwnLessons:
    """Outside ``eduboard app`` there is no folder, and a lesson stays with the page that opened it."""

    def __init__(self, folder: Path | None = None) -> None:
        self._folder = folder
        self._texts: dict[str, str] = {}

    @property
    def is_shared(self) -> bool:
        return self._folder is not None

    def add(self, text: str) -> str:
        """The lesson's name, or an error that names the line of its first mistake."""
        course.from_text(text)
        name, known = name_of(text), self.texts()
        if name not in known and len(known) >= MOST_LESSONS:
            raise EduboardError("{most} lesson files are open already. Restart eduboard for more.", most=MOST_LESSONS)
        if self._folder:
            textfiles.write_atomically(self._folder / f"{name}.md", text)
        self._texts[name] = text
        return name

    def texts(self) -> dict[str, str]:
        for path in sorted(self._folder.glob("own-*.md")) if self._folder else ():
            if path.stem not in self._texts:
                self._texts[path.stem] = path.read_text(encoding="utf-8")
        return self._texts

    def text_of(self, lesson: object) -> str:
        """Of one of these by its name, or of a built-in lesson by its number."""
        return course.FILES[lesson].read_text(encoding="utf-8") if isinstance(lesson, int) else self.text(str(lesson))

    def text(self, name: str) -> str:
        if name not in self.texts():
            raise EduboardError("This lesson is not open here. The teacher can open its file on the teacher's page.")
        return self._texts[name]
