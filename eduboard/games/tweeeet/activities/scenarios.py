"""Prepared journeys. They have their own land, and the more birds there are, the less of it they cross."""

from __future__ import annotations

from typing import Any

from eduboard.activities.scenarios import Scenario
from eduboard.games.tweeeet.activities.layouts import journey
from eduboard.games.tweeeet.rules.pieces import START_HEX
from eduboard.i18n.words import N_

# Rich food and few lakes.
_MEADOWS = """
    ~.TN...C. .T~C....S ..~BC..S. <..C~.~TB .T.C..~~S .B~.~ST.. S.T.N.~.~ C~.B..~T. ~..~TB.C>
    ..~BTC~.. .~CS.T~.. ~..SC..~B ~ST..~.B. <CT~..~.B .~.C~.TB. ..S~.B~.C ~..~.BC.S
"""
# Two rich strips, a stopover, come before each pair of bare ones.
_STOPOVERS = """
    N~C.~.B.. <.C.~BN.~ ~.C.N.~.B .C..~TT.B C..BT.T~. ~....~~.. .~~.~.... ~CB.~S... .~.~BN.C.
    ..CS~.~B> ~~SC.B... B.C~.T..T T~CT....B .....~.~~ ~..~..~.. .B.C~~.N. ~CS.B...~
"""
# Too little for all, unless the strong birds leave the nearest food to the weak ones.
_LEAN_YEAR = """
    S.C.~.C.S .B..~..B. .TS~.~..N ..~~..CSN N.S..~~C> .N~..SC~. ~TS...~B. ..CT~B~.. <.S~.B~.C
    CB.~.~T.. .~S..~N.C
"""
_STRONG_AND_WEAK = (("d0", 10), ("f0", 10), ("b0", 4), ("h0", 4), ("a0", 7), ("i0", 7))


def _flock(players: int, first_energy: int) -> list[tuple[str, int]]:
    return [(START_HEX, first_energy + seat) for seat in range(players)]


def _first_flight(players: int) -> dict[str, Any]:
    return journey(_MEADOWS.split()[: {2: 17, 3: 13, 4: 10}[players]], _flock(players, 10))


def _energy_budget(players: int) -> dict[str, Any]:
    return journey(_STOPOVERS.split()[: {2: 17, 3: 12, 4: 10}[players]], _flock(players, 6))


def _fly_as_a_team(players: int) -> dict[str, Any]:
    return journey(_LEAN_YEAR.split()[: {4: 11, 5: 9, 6: 8}[players]], _STRONG_AND_WEAK[:players])


SCENARIOS = {
    "first-flight": Scenario(
        N_("First flight"),
        N_("Fly from meal to meal, and reach a nest with as much energy as you can."),
        2,
        range(2, 5),
        _first_flight,
    ),
    "energy-budget": Scenario(
        N_("The energy budget"),
        N_("Some strips ahead have no food at all. Fill up at a stopover before you cross them."),
        2,
        range(2, 5),
        _energy_budget,
    ),
    "fly-as-a-team": Scenario(
        N_("Fly as a team"),
        N_("Each team has a strong bird and a weak one. Share the food, and get everyone home."),
        4,
        range(4, 7),
        _fly_as_a_team,
    ),
}
