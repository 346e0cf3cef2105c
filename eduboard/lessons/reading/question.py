"""A question's block, with its right answer worked out by the rules where it can be."""

from __future__ import annotations

import re
from dataclasses import replace
from fractions import Fraction
from typing import cast

from eduboard.activities.puzzles import GOALS, ClickPuzzle, NoPuzzle
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games import registry
from eduboard.games.puzzle_sets import kinds
from eduboard.lessons.activities import Activity
from eduboard.lessons.boards import LessonBoard, Trial, place_name
from eduboard.lessons.questions import Question, QuestionKind, read_number
from eduboard.lessons.reading.activity import board_of
from eduboard.lessons.reading.board import no_board, read_board
from eduboard.lessons.reading.fields import Fields, listed
from eduboard.lessons.reading.markup import at_line
from eduboard.lessons.reading.names import CHOICES, QUESTION_KINDS

LONGEST_TRY = 4


def read_id(fields: Fields, default: str) -> str:
    def checked(text: str) -> str:
        if not re.fullmatch(r"[a-z0-9][a-z0-9-]{0,29}", text):
            raise EduboardError("An id is up to 30 small letters, digits and hyphens, such as 'first-guess'.")
        return text

    return fields.get("id", checked, default)


def read_question(
    fields: Fields, is_prediction: bool, default_id: str, game: str, goal: str | None, activity: Activity | None
) -> Question:
    given = [kind for kind in QUESTION_KINDS if kind in fields]
    board = read_board(fields, game)
    with at_line(fields.line):
        if len(given) != 1:
            raise EduboardError(
                "Ask one question here, on a line that starts with one of: {choices}.", choices=QUESTION_KINDS
            )
        kind = cast(QuestionKind, given[0])
        if kind == "tap" or "try" in fields:
            board = board or board_of(activity)
            if board is None:
                raise no_board()
        choices = fields.texts(*CHOICES)
        if len(choices) < 2 if kind == "choose" else choices:
            raise EduboardError("A 'choose' question has two or more lines of 'choice', and no other kind has any.")
    marked = fields.all("right choice")
    question = Question(
        read_id(fields, default_id),
        kind,
        fields.text(kind),
        fields.one_of("goal", GOALS, goal),
        is_prediction,
        board,
        choices,
        tuple(str(number) for number, one in enumerate(fields.all(*CHOICES), 1) if one in marked),
        tuple(_trials(fields, board)) if board else (),
        fields.text("look for"),
        feedback=_feedback(fields),
    )
    return replace(question, right=fields.get("answer", lambda text: _right(question, text), question.right))


def _feedback(fields: Fields) -> tuple[str, ...]:
    texts, found, above = iter(fields.texts("feedback")), [], ""
    for name, entry in fields.entries:
        if name in CHOICES:
            found.append("")
        elif name == "feedback":
            with at_line(entry.line):
                if above not in CHOICES:
                    raise EduboardError("Put each 'feedback' straight after the choice that it is for.")
            found[-1] = next(texts)
        above = name
    return tuple(found)


def _trials(fields: Fields, board: LessonBoard) -> list[Trial]:
    found = []
    for entry in fields.all("try"):
        with at_line(entry.line):
            line = checks.sequence(listed(entry.values[""]), "try", LONGEST_TRY)
            if any(sign in move for move in line[1:] for sign in "*?["):
                raise EduboardError("Only the first move of a 'try' may have a *.")
            trials = board.trials(line)
            for trial in trials:
                # A refusal by a rule may be the very point. One without a rule is a slip of the pen.
                if trial.refusal and not trial.refusal.rule:
                    if "*" in line[0] and not trial.moves:
                        raise EduboardError("No legal move on this board fits {move}.", move=checks.brief(line[0]))
                    raise EduboardError(trial.refusal)
            found += trials
    return found


def _right(question: Question, text: str) -> tuple[str, ...]:
    if question.kind == "tap" and question.board:
        return tuple(dict.fromkeys(map(question.read, _places(question, question.board, text))))
    if question.kind != "number":
        raise EduboardError("Only 'tap' and 'number' take an 'answer'. Use 'right choice' or 'look for'.")
    if not text[:1].isalpha():
        return (read_number(text),)
    if question.board is None or len(question.trials) != 1 or question.trials[0].refusal:
        raise EduboardError("To work this number out, the question needs one 'try' of legal moves.")
    return (str(_figure(question.board, question.trials[0], text)),)


def _places(question: Question, board: LessonBoard, text: str) -> list[str]:
    spec = registry.spec(board.game)
    puzzles = {name: kind for name, kind in kinds(board.game).items() if issubclass(kind, ClickPuzzle)}
    if any(letter.isdigit() for letter in text):
        return listed(text)
    if checks.one_of(text, "answer", ("legal", "best", *puzzles)) in puzzles:
        try:
            return list(puzzles[text](board.state).solution)
        except NoPuzzle:
            raise EduboardError("On this board, '{kind}' has no single right answer.", kind=text) from None
    trials, mover = [trial for trial in question.trials if not trial.refusal], spec.engine.to_move(board.state)
    if not trials or mover is None:
        raise EduboardError("To work this answer out, the question needs a 'try' with a legal move.")
    if text == "best":
        top = max(spec.engine.scores(trial.end)[mover] for trial in trials)
        trials = [trial for trial in trials if spec.engine.scores(trial.end)[mover] == top]
    view = spec.engine.view(board.state, mover)
    return [place_name(spec.presenter.clicks_for(view, trial.moves[0])[-1]) for trial in trials]


def _figure(board: LessonBoard, trial: Trial, text: str) -> Fraction:
    """A seat's score after the moves or the change in it, or a figure that the moves' events state."""
    engine = registry.engine(board.game)
    facts = (fact for event in trial.events for fact in event.facts.items())
    figures: dict[str, int | Fraction] = {name: fact for name, fact in facts if type(fact) is int}
    before = engine.scores(board.state)
    for seat, score in engine.scores(trial.end).items():
        change = score - before[seat]
        figures |= {f"score of {seat}": score, f"gain of {seat}": change, f"loss of {seat}": -change}
    return Fraction(figures[checks.one_of(text, "answer", figures)])
