"""Copied lessons are brought up to date, unless their user has edited them."""

import shutil
from pathlib import Path

import nbformat
import pytest
from click.testing import CliRunner

from eduboard.cli import main
from eduboard.export.notebooks import copies
from eduboard.export.notebooks.stamp import KEY, is_unedited, stamp

NAME = "zh-TW/02-spot-the-danger.ipynb"
RELEASED = Path(__file__).parents[1] / "samples" / "release-0.1"
FRESH = (copies.packaged() / NAME).read_bytes()


def first_release():
    return nbformat.read(RELEASED / "notebooks" / NAME, as_version=4)


def later_release():
    book = nbformat.reads(FRESH.decode(), as_version=4)
    book.cells[0].source = "# An earlier title"
    book.metadata[KEY] = stamp(NAME, book)
    return book


def run(book):
    """What JupyterLab leaves after Shift and Enter in every cell."""
    book.metadata.kernelspec.display_name = "Python 3 (ipykernel)"
    for cell in book.cells:
        cell.metadata.update(editable=True, slideshow={"slide_type": ""}, tags=cell.metadata.get("tags", []))
        if cell.cell_type == "code":
            cell.update(execution_count=1, outputs=[nbformat.v4.new_output("stream", text="a code")])
    book.cells.append(nbformat.v4.new_code_cell())
    return book


@pytest.fixture
def copy(tmp_path):
    (tmp_path / NAME).parent.mkdir()
    return tmp_path / NAME


@pytest.mark.parametrize("older", [first_release, later_release])
def test_an_untouched_copy_is_renewed(older, copy, tmp_path):
    nbformat.write(older(), copy)
    copied = copies.copy_to(tmp_path)
    assert (copied.renewed, copied.kept, copied.set_aside) == ([Path(NAME)], [], [])
    assert copy.read_bytes() == FRESH


@pytest.mark.parametrize("older", [first_release, later_release])
def test_a_copy_that_was_only_run_is_renewed_and_its_outputs_are_set_aside(older, copy, tmp_path):
    nbformat.write(run(older()), copy)
    before = copy.read_bytes()
    output = CliRunner().invoke(main, ["--copy-only", "--folder", str(tmp_path)]).output
    assert "now up to date (files: 1)" in output and str(copies.EARLIER) in output
    assert copy.read_bytes() == FRESH
    assert [path.read_bytes() for path in (tmp_path / copies.EARLIER).rglob("*.ipynb")] == [before]


def test_an_up_to_date_copy_keeps_its_outputs(copy, tmp_path):
    nbformat.write(run(nbformat.reads(FRESH.decode(), as_version=4)), copy)
    before, copied = copy.read_bytes(), copies.copy_to(tmp_path)
    assert (copied.renewed, copied.kept, copy.read_bytes()) == ([], [], before)


@pytest.mark.parametrize("older", [first_release, later_release])
@pytest.mark.parametrize(
    "edit",
    [
        lambda cells: cells[1].update(source=cells[1].source + " "),
        lambda cells: cells.append(nbformat.v4.new_markdown_cell("My note")),
        lambda cells: cells.pop(2),
        lambda cells: cells.reverse(),
        lambda cells: cells[0].metadata.update(slideshow={"slide_type": "slide"}),
    ],
)
def test_an_edited_copy_is_never_touched(older, edit, copy, tmp_path):
    book = older()
    edit(book.cells)
    nbformat.write(book, copy)
    before = copy.read_bytes()
    assert copies.copy_to(tmp_path).kept == [Path(NAME)]
    assert copy.read_bytes() == before


@pytest.mark.parametrize("content", [b"", b"\xff", b"[]", b'{"cells": [1]}'])
def test_a_damaged_copy_is_never_touched(content, copy, tmp_path):
    copy.write_bytes(content)
    assert copies.copy_to(tmp_path).kept == [Path(NAME)]
    assert copy.read_bytes() == content


def test_a_lesson_that_the_user_put_under_anothers_name_is_kept(tmp_path):
    shutil.copy(RELEASED / "notebooks" / NAME, tmp_path / "02-spot-the-danger.ipynb")
    shutil.copy(RELEASED / "app.ipynb", tmp_path)
    copied = copies.copy_to(tmp_path)
    assert (copied.kept, copied.renewed) == ([Path("02-spot-the-danger.ipynb")], [Path("app.ipynb")])


def test_the_app_of_release_0_2_is_renewed_and_todays_will_be(tmp_path):
    shutil.copy(RELEASED.with_name("release-0.2") / "app.ipynb", tmp_path)
    assert copies.copy_to(tmp_path).renewed == [Path("app.ipynb")]
    assert is_unedited("app.ipynb", nbformat.read(tmp_path / "app.ipynb", as_version=4))
