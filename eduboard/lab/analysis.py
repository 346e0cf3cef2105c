"""The measures of an experiment, worked out: the averages, and the differences between them."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from itertools import combinations
from operator import neg, sub
from typing import NamedTuple

from eduboard.activities.measures import Measure
from eduboard.i18n.words import Message
from eduboard.lab import intervals
from eduboard.lab.groups import game_values, groups
from eduboard.lab.intervals import Estimate
from eduboard.lab.plan import Plan
from eduboard.lab.playing import Round

# Below this the intervals rest on too little to call any difference real.
FEWEST_GAMES = 10


class Series(NamedTuple):
    """One group under one set-up: a bar of the chart."""

    who: Message
    # None unless the experiment is a comparison.
    setup: Message | None
    title: Message
    # Bars that stand for the same thing share a colour.
    colour: int
    values: list[float]
    average: Estimate


class Contrast(NamedTuple):
    """``this`` minus ``that``, game by game."""

    this: Series
    that: Series
    gap: Estimate

    @property
    def direction(self) -> int:
        """1 if clearly higher, −1 if clearly lower, 0 if it may be luck."""
        return 0 if len(self.this.values) < FEWEST_GAMES else (self.gap.low > 0) - (self.gap.high < 0)


class Analysis(NamedTuple):
    measure: Measure
    series: list[Series]
    contrasts: list[Contrast]


def analyse(plan: Plan, rounds: Sequence[Round], measure: Measure, by: str | None = None) -> Analysis:
    return analyse_together(plan, rounds, [measure], by)[0]


def analyse_together(
    plan: Plan, rounds: Sequence[Round], measures: Sequence[Measure], by: str | None = None
) -> list[Analysis]:
    """Measures that are shown together share one risk of a false alarm among all their differences."""
    tables = [_table(plan, rounds, measure, by) for measure in measures]
    among = _chances(plan, tables)
    analyses = []
    for measure, table in zip(measures, tables, strict=True):
        contrasts = [
            Contrast(this, that, intervals.difference(this.values, that.values, measure.is_share, among))
            for this, that in _pairs(plan, table)
        ]
        analyses.append(Analysis(measure, [series for row in table for series in row], contrasts))
    return analyses


def _table(plan: Plan, rounds: Sequence[Round], measure: Measure, by: str | None) -> list[list[Series]]:
    """A row for each group, and in it a series for each set-up."""
    found = groups(plan, measure, by)
    table = []
    for nth, group in enumerate(found):
        row = []
        for side, setup in enumerate(plan.setups):
            values = game_values(plan, rounds, group, side, measure)
            average = intervals.average(values, measure.is_share)
            if plan.compares:
                both = Message("{who} · {setup}", who=group.title, setup=setup.title)
                row.append(Series(group.title, setup.title, both if found[1:] else setup.title, side, values, average))
            else:
                row.append(Series(group.title, None, group.title, nth, values, average))
        table.append(row)
    return table


def _pairs(plan: Plan, table: list[list[Series]]) -> list[tuple[Series, Series]]:
    """A comparison sets each change against the base; otherwise the leader is set against each of the rest."""
    if plan.compares:
        return [(changed, row[0]) for row in table for changed in row[1:]]
    leader, *rest = sorted((row[0] for row in table), key=lambda each: -each.average.mean)
    return [(leader, other) for other in rest]


def _chances(plan: Plan, tables: list[list[list[Series]]]) -> int:
    """How many differences luck could show up in.

    Those that repeat or mirror each other in every game are one, as when team-mates share a score.
    """
    different = set()
    for table in tables:
        # A leader is known only afterwards, so every pair had its chance.
        for this, that in _pairs(plan, table) if plan.compares else combinations((row[0] for row in table), 2):
            gaps = intervals.whole_parts(map(sub, this.values, that.values))
            if first := next(filter(None, gaps), 0):
                different.add(hash(array("q", gaps if first > 0 else map(neg, gaps)).tobytes()))
    return max(1, len(different))
