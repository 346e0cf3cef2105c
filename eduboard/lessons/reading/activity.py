"""A function for each kind of activity block."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.activities.tours import CAST, choose_stops
from eduboard.core import checks
from eduboard.core.chance import MAX_SEED
from eduboard.core.errors import EduboardError
from eduboard.formats import puzzle_codes
from eduboard.games import registry
from eduboard.games.named_bots import Bot, bot
from eduboard.games.puzzle_sets import HARDEST_LEVEL, MOST_PUZZLES, kinds, puzzle_set
from eduboard.i18n.words import Words
from eduboard.lab.measures import measure_named
from eduboard.lab.plan import make_plan
from eduboard.lessons import activities
from eduboard.lessons.activities import Activity
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.reading.board import at_stop, no_board, read_board, read_game
from eduboard.lessons.reading.fields import Fields, listed, value
from eduboard.lessons.reading.markup import at_line
from eduboard.playing.table.match import MODES
from eduboard.playing.table.players import read_players

MOST_GAMES_IN_A_LESSON = 2000


def _tour(fields: Fields, game: str, say: Words) -> Activity:
    def topics(text: str) -> tuple[str, ...] | None:
        return tuple(stop.topic for stop in choose_stops(registry.spec(game).activities.stops, listed(text)))

    return activities.TourActivity(game, fields.get("stops", topics, None))


def _play(fields: Fields, game: str, say: Words) -> Activity:
    named = fields.get("players", listed, None) or []
    board = read_board(fields, game, len(named) or None)
    if board is None:
        raise no_board()
    seats = board.open().seats
    with at_line(fields.line_of("players")):
        players = tuple(_player(name, say) for name in named or [CAST[seat] for seat in seats])
        read_players(players, board.game, [len(seats)])
    return activities.PlayActivity(board, players, fields.one_of("mode", MODES, "match"), fields.flag("sums", True))


def _player(name: str, say: Words) -> str | Bot:
    if name.startswith("bot "):
        return bot(name.removeprefix("bot ").strip())
    return say(name) if name in CAST.values() else name


def _puzzles(fields: Fields, game: str, say: Words) -> Activity:
    if "code" in fields:
        with at_line(fields.line_of("code")):
            if len(fields.entries) > 1:
                raise EduboardError("A code holds the whole set of puzzles, so its block takes no other line.")
            return activities.PuzzlesActivity(puzzle_codes.from_code(fields.get("code", str, "")).puzzles)
    chosen = fields.several("kinds", kinds(game))
    level, seed = fields.number("level", 1, HARDEST_LEVEL, 1), fields.number("seed", 0, MAX_SEED, 1)
    count = fields.number("count", 1, MOST_PUZZLES, len(chosen) or 3)
    return activities.PuzzlesActivity(puzzle_set(game, chosen or None, None, level, count, seed))


def _nature(fields: Fields, game: str, say: Words) -> Activity:
    known = registry.spec(game).activities.nature
    return activities.NatureActivity(game, tuple(dict.fromkeys(fields.several("pieces", known) or known)))


def _experiment(fields: Fields, game: str, say: Words) -> Activity:
    def line_up(text: str) -> int | tuple[str, ...]:
        players = value(text) if text.isdecimal() else tuple(listed(text))
        make_plan(game, players, {}, [], 1, 0)
        return players

    players, rules = fields.get("bots", line_up, 2), fields.settings("rules")
    change = fields.settings("change")
    if "other bots" in fields:
        others = fields.get("other bots", line_up, 2)
        change["players"] = list(others) if isinstance(others, tuple) else others
    with at_line(fields.line_of("rules")):
        make_plan(game, players, rules, [], 1, 0)
    with at_line(fields.line_of("change")):
        make_plan(game, players, rules, [change] if change else [], 1, 0)
    measure = fields.get("measure", lambda name: measure_named(game, name).name, "win")
    games, seed = fields.number("games", 1, MOST_GAMES_IN_A_LESSON, 200), fields.number("seed", 0, MAX_SEED, None)
    return activities.ExperimentActivity(game, players, change or None, games, seed, measure, rules)


def _editor(fields: Fields, game: str, say: Words) -> Activity:
    board = read_board(fields, game)
    return activities.EditorActivity(board.game if board else game, board)


def _still_board(fields: Fields, game: str, say: Words) -> Activity:
    board = read_board(fields, game)
    if board is None:
        raise no_board()
    return activities.BoardActivity(board)


ACTIVITIES: dict[str, Callable[[Fields, str, Words], Activity]] = {
    "tour": _tour,
    "play": _play,
    "puzzles": _puzzles,
    "nature": _nature,
    "experiment": _experiment,
    "editor": _editor,
    "board": _still_board,
}


def read_activity(kind: str, fields: Fields, game: str, say: Words) -> Activity:
    with at_line(fields.line):
        return ACTIVITIES[checks.one_of(kind, "block", ACTIVITIES)](fields, read_game(fields, game), say)


def board_of(activity: Activity | None) -> LessonBoard | None:
    """The board that an activity opens on, which its step's questions are about unless they name another."""
    match activity:
        case activities.TourActivity(game, (first, *_)):
            return at_stop(game, first)
        case activities.PuzzlesActivity(puzzles):
            opening = puzzles.puzzles[0]
            return LessonBoard(puzzles.game, opening.state, opening.eyes)
        case activities.PlayActivity() | activities.EditorActivity() | activities.BoardActivity():
            return activity.board
    return None
