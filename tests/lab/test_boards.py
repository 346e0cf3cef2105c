"""The lab from a set board."""

from collections import Counter
from xml.etree import ElementTree

import pytest
from click.testing import CliRunner

import eduboard as eb
from eduboard.cli import main

SCENARIO = ("forest", "tall-or-wide")


def begun(name, moves, **rules):
    game = eb.new_game(name, 3, seed=1, **rules)
    for _ in range(moves):
        game.play(game.suggest("greedy"))
    return game


def openings(results, setup=0):
    games = [results.replay(number, setup) for number in range(1, results.games + 1)]
    for game in games:
        game.goto(0)
    return games


def unseen(game):
    position = game.position()
    hands = [entry["hand"] for seat, entry in position["seats"].items() if seat != game.to_move]
    return [*(card for hand in hands for card in hand), *position["deck"]]


def test_every_kind_of_board_gives_the_same_games():
    game = eb.scenario(*SCENARIO)
    first, *others = (
        eb.simulate(board, games=3, seed=1).frame for board in (game, game.position(), game.code(), SCENARIO)
    )
    assert all(first.equals(other) for other in others)
    assert set(eb.simulate(SCENARIO, 3, games=1).frame.seat) == set("ABC")


def test_forest_deals_afresh_just_the_cards_that_the_mover_cannot_see():
    game = begun("forest", 6, hand_limit=5)
    before = game.position(), game.code(), game.here, len(game.lines())
    results = eb.simulate(game, games=4, seed=1)
    assert before == (game.position(), game.code(), game.here, len(game.lines()))
    starts = openings(results)
    assert game.to_move != "A"
    assert all(start.view(game.to_move) == game.view(game.to_move) for start in starts)
    assert all(Counter(unseen(start)) == Counter(unseen(game)) for start in starts)
    assert len({tuple(unseen(start)[:5]) for start in starts}) == 4
    plot = " ".join(ElementTree.fromstring(results.plot().pictures()["image/svg+xml"]).itertext())
    assert all(
        f"The cards that {game.to_move} cannot see" in text for text in (str(results), results._repr_html_(), plot)
    )


def test_a_dealt_map_is_shuffled_beyond_the_table():
    game = begun("tweeeet", 4, length=10)
    for board in (game, game.code()):
        results = eb.simulate(board, games=4, seed=1)
        starts = openings(results)
        assert all(start.view(seat) == game.view(seat) for start in starts for seat in game.seats)
        assert len({tuple(start.position()["strips"]) for start in starts}) == 4
        assert "not laid yet are shuffled" in str(results)


def test_a_hand_made_map_stays_in_its_order_even_if_it_carries_a_seed():
    game = eb.scenario("tweeeet", "energy-budget")
    game.seed = 1
    results = eb.simulate(game, ["greedy", "nearest-food"], games=10, seed=1)
    assert all(start.position() == game.position() for start in openings(results))
    assert "kept in its order" in str(results)
    assert "the same game every time" in str(results)
    assert "put down to luck" not in str(results)
    assert "the same game every time" not in str(eb.simulate(game, ["greedy", "random"], games=10, seed=1))


def test_bots_keep_their_seats_on_a_board_unless_asked():
    kept, rotated = (eb.simulate(SCENARIO, ["greedy", "random"], 2, 1, rotate=rotate) for rotate in (None, True))
    assert list(kept.frame.bot) == ["greedy", "random"] * 2
    assert [average["of"] for average in kept.summary("win").averages] == ["Greedy (A)", "Random (B)"]
    assert "keep their seats" in str(kept)
    assert list(rotated.frame.bot) == ["greedy", "random", "random", "greedy"]
    assert "change seats" in str(rotated)


def test_rules_go_on_top_of_the_boards_own_and_both_sides_get_the_same_shuffle():
    game = begun("tweeeet", 2, length=8, food={"nut": 4})
    results = eb.compare(game, change={"food": {"beetle": 1}, "sight": 5}, games=2, seed=1, jobs=2, talk=1)
    for base, changed in zip(openings(results), openings(results, 1), strict=True):
        assert base.position()["rules"] == {"length": 8, "food": {"nut": 4}, "talk": 1}
        assert changed.position()["rules"] == {"length": 8, "food": {"nut": 4, "beetle": 1}, "talk": 1, "sight": 5}
        assert base.position()["strips"] == changed.position()["strips"]
    replayed = eb.from_code(results.replay(2, 1).code())
    assert list(results.frame.score[-3:]) == [float(score) for score in replayed.scores().values()]


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: eb.simulate(eb.simulate(SCENARIO, games=1).replay(1)), "is over"),
        (lambda: eb.simulate(SCENARIO, cards={"lightning": 0}), "cards acts only at the deal"),
        (lambda: eb.compare(SCENARIO, change={"cards": {"lightning": [0, 8]}}), "cards acts only at the deal"),
        (lambda: eb.compare(begun("tweeeet", 0, length=5), change={"length": 8}), "length acts only at the deal"),
        (lambda: eb.simulate(begun("tweeeet", 0), start_energy=9), "start_energy acts only at the deal"),
        (lambda: eb.simulate(begun("forest", 0), 2), "3 seats, so it needs 3 players, not 2"),
        (lambda: eb.compare(SCENARIO, change={"players": 3}), "2 seats"),
        (lambda: eb.simulate(begun("forest", 3), max_plays=1), "cannot arise"),
        (lambda: eb.simulate(SCENARIO, gaurd="forest"), "^rules: 'gaurd'"),
        (lambda: eb.simulate("tall-or-wide"), "with its game"),
        (lambda: eb.simulate(SCENARIO, rotate="yes"), "rotate must be"),
    ],
)
def test_what_cannot_work_on_a_board_is_refused(call, words):
    with pytest.raises(eb.EduboardError, match=words):
        call()


def test_the_command_starts_from_a_scenario_or_a_code():
    results = eb.simulate(SCENARIO, ["greedy", "random"], 2, 1, rotate=True, measures={"hit": "struck on seat"})
    rest = ["greedy", "random", "--games=2", "--seed=1", "--rotate", "--count", "hit=struck on seat", "--measure=hit"]
    for start in (["forest", "--scenario=tall-or-wide"], [eb.scenario(*SCENARIO).code()]):
        assert CliRunner().invoke(main, ["simulate", *start, *rest]).output.strip() == str(results.summary("hit"))
