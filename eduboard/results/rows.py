"""The class's results as rows of plain data, and as CSV."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from eduboard.activities.puzzles import GOALS
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.formats.spreadsheet import csv_bytes
from eduboard.game import Game
from eduboard.i18n.words import N_, Words
from eduboard.lessons.model import Lesson
from eduboard.lessons.work import LessonWork
from eduboard.results import habits
from eduboard.results.answers import Answer, marks
from eduboard.results.hand_ins import ClassResults, HandIn

# A key is one of these, or one of these followed by "_" and a seat, a goal or a puzzle's number.
_HEADINGS = {
    "group": N_("Group"),
    "game": N_("Game"),
    "lesson": N_("Lesson"),
    "set": N_("Puzzle set"),
    "seed": N_("Seed"),
    "level": N_("Level"),
    "moves": N_("Moves"),
    "finished": N_("Finished"),
    "winners": N_("Winners"),
    "score": N_("Score of {part}"),
    "puzzles": N_("Puzzles"),
    "questions": N_("Marked questions and puzzles"),
    "answered": N_("Answered"),
    "right": N_("Right first time"),
    "helped": N_("Right after hints"),
    "solved": N_("{part}: right first time"),
    "asked": N_("{part}: asked"),
    "kind": N_("Puzzle {part}"),
    "answer": N_("Puzzle {part}: first answer"),
    "correct": N_("Puzzle {part}: right"),
    "hints": N_("Puzzle {part}: hints"),
    "twin": N_("Same work as"),
    "scenario": N_("Scenario"),
}
_OF_A_PUZZLE = ("kind", "answer", "correct", "hints")


def rows(results: ClassResults) -> list[dict[str, Any]]:
    """One for each hand-in, with only the keys that apply to it."""
    table = []
    for place, hand_in in enumerate(results.hand_ins):
        row: dict[str, Any] = {"group": hand_in.name}
        if isinstance(work := hand_in.work, Game):
            row |= _game_row(work)
        elif isinstance(work, LessonWork):
            row |= _lesson_row(work.lesson, hand_in.answers)
        else:
            row |= _puzzle_row(work, hand_in.answers, results.sets.index(work.puzzles) + 1)
        row |= {key: value for key, _, value in _own_cells(hand_in, results.say)}
        remarks = {"scenario": hand_in.scenario(), "twin": results.twin_of(place)}
        table.append(row | {key: text for key, text in remarks.items() if text})
    return table


def _own_cells(hand_in: HandIn, say: Words) -> Iterator[tuple[str, str, object]]:
    """The keys that depend on the lesson or the game, each with its heading and value."""
    for asked, reply, is_right, hints, *_ in hand_in.answers:
        if isinstance(lesson := asked.source, Lesson) and asked.step:
            key = f"{lesson.fingerprint if lesson.number is None else lesson.number}/{asked.key}"
            heading = say("{place}: {cause}", place=asked.step.title, cause=asked.text)
            yield f"reply_{key}", heading, reply
            if asked.is_marked:
                yield f"mark_{key}", say("{question} (right)", question=heading), is_right
            if asked.kind == "puzzle":
                yield f"hints_{key}", say("{question} (hints)", question=heading), None if reply is None else hints
    yield from habits.cells(hand_in.habits, say)


def _marks_cells(answers: list[Answer], count_key: str) -> dict[str, int]:
    whole = marks(answers)
    row = {count_key: whole.asked, "answered": whole.answered, "right": whole.right, "helped": whole.helped}
    for goal in GOALS:
        if (figures := marks(answers, goal)).asked:
            row |= {f"solved_{goal}": figures.right, f"asked_{goal}": figures.asked}
    return row


def _lesson_row(lesson: Lesson, answers: list[Answer]) -> dict[str, Any]:
    return {
        "game": lesson.game,
        "lesson": lesson.title if lesson.number is None else lesson.number,
        "finished": all(each.reply is not None for each in answers if each.asked.step and not each.asked.step.is_extra),
        **_marks_cells(answers, "questions"),
    }


def _game_row(game: Game) -> dict[str, Any]:
    return {
        "game": game.name,
        "seed": game.seed,
        "moves": game.here.step,
        "finished": game.is_over,
        "winners": " ".join(game.winners()),
        **{f"score_{seat}": score for seat, score in game.scores().items()},
    }


def _puzzle_row(work: PuzzleWork, answers: list[Answer], number: int) -> dict[str, Any]:
    asked = work.puzzles
    row: dict[str, Any] = {"game": asked.game, "set": number}
    if asked.state is None:
        row |= {"seed": asked.seed, "level": asked.level}
    row |= {"finished": all(work.attempts), **_marks_cells(answers, "puzzles")}
    for n, (puzzle, attempt, answer) in enumerate(zip(asked.puzzles, work.attempts, answers, strict=True), 1):
        row[f"kind_{n}"] = puzzle.kind
        row[f"answer_{n}"] = attempt and puzzle.answer_words(attempt.answer)
        row[f"correct_{n}"] = answer.is_right
        row[f"hints_{n}"] = attempt and answer.hints
    return row


def spreadsheet(results: ClassResults) -> bytes:
    say, table = results.say, rows(results)
    own = {key: heading for hand_in in results.hand_ins for key, heading, _ in _own_cells(hand_in, say)}
    keys = sorted({"group", *(key for row in table for key in row)} - own.keys(), key=_place)
    headings = []
    for key in keys:
        name, _, part = key.partition("_")
        headings.append(say(_HEADINGS[name], part=say(GOALS[part]) if part in GOALS else part))
    return csv_bytes([*headings, *own.values()], ([row.get(key) for key in (*keys, *own)] for row in table))


def _place(key: str) -> tuple[int, int, str, int]:
    """The columns of one goal, or of one puzzle, stand together."""
    name, _, part = key.partition("_")
    order = list(_HEADINGS)
    first = "kind" if name in _OF_A_PUZZLE else "solved" if name == "asked" else name
    return order.index(first), len(part) * part.isdigit(), part, order.index(name)
