"""A teacher's puzzle from the editor to the class, and any code in any box."""

import base64
import re
from contextlib import ExitStack, closing
from dataclasses import replace
from html import escape, unescape
from pathlib import Path

import ipywidgets
import pytest
from click.testing import CliRunner
from contexts import front_page
from handed_in import hand_in

import eduboard as eb
from eduboard.cli import link
from eduboard.context import APP, Context
from eduboard.export import qr
from eduboard.formats import envelope, puzzle_codes
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.games import registry
from eduboard.games.puzzle_sets import LONGEST_WORDING, PuzzleSet, generate, kinds, puzzle_set
from eduboard.widgets.controls import in_sight

SAMPLE = Path(__file__).parents[1] / "samples" / "shared-puzzle-v2.txt"
ADDRESS = "http://192.0.2.7:8866/?token=abc"
WORDING = "<b>小鳥</b> {seat} & {0}: home?"
TWO_BIRDS = {
    "game": "tweeeet",
    "strips": ["...B.S.~S", ".NN..~.C.", "~.....~..", "~.......~", "O.O.O.O.O"],
    "birds": {"A": {"at": "b0", "energy": 3}, "B": {"at": "a0", "energy": 7}},
}


def find(panel, kind, description):
    return next(w for w in in_sight(panel) if isinstance(w, kind) and w.description == description)


def press(panel, *labels):
    for label in labels:
        find(panel, ipywidgets.Button, label).click()


def words(panel):
    return " ".join(w.value for w in in_sight(panel) if isinstance(w, ipywidgets.HTML))


def shown(panel):
    return [type(w).__name__ for w in in_sight(panel) if type(w).__name__ in ("Quiz", "Desk", "Table")]


@pytest.fixture
def made():
    with ExitStack() as stack:
        yield lambda widget: stack.enter_context(closing(widget))


@pytest.fixture
def editor(made):
    editor = made(eb.edit(TWO_BIRDS))
    press(editor, "More", "Puzzle")
    find(editor, ipywidgets.Dropdown, "Kind of puzzle").value = "get-home"
    find(editor, ipywidgets.Textarea, "Your own wording, if you like").value = WORDING
    return editor


def test_a_bird_that_a_puzzle_takes_away_is_named(editor, made):
    assert "Bird B is taken off the map" in words(editor)
    assert "Bird B is taken off the map" in words(made(eb.puzzles(eb.from_position(TWO_BIRDS), "get-home")))


@pytest.mark.parametrize("game", registry.game_names())
def test_every_kind_says_when_it_alters_the_position(game):
    engine, altered = registry.engine(game), 0
    states = [eb.scenario(game, name).here.state for name in registry.spec(game).activities.scenarios]
    states += [eb.from_position(TWO_BIRDS).here.state] * (game == TWO_BIRDS["game"])
    for state in (*states, *(generate(game, kind, 1, 1, 0).state for kind in kinds(game))):
        built = engine.write_position(state)
        for kind in kinds(game):
            try:
                asked = puzzle_set(eb.Game(engine, state), kind)
                (puzzle,) = asked.puzzles
            except eb.EduboardError:
                continue
            # The limits on a hand and on sight are lifted, which takes nothing away.
            if engine.write_position(puzzle.state) | {"rules": None} != built | {"rules": None}:
                altered += 1
                assert asked.changes(puzzle), kind
    assert altered


def test_the_link_opens_the_teachers_wording_without_their_answer(editor, made):
    editor.context = Context(notebook=APP, address=ADDRESS)
    press(editor, "Try it")
    editor.trial._answer(editor.trial.progress.puzzle.solution)
    press(editor, "Back to the editor", "Give it to the class")
    assert 'class="eb-qr"' in words(editor)
    shared = [puzzle_codes.from_code(code) for code in re.findall(r"EDUB1[\w-]+(?=</textarea>)", words(editor))]
    assert [(each.tag, each.attempts, each.puzzles.wording) for each in shared] == [("", (None,), WORDING)] * 2
    page = made(front_page(unescape(re.search(r"8866/\?([^<]+)</textarea>", words(editor))[1])))
    assert escape(WORDING) in words(page) and WORDING not in words(page)
    page.opened._answer(page.opened.progress.puzzle.solution)
    assert [row["right"] for row in made(eb.collect(page.opened.code())).rows] == [1]


