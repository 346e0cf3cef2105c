"""A sweep over a number, and the mirror that is left out."""

import re

import pytest

import eduboard as eb


def flights(change, players=("greedy", "random"), games=4, **rules):
    return eb.compare("tweeeet", list(players), change, games, seed=1, length=5, **rules)


def drawn(results, *measure, **by):
    return [(list(line.get_xdata()), list(line.get_ydata())) for line in results.plot(*measure, **by).axes[0].lines]


@pytest.mark.parametrize(
    "change",
    [
        {"cards": {"lightning": [12, 0, 4, 8]}},
        {"cards": {"lightning": range(0, 13, 4)}},
        [{"cards": {"lightning": count}} for count in (12, 0, 4, 8)],
    ],
)
def test_a_sweep_is_one_line_in_numeric_order_through_the_unchanged_game(change):
    results = eb.compare("forest", ["tall-tree", "many-trees"], change, games=4, seed=1)
    wins = results.frame[results.frame.bot == "tall-tree"].groupby("setup").win.mean()
    names = ["base" if count == 4 else f"cards={{'lightning': {count}}}" for count in (0, 4, 8, 12)]
    assert len(wins) == (5 if isinstance(change, list) else 4)
    assert drawn(results) == [([0, 4, 8, 12], list(wins[names]))]
    assert re.findall(r"· Number of lightning cards: (\d+)", str(results.summary("win"))) == ["0", "4", "8", "12"]
    assert results.summary("win")._repr_html_().count("<polyline") == 1


def test_each_point_has_its_interval():
    results = flights({"food": {"nut": [0, 9]}}, food={"nut": 5})
    assert [numbers for numbers, _ in drawn(results, "score")] == [[0, 5, 9]] * 2
    whiskers = results.plot("win").axes[0].collections[1].get_segments()
    assert [list(whisker[:, 1]) for whisker in whiskers] == [
        [average["low"], average["high"]] for average in results.summary("win").averages[:3]
    ]


def test_a_list_of_starting_energies_is_one_change_and_a_range_is_a_sweep():
    assert list(flights({"start_energy": [4, 8]}).frame.setup.unique()) == ["base", "start_energy=[4, 8]"]
    sweep = flights({"start_energy": range(2, 20, 2)}, games=1)
    line, level = drawn(sweep)
    assert (line[0], len(set(level[1]))) == (list(range(2, 20, 2)), 1)
    assert "Starting energy: By seat" in sweep._repr_html_()


def test_the_number_of_players_can_be_swept():
    assert drawn(flights({"players": [2, 4, 6]}, ["greedy"] * 3), "home")[0][0] == [2, 3, 4, 6]


@pytest.mark.parametrize("bot", ["random", lambda view: view.legal_moves()[0]])
def test_a_sweep_of_players_seats_more_of_the_same_bot(bot):
    results = flights({"players": [2, 4]}, [bot] * 3)
    assert results.frame.bot.nunique() == 1
    assert drawn(results, "home")[0][0] == [2, 3, 4]


def test_other_bots_never_pass_for_a_mere_change_of_number():
    with pytest.raises(eb.EduboardError, match="one kind of bot"):
        flights({"players": [2, 4]})
    assert "4 × Greedy" in str(flights([{"players": 2}, {"players": 4}], ["random"] * 3).summary("home"))


def test_changes_to_different_things_stay_bars():
    assert "<polyline" not in flights([{"talk": 0}, {"sight": 1}])._repr_html_()
    assert "<polyline" not in flights([{"food": {"nut": 0}}, {"food": {"beetle": 1}}])._repr_html_()


def test_a_comparison_of_two_sides_leaves_out_the_mirror_of_their_wins():
    results = flights({"sight": 1})
    assert "Random" not in str(results.summary("win")) + results.summary("win")._repr_html_()
    assert len(results.summary("win").averages) == 4
    assert "Random" in str(results.summary("win", by="bot"))
    assert "Random" in str(results.summary("score"))
    three = eb.compare("forest", ["greedy", "random", "random"], {"max_plays": 2}, games=3, seed=1)
    assert "Random" in str(three.summary("win"))


@pytest.mark.parametrize("players", [["greedy", "random"], ["random", "greedy"]])
def test_a_simulation_of_two_sides_sets_the_first_ones_wins_against_a_half(players):
    results = eb.simulate("tweeeet", players, games=20, seed=1, length=5)
    summary = results.summary("win")
    first, second = summary.averages
    finding = f"{first['of']} won {first['mean']:.1%} against {second['of']}. An even match would give 50%. That is too"
    for text in (str(summary), summary._repr_html_(), results.plot().get_supxlabel()):
        assert finding in text
        assert text.count(second["of"]) == 1
    assert [len(results.plot(by=by).axes[0].patches) for by in (None, "bot")] == [1, 2]
    assert [found["of"] for found in summary.differences] == ["Greedy"]


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"talk": range(10**12)}, "1 to 12 numbers"),
        ({"talk": range(0)}, "1 to 12 numbers"),
        ({"talk": [0, 3], "sight": 1}, "one number and nothing else"),
        ({"talk": [-1, 3]}, "talk must be"),
        ({"tlak": [0, 3]}, "Did you mean 'talk'"),
    ],
)
def test_a_bad_sweep_is_refused(change, words):
    with pytest.raises(eb.EduboardError, match=words):
        flights(change)
