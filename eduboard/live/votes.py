"""A vote on the tablets: among the teacher's choices, or on the places of a table's board."""

from __future__ import annotations

import json
import time
from collections import Counter
from collections.abc import Sequence

from eduboard.core.errors import EduboardError
from eduboard.core.events import NOBODY
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.questions import Question
from eduboard.live import games, roster, visits
from eduboard.live.bell import TEACHER_ONLY
from eduboard.live.class_file import ClassFile, tidy_text

LONGEST_VOTE = 120
LONGEST_CHOICE = 60
MOST_CHOICES = 6


def public_board(file: ClassFile, game: int, step: int) -> LessonBoard:
    played = games.played(file, game, step)
    return LessonBoard(played.name, played.here.state, NOBODY)


def start(file: ClassFile, text: str, lines: Sequence[str], board: tuple[int, int] | None = None) -> None:
    """``board`` is a game and a step."""
    question = tidy_text(text, LONGEST_VOTE)
    choices = list(dict.fromkeys(filter(None, (tidy_text(line, LONGEST_CHOICE) for line in lines))))
    if not question:
        raise EduboardError("Write the question first.")
    if (choices or not board) and not 2 <= len(choices) <= MOST_CHOICES:
        raise EduboardError("Give 2 to {most} choices, one on each line.", most=MOST_CHOICES)
    if board and not choices and not public_board(file, *board).places():
        raise EduboardError("This board has nothing to tap yet. Give the class some choices.")
    with file.change():
        end(file)
        row = question, json.dumps(choices), *(board or (None, None))
        file.run("INSERT INTO votes (text, choices, game, step) VALUES (?, ?, ?, ?)", *row)


def end(file: ClassFile) -> None:
    with file.change():
        file.run("UPDATE votes SET is_open = 0")


def open_vote(file: ClassFile) -> int | None:
    found: int | None = file.value("SELECT id FROM votes WHERE is_open")
    return found


def last_vote(file: ClassFile) -> int | None:
    found: int | None = file.value("SELECT max(id) FROM votes")
    return found


def question(file: ClassFile, vote: int) -> Question:
    ((text, choices, game, step),) = file.rows("SELECT text, choices, game, step FROM votes WHERE id = ?", vote)
    board, listed = public_board(file, game, step) if game else None, tuple(json.loads(choices))
    return Question(f"vote-{vote}", "choose" if listed else "tap", text, None, False, board, listed, (), (), "")


def count(file: ClassFile, vote: int) -> Counter[str]:
    return Counter(_answers(file, vote).values())


def _answers(file: ClassFile, vote: int) -> dict[int, str]:
    """Each pupil's last, on whichever tablet."""
    sql = """SELECT owner, answer FROM ballots JOIN visits ON visits.id = visit JOIN pupils ON pupils.id = owner
             WHERE vote = ? AND status = 'in' ORDER BY ballots.rowid"""
    return dict(file.rows(sql, vote))


class Ballot:
    """One pupil's answer, which can be changed until the vote ends."""

    def __init__(self, file: ClassFile, vote: int, pupil: roster.Pupil) -> None:
        self._file, self.vote, self._visit = file, vote, pupil.visit
        self.question = question(file, vote)
        given = _answers(file, vote).get(pupil.id)
        self.answers: dict[str, str] = {self.question.id: given} if given else {}
        self.locked: set[str] = set()
        self.held: set[str] = set()

    def answer(self, question: Question, given: str) -> None:
        answer = question.read(given)
        with self._file.change(TEACHER_ONLY):
            if not visits.is_going_on(self._file, self._visit) or open_vote(self._file) != self.vote:
                raise EduboardError("The vote has ended.")
            self._file.run("REPLACE INTO ballots VALUES (?, ?, ?)", self.vote, self._visit, answer)
            self._file.run("UPDATE visits SET worked = ? WHERE id = ?", time.time(), self._visit)
        self.answers[question.id] = answer
