"""Game or nature? What a game's pieces get right and wrong."""

from __future__ import annotations

from typing import NamedTuple


class NatureNote(NamedTuple):
    """Two templates, and the picture that goes with them.

    ``claim`` is a sentence for a pupil to judge before reading them, and ``claim_is_true`` whether nature agrees.
    """

    in_nature: str
    in_the_game: str
    sprite: str
    claim: str
    claim_is_true: bool
