"""The rules in a child's words. Each keeps the published game apart from our rulings on what it leaves open.

A figure that only reviews of the game give is in a sentence that starts "Reviews report".
"""

from eduboard.core.engine import RuleText
from eduboard.i18n.words import N_

BOOK: dict[str, RuleText] = {
    "T1": RuleText(
        N_("Birds and food"),
        N_("Robins and bluethroats fly north to their nests, and food gives them the energy to get there. "
           "Reviews report these values: nut 1, strawberry 2, blueberry 3, caterpillar 4 and beetle 5. "
           "Reviews report 5 nests on the last strip."),
        N_("Energy is a whole number, and the food tokens never run out. Robins have the red, orange and brown "
           "tails. We designed the land strips ourselves."),
    ),
    "T2": RuleText(
        N_("The map"),
        N_("The map is built northwards from shuffled strips of 9 hexes, and strip 20 holds the nests. An arrow at "
           "the end of a strip moves the next strip one hex further that way."),
        N_("The start tile is strip 0 and is all open ground. An arrow is open ground too. Without an arrow, the "
           "strips step half a hex east and west in turn."),
    ),
    "T3": RuleText(
        N_("Getting ready"),
        N_("Two to six people play. Seats A, C and E are the robins; B, D and F are the bluethroats. Your energy is "
           "secret, and later seats start with more. Reviews report 6 for A, 7 for B, and so on."),
        N_("All birds start on the middle hex of the start tile. C starts with 8 energy, D 9, E 10 and F 11."),
    ),
    "T4": RuleText(
        N_("Flying"),
        N_("On your turn you must fly to food or to a nest. You fly over open ground only, never over a lake, a "
           "bird, food or a nest. First pay 1 energy for each step, then eat. You may land with 0."),
        N_("A bird takes the shortest way, in any direction, over the strips on the table."),
    ),
    "T5": RuleText(
        N_("Waiting"),
        N_("If other birds block every way to food, you wait for a turn and pay nothing."),
        N_("You wait only if no way to food or a nest is open, not even one that you cannot pay for, and flying birds "
           "are what blocks it. If all the flying birds wait one after another, they are all lost and the game ends."),
    ),
    "T6": RuleText(
        N_("Out of energy"),
        N_("A bird that cannot pay for any flight, and may not wait, is lost and leaves the map."),
        N_("Its energy becomes 0."),
    ),
    "T7": RuleText(
        N_("Seeing ahead"),
        N_("Every bird must see 3 strips to the north, so new strips appear as the leader flies on. Any strip further "
           "north than that goes back on top of the stack."),
        N_("Strips go back when the leader flies south or is lost, and return with fresh food. Strips behind the "
           "birds stay. A bird in its nest still counts."),
    ),
    "T8": RuleText(
        N_("Nests"),
        N_("Once the nests are in sight you may fly to one, and then your journey is over. All the birds of a team "
           "must use the same nest."),
        N_("The first bird home chooses its team's nest. The other team must take a different one."),
    ),
    "T9": RuleText(
        N_("Talking"),
        N_("Team-mates up to 6 hexes apart may talk about their plans. From 7 to 9 hexes they may only chirp. From "
           "10 hexes on, each flies alone."),
        N_("Count the hexes in a straight line, whatever is in between. You see a team-mate's energy only while you "
           "can talk, and everyone's when the game is over."),
    ),
    "T10": RuleText(
        N_("The end and the score"),
        N_("The game ends when no bird is still flying. Add up your team's energy, take away 1 for each lost bird, "
           "and divide by the number of players in the team. The higher score wins."),
        N_("Teams with equal scores share the win."),
    ),
    "T11": RuleText(
        N_("The rookie game"),
        N_("This makes the journey easier for 5 or 6 players. When a bird has too little energy to move, everybody "
           "gains 5."),
        N_("Birds at home gain too, but lost birds do not. Then the same bird chooses again. A bird with no way to "
           "any food or nest is still lost."),
    ),
    "T12": RuleText(
        N_("The expert game"),
        N_("With 3 or 5 players, the smaller team starts with more energy."),
        N_("Each of its birds gets 1 more. In games between bots, a larger amount made the teams' chances less even."),
    ),
}  # fmt: skip
