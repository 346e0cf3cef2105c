"""The ladder's opponents. ``benchmarks/ladder.py`` measures their strength."""

from random import Random

import pytest

import eduboard as eb
from eduboard.bots.ladder import CHARACTERS, OPPONENTS
from eduboard.games import registry
from eduboard.games.forest.bots.strategies import ATTACKS, face_of
from eduboard.games.named_bots import Bot
from eduboard.scene import sprites

QUICK = ["hop", "nib", "rusty"]


def decisions(name, bots, seed):
    """Yields the game before each move, with the move."""
    game, rng = eb.new_game(name, len(bots), seed, **registry.spec(name).activities.short_game), Random(seed)
    while not game.is_over:
        move = Bot(bots[game.seats.index(game.to_move)]).choose(game, rng, 60)
        yield game, move
        game.play(move)


@pytest.mark.parametrize("name", registry.game_names())
@pytest.mark.parametrize(("lower", "upper"), [("hop", "nib"), ("nib", "rusty")])
def test_an_opponent_mostly_beats_the_one_below_from_the_second_seat(name, lower, upper):
    wins = 0
    for seed in range(12):
        *_, (game, _) = decisions(name, [lower, upper], seed)
        wins += game.winners() == ["B"]
    assert wins >= 8


@pytest.mark.parametrize("opponent", QUICK)
def test_no_forest_opponent_harms_itself_for_nothing_wastes_an_attack_or_skips_a_turn(opponent):
    for seed in range(6):
        for game, move in decisions("forest", [opponent, opponent], seed):
            seat, trial = game.to_move, game.view(game.to_move).imagine(Random(0))
            before, kinds = trial.scores(), [event.kind for event in trial.play(move)]
            assert "guarded" not in kinds
            assert move != "end" or game.view(seat).known.plays > 0 or len(game.legal_moves()) == 1
            if face_of(move) in ATTACKS:
                assert opponent == "rusty"
                changes = {each: score - before[each] for each, score in trial.scores().items()}
                assert changes[seat] >= 0 or changes[seat] > min(changes.values()) or "stash-lost" in kinds


@pytest.mark.parametrize("opponent", ["hop", "nib"])
def test_an_easy_bird_gets_home_and_turns_south_only_to_eat_its_best_meal(opponent):
    for seed in range(20):
        for game, move in decisions("tweeeet", [opponent, opponent], seed):
            view = game.view(game.to_move)
            assert move != "fall"
            flights = {flight.move: flight for flight in view.flights()}
            if move in flights and flights[move].strip < int(view.birds[game.to_move][1:]):
                assert flights[move].gain - flights[move].fare == max(
                    each.gain - each.fare for each in flights.values()
                )


def test_each_has_a_face_and_a_child_may_share_its_name():
    assert all(sprites.markup(character.face) for character in CHARACTERS.values())
    table = eb.play("forest", [character.name for character in OPPONENTS.values()])
    assert table.viewer.match.people == list("ABCD")
    table.close()
