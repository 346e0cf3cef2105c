"""The questions that a notebook's cells ask, as a lesson that grows and changes as they are run."""

from __future__ import annotations

import hashlib
from collections.abc import Sequence
from typing import Any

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


class NotebookQuestion:
    """One question, checked. Its ``id`` comes from all that it says, so an answer never passes to another question."""

    def __init__(self, game: str, is_prediction: bool, lines: Sequence[FieldLine], lang: str) -> None:
        self.game, self.lang = game, lang
        self.id = hashlib.sha256("\n".join(block(is_prediction, lines)).encode(errors="replace")).hexdigest()[:8]
        self.block = "\n".join(block(is_prediction, [FieldLine("id", self.id), *lines]))
        _lesson_of([self])


def _lesson_of(questions: Sequence[NotebookQuestion]) -> tuple[Lesson, str]:
    first, each_once = questions[0], {question.id: question for question in questions}
    if len(each_once) > MOST_STEPS:
        raise EduboardError("A notebook may ask at most {most} questions.", most=MOST_STEPS)
    say = Words(first.lang)
    parts = [f"# {say('Questions in a notebook')}", f"```lesson\nformat: {VERSION}\ngame: {first.game}\n```"]
    for number, question in enumerate(each_once.values(), 1):
        parts += [f"## {say('Question {number}', number=number)}", question.block]
    text = "\n\n".join(parts) + "\n"
    return read_written(text, first.lang), text


def check_handed_in(text: str) -> None:
    """It comes from a pupil, and an activity can take long to read, so it may hold nothing but questions."""
    if any(
        each.kind not in ("lesson", "question", "predict")
        for part in sections(text, TRANSLATION)
        for each in part.blocks
    ):
        raise lesson_codes.damaged()


class AskedLesson(KeptLesson):
    """An answer stays while its question is out of the lesson, as it is until its cell has run."""

    def __init__(self, first: NotebookQuestion) -> None:
        lesson, _ = _lesson_of([first])
        super().__init__(lesson, lesson)
        self.labels = []
        self.set_questions([first])

    def set_questions(self, questions: Sequence[NotebookQuestion]) -> None:
        lesson, self._text = _lesson_of(questions)
        self._whole = self._form = lesson
        self.labels += [label for each in questions if (label := repr(("asked", each.id))) not in self.labels]
        self._fit(self.progress)

    def _fit(self, progress: LessonProgress) -> LessonProgress:
        progress.whole = progress.lesson = lesson = self._whole
        progress.pages, progress.lesson_text = outline.pages(lesson), self._text
        for name, question in lesson.questions.items():
            try:
                question.read(progress.answers.get(name))
            except EduboardError:
                progress.answers.pop(name, None)
        return progress

    def _blank(self) -> LessonProgress:
        return self._fit(super()._blank())

    def _read(self, content: Any) -> LessonProgress:
        kept = checks.mapping(content, "work", self.progress.kept())
        progress = self._blank().resumed({**kept, "lesson": self._whole.fingerprint, "answers": {}})
        answers = kept.get("answers")
        progress.answers = {k: v for k, v in answers.items() if isinstance(v, str)} if isinstance(answers, dict) else {}
        progress.locked = {name for name in kept["locked"] if isinstance(name, str)}
        return self._fit(progress)
