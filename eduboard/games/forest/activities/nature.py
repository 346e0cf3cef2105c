"""What each card gets right and wrong about Taiwan's forests."""

from eduboard.activities.nature import NatureNote
from eduboard.i18n.words import N_

NOTES = {
    "bear": NatureNote(
        in_nature=N_(
            "The Formosan black bear eats mostly plants. When it meets people it usually leaves, but never go near "
            "one. It is endangered."
        ),
        in_the_game=N_("The bear guards its tree against the logger. Real bears need people to guard them."),
        sprite="bear",
        claim=N_("A black bear usually attacks the people that it meets."),
        claim_is_true=False,
    ),
    "pangolin": NatureNote(
        in_nature=N_(
            "A pangolin licks up ants and termites with its long, sticky tongue. Traps and dogs are a danger to it."
        ),
        in_the_game=N_("One pangolin keeps every termite off a tree. No real tree is as safe as that."),
        sprite="pangolin",
        claim=N_("Pangolins eat termites."),
        claim_is_true=True,
    ),
    "woodpecker": NatureNote(
        in_nature=N_(
            "Woodpeckers eat insects that bore into trees, and dig holes to nest in. But nothing can cure a tree that"
            " has pine wilt."
        ),
        in_the_game=N_("The woodpecker keeps wilt away, and even cures it."),
        sprite="woodpecker",
        claim=N_("A woodpecker can cure any sick tree."),
        claim_is_true=False,
    ),
    "beehive": NatureNote(
        in_nature=N_("Bears tear hives open to eat the honey. That is good only for the bear."),
        in_the_game=N_("A hive scores extra when it shares a tree with a bear, and the bear never eats it."),
        sprite="beehive",
        claim=N_("Bears go looking for bees' nests."),
        claim_is_true=True,
    ),
    "macaque": NatureNote(
        in_nature=N_(
            "A macaque stuffs fruit into its cheeks and may spit out the seeds hundreds of metres away. A few of them "
            "sprout."
        ),
        in_the_game=N_("The macaque plants two trees at once, as if it meant to. Real ones are just having lunch."),
        sprite="macaque",
        claim=N_("Macaques help new trees to grow in new places."),
        claim_is_true=True,
    ),
    "cat": NatureNote(
        in_nature=N_(
            "A leopard cat is about as big as a house cat, and hunts rats and mice in low hills and fields. Few are "
            "left in Taiwan: roads, poison and hunting all put them in danger."
        ),
        in_the_game=N_("The leopard cat keeps squirrels away, and never meets a road or poison."),
        sprite="cat",
        claim=N_("Leopard cats hunt rats and mice near farms."),
        claim_is_true=True,
    ),
    "squirrel": NatureNote(
        in_nature=N_(
            "The red-bellied squirrel hides seeds and forgets some, which then sprout. It also gnaws bark, which can "
            "badly harm planted conifers."
        ),
        in_the_game=N_("Once the squirrel has stashed three cards, the whole tree is always lost."),
        sprite="squirrel",
        claim=N_("A squirrel finds every seed that it has hidden."),
        claim_is_true=False,
    ),
    "logger": NatureNote(
        in_nature=N_(
            "Timber thieves cut up ancient cypresses and cedars because the wood sells for a lot. Some of those trees"
            " took 700 years to grow."
        ),
        in_the_game=N_("A tree that was cut down can be tall again in a few turns."),
        sprite="logger",
        claim=N_("People steal very old trees from Taiwan's mountains."),
        claim_is_true=True,
    ),
    "termite": NatureNote(
        in_nature=N_(
            "Most termites eat dead wood. That clears the forest floor and gives the soil food for new plants."
        ),
        in_the_game=N_("Termites only ever bite living trees, and never help."),
        sprite="termite",
        claim=N_("Termites do nothing but harm to a forest."),
        claim_is_true=False,
    ),
    "wilt": NatureNote(
        in_nature=N_(
            "Pine wilt is caused by tiny worms that came from abroad and travel on beetles. A tree that has it dies; "
            "there is no cure."
        ),
        in_the_game=N_("A wilted tree only stops growing, and a woodpecker can make it well again."),
        sprite="wilt",
        claim=N_("Tiny worms can make a whole tree wilt."),
        claim_is_true=True,
    ),
    "lightning": NatureNote(
        in_nature=N_(
            "Lightning often hits tall things, but it can hit short trees and open ground too. Never shelter under a "
            "tree in a storm."
        ),
        in_the_game=N_("Lightning always finds the very tallest tree, and always takes half of it."),
        sprite="lightning",
        claim=N_("Lightning is more likely to hit a tall tree than a short one."),
        claim_is_true=True,
    ),
    "landslide": NatureNote(
        in_nature=N_(
            "Heavy rain or an earthquake can send a whole slope sliding, big trees and all. Roots help to hold the "
            "top of the soil."
        ),
        in_the_game=N_("A landslide takes only the trees of height 1 or 2, and never a taller one."),
        sprite="landslide",
        claim=N_("Tall trees are always safe from a landslide."),
        claim_is_true=False,
    ),
    "fire": NatureNote(
        in_nature=N_("A forest fire burns trees and destroys animals' homes. Not every animal gets away."),
        in_the_game=N_("The animals just go back to the hand, and no tree is harmed."),
        sprite="fire",
        claim=N_("After a forest fire, the trees and animals are all unharmed."),
        claim_is_true=False,
    ),
    "poacher": NatureNote(
        in_nature=N_(
            "Poachers take wild animals against the law. A snare cannot choose: one set for a wild boar can catch a "
            "bear's paw."
        ),
        in_the_game=N_(
            "The poacher picks exactly one animal. It is the commonest card, but that does not tell you how common "
            "poachers are."
        ),
        sprite="poacher",
        claim=N_("A poacher's trap can hurt an animal that it was not meant for."),
        claim_is_true=True,
    ),
    "deer": NatureNote(
        in_nature=N_(
            "Taiwan's sika deer were hunted and lost their homes to farms, until none were left in the wild in 1969. "
            "People have brought them back at Kenting."
        ),
        in_the_game=N_("The deer tricks the poacher and is never hunted itself."),
        sprite="deer",
        claim=N_("Taiwan's sika deer have always been too clever for hunters."),
        claim_is_true=False,
    ),
    "sun": NatureNote(
        in_nature=N_(
            "Leaves use the energy of sunlight to make sugar from water and air. The tree builds its wood from that, "
            "a little each year."
        ),
        in_the_game=N_("Sun makes trees grow at once, and you choose which ones."),
        sprite="sun",
        claim=N_("Trees use sunlight to make their own food."),
        claim_is_true=True,
    ),
    "rain": NatureNote(
        in_nature=N_(
            "Trees need water, but too much can drown their roots. A typhoon's rain can set off floods and landslides."
        ),
        in_the_game=N_("Rain always helps, and it falls on only one player's forest."),
        sprite="rain",
        claim=N_("More rain is always better for a forest."),
        claim_is_true=False,
    ),
}
