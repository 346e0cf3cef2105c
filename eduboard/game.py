"""``Game``, as users get it, and the ways to start one. It stands above the formats, bots and scenes that it calls."""

from __future__ import annotations

import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any

from eduboard.bots import guard
from eduboard.core import checks
from eduboard.core.chance import seed_or_new
from eduboard.core.engine import Move, State, View, notation_words
from eduboard.core.errors import EduboardError
from eduboard.core.events import TEACHER, Refusal
from eduboard.core.point import Point
from eduboard.core.timeline import Events, Timeline
from eduboard.formats import codes, envelope, records, textfiles
from eduboard.games import named_bots, registry
from eduboard.i18n.words import Words
from eduboard.scene import stills
from eduboard.scene.picture import RUN_TO_SEE, Still


class Shown:
    """Shows itself as a cell's last line, in its game's language."""

    __slots__ = ()

    def _say(self) -> Words:
        raise NotImplementedError

    def still(self) -> Still:
        raise NotImplementedError

    def _repr_mimebundle_(self, **_: object) -> dict[str, Any]:
        return self.still().bundle(self._say()(RUN_TO_SEE))


class MoveEvents(Events, Shown):
    """A move's events, as ``Game.play`` gives them. It shows what the seat that moved may know."""

    __slots__ = ()

    def _say(self) -> Words:
        return Words(self._game.lang)

    def still(self) -> Still:
        spec, after = registry.spec(self._game.name), self._point
        states = [point.state for point in after.path()[-2:]]
        eyes = spec.engine.to_move(states[0]) or TEACHER
        views, seen = [spec.engine.view(state, eyes) for state in states], [event.seen_by(eyes) for event in self]
        return stills.of_move(spec.presenter, spec.rulebook, views, after.move, seen, self._say())

    def __reduce__(self) -> tuple[Any, ...]:
        # A copy is of the events, and must not drag the whole game along.
        return list, (list(self),)


class Refused(Refusal, Shown):
    """A refusal, as ``Game.why_not`` gives it."""

    __slots__ = ("_game", "_lang")

    def __init__(self, refusal: Refusal, game: str, lang: str) -> None:
        super().__init__(refusal.template, **refusal.facts)
        self.rule, self.is_ruling, self._game, self._lang = refusal.rule, refusal.is_ruling, game, lang

    def _say(self) -> Words:
        return Words(self._lang)

    def still(self) -> Still:
        return stills.of_refusal(registry.spec(self._game).rulebook, self, self._say())


class Game(Timeline, Shown):
    """Made by ``new_game``, ``from_position``, ``scenario``, ``load`` and ``from_code``."""

    _events = MoveEvents
    # The language in which it, its moves, its refusals and its views show themselves.
    lang = "en"

    @classmethod
    def of(cls, timeline: Timeline, lang: str = "en") -> Game:
        """Takes over the points of a timeline that a lower floor has dealt or read."""
        game = cls(timeline.engine, timeline.start.state, timeline.seed)
        game.start, game.here = timeline.start, timeline.here
        game.lang = lang if lang == "en" else checks.language(lang)
        return game

    def why_not(self, move: Move) -> Refusal | None:
        """None if the move is legal, else the refusal."""
        refusal = super().why_not(move)
        return refusal and Refused(refusal, self.name, self.lang)

    def view(self, seat: str) -> Any:
        """Only what that seat may know."""
        return SeatView(self.name, super().view(seat), self.lang)

    def suggest(self, bot: Any = "planner", seed: int = 0) -> Move:
        """That bot's move for the seat to move. Changes nothing."""
        return named_bots.bot(bot).choose(self, Random(seed_or_new(seed)), guard.seconds_in_a_call())

    def save(self, path: str | os.PathLike[str]) -> None:
        """Write the game, with its side lines and notes, to a file."""
        textfiles.write_atomically(path, records.dumps(self))

    def code(self) -> str:
        """The line played so far, as short text to paste."""
        return codes.write(self)

    def whole_board(self) -> WholeBoard:
        """As a cell's last line, the board with what no player sees yet, such as all of a map."""
        return WholeBoard(self.name, self.here.state, self.lang)

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, since a long line is deeper than pickle and deepcopy can recurse.
        points = list(self.start.walk())
        index: dict[Point | None, int] = {point: number for number, point in enumerate(points)}
        rows = [(index.get(p.parent), p.move, p.note, index.get(p.ahead)) for p in points]
        return _rebuild, (self.name, self.start.state, self.seed, rows, index[self.here]), {"lang": self.lang}

    def _say(self) -> Words:
        return Words(self.lang)

    def still(self) -> Still:
        """The board as the seat to move sees it."""
        view = self.engine.view(self.here.state, self.to_move or TEACHER)
        return stills.of_board(registry.spec(self.name).presenter, view, self._say(), repr(self))


