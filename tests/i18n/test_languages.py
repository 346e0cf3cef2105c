"""The catalogues are whole, and nothing that a widget shows goes round them."""

import base64
import json
import re
import string
import subprocess
import sys
import zlib
from html.parser import HTMLParser
from pathlib import Path
from random import Random

import catalogues
import ipywidgets
import pytest
from contexts import front_page
from handed_in import hand_in, wrong_answer
from matplotlib.text import Text
from played_games import explored, played
from table.sitter import make, tap_at, widgets_in

import eduboard as eb
from eduboard.export.family_sheets.page import family_page
from eduboard.export.poster import poster
from eduboard.export.replay.page import replay_page
from eduboard.games import puzzle_sets as puzzles
from eduboard.games import registry
from eduboard.i18n.words import UNITS, Words, languages
from eduboard.links import Destination
from eduboard.scene.shapes import Label
from eduboard.widgets.canvas.board import Board

ZH = "zh-TW"
say = Words(ZH)
each_language = pytest.mark.parametrize("lang", languages()[1:])
each_game = pytest.mark.parametrize("game", ["forest", "tweeeet"])


@pytest.fixture(scope="module")
def in_source():
    return {(folder, each.id) for folder, catalogue in catalogues.extract().items() for each in catalogue if each.id}


@pytest.fixture(scope="module")
def on_disk():
    return {
        lang: {(folder, each.id): each for folder, po in catalogues.read(lang).items() for each in po if each.id}
        for lang in languages()[1:]
    }


def test_chinese_is_on_offer():
    assert ZH in languages()


@each_language
def test_every_message_is_translated_and_none_is_dead_or_fuzzy(lang, in_source, on_disk):
    done = {key for key, each in on_disk[lang].items() if all(catalogues.forms(each)) and not each.fuzzy}
    advice = f"Run python tests/catalogues.py {lang}, and translate what it lists."
    assert in_source - done == set(), advice
    assert set(on_disk[lang]) - in_source == set(), advice


def placeholders(template):
    return {(name, spec) for _, name, spec, _ in string.Formatter().parse(template) if name is not None}


def without_units(found):
    return {(name, "" if spec in UNITS else spec) for name, spec in found}


@each_language
def test_translations_keep_the_placeholders(lang, on_disk):
    """A count may drop its unit, for a language that words it another way there."""
    for each in on_disk[lang].values():
        wanted = placeholders(catalogues.key(each.id))
        for text in filter(None, catalogues.forms(each)):
            found = placeholders(text)
            assert without_units(found) == without_units(wanted), each.id
            assert found <= wanted | without_units(wanted), each.id


def test_chinese_has_full_width_punctuation(on_disk):
    half_width = re.compile(r"[一-鿿][,.:;!?()]|[,;!?(][一-鿿]|[“”]")
    assert [text for each in on_disk[ZH].values() for text in catalogues.forms(each) if half_width.search(text)] == []


def test_the_chinese_lessons_name_real_buttons(on_disk):
    known = {text for each in on_disk[ZH].values() for text in catalogues.forms(each)}
    for path in (Path(__file__).parents[2] / "notebooks" / ZH).glob("*.ipynb"):
        lesson = "".join("".join(cell["source"]) for cell in json.loads(path.read_text(encoding="utf-8"))["cells"])
        assert set(re.findall(r"(?:按|按三次|切換|貼到|裡有)「(.+?)」", lesson)) - known == set(), path.name


def test_only_literal_first_arguments_are_extracted():
    source = 'self.say("a", x=Message("b" if y else "c")); say(TITLES["no"]); print("no"); Nn_("one", "many")'
    assert list(catalogues.templates(source)) == ["a", "b", "c", ("one", "many")]


