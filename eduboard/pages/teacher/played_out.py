"""A question or puzzle that many missed, with what the commonest wrong answer comes to."""

from __future__ import annotations

from collections import Counter
from html import escape
from typing import Any, NamedTuple

from eduboard.activities.puzzles import ClickPuzzle, Puzzle
from eduboard.formats.puzzle_codes import Attempt, PuzzleWork
from eduboard.games import registry
from eduboard.games.puzzle_sets import puzzle_words
from eduboard.i18n.words import Message, Words
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.model import Step
from eduboard.lessons.question_screen import cast_words
from eduboard.lessons.questions import Question
from eduboard.lessons.reading.activity import board_of
from eduboard.live.reteaching import Weakness
from eduboard.pages.teacher import pictures
from eduboard.scene import prose
from eduboard.scene.presenter import Look
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import html
from eduboard.widgets.lesson.question_card import MOST_WORKINGS
from eduboard.widgets.results.answer_replay import AnswerReplay


class PlayedOut(NamedTuple):
    """``board`` and ``outcome`` are markup. A question may have no board."""

    title: str
    board: str
    wrong: str
    outcome: str
    right: str

    def markup(self, times: int, say: Words) -> str:
        wrong = _commonest(self.wrong, times, say)
        right = say("A right answer: {answer}.", answer=self.right)
        words = f'<p class="eb-refusal"><b>{escape(wrong)}</b> {self.outcome}</p><p>{escape(right)}</p>'
        return f'<div class="eb-played-out">{self.board and f"<figure>{self.board}</figure>"}<div>{words}</div></div>'


def played_out(weakness: Weakness, lang: str) -> PlayedOut:
    step, asked = weakness.asked(lang)
    if isinstance(asked, Question):
        return _question(step, asked, weakness.reply, weakness.times, cast_words(lang))
    return _puzzle(asked, tuple(weakness.reply), puzzle_words(lang))


def _puzzle(puzzle: Puzzle, wrong: tuple[str, ...], say: Words) -> PlayedOut:
    marks = {wrong[0]: "✗", puzzle.solution[0]: "✓"} if isinstance(puzzle, ClickPuzzle) else {}
    look = Look(size=pictures.SMALL_BOARD, marks=marks, helps=False)
    scene = registry.spec(puzzle.engine.name).presenter.scene(puzzle.view(), look, say)
    outcome = _told(puzzle.judge(wrong).sentences, say)
    board = to_svg(scene, say(puzzle.title))
    return PlayedOut(
        say.tell(puzzle.question), board, puzzle.tell(wrong, say), outcome, puzzle.tell(puzzle.solution, say)
    )


def _question(step: Step, question: Question, wrong: str, times: int, say: Words) -> PlayedOut:
    """Where each place is tried, the wrong one's trial tells most. Otherwise the rules show how it does go."""
    board, is_tap = question.board or board_of(step.activity), question.kind == "tap"
    own = [trial for trial in question.trials if is_tap and any(wrong in move.split() for move in trial.moves[:1])]
    trials = own[:1] or (question.trials if len(question.trials) <= MOST_WORKINGS else ())
    picture = board and pictures.heat_map(
        board, Counter({wrong: times} if is_tap else {}), question.right * is_tap, say
    )
    outcome = _told([told for trial in trials if board for told in board.told(trial)], say)
    right = say(", ").join(map(question.answer_words, question.right))
    return PlayedOut(question.text, picture or "", question.answer_words(wrong), outcome, right)


def _commonest(wrong: str, times: int, say: Words) -> str:
    return say("Commonest mistake: {answer} (×{groups}).", answer=wrong, groups=times)


def _told(messages: list[Message], say: Words) -> str:
    return " ".join(prose.sentence(say, each) for each in messages)


def for_the_class(weakness: Weakness, say: Words) -> Any:
    """A puzzle is on a real board, where the wrong answer is filmed and any other can be tried."""
    step, asked = weakness.asked(say.lang)
    if isinstance(asked, Puzzle) and isinstance(step.activity, PuzzlesActivity):
        puzzles = step.activity.puzzles
        index = puzzles.puzzles.index(asked)
        work = PuzzleWork.blank(puzzles).answered(index, Attempt(tuple(weakness.reply), 0))
        replay = AnswerReplay(work, puzzle_words(say.lang), only=index)
        replay.stage.aside.value = escape(
            _commonest(asked.tell(tuple(weakness.reply), replay.say), weakness.times, say)
        )
        replay.screen.is_large = True
        replay.add_class("eb-large")
        return replay
    shown = played_out(weakness, say.lang)
    return html(f"<h2>{escape(shown.title)}</h2>{shown.markup(weakness.times, say)}")
