"""Each pupil's work in each lesson."""

from __future__ import annotations

import json
import time
from typing import Any

from eduboard.core.errors import EduboardError
from eduboard.formats.lesson_codes import MOST_GAMES_HANDED_IN
from eduboard.formats.puzzle_codes import PuzzleWork, from_code
from eduboard.i18n.words import Message
from eduboard.lessons.model import Lesson
from eduboard.lessons.progress import LessonProgress
from eduboard.live import games, roster, tables
from eduboard.live.assignment import offer_of
from eduboard.live.class_file import ClassFile


class ClassProgress(LessonProgress):
    """Its games are in the class file already, and nothing is left to hand in."""

    @property
    def place(self) -> Message:
        return Message("Done") if self.is_at_hand_in else super().place

    def _kept_matches(self) -> dict[str, Any]:
        return {}


def stored(file: ClassFile, lesson: str) -> dict[int, str]:
    return dict(file.rows("SELECT pupil, content FROM works WHERE lesson = ?", lesson))


def progress_of(content: str | None, pupil: roster.Pupil, whole: Lesson, form: Lesson) -> LessonProgress:
    blank = ClassProgress(whole, form)
    progress = blank.resumed({**json.loads(content), "lesson": whole.fingerprint}) if content else blank
    progress.name = pupil.name
    return progress


def load(file: ClassFile, lesson: str, pupil: roster.Pupil, whole: Lesson, form: Lesson) -> LessonProgress:
    """With the pupil's games."""
    content = file.value("SELECT content FROM works WHERE pupil = ? AND lesson = ?", pupil.id, lesson)
    progress = progress_of(content, pupil, whole, form)
    for step in whole.steps:
        if offer := offer_of(whole, step):
            progress.matches[step.id] = games.played_by(file, pupil.id, offer, MOST_GAMES_HANDED_IN)
    return progress


def save(file: ClassFile, lesson: str, pupil: int, page: str, progress: LessonProgress, calls_heard: int) -> bool:
    """False if the pupil has gone to another page, whose work this must not replace."""
    with file.change(is_news=False):
        if roster.by_id(file, pupil).page != page:
            return False
        now = time.time()
        file.run("REPLACE INTO works VALUES (?, ?, ?)", pupil, lesson, json.dumps(progress.kept()))
        file.run("UPDATE pupils SET seen = ?, worked = ?, calls_heard = ? WHERE id = ?", now, now, calls_heard, pupil)
        return True


def remove(file: ClassFile, pupil: int) -> None:
    with file.change():
        tables.seat_at(file, pupil, None)
        roster.set_aside(file, pupil)


def merge(file: ClassFile, twin: int, kept: int) -> None:
    """One child has joined twice. Where both have answered, the answer of the one that is ``kept`` stands."""
    with file.change():
        one, other = roster.by_id(file, kept), roster.by_id(file, twin)
        if kept == twin or not (one.is_in_class and other.is_in_class):
            raise EduboardError("Choose two different pupils who are in the class.")
        for lesson, content in file.rows("SELECT lesson, content FROM works WHERE pupil = ?", twin):
            own = stored(file, lesson).get(kept, content)
            file.run("REPLACE INTO works VALUES (?, ?, ?)", kept, lesson, _joined(json.loads(own), json.loads(content)))
        others_games = "SELECT game FROM seats WHERE pupil = ?"
        file.run(f"UPDATE seats SET pupil = ? WHERE pupil = ? AND game NOT IN ({others_games})", kept, twin, kept)
        shared = next((t.id for t in tables.occupied(file) if t.number and t.id == other.table_id), None)
        if shared and one.table_id is None:
            tables.seat_at(file, kept, shared)
        tables.seat_at(file, twin, None)
        roster.set_aside(file, twin, merged_into=kept)


def _joined(kept: dict[str, Any], twin: dict[str, Any]) -> str:
    locked = {*kept["locked"], *(key for key in twin["locked"] if key not in kept["answers"])}
    guesses = {step: twin["guesses"].get(step, {}) | own for step, own in kept["guesses"].items()}
    puzzles = {step: _joined_puzzles(own, twin["puzzles"].get(step, own)) for step, own in kept["puzzles"].items()}
    both = {
        "answers": twin["answers"] | kept["answers"],
        "locked": sorted(locked),
        "guesses": twin["guesses"] | guesses,
        "puzzles": twin["puzzles"] | puzzles,
        "runs": twin.get("runs", {}) | kept.get("runs", {}),
    }
    return json.dumps(kept | both)


def _joined_puzzles(kept: dict[str, Any], twin: dict[str, Any]) -> dict[str, Any]:
    work: PuzzleWork = from_code(kept["code"])
    for index, attempt in enumerate(from_code(twin["code"]).attempts):
        if attempt and not work.attempts[index]:
            work = work.answered(index, attempt)
    return {"code": work.code(), "hints": [*map(max, kept["hints"], twin["hints"])]}
