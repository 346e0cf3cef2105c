"""The cells of a notebook that is no lesson, from its one source in ``sources/``.

A ``python`` block is a code cell. Each stretch between blocks, or between lines of three dashes, is a Markdown cell,
with its translation after a line that starts with "zh-TW:". A name in braces is filled in.
Text within code is written «English|中文».
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import Any

from nbformat.v4 import new_code_cell, new_markdown_cell

from eduboard.lessons.reading.fields import TRANSLATION

SOURCES = sorted(Path(__file__).with_name("sources").glob("*.md"))


def cells(source: Path, lang: str, parts: Mapping[str, str]) -> Iterator[Any]:
    keyword = "" if lang == "en" else f'lang="{lang}"'
    parts = {**parts, "only-lang": keyword, "lang": keyword and f", {keyword}"}
    pieces = re.split(r"(?ms)^```python\n(.*?)\n```$|^---$", source.read_text(encoding="utf-8"))
    for count, piece in enumerate(pieces):
        if piece and piece.strip():
            is_code = count % 2 == 1
            content = re.sub(r"\{([\w-]+)\}", lambda name: parts[name[1]], piece if is_code else _in(piece, lang))
            content = re.sub(r"«(.*?)\|(.*?)»", r"\1" if lang == "en" else r"\2", content)
            new_cell: Any = new_code_cell if is_code else new_markdown_cell
            yield new_cell(content, id=f"cell-{count}")


def _in(stretch: str, lang: str) -> str:
    first, *translated = re.split(f"(?m)^{TRANSLATION.pattern}", stretch)
    return {"en": first, **dict(zip(translated[::2], translated[1::2], strict=True))}[lang].strip()
