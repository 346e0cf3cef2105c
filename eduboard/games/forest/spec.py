"""Forest Guardian, as the rest of the package sees it."""

from pathlib import Path

from eduboard.activities.family import Family
from eduboard.games.forest.rules.cards import TERMS
from eduboard.games.forest.rules.engine import ENGINE
from eduboard.games.forest.rules.rulebook import BOOK
from eduboard.games.spec import Activities, Bots, GameSpec
from eduboard.scene.paper import Paper
from eduboard.scene.presenter import Presenter


def _presenter() -> Presenter:
    from eduboard.games.forest.scene.presenter import PRESENTER

    return PRESENTER


def _bots() -> Bots:
    from eduboard.bots.coach import Coach
    from eduboard.games.forest.bots import advice, ladder, measures, search, strategies

    coach = Coach(search.SEARCH, advice.reason)
    return Bots(strategies.BOTS, coach, ("tall-tree", "many-trees"), measures.MEASURES, ladder.LADDER)


def _activities() -> Activities:
    from eduboard.games.forest.activities import editing, first_game, habits, nature, scenarios, tour
    from eduboard.games.forest.activities.puzzles import kinds
    from eduboard.games.forest.scene.picking import places

    return Activities(
        tour.STOPS,
        scenarios.SCENARIOS,
        kinds.KINDS,
        editing.EDITING,
        nature.NOTES,
        places,
        scenarios.SHORT_GAME,
        habits.HABITS,
        first_game=first_game.sentence,
    )


def _paper() -> Paper:
    from eduboard.games.forest.scene.paper import PAPER

    return PAPER


def _family() -> Family:
    from eduboard.games.forest.activities.family import FAMILY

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
