"""Who sits at a game: people by name, and bots."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from eduboard.bots.ladder import CHARACTERS
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games.named_bots import Bot, bot, built_in_name, strategies
from eduboard.i18n.words import Message, Words

LONGEST_PLAYER_NAME = 200

# A person's name, which may be empty, or a bot.
Player = str | Bot


def read_players(given: object, game: str, counts: Sequence[int]) -> list[Player]:
    if not isinstance(given, list | tuple):
        return [""] * checks.whole_number(given, "players", counts[0], counts[-1])
    checks.whole_number(len(given), "players", counts[0], counts[-1])
    players = [_read_player(player) for player in given]
    for player in players:
        if isinstance(player, Bot):
            player.check_plays(game)
    return players


def _read_player(given: object) -> Player:
    if isinstance(given, Bot) or callable(given):
        return bot(given)
    if not isinstance(given, str) or len(given) > LONGEST_PLAYER_NAME:
        raise EduboardError(
            "players: {value} is neither a bot nor a name of at most {most} characters.",
            value=checks.brief(given),
            most=LONGEST_PLAYER_NAME,
        ).on_screen(Message("A name may have at most {most} letters.", most=LONGEST_PLAYER_NAME))
    if name := built_in_name(given):
        raise EduboardError(
            "players: '{given}' is a bot's name, but text stands for a person. For the bot, write eb.bot('{name}').",
            given=given,
            name=name,
        ).on_screen(Message("“{given}” is a bot's name. Choose another name for a person.", given=given))
    return " ".join(given.split())


def words_for(game: str, players: Mapping[str, Player], lang: str) -> Words:
    """Words that call each seat by its player's name."""
    say, names = Words(lang), {}
    for seat, player in players.items():
        if isinstance(player, str) and player.isdecimal():
            # A bare seat number would read as a count: "7 points at f2".
            names[seat] = say("No. {number}", number=player)
        elif isinstance(player, str):
            names[seat] = player or say("Player {seat}", seat=seat)
        elif player.function:
            names[seat] = player.name
        elif player.name in CHARACTERS:
            names[seat] = say(CHARACTERS[player.name].name)
        else:
            names[seat] = say("{title} bot", title=say(strategies(game)[player.name].title))
    taken = list(names.values())
    return Words(lang, {seat: f"{name} {seat}" if taken.count(name) > 1 else name for seat, name in names.items()})
