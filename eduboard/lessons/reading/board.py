"""The lines with which any block names a board."""

from __future__ import annotations

from dataclasses import replace

from eduboard.activities.tours import find_stop
from eduboard.core import checks
from eduboard.core.chance import MAX_SEED
from eduboard.core.errors import EduboardError
from eduboard.core.events import TEACHER
from eduboard.core.timeline import Timeline, dealt
from eduboard.formats import codes
from eduboard.game import from_position, scenario
from eduboard.games import registry
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.reading.fields import Fields, listed, position
from eduboard.lessons.reading.markup import at_line
from eduboard.lessons.reading.names import BOARD_SOURCES


def read_game(fields: Fields, usual: str) -> str:
    return fields.one_of("game", registry.game_names(), usual)


def read_board(fields: Fields, game: str, players: int | None = None) -> LessonBoard | None:
    given = [name for name in BOARD_SOURCES if name in fields]
    with at_line(fields.line_of(given[-1]) if given else fields.line):
        if len(given) > 1 or (not given and "after" in fields):
            raise no_board()
        if "rules" in fields and given != ["seed"]:
            raise EduboardError("'rules' are for a new deal, so they need a 'seed'.")
        if not given:
            return None
        board = _source(fields, given[0], read_game(fields, game), players)
    return fields.get("after", lambda moves: _after(board, listed(moves), fields.version), board)


def no_board() -> EduboardError:
    return EduboardError("Name one board here, with one of: {choices}.", choices=BOARD_SOURCES)


def at_stop(game: str, topic: str) -> LessonBoard:
    stop = find_stop(registry.spec(game).activities.stops, topic)
    return _board(stop.opening(), stop.eyes)


def _source(fields: Fields, source: str, game: str, players: int | None) -> LessonBoard:
    text = fields.get(source, str, "")
    if source == "stop":
        return at_stop(game, text)
    if source == "scenario":
        return replace(_board(scenario(game, text, players)), scenario=text)
    if source == "seed":
        seed, rules = fields.number("seed", 0, MAX_SEED, 1), fields.settings("rules")
        engine = registry.engine(game)
        count = checks.whole_number(players or 2, "players", engine.player_counts[0], engine.player_counts[-1])
        with at_line(fields.line_of("rules")):
            return replace(_board(dealt(engine, count, seed, rules)), seed=seed, house_rules=rules)
    if source == "code":
        return _board(codes.read_game(text))
    typed = position(text)
    if fields.version == 1 and isinstance(typed, dict) and "version" not in typed:
        # What it leaves out is filled in as it was when the file was written.
        return _under_todays_rules(_board(from_position({**typed, "version": 1})))
    return replace(_board(from_position(typed)), typed=typed)


def _after(board: LessonBoard, moves: list[str], version: int) -> LessonBoard:
    """The moves in a file of version 1 were chosen under the rules of its day, and must lead to the same board."""
    start = registry.engine(board.game).under_first_rules(board.state) if version == 1 else board.state
    game = replace(board, state=start).open()
    for move in moves:
        game.play(move)
    return _board(game) if start == board.state else _under_todays_rules(_board(game))


def _under_todays_rules(board: LessonBoard) -> LessonBoard:
    return replace(board, state=registry.engine(board.game).under_todays_rules(board.state))


def _board(game: Timeline, eyes: str | None = None) -> LessonBoard:
    return LessonBoard(game.name, game.here.state, eyes or game.to_move or TEACHER)
