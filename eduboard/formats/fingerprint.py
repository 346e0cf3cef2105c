"""A short hash of positions, so that changed rules or strips can never silently replay another game."""

from __future__ import annotations

import hashlib
import json

from eduboard.core.engine import Engine, State
from eduboard.core.errors import EduboardError

SIZE = 4


def fingerprint(engine: Engine, *states: State) -> bytes:
    positions = json.dumps([engine.first_format(state) for state in states], sort_keys=True)
    return hashlib.sha256(positions.encode()).digest()[:SIZE]


def another_game() -> EduboardError:
    return EduboardError(
        "These moves do not lead to the game that was saved. "
        "It was changed afterwards, or comes from an eduboard with other rules or pieces."
    )
