"""The lessons' notebooks, as the package ships them."""

import re
from functools import cache
from pathlib import Path

import nbformat

import eduboard as eb
from eduboard.export.notebooks.copies import packaged

LANGUAGES = ("en", "zh-TW")
NUMBERS = range(10)


def path_of(number, lang="en"):
    (path,) = (packaged() if lang == "en" else packaged() / lang).glob(f"{number:02}-*.ipynb")
    return path


@cache
def cells(number, lang="en"):
    """By id, in order."""
    return {cell.id: cell for cell in nbformat.read(path_of(number, lang), as_version=4).cells}


def prose(number, lang="en"):
    return "\n".join(cell.source for cell in cells(number, lang).values() if cell.cell_type == "markdown")


@cache
def labels():
    """The literal templates of the widgets and boards. The kit only quotes them."""
    files = [path for path in Path(eb.__file__).parent.rglob("*.py") if "lessons" not in path.parts[-3:]]
    source = "".join(path.read_text(encoding="utf-8") for path in files)
    return set(re.findall(r'(?:say|N_|Message)\(\s*"([^"]+)"', source))
