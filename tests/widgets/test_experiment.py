"""The lab widget, without a browser. With no event loop, a run ends before the click returns."""

import asyncio
import base64
import csv
import re

import ipywidgets
import pytest

import eduboard as eb
from eduboard.games import registry
from eduboard.lab.measures import measures


def page(widget):
    """All the markup that shows."""
    if "eb-hidden" in widget._dom_classes:
        return ""
    own = widget.value if isinstance(widget, ipywidgets.HTML) else ""
    return own + "".join(map(page, getattr(widget, "children", ())))


def flock_lab(players=("greedy", "random"), change=None, games=20, **more):
    return eb.experiment("tweeeet", list(players), change, games, seed=1, length=5, **more)


def run(lab, prediction):
    lab.form.prediction.label = prediction
    lab.run_button.click()
    return page(lab)


def test_nothing_is_played_before_a_prediction_and_the_button():
    asked = []
    lab = flock_lab([lambda view: asked.append(view) or view.legal_moves()[0], "greedy"])
    lab.run_button.click()
    assert "First choose your prediction" in page(lab)
    assert (asked, lab.results) == ([], None)


def test_a_preset_question_gives_the_rows_of_compare():
    lab = flock_lab(change={"talk": 2}, measure="home", question="Is <b> talk good?")
    assert "Is &lt;b&gt; talk good?" in page(lab)
    assert "the games agree" in run(lab, "No clear difference")
    assert lab.results.frame.equals(eb.compare("tweeeet", ["greedy", "random"], {"talk": 2}, 20, 1, length=5).frame)


@pytest.mark.parametrize(
    ("change", "prediction", "verdict"),
    [
        (None, "Greedy", "the games agree"),
        (None, "Random", "The games say “Greedy”"),
        ({"start_energy": 15}, "It will go up", "the games agree"),
        ({"players": ["random", "random"]}, "It will go up", "The games say “It will go down”"),
    ],
)
def test_the_prediction_is_held_against_the_games(change, prediction, verdict):
    assert verdict in run(flock_lab(change=change, measure="score", games=30), prediction)


@pytest.mark.parametrize("game", registry.game_names())
def test_every_change_and_measure_on_the_menus_makes_a_question(game):
    lab = eb.experiment(game, 3, games=1)
    for index in range(1, len(lab.form.change.options)):
        lab.form.change.index = index
        lab.form.measure.index = index % len(measures(game))
        base, changed = lab.form.plan(0).setups
        assert (base.line_up, base.house_rules) != (changed.line_up, changed.house_rules)
        assert "eb-notice" not in page(lab)
    assert "Play more games to find out" in run(lab, "It will go up")


def test_editing_the_players_keeps_the_change_and_clears_the_prediction():
    lab = eb.experiment("tweeeet", 4)
    lab.form.change.label = "Players 1, 3 → Selfish"
    lab.form.prediction.index = 1
    lab.form.players[1].label = "Random"
    assert lab.form.plan(0).setups[1].line_up == ["selfish", "random", "selfish", "greedy"]
    assert lab.form.prediction.index == 0


def test_the_download_holds_the_prediction_as_it_was_before_the_run():
    lab = flock_lab(games=2)
    lab.form.reason.value = "=牠很貪心"
    run(lab, "Random")
    lab.form.prediction.label = "Greedy"
    lines = base64.b64decode(re.search('base64,([^"]+)"', page(lab))[1]).decode("utf-8-sig").splitlines()
    assert len(lines) == 1 + 2 * 2
    assert lines[1].endswith('"Random","\'=牠很貪心"')


def test_the_download_calls_set_ups_and_bots_what_the_screen_does():
    lab = eb.experiment("forest", ["tall-tree", "greedy"], {"cards": {"lightning": 0}}, games=1)
    shown = run(lab, "It will go up")
    rows = csv.DictReader(base64.b64decode(re.search('base64,([^"]+)"', shown)[1]).decode("utf-8-sig").splitlines())
    names = {row[column] for row in rows for column in ("setup", "bot")}
    assert names == {"The deck: All cards", "The deck: No lightning", "Tall tree", "Greedy"}
    assert all(name in shown for name in names - {"Greedy"})  # Its wins only mirror those of the other.


