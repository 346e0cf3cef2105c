"""The desk's pastes, files and choices outlive its page."""

import json
from copy import deepcopy
from pathlib import Path

import pytest
from handed_in import hand_in, inbox
from table.sitter import control, hear, press, shown

from eduboard.context import Context
from eduboard.results.importing import kept
from eduboard.widgets.controls import File
from eduboard.widgets.results.desk import Desk

A, B, C = (hand_in("+", tag=tag * 5).code() for tag in "ACE")
SAMPLE = json.loads((Path(__file__).parents[1] / "samples/kept-v2-desk.json").read_text(encoding="utf-8"))


class Browser:
    def __init__(self):
        self.stored, self.desks = {}, []

    def open(self, *given, reports=True, context=None, **options):
        (results := inbox()).add(given)
        self.desks.append(desk := Desk(context or Context(), results, **options))
        desk.link.put = lambda entry: self.stored.update({entry["id"]: entry})
        if reports:
            self.report(desk)
        return desk

    def report(self, desk):
        hear(desk, event="views", count=1)
        hear(desk, event="found", entries=json.dumps(list(self.stored.values())))

    def copies(self):
        return sum(entry["content"] is not None for entry in self.stored.values())


@pytest.fixture
def browser():
    yield (made := Browser())
    for desk in made.desks:
        desk.close()


def paste(desk, text):
    desk.box.value = text
    press(desk, "Add to the table")


def names(desk):
    return [row["group"] for row in desk.rows]


def start_again(desk):
    press(desk, "Start again")
    press(desk, "Really empty the table?")


def test_in_a_notebook_it_is_offered_without_what_the_cell_gave(browser):
    first = browser.open(f"Ada {A}")
    first.add(f"Cy {C}")
    assert browser.stored == {}
    paste(first, f"Ben {B}")
    second = browser.open(f"Dee {A}")
    assert names(second) == ["Dee"] and "Pastes and files: 1" in shown(second)
    press(second, "Resume it")
    assert (names(second), second.box.value) == (["Dee", "Ben"], "")
    assert "Is this yours?" not in shown(second) + shown(browser.open(label="5B"))


def test_choices_come_back_also_about_the_cells_list(browser):
    given = f"Group,Name,Code\nOwls,Ada,{A}"
    first = browser.open(given, resumes=True)
    control(first, "Names from").label = "the column “Name”: Ada"
    first.upload.on_files([File("5A.csv", f"Name,Code\n陳小明,{B}".encode("cp950"))])
    press(first, "Read it as Windows-1252")
    paste(first, f"Cy\n{C}\nDee")
    press(first, "The names are right")
    paste(first, f"Eve {A}")
    control(first, "Names from").label = "leave this list out of the table"
    second = browser.open(given, resumes=True)
    assert (second.rows, second.notes, second.problems) == (first.rows, first.notes, first.problems)
    assert names(second) == ["Ada", "³¯¤p©ú", "Cy"] and "Is this yours?" not in shown(second)


def test_a_paste_with_a_problem_comes_back_in_the_box_to_be_mended(browser):
    paste(browser.open(resumes=True), text := f"Ada {A}\nBen {B[:-9]}")
    second = browser.open(resumes=True)
    assert second.box.value == text
    paste(second, f"Ada {A}\nBen {B}")
    third = browser.open(resumes=True)
    assert (names(third), third.problems, third.box.value, len(third.inbox.listings)) == (["Ada", "Ben"], [], "", 1)


def test_nothing_is_lost_to_an_early_paste_or_a_second_page(browser):
    paste(first := browser.open(resumes=True), f"Ada {A}")
    paste(second := browser.open(resumes=True, reports=False), f"Ben {B}")
    browser.report(second)
    assert names(second) == ["Ben", "Ada"]
    paste(first, f"Cy {C}")
    assert sorted(names(browser.open(resumes=True))) == ["Ada", "Ben", "Cy"]


