"""Chance that repeats in every release: only ``Random.random`` is kept stable by Python."""

from __future__ import annotations

import secrets
from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

from eduboard.core import checks

T = TypeVar("T")

MAX_SEED = 2**64 - 1


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    """Fisher–Yates."""
    result = list(items)
    random = rng.random
    for last in range(len(result) - 1, 0, -1):
        other = int(random() * (last + 1))
        result[last], result[other] = result[other], result[last]
    return result


def pick(items: Sequence[T], rng: Random) -> T:
    return items[int(rng.random() * len(items))]


def seed_or_new(seed: object) -> int:
    """The given seed, checked; or a new one that is short enough to read out to a class."""
    if seed is None:
        return secrets.randbelow(1_000_000)
    return checks.whole_number(seed, "seed", 0, MAX_SEED)
