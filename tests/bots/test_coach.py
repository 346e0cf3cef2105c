"""Hints, and the decisions that mattered most."""

import re
from random import Random

import pytest
from forest.woods import forest, tree
from played_games import played

from eduboard.bots import coach
from eduboard.bots.strategy import finish
from eduboard.games import registry


def told(hint):
    return [(advice.move, str(advice.reason), str(advice.estimate), str(advice.verdict)) for advice in hint]


def last_play():
    """With the deck gone, the logger on the giant decides the game."""
    return forest("logger", [tree(5)], [tree(10), tree(2)], deck="", plays=2, spare="deer")


def test_a_hint_finds_the_winning_move_and_its_exact_score():
    best, *others = finish(coach.hint(registry.spec("forest").bots.coach, last_play()))
    assert (best.move, best.score, best.unsure) == ("logger B1", 9, 0)
    assert "loses 23 points" in str(best.reason)
    assert len(others) == coach.FEW - 1
    assert all("worse than the first" in str(other.verdict) for other in others)


@pytest.mark.parametrize("name", registry.game_names())
def test_a_hint_says_how_unsure_it_is_and_knows_no_secret(name):
    game = played(name, moves=1)
    hint = finish(coach.hint(registry.spec(name).bots.coach, game))
    assert all(advice.unsure > 0 for advice in hint)
    assert told(hint) == told(
        finish(coach.hint(registry.spec(name).bots.coach, game.view(game.to_move).imagine(Random(1))))
    )


def test_a_review_finds_the_blunder_and_praises_the_best_move():
    game = last_play()
    game.play("plant deer")
    _, (turn,) = reviewed(game)
    assert (turn.played, turn.better, turn.difference, turn.unsure) == ("plant deer", "logger B1", 22, 0)
    assert str(turn.verdict) == "It would do about 22 points better."
    game.undo()
    game.play("logger B1")
    good, others = reviewed(game)
    assert (good.played, others) == ("logger B1", [])
    assert "loses 23 points" in str(good.reason)


def reviewed(game):
    return finish(coach.review(registry.spec(game.name).bots.coach, game.here, "A"))


@pytest.mark.parametrize("name", registry.game_names())
def test_a_review_of_a_whole_game_has_no_decimals_and_says_nothing_twice(name):
    good, turns = reviewed(played(name, **registry.spec(name).activities.short_game))
    assert good.point not in [turn.point for turn in turns]
    assert len({turn.better for turn in turns}) == len(turns) > 0
    assert not any(re.search(r"\d\.\d|give or take", str(turn.verdict)) for turn in turns)


def test_two_cards_that_look_alike_are_one_hint():
    game = forest("bear-l bear-r", [tree(8)], [tree(2)], deck="", plays=2, spare="deer")
    reasons = [str(advice.reason) for advice in finish(coach.hint(registry.spec("forest").bots.coach, game))]
    assert sum("A bear scores" in reason for reason in reasons) == 1


@pytest.mark.parametrize("name", registry.game_names())
def test_every_legal_move_has_a_reason(name):
    reason = registry.spec(name).bots.coach.reason
    game = played(name, 3)
    for point in game.here.path()[:-1]:
        view = game.engine.view(point.state, game.engine.to_move(point.state))
        for move in view.legal_moves():
            sentence = str(reason(view.known, move))
            assert sentence.endswith(".")
            assert "None" not in sentence
