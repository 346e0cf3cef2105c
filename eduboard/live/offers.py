"""The games that pupils can sit down to."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import partial

from eduboard.core import checks
from eduboard.game import Game, new_game, scenario
from eduboard.games import registry
from eduboard.games.named_bots import Bot
from eduboard.lessons.activities import PlayActivity
from eduboard.lessons.model import Step

FREE_PLAY = "free/"
FREE_PLAY_GROUP = 4


@dataclass(frozen=True)
class Offer:
    """``deal`` takes one of the ``counts`` of seats."""

    key: str
    game: str
    counts: range
    usual_count: int
    deal: Callable[[int], Game] = field(compare=False)
    sums: bool = True
    # By seat: the lesson's own bots, and its names for people who share a tablet.
    bots: Mapping[str, str] = field(default_factory=dict)
    names: Mapping[str, str] = field(default_factory=dict)
    # For a pupil who does another lesson than the class, and so plays with bots.
    is_alone: bool = False

    @property
    def most_people(self) -> int:
        return 1 if self.is_alone else self.counts[-1] - len(self.bots)

    @property
    def usual_people(self) -> int:
        return self.usual_count - len(self.bots)


def offer_of(giving: int, step: Step) -> Offer | None:
    """None unless the step has a game with a person in it."""
    activity = step.activity
    if not isinstance(activity, PlayActivity) or all(isinstance(each, Bot) for each in activity.players):
        return None
    board, count = activity.board, len(activity.players)
    seated = dict(zip(checks.SEATS, activity.players, strict=False))
    bots = {seat: player.name for seat, player in seated.items() if isinstance(player, Bot)}
    names = {seat: player for seat, player in seated.items() if isinstance(player, str)}
    counts, deal = range(count, count + 1), lambda _: board.open()
    if board.scenario and not bots:
        counts = registry.spec(board.game).activities.scenarios[board.scenario].player_counts
        deal = partial(scenario, board.game, board.scenario)
    return Offer(f"{giving}/{step.signature}", board.game, counts, count, deal, activity.sums, bots, names)


def free_play(game: str, is_short: bool) -> Offer:
    spec = registry.spec(game)
    counts, rules = spec.engine.player_counts, spec.activities.short_game if is_short else {}
    key = f"{FREE_PLAY}{game}/{'short' if is_short else 'whole'}"
    return Offer(key, game, counts, min(FREE_PLAY_GROUP, counts[-1]), partial(new_game, game, **rules))
