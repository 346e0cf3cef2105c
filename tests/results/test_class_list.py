"""Class lists as teachers type and save them. The layouts are model-written."""

from random import Random

import pytest
from results.test_hand_in_files import workbook

from eduboard import EduboardError
from eduboard.results.importing.class_list import read_file, read_pasted

LINES = {
    "7 Amy Lin": ("7", "Amy Lin"),
    "07\t王小明": ("07", "王小明"),
    "7. Amy": ("7", "Amy"),
    "7,Amy": ("7", "Amy"),
    "07王小明": ("07", "王小明"),
    "7號 王小明": ("7", "王小明"),
    "７　王小明": ("７", "王小明"),
    "7、王 小 明": ("7", "王 小 明"),
    "7-2 Amy": ("7-2", "Amy"),
    "(7) Amy": ("7", "Amy"),
    "7 Amy List": ("7", "Amy List"),
    "7Amy": ("7", "Amy"),
    '7,"Lin, Amy"': ("7", "Lin, Amy"),
    "Amy\t7": ("7", "Amy"),
    "Amy": ("", "Amy"),
    "7": ("7", ""),
    "Group 1": ("", "Group 1"),
    "1st group": ("", "1st group"),
    "第1組": ("", "第1組"),
    "8\t<b>{x}</b>": ("8", "<b>{x}</b>"),
}
AMY = [("7", "Amy Lin"), ("8", "Ben Wu")]
MING = [("07", "王小明"), ("08", "陳美玲")]
SCHOOL = "班級,座號,學號,姓名,性別,e-mail\n501,07,1120007,王小明,男,a@x.tw\n501,08,1120008,陳美玲,女,b@x.tw\n"
CHOSEN = {
    "Class 5A\n7 Amy Lin\n8 Ben Wu": AMY,
    "Ms Lin\n\n7 Amy Lin\n8 Ben Wu": AMY,
    "No. Name\n7 Amy Lin\n8 Ben Wu": AMY,
    "Name,Seat\nAmy Lin,7\nBen Wu,8\nTotal,\n": [*AMY, ("", "Total")],
    "#;Student ID;First name;Last name;Email\n7;90;Amy;Lin;a@x.org\n8;91;Ben;Wu;b@x.org": AMY,
    "Seat\tName\n7\tAmy Lin\n8 Ben Wu": AMY,
    "Seat,Name\n7,Amy; Lin;\n8,Ben": [("7", "Amy; Lin;"), ("8", "Ben")],
    "座號,性別\n07,男\n08,女": [("07", ""), ("08", "")],
    "ID,Name\n1120007,Amy": [("", "Amy")],
    "Nr,Nombre\n7,Amy Lin\n8,Ben Wu": AMY,
    "Name\nAmy\nBen": [("", "Amy"), ("", "Ben")],
    "Class,Name\n5A,Amy\n5A,Ben": [("", "Amy"), ("", "Ben")],
    "Lin, Amy\nWu, Ben": [("", "Lin, Amy"), ("", "Wu, Ben")],
    "7,Amy Lin,F\n8 Ben Wu": AMY,
    "5年1班名單\n座號 姓名\n07 王小明\n08 陳美玲": MING,
    "113學年度\t\n導師：林\t\n座 號\t姓　名\n07\t王小明\n08\t陳美玲\n合計\t2": MING,
    "座號,姓,名\n07,王,小明\n08,陳,美玲": MING,
    "座號,姓名,座號,姓名\n07,王小明,08,陳美玲": MING,
    '"座\n號",姓名\n07,王小明\n座號,姓名\n08,陳美玲': MING,
    SCHOOL: MING,
    SCHOOL.split("\n", 1)[1]: MING,
    "班級 座號 姓名 性別\n501 07 王小明 男\n501 08 陳美玲 女": MING,
}


def read_back(pupils):
    return read_pasted("\n".join(f"{seat}\t{name}" for seat, name in pupils))


@pytest.mark.parametrize("line", LINES)
def test_a_line(line):
    assert read_pasted(line) == read_back([LINES[line]]) == ([LINES[line]], True)


def test_lines_of_all_kinds_may_be_mixed():
    assert read_pasted("\r\n\r\n".join(LINES)) == (list(LINES.values()), True)


@pytest.mark.parametrize("text", CHOSEN)
def test_what_was_chosen_is_to_be_checked(text):
    assert read_pasted(text) == (CHOSEN[text], False)


def test_any_result_reads_back_the_same_and_plain():
    rng, read = Random(1), 0
    lines = [*LINES, *"\n".join(CHOSEN).split("\n")]
    for _ in range(3000):
        text = list("\n".join(rng.sample(lines, rng.randint(1, 4))))
        text.insert(rng.randrange(len(text) + 1), rng.choice('\t,;" 7\n'))
        try:
            pupils = read_pasted("".join(text)).pupils
        except EduboardError:
            continue
        read += 1
        assert read_back(pupils) == (pupils, True), "".join(text)
    assert read > 2500


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp950"])
@pytest.mark.parametrize("separator", ",;\t")
def test_a_saved_file(encoding, separator):
    def saved(text):
        return read_file("5A.csv", text.replace(",", separator).replace("\n", "\r\n").encode(encoding))

    assert saved(f"sep=,\n{SCHOOL},,,,,\n") == (MING, False)
    assert saved('"07","王小明",\n08,陳美玲,\n,,\n') == (MING, encoding != "cp950")


def test_a_workbook_and_one_sheet_of_several():
    rows = [[7, "Amy Lin"], [], [8.0, "Ben Wu"]]
    assert read_file("5A.xlsx", workbook(List=rows)) == (AMY, True)
    assert read_file("5A.xlsx", workbook(Notes=[["Bring"], ["a"], ["pen"]], List=rows)) == (AMY, False)


@pytest.mark.parametrize(
    ("content", "told"),
    [
        (b"Seat,Name\n7,Amy\neight,Ben", "5A.csv, line 3 (eight Ben): “eight” is not a seat number."),
        ("7 陳小明\n8 林怡君".encode()[:-1], "5A.csv, line 2 (8 林怡\ufffd): Some of its letters cannot be read."),
        (b"Amy " * 600, "This line is too long."),
        (b"Seat,Name\n", "5A.csv: There are no seats or names"),
        (b"\xd0\xcf\x11\xe0", "5A.csv: This kind of document is not read."),
    ],
    ids=range(5),
)
def test_bad_input_names_its_line_and_cause(content, told):
    with pytest.raises(EduboardError) as error:
        read_file("5A.csv", content)
    assert told in str(error.value)


def test_names_on_one_line_are_a_pupil_each():
    assert read_pasted("Amy, Ben, 3 Cara") == ([("", "Amy"), ("", "Ben"), ("3", "Cara")], False)
