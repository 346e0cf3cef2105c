"""simulate and compare: the rows, the seats, the workers and pupils' bots."""

import csv
import io
import random
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import count

import numpy as np
import pytest
from click.testing import CliRunner

import eduboard as eb
from eduboard.cli import main
from eduboard.formats.spreadsheet import csv_bytes
from eduboard.lab import playing
from eduboard.lab.plan import make_plan

GAMES = ("forest", "tweeeet")


def first_move(view):
    return view.legal_moves()[0]


def read_csv(content):
    return list(csv.reader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def seated(game, players):
    """The bots from seat A on, in each game of one whole cycle."""
    (setup,) = make_plan(game, players, {}, [], 1, 0).setups
    return [[setup.line_up[place] for place in seating] for seating in setup.seatings]


@pytest.mark.parametrize("game", GAMES)
def test_each_row_is_what_its_replay_shows(game):
    results = eb.simulate(game, ["greedy", "random", "random"], games=4, seed=1)
    assert len(results.frame) == 12
    for number, rows in results.frame.groupby("game"):
        replayed = results.replay(number)
        assert replayed.is_over
        assert list(rows.score) == [float(score) for score in replayed.scores().values()]
        assert list(rows.seat[rows.win > 0]) == replayed.winners()
        assert set(rows.moves) == {len(replayed.history())}
        replayed.goto(0)
        assert replayed.position() == eb.new_game(game, 3, seed=rows.deal.iloc[0]).position()


def test_a_win_is_shared_by_tied_seats_in_forest_and_whole_for_team_mates_in_tweeeet():
    def planter(view):
        return next((move for move in view.legal_moves() if move.action in ("end", "discard")), first_move(view))

    tied = eb.simulate("forest", [planter] * 3, games=1, seed=1, cards={"macaque": 0}).frame
    assert (list(tied.score), list(tied.win)) == ([16, 16, 15], [0.5, 0.5, 0])
    flock = eb.simulate("tweeeet", 4, games=8, seed=1, length=5).frame
    assert set(flock.groupby(["game", "team"]).win.nunique()) == {1}
    assert set(flock.groupby("game").win.sum()) == {2}


def test_home_says_which_birds_reached_a_nest():
    results = eb.simulate("tweeeet", ["random"] * 4, games=3, seed=2, length=7)
    birds = [bird for number in (1, 2, 3) for bird in results.replay(number).position()["birds"].values()]
    assert list(results.frame.home) == [bird["at"] is not None for bird in birds]
    assert set(results.frame.home) == {True, False}


def test_in_forest_each_bot_has_each_seat_and_follows_each_other_bot_equally_often():
    bots = ["greedy", "random", "guardian", "attacker"]
    cycle = seated("forest", bots)
    assert cycle[0] == bots
    assert all({seating[seat] for seating in cycle[:4]} == set(bots) for seat in range(4))
    follows = Counter((seating[seat - 1], seating[seat]) for seating in cycle for seat in range(4))
    assert (len(follows), set(follows.values())) == (12, {8})


def test_in_tweeeet_team_mates_stay_together_and_take_every_seat():
    bots = ["greedy", "random", "selfish", "team-player", "nearest-food", "richest-food"]
    cycle = seated("tweeeet", bots)
    assert all(set(seating[0::2]) in (set(bots[0::2]), set(bots[1::2])) for seating in cycle)
    assert all(sorted(seating[seat] for seating in cycle) == sorted(bots) for seat in range(6))


def test_unequal_teams_change_sides_whole_unless_they_are_mixed():
    assert seated("tweeeet", ["greedy", "random", "greedy"]) == [
        ["greedy", "random", "greedy"],
        ["random", "greedy", "random"],
    ]
    mixed = seated("tweeeet", ["random", "greedy", "greedy"])
    assert Counter(seating.index("random") for seating in mixed) == {0: 2, 1: 2, 2: 2}


def test_the_same_seed_gives_the_same_rows_on_two_workers_even_for_a_bot_that_uses_global_chance():
    def dice(view):  # Local, like a notebook's functions: no worker can import it.
        return random.choice(view.legal_moves())

    before = random.getstate()
    one, two, other = (
        eb.compare("tweeeet", [dice, "random"], {"talk": 0}, games=6, seed=seed, jobs=jobs).frame
        for seed, jobs in ((5, 1), (5, 2), (6, 1))
    )
    assert one.equals(two)
    assert not one.score.equals(other.score)
    eb.simulate("tweeeet", [dice, dice], games=1, seed=1)
    assert random.getstate() == before


@pytest.mark.parametrize("jobs", [1, 2])
def test_a_failing_bot_is_named_with_its_position(jobs):
    def clumsy(view):
        return "fly z99"

    with pytest.raises(eb.EduboardError, match="clumsy chose 'fly z99'") as caught:
        eb.simulate("tweeeet", [clumsy, "greedy"], games=4, seed=1, jobs=jobs)
    assert eb.from_position(caught.value.position).to_move == caught.value.seat


def test_a_printing_bot_is_mentioned_once(capsys):
    def chatty(view):
        print("tweet")
        return first_move(view)

    assert str(eb.simulate("tweeeet", [chatty, "greedy"], games=3, seed=1)).count("tweet") == 1
    assert capsys.readouterr().out == ""


def test_two_functions_of_one_name_are_kept_apart():
    bots = [lambda view: view.legal_moves()[0], lambda view: view.legal_moves()[-1]]
    assert list(eb.simulate("tweeeet", bots * 2, games=1).frame.bot) == ["lambda", "lambda 2"] * 2


def test_an_interrupt_keeps_the_games_so_far(monkeypatch):
    whole = eb.compare("tweeeet", 2, {"sight": 1}, games=3, seed=1, length=4).frame
    deals, deal = count(), playing.Plan.deal

    def interrupted_in_the_second_half_of_game_4(*args):
        if next(deals) == 7:
            raise KeyboardInterrupt
        return deal(*args)

    monkeypatch.setattr(playing.Plan, "deal", interrupted_in_the_second_half_of_game_4)
    results = eb.compare("tweeeet", 2, {"sight": 1}, games=100, seed=1, length=4)
    assert results.interrupted
    assert results.frame.equals(whole)
    assert "stopped after 3 of 100 games" in str(results)


def test_a_game_without_end_is_given_up(monkeypatch):
    monkeypatch.setattr(playing, "LONGEST_GAME", 5)
    with pytest.raises(eb.EduboardError, match="Game 1 was not over after 5 moves"):
        eb.simulate("forest", games=1)


def test_both_sides_of_a_comparison_have_the_same_deals_and_seats():
    players = ["greedy", "random"]
    results = eb.compare("forest", players, {"max_plays": 1}, games=3, seed=4, guard="forest")
    for name, rules in (("base", {}), ("max_plays=1", {"max_plays": 1})):
        side = results.frame[results.frame.setup == name].drop(columns="setup").reset_index(drop=True)
        assert side.equals(eb.simulate("forest", players, games=3, seed=4, guard="forest", **rules).frame)
    base, changed = (results.replay(2, setup) for setup in ("base", 1))
    base.goto(0)
    changed.goto(0)
    assert changed.position()["rules"]["max_plays"] == 1
    assert base.position()["deck"] == changed.position()["deck"]


def test_a_change_to_a_dictionary_keeps_its_other_entries():
    same = eb.compare("tweeeet", change={"food": {"nut": 1}}, food={"beetle": 10}, games=10, seed=1, length=5)
    assert {found["mean"] for found in same.summary().differences} == {0}
    assert list(same.frame.setup.unique()) == ["base", "food={'nut': 1}"]
    changes = [{"cards": {"lightning": 0}}, {"cards": {"logger": 9}}, {"cards": {}}]
    decks = eb.compare("forest", change=changes, cards={"logger": 0}, games=1)
    assert [decks.replay(1, side).position().get("rules", {}).get("cards") for side in range(4)] == [
        {"logger": 0},
        {"logger": 0, "lightning": 0},
        {"logger": 9},
        None,
    ]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: eb.simulate("forrest"), "Did you mean 'forest'"),
        (lambda: eb.simulate("forest", ["gredy", "random"]), "Did you mean 'greedy'"),
        (lambda: eb.simulate("forest", ["selfish", "random"]), "does not play this game"),
        (lambda: eb.simulate("forest", "greedy"), "a bot for each seat"),
        (lambda: eb.simulate("forest", ["greedy"]), "2 to 4 bots, not 1"),
        (lambda: eb.simulate("forest", 9), "players must be"),
        (lambda: eb.simulate("forest", games=0), "games must be"),
        (lambda: eb.simulate("forest", games=10**9), "games must be"),
        (lambda: eb.simulate("forest", jobs=0), "jobs must be"),
        (lambda: eb.simulate("forest", jobs=np.array([1, 2])), "jobs must be"),
        (lambda: eb.puzzles("forest", kind=np.array(["storm", "lightning"])), "kind: array"),
        (lambda: eb.simulate("forest", seed="x"), "seed must be"),
        (lambda: eb.simulate("forest", lang="xx"), "lang"),
        (lambda: eb.simulate("forest", gaurd="forest"), "Did you mean 'guard'"),
        (lambda: eb.compare("forest"), "what to change"),
        (lambda: eb.compare("forest", 2, [{"guard": "forest"}, "ending"]), "what to change"),
        (lambda: eb.compare("forest", 2, [{"guard": "forest"}] * 2), "twice"),
        (lambda: eb.compare("tweeeet", 2, {"talk": -1}), "talk must be"),
        (lambda: eb.simulate("tweeeet", games=1).replay(2), "from 1 to 1"),
        (lambda: eb.simulate("tweeeet", games=1).summary("hom"), "Did you mean 'home'"),
        (lambda: eb.simulate("tweeeet", games=1).summary(by="colour"), "bot, seat"),
        (lambda: eb.simulate("tweeeet", games=1).to_csv("no/such/folder.csv"), "cannot be written"),
    ],
)
def test_bad_input_is_named(call, words):
    with pytest.raises(eb.EduboardError, match=words):
        call()


