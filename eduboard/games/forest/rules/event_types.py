"""What can happen. Within one move a tree keeps the name that it had when the move began."""

from dataclasses import replace

from eduboard.core.events import EventType
from eduboard.i18n.words import N_

_MAY_ACHIEVE_NOTHING = N_("A play may achieve nothing.")

DREW = EventType(
    "drew",
    "F3",
    N_("{seat:who} drew {count:cards}: {cards:term}."),
    secrets=("cards",),
    public_text=N_("{seat:who} drew {count:cards}."),
    reveals=True,
)
DREW_FOR_EMPTY_HAND = EventType(
    "drew",
    "F3",
    N_("{seat:who} had used up every card, and drew {count:cards}: {cards:term}."),
    secrets=("cards",),
    public_text=N_("{seat:who} had used up every card, and drew {count:cards}."),
    reveals=True,
)
_TAKE_WHAT_THERE_IS = N_("When the deck has too few cards, take what there is.")
DREW_THE_REST = EventType(
    "drew",
    "F3",
    N_("The deck ran short, so {seat:who} drew only {count:cards}: {cards:term}."),
    _TAKE_WHAT_THERE_IS,
    secrets=("cards",),
    public_text=N_("The deck ran short, so {seat:who} drew only {count:cards}."),
    reveals=True,
)
DREW_NOTHING = EventType(
    "drew-nothing", "F3", N_("The deck was empty, so {seat:who} drew nothing."), _TAKE_WHAT_THERE_IS
)
PLANTED = EventType(
    "planted",
    "F4",
    N_("{seat:who} planted tree {tree} with the {card:term} card."),
    secrets=("card",),
    public_text=N_("{seat:who} planted tree {tree}."),
)
GREW = EventType(
    "grew",
    "F4",
    N_("{seat:who} grew tree {tree} to height {height} with the {card:term} card."),
    secrets=("card",),
    public_text=N_("{seat:who} grew tree {tree} to height {height}."),
)
TURN_ENDED = EventType("turn-ended", "F4", N_("The turn passed from {seat:who} to {next:who}."))
MUST_DISCARD = EventType("must-discard", "F5", N_("{seat:who} held {held:cards} and could keep only {limit}."))
DISCARDED = EventType("discarded", "F5", N_("{seat:who} discarded the {card:term} card."))

HOUSED = EventType("housed", "F6", N_("{seat:who} gave the {card:term} a home on tree {tree}."))
_PERCH_GONE = N_("The {card:term} lost its perch on tree {tree} and left.")
LOST_PERCH = EventType("lost-perch", "F6", _PERCH_GONE, N_("An animal whose perch is gone is discarded."))
LOST_PERCH_TO_LOGGER = EventType("lost-perch", "F11", _PERCH_GONE)
TREE_GONE = EventType(
    "tree-gone",
    "F6",
    N_("Nothing was left of tree {tree}."),
    N_("A tree with no trunk is gone, and the trees to its right move up one number."),
)
GUARDED = {
    guard: EventType(
        "guarded",
        rule,
        N_("{seat:who} sent the {card:term} to tree {tree}, but the {guard:term} stopped it."),
        N_("Attacking a guarded tree is allowed, and wastes the card."),
    )
    for guard, rule in (("bear", "F7"), ("pangolin", "F7"), ("woodpecker", "F8"), ("cat", "F10"))
}
NEST_EATEN = EventType("nest-eaten", "F7", N_("The pangolin ate the termite nest under tree {tree}."))
CURED = EventType(
    "cured", "F8", N_("The woodpecker cured tree {tree}. The wilt became trunk, so its height is {height}.")
)
HIVE_WITH_BEAR = EventType(
    "hive-with-bear",
    "F9",
    N_("A beehive and a bear share tree {tree}: 3 more points for each hive."),
    N_("The bonus is for each hive, not for the bear too."),
)
SEEDED = EventType("seeded", "F9", N_("The macaque dropped a seed, and tree {tree} sprouted."))
NO_SEED = EventType(
    "no-seed", "F9", N_("The deck was empty, so the macaque had no more seeds to drop."), _TAKE_WHAT_THERE_IS
)
SQUIRREL_SENT = EventType("squirrel-sent", "F10", N_("{seat:who} sent a squirrel to tree {tree}."))
STASHED = EventType("stashed", "F10", N_("The squirrel on tree {tree} hid a card: {stash} of 3."))
NOTHING_STASHED = EventType(
    "nothing-stashed", "F10", N_("The deck was empty, so the squirrel on tree {tree} hid nothing."), _TAKE_WHAT_THERE_IS
)
STASH_LOST = EventType(
    "stash-lost",
    "F10",
    N_("The squirrel's stash of {lost:cards} on tree {tree} was discarded."),
    N_("A squirrel's stash is discarded whenever it leaves."),
)
GNAWED = EventType("gnawed", "F10", N_("With its third card the squirrel brought down tree {tree}."))
GNAWED_WITH_ANIMALS = replace(
    GNAWED, text=N_("With its third card the squirrel brought down tree {tree}. Also lost: {cards:term}.")
)
SQUIRREL_CHASED = EventType("squirrel-chased", "F10", N_("The leopard cat chased the squirrel off tree {tree}."))

