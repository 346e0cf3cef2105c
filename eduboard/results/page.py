"""The class's results as HTML: one table, and a chart of where the class went wrong."""

from __future__ import annotations

from html import escape
from itertools import groupby

from eduboard.activities.puzzles import GOALS
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.games import registry
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.hand_in import MarkedLesson
from eduboard.results import habits, lessons
from eduboard.results.bars import bar, small
from eduboard.results.importing.inbox import Inbox, Tally
from eduboard.results.rows import group_names
from eduboard.results.works import Work
from eduboard.scene import prose


def set_name(results: Inbox, asked: PuzzleSet, say: Words) -> str:
    facts = {"game": say(registry.engine(asked.game).title), "n": results.sets().index(asked) + 1}
    if asked.state is None:
        return say("Puzzle set {n}: {game}, level {level}", level=asked.level, **facts)
    return say("Puzzle set {n}: {game}, your position", **facts)


def work_name(results: Inbox, entry: Work, say: Words) -> str:
    work = entry.work
    if isinstance(work, PuzzleWork):
        return set_name(results, work.puzzles, say)
    if isinstance(work, MarkedLesson):
        return say.tell(outline.title(work.lesson))
    title = say(work.engine.title)
    if scenario := entry.scenario():
        prepared = registry.spec(work.name).activities.scenarios[scenario]
        return say("{game}: {scenario}", game=title, scenario=say(prepared.title))
    return title if work.seed is None else say("{game}, seed {seed}", game=title, seed=work.seed)


def replays(results: Inbox, entry: Work, say: Words) -> list[tuple[str, Game | PuzzleWork]]:
    """What can be watched of a hand-in, each with its title."""
    if not isinstance(work := entry.work, MarkedLesson):
        return [(work_name(results, entry, say), work)]
    games = [(played.step.title, played.game) for played in work.games]
    return [*games, *((step.title, answers) for step, answers in work.puzzles if any(answers.attempts))]


def status(results: Inbox, say: Words) -> str:
    """The count, then what needs the teacher."""
    ledger, text = results.ledger, ""
    if ledger.entries:
        text = escape(say("Hand-ins in the table: {count}.", count=len(ledger.entries)))
    if ledger.repeats:
        text += " " + escape(say("Handed in twice and counted once: {count}.", count=ledger.repeats))
    for classes, heading, lines in (
        ("eb-notice", say("These could not be read:"), ledger.problems),
        ("eb-doubt", say("Please check the names:"), results.doubts()),
    ):
        if lines:
            text += f'<div class="{classes} eb-problems" tabindex="0"><b>{escape(heading)}</b>'
            text += f"{prose.bullets(say, lines)}</div>"
    return f'<div role="alert">{text}</div>' if text else ""


def notes(results: Inbox, say: Words) -> str:
    lines = [*results.name_sources(), *results.ledger.notes]
    if not lines:
        return ""
    summary = escape(say("How this was read, and what was left aside"))
    body = f'<div tabindex="0">{prose.bullets(say, lines)}</div>'
    return f'<details class="eb-notes"><summary>{summary}</summary>{body}</details>'


def table(results: Inbox, say: Words) -> str:
    goals = [goal for goal in GOALS if any(entry.right_of(goal)[1] for entry in results.entries)]
    longest = max((len(each.kinds) for each in results.sets()), default=0)
    headings = [say("Group"), say("Handed in"), say("Result"), *(say(GOALS[goal]) for goal in goals)]
    headings += [say("Puzzle {part}", part=n) for n in range(1, longest + 1)]
    names, body = group_names(results, say), []
    for place, (name, entry) in enumerate(zip(names, results.entries, strict=True)):
        twin = results.twin_of(place)
        remark = "" if twin is None else small(say("the same work as {group}", group=names[twin]))
        cells = f'<th scope="row">{escape(name)}{remark}</th><td>{escape(work_name(results, entry, say))}</td>'
        if isinstance(entry.work, Game):
            cells += f'<td colspan="{len(headings) - 2}">{_scores(entry.work, say)}</td>'
        else:
            cells += "".join(f"<td>{_out_of(entry, goal, say)}</td>" for goal in (None, *goals))
            cells += _answers(entry, entry.work, say) if isinstance(entry.work, PuzzleWork) else ""
            cells += "<td></td>" * (longest - len(entry.verdicts))
        body.append(f"<tr>{cells}</tr>")
    head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
    return (
        f'<div class="eb-results" role="region" tabindex="0" aria-label="{escape(say("Results"))}">'
        f"<table><thead><tr>{head}</tr></thead><tbody>{''.join(body)}</tbody></table></div>"
    )


def _scores(game: Game, say: Words) -> str:
    scores = [say("{seat}: {score}", seat=seat, score=score) for seat, score in game.scores().items()]
    if game.is_over:
        status = say("finished; best score: {winners}", winners=game.winners())
    else:
        status = say("stopped after {step:moves}", step=game.here.step)
    return f"<b>{escape(' · '.join(scores))}</b>{small(status)}"


def _out_of(entry: Work, goal: str | None, say: Words) -> str:
    right, count = entry.right_of(goal)
    text = escape(say("{right} of {count}", right=right, count=count)) if count else ""
    return text if goal else f"<b>{text}</b>"


def _answers(entry: Work, work: PuzzleWork, say: Words) -> str:
    cells = ""
    for (puzzle, verdict), attempt in zip(entry.marks(), work.attempts, strict=True):
        if not (verdict and attempt):
            cells += f"<td><small>{escape(say('no answer'))}</small></td>"
            continue
        tone, sign, label = ("eb-right", "✓", say("right")) if verdict.right else ("eb-wrong", "✗", say("wrong"))
        hints = small(say("hints: {hints}", hints=attempt.hints)) if attempt.hints else ""
        words = escape(puzzle.tell(attempt.answer, say))
        cells += f'<td class="{tone}"><b role="img" aria-label="{escape(label)}">{sign}</b> {words}{hints}</td>'
    return cells


def chart(results: Inbox, say: Words) -> str:
    groups = list(zip(group_names(results, say), results.entries, strict=True))
    return lessons.sections(groups, say) + _puzzles(results, say) + habits.section(groups, say)


def _puzzles(results: Inbox, say: Words) -> str:
    tallies = list(results.tallies())
    if not tallies:
        return ""
    page = f"<h2>{escape(say('Where the class went wrong'))}</h2><h3>{escape(say('By goal'))}</h3>"
    for goal, label in GOALS.items():
        if some := [tally for tally in tallies if tally.puzzle.goal == goal]:
            figures = sum(t.wrong.total() for t in some), sum(t.right for t in some), sum(t.blank for t in some)
            page += bar(say, say(label), *figures)
    for asked, of_set in groupby(tallies, lambda tally: tally.puzzles):
        page += f"<h3>{escape(set_name(results, asked, say))}</h3>" + "".join(_puzzle_bar(say, t) for t in of_set)
    return f'<div class="eb-mistakes">{page}</div>'


def _puzzle_bar(say: Words, tally: Tally) -> str:
    puzzle = tally.puzzle
    remark = say("A right answer: {answer}.", answer=puzzle.tell(puzzle.solution, say))
    if tally.wrong:
        answer, groups = tally.wrong.most_common(1)[0]
        remark += " " + say("Commonest mistake: {answer} (×{groups}).", answer=puzzle.tell(answer, say), groups=groups)
    label = say("{n}. {title}", n=tally.number, title=say(puzzle.title))
    return bar(say, label, tally.wrong.total(), tally.right, tally.blank, remark)
