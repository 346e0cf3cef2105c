"""The form in which a lesson is set, and the pages that pupils turn."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from eduboard.core import checks
from eduboard.i18n.words import Message
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.questions import Question


class LessonPage(NamedTuple):
    """A step's activity, one of its questions, or its why. The title page and the hand-in have no step."""

    step: Step | None = None
    question: Question | None = None
    is_why: bool = False


def title(lesson: Lesson) -> Message:
    if lesson.number is None:
        return Message("“{title}”", title=lesson.title)
    return Message("Lesson {number}: {title}", number=lesson.number, title=lesson.title)


def in_form(whole: Lesson, short: bool = False, without: Sequence[object] = ()) -> Lesson:
    """A step to leave out is named by its id, or by its number in the whole lesson."""
    ids = [step.id for step in whole.steps]
    left_out = [_step_id(given, ids) for given in without]
    lesson = whole.short() if short else whole
    return lesson.without(step.id for step in lesson.steps if step.id in left_out)


def _step_id(given: object, ids: list[str]) -> str:
    if isinstance(given, str) and (given in ids or not given.isdecimal() or len(given) > 9):
        return checks.one_of(given, "step", ids)
    return ids[checks.whole_number(int(given) if isinstance(given, str) else given, "step", 1, len(ids)) - 1]


def pages(lesson: Lesson) -> list[LessonPage]:
    """In each step: the predictions, the activity, the other questions, then its why."""
    found = [LessonPage()]
    for step in lesson.steps:
        found += [LessonPage(step, question) for question in step.questions if question.is_prediction]
        if step.activity or not step.questions:
            found.append(LessonPage(step))
        found += [LessonPage(step, question) for question in step.questions if not question.is_prediction]
        found += [LessonPage(step, is_why=True)] if step.why.html else []
    return [*found, LessonPage()]
