"""The tour of Tweeeet."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from eduboard.activities.tours import Stop, Task
from eduboard.core.events import TEACHER
from eduboard.core.timeline import Timeline, at_position, dealt
from eduboard.games.tweeeet.activities.layouts import journey
from eduboard.games.tweeeet.rules.balance import EXPERT_BONUS
from eduboard.games.tweeeet.rules.engine import ENGINE
from eduboard.i18n.words import N_, Message


def _sky(land: str, *birds: tuple[str | None, int], **more: Any) -> Callable[[], Timeline]:
    """The strips are separated by spaces, from the south."""
    return partial(at_position, ENGINE, journey(land.split(), birds, **more))


_MEADOW = "..S...~.. .~...B..N C..~..S.. ..T..~..B"

STOPS = (
    Stop(
        "start",
        "T3",
        N_("Time to fly home"),
        partial(dealt, ENGINE, players=4, seed=7, house_rules={}),
        (Task(N_("You are Ada's robin, and your nest is far to the north. Fly to any food in reach."), "fly *"),),
        Message(
            "Robins and bluethroats take turns. The first bird starts with 6 energy, the next with 7, and so on. "
            "In a real game your energy is a secret."
        ),
        also=("set-up", "setup", "teams", "robin", "bluethroat"),
        eyes=TEACHER,
    ),
    Stop(
        "food",
        "T1",
        N_("Five kinds of food"),
        _sky("......... ..SCNTB.. .~.....~. ...B...S.", ("e0", 6), ("a0", 7)),
        (Task(N_("Five kinds of food are in reach. Fly to the one that gives the most energy."), "fly f2"),),
        Message("A nut gives 1 energy, a strawberry 2, a blueberry 3, a caterpillar 4 and a beetle 5."),
        also=("pieces", "nut", "strawberry", "blueberry", "caterpillar", "beetle"),
    ),
    Stop(
        "fly",
        "T4",
        N_("Pay first, then eat"),
        _sky("......~.. ...B..... ~......T. ..S...~..", ("e0", 3), ("a0", 7)),
        (
            Task(N_("You have 3 energy. Try to fly to the juicy beetle."), "fly h3", refused=True),
            Task(N_("Too far! Fly to the blueberry instead, and count the steps."), "fly d2"),
        ),
        Message("Each step costs 1 energy. You pay the whole fare first, and only then do you eat."),
        also=("fare", "energy", "flight"),
    ),
    Stop(
        "lake",
        "T4",
        N_("The long way round"),
        _sky("..~~~~... ....T.... .S.....~. ...N...B.", ("e0", 6), ("a0", 7)),
        (
            Task(
                N_("The beetle looks close. Try to fly onto the lake in between."),
                "fly e1",
                refused=True,
                or_any="fly [c-f]1",
            ),
            Task(N_("Now fly to the beetle, and count the steps of the way round."), "fly e2"),
        ),
        Message("Birds fly only over open ground. Lakes, other birds and even food make the way longer."),
        also=("lakes", "detour"),
    ),
    Stop(
        "sight",
        "T7",
        N_("The map grows"),
        _sky(f"{_MEADOW} .B..~.C.. ~..S...T. ..N.~.B..", ("e0", 6), ("e0", 7)),
        (Task(N_("You can see 3 strips ahead. Fly to the blueberry, and watch the top of the map."), "fly f2"),),
        Message("Every bird sees 3 strips to its north. As the leader flies on, new strips are laid."),
        also=("strips",),
    ),
    Stop(
        "arrow",
        "T2",
        N_("Arrows bend the map"),
        _sky("..~..B... .S....~.. ...~..C.> .T..~...N ..B...~.S", ("e0", 6), ("e0", 7)),
        (Task(N_("Strip 3 has an arrow. Fly to the blueberry, and see where the next strip is laid."), "fly f1"),),
        Message("The strips are shuffled for each game. After an arrow, the next strip lies one hex further that way."),
        also=("board", "map", "arrows"),
    ),
    Stop(
        "wait",
        "T5",
        N_("Blocked!"),
        _sky("~~~~.~~~~ ...S..B.. .C.....~. ..~..T...", ("e0", 6), ("e1", 7)),
        (
            Task(N_("Ben's bird sits in the only gap. Try to fly to the strawberry."), "fly d2", refused=True),
            Task(N_("There is no way through, so wait a turn."), "pass"),
        ),
        Message("When other birds block every way to food, you wait. Waiting costs no energy."),
        also=("pass", "blocked"),
    ),
    Stop(
        "exhaustion",
        "T6",
        N_("Out of energy"),
        _sky(_MEADOW, ("e0", 1), ("h1", 7)),
        (
            Task(N_("You have only 1 energy. Try to reach a blueberry."), "fly f2", refused=True, or_any="fly i4"),
            Task(N_("All the food is too far away. Your bird has to leave the game."), "fall"),
        ),
        Message("A bird that cannot pay for any flight is out. Always keep enough energy for the next one."),
        also=("fall",),
    ),
    Stop(
        "talk",
        "T9",
        N_("Close enough to talk"),
        _sky("...B..~.. S...~.... .~....C.. ..T..~..B", ("a1", 6), ("e0", 7), ("i2", 2), ("f0", 9)),
        (Task(N_("Your team-mate Cleo is too far away to talk. Fly closer, to the blueberry on d1."), "fly d1"),),
        Message("Team-mates up to 6 hexes apart may talk about their plans, and know each other's energy."),
        also=("talking",),
    ),
    Stop(
        "chirp",
        "T9",
        N_("Only a chirp"),
        _sky("......~.. T...~.... .~....C.. ..S..~..B", ("c1", 6), ("e0", 7), ("i2", 5), ("f0", 9)),
        (Task(N_("You and Cleo can talk now. Fly to the beetle, and see what changes."), "fly a2"),),
        Message("From 7 to 9 hexes apart, team-mates may only make sounds. Agree on a plan before you part!"),
    ),
    Stop(
        "silence",
        "T9",
        N_("Flying alone"),
        _sky("......~.. ....~..S. .~....C.. .....~..B T..N..... ..~...B..", ("c3", 6), ("e0", 7), ("i0", 8), ("f0", 9)),
        (Task(N_("Cleo can still hear you chirp. Fly on to the beetle."), "fly a5"),),
        Message("From 10 hexes apart, team-mates cannot hear each other at all."),
        also=("silent",),
    ),
    Stop(
        "share",
        "T4",
        N_("Leave some for your team-mate"),
        _sky("....C..~. .B....... ~......S. ...T..~..", ("d0", 8), ("i2", 7), ("f0", 1)),
        (
            Task(N_("Cleo has only 1 energy. Fly to the blueberry, and leave her the caterpillar."), "fly b2"),
            Task(N_("Now you are Ben. Fly to the strawberry."), "fly h3"),
            Task(N_("Now you are Cleo. Fly to the food that Ada left for you."), "fly e1"),
        ),
        Message(
            "Food can be eaten only once. The best meal for you may be the only one that your team-mate can reach."
        ),
        also=("sharing", "teamwork"),
    ),
    Stop(
        "nest",
        "T8",
        N_("One nest for a team"),
        _sky("..S...~.. .~.....N.", ("d2", 5), ("f2", 6), ("e1", 6)),
        (
            Task(N_("The nests are in sight! Fly to the middle one, on e3."), "fly e3"),
            Task(N_("Now you are Ben, a bluethroat. Fly to a nest that the robins have not taken."), "fly ?3"),
            Task(N_("Now you are Cleo, a robin. Which nest must you fly to?"), "fly e3"),
        ),
        Message("The first bird home chooses its team's nest. Its team-mates must all fly to that one."),
        also=("nests", "home"),
    ),
    Stop(
        "score",
        "T10",
        N_("The team's score"),
        _sky("..S...~.. .~.....N.", ("d1", 7), ("g3", 4), ("e3", 11), ("g3", 5), (None, 0)),
        (Task(N_("Cleo is home with 11 energy, and Eva is out. Join Cleo in her nest to end the game."), "fly e3"),),
        Message(
            "Add up your team's energy, take away 1 for each bird that is out, and divide by the number of players."
        ),
        also=("end", "points", "scoring"),
    ),
    Stop(
        "rookie",
        "T11",
        N_("The rookie game"),
        _sky(_MEADOW, ("e0", 1), ("h1", 7), rules={"rookie": True}),
        (
            Task(N_("You have too little energy to move, but this is the rookie game. Take the rescue."), "rescue"),
            Task(N_("Now fly on to any food."), "fly *"),
        ),
        Message("In the rookie game, when a bird has too little energy to move, every bird gains 5."),
        also=("rescue",),
        eyes=TEACHER,
    ),
    Stop(
        "expert",
        "T12",
        N_("The expert game"),
        partial(dealt, ENGINE, players=3, seed=7, house_rules={"expert": True}),
        (Task(N_("Ben is alone against two robins. Look at his energy, then fly Ada's robin to any food."), "fly *"),),
        Message(
            "In the expert game the smaller team starts with more energy. With 3 players, Ben gets {bonus} more.",
            bonus=EXPERT_BONUS[3],
        ),
        eyes=TEACHER,
    ),
)
