"""The arguments of ``eb.ask``, as the lines of a question's block."""

from __future__ import annotations

from collections.abc import Mapping
from fractions import Fraction

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.game import Game
from eduboard.lessons.blocks import FieldLine
from eduboard.lessons.reading.fields import MOST_REPEATS, listed


def text_line(name: str, text: object) -> FieldLine:
    if not isinstance(text, str) or not text.strip():
        raise EduboardError("{name} must be some text, not {value}.", name=name, value=checks.brief(text))
    return FieldLine(name, text)


def _texts(name: str, given: object) -> list[str]:
    items = given if isinstance(given, list | tuple) else [given]
    numbers = int | float | Fraction
    return [text_line(name, str(each) if isinstance(each, numbers) else each).value for each in items]


def choice_lines(choices: object, answer: object, feedback: object) -> list[FieldLine]:
    """The answer and the feedback name their choices in the choices' own words."""
    if not isinstance(choices, list | tuple) or not 2 <= len(choices) <= MOST_REPEATS:
        raise EduboardError(
            "choose needs a list of 2 to {most} choices, as in choices=['yes', 'no'].", most=MOST_REPEATS
        )
    texts = _texts("choices", choices)
    right = [] if answer is None else [checks.one_of(each, "answer", texts) for each in _texts("answer", answer)]
    if not isinstance(feedback, Mapping | None):
        raise EduboardError("feedback is a dictionary, from a choice to what a pupil reads who took it.")
    told = {checks.one_of(str(choice), "feedback", texts): words for choice, words in (feedback or {}).items()}
    lines = []
    for text in texts:
        lines.append(FieldLine("right choice" if text in right else "choice", text))
        lines += [text_line("feedback", told[text])] if text in told else []
    return lines


def check_answer(kind: str, answer: object, has_moves: bool, has_feedback: bool, is_prediction: bool) -> None:
    """What was given must come to something that a pupil sees."""
    if answer is None and not is_prediction and (has_feedback or (has_moves and kind != "reason")):
        raise EduboardError("Give the answer too, or pupils could not check theirs. For a guess, add predict=True.")
    is_worked_out = isinstance(answer, str) and (
        answer[:1].isalpha() if kind == "number" else answer in ("legal", "best")
    )
    if is_worked_out and kind in ("number", "tap") and not has_moves:
        raise EduboardError(
            "To work out the answer {answer}, the rules need moves= to play.", answer=checks.brief(answer)
        )


def answer_line(answer: object) -> FieldLine:
    return FieldLine("answer", ", ".join(_texts("answer", answer)))


def moves_line(moves: object, board: Game | None, must_be_legal: bool) -> FieldLine:
    if board is None:
        raise EduboardError("moves need a board. Give it first, as in eb.ask(game, ...).")
    line = FieldLine("try", ", ".join(_texts("moves", moves)))
    if must_be_legal and "*" not in line.value:
        # The rule that refuses a move says more than that no number came out.
        trial = Game(board.engine, board.here.state)
        for move in listed(line.value):
            trial.play(move)
    return line
