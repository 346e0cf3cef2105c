"""What the benchmarks that play many games share: their options, and how they write a result."""

import argparse
from collections.abc import Iterable

from eduboard.lab import intervals


def read_effort(description: str, games: int) -> dict[str, int]:
    """The command line's ``games`` and ``jobs``, as keywords for ``simulate``."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--games", type=int, default=games)
    parser.add_argument("--jobs", type=int, default=-1)
    return vars(parser.parse_args())


def share(by_game: Iterable[float]) -> str:
    """The mean of one value from 0 to 1 for each game, with its 95% interval."""
    mean, low, high = intervals.average(list(by_game), True)
    return f"{mean:.0%} ({100 * low:.0f}–{100 * high:.0f})"


def change(after: Iterable[float], before: Iterable[float]) -> str:
    """The mean difference, game by game, with half the width of its 95% interval."""
    mean, _, high = intervals.difference(list(after), list(before), False)
    return f"{mean:+.1f} ± {high - mean:.1f}"
