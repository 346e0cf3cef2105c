"""What the rule tests of every game do with a game."""

from random import Random

import pytest

import eduboard as eb
from eduboard.core.chance import pick


def play(game, *moves):
    """Make the moves and return all their events."""
    return [event for move in moves for event in game.play(move)]


def kinds(events):
    return [event.kind for event in events]


def rulings(events):
    """The kind and rule of each event that says it rests on a ruling."""
    return [(event.kind, event.rule) for event in events if event.ruling]


def refused(game, move):
    """The refusal of a move, after checking that playing it raises and changes nothing."""
    before, here = game.position(), game.here
    with pytest.raises(eb.IllegalMove) as raised:
        game.play(move)
    refusal = game.why_not(move)
    assert (raised.value.rule, raised.value.refusal) == (refusal.rule, refusal)
    assert (game.position(), game.here) == (before, here)
    return refusal


def random_steps(game, seed):
    """Play at random to the end, yielding each move before it is made."""
    rng = Random(seed)
    while moves := game.legal_moves():
        move = pick(moves, rng)
        yield move
        game.play(move)


def played_out(game, seed=0):
    for _ in random_steps(game, seed):
        pass
    return game