def test_an_update_keeps_translations_and_drops_dead_messages(tmp_path, monkeypatch):
    monkeypatch.setattr(catalogues, "PACKAGE", tmp_path)
    monkeypatch.setattr(catalogues, "LOCALE", tmp_path / "locale")
    for folder, source in {"core": 'say("Go")', "lab": 'say("Go"); say("Run"); say("Old")'}.items():
        (tmp_path / folder).mkdir()
        (tmp_path / folder / "one.py").write_text(source)
    assert catalogues.update("fr") == [("core", "Go"), ("lab", "Run"), ("lab", "Old")]
    lab = tmp_path / "locale" / "fr" / "lab.po"
    lab.write_text(lab.read_text().replace('"Run"\nmsgstr ""', '"Run"\nmsgstr "Lancer"'))
    translated = lab.read_text()

    (tmp_path / "core" / "one.py").write_text('say("Go"); say("Run")')
    assert catalogues.update("fr", only=["core"]) == [("core", "Go")]
    assert lab.read_text() == translated
    (tmp_path / "lab" / "one.py").write_text('say("Run")')
    catalogues.update("fr")
    assert not lab.exists()
    assert catalogues.read("fr")["core"]["Run"].string == "Lancer"


def test_a_piece_is_found_by_its_chinese_name_before_any_game_is_loaded():
    script = "import eduboard as eb; assert eb.explain('forest', '石虎').screen.visit.stop.topic == 'cat'"
    subprocess.run([sys.executable, "-c", script], check=True)


class Reader(HTMLParser):
    """Gathers what is shown or read aloud, leaving out code."""

    def __init__(self):
        super().__init__()
        self.texts, self._in_code, self._pages = set(), 0, set()

    def handle_starttag(self, tag, attrs):
        self._in_code += tag in ("style", "script", "code", "pre")
        self.texts.update(text for name, text in attrs if name in ("aria-label", "title", "alt", "placeholder"))

    def handle_endtag(self, tag):
        self._in_code -= tag in ("style", "script", "code", "pre")

    def handle_data(self, data):
        if not self._in_code:
            self.texts.add(data)

    def read(self, page):
        if page not in self._pages:
            self._pages.add(page)
            self.feed(page)

    def look(self, root):
        for widget in widgets_in(root, visible_only=False):
            self.texts.update(getattr(widget, name, "") for name in ("description", "tooltip", "placeholder"))
            self.texts.update(getattr(widget, "_options_labels", ()))
            if isinstance(widget, ipywidgets.HTML):
                self.read(widget.value)
            elif isinstance(widget, Board):
                self.texts.update(shape.text for shape in widget.scene.shapes if isinstance(shape, Label))
                self.texts.update(hit.label for hit in widget.scene.hits)

    def press(self, root, *names):
        """Buttons in turn, by their English names."""
        for name in names:
            buttons(root, say(name))[0].click()
            self.look(root)

    def poke(self, root, clicks):
        """Click things on the board at random, as a child does who is finding out."""
        rng = Random(1)
        for _ in range(clicks):
            board = root.stage.board
            tap_at(board, *rng.choice(board.scene.hits).centre)
            self.look(root)


def buttons(root, text=None):
    return [w for w in widgets_in(root) if isinstance(w, ipywidgets.Button) and text in (None, w.description)]


# Names that stay as they are. One letter is a seat, a hex or a strip's code.
KEPT = re.compile(
    r"CSV|QR|JavaScript|JupyterLab|Page Up|Page Down|Home|End|English|EDUB1\S*|https?://\S+|sun bear lightning"
)


@pytest.fixture
def reader():
    """Whatever it has seen by the end of the test must be Chinese."""
    found = Reader()
    yield found
    texts = set(filter(None, found.texts))
    assert any(re.search("[一-鿿]", text) for text in texts)
    assert sorted(text for text in texts if re.search("[A-Za-z][a-z]+", KEPT.sub("", text))) == []


