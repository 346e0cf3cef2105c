"""A sweep as lines: what they pass through, and their SVG for a notebook's page."""

from __future__ import annotations

import math
from html import escape
from itertools import groupby
from typing import NamedTuple

from eduboard.i18n.words import Words
from eduboard.lab.analysis import Analysis, Series
from eduboard.lab.charts import COLOURS, DASHES, value_span
from eduboard.lab.findings import figure, likely_range
from eduboard.lab.sweeps import Sweep
from eduboard.scene.palette import INK, SOFT_INK

# Figures beside the points of more lines, or of longer ones, would cover each other.
MOST_LABELLED_LINES = 2
MOST_LABELLED_POINTS = 7


class SweepLine(NamedTuple):
    """One group's averages, in numeric order."""

    numbers: list[int]
    points: list[Series]
    # The unchanged game, if it has no number. It is drawn as a level.
    level: Series | None

    @property
    def colour(self) -> str:
        return COLOURS[self.points[0].colour]


def sweep_lines(analysis: Analysis, sweep: Sweep) -> list[SweepLine]:
    found = []
    for _, row in groupby(analysis.series, lambda series: series.row):
        at = {sweep.numbers[series.side]: series for series in row}
        numbers = [number for number in at if number is not None]
        found.append(SweepLine(numbers, [at[number] for number in numbers], at.get(None)))
    return found


def labelled_points(lines: list[SweepLine]) -> list[tuple[int, Series, bool]]:
    """Each with its number, and whether its figure goes above it. The lower of two has it below."""
    if len(lines) > MOST_LABELLED_LINES or len(lines[0].numbers) > MOST_LABELLED_POINTS:
        return []
    return [
        (number, series, series is max(points, key=lambda each: each.average.mean))
        for number, *points in zip(lines[0].numbers, *(line.points for line in lines), strict=True)
        for series in points
    ]


def ends(series: Series, low: float, high: float) -> tuple[float, float]:
    """One game has an endless range, which is drawn as none."""
    mean, start, end = series.average
    return (max(start, low), min(end, high)) if math.isfinite(start) else (mean, mean)


def svg(analysis: Analysis, sweep: Sweep, say: Words) -> str:
    measure, lines, (low, high) = analysis.measure, sweep_lines(analysis, sweep), value_span(analysis)
    numbers = lines[0].numbers
    if not measure.is_share:
        # An even number of round steps, so that all three marks are round.
        step = 2 * 10.0 ** math.floor(math.log10((high - low) / 5))
        low, high = math.floor(low / step) * step, math.ceil(high / step) * step
    width, height, left, right, top, bottom, inset = 400, 248, 54, 396, 20, 186, 26

    def x(number: int) -> float:
        return left + inset + (right - left - 2 * inset) * (number - numbers[0]) / (numbers[-1] - numbers[0])

    def y(value: float) -> float:
        return bottom - (bottom - top) * (value - low) / (high - low)

    def text(across: float, down: float, words: str, anchor: str = "middle", colour: str = INK) -> str:
        return f'<text x="{across:.1f}" y="{down:.1f}" text-anchor="{anchor}" fill="{colour}">{escape(words)}</text>'

    parts, keys = [], []
    for value in (low, (low + high) / 2, high):
        parts.append(f'<path d="M{left} {y(value):.1f}H{right}" stroke="#d8ccb4"/>')
        parts.append(text(left - 6, y(value) + 4, figure(value, measure), "end", SOFT_INK))
    parts += [text(x(number), bottom + 26, str(number)) for number in numbers]
    parts.append(text((left + right) / 2, bottom + 56, say.tell(sweep.label)))
    if (usual := sweep.numbers[0]) is not None:
        parts.append(text(x(usual), bottom + 40, say("unchanged"), colour=SOFT_INK))
    for nth, line in enumerate(lines):
        pen = f'fill="none" stroke="{line.colour}" stroke-width="2.5" stroke-dasharray="{DASHES[nth % len(DASHES)]}"'
        places = [(x(number), series) for number, series in zip(numbers, line.points, strict=True)]
        path = " ".join(f"{across:.1f},{y(series.average.mean):.1f}" for across, series in places)
        parts.append(f'<polyline points="{path}" {pen}/>')
        for across, series in places:
            start, end = map(y, ends(series, low, high))
            mean, reach = series.average.mean, likely_range(series.average, measure, say)
            parts.append(
                f"<g><title>{escape(f'{say.tell(series.title)}: {figure(mean, measure)} ({reach})')}</title>"
                f'<path d="M{across - 4:.1f} {start:.1f}h8m-4 0V{end:.1f}m-4 0h8" fill="none" stroke="{line.colour}"/>'
                f'<circle cx="{across:.1f}" cy="{y(mean):.1f}" r="4" fill="{line.colour}"/></g>'
            )
        keys.append(_key(pen, say.tell(line.points[0].who)))
        if line.level:
            pen = f'stroke="{line.colour}" stroke-dasharray="1 3"'
            parts.append(f'<path d="M{left} {y(line.level.average.mean):.1f}H{right}" {pen}/>')
            keys.append(_key(pen, say.tell(line.level.title)))
    for number, series, above in labelled_points(lines):
        start, end = map(y, ends(series, low, high))
        parts.append(text(x(number), end - 4 if above else start + 13, figure(series.average.mean, measure)))
    spoken = say("{parts}", parts=[f"{say.tell(s.title)} {figure(s.average.mean, measure)}" for s in analysis.series])
    return (
        f"<div><b>{escape(say.tell(measure.label))}</b><div>{' '.join(keys)}</div>"
        f'<svg viewBox="0 0 {width} {height}" role="img" font-size="12" aria-label="{escape(spoken)}" '
        f'style="display:block;width:100%;max-width:480px;height:auto">{"".join(parts)}</svg></div>'
    )


def _key(pen: str, name: str) -> str:
    line = f'<svg width="30" height="10" aria-hidden="true"><path d="M0 5h25" {pen}/></svg>'
    return f'<span style="margin-right:12px;overflow-wrap:anywhere">{line}{escape(name)}</span>'
