"""What a lesson and its parts are known by. Hand-ins and classes hold these, so what goes into them cannot change."""

from __future__ import annotations

import dataclasses
import hashlib
import json
from collections import Counter
from dataclasses import replace
from typing import Any

from eduboard.games import registry
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.lessons.activities import Activity, PlayActivity
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.model import Lesson, Step


def stamped(lesson: Lesson, first: Lesson) -> Lesson:
    """With its fingerprint and signatures, which come from the same lesson in its ``first`` language."""
    seen: Counter[str] = Counter()

    def signature(*parts: object) -> str:
        seen[short := _hash(parts)] += 1
        return f"{short}-{seen[short]}"

    steps = []
    for step, model in zip(lesson.steps, first.steps, strict=True):
        questions = tuple(
            replace(question, signature=signature(model.title, q.kind, q.text, q.is_prediction, q.board, q.choices))
            for question, q in zip(step.questions, model.questions, strict=True)
        )
        steps.append(replace(step, questions=questions, signature=signature(model.title, _activity(model))))
    return replace(lesson, steps=tuple(steps), fingerprint=_fingerprint(first))


def _fingerprint(lesson: Lesson) -> str:
    """Explainers, notes and minutes do not count."""
    asked = [
        (
            step.id,
            _activity(step),
            [(q.id, q.kind, q.text, q.is_prediction, q.board, q.choices, q.right) for q in step.questions],
        )
        for step in lesson.steps
    ]
    return _hash(asked)


def _activity(step: Step) -> Activity | None:
    """Names are translated, and who plays changes no answer."""
    return replace(step.activity, players=()) if isinstance(step.activity, PlayActivity) else step.activity


def _hash(parts: object) -> str:
    return hashlib.sha256(json.dumps(parts, default=_plain, sort_keys=True).encode()).hexdigest()[:8]


def _plain(part: Any) -> Any:
    if isinstance(part, LessonBoard):
        return registry.engine(part.game).first_format(part.state)
    if isinstance(part, PuzzleSet):
        return part.fingerprint if part.state else (part.game, part.kinds, part.level, part.seed)
    return [getattr(part, field.name) for field in dataclasses.fields(part)]
