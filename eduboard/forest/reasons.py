"""Why a move may be refused."""

from eduboard.core.events import Reason
from eduboard.core.words import N_

GAME_OVER = Reason("F21", N_("The deck is used up and the game is over."))
DRAW_FIRST = Reason("F3", N_("Your turn starts with drawing cards, so draw first."))
ALREADY_DRAWN = Reason("F3", N_("You have already drawn your cards this turn."))
PLAY_FIRST = Reason("F4", N_("You must play at least one card before you end your turn."))
NOT_IN_HAND = Reason("F4", N_("There is no {card:term} card in your hand."))
OTHER_SIDE = Reason("F4", N_("You have no {card} in your hand. Your {card:term} sits on the other side of the trunk."))
NO_SUCH_TREE = Reason("F4", N_("There is no tree {tree} on the table."))
GROW_OWN = Reason("F4", N_("Tree {tree} belongs to {owner:who}. You can only grow your own trees."))
WILTED = Reason("F13", N_("Tree {tree} is wilted, so it cannot grow. A woodpecker can cure it."))
DISCARD_FIRST = Reason("F5", N_("You hold {held:cards} and may keep {limit}, so discard one first."))
NO_DISCARD = Reason("F5", N_("You only discard after playing, when you hold more than {limit:cards}."))

ANIMAL_OWN = Reason("F6", N_("Tree {tree} belongs to {owner:who}. Your {card:term} goes on your own trees."))
NO_PERCH = Reason("F6", N_("Tree {tree} is only 1 card tall. It needs 2 cards for its first perch."))
PERCH_TAKEN = Reason(
    "F6", N_("Tree {tree} is {height:cards} tall, so it has one perch, and the {animals:term} is on it.")
)
PERCHES_FULL = Reason(
    "F6",
    N_("Tree {tree} is {height:cards} tall, so it has {perches:perches}, and they are all taken."),
)
SQUIRREL_OTHER = Reason("F10", N_("Tree {tree} is your own. A squirrel goes on another player's tree."))
ONE_SQUIRREL = Reason("F10", N_("Tree {tree} already has a squirrel, and a tree takes only one."), ruling=True)
ONE_NEST = Reason("F12", N_("Tree {tree} already has a termite nest, and a tree takes only one."), ruling=True)
ONE_WILT = Reason("F13", N_("Tree {tree} is already wilted, and a tree takes only one wilt."), ruling=True)
ATTACK_OTHER = {
    kind: Reason(rule, N_("Tree {tree} is your own. The {card:term} aims at another player's tree."))
    for kind, rule in (("logger", "F11"), ("termite", "F12"), ("wilt", "F13"), ("poacher", "F17"))
}
NOT_TALLEST = Reason(
    "F14",
    N_("Lightning hits the tallest tree. Tree {tree} is {cards:cards} tall, and the tallest is {tallest:cards} tall."),
)
NO_ANIMAL = Reason("F17", N_("There is no animal on perch {perch} of tree {tree}."))

ANSWER_FIRST = Reason("F18", N_("The poacher is waiting. {seat:who} must give up the animal or play a deer."))
NO_HUNT = Reason("F18", N_("No poacher is hunting your animals now. A deer's face only answers a poacher."))
NO_DEER = Reason("F18", N_("You have no sika deer in your hand, so you cannot turn the poacher away."))
DEER_OTHER = Reason("F18", N_("Tree {tree} is your own. A deer leads the poacher into another forest."))

PLACE_FIRST = Reason("F19", N_("First place the new growth: {placing:cards} to go."), ruling=True)
PLACE_OWN = Reason("F19", N_("Tree {tree} belongs to {owner:who}. Sun and rain only help your own trees."))
NOTHING_TO_PLACE = Reason("F19", N_("There is nothing to place. Play the sun or the rain first."))
NOTHING_TO_GROW = {
    kind: Reason(rule, N_("The {card:term} never starts a tree, and you have none that can grow."), ruling=True)
    for kind, rule in (("sun", "F19"), ("rain", "F20"))
}
EMPTY_DECK = {
    kind: Reason(rule, N_("The {card:term} takes cards from the deck, and the deck is empty."), ruling=True)
    for kind, rule in (("sun", "F19"), ("rain", "F20"))
}
