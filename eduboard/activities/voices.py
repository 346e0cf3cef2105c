"""What team-mates on separate tablets may tell each other."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

# Mates who can talk may point at a place. Those who can chirp may only do that.
TALK, CHIRP = "talk", "chirp"


class Voices(NamedTuple):
    # For each team-mate of a view's seat: TALK, CHIRP, or any other word for silence.
    contacts: Callable[[Any], Mapping[str, str]]
    # The target at which a seat's chirp shows.
    speaker: Callable[[Any, str], str]
