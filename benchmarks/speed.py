"""Random play through ``legal_moves()`` and ``play()``, beside python-chess in the same run.

Counts decisions with more than one option per CPU second, over whole games with their set-up. Rounds are
interleaved and each ratio is the median over the rounds, so a busy machine slows both sides alike.
Exits with 1 if any player count of a game is below the required ratio.
"""

import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time

import chess

import eduboard as eb
from eduboard.games import registry

GAMES = ("forest", "tweeeet")
REQUIRED = 1
ROUNDS = 9
SECONDS_A_ROUND = 0.1
# Random chess rarely mates, so the bare loop needs the seventy-five-move rule to end.
DRAWN_AFTER = 150


def play_ours(name: str, players: int, rng: Random) -> int:
    game, decisions = eb.new_game(name, players, seed=rng.getrandbits(32)), 0
    while not game.is_over:
        moves = game.legal_moves()
        decisions += len(moves) > 1
        game.play(rng.choice(moves))
    return decisions


def play_bare_chess(rng: Random) -> int:
    """Chess at its quickest: it never asks whether the game is over."""
    board, decisions = chess.Board(), 0
    while board.halfmove_clock < DRAWN_AFTER and (moves := list(board.legal_moves)):
        decisions += len(moves) > 1
        board.push(rng.choice(moves))
    return decisions


def rate(play_one: Callable[[Random], int], rng: Random) -> float:
    decisions, start = 0, process_time()
    while (spent := process_time() - start) < SECONDS_A_ROUND:
        decisions += play_one(rng)
    return decisions / spent


def main() -> int:
    rng, too_slow = Random(1), False
    print(f"Python {sys.version.split()[0]}, python-chess {chess.__version__}; decisions per CPU second")
    print("| game | players | eduboard | bare chess | ratio |")
    print("|---" * 5 + "|")
    for name in GAMES:
        for players in registry.engine(name).player_counts:
            loops = partial(play_ours, name, players), play_bare_chess
            rounds = [[rate(loop, rng) for loop in loops] for _ in range(ROUNDS)]
            ours, bare = (f"{median(rates):,.0f}" for rates in zip(*rounds, strict=True))
            ratio = median(rates[0] / rates[1] for rates in rounds)
            too_slow |= ratio < REQUIRED
            print(f"| {name} | {players} | {ours} | {bare} | {ratio:.2f} |")
    if too_slow:
        print(f"At least one ratio is below the required {REQUIRED}.")
    return int(too_slow)


if __name__ == "__main__":
    sys.exit(main())
