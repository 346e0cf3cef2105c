"""The house rules: what may be changed, and to what."""

from __future__ import annotations

from typing import Any, NamedTuple

from eduboard.core import checks
from eduboard.core.engine import Option
from eduboard.games.forest.rules.cards import COUNTS, full_deck
from eduboard.i18n.words import N_

MOST_OF_A_CARD = 100
MOST_IN_HAND = 1000


class HouseRules(NamedTuple):
    variant: str = "standard"
    guard: str = "tree"
    ending: str = "finish-turn"
    hand_check: str = "turn-end"
    hand_limit: int = 7
    max_plays: int = 3
    cards: tuple[tuple[str, int], ...] = ()

    def full_deck(self) -> list[str]:
        return list(full_deck(self.variant, self.cards))

    def changed(self) -> dict[str, Any]:
        """Those that differ from the defaults, as JSON data."""
        return {
            name: dict(value) if name == "cards" else value
            for name, value in self._asdict().items()
            if value != self._field_defaults[name]
        }


def read_house_rules(given: object) -> HouseRules:
    changes = checks.mapping(given, "rules", HouseRules._fields)
    if not changes:
        return HouseRules()
    rules: dict[str, Any] = {**HouseRules._field_defaults, "cards": {}, **changes}
    counts = checks.mapping(rules["cards"], "cards", COUNTS)
    return HouseRules(
        checks.one_of(rules["variant"], "variant", ("standard", "simple")),
        checks.one_of(rules["guard"], "guard", ("tree", "forest")),
        checks.one_of(rules["ending"], "ending", ("finish-turn", "at-once")),
        checks.one_of(rules["hand_check"], "hand_check", ("turn-end", "draw")),
        checks.whole_number(rules["hand_limit"], "hand_limit", 1, MOST_IN_HAND),
        checks.whole_number(rules["max_plays"], "max_plays", 1, MOST_IN_HAND),
        tuple(
            (kind, checks.whole_number(counts[kind], f"cards.{kind}", 0, MOST_OF_A_CARD))
            for kind in COUNTS
            if kind in counts
        ),
    )


OPTIONS = (
    Option("variant", N_("Variant"), ((N_("Standard"), "standard"), (N_("Simple"), "simple")), at_setup=True),
    Option("guard", N_("A guard protects"), ((N_("Its own tree"), "tree"), (N_("The whole forest"), "forest"))),
    Option(
        "ending",
        N_("When the deck runs out"),
        ((N_("Finish the turn"), "finish-turn"), (N_("Stop at once"), "at-once")),
    ),
    Option(
        "hand_check",
        N_("An empty hand counts"),
        ((N_("When your turn ends"), "turn-end"), (N_("Just before you draw"), "draw")),
    ),
    Option("hand_limit", N_("Hand limit"), (("7", 7), ("3", 3), ("5", 5), ("10", 10))),
    Option("max_plays", N_("Plays a turn"), (("3", 3), ("1", 1), ("2", 2), ("5", 5))),
    Option(
        "cards",
        N_("The deck"),
        (
            (N_("All cards"), {}),
            (N_("No lightning"), {"lightning": 0}),
            (N_("Three times the lightning"), {"lightning": 12}),
            (N_("No landslides"), {"landslide": 0}),
            (N_("No loggers"), {"logger": 0}),
            (N_("No poachers"), {"poacher": 0}),
        ),
    ),
)
