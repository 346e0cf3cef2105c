"""The lesson's words as HTML."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape

from eduboard.activities.puzzles import GOALS
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.activities import EditorActivity, ExperimentActivity, PuzzlesActivity
from eduboard.lessons.model import PARTS, Lesson, Step
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.work import run_in_words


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
    tag = f'<span class="eb-tag">{escape(say(PARTS[step.part]))}</span>' if step.part and step.is_extra else ""
    return f'<div class="eb-step-heading"><h2>{escape(step.title)}</h2>{tag}</div>'


def why(step: Step, say: Words) -> str:
    return f'<div class="eb-step-why"><h3>{escape(step.why_heading(say))}</h3>{step.why.html}</div>'


def guesses(progress: LessonProgress, step: Step, say: Words) -> str:
    """What the group predicted, and once it has found out, whether that came true."""
    lines = ""
    for asked in step.questions:
        if asked.is_prediction and (answer := progress.answers.get(asked.id)):
            guess, truth = asked.answer_words(answer), [*map(asked.answer_words, asked.right)]
            if not (truth and progress.has_tried(step)):
                words = say("Your guess: {answer}", answer=guess)
            elif answer in asked.right:
                words = say("You guessed “{guess}”, and so it is.", guess=guess)
            else:
                words = say("You guessed “{guess}”. Surprise: it is “{truth}”.", guess=guess, truth=truth)
            lines += f'<p class="eb-guessed">{escape(asked.text)} <b>{escape(words)}</b></p>'
    return lines


def evidence(progress: LessonProgress, step: Step, say: Words, with_own: bool) -> str:
    """What the labs that a step looks back on have found, and perhaps its own."""
    labs = [each for each in progress.lesson.steps if each.id in step.about]
    labs = [each for each in labs if isinstance(each.activity, ExperimentActivity)]
    own = progress.runs.get(step.id, ()) if with_own else ()
    runs = [*(run for lab in labs for run in progress.runs.get(lab.id, ())), *own]
    if runs:
        lines = "".join(f"<li>{escape(run_in_words(run, say))}</li>" for run in runs)
        return f'<div class="eb-guessed"><b>{escape(say("Your results"))}</b><ul>{lines}</ul></div>'
    missing = [say("Your results appear here once you have run the lab in “{step}”.", step=lab.title) for lab in labs]
    return f'<p class="eb-guessed">{escape(missing[0])}</p>' if missing else ""


def code(cells: Iterable[str]) -> str:
    return "".join(f"<pre>{escape(cell)}</pre>" for cell in cells)


def introduction(lesson: Lesson, say: Words) -> str:
    facts = [say("Lesson {number}", number=lesson.number)] if lesson.number else []
    facts += [say("about {minutes} minutes", minutes=lesson.minutes)] if lesson.minutes else []
    facts += [say(GOALS[goal]) for goal in lesson.goals]
    text = f"<small>{escape(' · '.join(facts))}</small><h1>{escape(lesson.title)}</h1>{lesson.introduction.html}"
    return text + (f'<p class="eb-guessed">{escape(needs_notebook(say))}</p>' if lesson.needs_notebook else "")


def needs_notebook(say: Words) -> str:
    return say("This lesson is a notebook, since you write Python in it. Open it in JupyterLab to run its code.")


def summary(progress: LessonProgress, say: Words) -> str:
    """What the hand-in holds, and what it leaves out."""
    lines, notes = "", []
    for step in progress.lesson.steps:
        done, count = progress.done(step)
        told = [say("{done} of {count} done", done=done, count=count)]
        if done and step.is_marked and isinstance(step.activity, PuzzlesActivity):
            puzzles = progress.puzzles_of(step, step.activity)
            told += [] if puzzles.held else [say.tell(puzzles.tally())]
        if len(progress.matches.get(step.id, ())) == progress.most_games:
            told.append(say("Only the last {most} games are handed in.", most=progress.most_games))
        if len(progress.runs.get(step.id, ())) == progress.most_runs:
            told.append(say("Only the last {most} runs are handed in.", most=progress.most_runs))
        if count:
            tone = "eb-done" if done == count else "eb-undone"
            lines += f'<li class="{tone}"><b>{escape(step.title)}</b> <small>{escape(" · ".join(told))}</small></li>'
        if isinstance(step.activity, EditorActivity):
            notes.append(say("A board that you build is not handed in."))
        if any(len(match.game.lines()) > 1 for match in progress.matches.get(step.id, ())):
            notes.append(say("Of a game in which you went back, only the line that you played last is handed in."))
    small = "".join(f"<div><small>{escape(note)}</small></div>" for note in dict.fromkeys(notes))
    return f'<ul class="eb-lesson-summary">{lines}</ul>{small}'
