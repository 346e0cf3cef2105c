"""The lesson's words as HTML."""

from __future__ import annotations

from html import escape

from eduboard.activities.puzzles import GOALS
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.activities import PuzzlesActivity
from eduboard.lessons.model import MECHANICS, PARTS, Lesson, Step
from eduboard.lessons.progress import LessonProgress


def where(progress: LessonProgress, say: Words) -> str:
    """A bar for each step, filled as far as its pages have been turned."""
    bars = ""
    for step in progress.lesson.steps:
        own = [index for index, page in enumerate(progress.pages) if page.step is step]
        share = sum(index <= progress.index for index in own) / len(own)
        bars += f'<span><i style="width:{share:.0%}"></i></span>'
    place, title = escape(say.tell(progress.place)), escape(say.tell(outline.title(progress.lesson)))
    return (
        f'<div role="status"><b>{place}</b> <small>{title}</small></div>'
        f'<div class="eb-lesson-bars" aria-hidden="true">{bars}</div>'
    )


def heading(step: Step, say: Words) -> str:
    tags = [say(PARTS[step.part])] if step.part and step.is_extra else []
    tags += [say("Goal: {goal}", goal=say(GOALS[step.goal]))] if step.goal else []
    tags += [say("Mechanic: {mechanic}", mechanic=say(MECHANICS[step.mechanic]))] if step.mechanic else []
    marked = "".join(f'<span class="eb-tag">{escape(tag)}</span>' for tag in tags)
    return f'<div class="eb-step-heading"><h2>{escape(step.title)}</h2><div>{marked}</div></div>'


def guesses(progress: LessonProgress, step: Step, say: Words) -> str:
    """What the group predicted, to hold against what it now sees."""
    answers = [(asked, progress.answers.get(asked.id)) for asked in step.questions if asked.is_prediction]
    return "".join(
        f'<p class="eb-guessed">{escape(asked.text)} '
        f"<b>{escape(say('Your guess: {answer}', answer=asked.answer_words(answer)))}</b></p>"
        for asked, answer in answers
        if answer
    )


def introduction(lesson: Lesson, say: Words) -> str:
    facts = [say("Lesson {number}", number=lesson.number)] if lesson.number else []
    facts += [say("about {minutes} minutes", minutes=lesson.minutes)] if lesson.minutes else []
    facts += [say(GOALS[goal]) for goal in lesson.goals]
    text = f"<small>{escape(' · '.join(facts))}</small><h1>{escape(lesson.title)}</h1>{lesson.introduction.html}"
    return text + (f'<p class="eb-guessed">{escape(needs_notebook(say))}</p>' if lesson.needs_notebook else "")


def needs_notebook(say: Words) -> str:
    return say("This lesson is a notebook, since you write Python in it. Open it in JupyterLab to run its code.")


def summary(progress: LessonProgress, say: Words) -> str:
    """What the hand-in holds. The puzzles' tally is of first answers, as the teacher's will be."""
    lines = ""
    for step in progress.lesson.steps:
        done, count = progress.done(step)
        told = say("{done} of {count} done", done=done, count=count)
        if done and isinstance(step.activity, PuzzlesActivity):
            verdicts = progress.puzzles_of(step, step.activity).work.verdicts()
            right = sum(bool(verdict and verdict.right) for verdict in verdicts)
            told += " · " + say("{right} of {count} right first time", right=right, count=len(verdicts))
        if count:
            tone = "eb-done" if done == count else "eb-undone"
            lines += f'<li class="{tone}"><b>{escape(step.title)}</b> <small>{escape(told)}</small></li>'
    return f'<ul class="eb-lesson-summary">{lines}</ul>'
