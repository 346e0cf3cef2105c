"""What a shipped notebook shows before it is run: a picture and some words for each cell, and no widget."""

from __future__ import annotations

import ast
import base64
import hashlib
import io
from collections.abc import Iterator, Sequence
from contextlib import redirect_stderr, redirect_stdout
from typing import Any

from IPython.lib.pretty import pretty
from nbformat.v4 import new_output
from PIL import Image

from eduboard.export.notebooks.stamp import KEY
from eduboard.scene.picture import Still, as_html, to_png

# The art is flat, so a small palette shows it well in a quarter of the bytes. Its large areas stay exact.
EXACT_COLOURS, NEAR_COLOURS = 16, 28
PLOT_DOTS_AN_INCH = 90


def fill(cells: Sequence[Any], draws: bool) -> None:
    """Run the code cells here, in order. Without ``draws``, each picture is left empty but keeps its digest."""
    names: dict[str, Any] = {}
    shown, digests = [], set[str]()
    for cell in cells:
        if cell.cell_type == "code":
            with redirect_stdout(io.StringIO()) as printed, redirect_stderr(io.StringIO()):
                shown.append(last_value(cell.source, names))
            cell.outputs = [_output({"text/plain": text}) for text in [printed.getvalue().rstrip()] if text]
            cell.outputs += _outputs(shown[-1], draws, digests)
    for widget in reversed(shown):
        getattr(widget, "close", lambda: None)()


def last_value(source: str, names: dict[str, Any]) -> Any:
    """Run a cell."""
    code = ast.parse(source)
    last = code.body.pop() if isinstance(code.body[-1], ast.Expr) else None
    exec(compile(code, "<cell>", "exec"), names)
    return eval(compile(ast.Expression(last.value), "<cell>", "eval"), names) if isinstance(last, ast.Expr) else None


def _outputs(value: Any, draws: bool, digests: set[str]) -> Iterator[Any]:
    """The picture stands apart from the words, since an untrusted notebook shows none within HTML."""
    if hasattr(value, "still"):
        still: Still = value.still()
        if still.lead:
            yield _output({"text/html": still.lead})
        if svg := still.svg():
            # Of what is drawn and not of the pixels, which depend on the machine's fonts.
            digest = hashlib.sha256(svg.encode()).hexdigest()[:16]
            # A step that looks back on a game would show its opening again.
            if digest not in digests or still.words or still.lead:
                yield _output({"image/png": _small_png(svg) if draws else "", "text/plain": still.text}, digest)
            digests.add(digest)
        if still.words:
            yield _output({"text/html": still.words})
        elif not (svg or still.lead):
            yield _output({"text/html": as_html(value.caption())})
    elif hasattr(value, "savefig"):
        # Of the figures that are plotted, since each release of matplotlib draws them a little differently.
        lines = [line.get_xydata().round(3).tolist() for panel in value.axes for line in panel.lines]
        value.savefig(plot := io.BytesIO(), format="png", dpi=PLOT_DOTS_AN_INCH)
        picture = base64.b64encode(plot.getvalue()).decode() if draws else ""
        yield _output(
            {"image/png": picture, "text/plain": "<plot>"}, hashlib.sha256(repr(lines).encode()).hexdigest()[:16]
        )
    elif hasattr(value, "_repr_html_"):
        yield _output({"text/html": value._repr_html_()})
    elif value is not None:
        yield _output({"text/plain": pretty(value)})


def _output(data: dict[str, str], digest: str = "") -> Any:
    """Our key tells it from an output of the reader's own."""
    return new_output("display_data", data, metadata={KEY: digest})


def _small_png(svg: str) -> str:
    picture = Image.open(io.BytesIO(to_png(svg))).convert("RGB")
    commonest: Any = sorted(picture.getcolors(picture.width * picture.height) or (), reverse=True)[:EXACT_COLOURS]
    near = picture.quantize(NEAR_COLOURS, Image.Quantize.FASTOCTREE).getpalette() or []
    palette = Image.new("P", (1, 1))
    palette.putpalette([*(part for _, colour in commonest for part in colour), *near[: 3 * NEAR_COLOURS]])
    few = picture.quantize(palette=palette, dither=Image.Dither.NONE)
    few.save(packed := io.BytesIO(), "PNG", optimize=True)
    return base64.b64encode(packed.getvalue()).decode()
