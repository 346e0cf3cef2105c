"""All that the rest of the package knows of a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from eduboard.bots.strategy import RANDOM, Strategy
from eduboard.core.engine import Engine, RuleText
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message, Words

if TYPE_CHECKING:
    from eduboard.activities.editing import Editing
    from eduboard.activities.family import Family
    from eduboard.activities.habits import Habit
    from eduboard.activities.measures import Measure
    from eduboard.activities.nature import NatureNote
    from eduboard.activities.puzzles import Puzzle
    from eduboard.activities.scenarios import Scenario
    from eduboard.activities.tours import Stop
    from eduboard.activities.voices import Voices
    from eduboard.bots.coach import Coach
    from eduboard.bots.ladder import Ladder
    from eduboard.scene.paper import Paper
    from eduboard.scene.presenter import Look, Presenter
    from eduboard.scene.shapes import Scene


@dataclass(frozen=True)
class Bots:
    strategies: Mapping[str, Strategy] = field(default_factory=lambda: {"random": RANDOM})
    coach: Coach | None = None
    # The bots with which the lab opens.
    rivals: Sequence[str] = ("random", "random")
    # What the lab writes down about each seat, besides wins, score and moves.
    measures: Sequence[Measure] = ()
    ladder: Ladder | None = None


@dataclass(frozen=True)
class Activities:
    stops: Sequence[Stop] = ()
    # By name, the easiest first.
    scenarios: Mapping[str, Scenario] = field(default_factory=dict)
    # Hand-ins name a kind of puzzle by its place here.
    puzzles: Sequence[type[Puzzle]] = ()
    editing: Editing | None = None
    # By piece id, which is also the id of the piece's term.
    nature: Mapping[str, NatureNote] = field(default_factory=dict)
    # The targets in a view that a lesson's question can be answered with.
    places: Callable[[Any], Sequence[str]] = field(default=lambda view: ())
    # The house rules that deal a game of 10 to 15 minutes.
    short_game: Mapping[str, Any] = field(default_factory=dict)
    # What the results desk reads from a game's moves.
    habits: Sequence[Habit] = ()
    voices: Voices | None = None
    # What a first game says in place of the prompt, from the view, the look and how many decisions the child has made.
    first_game: Callable[[Any, Look, int], Message | None] = field(default=lambda view, look, made: None)
    # For a game whose board shows only a part: a state's picture with all of it.
    whole_board: Callable[[Any, Words], Scene] | None = None


@dataclass(frozen=True)
class GameSpec:
    """The rules and a presenter are enough to play. Each other part is loaded when it is first needed."""

    engine: Engine
    rulebook: Mapping[str, RuleText]
    load_presenter: Callable[[], Presenter]
    load_bots: Callable[[], Bots] = Bots
    load_activities: Callable[[], Activities] = Activities
    load_paper: Callable[[], Paper] | None = None
    # The names of its pieces, by id, for ``{piece:term}``.
    terms: Mapping[str, str] = field(default_factory=dict)
    # The folder of its sprites.
    art: Path | None = None
    # Text like its positions, which shortens its codes. Stored codes depend on it, so it can never change.
    code_words: Path | None = None
    load_family: Callable[[], Family] | None = None

    @cached_property
    def presenter(self) -> Presenter:
        return self.load_presenter()

    @cached_property
    def bots(self) -> Bots:
        return self.load_bots()

    @cached_property
    def activities(self) -> Activities:
        return self.load_activities()

    @cached_property
    def paper(self) -> Paper:
        if self.load_paper is None:
            raise EduboardError("{game} has no pictures for printing.", game=Message(self.engine.title))
        return self.load_paper()

    @cached_property
    def family(self) -> Family:
        if self.load_family is None:
            raise EduboardError(
                "{game} has no pages for playing with the real pieces.", game=Message(self.engine.title)
            )
        return self.load_family()