def test_the_disk_gives_it_to_another_browser(browser, tmp_path):
    context = Context(visitor="Ms Lin", work_folder=tmp_path)
    paste(browser.open(context=context, resumes=True), f"Ada {A}")
    assert names(browser.open(context=context, resumes=True, reports=False)) == ["Ada"]


def test_reloads_do_not_fill_the_browser_with_copies(browser):
    for n in range(6):
        paste(browser.open(resumes=True), f"Pupil {n} {A}")
    assert browser.copies() == 2
    assert (len(browser.open(resumes=True).rows), browser.copies()) == (6, 1)


def test_old_work_is_stored_anew_so_that_it_does_not_expire(browser):
    browser.stored = {SAMPLE["id"]: SAMPLE | {"age": 6 * 24 * 3600}}
    browser.open(resumes=True)
    assert min(entry["age"] for entry in browser.stored.values()) < 60


@pytest.mark.parametrize("resumes", [True, False])
def test_starting_again_is_for_good(browser, resumes):
    paste(first := browser.open(resumes=resumes), f"Ada {A}")
    second = browser.open(resumes=resumes)
    if not resumes:
        press(second, "Resume it")
    paste(second, f"Ben {B}")
    start_again(second)
    assert (second.rows, browser.copies()) == ([], 0)
    # The first page is still open, and stores its copy again.
    hear(first, event="views", count=1)
    third = browser.open(resumes=resumes)
    assert third.rows == [] and "Is this yours?" not in shown(third)
    paste(second, f"Cy {C}")
    assert names(browser.open(resumes=True)) == ["Cy"]


def test_starting_again_before_the_page_has_reported_empties_what_it_holds(browser):
    paste(browser.open(resumes=True), f"Ada {A}")
    paste(second := browser.open(resumes=True, reports=False), f"Ben {B}")
    start_again(second)
    browser.report(second)
    assert second.rows == browser.open(resumes=True).rows == []


def test_kept_text_is_never_opened_as_a_path(browser, tmp_path):
    (path := tmp_path / "Ada.txt").write_text(A)
    paste(browser.open(resumes=True), str(path))
    second = browser.open(resumes=True)
    assert (second.rows, second.box.value) == ([], str(path))


def test_what_is_too_large_is_read_and_told_of_each_time_and_the_rest_is_kept(browser, monkeypatch):
    monkeypatch.setattr(kept, "MOST_KEPT_CHARACTERS", 1000)
    first = browser.open(resumes=True)
    for name in ("Ada", "Ben"):
        first.upload.on_files([File(f"{name}.txt", A.encode() + b" " * 1000)])
        assert "too large to keep" in shown(first)
        press(first, "Close")
    paste(first, f"Cy {C}")
    assert (names(first), names(browser.open(resumes=True))) == (["Ada", "Ben", "Cy"], ["Cy"])


def test_the_sample_opens(browser):
    browser.stored = {SAMPLE["id"]: SAMPLE}
    desk = browser.open(resumes=True)
    assert (names(desk), desk.problems) == (["Ada", "陳小明", "Cy", "blau"], [])


def test_a_damaged_entry_is_passed_over_or_read_without_an_error(browser):
    for place, step in enumerate(SAMPLE["content"]["steps"]):
        for key in step:
            for junk in (None, 1, "x", [[]], [["a", "é"]], [["a", 1]], {}):
                entry = deepcopy(SAMPLE)
                entry["content"]["steps"][place][key] = junk
                browser.stored = {entry["id"]: entry}
                desk = browser.open(resumes=True)
                assert "Something went wrong" not in shown(desk)
                desk.close()


def test_a_subclass_shows_each_reading_its_own_way():
    counts = []

    class Counting(Desk):
        def show_reading(self):
            counts.append(len(self.inbox.ledger.entries))

    paste(desk := Counting(Context(), inbox()), f"Ada {A}")
    assert (counts, desk.rows) == ([0, 1], [])
    desk.close()
