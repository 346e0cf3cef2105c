"""A seed is the same deal in every release, and a whole game keeps its moves, sentences and result.

A change here breaks seeds that teachers have written down. If it is meant, rewrite the samples with
``python tests/formats/test_golden.py`` and read the difference.
"""

from pathlib import Path

import pytest
from refereeing import random_steps

import eduboard as eb

SAMPLES = Path(__file__).parents[1] / "samples"
LAND = [".S.~.T.B.", "C..~.T~.T", "<B~.T..S.", "~.T.C.~B>", ".T..S.~C.", "..~B..C.T", "S.C.~..T>", "<T.N~.T.B"]
GAMES = {"forest": {"players": 3, "hand_check": "draw"}, "tweeeet": {"players": 4, "land": LAND}}


def playthrough(name):
    game = eb.new_game(name, seed=7, **GAMES[name])
    lines = [f"deal {game.engine.stored(game.here.state)}"]
    choices = [game.legal_moves() for _ in random_steps(game, 7)]
    for legal, point in zip(choices, game.here.path()[1:], strict=True):
        lines.append(f"{point.move} ({legal.index(point.move) + 1} of {len(legal)})")
        lines += [f"    {event.rule}{'*' if event.ruling else ''} {event}" for event in point.events]
    return "\n".join([*lines, f"end {game.engine.stored(game.here.state)}", f"winners {game.winners()}", ""])


@pytest.mark.parametrize("name", GAMES)
def test_seed_7_is_dealt_and_played_as_ever(name):
    assert playthrough(name) == (SAMPLES / f"playthrough-{name}.txt").read_text(encoding="utf-8")


if __name__ == "__main__":
    for game_name in GAMES:
        (SAMPLES / f"playthrough-{game_name}.txt").write_text(playthrough(game_name), encoding="utf-8")
