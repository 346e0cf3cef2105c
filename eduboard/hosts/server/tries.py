"""The limit on wrong tries at the code that lets a pupil in."""

from __future__ import annotations

import time
from collections import deque

# At this pace, guessing a code takes over a year on average.
MOST_WRONG_FROM_ONE, MOST_WRONG_FROM_ALL, WITHIN_SECONDS = 8, 120, 120


class WrongTries:
    def __init__(self) -> None:
        self._tries: deque[tuple[float, str]] = deque(maxlen=MOST_WRONG_FROM_ALL)

    def note(self, address: str) -> None:
        self._tries.append((time.monotonic(), address))

    def are_too_many(self, address: str) -> bool:
        recent = [whose for when, whose in self._tries if time.monotonic() - when < WITHIN_SECONDS]
        return len(recent) >= MOST_WRONG_FROM_ALL or recent.count(address) >= MOST_WRONG_FROM_ONE
