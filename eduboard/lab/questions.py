"""The choices of the lab widget: what can be changed, and what can be predicted."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from eduboard.activities.measures import Measure
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message
from eduboard.lab.analysis import FEWEST_GAMES, Analysis
from eduboard.lab.boards import SetBoard
from eduboard.lab.groups import groups
from eduboard.lab.plan import LabPlayer, Plan, setting, with_change


class LabQuestion(NamedTuple):
    """The last answer is always that the games do not tell any apart."""

    text: Message
    answers: tuple[Message, ...]


def rule_changes(plan: Plan) -> list[tuple[Message, dict[str, Any]]]:
    engine, house_rules, found = plan.engine, plan.setups[0].house_rules, []
    for option in engine.options:
        before = setting(engine, option.name, house_rules)
        for label, value in option.choices:
            changed = with_change(house_rules, {option.name: value})[option.name]
            if changed == house_rules.get(option.name, option.choices[0][1]):
                continue
            if plan.board and not _works_on(plan.board, house_rules, {option.name: changed}):
                continue
            if changed == value:
                title = Message("{before} → {after}", before=before, after=Message(label))
            else:
                title = Message("{before}, and also: {after}", before=before, after=Message(label))
            found.append((title, {option.name: value}))
    return found


def _works_on(board: SetBoard, house_rules: Mapping[str, Any], change: Mapping[str, Any]) -> bool:
    try:
        board.opening({**house_rules, **change}, change)
    except EduboardError:
        return False
    return True


def bot_changes(
    line_up: Sequence[LabPlayer], first_team: Mapping[int, str], on_offer: Sequence[LabPlayer]
) -> list[tuple[Message, dict[str, Any]]]:
    """A whole team changes its bot, since team-mates share their result. ``first_team`` names its places."""
    numbers = list(first_team.values())
    found = []
    for new in on_offer:
        changed = [new if place in first_team else old for place, old in enumerate(line_up)]
        if changed != list(line_up):
            if len(numbers) == 1:
                title = Message("Player {number} → {bot}", number=numbers[0], bot=new.title)
            else:
                title = Message("Players {numbers} → {bot}", numbers=numbers, bot=new.title)
            found.append((title, {"players": [player.bot for player in changed]}))
    return found


def question_for(plan: Plan, measure: Measure) -> LabQuestion | None:
    """None if there is nothing to tell apart: one bar."""
    found, what = groups(plan, measure), measure.label
    if plan.compares:
        return LabQuestion(
            Message("{who}: what will the change do to “{measure}”?", who=found[0].title, measure=what),
            (Message("It will go up"), Message("It will go down"), Message("No clear difference")),
        )
    if len(found) == 1:
        return None
    return LabQuestion(
        Message("Who will be highest in “{measure}”?", measure=what),
        (*(group.title for group in found), Message("Nobody is clearly ahead")),
    )


def true_answer(question: LabQuestion, analysis: Analysis) -> int | None:
    """Which answer the games bear out; None while they are too few to tell."""
    if len(analysis.series[0].values) < FEWEST_GAMES:
        return None
    no_difference = len(question.answers) - 1
    if not analysis.contrasts:  # A user's measure has turned out the same for every seat.
        return no_difference
    first = analysis.contrasts[0]
    if first.this.setup is not None:
        return {1: 0, -1: 1, 0: no_difference}[first.direction]
    return analysis.series.index(first.this) if all(each.direction for each in analysis.contrasts) else no_difference
