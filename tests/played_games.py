"""Games to save and load."""

from random import Random

import eduboard as eb


def play_on(game, rng, moves=10**6):
    while moves and not game.is_over:
        game.play(rng.choice(game.legal_moves()))
        moves -= 1
    return game


def played(name="forest", players=2, seed=7, moves=10**6, **rules):
    return play_on(eb.new_game(name, players, seed, **rules), Random(seed), moves)


def explored(name="forest", seed=7, notes=("Why not the bear?", "熊 “bear”\n<b>")):
    """A study with side lines and notes, left somewhere in the middle."""
    rng = Random(seed)
    game = played(name, 3, seed, 12)
    for note in notes:
        for _ in range(2):
            game.goto(rng.choice(list(game.start.walk())))
            play_on(game, rng, 3)
        game.annotate(note)
    game.goto(rng.choice(list(game.start.walk())))
    return game


def whole(game):
    """All that a file must keep."""
    points = [(p.step, p.move, p.note, p.ahead and p.ahead.move, p is game.here) for p in game.start.walk()]
    return game.seed, game.engine.write_position(game.start.state), game.position(), points
