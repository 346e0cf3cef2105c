"""How the planner and the coach look ahead."""

from __future__ import annotations

from eduboard.bots.search import SearchConfig
from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.bots.heuristics import FAIR, HUNGER, LOW_ENERGY, SELFISH, gains, north_worth, quick_move
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.state import Bird, State

MOST_CANDIDATES = 6
ROUNDS_AHEAD = 3
# Roughly, the energy that the flock shares out of a strip, and what crossing it costs each bird.
FOOD_A_STRIP = 3.6
FARE_A_STRIP = 0.7


def candidates(state: State) -> list[Move]:
    found = gains(state, FAIR)
    return sorted(found, key=lambda move: -found[move])[:MOST_CANDIDATES]


def horizon(state: State) -> float:
    return ROUNDS_AHEAD * sum(bird.flying for bird in state.birds)


def prospects(state: State) -> dict[str, float]:
    """T10, with what each bird may yet gain or lose. Behind the leader, the best food is gone."""
    leader, north = max(HEXES[bird.at][0] for bird in state.birds if bird.at), north_worth(state)
    to_come = (len(state.board.strips) - leader) * max(0, FOOD_A_STRIP / len(state.birds) - FARE_A_STRIP)

    def prospect(bird: Bird) -> float:
        if bird.at is None or bird.home:
            return bird.energy if bird.home else -1
        hunger = HUNGER * max(0, LOW_ENERGY - bird.energy)
        return max(-1, bird.energy - hunger + to_come - north * (leader - HEXES[bird.at][0]))

    teams = state.birds[0::2], state.birds[1::2]
    means = [sum(map(prospect, team)) / len(team) for team in teams]
    return {SEATS[seat]: means[seat % 2] for seat in range(len(state.birds))}


SEARCH = SearchConfig(
    engine=ENGINE,
    candidates=candidates,
    playout_move=lambda state, seat: quick_move(state, SELFISH),
    starts_turn=lambda state: True,
    horizon=horizon,
    prospects=prospects,
    playouts=48,
    # At 1, planners starve each other's birds, and win little or nothing by it.
    rivalry=0.5,
)