@each_game
def test_the_table(game, reader):
    table = eb.play(game, lang=ZH, seed=3)
    reader.look(table)
    reader.press(table, "Start the game")
    reader.poke(table, 25)
    table.close()

    table = eb.play(played(game, 4, moves=5), ["", "小艾", "", ""], mode="study", lang=ZH)
    reader.press(table, "Back", "Forward", "Story", "Explore", "Step by step", "Step by step", "Last", "More", "Help")
    reader.press(
        table, "Teacher", "Vote on a move", "Reveal", "Cancel", "Coach", "Give me a hint", "Explore", "What if?"
    )
    make(table, table.game.legal_moves()[0])
    reader.look(table)
    table.close()

    ended = played(game, 2, **({"length": 5} if game == "tweeeet" else {}))
    table = eb.play(ended, ["", eb.bot("greedy")], lang=ZH)
    reader.look(table)
    reader.press(table, "Explore", "Back")
    table.close()

    table = eb.play(explored(game, notes=["筆記"]), mode="study", lang=ZH)
    reader.press(table, "Explore", "Compare")
    table.close()


@each_game
def test_the_tour(game, reader):
    tour = eb.tour(game, lang=ZH)
    for number, stop in enumerate(registry.spec(game).activities.stops):
        reader.press(tour, *["Next stop"] * (number > 0), *["Show me"] * len(stop.tasks))
    reader.press(tour, "Step through it")
    tour.close()


@each_game
def test_the_puzzles(game, reader):
    for kind in puzzles.kinds(game):
        quiz = eb.puzzles(game, kind, count=1, lang=ZH)
        puzzle = quiz.stage.screen.puzzle
        reader.press(quiz, "Hint")
        reader.texts.update(quiz.say.tell(hint.text) for hint in puzzle.hints())
        quiz._answer(wrong_answer(puzzle))
        reader.look(quiz)
        reader.press(quiz, "Show the answer", "More", "Next")
        quiz.close()


@each_game
def test_the_editor(game, reader):
    editor = eb.edit(game, lang=ZH)
    for tab in editor._tabs.values():
        tab.click()
        reader.poke(editor, 3)
    reader.texts.update(editor.say.tell(tool.tip) for tray in editor._bench.editing.trays.values() for tool in tray)
    editor.close()


@each_game
def test_the_lab(game, reader):
    change = {"forest": {"cards": {"lightning": 12}}, "tweeeet": {"talk": 0}}[game]
    lab = eb.experiment(game, ["random", "greedy"], change, games=2, seed=1, lang=ZH)
    reader.press(lab, "Run")
    lab.form.prediction.index = 1
    reader.press(lab, "Run", "Replay")
    reader.read(lab.results._repr_html_())
    reader.texts.add(repr(lab.results))
    reader.texts.update(text.get_text() for text in lab.results.plot("score").findobj(Text))
    lab.close()


@each_game
def test_the_nature_cards(game, reader):
    cards = eb.nature(game, lang=ZH)
    while cards.piece not in cards.guesses:
        reader.press(cards, "True in nature", "Next card")
    cards.close()


@each_game
def test_the_family_table(game, reader):
    table = eb.family(game, lang=ZH)
    reader.press(table, "Learn", "Print", "Score it", *["Add a tree"] * (game == "forest"), "+", "No")
    reader.read(family_page(game, say))
    table.close()


@each_game
def test_the_class_results(game, reader):
    codes = [hand_in("+-.", game).code(), hand_in("--+", game).code(), played(game, moves=6).code()]
    desk = eb.collect("\n".join([f"石虎隊 {codes[0]}", *codes[1:], codes[0][:-3]]), lang=ZH)
    reader.press(desk, "Watch", "Play their answer", "Show the answer", "Start again")
    reader.texts.add(desk.csv().decode().splitlines()[0])
    desk.close()


def test_the_front_page_and_its_poster(reader):
    page = front_page(f"lang={ZH}")
    reader.look(page)
    reader.press(page, "Your name", "← Front page", "Lessons", "Spot the danger")
    reader.read(poster("https://example.org/", Destination(lang=ZH, game="forest", seed=1)))
    page.close()


@each_game
def test_the_replay_page(game, reader):
    page = replay_page(explored(game, notes=["筆記"]), ZH)
    reader.read(page)
    film = json.loads(zlib.decompress(base64.b64decode(re.search('<script id="film"[^>]*>(.*?)</script>', page)[1])))
    for markup in (*film["markup"], *(move["story"] for move in film["moves"])):
        reader.read(markup)
