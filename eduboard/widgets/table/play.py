"""``eb.play``: reads its arguments and opens a table."""

from __future__ import annotations

from typing import Any

from eduboard.context import Context
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.game import Game, as_board, new_game
from eduboard.games import registry
from eduboard.playing.table.match import MODES, Match
from eduboard.playing.table.players import read_players
from eduboard.widgets.table.setup import NewGame
from eduboard.widgets.table.table import Table


def play(
    context: Context,
    /,
    game: Any = None,
    players: Any = None,
    seed: int | None = None,
    *,
    lang: str = "en",
    mode: str = "match",
    large: bool = False,
    sums: bool = True,
    **house_rules: Any,
) -> Table:
    """The table. ``game`` is a game's name or a board; ``players`` a count, or a list of names and bots.

    A name without players opens the set-up panel. A ``mode="open"`` has no curtain, and in a "study" all is open.
    ``large`` is for a projector. With ``sums=False`` pupils count fares and scores for themselves.
    """
    lang, mode, large = checks.language(lang), checks.one_of(mode, "mode", MODES), checks.flag(large, "large")
    sums = checks.flag(sums, "sums")
    game = game if game is None else as_board(game) or game
    if isinstance(game, Game):
        if seed is not None or house_rules:
            raise EduboardError("This game is already dealt. Give the seed and house rules to new_game instead.")
        count = len(game.seats)
        seated = read_players(count if players is None else players, game.name, [count])
        table = Table(context, lang, large, mode, *labels_of(game, mode))
        table.session.put_on(Match.on(game, seated, mode, sums))
        return table

    label = repr((game, seed, mode, sorted(house_rules.items())))
    if game is None and (players is not None or house_rules):
        raise EduboardError("Say which game to play. Choose from: {choices}.", choices=registry.game_names())
    if players is None:
        _check_ahead(game, seed, house_rules)
        table = Table(context, lang, large, mode, label, sums=sums)
        table.set_up(NewGame(game, seed, house_rules))
        return table
    engine = registry.engine(game)
    seated = read_players(players, engine.name, engine.player_counts)
    dealt = new_game(engine.name, len(seated), seed, **house_rules)
    table = Table(context, lang, large, mode, label + repr([getattr(player, "name", player) for player in seated]))
    table.session.put_on(Match(dealt, seated, mode, sums)).start()
    return table


def labels_of(game: Game, mode: str) -> list[str]:
    """Autosaves of version 1 are found by a table's label, so how one is written must stay."""
    opening = game.engine.first_format(game.start.state)
    # A cell that deals without a seed has another opening each time it runs.
    any_deal = [] if game.seed is None else [repr((game.name, game.seats, opening.get("rules"), mode))]
    return [repr((opening, mode)), *any_deal]


def table_for_code(context: Context, game: Game, lang: str, large: bool = False) -> Table:
    """It asks who is playing before it shows anything."""
    table = Table(context, lang, large, "match", *labels_of(game, "match"))
    table.ask_who_played(game)
    return table


def replay_table(context: Context, game: Game, lang: str) -> Table:
    """A study of a game that is held elsewhere, so that nothing is kept or offered."""
    table = Table(context, lang, False, "study")
    table.session.put_on(Match(game, [""] * len(game.seats), "study"))
    table.drawer.turn_to("explore")
    return table


def _check_ahead(game: str | None, seed: int | None, house_rules: dict[str, Any]) -> None:
    """A misspelt rule is refused now, and not after the set-up panel is filled in."""
    engine = registry.engine(registry.game_names()[0] if game is None else game)
    errors = []
    for count in engine.player_counts:
        try:
            new_game(engine.name, count, seed, **house_rules)
        except EduboardError as error:
            errors.append(error)
        else:
            return
    raise errors[0]
