"""Finds the games. A game is a folder of the package that holds an ``engine.py``."""

from __future__ import annotations

from functools import cache
from importlib import import_module
from pathlib import Path
from types import ModuleType

from eduboard.core import checks
from eduboard.core.engine import Engine

_PACKAGE = Path(__file__).parent.parent


@cache
def game_names() -> tuple[str, ...]:
    return tuple(sorted({path.parent.name for path in _PACKAGE.glob("*/engine.py")} - {"core"}))


def part(game: object, module: str) -> ModuleType:
    """One module of a game's folder, such as its ``bots``, loaded when it is first needed."""
    return _load(checks.one_of(game, "game", game_names()), module)


@cache
def _load(game: str, module: str) -> ModuleType:
    return import_module(f"eduboard.{game}.{module}")


def engine(game: object) -> Engine:
    found: Engine = part(game, "engine").ENGINE
    return found
