"""The class's results as rows of plain data, and as CSV."""

from __future__ import annotations

from typing import Any

from eduboard.activities.puzzles import GOALS
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.formats.spreadsheet import csv_bytes
from eduboard.game import Game
from eduboard.i18n.words import N_, Words
from eduboard.lessons.hand_in import MarkedLesson
from eduboard.results import habits, lessons
from eduboard.results.importing.inbox import Inbox
from eduboard.results.works import Work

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


def group_names(results: Inbox, say: Words) -> list[str]:
    """A group that gave no name is called by its place in the table."""
    return [entry.name or say("No name {n}", n=place) for place, entry in enumerate(results.entries, 1)]


def rows(results: Inbox, say: Words) -> list[dict[str, Any]]:
    """One for each hand-in, with only the keys that apply to it."""
    names, table = group_names(results, say), []
    for place, (name, entry) in enumerate(zip(names, results.entries, strict=True)):
        work, twin = entry.work, results.twin_of(place)
        if isinstance(work, MarkedLesson):
            figures = _lesson_row(entry, work)
        else:
            figures = _game_row(work) if isinstance(work, Game) else _puzzle_row(entry, work, results)
        figures |= {key: value for key, _, value in _own_cells(entry, say)}
        if scenario := entry.scenario():
            figures["scenario"] = scenario
        table.append({"group": name, **figures, **({} if twin is None else {"twin": names[twin]})})
    return table


def _own_cells(entry: Work, say: Words) -> list[tuple[str, str, object]]:
    """The keys that depend on the lesson or the game, each with its heading and value."""
    answers = lessons.cells(entry.work, say) if isinstance(entry.work, MarkedLesson) else ()
    return [*answers, *habits.cells(entry, say)]


def _by_goal(entry: Work) -> dict[str, int]:
    row: dict[str, int] = {}
    for goal in GOALS:
        if (figures := entry.right_of(goal))[1]:
            row[f"solved_{goal}"], row[f"asked_{goal}"] = figures
    return row


def _lesson_row(entry: Work, work: MarkedLesson) -> dict[str, Any]:
    lesson, (right, count) = work.lesson, entry.right_of()
    return {
        "game": lesson.game,
        "lesson": lesson.title if lesson.number is None else lesson.number,
        "finished": all(item.answer is not None for item in work.items if not item.step.is_extra),
        "questions": count,
        "answered": sum(item.is_marked and item.answer is not None for item in work.items),
        "right": right,
        **_by_goal(entry),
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


def _puzzle_row(entry: Work, work: PuzzleWork, results: Inbox) -> dict[str, Any]:
    asked, (right, count) = work.puzzles, entry.right_of()
    row: dict[str, Any] = {"game": asked.game, "set": results.sets().index(asked) + 1}
    if asked.state is None:
        row |= {"seed": asked.seed, "level": asked.level}
    row |= {"finished": all(work.attempts), "puzzles": count, "answered": sum(map(bool, work.attempts)), "right": right}
    row |= _by_goal(entry)
    for n, ((puzzle, verdict), attempt) in enumerate(zip(entry.marks(), work.attempts, strict=True), 1):
        row[f"kind_{n}"] = puzzle.kind
        row[f"answer_{n}"] = attempt and puzzle.answer_words(attempt.answer)
        row[f"correct_{n}"] = verdict and verdict.right
        row[f"hints_{n}"] = attempt and attempt.hints
    return row


def spreadsheet(results: Inbox, say: Words) -> bytes:
    table = rows(results, say)
    own = {key: heading for entry in results.entries for key, heading, _ in _own_cells(entry, say)}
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
