"""What the lab writes down about each bird, besides its team's score."""

from eduboard.activities.measures import Measure
from eduboard.core.timeline import Timeline
from eduboard.games.tweeeet.rules.state import Bird
from eduboard.i18n.words import Message


def _bird(game: Timeline, seat: str) -> Bird:
    bird: Bird = game.here.state.birds[game.seats.index(seat)]
    return bird


MEASURES = (
    Measure(
        "home",
        Message("Birds that got home"),
        lambda game, seat: _bird(game, seat).home,
        bool,
        is_share=True,
        headline=True,
    ),
    Measure("energy", Message("Energy at the end"), lambda game, seat: _bird(game, seat).energy),
)
