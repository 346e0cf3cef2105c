"""The rules in a child's words. Each keeps the published game apart from our rulings on what it leaves open."""

from eduboard.core.engine import RuleText
from eduboard.i18n.words import N_

BOOK: dict[str, RuleText] = {
    "F1": RuleText(
        N_("The cards"),
        N_("There are 114 cards: 50 animals, 48 attacks, 6 sika deer and 10 cards of sun or rain. "
           "The back of every card is a piece of trunk, so you can use any card as tree or for its face."),
        N_("Half of each kind of animal sit left of the trunk and half sit right. Only the picture differs."),
    ),
    "F2": RuleText(
        N_("Getting ready"),
        N_("Two to four people play. Each gets 5 shuffled cards and keeps them secret; the rest are the deck. "
           "Seat A goes first, then B, C and D."),
    ),
    "F3": RuleText(
        N_("Starting your turn"),
        N_("Some cards on the table act first: the termite nests that you sent bite, your woodpeckers cure their "
           "trees, and each squirrel in your forest hides a card. Then draw 2 cards, or 5 if you ended your last "
           "turn with none."),
        N_("These things happen in that order, seat by seat and from left to right. "
           "If the deck runs short, you take what is left."),
    ),
    "F4": RuleText(
        N_("Playing cards"),
        N_("Play 1, 2 or 3 cards. Each one plants a new tree, makes one of your trees 1 taller, or does what its "
           "face shows. Your turn also stops when your hand is empty."),
        N_("You may play a card that changes nothing. But a card that aims at something needs something to aim at."),
    ),
    "F5": RuleText(
        N_("Checking your hand"),
        N_("If you hold more than 7 cards after playing, discard them face up, one by one, until you hold 7. "
           "If you hold none, you draw 5 next time, even if a fire gives you cards before then. But if your last card "
           "is a deer that you play in someone else's turn, you draw only 2."),
    ),
    "F6": RuleText(
        N_("Homes for animals"),
        N_("A tree has room for one animal for every 2 cards of height. Animals go on your own trees, except the "
           "squirrel, and they never move. Some are guards, which make an attack fail."),
        N_("Perches are on the 2nd, 4th, 6th card and so on, and an animal takes the lowest free one. An animal "
           "that loses its perch is discarded. A tree with no trunk left is gone, with everything on it. A guard "
           "protects only its own tree. You may attack a guarded tree, but you waste the card."),
    ),
    "F7": RuleText(
        N_("Bear and pangolin"),
        N_("A bear stops the logger. A pangolin stops termites, and when it moves in it eats the nest under its tree."),
    ),
    "F8": RuleText(
        N_("Woodpecker"),
        N_("A woodpecker stops wilt. On a tree that is already wilted, it cures the tree when your next turn "
           "starts: the wilt turns into trunk, so the tree is 1 taller."),
        N_("The cure works only if the woodpecker is still on the tree by then."),
    ),
    "F9": RuleText(
        N_("Beehive and macaque"),
        N_("A beehive on the same tree as a bear is worth 3 more points at the end. When a macaque moves in, it "
           "plants the top 2 cards of the deck as 2 new trees for you."),
        N_("Each hive gets the 3 points. The bear gets no extra points."),
    ),
    "F10": RuleText(
        N_("Squirrel and leopard cat"),
        N_("A squirrel goes on a free perch of another player's tree. Each time that player's turn starts, it hides "
           "a card from the deck, and its third card brings the whole tree down. A leopard cat keeps squirrels "
           "away, or chases one off and takes its perch."),
        N_("A tree takes only one squirrel. When a squirrel leaves, its hidden cards are discarded."),
    ),
    "F11": RuleText(
        N_("Logger"),
        N_("The logger cuts another player's tree down to height 1. Its animals and its wilt are lost."),
        N_("A termite nest stays under the stump."),
    ),
    "F12": RuleText(
        N_("Termites"),
        N_("Send termites to another player's tree. They either eat its top card once, or build a nest under it "
           "that eats one card every round."),
        N_("On a wilted tree the wilt is eaten first. A nest bites when the turn of the player who sent it starts. "
           "A tree takes only one nest."),
    ),
    "F13": RuleText(
        N_("Wilt"),
        N_("Wilt covers the top of another player's tree. That tree cannot grow, and it loses 3 points at the end."),
        N_("A tree takes only one wilt."),
    ),
    "F14": RuleText(
        N_("Lightning"),
        N_("Lightning hits the tallest tree on the table, even your own. Half of its cards, rounded up, are lost "
           "from the top. A wilt counts as one card and is lost too."),
        N_("The wilt is the first card of that half. If several trees are tallest, you choose one."),
    ),
    "F15": RuleText(
        N_("Landslide"),
        N_("A landslide sweeps away every tree of height 1 or 2, yours too."),
        N_("A wilt does not make a tree taller here."),
    ),
    "F16": RuleText(
        N_("Forest fire"),
        N_("Every animal on the table flees into the hand of the player who owns its tree, even squirrels and "
           "beehives. Termites stay where they are."),
    ),
    "F17": RuleText(
        N_("Poacher"),
        N_("The poacher hunts one animal on another player's tree, but never termites. That player must answer."),
    ),
    "F18": RuleText(
        N_("Sika deer"),
        N_("When your animal is hunted, give it up or play a sika deer. The deer leads the poacher to an animal in "
           "any other player's forest, and then that player must answer."),
        N_("A deer may also just send the poacher away. You are asked even if you have no deer, so nobody can tell. "
           "A deer does not count as one of your 3 plays."),
    ),
    "F19": RuleText(
        N_("Sun"),
        # Placing a card cites this rule, whichever of the two brought it.
        N_("The sun adds the top 2 cards of the deck to trees that you already have, and the rain 3. "
           "Neither starts a new tree."),
        N_("You place the cards one at a time, on the same tree or on different ones. You need a tree that can "
           "grow, and a card in the deck."),
    ),
    "F20": RuleText(
        N_("Rain"),
        N_("The rain adds the top 3 cards of the deck to trees that you already have. It never starts a new tree."),
        N_("You place the cards one at a time, on the same tree or on different ones. You need a tree that can "
           "grow, and a card in the deck."),
    ),
    "F21": RuleText(
        N_("The end"),
        N_("The game ends when the deck runs out. The highest score wins."),
        N_("The player finishes that last turn and need not discard. Players with equal scores share the win."),
    ),
    "F22": RuleText(
        N_("The score"),
        N_("Trees of height 1, 2, 3, 4 and 5 score 1, 2, 4, 6 and 9 points, and each card above that adds 3. Each "
           "animal adds 1, and each beehive with a bear 3 more. Each wilt takes away 3. Termites score nothing."),
        N_("A squirrel scores for the owner of its tree. Its hidden cards and the cards in your hand score nothing."),
    ),
    "F23": RuleText(
        N_("The simple game"),
        N_("Play without macaques, leopard cats and squirrels. Each trunk card and each animal scores 1 point. "
           "Wilt costs nothing, and beehives get no extra points."),
    ),
}  # fmt: skip
