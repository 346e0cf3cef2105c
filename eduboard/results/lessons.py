"""The class's answers to a lesson, by goal and by question."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from html import escape
from itertools import groupby

from eduboard.activities.puzzles import GOALS
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.hand_in import Item, MarkedLesson
from eduboard.results.bars import bar, row, small
from eduboard.results.works import Work


def cells(work: MarkedLesson, say: Words) -> Iterator[tuple[str, str, object]]:
    """For a row of the CSV: each key, its heading and its value."""
    lesson = work.lesson.fingerprint if work.lesson.number is None else work.lesson.number
    for item in work.items:
        heading = say("{place}: {cause}", place=item.step.title, cause=item.text)
        yield f"reply_{lesson}/{item.key}", heading, item.answer
        if item.is_marked:
            yield f"mark_{lesson}/{item.key}", say("{question} (right)", question=heading), item.agrees


def sections(groups: list[tuple[str, Work]], say: Words) -> str:
    by_lesson: dict[str, list[tuple[str, MarkedLesson]]] = {}
    for name, entry in groups:
        if isinstance(entry.work, MarkedLesson):
            by_lesson.setdefault(entry.work.lesson.fingerprint, []).append((name, entry.work))
    return "".join(_section(works, say) for works in by_lesson.values())


def _section(works: list[tuple[str, MarkedLesson]], say: Words) -> str:
    lesson = works[0][1].lesson
    by_key: dict[str, list[tuple[str, Item]]] = {}
    for name, work in works:
        for item in work.items:
            by_key.setdefault(item.key, []).append((name, item))
    marked = [item for _, work in works for item in work.items if item.is_marked]
    goals = "".join(
        bar(say, say(label), *_figures(some))
        for goal, label in GOALS.items()
        if (some := [item for item in marked if item.goal == goal])
    )
    page = f"<h2>{escape(say.tell(outline.title(lesson)))}</h2>"
    page += goals and f"<h3>{escape(say('By goal'))}</h3>{goals}"
    # Groups may have had different forms of the lesson.
    in_order = sorted(by_key.values(), key=lambda given: lesson.steps.index(given[0][1].step))
    for title, of_step in groupby(in_order, lambda given: given[0][1].step.title):
        page += f"<h3>{escape(title)}</h3>" + "".join(_question(given, say) for given in of_step)
    return f'<div class="eb-mistakes">{page}</div>'


def _figures(items: list[Item]) -> tuple[int, int, int]:
    counts = Counter(item.agrees for item in items)
    return counts[False], counts[True], counts[None]


def _question(given: list[tuple[str, Item]], say: Words) -> str:
    items = [item for _, item in given]
    asked = items[0]
    if asked.kind == "reason":
        return _reasons(given, say)
    if asked.is_marked:
        remark = say("A right answer: {answer}.", answer=asked.expected)
        if wrong := Counter(item.answer for item in items if item.agrees is False):
            answer, groups = wrong.most_common(1)[0]
            remark += " " + say("Commonest mistake: {answer} (×{groups}).", answer=answer, groups=groups)
        return bar(say, asked.text, *_figures(items), remark)
    counts = Counter(item.answer for item in items if item.answer is not None).most_common()
    blank = sum(item.answer is None for item in items)
    words = [f"{answer} ×{count}" for answer, count in [*counts, (say("no answer"), blank)] if count]
    remark = say("Not marked.")
    if asked.expected:
        remark = say("A guess, so not marked. As it turns out: {answer}.", answer=asked.expected)
    parts = [*(("guess", "", count) for _, count in counts), ("blank", "", blank)]
    return row(asked.text, parts, " · ".join(words), remark)


def _reasons(given: list[tuple[str, Item]], say: Words) -> str:
    asked = given[0][1]
    hint = small(say("Look for: {signs}", signs=asked.look_for)) if asked.look_for else ""
    lines = "".join(f"<li><b>{escape(name)}</b> {escape(item.answer)}</li>" for name, item in given if item.answer)
    if silent := [name for name, item in given if not item.answer]:
        lines += f"<li><small>{escape(say('No answer from: {groups}', groups=silent))}</small></li>"
    return f'<div class="eb-reasons"><div><b>{escape(asked.text)}</b>{hint}</div><ul>{lines}</ul></div>'
