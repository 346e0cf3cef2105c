"""The family table: its scorer, its short tour and its printed pages."""

import json
from html import escape
from pathlib import Path

import pytest
from click.testing import CliRunner
from contexts import front_page
from played_games import played
from table.sitter import hear

import eduboard as eb
from eduboard.cli import main
from eduboard.export.family_sheets.page import family_page
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.playing.score_pad import ScorePad
from eduboard.widgets.controls import Button, Tap, in_sight

SAMPLE = json.loads((Path(__file__).parents[1] / "samples/kept-v2-score.json").read_text())
each_game = pytest.mark.parametrize("game", registry.game_names())


@pytest.fixture
def opened(monkeypatch):
    """Opens the scorer on a page that holds these entries."""
    monkeypatch.delenv("JPY_SESSION_NAME", raising=False)
    monkeypatch.delenv("EDUBOARD_AUTOSAVE", raising=False)
    tables = []

    def table_with(game, *entries):
        tables.append(table := eb.family(game))
        table.sent = []
        monkeypatch.setattr(table.link, "tell", table.sent.append)
        hear(table, event="found", entries=json.dumps(list(entries)))
        press(table, "Score it")
        return table

    yield table_with
    for table in tables:
        table.close()


def button(table, name):
    return next(
        each for each in in_sight(table) if isinstance(each, Button) and name in (each.description, each.tooltip)
    )


def press(table, *names):
    for name in names:
        (found := button(table, name)).take(Tap(found.revision))


def double_tap(table, name):
    tap = Tap((found := button(table, name)).revision)
    found.take(tap)
    found.take(tap)


@pytest.mark.parametrize("variant", ["standard", "simple"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_counting_a_played_forest_gives_its_score(players, variant):
    game, pad = played("forest", players, variant=variant), ScorePad("forest")
    pad.set_players(players)
    pad.set_rule("variant", variant)
    for seat, entry in game.position()["seats"].items():
        pad.look_at(seat)
        for tree in entry["trees"]:
            kinds = [animal[:-2] for animal in tree["animals"] if animal]
            pad.add()
            pad.step("height", tree["height"] - 1)
            pad.step("animals", len(kinds))
            pad.step("hives", kinds.count("beehive") * ("bear" in kinds))
            pad.step("wilt", tree["wilt"])
    assert (pad.game.scores(), pad.game.winners()) == (game.scores(), game.winners())


def test_the_rulebooks_flock_is_scored_with_its_working(opened):
    table = opened("tweeeet")
    table.scorer._players.value = 5
    press(table, "+5", "+5", "+", "C", "+5", "E", "+5", "Did not get home", "B", "−")
    assert "(11 + 5 − 1) ÷ 3 = 5" in table.in_words()
    assert "(0 + 0) ÷ 2 = 0" in table.in_words() and "Highest score: A, C, E" in table.in_words()


def test_a_double_tap_adds_or_removes_one_tree_but_steps_twice(opened):
    table = opened("forest")
    press(table, "Add a tree")
    double_tap(table, "Add a tree")
    double_tap(table, "Height +")
    double_tap(table, "Wilted")
    assert [(tree["height"], tree["wilt"]) for tree in table.scorer.pad.items] == [(1, 0), (3, 1)]
    double_tap(table, "Remove this tree")
    assert "A: 1 point" in table.in_words()
    press(table, "Undo")
    assert "A2: height 3 gives 4, wilt −3 → 1" in table.in_words()


@pytest.mark.parametrize(
    ("name", "rule"), [("Animals and hives +", "F6"), ("Hives with a bear +", "F9"), ("Height −", "F6")]
)
def test_a_tree_that_cannot_exist_is_refused_with_its_rule(opened, name, rule):
    table = opened("forest")
    press(table, "Add a tree", "Height +", "Animals and hives +", name)
    assert f"({rule})" in table.in_words()
    assert table.scorer.pad.items == [{"height": 2, "animals": 1, "hives": 0, "wilt": 0}]


def test_fewer_players_lose_no_counts():
    pad = ScorePad("forest")
    pad.set_players(3)
    pad.look_at("C")
    pad.add()
    pad.set_players(2)
    assert (pad.seat, pad.game.scores()) == ("A", {"A": 0, "B": 0})
    pad.set_players(3)
    assert pad.game.scores()["C"] == 1


def test_counts_are_kept_and_a_new_game_leaves_the_last_on_offer(opened):
    first = opened("forest")
    press(first, "Add a tree", "Height +", "Height +", "Score a new game", "Add a tree")
    kept = {
        entry["id"]: entry for entry in (json.loads(each["entry"]) for each in first.sent if each["event"] == "put")
    }
    assert [entry["content"]["seats"]["A"][0]["height"] for entry in kept.values()] == [3, 1]
    press(first, "Earlier work", "Resume it")
    assert "A: 4 points" in first.in_words()


def test_the_stored_sample_opens(opened):
    table = opened("forest", SAMPLE)
    press(table, "Set out", "Resume it")
    assert "height 6 gives 12, animals +2, hive with bear +3 → 17" in table.in_words()
    assert "wilt −3 → −2" in table.in_words()


@pytest.mark.parametrize("key", SAMPLE["content"])
@pytest.mark.parametrize("junk", [None, 9, "x", [], {"variant": []}, {"A": [{}]}, {"A": [3]}, {"A": []}])
def test_damaged_counts_are_not_offered(opened, key, junk):
    assert opened("forest", SAMPLE | {"content": SAMPLE["content"] | {key: junk}}).keeper.offers == []


@each_game
def test_a_link_leads_to_a_short_tour_that_can_be_finished(game):
    page = front_page(f"game={game}&page=family")
    press(page, "Next: try the moves")
    for _ in range(15):
        if "done every stop" not in page.in_words():
            press(page, "Next stop" if "Well done!" in page.in_words() else "Show me")
    assert "done every stop" in page.in_words()
    page.close()


@each_game
def test_the_rules_page_keeps_our_rulings_apart(game):
    published, rulings = family_page(game, Words()).replace("&#39;", "&#x27;").split('<section class="rulings">')
    for rule in registry.spec(game).rulebook.values():
        assert escape(rule.published) in published and escape(rule.published) not in rulings
        assert not rule.rulings or (escape(rule.rulings) in rulings and escape(rule.rulings) not in published)


def test_the_command_writes_the_pages(tmp_path):
    result = CliRunner().invoke(main, ["worksheets", "--lang", "zh-TW", "--folder", str(tmp_path)])
    assert "family-forest.html and family-tweeeet.html" in result.output
    assert "提示卡" in (tmp_path / "family-tweeeet.html").read_text(encoding="utf-8")


def test_a_game_without_the_part_says_so(pebbles):
    with pytest.raises(eb.EduboardError, match="real pieces"):
        eb.family(pebbles)
