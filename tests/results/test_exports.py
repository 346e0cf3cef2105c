"""Exports are read by general signs, or the desk asks once. The layouts are model-written."""

import io
import json
from dataclasses import replace
from datetime import datetime
from itertools import islice, product
from pathlib import Path

import openpyxl
import pytest
from handed_in import hand_in, inbox
from results.test_hand_in_files import uploaded, zipped
from results.test_whose_work import codes, names_in, read

import eduboard as eb
from eduboard.results.hand_ins import HandIn

SAMPLES = Path(__file__).parents[1] / "samples"
EXPECTED = json.loads((SAMPLES / "exports/expected.json").read_text(encoding="utf-8"))
TWO = ["Ada", "Ben"]


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_samples(sample):
    results = inbox()
    results.add([SAMPLES / "exports" / sample])
    for expected, name in zip(sorted(EXPECTED[sample]), sorted(names_in(results)), strict=True):
        assert name in (expected, *(f"{expected} {first}" for first in ("Ida", "Tom", "Lia")))
    assert results.ledger.problems == []
    assert len(results.doubts()) == (sample in ("slash-above.txt", "big5-one.txt"))


READ = {
    "a second try, with its duration": ("Name,Dauer,Code\nAda,59 secs,{early}\nAda,1 hour 2 mins,{late}", ["Ada"]),
    "a duration in Chinese": ("姓名,花費,代碼\n王小明,3 分鐘 2 秒,{early}\n王小明,5 分鐘,{late}", ["王小明"]),
    "a second try from one account": (
        "Name,Email,State,Grade/10,Code\nAda,a@x.org,Open,7.0,{early}\nAda,a@x.org,Done,9.0,{late}\nBen,b@x.org,,,{b}",
        TWO,
    ),
    "two seats on one account": (
        "First name,Last name,Seat,Email,Code\nAda,Wu,3,a@x.org,{a}\nAda,Wu,9,a@x.org,{a}",
        ["Ada Wu · 3", "Ada Wu · 9"],
    ),
    "numbered responses": ("Nr,Time,Group,Code\n41,9:00,Owls,{early}\n42,9:10,Owls,{late}", ["Owls"]),
    "across": ("Name,Ada,Ben\nCode,{a},{b}", TWO),
    "across, one pupil": ("Name\tAda\nCode\t{a}", ["Ada"]),
    "across, codes first": ("Code;{a};{b}\nName;Ada;Ben", TWO),
    "across, under a title": ("五年一班\n座號,3,9\n姓名,王小明,王小明\n代碼,{a},{b}", ["王小明 · 3", "王小明 · 9"]),
    "across, two codes each": ("Name,Ada,Ben\nPuzzle code,{a},{b}\nGame code,{early},", ["Ada", "Ada", "Ben"]),
    "down, a column a lesson": ("Name,Week 1,Week 2\nAda,{a},{b}", ["Ada", "Ada"]),
    "dates beside names": ("Ada\n5/1\n{a}\nBen\n5/2\n{b}", TWO),
    "one date over a list": ("5/1\n{a}\n{b}", ["", ""]),
}
ASKED = {
    "across, with no labels": ("Ada,Ben\n{a},{b}", TWO),
    "across, with an empty corner": (",Ada,Ben\nCode,{a},{b}", TWO),
    "seats like dates, below": ("{a}\n5/1\n{b}\n5/2", ["5/1", "5/2"]),
    "one name like a date": ("May 4\n{a}\nBen\n{b}", ["May 4", "Ben"]),
    "a column like dates": ("Time,Platz,Code\n9:00,5/1,{a}\n9:01,5/2,{b}", ["5/1", "5/2"]),
    "an unknown column parts two rows": ("Name,Farbe,Code\nAda,rot,{a}\nAda,blau,{b}", ["Ada · rot", "Ada · blau"]),
    "one account for the class": (
        "Name,Email,Nombre,Code\nLab,l@x.org,Ada,{a}\nLab,l@x.org,Ben,{b}",
        ["Lab · Ada", "Lab · Ben"],
    ),
    "a seating plan": ("Ada,Ben\n{a},{b}\nCy,Dee\n{c},{d}", ["Ada,Ben"] * 2 + ["Cy,Dee"] * 2),
    "seats that became dates": ("Seat,Code\n2026-05-01,{a}", ["2026-05-01"]),
}


@pytest.mark.parametrize("layout", READ | ASKED)
def test_variants(layout):
    text, expected = (READ | ASKED)[layout]
    results = read(text)
    assert (names_in(results), results.ledger.problems, len(results.doubts())) == (expected, [], layout in ASKED)


