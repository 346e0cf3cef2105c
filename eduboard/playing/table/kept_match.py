"""A match as it is kept: its game, where the play stands, and its players."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from eduboard.bots.ladder import OPPONENTS
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import records, textfiles
from eduboard.game import Game
from eduboard.games.named_bots import Bot, bot, characters, strategies
from eduboard.i18n.words import Message
from eduboard.playing.table.match import MODES, Match
from eduboard.playing.table.players import LONGEST_PLAYER_NAME, Player, words_for
from eduboard.playing.table.rung import Rung

# A pupil's function cannot be stored, so it is looked for among those that have played at a table, by seat and name.
OwnBots = Mapping[tuple[str, str], Bot]


def write(match: Match) -> dict[str, Any]:
    """The record is text, since a browser would round a long seed."""
    players = [
        {"function" if each.function else "bot": each.name} if isinstance(each, Bot) else {"person": each}
        for each in match.players.values()
    ]
    record = records.dumps(match.game, match.standing)
    kept = {"record": record, "players": players, "mode": match.mode, "sums": match.sums, "ended": match.has_ended}
    return kept | ({"opened": True} if match.is_opened else {}) | ({"rung": match.rung._asdict()} if match.rung else {})


def read(content: object, own_bots: OwnBots) -> tuple[Match, list[str]]:
    """The match, and the names of the bots whose seats have gone to people."""
    if not (isinstance(content, dict) and isinstance(content.get("players"), list)):
        raise EduboardError("This is not a saved eduboard game, a position or a code.")
    record = content.get("record")
    game = Game.of(records.from_record(textfiles.parse_json(record) if isinstance(record, str) else record))
    seats = [seat if isinstance(seat, dict) else {"person": seat} for seat in content["players"]]
    seats += [{}] * len(game.seats)
    mode = checks.one_of(content.get("mode", "study" if seats[0].get("study") else "match"), "mode", MODES)
    if content.get("version") == 1 and mode == "match":
        game.goto(game.here.line()[-1])  # Version 1 kept the point that was being looked at.
    players: list[Player] = []
    missing = []
    for seat, kept in zip(game.seats, seats, strict=False):
        name = str(kept.get("bot", kept.get("function", "")))[:LONGEST_PLAYER_NAME]
        if "bot" in kept and name in strategies(game.name):
            players.append(bot(name))
        elif "bot" in kept and name in characters(game.name):
            players.append(Bot(name))
        elif (seat, name) in own_bots:
            players.append(own_bots[seat, name])
        else:
            players.append(str(kept.get("person", ""))[:LONGEST_PLAYER_NAME])
            missing += [name] if name else []
    match = Match(game, players, mode, content.get("sums") is not False)
    match.has_ended |= content.get("ended") is True
    match.is_opened = content.get("opened") is True
    match content.get("rung"):
        case {"climber": str(climber), "opponent": str(opponent), "teaches": bool(teaches)} if opponent in OPPONENTS:
            match.rung = Rung(climber, opponent, teaches)
    return match, missing


def describe(match: Match, lang: str) -> Message:
    names = list(words_for(match.game.name, match.players, lang).names.values())
    facts = {"game": Message(match.engine.title), "players": names}
    if match.game.is_over:
        return Message("{game} with {players}, finished", **facts)
    return Message("{game} with {players}, after {count:moves}", count=match.live.step, **facts)


def is_begun(match: Match) -> bool:
    """Whether a person has decided or written anything. A fresh deal is not worth offering."""
    for point in match.game.start.walk():
        if point.note or len(point.children) > 1 or (point.children and not match.can_step(point)):
            return True
    return False