@dataclass(frozen=True, repr=False)
class WholeBoard(Shown):
    _game: str
    _state: State
    _lang: str

    def __repr__(self) -> str:
        return f"<the whole board of {self._game}>"

    def _say(self) -> Words:
        return Words(self._lang)

    def still(self) -> Still:
        spec = registry.spec(self._game)
        if draw := spec.activities.whole_board:
            return Still((draw(self._state, self._say()),), "", repr(self))
        return stills.of_board(spec.presenter, spec.engine.view(self._state, TEACHER), self._say(), repr(self))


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
class LabelledBoard(Shown):
    """What ``SeatView.show`` gives."""

    _still: Still
    _lang: str

    def __repr__(self) -> str:
        return self._still.text

    def _say(self) -> Words:
        return Words(self._lang)

    def still(self) -> Still:
        return self._still


@dataclass(frozen=True, repr=False)
class SeatView(Shown):
    """A view as users get it: the fields of the game's own view, with ``imagine`` and ``show``."""

    _game: str
    _view: View
    _lang: str = field(default="en", compare=False)

    def imagine(self, rng: Random) -> Game:
        """A whole game that fits this view, with all that is unseen drawn at random."""
        if not isinstance(rng, Random):
            raise EduboardError("imagine needs a random generator, such as random.Random(1).")
        return Game(registry.engine(self._game), self._view.imagine_state(rng))

    def show(self, labels: Mapping[Any, object]) -> LabelledBoard:
        """This seat's picture, with a number or a short text on each of some legal moves or flights."""
        if not isinstance(labels, Mapping):
            raise EduboardError(
                "show needs a dictionary from moves to labels, not {value}.", value=checks.brief(labels)
            )
        texts = {self._legal_move(given): stills.label_text(label) for given, label in labels.items()}
        presenter = registry.spec(self._game).presenter
        return LabelledBoard(stills.of_labels(presenter, self._view, texts, self._say()), self._lang)

    def _legal_move(self, given: object) -> Move:
        move, legal = getattr(given, "move", given), self._view.legal_moves()
        if legal and isinstance(move, str) and (words := notation_words(move)):
            read = registry.engine(self._game).read_move(self._view.known, words)
            if read in legal:
                return read
        raise EduboardError(
            "{value} is not a move that {seat} can make now.", value=checks.brief(move), seat=self._view.seat
        )

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):  # Copying asks for such names before there is a view.
            raise AttributeError(name)
        return getattr(self._view, name)

    def __dir__(self) -> list[str]:
        return [*{*dir(self._view)} - {"imagine_state"}, "imagine", "show"]

    def __repr__(self) -> str:
        return "\n".join(f"{name}: {value}" for name, value in stills.fields(self._view).items())

    def _say(self) -> Words:
        return Words(self._lang)

    def still(self) -> Still:
        return stills.of_view(registry.spec(self._game).presenter, self._view, self._say(), repr(self))


def new_game(game: str, players: int = 2, seed: int | None = None, *, lang: str = "en", **house_rules: Any) -> Game:
    """Deal a game. The same seed gives the same deal everywhere; house rules are keywords."""
    return Game.of(registry.deal(game, players, seed, house_rules), lang)


def from_position(position: Mapping[str, Any], *, lang: str = "en") -> Game:
    """Start a game from a position, as ``Game.position`` writes it."""
    return Game.of(registry.set_out(position), lang)


def scenario(game: str, name: str, players: int | None = None, *, lang: str = "en") -> Game:
    """A prepared game of 10 to 15 minutes. Hand it to ``play``."""
    known = registry.spec(game).activities.scenarios
    chosen = known[checks.one_of(name, "scenario", known)]
    counts = chosen.player_counts
    count = checks.whole_number(chosen.usual_players if players is None else players, "players", counts[0], counts[-1])
    return from_position(chosen.position(count), lang=lang)


def load(path: str | os.PathLike[str], *, lang: str = "en") -> Game:
    """Open a file from ``Game.save`` or the download link. It may also hold a position or a code."""
    return Game.of(records.loads(textfiles.read(path)), lang)


def from_code(text: str, *, lang: str = "en") -> Game:
    """The game that a code from ``Game.code`` holds. Other text may stand round the code."""
    return Game.of(codes.read_game(text), lang)


def as_board(given: object) -> Game | None:
    """The one idea of a board: a ``Game``, a position, a code, or a pair of a game's and a scenario's names.

    None for the name of a game, which has yet to be dealt. A ``Game`` comes back as itself.
    """
    match given:
        case Game():
            return given
        case Mapping():
            return from_position(given)
        case [str(game), str(name)]:
            return scenario(game, name)
        case str() if envelope.find_codes(given):
            return from_code(given)
        case str():
            for game in () if given in registry.game_names() else registry.game_names():
                if given in registry.spec(game).activities.scenarios:
                    raise EduboardError("Give a scenario with its game, as in {example}.", example=repr((game, given)))
            checks.one_of(given, "game", registry.game_names())
            return None
    raise EduboardError(
        "{value} is no game. Give a game's name, a Game, a position, a code, or a pair (game, scenario).",
        value=checks.brief(given),
    )
