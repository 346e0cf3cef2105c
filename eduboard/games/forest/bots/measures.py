"""What the lab writes down about each forest, besides its score."""

from eduboard.activities.measures import Measure
from eduboard.core.timeline import Timeline
from eduboard.i18n.words import Message


def _heights(game: Timeline, seat: str) -> list[int]:
    return [tree.height for tree in game.here.state.forests[game.seats.index(seat)]]


MEASURES = (
    Measure("trees", Message("Trees at the end"), lambda game, seat: len(_heights(game, seat))),
    Measure("tallest", Message("Height of the tallest tree"), lambda game, seat: max(_heights(game, seat), default=0)),
)
