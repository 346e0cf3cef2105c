"""The questions that a notebook's cells ask, as a lesson that grows and changes as they are run."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any, NamedTuple

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import lesson_codes
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.blocks import FieldLine, block, read_written
from eduboard.lessons.kept_lesson import KeptLesson
from eduboard.lessons.model import Lesson
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.reading.fields import TRANSLATION
from eduboard.lessons.reading.lesson import MOST_STEPS, VERSION
from eduboard.lessons.reading.sections import sections
from eduboard.playing.keeping.keeper import KeptWork

LONGEST_ASKED_TITLE = 60


class NotebookQuestion(NamedTuple):
    """Its ``id`` comes from all that it says, so an answer never passes to another question."""

    id: str
    cell: str
    game: str
    lang: str
    text: str
    block: str

    @classmethod
    def checked(
        cls, cell: str, game: str, lang: str, is_prediction: bool, lines: Sequence[FieldLine]
    ) -> NotebookQuestion:
        """The first line is the question itself."""
        id_ = hashlib.sha256("\n".join(block(is_prediction, lines)).encode(errors="replace")).hexdigest()[:8]
        whole = "\n".join(block(is_prediction, [FieldLine("id", id_), *lines]))
        _lesson_of([made := cls(id_, cell, game, lang, lines[0].value, whole)])
        return made


def _lesson_of(questions: Sequence[NotebookQuestion]) -> tuple[Lesson, str]:
    """It is called after its first question, which tells one notebook from another whatever the files are called."""
    first, each_once = questions[0], {question.id: question for question in questions}
    if len(each_once) > MOST_STEPS:
        raise EduboardError("A notebook may ask at most {most} questions.", most=MOST_STEPS)
    say, title = Words(first.lang), " ".join(first.text.split())
    title = title if len(title) <= LONGEST_ASKED_TITLE else f"{title[:LONGEST_ASKED_TITLE]}…"
    parts = [
        f"# {say('Notebook: {question}', question=title)}",
        f"```lesson\nformat: {VERSION}\ngame: {first.game}\n```",
    ]
    for number, question in enumerate(each_once.values(), 1):
        parts += [f"## {say('Question {number}', number=number)}", question.block]
    check_handed_in(text := "\n\n".join(parts) + "\n")
    return read_written(text, first.lang), text


def check_handed_in(text: str) -> None:
    """It comes from a pupil, and an activity can take long to read, so it may hold nothing but questions."""
    kinds = {each.kind for part in sections(text, TRANSLATION) for each in part.blocks}
    if not kinds <= {"lesson", "question", "predict"}:
        raise lesson_codes.damaged()


class AskedLesson(KeptLesson):
    """Work that is resumed brings its questions along, so that a hand-in stays whole while some cells have not run."""

    def __init__(self, first: NotebookQuestion) -> None:
        lesson, self._text = _lesson_of([first])
        super().__init__(lesson, lesson)
        self.labels = []
        # Those that cells show now, and those of resumed work whose cells have yet to run.
        self._shown: list[NotebookQuestion] = []
        self._resumed: list[NotebookQuestion] = []
        # The notebook's cells, once a page has listed them. Until then, those that have asked, as they first ran.
        self._cells: list[str] = []
        self._is_listed = False

    def _in_order(
        self, shown: Sequence[NotebookQuestion], resumed: Sequence[NotebookQuestion]
    ) -> list[NotebookQuestion]:
        has_run = {each.cell for each in shown}
        found = [*shown, *(each for each in resumed if each.cell not in has_run)]
        cells = (
            self._cells if self._is_listed else list(dict.fromkeys([*(each.cell for each in resumed), *self._cells]))
        )
        return sorted((each for each in found if each.cell in cells), key=lambda each: cells.index(each.cell))

    @property
    def questions(self) -> list[NotebookQuestion]:
        return self._in_order(self._shown, self._resumed)

    def show(self, shown: Sequence[NotebookQuestion]) -> None:
        """A cell that runs again keeps its place."""
        self._cells += dict.fromkeys(each.cell for each in shown if each.cell not in self._cells)
        self._rebuild(self._in_order(shown, self._resumed))
        self._shown = list(shown)
        self._resumed = [each for each in self._resumed if each.cell not in {other.cell for other in shown}]
        self.labels += dict.fromkeys(label for each in shown if (label := repr(("asked", each.id))) not in self.labels)

    def list_cells(self, cells: list[str]) -> None:
        """A question goes where its cell goes, and with it."""
        if (self._cells, self._is_listed) != (cells, True) and any(each.cell in cells for each in self._shown):
            self._cells, self._is_listed = cells, True
            self._rebuild(self.questions)
            self.tell()

    def _rebuild(self, questions: Sequence[NotebookQuestion]) -> None:
        if questions:
            self._whole, self._text = _lesson_of(questions)
            self._form = self._whole
            _fit(self.progress, self._whole, self._text)

    def _blank(self) -> LessonProgress:
        return _fit(super()._blank(), self._whole, self._text)

    def _kept(self) -> dict[str, Any]:
        return {**super()._kept(), "asked": [*map(list, self.questions)]}

    def resume(self, entry: KeptWork) -> None:
        self._resumed = _questions_in(entry.content)
        self._rebuild(self.questions)
        super().resume(entry)

    def _read(self, content: Any) -> LessonProgress:
        """The answers to questions that have gone stay, in case their cells come back."""
        lesson, text = _lesson_of(self._in_order(self._shown, _questions_in(content)) or self._shown)
        progress = LessonProgress(lesson).resumed({**content, "lesson": lesson.fingerprint, "answers": {}})
        answers = content.get("answers")
        progress.answers = {k: v for k, v in answers.items() if isinstance(v, str)} if isinstance(answers, dict) else {}
        progress.locked = {name for name in content["locked"] if isinstance(name, str)}
        return _fit(progress, lesson, text)


def _questions_in(content: Any) -> list[NotebookQuestion]:
    rows = checks.sequence(content.get("asked") if isinstance(content, dict) else None, "asked", 10 * MOST_STEPS)
    if not all(isinstance(row, list) and [*map(type, row)] == [str] * len(NotebookQuestion._fields) for row in rows):
        raise lesson_codes.damaged()
    return [NotebookQuestion(*row) for row in rows]


def _fit(progress: LessonProgress, lesson: Lesson, text: str) -> LessonProgress:
    """The cells hold on to the progress, so it is changed in place."""
    progress.whole = progress.lesson = lesson
    progress.pages, progress.lesson_text = outline.pages(lesson), text
    for name, question in lesson.questions.items():
        try:
            question.read(progress.answers.get(name))
        except EduboardError:
            progress.answers.pop(name, None)
    return progress
