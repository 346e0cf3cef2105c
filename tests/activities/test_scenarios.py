"""Each scenario is the same for every group, fits its lesson's time, and shows its lesson's point."""

from random import Random
from statistics import mean

import pytest
from pupil_habits import (
    BEGINNER,
    builder,
    hasty,
    nearest,
    play_out,
    roughly_thrifty,
    sharing,
    thrifty,
    unobservant,
    watchful,
)

import eduboard as eb
from eduboard.games import registry

EVERY = [
    (game, name, players)
    for game in registry.game_names()
    for name, scenario in registry.spec(game).activities.scenarios.items()
    for players in scenario.player_counts
]


def played(game, name, habits, players=None, seed=0):
    table = eb.scenario(game, name, players)
    play_out(table, habits, Random(seed))
    return table


def events(game):
    return [event for point in game.here.path() for event in point.events]


def share_home(game):
    return mean(bird["at"] is not None for bird in game.position()["birds"].values())


def usual_score(game):
    return mean(game.scores().values())


@pytest.mark.parametrize(("game", "name", "players"), EVERY)
def test_a_scenario_takes_ten_to_fifteen_minutes_and_fits_a_code(game, name, players):
    habit, seconds = BEGINNER[game]
    tables = [eb.scenario(game, name, players) for _ in range(4 if game == "forest" else 20)]
    assert len(tables[0].seats) == players
    assert tables[0].position() == tables[1].position()
    decisions = mean(play_out(table, [habit], Random(seed)) for seed, table in enumerate(tables))
    assert 10 <= decisions * seconds / 60 <= 15
    assert len(tables[0].code()) <= 400
    assert eb.from_code(tables[0].code()).position() == tables[0].position()


def test_a_group_cannot_spoil_the_next_groups_scenario():
    before = eb.scenario("forest", "first-forest").position()
    played("forest", "first-forest", [watchful])
    assert eb.scenario("forest", "first-forest").position() == before


def test_the_first_forest_has_guards_and_their_attacks_but_no_disasters():
    kinds = {event.kind for event in events(played("forest", "first-forest", [watchful]))}
    assert {"grew", "housed", "logged", "bitten"} <= kinds
    deck = {card.partition("-")[0] for card in eb.scenario("forest", "first-forest").position()["deck"]}
    assert {"bear", "pangolin", "woodpecker", "logger", "termite", "wilt"} <= deck
    assert not deck & {"lightning", "landslide", "fire", "poacher", "squirrel"}


@pytest.mark.parametrize("attack", ["logger B{}", "termite B{} bite", "wilt B{}"])
def test_spot_the_danger_opens_with_one_tree_guarded_against_each_attack(attack):
    wasted = 0
    for number in range(1, 5):
        game = eb.scenario("forest", "spot-the-danger")
        game.play("draw")
        wasted += game.play(attack.format(number))[0].kind == "guarded"
    assert wasted == 1


def test_in_spot_the_danger_looking_for_the_right_target_pays():
    leads = []
    for seat, habits in (("A", [watchful, unobservant]), ("B", [unobservant, watchful])):
        for seed in range(10):
            scores = played("forest", "spot-the-danger", habits, seed=seed).scores()
            leads.append(2 * scores[seat] - sum(scores.values()))
    assert mean(leads) >= 5


@pytest.mark.parametrize("seat", "AB")
def test_one_tall_tree_is_best_in_peace_and_three_trees_under_lightning(seat):
    def score(trees, attacked):
        habits = [builder(trees), builder(2, attacks=attacked)]
        return played("forest", "tall-or-wide", habits if seat == "A" else habits[::-1]).scores()[seat]

    assert score(1, attacked=False) > score(3, attacked=False) > score(20, attacked=False)
    assert score(3, attacked=True) > max(score(1, attacked=True), score(20, attacked=True)) + 10


@pytest.mark.parametrize(("game", "name", "players"), [case for case in EVERY if case[0] == "tweeeet"])
def test_every_bird_can_get_home_and_none_is_out_before_its_first_flight(game, name, players):
    assert max(share_home(played(game, name, [habit], players)) for habit in (thrifty, sharing)) == 1
    for seed in range(30):
        table, rng = eb.scenario(game, name, players), Random(seed)
        for _ in range(players):
            move = rng.choice(table.legal_moves())
            assert move != "fall"
            table.play(move)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_first_flight_forgives_mistakes(players):
    games = [played("tweeeet", "first-flight", [roughly_thrifty], players, seed) for seed in range(30)]
    assert mean(map(share_home, games)) >= 0.95


@pytest.mark.parametrize("players", [2, 3, 4])
def test_on_an_energy_budget_haste_loses_birds_and_the_nearest_food_scores_less(players):
    careful, hurried, idle = (played("tweeeet", "energy-budget", [h], players) for h in (thrifty, hasty, nearest))
    assert share_home(careful) == 1 > share_home(hurried)
    assert usual_score(careful) >= usual_score(idle) + 2


@pytest.mark.parametrize("players", [4, 5, 6])
def test_a_team_that_shares_gets_home_where_selfish_birds_do_not(players):
    together, selfish = (played("tweeeet", "fly-as-a-team", [habit], players) for habit in (sharing, thrifty))
    assert share_home(together) == 1 > share_home(selfish)
    assert usual_score(together) > usual_score(selfish) + 1
    assert "chirp" in {event.kind for event in events(together)}


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (("forest", "first-flight"), "first-forest, spot-the-danger, tall-or-wide"),
        (("forrest", "first-forest"), "Did you mean 'forest'"),
        (("tweeeet", "fly-as-a-team", 2), "from 4 to 6"),
        (("forest", ["first-forest"]), "scenario"),
    ],
)
def test_bad_input_names_what_would_do(arguments, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.scenario(*arguments)
