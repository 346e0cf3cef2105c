"""How often each opponent on the ladder beats the one below it, and how a beginner fares against each.

    python benchmarks/ladder.py [--games 400] [--jobs 2]

The games are the ladder's own short ones. Opponents play each deal from both seats; a tie counts as half a win.
Exits with 1 if a rung is too weak, or if the beginner mostly loses on the first.
"""

import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import pairwise
from math import inf
from random import Random
from statistics import fmean

from figures import read_effort, share

import eduboard as eb
from eduboard.bots.ladder import OPPONENTS
from eduboard.games.named_bots import Bot
from eduboard.games.registry import game_names, spec

LEAST_WINS = 0.6


def forest_beginner(view, rng):
    """Puts any card on its first tree, three times a turn."""
    moves = view.legal_moves()
    ways = ([move for move in moves if move.action == action] for action in ("grow", "plant"))
    return rng.choice(next(filter(None, ways), moves))


def tweeeet_beginner(view, rng):
    """Flies home as soon as it can, and else north to the food with the most + over −."""
    flights, here = view.flights(), int(view.birds[view.to_move][1:])
    if not flights:
        return view.legal_moves()[0]
    return max(flights, key=lambda each: (not each.food, each.strip > here, each.gain - each.fare)).move


# Each does what the first sentences of a first game say, and no more.
BEGINNERS = {"forest": eb.bot(forest_beginner), "tweeeet": eb.bot(tweeeet_beginner)}


def win(name: str, line_up: list[Bot], takes_turns: bool, number: int) -> float:
    """For the side that is listed first."""
    side = number % 2 if takes_turns else 0
    game = eb.new_game(name, len(line_up), number // 2 if takes_turns else number, **spec(name).activities.short_game)
    rng = Random(number)
    while not game.is_over:
        game.play(line_up[game.seats.index(game.to_move) ^ side].choose(game, rng, inf))
    ours, theirs = (game.scores()[game.seats[each]] for each in (side, 1 - side))
    return 0.5 if ours == theirs else float(ours > theirs)


if __name__ == "__main__":
    effort, met = read_effort(__doc__, games=400), True
    print("| game | side | against | wins |\n|---|---|---|---|")
    with ProcessPoolExecutor(effort["jobs"] if effort["jobs"] > 0 else None) as pool:

        def wins(name: str, line_up: list[Bot], takes_turns: bool, games: int) -> float:
            found = list(pool.map(partial(win, name, line_up, takes_turns), range(games)))
            sides = (" and ".join(bot.name for bot in line_up[first::2]) for first in (0, 1))
            print(f"| {name} | {' | '.join(sides)} | {share(found)} |", flush=True)
            return fmean(found)

        for name in game_names():
            ladder = spec(name).bots.ladder
            for lower, upper in pairwise(OPPONENTS):
                line_up = [Bot(upper), Bot(lower)] * (2 if upper in ladder.pairs else 1)
                met &= wins(name, line_up, True, effort["games"]) >= LEAST_WINS
            rungs = ([BEGINNERS[name], *map(Bot, ladder.bots_against(opponent))] for opponent in OPPONENTS)
            on_first, *_ = [wins(name, line_up, False, effort["games"] // 4) for line_up in rungs]
            met &= on_first >= LEAST_WINS
    sys.exit(0 if met else "A rung is too weak, or the first too strong.")
