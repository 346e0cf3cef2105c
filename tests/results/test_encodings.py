"""A file that is not Unicode: the desk says which encoding it took, and offers the other."""

from contextlib import closing
from pathlib import Path
from random import Random

import pytest
from handed_in import hand_in
from results.test_hand_in_files import zipped
from table.sitter import control, press, shown, widgets_in

import eduboard as eb
from eduboard.formats import textfiles
from eduboard.widgets.controls import File

A, B = hand_in("+", tag="AAAAA").code(), hand_in("-", tag="CCCCC").code()
LONG_CODES = (Path(__file__).parents[1] / "samples/release-0.2/lesson-hand-ins.txt").read_text("ascii").split()
NAMES = {
    "cp1252": ["Ángel", "José", "Renée", "Zoë", "Søren", "Müller", "François", "Inés", "Björn", "Ada", "Ben"],
    "cp950": ["陳小明", "林怡君", "黃志豪", "張雅婷", "李冠宇", "王品妤", "許功蓋", "謝怡君", "顏如玉", "鄭瑋婷"],
}


@pytest.fixture
def desk():
    with closing(eb.collect()) as opened:
        yield opened


def names(desk):
    return [row["group"] for row in desk.rows]


@pytest.mark.parametrize("encoding", NAMES)
@pytest.mark.parametrize("count", [1, 2, 3, 5, 30])
def test_a_list_keeps_its_letters_however_long_its_codes(encoding, count):
    rng = Random(count)
    for _ in range(20):
        text = "".join(f"{rng.choice(NAMES[encoding])},{rng.choice(LONG_CODES)}\n" for _ in range(count))
        assert textfiles.decode(text.encode(encoding)) == text


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in ("Ángel", "ÁLVARO Ben", "Ängla Åsa", "Ás", "¿Qué?", "Æsa Ávila", "Ágúst")]
    + [(name, "cp950") for name in ("王", "謝", "顏如玉", "5A王Ada", "許Amy 林Ben", "鄭瑋婷")],
)
def test_one_name_is_right_at_once_or_after_one_press(desk, name, encoding):
    desk.upload.on_files([File("5A.csv", f"Name,Code\n{name},{A}".encode(encoding))])
    if f"so it was read as {textfiles.LEGACY_ENCODINGS[encoding]}." not in shown(desk):
        press(desk, f"Read it as {textfiles.LEGACY_ENCODINGS[encoding]}")
    elif desk.problems:
        press(desk, "The names are right")
    assert (names(desk), desk.problems) == ([name], [])


@pytest.mark.parametrize(
    ("pupils", "encoding", "asks"),
    [
        (["謝怡君"], "cp950", True),
        (["Ás"], "cp1252", True),
        (["José", "François"], "cp1252", False),
        (NAMES["cp950"], "cp950", False),
    ],
)
def test_a_guess_from_few_letters_is_a_question_even_if_the_column_was_chosen(desk, pupils, encoding, asks):
    desk.add("".join(f"{name},{A}\n" for name in pupils).encode(encoding), names=1)
    assert ["very few letters" in problem for problem in desk.problems] == [True] * asks
    assert {entry.is_sure for entry in desk.inbox.ledger.entries} == {not asks}


def test_the_other_encoding_keeps_the_rows_place_and_choice_of_names_and_can_be_undone(desk, tmp_path):
    (path := tmp_path / "5A.csv").write_bytes(f"Seat,Name,Code\n7,陳小明,{A}".encode("cp950"))
    desk.add(path, names=["Seat", "Name"])
    desk.add(f"Ben {B}")
    path.unlink()
    assert "5A.csv: this is not Unicode, so it was read as Big5." in desk.notes
    press(desk, "Read it as Windows-1252")
    assert names(desk)[1] == "Ben" and names(desk)[0].startswith("7 · ³¯")
    press(desk, "Read it as Big5")
    assert names(desk) == ["7 · 陳小明", "Ben"]


def test_a_choice_of_names_is_there_again_after_the_other_encoding_has_garbled_its_heading(desk):
    desk.upload.on_files([File("5A.csv", f"姓名,綽號,代碼\n陳小明,阿明,{A}".encode("cp950"))])
    control(desk, "Names from").label = "the column “綽號”: 阿明"
    assert names(desk) == ["阿明"]
    press(desk, "Read it as Windows-1252")
    press(desk, "Read it as Big5")
    assert names(desk) == ["阿明"]


def test_files_that_were_guessed_to_differ_each_have_their_own_offer(desk, tmp_path):
    (tmp_path / "1.txt").write_bytes(f"陳小明 {A}".encode("cp950"))
    (tmp_path / "2.txt").write_bytes(f"François {B}".encode("cp1252"))
    (tmp_path / "3.txt").write_bytes(f"Zoë {LONG_CODES[0]}".encode())
    desk.add(tmp_path)
    assert [note for note in desk.notes if "Unicode" in note] == [
        "1.txt: this is not Unicode, so it was read as Big5.",
        "2.txt: this is not Unicode, so it was read as Windows-1252.",
    ]
    press(desk, "Read it as Big5")
    assert "陳小明" in names(desk) and "François" not in names(desk)
    [button for button in widgets_in(desk) if getattr(button, "description", "").startswith("Read it as")][1].click()
    assert names(desk) == ["陳小明", "François", "美 Mei 0"]


def test_the_menu_of_names_turns_to_the_file_that_was_read_again(desk):
    desk.upload.on_files(
        [File("5A.csv", f"Name,Code\n陳小明,{A}".encode("cp950")), File("5B.csv", f"Name,Code\nBen,{B}".encode())]
    )
    press(desk, "Read it as Windows-1252")
    assert control(desk, "List").label == "1. 5A.csv"


def test_the_names_in_a_zip_file_are_told_of_too(desk):
    data = zipped({"XXXXXX.txt": A}).replace(b"XXXXXX", "王小明".encode("cp950"))
    desk.upload.on_files([File("5A.zip", data)])
    assert names(desk) == ["王小明"] and "5A.zip: this is not Unicode, so it was read as Big5." in shown(desk)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_unicode_and_plain_letters_raise_no_question(desk, encoding):
    desk.upload.on_files([File("1.txt", f"陳小明 {A}".encode(encoding)), File("2.txt", f"Ben {B}".encode("cp1252"))])
    assert names(desk) == ["陳小明", "Ben"] and "Unicode" not in shown(desk)


def test_a_web_page_gives_its_words_without_its_styles_scripts_or_comments(desk):
    page = f"<style>p {{ color: red }}</style><!-- a > b --><script>x</script><p title='a>b'>Ren&eacute;e<br>{A}</p>"
    desk.upload.on_files([File("answer.html", page.encode())])
    assert (names(desk), desk.problems) == (["Renée"], [])