def test_no_cell_of_a_csv_becomes_a_formula():
    formulas = ["=1+1", "+1", "-1+A1", "@SUM(A1)", " =1", "\t1", "＝1+1"]
    content = csv_bytes(["=name"], [[text] for text in formulas] + [["小明;=1", -3, Fraction(5, 2), None, True]])
    assert content.startswith(b"\xef\xbb\xbf")
    assert read_csv(content)[:-1] == [[f"'{text}"] for text in ["=name", *formulas]]
    assert content.endswith('"小明;=1",-3,2.5,"",1\r\n'.encode())


def test_the_csv_holds_the_frame(tmp_path):
    import pandas as pd

    def 小鳥(view):
        return first_move(view)

    results = eb.simulate("tweeeet", [小鳥, "greedy"], games=2, seed=1)
    results.to_csv(tmp_path / "games.csv")
    assert (tmp_path / "games.csv").read_bytes().startswith(b'\xef\xbb\xbf"game"')
    pd.testing.assert_frame_equal(pd.read_csv(tmp_path / "games.csv", dtype={"home": bool}), results.frame)


def test_one_job_and_a_summary_load_no_heavy_library():
    code = (
        "import sys, eduboard as eb; eb.simulate('tweeeet', games=2)._repr_html_(); eb.experiment('forest');"
        "print({'pandas', 'matplotlib', 'joblib'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "set()"


def test_the_command_gives_what_the_call_gives(tmp_path):
    words = "simulate tweeeet greedy random --games 3 --seed 2 --rule length=5 --rule rookie=true"
    changes = ["--change", 'food={"nut": 3}', "--change", "players=greedy,selfish"]
    done = CliRunner().invoke(main, [*words.split(), *changes, "--csv", str(tmp_path / "games.csv")])
    change = [{"food": {"nut": 3}}, {"players": ["greedy", "selfish"]}]
    results = eb.compare("tweeeet", ["greedy", "random"], change, games=3, seed=2, length=5, rookie=True)
    assert (done.exit_code, done.output.strip()) == (0, str(results))
    assert len(read_csv((tmp_path / "games.csv").read_bytes())) == 1 + 3 * 3 * 2


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("--rule guard", "NAME=VALUE"),
        ("--rule guard=everything", "tree, forest"),
        ("--rule cards={'fire':0} --rule cards={'sun':0}", "cards twice"),
        ("--csv no/such/folder.csv", "no folder"),
        ("--plot games.doc", ".svg"),
        ("--measure home", "trees"),
        ("greedy random --rule players=3", "not both"),
    ],
)
def test_the_command_refuses_before_it_plays(words, cause):
    done = CliRunner().invoke(main, ["simulate", "forest", "--games", "1000000", *words.split()])
    assert done.exit_code in (1, 2)
    assert cause in done.output
