"""Whose results are put side by side: the bots, the seats, or the players who were changed."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from eduboard.activities.measures import Measure
from eduboard.core import checks
from eduboard.core.checks import SEATS
from eduboard.i18n.words import Message
from eduboard.lab.measures import WIN
from eduboard.lab.plan import LabSetup, Plan
from eduboard.lab.playing import Round


class Group(NamedTuple):
    """Some players. Under each set-up, ``members`` are seats if ``by_seat``, else places in the line-up."""

    title: Message
    members: tuple[tuple[int, ...], ...]
    by_seat: bool = False


def groups(plan: Plan, measure: Measure, by: str | None = None) -> list[Group]:
    """Without ``by``, the grouping that answers the question which the plan asks."""
    base = plan.setups[0]
    sizes_differ = any(len(setup.players) != len(base.players) for setup in plan.setups)
    everyone = Group(Message("All players"), tuple(tuple(range(len(setup.players))) for setup in plan.setups))
    if by is not None:
        found = _bots(plan) if checks.one_of(by, "by", ("bot", "seat")) == "bot" else _seats(plan)
        return found if found and not measure.of_whole_game else [everyone]
    if measure.of_whole_game:
        return [everyone]
    if not sizes_differ and (changed := _changed_places(plan)):
        if len(changed) < len(base.players):
            title = Message("The changed player") if len(changed) == 1 else Message("The changed players")
            return [Group(title, (changed,) * len(plan.setups))]
    elif len(bots := _bots(plan)) > 1:
        return bots
    # All players together always win the same share, so the question left is that of the seats.
    return _seats(plan) if measure == WIN or not plan.compares else [everyone]


def _changed_places(plan: Plan) -> tuple[int, ...]:
    at_each_place = zip(*(setup.line_up for setup in plan.setups), strict=True)
    return tuple(place for place, names in enumerate(at_each_place) if len(set(names)) > 1)


def _bots(plan: Plan) -> list[Group]:
    """Those that play under every set-up."""
    titles = {player.name: player.title for player in plan.setups[0].players}
    found = [Group(title, tuple(_places(setup, name) for setup in plan.setups)) for name, title in titles.items()]
    return [group if plan.rotates else _with_seats(group) for group in found if all(group.members)]


def _with_seats(group: Group) -> Group:
    """A bot that keeps its seat cannot be told apart from that seat, so both are named."""
    if len(set(group.members)) > 1:
        return group
    return group._replace(title=Message("{bot} ({seats})", bot=group.title, seats=[SEATS[n] for n in group.members[0]]))


def _places(setup: LabSetup, name: str) -> tuple[int, ...]:
    return tuple(place for place, other in enumerate(setup.line_up) if other == name)


def _seats(plan: Plan) -> list[Group]:
    """Team by team, since team-mates share their result."""
    found = []
    for sides in zip(*(setup.teams for setup in plan.setups), strict=False):
        seats = [SEATS[seat] for seat in max(sides, key=len)]
        title = Message("Seat {seat}", seat=seats[0]) if len(seats) == 1 else Message("Seats {seats}", seats=seats)
        found.append(Group(title, sides, by_seat=True))
    return found


def game_values(plan: Plan, rounds: Sequence[Round], group: Group, side: int, measure: Measure) -> list[float]:
    """One number a game: the group's average under one set-up."""
    names = [each.name for each in plan.measures]
    width, column = len(names), names.index(measure.name)
    members = group.members[side]
    cells = [
        [seat * width + column for seat, place in enumerate(seating) if (seat if group.by_seat else place) in members]
        for seating in plan.setups[side].seatings
    ]
    values = []
    for index, outcomes in enumerate(rounds):
        here = cells[index % len(cells)]
        values.append(sum([outcomes[side].values[cell] for cell in here]) / len(here))
    return values
