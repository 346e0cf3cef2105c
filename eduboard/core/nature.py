"""Game or nature? Each game has a ``nature.py`` whose ``NOTES`` say what its pieces get right and wrong."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from eduboard.core import registry


class NatureNote(NamedTuple):
    """Two templates, and the picture that goes with them.

    ``claim`` is a sentence for a pupil to judge before reading them, and ``claim_is_true`` whether nature agrees.
    """

    in_nature: str
    in_the_game: str
    sprite: str
    claim: str
    claim_is_true: bool


def notes(game: str) -> Mapping[str, NatureNote]:
    """By piece id, which is also the id of the piece's term."""
    found: Mapping[str, NatureNote] = registry.part(game, "nature").NOTES
    return found
