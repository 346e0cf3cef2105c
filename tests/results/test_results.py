import csv
import io
import textwrap
from functools import cache
from random import Random

import ipywidgets
import pytest
from handed_in import hand_in, inbox

import eduboard as eb
from eduboard.core.chance import pick
from eduboard.formats import records
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.results.answers import marks, tallies
from eduboard.results.chart import chart
from eduboard.results.importing import ledger, opening
from eduboard.results.rows import rows
from eduboard.widgets.controls import in_sight


@cache
def played(name="forest", moves=1000):
    game, rng = eb.new_game(name, 2, seed=7), Random(1)
    while not game.is_over and game.here.step < moves:
        game.play(pick(game.legal_moves(), rng))
    return game


def read(*sources):
    results = inbox()
    results.add(sources)
    return results


def summary(results):
    return [(entry.name, marks(entry.answers).right) for entry in results.ledger.hand_ins]


def filled(layout):
    return layout.format(a=hand_in("+++", tag="AAAAA").code(), b=hand_in("+-.", tag="CCCCC").code())


LAYOUTS = {
    "name first": "Owls {a}\n\n\n第三組：{b}\n",
    "name last": "{a} - Owls\r\n{b}（第三組）",
    "mixed": "{a} Owls\n第三組 {b}",
    "no space": "Owls:{a}\n第三組{b}",
    "one line": "Owls {a}, 第三組 {b}",
    "one line, names last": "{a} Owls; {b} 第三組",
    "names above": "Owls\n{a}\n第三組\n{b}",
    "names below": "{a}\nOwls\n\n{b}\n第三組\n",
    "one name above": "Owls {a}\n第三組\n{b}",
    "quoted": "“Owls”: “{a}”\n- 第三組 ({b})",
    "chat": "[10:32] Owls: {a}\n下午3:05 第三組 {b}",
    "numbered": "1. {a} Owls\n2. {b} 第三組",
    "rows without headings": '2026/03/02 9:15:01 AM GMT+8,"Owls",{a}\n2026-03-02T09:16:00Z,第三組,{b}',
    "form": 'Timestamp,Username,Group name,Code,Comment\n1/2/2026 9:00,a@b.tw,Owls,{a},"fun,\nreally"\n,,第三組,"{b}",',
    "form with a title": "Class 5B\nsep=;\n\nID;Name;Your code;Your group\n1;anonymous;{a};Owls\n;;;\n2;;{b};第三組",
    "Chinese form": "時間戳記\t座號\t組別\t代碼\n2026/3/2 上午 9:15:01\t12\tOwls\t{a}\n\t7\t第三組\t{b}",
    "odd separator": "when~name~code\n9:00~Owls~{a}\n9:01~第三組~{b}",
    "markdown": "| name | code |\n|---|---|\n| Owls | {a} |\n| 第三組 | {b} |",
    "one column": "Group and code\nOwls {a}\n第三組 {b}",
    "stray quote": 'name,code,note\n"Owls,{a},x\n"第三組",{b},y',
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_names_are_found_beside_the_codes(layout):
    results = read(filled(LAYOUTS[layout]))
    assert (summary(results), results.problems) == ([("Owls", 3), ("第三組", 1)], [])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "big5"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_forms_export_is_read_in_any_encoding_with_any_separator(tmp_path, encoding, separator):
    path = tmp_path / "answers.csv"
    path.write_bytes(filled(LAYOUTS["Chinese form"]).replace("\t", separator).replace("\n", "\r\n").encode(encoding))
    assert summary(read(str(path))) == [("Owls", 3), ("第三組", 1)]


def test_a_name_with_a_comma_stays_whole_in_a_form():
    assert summary(read(filled('Name,Code\n"Lee, Ada",{a}\nO\'Neil,{b}'))) == [("Lee, Ada", 3), ("O'Neil", 1)]


def test_each_bad_line_is_named_and_spoils_nothing_else():
    good, game = hand_in("+++").code(), played().code()
    wrapped = "\n".join(textwrap.wrap(good, 60))
    shared = PuzzleWork.blank(hand_in("+").puzzles).code()
    lines = [f"Group 1, we lost ours\nOwls {wrapped}", f"Bears {good[:-14]}", f"Cats {shared}", f"Deer {game}"]
    results, bad = read("\n".join(lines)), wrapped.count("\n") + 3
    assert [entry.name for entry in results.ledger.hand_ins] == ["Owls", "Deer"]
    assert [str(problem)[:45] for problem in results.problems] == [
        "Line 1 (Group 1, we lost ours): There is no c",
        f"Line {bad} (Bears): Part of this code is missing ",
        f"Line {bad + 1} (Cats): This code shares a puzzle but ",
    ]


@pytest.mark.parametrize(
    "layout", ["Bears {cut}\nCats {whole}", "Bears\n{cut}\nCats\n{whole}", "Bears,{cut}\nCats,{whole}"]
)
def test_a_code_cut_anywhere_leaves_the_next_group_its_name(layout):
    code, whole = hand_in("+++", tag="AAAAA").code(), hand_in("+--", tag="CCCCC").code()
    for length in range(len("EDUB1"), len(code)):
        results = read(layout.format(cut=code[:length], whole=whole))
        assert (summary(results), len(results.problems)) == ([("Cats", 1)], 1), length


def test_a_stray_line_among_nameless_codes_is_not_taken_for_a_name():
    results = read(filled("{a}\noops\n{b}"))
    assert summary(results) == [("", 3), ("", 1)]
    assert list(map(str, results.problems)) == ["Line 2 (oops): There is no code on this line."]


def test_a_forms_row_without_a_code_names_its_group():
    results = read(filled("Time,Group,Code\n9:00,Owls,{a}\n9:01,Bears,forgot"))
    assert list(map(str, results.problems)) == ["Line 3 (Bears): There is no code on this line."]


def test_repeats_count_once_but_two_groups_with_the_same_answers_count_twice():
    early, late, other = hand_in("+..", tag="AAAAA"), hand_in("++-", tag="AAAAA"), hand_in("++-", tag="CCCCC")
    results = read(f"Owls {early.code()}", late.code(), f"owls {early.code()}", other.code(), played(), played().code())
    assert (summary(results), results.ledger.repeats) == ([("Owls", 2), ("", 2), ("", 0)], 3)


def test_the_same_work_under_two_names_is_kept_and_pointed_out():
    table = rows(read(filled("Owls {a}\nBears {a}\nCats {b}")).results())
    assert [row.get("twin") for row in table] == [None, "Owls", None]


def test_files_lend_their_names_and_a_bad_file_spoils_nothing(tmp_path):
    game = eb.from_code(played("tweeeet", 6).code())
    game.annotate(f"Our puzzles: {hand_in('+').code()}")
    game.save(tmp_path / "Robins.json")
    (tmp_path / "Owls.txt").write_text(hand_in("++-").code())
    (tmp_path / "cut.json").write_text(records.dumps(game)[:200])
    (tmp_path / "empty.txt").write_text("")
    (tmp_path / "photo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256)))
    results = read(tmp_path, "missing.csv")
    assert summary(results) == [("Owls", 2), ("Robins", 0)]
    assert [str(problem).split(".")[0] for problem in results.problems] == ["cut", "empty", "photo", "missing"]


def test_saved_games_may_be_pasted_among_codes():
    record = records.dumps(played())
    results = read(f"Bears\n{record}\nCats\n{record[:300]}\nOwls {hand_in('+').code()}")
    assert [entry.name for entry in results.ledger.hand_ins] == ["Bears", "Owls"]
    assert ["(Cats): This file is damaged" in str(problem) for problem in results.problems] == [True]


def test_rows_hold_scores_first_answers_and_goals():
    work, game = hand_in("+-+.+", "tweeeet"), played()
    puzzles, match = eb.collect(f"Owls {work.code()}", game).rows
    assert {key: puzzles[key] for key in ("group", "right", "answered", "puzzles", "finished")} == {
        "group": "Owls", "right": 3, "answered": 4, "puzzles": 5, "finished": False,
    }  # fmt: skip
    by_goal = [
        (puzzles[f"solved_{goal}"], puzzles[f"asked_{goal}"]) for goal in ("observation", "trade-offs", "teamwork")
    ]
    assert by_goal == [(1, 1), (0, 2), (2, 2)]
    assert (puzzles["answer_2"], puzzles["correct_2"], puzzles["hints_2"]) == (work.attempts[1].answer[0], False, 1)
    assert (match["group"], match["finished"]) == ("No name 2", True)
    assert {"A": match["score_A"], "B": match["score_B"]} == game.scores()


def test_the_chart_counts_each_puzzles_mistakes():
    results = read(*(hand_in(signs).code() for signs in ("+-+", "+--", "--.")))
    figures = [marks(tally.answers) for tally in tallies(results.results().answers)]
    assert figures == [(1, 2, 0, 0), (3, 0, 0, 0), (1, 1, 0, 1)]
    drawn = chart(results.results())
    assert "2 wrong, 3 right, 1 not answered" in drawn
    assert "A right answer: Grow tree A1 with the bear card. Commonest mistake: End the turn (×3)." in drawn


def test_names_stay_text_in_the_page_and_the_csv():
    desk = eb.collect(filled("name,code\n+SUM(A1),{a}\n<img src=x>貓,{b}\n<script>x,none"))
    shown = " ".join(part.value for part in in_sight(desk) if isinstance(part, ipywidgets.HTML))
    assert "&lt;img src=x&gt;貓" in shown
    assert "<img" not in shown
    assert "<script" not in shown
    table = list(csv.DictReader(io.StringIO(desk.csv().decode("utf-8-sig"))))
    assert [(row["Group"], row["Right first time"], row["Puzzle 2: right"]) for row in table] == [
        ("'+SUM(A1)", "3", "1"),
        ("<img src=x>貓", "1", "0"),
    ]


def test_limits_are_named_and_keep_what_was_read(monkeypatch):
    monkeypatch.setattr(ledger, "MOST_HAND_INS", 4)
    monkeypatch.setattr(opening, "MOST_DIFFERENT_PUZZLES", 3)
    codes = [hand_in("++").code(), hand_in("++", seed=2).code(), *(hand_in("+-").code() for _ in range(4))]
    results = read("\n".join(codes), "x" * 5_000_001, "x\n" * 20_001, "x\n" * 300)
    assert len(results.ledger.hand_ins) == 4
    causes = ("3 different puzzles", "4 hand-ins", "5 MB", "too many lines")
    assert all(cause in str(problem) for cause, problem in zip(causes, results.problems, strict=False))
    assert "Only the first 200" in str(results.problems[-1])


def test_mangled_pastes_raise_nothing_and_lose_no_untouched_code():
    rng = Random(2)
    for _ in range(200):
        layout = list(rng.choice(list(LAYOUTS.values())).replace("{a}", "\1").replace("{b}", "\2"))
        for _ in range(4):
            layout.insert(rng.randrange(len(layout)), rng.choice('",;\t\n\r\0\ue000{[ ,貓'))
        text = "".join(layout).replace("\1", filled("{a}")).replace("\2", filled("{b}"))
        assert [right for _, right in summary(read(text))] == [3, 1], text


def test_what_is_no_hand_in_at_all_is_an_error():
    with pytest.raises(eb.EduboardError, match="text, paths or games"):
        eb.collect(7)