def test_the_key_is_apart_and_a_notebook_guesses_no_link(editor):
    press(editor, "Give it to the class")
    assert "A notebook has no address" in words(editor) and "code=" not in words(editor)
    sheet, key = (base64.b64decode(data).decode() for data in re.findall(r'html;base64,([^"]*)', words(editor)))
    assert WORDING in unescape(sheet) and WORDING not in sheet + key
    assert 'class="solution"' in key and 'class="solution"' not in sheet


def test_a_live_class_gives_the_code_and_no_link_that_would_not_open_it(editor, tmp_path):
    editor.context = Context(notebook=APP, address=ADDRESS, classes_folder=tmp_path)
    press(editor, "Give it to the class")
    assert "Share the code instead." in words(editor) and "code=" not in words(editor)


def test_too_long_a_wording_is_refused_and_stays(editor):
    box = find(editor, ipywidgets.Textarea, "Your own wording, if you like")
    box.value = "x" * (LONGEST_WORDING + 1)
    press(editor, "Give it to the class")
    assert "at most 160 fit" in words(editor) and (editor.trial, len(box.value)) == (None, 161)
    asked = replace(puzzle_set(eb.from_position(TWO_BIRDS), "get-home"), wording=box.value)
    with pytest.raises(eb.EduboardError, match="at most 160 fit"):
        puzzle_codes.from_code(PuzzleWork.blank(asked).code())


def test_only_a_wording_needs_version_2():
    asked = puzzle_codes.from_code(SAMPLE.read_text()).puzzles
    assert (asked.wording, asked.puzzles[0].kind) == (WORDING, "get-home")
    versions = [envelope.unpack(PuzzleWork.blank(each).code())[1][0] for each in (asked, replace(asked, wording=""))]
    assert versions == [2, 1]


def test_a_long_code_still_fits_a_qr_code():
    assert qr.to_svg(f"{ADDRESS}&code=EDUB1{'A7' * 700}", "")


def test_the_command_links_to_a_puzzle_but_to_no_hand_in():
    assert f"&code={SAMPLE.read_text().strip().replace('-', '')}" in run_link(SAMPLE.read_text()).output
    assert "would give its answers away" in str(run_link(hand_in("+-...").code()).exception)


def run_link(code):
    return CliRunner().invoke(link.command, [ADDRESS, "--code", code])


@pytest.fixture(scope="module")
def others():
    """Each kind of code for puzzles, and what it opens as."""
    return [
        (PuzzleWork.blank(PuzzleSet("forest", ("lightning",))).code(), "Quiz"),
        (hand_in("+-...").code(), "Quiz"),
    ]


def paste(panel, code):
    find(panel, ipywidgets.Textarea, "Paste a code here").value = f"Owls: {code}"
    press(panel, "Open the code")


@pytest.mark.parametrize(
    ("start", "way_in", "way_back"),
    [
        (lambda: eb.play("forest", 2, seed=1), ("More", "Save"), "Back to the table"),
        (lambda: eb.play("forest"), (), "Back to the table"),
        (lambda: eb.edit("tweeeet"), ("More", "Share"), "Back to the editor"),
    ],
)
def test_any_code_opens_in_any_box_with_a_way_back(made, others, start, way_in, way_back):
    panel = made(start())
    press(panel, *way_in)
    before = list(in_sight(panel))
    for code, opens_as in others:
        paste(panel, code)
        assert shown(panel)[-1] == opens_as
        press(panel, way_back)
        assert list(in_sight(panel)) == before


def test_the_front_page_takes_any_code(made, others):
    for code, opens_as in (*others, (eb.new_game("forest", seed=1).code(), "Table")):
        page = made(front_page())
        press(page, "Open a code")
        paste(page, code)
        assert shown(page) == shown(made(front_page(f"code={code}"))) == [opens_as]
    assert "This link does not work" in words(made(front_page(f"code={code[:-3]}")))


def test_the_editor_opens_the_other_game_at_a_table(made):
    editor = made(eb.edit("tweeeet"))
    press(editor, "More", "Share")
    paste(editor, eb.new_game("forest", seed=1).code())
    press(editor, "Carry on")
    assert (editor.trial.game.name, editor.position()["game"]) == ("forest", "tweeeet")


def test_the_desk_opens_a_shared_puzzle_and_keeps_its_table(made, others):
    desk = made(eb.collect(others[1][0]))
    desk.box.value = others[0][0]
    press(desk, "Add to the table")
    assert (shown(desk), len(desk.rows), desk.problems) == (["Desk", "Quiz"], 1, [])
