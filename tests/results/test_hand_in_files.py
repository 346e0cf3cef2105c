"""Folders, zip files and workbooks of hand-ins."""

import io
import subprocess
import sys
import zipfile
from datetime import datetime

import openpyxl
import pytest
from handed_in import hand_in, inbox

import eduboard as eb
from eduboard.results.importing import files

A, B = hand_in("+", tag="AAAAA").code(), hand_in("-", tag="CCCCC").code()


def zipped(members, method=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", method) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def workbook(**sheets):
    book, buffer = openpyxl.Workbook(), io.BytesIO()
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    book.save(buffer)
    return buffer.getvalue()


def uploaded(*contents, name="class.zip"):
    results = inbox()
    for content in contents:
        results.add_files([(name, content)])
    return [entry.name for entry in results.ledger.hand_ins], list(map(str, results.problems))


FOLDERS = {
    "Moodle": (
        {
            "Ada Lee_10234_assignsubmission_onlinetext_/onlinetext.html": f"<p>Dear teacher,</p><p>{A}&nbsp;</p>",
            "Ben Wu_10235_assignsubmission_onlinetext_/onlinetext.html": f"<p>{B}</p>",
        },
        ["Ada Lee", "Ben Wu"],
    ),
    "Moodle, one name twice": (
        {"Ada_1023_file/a.txt": A, "Ada_1024_file/a.txt": A},
        ["Ada_1023_file", "Ada_1024_file"],
    ),
    "Canvas": ({"leeada_1234_5678_code.txt": A, "wuben_1235_5679_code.txt": B}, ["leeada", "wuben"]),
    "Teams": ({"5A/Ada/Quiz/Version 1/code.txt": A, "5A/Ben/Quiz/Version 1/code.txt": B}, ["Ada", "Ben"]),
    "a folder a class": ({"5A/Ada.txt": A, "5B/Ben.txt": f"Here is my code:\n{B}"}, ["5A · Ada", "5B · Ben"]),
    "names inside": ({"1.txt": f"Ada {A}", "2.txt": f"Ben\n{B}"}, ["Ada", "Ben"]),
    "two codes in a file": ({"Ada.txt": f"{A}\n{B}", "Ben.txt": B}, ["Ada", "Ada", "Ben"]),
    "from a Mac": (
        {"Ada.txt": A, "__MACOSX/._Ada.txt": b"\0\5", ".DS_Store": b"\0", "Rene\u0301.txt": B},
        ["Ada", "René"],
    ),
    "seat 1 of two classes": ({"5A.csv": f"座號,代碼\n1,{A}", "5B.csv": f"座號,代碼\n1,{A}"}, ["1", "1"]),
    "a zip in a zip": ({"Ada.zip": zipped({"code.txt": A}), "Ben.zip": zipped({"code.txt": B})}, ["Ada", "Ben"]),
}


@pytest.mark.parametrize("layout", FOLDERS)
def test_a_zip_and_its_unpacked_folder_give_the_same_names(layout, tmp_path):
    members, expected = FOLDERS[layout]
    zipfile.ZipFile(io.BytesIO(zipped(members))).extractall(tmp_path)
    desk = eb.collect(tmp_path)
    assert uploaded(zipped(members)) == ([row["group"] for row in desk.rows], desk.problems) == (expected, [])


def test_every_file_is_used_or_listed():
    members = {"Ada.txt": A, "Ben.docx": zipped({"[Content_Types].xml": ""}), "Cy.txt": "sorry\nlost it", ".x": ""}
    desk = eb.collect(zipped(members))
    assert [row["group"] for row in desk.rows] == ["Ada"]
    assert [problem[:30] for problem in desk.problems] == [
        "Ben.docx: This kind of documen",
        "Cy.txt: There is no code in th",
    ]
    assert desk.notes[1:] == [".x: It is a hidden or system file."]


def test_big5_names_in_a_zip_from_windows():
    data = zipped({"XXXXXX.txt": A}).replace(b"XXXXXX", "王小明".encode("cp950"))
    names, problems = uploaded(data)
    assert (names, ["very few letters" in problem for problem in problems]) == (["王小明"], [True])


def test_each_sheet_of_a_workbook_is_read_with_its_rows_numbers():
    first = [
        ["Class 5A"],
        [],
        ["Time", "座號", "Code"],
        [datetime(2026, 3, 2, 9), 7.0, A[:30] + "\n" + A[30:]],
        [None, 8],
    ]
    names, problems = uploaded(workbook(One=first, Two=[['"Ben', B]]), name="form.xlsx")
    assert (names, problems) == (["7", "Ben"], ["form.xlsx/One, line 5 (8): There is no code on this line."])


def test_a_mended_file_takes_the_place_of_the_damaged_one():
    broken, mended = (f"Name,Code\nAda,{A}\nBen,{code}".encode() for code in (B[:-9], B))
    assert len(uploaded(broken, broken)[1]) == 1
    assert uploaded(b"PK\3\4", broken, mended) == (["Ada", "Ben"], [])
    assert uploaded(mended, f"Name,Code\nCy,{A}\nDee,{B}".encode())[0] == ["Ada", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (lambda: zipped({"big.txt": " " * 5_000_001}), "The limit is 5 MB"),
        (lambda: zipped({f"{n}.png": b"\0\1" * 2_400_000 for n in range(11)}), "more than 50 MB"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({"c.txt": A})})}), "only 2 deep"),
        (lambda: zipped({"xl/workbook.xml": " " * 20_000_001}), "more than 20 MB"),
        (lambda: zipped({"xl/workbook.xml": "<"}), "damaged"),
        (lambda: zipped({"a.txt": A})[:-30], "damaged"),
        (lambda: zipped({"a.txt": A}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({}), "no files"),
        (lambda: workbook(Wide=[[None] * 200 + [A]]), "200 columns"),
        (lambda: b"\xd0\xcf\x11\xe0 an old workbook", "Save it as .xlsx"),
        (lambda: None, "larger than 5 MB"),
    ],
)
def test_what_is_not_opened_says_why(content, cause):
    names, problems = uploaded(content())
    assert (names, cause in problems[-1]) == ([], True), problems


def test_the_count_of_files_is_limited_and_what_was_read_is_kept(monkeypatch):
    monkeypatch.setattr(files, "MOST_FILES", 1)
    assert uploaded(zipped({"Ada.txt": A, "Ben.txt": B})) == (
        ["Ada"], ["class.zip: It holds more than 1 files. The rest were not read."],
    )  # fmt: skip


@pytest.mark.parametrize("path", ["hand-inz", "hand ins/5A/", r"C:\Users\lin\form.xlsx"])
def test_a_mistyped_path_is_called_that(path):
    assert eb.collect(path).problems == [f"{path}: There is no file or folder with this name."]


def test_pasted_text_is_never_opened_as_a_path(tmp_path):
    (tmp_path / "Ada.txt").write_text(A)
    results = inbox()
    results.add_paste(str(tmp_path / "Ada.txt"))
    assert (results.ledger.hand_ins, ["Choose files" in str(problem) for problem in results.problems]) == ([], [True])


def test_the_workbook_library_is_loaded_only_for_a_workbook():
    script = "import sys, eduboard as eb; eb.collect('a\\nb'); sys.exit('openpyxl' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script]).returncode == 0
