"""The list of answers as one tidy table: a row for each answer that was given."""

from __future__ import annotations

from collections.abc import Iterator
from datetime import datetime

from eduboard.activities.puzzles import GOALS
from eduboard.formats.spreadsheet import DataTable
from eduboard.i18n.words import N_, Words
from eduboard.results.answers import Answer
from eduboard.results.hand_ins import ClassResults, Filing
from eduboard.results.table import work_name

_HEADINGS = (
    *(N_("Class"), N_("Seat number"), N_("Name"), N_("Lesson"), N_("Lesson step"), N_("Question id"), N_("Kind")),
    *(N_("Question"), N_("Goal"), N_("Answer"), N_("A right answer"), N_("Mark"), N_("Hints"), N_("Time")),
)
_KINDS = {
    "prediction": N_("Prediction"),
    "guess": N_("Game or nature?"),
    "question": N_("Question"),
    "puzzle": N_("Puzzle"),
    "reason": N_("Written answer"),
}


def answers_table(results: ClassResults) -> DataTable:
    return DataTable(results.say("Answers"), [*map(results.say, _HEADINGS)], list(_rows(results)))


def _rows(results: ClassResults) -> Iterator[list[object]]:
    say = results.say
    for hand_in in results.hand_ins:
        filing = hand_in.filing or Filing("", "", hand_in.name, work_name(results, hand_in))
        for answer in (each for each in hand_in.answers if each.reply is not None):
            asked = answer.asked
            yield [
                *filing,
                asked.step.title if asked.step else "",
                asked.key,
                say(_KINDS[asked.kind]),
                asked.text,
                say(GOALS[asked.goal]) if asked.goal else "",
                answer.reply,
                asked.expected,
                _mark(answer, say),
                answer.hints if asked.kind == "puzzle" else None,
                datetime.fromtimestamp(int(answer.made)) if answer.made else None,
            ]


def _mark(answer: Answer, say: Words) -> str:
    if not answer.asked.is_marked:
        return ""
    return say("right after hints") if answer.is_helped else say("right") if answer.is_right else say("wrong")
