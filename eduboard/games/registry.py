"""The list of games, and the ways to start one by its name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import Engine
from eduboard.core.errors import EduboardError
from eduboard.core.game import Game, at_position, dealt
from eduboard.games.forest.spec import SPEC as FOREST
from eduboard.games.spec import GameSpec
from eduboard.games.tweeeet.spec import SPEC as TWEEEET
from eduboard.scene import sprites

GAMES = [FOREST, TWEEEET]


def game_names() -> tuple[str, ...]:
    return tuple(game.engine.name for game in GAMES)


def spec(game: object) -> GameSpec:
    names = game_names()
    return GAMES[names.index(checks.one_of(game, "game", names))]


def engine(game: object) -> Engine:
    return spec(game).engine


def find_term(piece: str) -> str | None:
    return _agreed(piece, {game.engine.name: game.terms[piece] for game in GAMES if piece in game.terms})


def find_art(sprite: str) -> str | None:
    folders = {game.engine.name: game.art for game in GAMES if game.art} | {"the shared art": sprites.SHARED_ART}
    found = {owner: sprites.read_folder(folder).get(sprite) for owner, folder in folders.items()}
    return _agreed(f"{sprite}.svg", {owner: shapes for owner, shapes in found.items() if shapes})


def _agreed(name: str, by_owner: Mapping[str, str]) -> str | None:
    """Messages and scenes name a piece but not its game, so two games cannot differ on one."""
    if len(set(by_owner.values())) > 1:
        raise LookupError(f"{name} means different things in {' and '.join(by_owner)}. Rename one.")
    return next(iter(by_owner.values()), None)


def new_game(game: str, players: int = 2, seed: int | None = None, **house_rules: Any) -> Game:
    """Deal a game. The same seed gives the same deal everywhere; house rules are keywords."""
    rules = engine(game)
    count = checks.whole_number(players, "players", rules.player_counts[0], rules.player_counts[-1])
    return dealt(rules, count, seed_or_new(seed), house_rules)


def from_position(position: Mapping[str, Any]) -> Game:
    """Start a game from a position, as ``Game.position`` writes it."""
    if not isinstance(position, Mapping):
        raise EduboardError("A position must be a dictionary, not {value}.", value=checks.brief(position)).on_screen()
    rules = engine(position.get("game"))
    checks.position_version(position)
    return at_position(rules, position)


def scenario(game: str, name: str, players: int | None = None) -> Game:
    """A prepared game of 10 to 15 minutes. Hand it to ``play``."""
    known = spec(game).activities.scenarios
    chosen = known[checks.one_of(name, "scenario", known)]
    counts = chosen.player_counts
    count = checks.whole_number(chosen.usual_players if players is None else players, "players", counts[0], counts[-1])
    return from_position(chosen.position(count))
