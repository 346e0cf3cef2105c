"""The class's table on screen: a row for each hand-in."""

from __future__ import annotations

from html import escape

from eduboard.activities.puzzles import GOALS
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.game import Game
from eduboard.games import registry
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Words
from eduboard.lessons import outline
from eduboard.lessons.work import LessonWork
from eduboard.results.answers import Answer, marks
from eduboard.results.hand_ins import ClassResults, HandIn


def small(text: str) -> str:
    return f"<br><small>{escape(text)}</small>"


def set_name(results: ClassResults, asked: PuzzleSet) -> str:
    say = results.say
    facts = {"game": say(registry.engine(asked.game).title), "n": results.sets.index(asked) + 1}
    if asked.state is None:
        return say("Puzzle set {n}: {game}, level {level}", level=asked.level, **facts)
    return say("Puzzle set {n}: {game}, your position", **facts)


def work_name(results: ClassResults, hand_in: HandIn) -> str:
    say, work = results.say, hand_in.work
    if isinstance(work, PuzzleWork):
        return set_name(results, work.puzzles)
    if isinstance(work, LessonWork):
        return say.tell(outline.title(work.lesson))
    title = say(work.engine.title)
    if scenario := hand_in.scenario():
        prepared = registry.spec(work.name).activities.scenarios[scenario]
        return say("{game}: {scenario}", game=title, scenario=say(prepared.title))
    return title if work.seed is None else say("{game}, seed {seed}", game=title, seed=work.seed)


def replays(results: ClassResults, hand_in: HandIn) -> list[tuple[str, Game | PuzzleWork]]:
    """What can be watched of a hand-in, each with its title."""
    if not isinstance(work := hand_in.work, LessonWork):
        return [(work_name(results, hand_in), work)]
    games = [(done.step.title, played.game) for done in work.steps for played in done.games]
    return [*games, *((d.step.title, d.puzzles) for d in work.steps if d.puzzles and any(d.puzzles.attempts))]


def table(results: ClassResults) -> str:
    say, body = results.say, []
    goals = [goal for goal in GOALS if marks(results.answers, goal).asked]
    longest = max((len(each.kinds) for each in results.sets), default=0)
    is_class = any(each.filing for each in results.hand_ins)
    headings = [
        say("Pupil") if is_class else say("Group"),
        say("Handed in"),
        say("Result"),
        *(say(GOALS[goal]) for goal in goals),
    ]
    headings += [say("Puzzle {part}", part=n) for n in range(1, longest + 1)]
    for place, hand_in in enumerate(results.hand_ins):
        twin = results.twin_of(place)
        remark = small(say("the same work as {group}", group=twin)) if twin else ""
        cells = f'<th scope="row">{escape(hand_in.name)}{remark}</th><td>{escape(work_name(results, hand_in))}</td>'
        if isinstance(hand_in.work, Game):
            cells += f'<td colspan="{len(headings) - 2}">{_scores(hand_in.work, say)}</td>'
        else:
            puzzles = hand_in.answers if isinstance(hand_in.work, PuzzleWork) else []
            cells += "".join(f"<td>{_out_of(hand_in.answers, goal, say)}</td>" for goal in (None, *goals))
            cells += "".join(_puzzle_cell(answer, say) for answer in puzzles) + "<td></td>" * (longest - len(puzzles))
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


def _out_of(answers: list[Answer], goal: str | None, say: Words) -> str:
    """Out of those that were answered, as on a class's unit page."""
    figures = marks(answers, goal)
    text = escape(say("{right} of {count}", right=figures.right, count=figures.answered)) if figures.answered else ""
    left = small(say("{count} left", count=figures.blank)) if figures.blank and not goal else ""
    helped = small(say("{helped} right after hints", helped=figures.helped)) if figures.helped else ""
    return (text if goal else f"<b>{text}</b>") + helped + left


def _puzzle_cell(answer: Answer, say: Words) -> str:
    if answer.reply is None:
        return f"<td><small>{escape(say('no answer'))}</small></td>"
    tone, sign, label = ("eb-right", "✓", say("right")) if answer.is_right else ("eb-wrong", "✗", say("wrong"))
    if answer.is_helped:
        tone, sign, label = "eb-helped", "(✓)", say("right after hints")
    hints = small(say("hints: {hints}", hints=answer.hints)) if answer.hints else ""
    return (
        f'<td class="{tone}"><b role="img" aria-label="{escape(label)}">{sign}</b> {escape(answer.reply)}{hints}</td>'
    )
