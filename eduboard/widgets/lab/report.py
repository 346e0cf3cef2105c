"""What the lab shows of a run: the growing chart, then the finding beside the prediction."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape

from eduboard.formats.lesson_codes import LabRun
from eduboard.formats.spreadsheet import csv_bytes
from eduboard.i18n.words import Words
from eduboard.lab.analysis import Analysis
from eduboard.lab.findings import conditions, figure, findings, headline, small_print
from eduboard.lab.plan import Plan
from eduboard.lab.playing import Run
from eduboard.lab.questions import true_answer
from eduboard.lab.results import columns, rows
from eduboard.lab.summary import paragraphs
from eduboard.widgets.controls import download_link
from eduboard.widgets.lab.form import Prediction


def welcome(plan: Plan, ideas: Sequence[tuple[str, str]], has_run: bool, say: Words) -> str:
    lines = [
        say("One game may be luck. Here bots play many, and change seats so that it is fair.")
        if plan.rotates
        else say("One game may be luck. Here bots play many."),
        *conditions(Run(plan), say),
        say("If you change one thing, each game is played twice from the same deal: without the change, and with it."),
    ]
    if has_run:
        lines = [say("This is a new question. To see your last run again, change the menus back.")]
    bots = "".join(f"<li><b>{escape(title)}</b><br>{escape(idea)}</li>" for title, idea in ideas)
    return (
        f"<h3>{escape(say('Predict, then press Run. Your chart will grow here.'))}</h3>{paragraphs(lines)}"
        f"<h3>{escape(say('Meet your players'))}</h3><ul>{bots}</ul>"
    )


def progress(run: Run, seconds: float, say: Words) -> str:
    played, planned = len(run.rounds), run.plan.games
    label = escape(say("{played} of {planned:games} played", played=played, planned=planned))
    bar = f'<label class="eb-lab-progress">{label}<progress value="{played}" max="{planned}"></progress></label>'
    minutes = round(seconds * (planned - played) / played / 60) if played else 0
    if minutes < 2:
        return bar
    patience = say("About {minutes} minutes to go. You can press Stop and keep the games so far.", minutes=minutes)
    return f"{bar}<small>{escape(patience)}</small>"


def verdict(prediction: Prediction, analysis: Analysis, say: Words) -> str:
    question, guess, _ = prediction
    truth = true_answer(question, analysis)
    if truth is None:
        return say("You predicted “{guess}”. Play more games to find out.", guess=question.answers[guess])
    if truth == guess:
        return say("You predicted “{guess}”, and the games agree.", guess=question.answers[guess])
    return say(
        "You predicted “{guess}”. The games say “{truth}”. What might explain that?",
        guess=question.answers[guess],
        truth=question.answers[truth],
    )


def conclusion(run: Run, analysis: Analysis, prediction: Prediction | None, say: Words) -> str:
    first = f'<div class="eb-lab-verdict">{escape(verdict(prediction, analysis, say))}</div>' if prediction else ""
    return first + paragraphs([*findings(analysis, say), *conditions(run, say)])


def noted(analysis: Analysis, prediction: Prediction | None, say: Words) -> LabRun:
    """Of a comparison it tells the first group, which is the one that a prediction is about."""
    bars = [analysis.contrasts[0].that, analysis.contrasts[0].this] if analysis.series[0].setup else analysis.series
    figures = [
        say("{figure} ({whose})", figure=figure(each.average.mean, analysis.measure), whose=each.setup or each.who)
        for each in bars
    ]
    found = say("After {count:games}: {figures}.", count=len(bars[0].values), figures=figures)
    if prediction is None:
        return LabRun("", "", "", found)
    question, guess, reason = prediction
    return LabRun(say.tell(question.text), say.tell(question.answers[guess]), reason, found)


def footnotes(run: Run, say: Words) -> str:
    title = escape(headline(run.plan, len(run.rounds), say))
    opened = " open" if run.printed else ""
    return f"<details{opened}><summary><small>{title}</small></summary>{paragraphs(small_print(run, say))}</details>"


def csv_link(run: Run, prediction: Prediction | None, say: Words) -> str:
    """The prediction stands in the first row, so that the teacher gets it with the evidence."""
    header, table = columns(run.plan), list(rows(run, say))
    if prediction:
        question, guess, reason = prediction
        header += ["question", "prediction", "because"]
        noted = say.tell(question.text), say.tell(question.answers[guess]), reason
        table = [(*row, *(noted if nth == 0 else [None] * len(noted))) for nth, row in enumerate(table)]
    name = f"{run.plan.engine.name}-{run.plan.seed}.csv"
    return download_link(say("Download CSV"), name, csv_bytes(header, table), "text/csv")
