"""Each hand-in gets the right name, and no line is lost in silence. The layouts are model-written, not real exports."""

import json
import re
from functools import cache
from pathlib import Path
from random import Random

import pytest
from handed_in import hand_in, inbox

import eduboard as eb
from eduboard.results.importing import naming

SAMPLES = Path(__file__).parents[1] / "samples" / "hand-ins"
EXPECTED = json.loads((SAMPLES / "expected.json").read_text(encoding="utf-8"))


@cache
def codes():
    """Puzzle codes a to f, and one game at two stages."""
    found = {letter: hand_in("+", tag=tag * 5).code() for letter, tag in zip("abcdef", "ACEFHJ", strict=True)}
    game = eb.new_game("forest", seed=7)
    for stage in ("early", "late"):
        game.play(game.legal_moves()[0])
        found[stage] = game.code()
    return found | {"cut": found["a"][:-8]}


def read(layout, names=None):
    results = inbox(names)
    results.add([layout.format(**codes())])
    return results


def names_in(results):
    return [entry.name for entry in results.ledger.hand_ins]


def told(lines):
    return list(map(str, lines))


@pytest.mark.parametrize("sample", EXPECTED)
def test_the_samples(sample):
    desk = eb.collect(SAMPLES / sample)
    assert {"groups": [row["group"] for row in desk.rows], "problems": len(desk.problems)} == EXPECTED[sample]


