"""Why a move may be refused."""

from eduboard.core.events import RefusalType
from eduboard.i18n.words import N_

GAME_OVER = RefusalType("F21", N_("The deck is used up and the game is over."))
DRAW_FIRST = RefusalType("F3", N_("Your turn starts with drawing cards, so draw first."))
ALREADY_DRAWN = RefusalType("F3", N_("You have already drawn your cards this turn."))
PLAY_FIRST = RefusalType("F4", N_("You must play at least one card before you end your turn."))
NOT_IN_HAND = RefusalType("F4", N_("There is no {card:term} card in your hand."))
OTHER_SIDE = RefusalType(
    "F4", N_("You have no {card} in your hand. Your {card:term} sits on the other side of the trunk.")
)
NO_SUCH_TREE = RefusalType("F4", N_("There is no tree {tree} on the table."))
GROW_OWN = RefusalType("F4", N_("Tree {tree} belongs to {owner:who}. You can only grow your own trees."))
WILTED = RefusalType("F13", N_("Tree {tree} is wilted, so it cannot grow. A woodpecker can cure it."))
DISCARD_FIRST = RefusalType("F5", N_("You hold {held:cards} and may keep {limit}, so you must discard first."))
NO_DISCARD = RefusalType("F5", N_("You only discard after playing, when you hold more than {limit:cards}."))

ANIMAL_OWN = RefusalType("F6", N_("Tree {tree} belongs to {owner:who}. Your {card:term} goes on your own trees."))
NO_PERCH = RefusalType("F6", N_("Tree {tree} is only 1 card tall. It needs 2 cards for its first perch."))
PERCH_TAKEN = RefusalType(
    "F6", N_("Tree {tree} is {height:cards} tall, so it has one perch, and the {animals:term} is on it.")
)
PERCHES_FULL = RefusalType(
    "F6", N_("Tree {tree} is {height:cards} tall, so it has {perches:perches}, and they are all taken.")
)
SQUIRREL_OTHER = RefusalType("F10", N_("Tree {tree} is your own. A squirrel goes on another player's tree."))
ONE_SQUIRREL = RefusalType("F10", N_("Tree {tree} already has a squirrel, and a tree takes only one."), ruling=True)
ONE_NEST = RefusalType("F12", N_("Tree {tree} already has a termite nest, and a tree takes only one."), ruling=True)
ONE_WILT = RefusalType("F13", N_("Tree {tree} is already wilted, and a tree takes only one wilt."), ruling=True)
ATTACK_OTHER = {
    kind: RefusalType(rule, N_("Tree {tree} is your own. The {card:term} aims at another player's tree."))
    for kind, rule in (("logger", "F11"), ("termite", "F12"), ("wilt", "F13"), ("poacher", "F17"))
}
NOT_TALLEST = RefusalType(
    "F14",
    N_("Lightning hits the tallest tree. Tree {tree} is {cards:cards} tall, and the tallest is {tallest:cards} tall."),
)
NO_ANIMAL = RefusalType("F17", N_("There is no animal on perch {perch} of tree {tree}."))

ANSWER_FIRST = RefusalType("F18", N_("The poacher is waiting. {seat:who} must give up the animal or play a deer."))
NO_HUNT = RefusalType("F18", N_("No poacher is hunting your animals now. A deer's face only answers a poacher."))
NO_DEER = RefusalType("F18", N_("You have no sika deer in your hand, so you cannot turn the poacher away."))
DEER_OTHER = RefusalType("F18", N_("Tree {tree} is your own. A deer leads the poacher into another forest."))

PLACE_FIRST = RefusalType("F19", N_("First place the new growth: {placing:cards} to go."), ruling=True)
PLACE_OWN = RefusalType("F19", N_("Tree {tree} belongs to {owner:who}. Sun and rain only help your own trees."))
NOTHING_TO_PLACE = RefusalType("F19", N_("There is nothing to place. Play the sun or the rain first."))
NOTHING_TO_GROW = {
    kind: RefusalType(rule, N_("The {card:term} never starts a tree, and you have none that can grow."), ruling=True)
    for kind, rule in (("sun", "F19"), ("rain", "F20"))
}
EMPTY_DECK = {
    kind: RefusalType(rule, N_("The {card:term} takes cards from the deck, and the deck is empty."), ruling=True)
    for kind, rule in (("sun", "F19"), ("rain", "F20"))
}
