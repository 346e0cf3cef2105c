"""A made-up class that has had some lessons, for benchmarks and for looking at the unit's page."""

from functools import cache
from random import Random

from handed_in import wrong_answer

from eduboard.lessons import course
from eduboard.lessons.activities import NatureActivity, PuzzlesActivity
from eduboard.live import assignment, givings, roster, visits, works

ABSENT = 0.07
_wrong_answer = cache(wrong_answer)


def teach(file, names, lessons):
    """One meeting for each lesson, which all who are there answer whole, each pupil with a skill of their own."""
    rng = Random(1)
    roster.set_list(file, [(f"{seat:02}", name) for seat, name in enumerate(names, 1)])
    skills = {pupil.id: rng.uniform(0.35, 0.98) for pupil in roster.in_class(file)}
    for number in lessons:
        with file.change():
            assignment.give(file, course.FILES[number].read_text(encoding="utf-8"), course.built_in(number))
            giving = givings.by_id(file, file.state.giving)
            for pupil in (pupil for pupil in skills if rng.random() > ABSENT):
                visits.sign_in(file, f"tablet {pupil}", pupil)
                replies = works.replies_of(_answered(works.progress_of(None, giving, "en"), skills[pupil], rng))
                works.write(file, roster.by_id(file, pupil).visit, giving.id, "hand-in", replies)
            visits.end_meeting(file)


def _answered(progress, skill, rng):
    for step in (step for step in progress.lesson.steps if not step.is_extra):
        for question in step.questions:
            guesses = {"choose": ["1", "2"], "number": ["3", "4"], "reason": ["It had no guard."]}
            others = guesses.get(question.kind) or list(question.board.places())
            progress.answer(question, rng.choice(question.right if question.right and rng.random() < skill else others))
            progress.check(question)
        if isinstance(step.activity, NatureActivity):
            progress.guesses[step.id] = {piece: rng.random() < 0.5 for piece in step.activity.pieces}
        if isinstance(step.activity, PuzzlesActivity):
            puzzles = progress.puzzles_of(step, step.activity)
            for index, puzzle in enumerate(puzzles.set.puzzles):
                puzzles.go(index)
                puzzles.answer(puzzle.solution if rng.random() < skill else _wrong_answer(puzzle))
    return progress
