"""The list of games, and the ways to start one by its name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import Engine
from eduboard.core.errors import EduboardError
from eduboard.core.timeline import Timeline, at_position, dealt
from eduboard.games.forest.spec import SPEC as FOREST
from eduboard.games.spec import GameSpec
from eduboard.games.tweeeet.spec import SPEC as TWEEEET
from eduboard.i18n import words
from eduboard.scene import sprites

GAMES: list[GameSpec] = []


def add(game: GameSpec) -> None:
    """Messages and scenes name a piece but not its game, so its names and pictures join those of the others."""
    words.add_terms(game.terms)
    if game.art:
        sprites.add_folder(game.art)
    GAMES.append(game)


add(FOREST)
add(TWEEEET)


def game_names() -> tuple[str, ...]:
    return tuple(game.engine.name for game in GAMES)


def spec(game: object) -> GameSpec:
    names = game_names()
    return GAMES[names.index(checks.one_of(game, "game", names))]


def engine(game: object) -> Engine:
    return spec(game).engine


def deal(game: str, players: int, seed: int | None, house_rules: Mapping[str, Any]) -> Timeline:
    rules = engine(game)
    count = checks.whole_number(players, "players", rules.player_counts[0], rules.player_counts[-1])
    return dealt(rules, count, seed_or_new(seed), house_rules)


def set_out(position: Mapping[str, Any]) -> Timeline:
    if not isinstance(position, Mapping):
        raise EduboardError("A position must be a dictionary, not {value}.", value=checks.brief(position)).on_screen()
    rules = engine(position.get("game"))
    checks.position_version(position, rules.version)
    return at_position(rules, position)