@pytest.mark.parametrize("menu", ["measure", "change", "count", "players"])
def test_a_run_is_shown_only_beside_its_own_question(menu):
    lab = flock_lab(games=2)
    before = run(lab, "Greedy")
    chooser = lab.form.players[0] if menu == "players" else getattr(lab.form, menu)
    chooser.index += 1
    assert "change the menus back" in page(lab)
    assert not any(part in page(lab) for part in ("<polyline", "You predicted", "Download CSV"))
    chooser.index -= 1
    lab.form.games.index += 1
    assert page(lab) == before


def test_a_menus_change_to_a_preset_deck_says_that_both_hold():
    lab = eb.experiment("forest", cards={"logger": 0})
    lab.form.change.label = "The deck: No loggers, and also: No lightning"
    assert lab.form.plan(0).setups[1].house_rules == {"cards": {"logger": 0, "lightning": 0}}


def test_a_run_lets_clicks_in_and_stop_keeps_the_games_so_far():
    async def lesson():
        lab = flock_lab(games=5000)
        run(lab, "Greedy")
        while "<polyline" not in page(lab):
            await asyncio.sleep(0)
        assert (lab.run_button.description, lab.form.change.disabled) == ("Stop", True)
        lab.run_button.click()
        while lab.results is None:
            await asyncio.sleep(0)
        return lab

    lab = asyncio.run(lesson())
    assert lab.results.interrupted
    assert f"stopped after {lab.results.games} of 5000 games" in page(lab)
    assert (lab.run_button.description, lab.form.change.disabled) == ("Run", False)


def test_a_replay_opens_at_the_start_of_that_game_and_closing_leaves_no_widget():
    def replay():
        lab = flock_lab(change={"sight": 1}, games=3)
        run(lab, "It will go up")
        lab.replay_number.value, lab.replay_side.label = 2, "With the change"
        lab.replay_button.click()
        assert "Game 2. A: Random, B: Greedy" in page(lab)
        assert lab.table.game.history() == []
        assert lab.table.game.lines()[0].state == lab.results.replay(2, "sight=1").here.state
        lab.back_button.click()
        assert "Download CSV" in page(lab)
        lab.close()
        return len(ipywidgets.widgets.widget._instances)

    assert replay() == replay()


def test_a_bot_that_fails_shows_why_and_where():
    def lost(view):
        return view.no_such_field

    lab = flock_lab([lost, "greedy"])
    assert "no_such_field" in run(lab, "lost")
    assert lab.run_button.description == "Run"
    lab.mishap_button.click()
    assert lab.table.game.to_move == "A"


@pytest.mark.parametrize(
    ("preset", "cause"),
    [
        ({"games": 10**5}, "1 to 5000"),
        ({"measure": "home"}, "trees"),
        ({"question": 7}, "text"),
        ({"change": 1}, "what"),
    ],
)
def test_a_bad_preset_is_named(preset, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.experiment("forest", **preset)


def test_on_a_board_the_form_offers_only_what_works_there_and_says_what_is_dealt():
    board, bots, measures = ("forest", "tall-or-wide"), ["greedy", "random"], {"<i>hit": "struck on seat"}
    lab = eb.experiment(board, bots, games=10, seed=1, measure="<i>hit", measures=measures)
    assert [label for label, _ in lab.form.count.options] == ["2 players"]
    assert not [label for label, _ in lab.form.change.options if label.startswith("The deck")]
    assert "cannot see" in page(lab)
    assert "change seats" not in page(lab)
    shown = run(lab, "Greedy (A)")
    assert "cannot see" in lab._conclusion.value
    assert "&lt;i&gt;hit" in shown
    assert "<i>hit" not in shown
    assert lab.results.frame.equals(eb.simulate(board, bots, 10, 1, measures=measures).frame)
    lab.replay_button.click()
    assert lab.table.game.view("A") == eb.scenario(*board).view("A")


def test_a_measure_that_is_the_same_for_every_seat_puts_nobody_ahead():
    lab = flock_lab(measure="length", measures={"length": lambda game, seat: len(game.history())})
    assert "the games agree" in run(lab, "Nobody is clearly ahead")


def test_a_failing_measure_is_named_and_frees_the_form():
    lab = flock_lab(measures={"mine": lambda game, seat: None})
    assert "“mine” gave None" in run(lab, "Greedy")
    assert not lab.form.measure.disabled


def test_a_sweep_is_sent_to_compare():
    with pytest.raises(eb.EduboardError, match="use compare"):
        flock_lab(change={"talk": [0, 3]})
