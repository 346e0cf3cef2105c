"""The matplotlib figure of one measure. Made without pyplot, so it leaves no window or global setting behind."""

from __future__ import annotations

import io
import math
import textwrap
import warnings
from pathlib import Path
from typing import Any

from matplotlib import rc_context
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.text import Text
from matplotlib.ticker import PercentFormatter

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Words
from eduboard.lab import fonts
from eduboard.lab.analysis import Analysis
from eduboard.lab.charts import COLOURS, value_span
from eduboard.lab.findings import figure, headline
from eduboard.lab.plan import Plan
from eduboard.scene.palette import INK

MOST_BINS = 30


class LabFigure(Figure):
    """A figure that never shows empty boxes for letters: an SVG leaves its text to the browser."""

    def savefig(self, fname: Any, **options: Any) -> None:
        texts = self.findobj(Text)
        families = fonts.families_for("".join(text.get_text() for text in texts))
        is_svg = (options.get("format") or Path(str(fname)).suffix[1:]).lower() == "svg"
        if families is None and not is_svg:
            raise EduboardError(
                "No font on this computer has all the letters of this plot. "
                "Save it as .svg, or install a font such as Noto Sans CJK (the package fonts-noto-cjk)."
            )
        for text in texts:
            text.set_fontfamily([*(families or [fonts.OWN_FONT]), "sans-serif"])
        with rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
            if is_svg:
                warnings.filterwarnings("ignore", "Glyph .* missing")
            super().savefig(fname, **options)

    def _ipython_display_(self) -> None:
        # Takes over from matplotlib's own display, which would draw a PNG with whatever fonts the server has.
        from IPython.display import display

        display(self.pictures(), raw=True)

    def pictures(self) -> dict[str, Any]:
        svg, png = io.StringIO(), io.BytesIO()
        self.savefig(svg, format="svg")
        found: dict[str, Any] = {"image/svg+xml": svg.getvalue(), "text/plain": self.get_suptitle()}
        if fonts.families_for("".join(text.get_text() for text in self.findobj(Text))):
            self.savefig(png, format="png")  # An untrusted notebook shows no SVG.
            found["image/png"] = png.getvalue()
        return found


def draw(plan: Plan, analysis: Analysis, say: Words) -> LabFigure:
    measure, series = analysis.measure, analysis.series
    plot = LabFigure(figsize=(8.5, 1.6 + 0.6 * len(series)), layout="constrained", facecolor="white")
    plot.suptitle(headline(plan, len(series[0].values), say), fontsize=11)
    panels = plot.subplots(1, 1 if measure.is_share else 2, sharey=True, squeeze=False)[0]
    _averages(panels[0], analysis, say)
    if not measure.is_share:
        _spread(panels[1], analysis, say)
    for panel in panels:
        panel.set_xlabel(say(measure.label))
        panel.spines[["top", "right"]].set_visible(False)
    return plot


def _averages(panel: Axes, analysis: Analysis, say: Words) -> None:
    measure = analysis.measure
    for row, series in enumerate(analysis.series):
        mean, low, high = series.average
        reach = [[mean - low], [high - mean]] if math.isfinite(low) else None
        panel.barh(row, mean, height=0.6, color=COLOURS[series.colour], xerr=reach, ecolor=INK, capsize=4)
        end = max(high if reach else mean, 0)
        panel.annotate(figure(mean, measure), (end, row), (6, 0), textcoords="offset points", va="center")
    names = [_wrapped(say.tell(series.title)) for series in analysis.series]
    # A pupil's name for a bot may hold dollar signs, which are no mathematics.
    panel.set_yticks(range(len(names)), names, parse_math=False)
    panel.set_ylim(len(names) - 0.5, -0.6)
    low, high = value_span(analysis)
    panel.set_xlim(low, high + (high - low) * (0.1 if measure.is_share else 0.2))
    panel.set_title(say("Average, with its 95% range"), fontsize=10)
    if measure.is_share:
        panel.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _wrapped(name: str) -> str:
    return "\n".join(textwrap.fill(part, 32, max_lines=2, placeholder="…") for part in name.split(" · ", 1))


def _spread(panel: Axes, analysis: Analysis, say: Words) -> None:
    """A small histogram in each bar's row."""
    low = math.floor(min(min(series.values) for series in analysis.series))
    high = math.ceil(max(max(series.values) for series in analysis.series))
    step = math.ceil((high - low + 1) / MOST_BINS)
    middles = [start + (step - 1) / 2 for start in range(low, high + 1, step)]
    counts = [[0] * len(middles) for _ in analysis.series]
    for bins, series in zip(counts, analysis.series, strict=True):
        for value in series.values:
            bins[int((value - low + 0.5) // step)] += 1
    tallest = max(map(max, counts))
    for row, (bins, series) in enumerate(zip(counts, analysis.series, strict=True)):
        heights = [-0.8 * count / tallest for count in bins]
        panel.bar(middles, heights, width=0.9 * step, bottom=row + 0.35, color=COLOURS[series.colour])
    panel.set_title(say("Single games: the taller, the more often"), fontsize=10)
    panel.tick_params(left=False)
