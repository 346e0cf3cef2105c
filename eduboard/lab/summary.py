"""What an experiment found, as text for a terminal and as a page for a notebook."""

from __future__ import annotations

from collections.abc import Sequence
from html import escape
from typing import Any

from eduboard.i18n.words import Words
from eduboard.lab import charts, sweep_chart
from eduboard.lab.analysis import Analysis
from eduboard.lab.findings import conditions, figure, findings, headline, likely_range, small_print
from eduboard.lab.playing import Run


class Summary:
    """Print it, or leave it as a cell's last line. ``averages`` and ``differences`` hold its figures."""

    def __init__(self, run: Run, analyses: Sequence[Analysis], say: Words) -> None:
        self._headline = headline(run.plan, len(run.rounds), say)
        self._conditions = conditions(run, say)
        self._small_print = small_print(run, say)
        self._analyses = analyses
        self._say = say

    @property
    def averages(self) -> list[dict[str, Any]]:
        tell = self._say.tell
        return [
            {"measure": analysis.measure.name, "of": tell(series.title), **series.average._asdict()}
            for analysis in self._analyses
            for series in analysis.series
        ]

    @property
    def differences(self) -> list[dict[str, Any]]:
        tell = self._say.tell
        return [
            {
                "measure": analysis.measure.name,
                "of": tell(contrast.this.title),
                "minus": tell(contrast.that.title),
                **contrast.gap._asdict(),
                "may_be_luck": not contrast.direction,
            }
            for analysis in self._analyses
            for contrast in analysis.contrasts
        ]

    def __repr__(self) -> str:
        say, lines = self._say, [self._headline, *self._conditions]
        for analysis in map(Analysis.shown, self._analyses):
            measure = analysis.measure
            lines += ["", say.tell(measure.label)]
            # Figures first: they line up in a terminal, whatever script the names are in.
            for series in analysis.series:
                reach = f"({likely_range(series.average, measure, say)})"
                lines.append(f"{figure(series.average.mean, measure):>8} {reach:<19} {say.tell(series.title)}")
            lines += [f"  {finding}" for finding in findings(analysis, say)]
        return "\n".join([*lines, "", *self._small_print])

    def _repr_html_(self) -> str:
        say = self._say
        panels = "".join(
            f'<div style="flex:1 1 320px">{_chart(analysis, say)}{paragraphs(findings(analysis, say))}</div>'
            for analysis in map(Analysis.shown, self._analyses)
        )
        return (
            f'<div lang="{say.lang}" style="{charts.CARD_STYLE};max-width:860px"><b>{escape(self._headline)}</b>'
            f"{paragraphs(self._conditions)}"
            f'<div style="display:flex;flex-wrap:wrap;gap:12px 28px;margin:8px 0">{panels}</div>'
            f'<div style="font-size:.9em">{paragraphs(self._small_print)}</div></div>'
        )


def _chart(analysis: Analysis, say: Words) -> str:
    return sweep_chart.svg(analysis, analysis.sweep, say) if analysis.sweep else charts.bars(analysis, say)


def paragraphs(sentences: Sequence[str]) -> str:
    return "".join(f'<div style="margin-top:6px">{escape(sentence)}</div>' for sentence in sentences)
