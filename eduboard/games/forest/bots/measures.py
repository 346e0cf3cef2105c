"""What the lab writes down about each forest, besides its score."""

from eduboard.activities.measures import Measure
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import N_


def _heights(game: Timeline, seat: str) -> list[int]:
    return [tree.height for tree in game.here.state.forests[game.seats.index(seat)]]


MEASURES = (
    Measure("trees", N_("Trees at the end"), lambda game, seat: len(_heights(game, seat))),
    Measure("tallest", N_("Height of the tallest tree"), lambda game, seat: max(_heights(game, seat), default=0)),
)