def test_a_grid_that_could_lie_either_way_asks_and_offers_its_headings():
    grid = "Name,Ada,Ben\nForest,{a},{b}\nBirds,{c},{d}"
    assert ["across the table" in str(doubt) for doubt in read(grid).doubts()] == [True]
    assert names_in(read(grid, "above")) == TWO * 2


def test_a_pupil_with_no_code_in_a_table_on_its_side_is_named():
    assert list(map(str, read("Name,Ada,Ben,Cy\nCode,{a},,{c}").problems)) == [
        "Line 2 (Ben): There is no code on this line."
    ]


@pytest.mark.parametrize(
    ("page", "expected", "asks"),
    [
        ("<title>Quiz</title><h1>第2課：{name}</h1><p>{code}</p>", ["Ada", "Ben", "Cy"], 0),
        ("<h1>Forest quiz</h1><p>{code}</p>", ["lee", "ng", "wu"], 0),
        ("<h1>Quiz: {name}</h1><p>{code}</p><p>Thanks</p><p>Bye now</p>", ["Ada", "Ben", "Cy"], 1),
    ],
)
def test_what_every_pupils_page_says_is_no_name_and_no_complaint_for_each(page, expected, asks):
    pupils = zip(("lee_501_x", "ng_502_y", "wu_503_y"), ("Ada", "Ben", "Cy"), "abc", strict=True)
    members = {f"{file}.html": page.format(name=name, code=codes()[code]) for file, name, code in pupils}
    names, problems = uploaded(zipped(members))
    assert (names, len(problems)) == (expected, asks)


@pytest.mark.parametrize(
    ("value", "number_format", "shown"),
    [
        (7, "000", "007"),
        (123, "00", "123"),
        (7.0, '00"號"', "07號"),
        (507, "0\\-00", "5-07"),
        (7, "[Blue]00_);(00)", "07"),
        (7, "General", "7"),
        (7.5, "0", "7.5"),
        (datetime(2026, 5, 1), "m/d;@", "5/1"),
        (datetime(2026, 7, 2), "mm-dd", "07-02"),
    ],
)
def test_a_cell_is_read_as_its_format_shows_it(value, number_format, shown):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    book.active.append(["Seat", "Code"])
    book.active.append([value, codes()["a"]])
    book.active["A2"].number_format = number_format
    book.save(buffer)
    assert uploaded(buffer.getvalue()) == ([shown], [])


@pytest.mark.parametrize("layout", ["Name,Code\n{name},{code}", "{name} {code}"])
def test_a_long_name_stays_whole(layout):
    name = " ".join(["Wolfeschlegelstein"] * 130)
    desk = eb.collect(layout.format(name=name, code=codes()["a"]))
    assert desk.rows[0]["group"] == name and name.encode() in desk.csv()


def test_two_thousand_hand_ins_fit_and_are_not_each_compared_with_all(monkeypatch):
    work, compared, compare = hand_in("+"), [], HandIn.continues
    monkeypatch.setattr(HandIn, "continues", lambda *two: compared.append(1) or compare(*two))
    tags = islice(map("".join, product("ACEFH", repeat=5)), 2001)
    results = read("\n".join(replace(work, tag=tag).code() for tag in tags))
    assert (len(results.ledger.hand_ins), len(compared) < 2000) == (2000, True)
    assert list(map(str, results.problems)) == ["Line 2001: The table is full. It holds 2000 hand-ins."]


def entries(results):
    assert [entry.hand_in for entry in results.ledger.entries] == results.ledger.hand_ins
    return [entry[1:] for entry in results.ledger.entries]


def test_an_entry_has_the_fullest_code_and_is_unsure_until_the_teacher_answers():
    assert entries(read("Ada {late}\nada {early}\n{a}")) == [
        (codes()["late"], ("Ada",), True),
        (codes()["a"], (), True),
    ]
    results = read("Ms Lin\n{a}\nAda")
    assert entries(results) == [(codes()["a"], ("Ms Lin",), False)]
    results.choose(results.listings[0], ("below",))
    assert entries(results) == [(codes()["a"], ("Ada",), True)]


def test_an_entry_has_the_name_in_its_code_and_those_of_the_lists():
    code = (SAMPLES / "release-0.2/lesson-hand-ins.txt").read_text("ascii").split()[0]
    assert entries(read(f"7 {code}\n美 MEI 0 {code}")) == [(code, ("美 Mei 0", "7"), True)]
    assert entries(read(f"Ms Lin\n{code}\nAda")) == [(code, ("美 Mei 0",), True)]
    assert entries(read(f"7 {code}", "beside")) == [(code, ("7",), True)]
