"""What the birds, foods and places get right and wrong about real migration."""

from eduboard.activities.nature import NatureNote
from eduboard.i18n.words import N_

NOTES = {
    "robin": NatureNote(
        in_nature=N_(
            "A European robin defends its own patch against other robins. Only some robins migrate, and they fly "
            "mostly at night."
        ),
        in_the_game=N_("Robins fly as a team, make plans together and all share one nest."),
        sprite="bird-red",
        claim=N_("A whole flock of European robins shares one nest."),
        claim_is_true=False,
    ),
    "bluethroat": NatureNote(
        in_nature=N_(
            "A bluethroat hides its nest on the ground among thick plants. It eats mostly insects and other small "
            "creatures."
        ),
        in_the_game=N_("Bluethroats like exactly the same food as robins, and race them home as a team."),
        sprite="bird-blue",
        claim=N_("Bluethroats build their nests on or near the ground."),
        claim_is_true=True,
    ),
    "nut": NatureNote(
        in_nature=N_("Nuts are full of fat, so they hold a lot of energy. A strawberry is mostly water."),
        in_the_game=N_(
            "The nut is the poorest food, with 1 energy. The numbers are game points, not real food values."
        ),
        sprite="nut",
        claim=N_("A nut holds less energy than the same weight of strawberries."),
        claim_is_true=False,
    ),
    "strawberry": NatureNote(
        in_nature=N_(
            "A bird swallows the tiny seeds with the fruit and drops them somewhere else. Wild strawberries ripen in "
            "summer."
        ),
        in_the_game=N_("Strawberries are ripe in spring, and each gives exactly 2 energy."),
        sprite="strawberry",
        claim=N_("Birds spread the seeds of wild strawberries."),
        claim_is_true=True,
    ),
    "blueberry": NatureNote(
        in_nature=N_(
            "In the north, wild blueberries flower in spring and ripen in summer. Then they help birds to fatten up."
        ),
        in_the_game=N_("Blueberries lie ready on the way north, and each gives exactly 3 energy."),
        sprite="blueberry",
        claim=N_("In the north, wild blueberries are ripe in early spring."),
        claim_is_true=False,
    ),
    "caterpillar": NatureNote(
        in_nature=N_(
            "Caterpillars are soft and full of protein. Many songbirds raise their chicks just when there are the "
            "most caterpillars."
        ),
        in_the_game=N_("A caterpillar gives 4 energy, and it never hides or crawls away."),
        sprite="caterpillar",
        claim=N_("Caterpillars are important food for songbird chicks."),
        claim_is_true=True,
    ),
    "beetle": NatureNote(
        in_nature=N_(
            "Bluethroats eat mostly insects, such as beetles, and only some seeds and fruit. Storing the energy for "
            "a long flight takes many meals."
        ),
        in_the_game=N_("The beetle is the richest food: a single one gives 5 energy."),
        sprite="beetle",
        claim=N_("Real bluethroats eat mostly seeds and berries, and hardly any beetles."),
        claim_is_true=False,
    ),
    "nest": NatureNote(
        in_nature=N_(
            "The work only starts when the birds arrive. Each pair needs its own patch, and the female builds a new "
            "nest there."
        ),
        in_the_game=N_("The nests are ready, a whole team shares one, and the game ends there."),
        sprite="nest",
        claim=N_("A finished nest is waiting for each robin when it arrives."),
        claim_is_true=False,
    ),
    "lake": NatureNote(
        in_nature=N_(
            "Small songbirds cross lakes and even the Mediterranean Sea. They find no food over the water, so they "
            "fatten up first."
        ),
        in_the_game=N_("No bird may fly over even the smallest lake."),
        sprite="lake",
        claim=N_("Small songbirds can fly across a sea."),
        claim_is_true=True,
    ),
    "migration": NatureNote(
        in_nature=N_(
            "Most of the journey's time goes on stops to rest and feed. Taiwan is such a stop for a bigger bird, the "
            "grey-faced buzzard, every October and every spring."
        ),
        in_the_game=N_("A bird fills up the moment it lands, and there is no wind, night or hawk."),
        sprite="arrow",
        claim=N_("Migrating songbirds spend more time resting and feeding than flying."),
        claim_is_true=True,
    ),
}
