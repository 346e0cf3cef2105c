"""The line or two of Python that shows an activity in a notebook."""

from __future__ import annotations

import json
import re
from typing import Any

from eduboard.activities.tours import CAST
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.games import registry
from eduboard.games.named_bots import Bot
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Words
from eduboard.lessons import activities
from eduboard.lessons.activities import Activity
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.model import Step

# What a cell shows without scrolling on a small laptop.
WIDEST_CODE = 100


class Name(str):
    """Written as it is, without quotes."""


def _literal(value: Any) -> str:
    if isinstance(value, Name):
        return value
    if isinstance(value, Bot):
        return f"eb.bot({_literal(value.name)})"
    if isinstance(value, list | tuple):
        if len(value) > 3 and all(item == value[0] for item in value):
            return f"[{_literal(value[0])}] * {len(value)}"
        return f"[{', '.join(map(_literal, value))}]"
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_literal(key)}: {_literal(item)}" for key, item in value.items()) + "}"
    return json.dumps(value, ensure_ascii=False) if isinstance(value, str) else repr(value)


def call(name: str, *arguments: Any, **keywords: Any) -> str:
    """A keyword is left out if it is None, or if it is the language and that is English."""
    given = {key: value for key, value in keywords.items() if value is not None and (key, value) != ("lang", "en")}
    parts = [*map(_literal, arguments), *(f"{key}={_literal(value)}" for key, value in given.items())]
    return f"eb.{name}({', '.join(parts)})"


def _unless(value: Any, usual: Any) -> Any:
    return None if value == usual else value


def _game(board: LessonBoard) -> str:
    game = board.open()
    if board.scenario:
        usual = registry.spec(board.game).activities.scenarios[board.scenario].usual_players
        return call("scenario", board.game, board.scenario, players=_unless(len(game.seats), usual))
    if board.seed is not None:
        return call("new_game", board.game, players=_unless(len(game.seats), 2), seed=board.seed, **board.house_rules)
    return call("from_code", game.code())


def puzzles_call(puzzles: PuzzleSet, lang: str) -> str:
    if puzzles.wording:
        # Only a code holds a teacher's own words.
        return call("puzzles", PuzzleWork.blank(puzzles).code(), lang=lang)
    game = puzzles.game
    if puzzles.state is not None:
        game = Name(_game(LessonBoard(game, puzzles.state, "")))
    level, seed = _unless(puzzles.level, 1), _unless(puzzles.seed, 1)
    return call("puzzles", game, puzzles.kinds, count=len(puzzles.kinds), level=level, seed=seed, lang=lang)


def cells(step: Step, lang: str) -> list[str]:
    """The last one shows the step. What is marked is the same for everyone, so its cell has nothing to change."""
    if isinstance(step.activity, activities.CodeActivity):
        *to_read, last = (_in_language(source, lang) for source in step.activity.cells)
        return [*to_read, _in_step(step, last)]
    if own := _widget(step.activity, lang):
        return [_in_step(step, own)]
    return [f'lesson.step("{step.id}")'] if step.activity or step.about else []


def _in_step(step: Step, source: str) -> str:
    *above, widget = source.split("\n")
    if len(line := f'lesson.step("{step.id}", {widget})') > WIDEST_CODE:
        line = f'board = {widget}\nlesson.step("{step.id}", board)'
    return "\n".join([*above, line])


def _widget(activity: Activity | None, lang: str) -> str:
    match activity:
        case activities.TourActivity(game, None):
            return call("tour", game, lang=lang)
        case activities.TourActivity(game, (topic,)):
            return call("explain", game, topic, lang=lang)
        case activities.TourActivity(game, stops):
            return call("tour", game, stops, lang=lang)
        case activities.PlayActivity(board, players, mode, sums):
            table = call(
                "play", Name("game"), players, mode=_unless(mode, "match"), sums=_unless(sums, True), lang=lang
            )
            return f"{_set_out(board)}\n{table}"
        case activities.ExperimentActivity(game, bots, change, games, seed, measure, rules):
            chosen = {"games": _unless(games, 200), "seed": seed, "measure": _unless(measure, "win"), **rules}
            lab = call("experiment", game, bots, *([Name("change")] if change else []), **chosen, lang=lang)
            return f"change = {_literal(change)}\n{lab}" if change else lab
        case activities.EditorActivity(game, None):
            return call("edit", game, lang=lang)
        case activities.EditorActivity(_, LessonBoard() as start):
            return f"{_set_out(start)}\n{call('edit', Name('game'), lang=lang)}"
    return ""


def _set_out(board: LessonBoard) -> str:
    """Lines that leave the board in ``game``. A typed position has each of its larger parts on a line of its own."""
    if board.typed is None:
        return f"game = {_game(board)}"
    parts = {name: part for name, part in board.typed.items() if isinstance(part, list | dict)}
    opening = call("from_position", {**board.typed, **{name: Name(name) for name in parts}})
    return "\n".join([*(f"{name} = {_literal(part)}" for name, part in parts.items()), f"game = {opening}"])


def _in_language(source: str, lang: str) -> str:
    """Each line that opens a widget or deals a game gets the language, and its players their names in it."""
    if lang == "en":
        return source
    say = Words(lang)
    source = re.sub(f'"({"|".join(CAST.values())})"', lambda name: _literal(say(name[1])), source)
    return re.sub(r"(?m)^((?:eb\.|.* = eb\.new_game).*)\)$", rf"\1, lang={_literal(lang)})", source)
