"""Tweeeet, as the rest of the package sees it."""

from pathlib import Path

from eduboard.activities.family import Family
from eduboard.games.spec import Activities, Bots, GameSpec
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.rules.pieces import TERMS
from eduboard.games.tweeeet.rules.rulebook import BOOK
from eduboard.scene.paper import Paper
from eduboard.scene.presenter import Presenter


def _presenter() -> Presenter:
    from eduboard.games.tweeeet.scene.presenter import PRESENTER

    return PRESENTER


def _bots() -> Bots:
    from eduboard.bots.coach import Coach
    from eduboard.games.tweeeet.bots import advice, ladder, measures, search, strategies

    coach = Coach(search.SEARCH, advice.reason)
    return Bots(strategies.BOTS, coach, ("nearest-food", "richest-food"), measures.MEASURES, ladder.LADDER)


def _activities() -> Activities:
    from eduboard.games.tweeeet.activities import editing, first_game, habits, nature, scenarios, tour, voices
    from eduboard.games.tweeeet.activities.puzzles import kinds
    from eduboard.games.tweeeet.scene.layout import whole_map
    from eduboard.games.tweeeet.scene.picking import places

    return Activities(
        tour.STOPS,
        scenarios.SCENARIOS,
        kinds.KINDS,
        editing.EDITING,
        nature.NOTES,
        places,
        {"length": 8},
        habits.HABITS,
        voices.VOICES,
        first_game.sentence,
        lambda state, say: whole_map(editing.with_every_strip(state), say),
    )


def _paper() -> Paper:
    from eduboard.games.tweeeet.scene.paper import PAPER

    return PAPER


def _family() -> Family:
    from eduboard.games.tweeeet.activities.family import FAMILY

    return FAMILY


SPEC = GameSpec(
    ENGINE,
    BOOK,
    _presenter,
    _bots,
    _activities,
    _paper,
    terms=TERMS,
    art=Path(__file__).with_name("art"),
    code_words=Path(__file__).with_name("rules") / "code_words.txt",
    load_family=_family,
)
