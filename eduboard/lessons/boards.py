"""A position that a lesson shows or asks about, and what the rules make of moves tried on it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Any, NamedTuple

from eduboard.core.engine import Move, State, View
from eduboard.core.events import Event, Refusal
from eduboard.game import Game
from eduboard.games import registry
from eduboard.i18n.words import Message


class Trial(NamedTuple):
    """Moves played out. It stops at a ``refusal``, which is then the last thing that happened."""

    moves: tuple[Move, ...]
    events: tuple[Event, ...]
    end: State
    refusal: Refusal | None = None


@dataclass(frozen=True)
class LessonBoard:
    game: str
    state: State
    # Whose view is shown.
    eyes: str
    # Where it comes from, if from a scenario, a deal or a position in the lesson's file.
    scenario: str | None = None
    seed: int | None = None
    house_rules: Mapping[str, Any] = field(default_factory=dict)
    typed: Mapping[str, Any] | None = None

    def open(self) -> Game:
        """A new game that starts here."""
        return Game(registry.engine(self.game), self.state, self.seed)

    def view(self) -> View:
        return registry.engine(self.game).view(self.state, self.eyes)

    def places(self) -> dict[str, str]:
        """What can be tapped for an answer, from name to target: {"B2": "tree:B2"}."""
        return {place_name(target): target for target in registry.spec(self.game).activities.places(self.view())}

    def trials(self, line: Sequence[str]) -> list[Trial]:
        """A move with a * is tried in every legal way."""
        return list(self._continued(Trial((), (), self.state), line))

    def _continued(self, so_far: Trial, line: Sequence[str]) -> Iterator[Trial]:
        if not line:
            yield so_far
            return
        engine, (wanted, *rest) = registry.engine(self.game), line
        legal = engine.legal_moves(so_far.end)
        for move in [move for move in legal if fnmatchcase(move.lower(), wanted.lower())] or [wanted]:
            game = Game(engine, so_far.end)
            if refusal := game.why_not(move):
                yield so_far._replace(refusal=refusal)
                continue
            events = game.play(move)
            later = Trial((*so_far.moves, game.here.move), (*so_far.events, *events), game.here.state)
            yield from self._continued(later, rest)

    def told(self, trial: Trial) -> list[Message]:
        """What happened, for a key."""
        paper = registry.spec(self.game).paper
        happened: list[Message] = [event for event in trial.events if event.kind not in paper.untold]
        return [*happened, trial.refusal] if trial.refusal else happened + paper.result(self.state, trial.end)


def place_name(target: str) -> str:
    """ "B2" of "tree:B2", and of "animal:B2.1" too: a tap on an animal means its tree."""
    return target.rpartition(":")[2].partition(".")[0]
