"""What can happen. An energy is secret from all but the seats in the fact ``known_to``."""

from eduboard.core.events import EventType
from eduboard.i18n.words import N_

_ENERGY = ("energy", "known_to")

FLEW = EventType(
    "flew",
    "T4",
    N_("{seat:who} flew from {start} to {hex} and paid {fare} energy, leaving {energy}."),
    secrets=_ENERGY,
    public_text=N_("{seat:who} flew from {start} to {hex} and paid {fare} energy."),
)
STEPPED = EventType(
    "stepped",
    "T4",
    N_("Step {count} of {fare}: {seat:who} paid 1 energy to reach {hex}."),
    N_("A bird takes the shortest way."),
)
ATE = EventType(
    "ate",
    "T4",
    N_("{seat:who} ate the {food:term} and gained {gain} energy, making {energy}."),
    secrets=_ENERGY,
    public_text=N_("{seat:who} ate the {food:term} and gained {gain} energy."),
)
WAITED = EventType("waited", "T5", N_("Other birds blocked every way to food, so {seat:who} waited for free."))
ALL_STUCK = EventType(
    "all-stuck",
    "T5",
    N_("Every flying bird was stuck, so they were all lost."),
    N_("If all birds still flying wait one after another, they are all lost."),
)
FELL = EventType("fell", "T6", N_("{seat:who} could not pay for any flight, ran out of energy and left the board."))
WALLED_IN = EventType("fell", "T6", N_("{seat:who} had no way to any food or nest, and left the board."))
PAST_RESCUE = EventType(
    "fell",
    "T11",
    N_("{seat:who} had no way to any food or nest, and left the board. More energy would not have helped."),
    N_("Even in the rookie game, a bird with no way to any food or nest is lost."),
)
LAID = EventType("laid", "T7", N_("The birds could now see as far as strip {strip}."), reveals=True)
SHIFTED = EventType("shifted", "T2", N_("The arrow on strip {arrow} moved strip {strip} one hex further to the side."))
TAKEN_BACK = EventType(
    "taken-back",
    "T7",
    N_("No bird could see beyond strip {strip} any more, so the spare strips went back on the stack."),
    N_("Strips go back when the leader flies back or is lost, and have fresh food when laid again."),
)
CHOSE_NEST = EventType(
    "home",
    "T8",
    N_("{seat:who} was the first of the {team:term} home, and chose the nest on {hex}."),
    N_("The first bird home chooses the nest, and the other team must take another."),
)
JOINED_NEST = EventType("home", "T8", N_("{seat:who} came home to the team's nest on {hex}."))
_STRAIGHT = N_("The distance is the straight hex distance, whatever lies between.")
CONTACT = {
    "talk": EventType(
        "talk",
        "T9",
        N_("{seat:who} and {mate:who} were {distance:steps} apart and could talk again."),
        _STRAIGHT,
        reveals=True,
    ),
    "chirp": EventType(
        "chirp", "T9", N_("{seat:who} and {mate:who} were {distance:steps} apart and could only chirp."), _STRAIGHT
    ),
    "silent": EventType(
        "silent", "T9", N_("{seat:who} and {mate:who} were {distance:steps} apart, too far to be heard."), _STRAIGHT
    ),
}
ENDED = EventType("ended", "T10", N_("No bird was flying any more, so the game was over."), reveals=True)
SCORED = EventType("scored", "T10", N_("The {team:term} scored {sum} = {score}."))
RESCUED = EventType(
    "rescued",
    "T11",
    N_("{seat:who} had too little energy to move, so every bird on the board gained {gain}."),
    N_("Birds at home gain too, and the same bird chooses again."),
)
