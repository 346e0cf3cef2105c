"""Makes answers of a lesson's work or a set of puzzles. No mark is stored: each is worked out again here."""

from __future__ import annotations

from collections.abc import Iterator

from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons.activities import NatureActivity
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.work import LessonWork, StepWork, run_in_words
from eduboard.results.answers import Answer, Asked


def mark_lesson(work: LessonWork, say: Words) -> Iterator[Answer]:
    """In each step: the predictions, the activity, then the other questions."""
    for done in work.steps:
        questions = list(_questions(work.lesson, done, say))
        yield from (each for each in questions if each.asked.kind == "prediction")
        if isinstance(done.step.activity, NatureActivity):
            yield from _guesses(work.lesson, done, done.step.activity, say)
        if done.puzzles:
            yield from mark_puzzles(done.puzzles, say, work.lesson, done.step)
        if done.runs:
            asked = Asked(
                work.lesson, done.step, f"{done.step.id}/lab", "reason", say("In the lab"), done.step.goal, None
            )
            yield Answer(asked, "\n".join(run_in_words(run, say) for run in done.runs), None)
        yield from (each for each in questions if each.asked.kind != "prediction")


def _questions(lesson: Lesson, done: StepWork, say: Words) -> Iterator[Answer]:
    for question, given in zip(done.step.questions, done.answers, strict=True):
        asked = Asked(
            lesson,
            done.step,
            question.id,
            "prediction" if question.is_prediction else "reason" if question.kind == "reason" else "question",
            question.text,
            question.goal,
            say(", ").join(map(question.answer_words, question.right)) or None,
            question,
        )
        is_right = given in question.right if given and question.right else None
        yield Answer(asked, question.answer_words(given) if given else None, is_right)


def _guesses(lesson: Lesson, done: StepWork, cards: NatureActivity, say: Words) -> Iterator[Answer]:
    step, words = done.step, {True: say("True in nature"), False: say("Not true in nature")}
    for piece, guess in zip(cards.pieces, done.guesses, strict=True):
        note = registry.spec(cards.game).activities.nature[piece]
        asked = Asked(
            lesson, step, f"{step.id}/{piece}", "guess", say(note.claim), step.goal, words[note.claim_is_true]
        )
        yield Answer(asked, None, None) if guess is None else Answer(asked, words[guess], guess == note.claim_is_true)


def mark_puzzles(
    work: PuzzleWork, say: Words, lesson: Lesson | None = None, step: Step | None = None
) -> Iterator[Answer]:
    answered = zip(work.puzzles.puzzles, work.attempts, work.verdicts(), strict=True)
    for number, (puzzle, attempt, verdict) in enumerate(answered, 1):
        key, solution = f"{step.id}/{number}" if step else str(number), puzzle.tell(puzzle.solution, say)
        asked = Asked(lesson or work.puzzles, step, key, "puzzle", say(puzzle.title), puzzle.goal, solution)
        if attempt and verdict:
            yield Answer(asked, puzzle.tell(attempt.answer, say), verdict.right, attempt.hints)
        else:
            yield Answer(asked, None, None)
