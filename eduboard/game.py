"""``Game``, as users get it, and the ways to start one. It stands above the formats, bots and scenes that it calls."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass
from random import Random
from typing import Any

from eduboard.bots import guard
from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import Move, State, View
from eduboard.core.errors import EduboardError
from eduboard.core.events import TEACHER
from eduboard.core.point import Point
from eduboard.core.timeline import Timeline
from eduboard.formats import codes, records, textfiles
from eduboard.games import named_bots, registry
from eduboard.i18n.words import Words
from eduboard.scene.picture import bundle
from eduboard.scene.presenter import Look


class Game(Timeline):
    """Made by ``new_game``, ``from_position``, ``scenario``, ``load`` and ``from_code``."""

    @classmethod
    def of(cls, timeline: Timeline) -> Game:
        """Takes over the points of a timeline that a lower floor has dealt or read."""
        game = cls(timeline.engine, timeline.start.state, timeline.seed)
        game.start, game.here = timeline.start, timeline.here
        return game

    def view(self, seat: str) -> Any:
        """Only what that seat may know."""
        return SeatView(self.name, super().view(seat))

    def suggest(self, bot: Any = "planner", seed: int = 0) -> Move:
        """That bot's move for the seat to move. Changes nothing."""
        return named_bots.bot(bot).choose(self, Random(seed_or_new(seed)), guard.seconds_in_a_call())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, with its side lines and notes, to a file."""
        textfiles.write_atomically(path, records.dumps(self))

    def code(self) -> str:
        """The line played so far, as short text to paste."""
        return codes.write(self)

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since a long line is deeper than pickle and deepcopy can recurse.
        points = list(self.start.walk())
        index: dict[Point | None, int] = {point: number for number, point in enumerate(points)}
        rows = [(index.get(p.parent), p.move, p.note, index.get(p.ahead)) for p in points]
        return _rebuild, (self.name, self.start.state, self.seed, rows, index[self.here])

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        """The board as the seat to move sees it."""
        view = self.engine.view(self.here.state, self.to_move or TEACHER)
        scene = registry.spec(self.name).presenter.scene(view, Look(), Words())
        return {"text/plain": repr(self), **bundle(scene, repr(self))}


def _rebuild(name: str, opening: State, seed: int | None, rows: list[Any], here: int) -> Game:
    game = Game(registry.engine(name), opening, seed)
    points = [game.start]
    for parent, move, _, _ in rows[1:]:
        game.here = points[parent]
        game.play(move)
        points.append(game.here)
    for point, (_, _, note, ahead) in zip(points, rows, strict=True):
        point.note = note
        point.ahead = None if ahead is None else points[ahead]
    game.here = points[here]
    return game


@dataclass(frozen=True, repr=False)
class SeatView:
    """A view as users get it: the fields of the game's own view, and ``imagine``, which needs ``Game``."""

    _game: str
    _view: View

    def imagine(self, rng: Random) -> Game:
        """A whole game that fits this view, with all that is unseen drawn at random."""
        if not isinstance(rng, Random):
            raise EduboardError("imagine needs a random generator, such as random.Random(1).")
        return Game(registry.engine(self._game), self._view.imagine_state(rng))

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Copying asks for such names before there is a view.
            raise AttributeError(name)
        return getattr(self._view, name)

    def __dir__(self) -> list[str]:
        return [*{*dir(self._view)} - {"imagine_state"}, "imagine"]

    def __repr__(self) -> str:
        return repr(self._view)


def new_game(game: str, players: int = 2, seed: int | None = None, **house_rules: Any) -> Game:
    """Deal a game. The same seed gives the same deal everywhere; house rules are keywords."""
    return Game.of(registry.deal(game, players, seed, house_rules))


def from_position(position: Mapping[str, Any]) -> Game:
    """Start a game from a position, as ``Game.position`` writes it."""
    return Game.of(registry.set_out(position))


def scenario(game: str, name: str, players: int | None = None) -> Game:
    """A prepared game of 10 to 15 minutes. Hand it to ``play``."""
    known = registry.spec(game).activities.scenarios
    chosen = known[checks.one_of(name, "scenario", known)]
    counts = chosen.player_counts
    count = checks.whole_number(chosen.usual_players if players is None else players, "players", counts[0], counts[-1])
    return from_position(chosen.position(count))


def load(path: str | os.PathLike[str]) -> Game:
    """Open a file from ``Game.save`` or the download link. It may also hold a position or a code."""
    return Game.of(records.loads(textfiles.read(path)))


def from_code(text: str) -> Game:
    """The game that a code from ``Game.code`` holds. Other text may stand round the code."""
    return Game.of(codes.read_game(text))
