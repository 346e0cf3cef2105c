"""F1: the cards."""

from __future__ import annotations

from functools import lru_cache

from eduboard.i18n.words import N_

COUNTS = {
    "bear": 10, "pangolin": 10, "woodpecker": 10, "beehive": 4, "macaque": 6, "cat": 4, "squirrel": 6,
    "logger": 6, "termite": 6, "wilt": 6, "lightning": 4, "landslide": 4, "fire": 4, "poacher": 18,
    "deer": 6, "sun": 6, "rain": 4,
}  # fmt: skip
ANIMALS = ("bear", "pangolin", "woodpecker", "beehive", "macaque", "cat", "squirrel")
NOT_IN_SIMPLE_GAME = ("macaque", "cat", "squirrel")

# A trunk or stash card, discarded with its face unseen.
TREE = "tree"
# In a view, a card that the seat may not know.
HIDDEN = "?"

# From a card, such as "bear-l", to its kind, "bear".
KIND = {card: kind for kind in COUNTS for card in ((f"{kind}-l", f"{kind}-r") if kind in ANIMALS else (kind,))}

GUARD_AGAINST = {"logger": "bear", "termite": "pangolin", "wilt": "woodpecker", "squirrel": "cat"}
GROWTH = {"sun": 2, "rain": 3}

NAMES = {
    "bear": N_("bear"),
    "pangolin": N_("pangolin"),
    "woodpecker": N_("woodpecker"),
    "beehive": N_("beehive"),
    "macaque": N_("macaque"),
    "cat": N_("leopard cat"),
    "squirrel": N_("squirrel"),
    "logger": N_("logger"),
    "termite": N_("termite"),
    "wilt": N_("wilt"),
    "lightning": N_("lightning"),
    "landslide": N_("landslide"),
    "fire": N_("fire"),
    "poacher": N_("poacher"),
    "deer": N_("sika deer"),
    "sun": N_("sun"),
    "rain": N_("rain"),
}
TERMS = NAMES | {card: NAMES[kind] for card, kind in KIND.items()} | {TREE: N_("tree"), HIDDEN: N_("hidden card")}


@lru_cache(maxsize=32)
def full_deck(variant: str, changed_counts: tuple[tuple[str, int], ...]) -> tuple[str, ...]:
    """Every card of a game, unshuffled. Seeds depend on this order, so it never changes."""
    left_out = dict.fromkeys(NOT_IN_SIMPLE_GAME, 0) if variant == "simple" else {}
    deck: list[str] = []
    for kind, count in {**COUNTS, **left_out, **dict(changed_counts)}.items():
        if kind in ANIMALS:
            deck += [f"{kind}-l"] * (count - count // 2) + [f"{kind}-r"] * (count // 2)
        else:
            deck += [kind] * count
    return tuple(deck)
