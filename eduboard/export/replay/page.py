"""A game as one HTML page that plays it move by move, with no kernel and no network."""

from __future__ import annotations

import base64
import json
import re
import zlib
from dataclasses import replace
from typing import Any

from eduboard.core import checks
from eduboard.core.events import TEACHER
from eduboard.core.point import Point
from eduboard.core.timeline import Timeline
from eduboard.export.templates import TEMPLATES
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene import film, prose, sprites
from eduboard.scene.palette import FONTS
from eduboard.scene.presenter import Look
from eduboard.scene.svg import sprite_defs

# The page scales these up, never down, so that no label gets too small. The upright one fits a phone of 360 pixels.
LAYOUTS = {"wide": (680, 580), "upright": (344, 420)}


class _Moves:
    """An entry for the opening and for each move of every line. Each names the entry before it."""

    def __init__(self, game: Timeline, say: Words) -> None:
        self.engine, self.say, self.spec = game.engine, say, registry.spec(game.name)
        # One picture differs little from the next, so all films share one numbered list of markup.
        self.markup: dict[str, int] = {}
        self.numbers: dict[Point | None, int] = {None: -1}
        self.entries: list[dict[str, Any]] = []
        for point in game.start.walk():
            self.numbers[point] = len(self.entries)
            move = film.footage(self.engine, point.parent.state, point.move, TEACHER) if point.parent else None
            reels = {name: self._reel(point, move, size) for name, size in LAYOUTS.items()}
            self.entries.append({"before": self.numbers[point.parent], "story": self._story(point, move), **reels})

    def _reel(self, point: Point, move: film.Footage | None, size: tuple[int, int]) -> dict[str, Any]:
        """The move's film, with the picture that it leaves as one more shot."""
        presenter, view = self.spec.presenter, self.engine.view(point.state, TEACHER)
        look = Look(takes_taps=False, size=size)
        shots = presenter.film(move, look, self.say) if move else []
        still = presenter.scene(view, replace(look, event=presenter.headline(point.events)), self.say)
        reel = film.to_page([*shots, film.Shot(still)])
        return reel | {"markup": [self.markup.setdefault(each, len(self.markup)) for each in reel["markup"]]}

    def _story(self, point: Point, move: film.Footage | None) -> str:
        say, presenter, view = self.say, self.spec.presenter, self.engine.view(point.state, TEACHER)
        heading, ending = say("The start"), ""
        if move:
            words = presenter.move_words(move.before, point.move)
            heading = say("Move {step} · {seat:who}: {move}", step=point.step, seat=move.before.to_move, move=words)
        if view.to_move is None:
            ending = say("The game is over.")
        elif move and not point.children:
            ending = say("This line ends here.")
        return TEMPLATES.get_template("replay/replay_story.html").render(
            heading=heading,
            told=presenter.retell(move) if move else [],
            why=prose.why(say, self.spec.rulebook, point.events),
            note=point.note,
            ending=ending,
            sheet=presenter.score_sheet(view) if view.to_move is None else [],
            words=presenter.board_words(view),
            say=say,
        )

    def packed(self) -> str:
        text = json.dumps({"markup": list(self.markup), "moves": self.entries}, separators=(",", ":"))
        return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def replay_page(game: Timeline, lang: str = "en") -> str:
    """Everything is shown as the teacher sees it. The page opens at the start of the game's current line."""
    say = Words(checks.language(lang))
    say.names = {seat: say("Player {seat}", seat=seat) for seat in game.seats}
    moves = _Moves(game, say)
    current = game.here.line()[-1]
    lines = [
        (moves.numbers[end], _line_name(end, number, say), end is current) for number, end in enumerate(game.lines())
    ]
    return TEMPLATES.get_template("replay/replay.html").render(
        title=say("{game}: a replay", game=say(game.engine.title)),
        seed="" if game.seed is None else say("Seed {seed}", seed=checks.quoted(str(game.seed))),
        emblem=sprites.icon(moves.spec.presenter.emblem, 32),
        sprites=sprite_defs(re.findall(r'<use href="#eb-([^"]+)"', "".join(moves.markup))),
        lines=lines,
        fonts=FONTS,
        data=moves.packed(),
        player=film.PLAYER.read_text(encoding="utf-8"),
        say=say,
    )


def _line_name(end: Point, number: int, say: Words) -> str:
    forks = [point.step for point in end.path() if point.parent and point is not point.parent.children[0]]
    return say("Side line {number}, from move {step}", number=number, step=forks[-1]) if forks else say("Main line")