LOGGED = EventType(
    "logged", "F11", N_("{seat:who} sent the logger, who cut tree {tree} down to its root: {lost:cards} lost.")
)
NOTHING_LOGGED = EventType(
    "logged",
    "F11",
    N_("{seat:who} sent the logger to tree {tree}, but there was nothing above its root to cut."),
    _MAY_ACHIEVE_NOTHING,
)
NEST_STAYED = EventType(
    "nest-stayed",
    "F11",
    N_("The termite nest stayed under tree {tree}."),
    N_("The logger leaves a termite nest where it is."),
)
BITTEN = EventType("bitten", "F12", N_("{seat:who} sent a termite, which ate the top card of tree {tree}."))
NESTED = EventType("nested", "F12", N_("{seat:who} put a termite nest under tree {tree}."))
NEST_BIT = EventType(
    "nest-bit",
    "F12",
    N_("The termite nest that {seat:who} sent ate the top card of tree {tree}."),
    N_("A nest bites when its sender's turn starts."),
)
_WILT_FIRST = N_("The wilt was the top card of tree {tree}, so it went first.")
# By the rule that shortened the tree.
WILT_LOST = {
    "F11": EventType("wilt-lost", "F11", _WILT_FIRST),
    "F12": EventType("wilt-lost", "F12", _WILT_FIRST, N_("On a wilted tree the top card is the wilt.")),
    "F14": EventType("wilt-lost", "F14", _WILT_FIRST, N_("The wilt is the first card of the half that is lost.")),
}
WILTED = EventType("wilted", "F13", N_("{seat:who} wilted tree {tree}. It cannot grow until it is cured."))
STRUCK = EventType(
    "struck",
    "F14",
    N_("{seat:who} played lightning. It hit the tallest tree, {tree}, which lost {lost} of its {cards:cards}."),
)
STRUCK_ONE_OF_SEVERAL = EventType(
    "struck",
    "F14",
    N_("{seat:who} played lightning and chose {tree} among the tallest trees. It lost {lost} of its {cards:cards}."),
    N_("The player picks among equally tall trees."),
)
LANDSLIDE = EventType("landslide", "F15", N_("{seat:who} set off a landslide."))
SWEPT = EventType("swept", "F15", N_("Tree {tree} was only {height:cards} tall and was swept away."))
SWEPT_WITH_WILT = EventType(
    "swept",
    "F15",
    N_("Without its wilt, tree {tree} was only {height:cards} tall, so it was swept away."),
    N_("A wilt adds no height against a landslide."),
)
SWEPT_WITH_ANIMAL = {
    SWEPT: replace(SWEPT, text=N_("Tree {tree} was only {height:cards} tall and was swept away with its {card:term}.")),
    SWEPT_WITH_WILT: replace(
        SWEPT_WITH_WILT,
        text=N_(
            "Without its wilt, tree {tree} was only {height:cards} tall, so it was swept away with its {card:term}."
        ),
    ),
}
NOTHING_SWEPT = EventType(
    "nothing-swept", "F15", N_("No tree was short enough to be swept away."), _MAY_ACHIEVE_NOTHING
)
FIRE = EventType("fire", "F16", N_("{seat:who} started a forest fire."))
FLED = EventType("fled", "F16", N_("The animals on tree {tree} fled to the hand of {owner:who}: {cards:term}."))
NOBODY_FLED = EventType("nobody-fled", "F16", N_("There were no animals for the fire to chase."), _MAY_ACHIEVE_NOTHING)
HUNTED = EventType("hunted", "F17", N_("{seat:who} sent a poacher after the {card:term} on tree {tree}."))
TAKEN = EventType("taken", "F18", N_("The poacher took the {card:term} from tree {tree}."), reveals=True)
LED_ON = EventType(
    "led-on",
    "F18",
    N_("{seat:who} played a sika deer, which led the poacher to the {card:term} on tree {tree}."),
    reveals=True,
)
LED_AWAY = EventType(
    "led-away",
    "F18",
    N_("{seat:who} played a sika deer, and the poacher left with nothing."),
    N_("Naming a new target is optional."),
    reveals=True,
)
WEATHER = {
    "sun": EventType("sun", "F19", N_("{seat:who} played the sun: {count:cards} to add to their trees.")),
    "rain": EventType("rain", "F20", N_("{seat:who} played the rain: {count:cards} to add to their trees.")),
}
PLACED = EventType(
    "placed",
    "F19",
    N_("Tree {tree} grew to height {height} with a card from the deck."),
    N_("Each card of sun or rain is placed on its own, so they may be spread."),
)
ENDED = EventType(
    "ended",
    "F21",
    N_("The deck is used up, and the game is over."),
    N_("The last turn is played to its end, unless the house rule stops it at once."),
)
SCORED = {
    "standard": EventType("scored", "F22", N_("{seat:who} scored {score:points}.")),
    "simple": EventType("scored", "F23", N_("{seat:who} scored {score:points}: 1 for each trunk card and animal.")),
}