TWO = ["Ada", "Ben"]
CHINESE = ["王小明", "陳美玲"]
LAYOUTS = {
    "Google quiz": (
        "Timestamp,Email Address,Score,What is your name?,Paste your code here,Name one animal you saw\n"
        "3/2/2026 9:15:01,a@x.org,0 / 1,Ada,{a},Fox\n3/2/2026 9:16:01,b@x.org,0 / 1,Ben,{b},Owl",
        TWO,
    ),
    "question about the group first": (
        "How did your group work?,Name,Code\nWell,Ada,{a}\nBadly,Ben,{b}",
        TWO,
    ),
    "Microsoft form, sent twice": (
        "ID\tStart time\tCompletion time\tEmail\tName\tCode\tWhat did you learn?\n"
        "1\t3/2/26 9:15:01\t3/2/26 9:16:00\ta@x.org\tAda\t{early}\tNothing\n"
        "2\t3/2/26 9:25:01\t3/2/26 9:26:00\ta@x.org\tAda\t{late}\tTrees need guards",
        ["Ada"],
    ),
    "first and last names": (
        "First name,Last name,Code\nAda,Lee,{a}\nAda,Wu,{b}\nBen,Wu,{c}",
        ["Ada Lee", "Ada Wu", "Ben Wu"],
    ),
    "two pupils of one name": (
        "座號,姓名,代碼\n3,王小明,{early}\n9,王小明,{late}\n12,陳美玲,{a}",
        ["王小明 · 3", "王小明 · 9", "陳美玲"],
    ),
    "class and seat only": (
        "時間戳記,班級,座號,請貼上你的代碼,今天學到什麼？\n2026/3/2 上午 9:15:01,501,7,{a},合作\n,502,7,{b},分享",
        ["501 · 7", "502 · 7"],
    ),
    "Chinese question about the group": (
        "你們小組學到什麼？,你的姓名,作答代碼\n合作,王小明,{a}\n分享,陳美玲,{b}",
        CHINESE,
    ),
    "only addresses": ("Timestamp,Username,Code\n9:00,a@x.org,{a}\n9:01,b@x.org,{b}", ["a@x.org", "b@x.org"]),
    "a name left blank": ("Email,Name,Code\na@x.org,Ada,{a}\nb@x.org,,{b}", ["Ada", "b@x.org"]),
    "one group's code from two members": (
        "Group name,Email,Code\nOwls,a@x.org,{a}\nOwls,b@x.org,{a}",
        ["Owls · a@x.org", "Owls · b@x.org"],
    ),
    "numbered groups": ("Group,Name,Code\n1,Ada,{a}\n2,Ben,{b}", TWO),
    "two codes a row": ("Name,Puzzle code,Game code\nAda,{a},{early}\nBen,{b},", ["Ada", "Ada", "Ben"]),
    "name and code swapped": ("Name,Code\nAda,{a}\n{b},Ben", TWO),
    "two forms, one under the other": ("Name,Code\nAda,{a}\n\n代碼,姓名\n{b},Ben", TWO),
    "lists side by side": ("Name\tCode\tName\tCode\nAda\t{a}\tBen\t{b}", TWO),
    "Spanish form": ("Marca temporal;Nombre;Código\n2/3/2026 9:15;Ada;{a}\n2/3/2026 9:16;Ben;{b}", TWO),
    "names like dates": ("Name,Code\nMay 4,{a}\n5-1-12,{b}", ["May 4", "5-1-12"]),
    "year, class and seat": ("5-1-12 {a}\n5-1-13 {b}", ["5-1-12", "5-1-13"]),
    "cells without headings": ("3\tAda\t{a}\tfun\n4\tBen\t{b}\thard", TWO),
    "LINE": ("2026/03/02（一）\n上午10:32\t王小明\t{a}\n上午10:33\t陳美玲\t{b}", CHINESE),
    "WhatsApp": ("3/2/26, 10:32 - Ada: here is our code {a}\n3/2/26, 10:33 - Ben: done!! {b} bye", TWO),
    "WhatsApp on iOS": ("[02/03/2026, 10:32:01] Ada: {a}\n[02/03/2026, 10:33:10] Ben: {b}", TWO),
    "Discord": ("Ada — Today at 10:32\nwe won {a}\nBen — Today at 10:33\n{b}", TWO),
    "Meet": ("Ada\n10:32 AM\n{a}\nBen\n10:33 AM\nHere is my code:\n{b}", TWO),
    "e-mails": ("From: Ada\nDate: 2 March 2026\n\n{a}\n\nFrom: Ben\nDate: 2 March 2026\n\n{b}", TWO),
    "labels on one line": ("Name: Ada Code: {a}\nName: Ben, code: {b}", TWO),
    "Chinese labels": (
        "座號：3\n姓名：王小明\n代碼：{a}\n座號：9\n姓名：陳美玲\n代碼：{b}",
        ["3 · 王小明", "9 · 陳美玲"],
    ),
    "labels below": ("Code: {a}\nName: Ada\nCode: {b}\nName: Ben", TWO),
    "a title over names above": ("Class 5A\n\nAda\n{a}\nBen\n{b}", TWO),
    "a title over nameless codes": ("五年一班\n{a}\n{b}", ["", ""]),
    "tasks under each name": (
        "Ada\nForest: {early}\nQuiz: {a}\nBen\nForest: {late}\nQuiz: {b}",
        ["Ada · Forest", "Ada · Quiz", "Ben · Forest", "Ben · Quiz"],
    ),
    "team in the name": (
        "Red Team: {a}\nTeam Blue: {b}\nGroup 3: {c}\n紅隊：{d}",
        ["Red Team", "Team Blue", "Group 3", "紅隊"],
    ),
    "addresses beside one name": ("Ada <a@x.org> {early}\nAda <b@x.org> {late}", ["Ada · a@x.org", "Ada · b@x.org"]),
    "nameless games that start alike": ("{early}\n{late}", ["", ""]),
    "names that are small words": ("My {a}\nAn {b}\n👩\u200d🌾 {c}", ["My", "An", "👩\u200d🌾"]),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_layouts(layout):
    text, expected = LAYOUTS[layout]
    results = read(text)
    assert (names_in(results), told(results.problems)) == (expected, [])


@pytest.mark.parametrize(
    ("layout", "doubt", "names", "expected"),
    [
        ("Ms Lin\n{a}\nAda\n{b}\nBen", "above the codes or below", "below", TWO),
        ("Hora,Animal,Nombre,Clave\n9:00,Zorro,Ada,{a}\n9:01,Oso,Ben,{b}", "No heading says", "nombre", TWO),
        ("Ada\n{a}\n{b}\nBen\n{c}", "given one name: Ada", "above", ["Ada", "Ada", "Ben"]),
        ("Ada\nOwls\n{a}\nBen\nBears\n{b}", "lines were joined", "above", ["Ada · Owls", "Ben · Bears"]),
    ],
)
def test_a_layout_with_two_readings_says_so_until_the_teacher_chooses(layout, doubt, names, expected):
    assert [doubt in line for line in told(read(layout).doubts())] == [True]
    chosen = read(layout, names)
    assert (names_in(chosen), chosen.doubts()) == (expected, [])


FORM = "Group,Name,Code\nOwls,Ada,{early}\nOwls,Ben,{late}"


@pytest.mark.parametrize(
    ("names", "expected"),
    [(" group", ["Owls", "Owls"]), (2, TWO), (["Group", 2], ["Owls · Ada", "Owls · Ben"]), ([], ["", ""])],
)
def test_names_are_chosen_by_heading_or_number_and_different_pupils_stay_apart(names, expected):
    results = read(FORM, names)
    assert (names_in(results), results.problems) == (expected, [])


def test_a_column_that_is_not_there_is_named_with_those_that_are():
    assert told(read(FORM, "Nmae").problems) == [
        "Pasted text: It has no names under Nmae, only under group, name. Names are from the column “Name”."
    ]


@pytest.mark.parametrize("names", [0, True, 1.5, [["Name"]], {"Name"}])
def test_names_of_another_type_are_refused(names):
    with pytest.raises(eb.EduboardError, match="names must be"):
        eb.collect(names=names)


def test_a_later_game_replaces_its_earlier_stage_in_either_order():
    for layout in ("Ada {early}\nada {late}", "Ada {late}\nAda {early}"):
        assert [entry.work.here.step for entry in read(layout).ledger.hand_ins] == [2]


def test_a_problem_ends_when_that_work_comes_again_and_not_before():
    results = read("Ada {cut}\nBen {b}")
    for text, left in (("Cy {c}", 1), ("Ada {early}", 1), ("Ada {a}", 0)):
        results.add([text.format(**codes())])
        assert len(results.problems) == left
    assert "Line 1 (Ada): It came again: see Line 1 (Ada)." in told(results.ledger.notes)


def test_a_mended_paste_replaces_itself_and_keeps_the_chosen_names_but_another_paste_does_not():
    results = inbox()
    first = results.add_paste("Group,Name,Code\nOwls,Ada,{cut}\nBears,Ben,{b}".format(**codes()))
    results.choose(first, ("name",))
    mended = results.add_paste("Group,Name,Code\nOwls,Ada,{a}\nBears,Ben,{b}".format(**codes()), first)
    results.add_paste("Cy {c}".format(**codes()), mended)
    assert (names_in(results), results.problems, results.ledger.repeats) == (["Ada", "Ben", "Cy"], [], 0)
    results.choose(mended, None)
    assert names_in(results) == ["Cy"]


def test_rows_name_the_scenario():
    name = next(iter(eb.games.registry.spec("tweeeet").activities.scenarios))
    prepared, dealt = eb.collect(eb.scenario("tweeeet", name).code(), codes()["early"]).rows
    assert (prepared["scenario"], "scenario" in dealt) == (name, False)


@pytest.mark.parametrize("typed", ["EDUBI", "edubl"])
def test_a_letter_typed_for_the_version_digit_is_read_but_a_word_is_no_code(typed):
    assert eb.from_code("See edublog: " + codes()["late"].replace("EDUB1", typed)).code() == codes()["late"]


SHAPES = [
    "{name} {code}",
    "{code} {name}",
    "{name}\n{code}",
    "{code}\n{name}",
    "9:15,{name},{code}",
    "Name: {name}\n{code}",
]
STRAYS = [
    "",
    "Class 5A",
    "Mar 4",
    "Name,Code",
    "Time,Group,Code",
    "stray words",
    "Zoe,forgot",
    '"',
    "Code:",
    "10:32 Zoe",
]


def test_every_line_is_used_or_listed_whatever_names_are_chosen():
    rng = Random(13)
    for _ in range(300):
        shape, pupils = rng.choice(SHAPES), dict(zip(("Ada", "Ben", "王小明", "Dee"), "abcd", strict=True))
        parts = [
            (shape if rng.random() < 0.9 else rng.choice(SHAPES)).format(
                name=name, code=rng.choice([f"{{{code}}}"] * 5 + ["{cut}"])
            )
            for name, code in pupils.items()
        ]
        for stray in rng.sample(STRAYS, rng.randrange(4)):
            parts.insert(rng.randrange(len(parts) + 1), stray)
        layout = "\n".join(parts)
        results = read(layout)
        (listing,) = results.listings
        for _, keys in naming.choices(listing, needs_names=True)[0]:
            results.choose(listing, keys)
            listed = {
                int(n)
                for line in told([*results.problems, *results.ledger.notes])
                for n in re.findall(r"^Line (\d+)", line)
            }
            assert [entry.work.code() for entry in results.ledger.hand_ins] == [
                codes()[code] for code in re.findall(r"{(.)}", layout)
            ], layout
            shown = " ".join([*names_in(results), *told(results.problems)])
            for number, line in enumerate(layout.split("\n"), 1):
                if "{cut}" in line:
                    assert number in listed, layout
                elif "{" not in line and (words := re.findall(r"\w+", line)):
                    assert number in listed or words[-1] in shown, (layout, keys, line)
