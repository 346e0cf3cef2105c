"""What a pupil's moves show."""

from __future__ import annotations

from eduboard.activities.habits import Habit
from eduboard.games.forest.rules.cards import GUARD_AGAINST, KIND
from eduboard.games.forest.rules.effects import LANDSLIDE_HEIGHT
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.state import State, is_guarded, locate
from eduboard.i18n.words import N_


def _avoids_guards(state: State, move: Move) -> bool | None:
    if move.action != "use" or not move.target or (guard := GUARD_AGAINST.get(KIND[move.card or ""])) is None:
        return None
    owner, index, _ = locate(move.target)
    forest = state.forests[owner]
    return not is_guarded(state.rules, forest, forest[index], guard)


def _lifts_low_trees(state: State, move: Move) -> bool | None:
    """Only where there was a choice between a tree that a landslide would take and a safe one."""
    if move.action not in ("grow", "place") or not move.target:
        return None
    forest = state.forests[state.turn]
    if len({tree.height <= LANDSLIDE_HEIGHT for tree in forest if not tree.wilt}) < 2:
        return None
    return forest[locate(move.target)[1]].height <= LANDSLIDE_HEIGHT


def _plays_the_face(state: State, move: Move) -> bool | None:
    is_own_card = state.phase == "play" and move.action in ("use", "grow", "plant")
    return move.action == "use" if is_own_card else None


def _grows_tall(state: State, move: Move) -> bool | None:
    has_choice = state.phase == "play" and any(not tree.wilt for tree in state.forests[state.turn])
    return move.action == "grow" if has_choice and move.action in ("grow", "plant") else None


HABITS = (
    Habit("unguarded", "observation", N_("Attacks aimed where no guard stood"), _avoids_guards),
    Habit("low-trees", "observation", N_("Growth given to a tree that a landslide could take"), _lifts_low_trees),
    Habit("faces", "trade-offs", N_("Cards played for their face, not as a tree"), _plays_the_face),
    Habit("tall", "trade-offs", N_("Tree cards that went on top, not beside"), _grows_tall),
)
