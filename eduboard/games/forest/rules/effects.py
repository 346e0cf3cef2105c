"""F6 to F20: what each card's face does. The card has already left the hand."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.core.checks import SEATS
from eduboard.games.forest.rules import event_types
from eduboard.games.forest.rules.cards import ANIMALS, GROWTH, GUARD_AGAINST, KIND
from eduboard.games.forest.rules.draft import Draft
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.state import is_guarded, locate, tree_name

LANDSLIDE_HEIGHT = 2
MACAQUE_SEEDS = 2


def use_face(table: Draft, card: str, move: Move) -> None:
    kind = KIND[card]
    if move.target is None:
        table.discard += (card,)
        UNAIMED[kind](table, card)
        return
    owner, index, _ = locate(move.target)
    forest, guard = table.forests[owner], GUARD_AGAINST.get(kind)
    if guard and is_guarded(table.rules, forest, forest[index], guard):
        table.discard += (card,)
        table.tell(event_types.GUARDED[guard], seat=SEATS[table.turn], card=card, tree=move.target, guard=guard)
    elif kind == "poacher":
        send_poacher(table, move.target)
    else:
        AIMED[move.mode or kind](table, card, owner, index)


def house_animal(table: Draft, card: str, owner: int, index: int) -> None:
    """F6: an animal takes the lowest free perch. F7 to F10: some do more on arrival."""
    tree, kind, name = table.forests[owner][index], KIND[card], tree_name(owner, index)
    chases = kind == "cat" and tree.has("squirrel")
    wanted = next(a for a in tree.animals if a and KIND[a] == "squirrel") if chases else None
    perch = tree.animals.index(wanted)
    table.set_perch(owner, index, perch, card)
    arrived = event_types.SQUIRREL_SENT if kind == "squirrel" else event_types.HOUSED
    table.tell(arrived, seat=SEATS[table.turn], card=card, tree=name, perch=perch + 1)
    if wanted:
        table.tell(event_types.SQUIRREL_CHASED, tree=name, perch=perch + 1)
        table.drop_stash(owner, index)
    elif kind == "pangolin" and tree.termite:
        table.put(owner, index, table.forests[owner][index]._replace(termite=None))
        table.discard += ("termite",)
        table.tell(event_types.NEST_EATEN, tree=name)
    elif kind == "macaque":
        _drop_seeds(table)
    elif table.rules.variant == "standard" and (
        tree.has("bear") if kind == "beehive" else kind == "bear" and tree.has("beehive") and not tree.has("bear")
    ):
        table.tell(event_types.HIVE_WITH_BEAR, tree=name)


def _drop_seeds(table: Draft) -> None:
    """F9: the top 2 cards of the deck become new trees."""
    for _ in range(MACAQUE_SEEDS):
        if not table.take_from_deck(1):
            table.tell(event_types.NO_SEED)
            return
        table.tell(event_types.SEEDED, tree=table.plant())


def log(table: Draft, card: str, owner: int, index: int) -> None:
    """F11: the tree is cut down to its root."""
    table.discard += (card,)
    tree = table.forests[owner][index]
    lost = tree.cards - 1
    logged = event_types.LOGGED if lost else event_types.NOTHING_LOGGED
    table.cut(owner, index, lost, logged, seat=SEATS[table.turn], lost=lost)
    if tree.termite:
        table.tell(event_types.NEST_STAYED, tree=tree_name(owner, index))


def bite(table: Draft, card: str, owner: int, index: int) -> None:
    """F12: a termite eats the top card once."""
    table.discard += (card,)
    table.cut(owner, index, 1, event_types.BITTEN, seat=SEATS[table.turn])


def nest(table: Draft, card: str, owner: int, index: int) -> None:
    """F12: a nest stays under the tree."""
    table.put(owner, index, table.forests[owner][index]._replace(termite=SEATS[table.turn]))
    table.tell(event_types.NESTED, seat=SEATS[table.turn], tree=tree_name(owner, index))


def wilt(table: Draft, card: str, owner: int, index: int) -> None:
    """F13: the wilt covers the crown."""
    table.put(owner, index, table.forests[owner][index]._replace(wilt=True))
    table.tell(event_types.WILTED, seat=SEATS[table.turn], tree=tree_name(owner, index))


def strike_lightning(table: Draft, card: str, owner: int, index: int) -> None:
    """F14: half the tree, rounded up, is lost from the top. A wilt counts as a card."""
    table.discard += (card,)
    cards = table.forests[owner][index].cards
    lost = (cards + 1) // 2
    as_tall = [tree.height + tree.wilt for forest in table.forests for tree in forest].count(cards)
    struck = event_types.STRUCK if as_tall == 1 else event_types.STRUCK_ONE_OF_SEVERAL
    table.cut(owner, index, lost, struck, seat=SEATS[table.turn], cards=cards, lost=lost)


def slide(table: Draft, card: str) -> None:
    """F15: every tree of height 2 or less is swept away."""
    table.tell(event_types.LANDSLIDE, seat=SEATS[table.turn])
    for owner, forest in enumerate(table.forests):
        for index, tree in enumerate(forest):
            if tree.height <= LANDSLIDE_HEIGHT:
                table.clear_away(owner, index)
                swept = event_types.SWEPT_WITH_WILT if tree.wilt else event_types.SWEPT
                name = tree_name(owner, index)
                if any(tree.animals):
                    table.tell(
                        event_types.SWEPT_WITH_ANIMAL[swept], tree=name, height=tree.height, card=tree.animals[0]
                    )
                else:
                    table.tell(swept, tree=name, height=tree.height)
    if not table.has_gaps:
        table.tell(event_types.NOTHING_SWEPT)


def burn(table: Draft, card: str) -> None:
    """F16: every animal goes to the hand of its tree's owner."""
    table.tell(event_types.FIRE, seat=SEATS[table.turn])
    for owner, forest in enumerate(table.forests):
        for index, tree in enumerate(forest):
            if any(tree.animals):
                fleeing = tuple(filter(None, tree.animals))
                table.put(owner, index, tree._replace(animals=(None,) * len(tree.animals)))
                table.hands[owner] += fleeing
                table.tell(event_types.FLED, tree=tree_name(owner, index), owner=SEATS[owner], cards=fleeing)
                table.drop_stash(owner, index)
    if table.events[-1].kind == "fire":
        table.tell(event_types.NOBODY_FLED)


def _aim_poacher(table: Draft, target: str) -> dict[str, object]:
    table.phase, table.hunt = "answer", target
    owner, index, perch = locate(target)
    return {"card": table.forests[owner][index].animals[perch], "tree": tree_name(owner, index), "perch": perch + 1}


def send_poacher(table: Draft, target: str) -> None:
    """F17: the poacher aims at one animal, whose owner answers."""
    table.discard += ("poacher",)
    table.tell(event_types.HUNTED, seat=SEATS[table.turn], **_aim_poacher(table, target))


def answer_poacher(table: Draft, hunt: str, move: Move) -> None:
    """F18: the owner gives up the animal, or plays a deer."""
    owner, index, perch = locate(hunt)
    table.phase, table.hunt = "play", None
    if move.action == "accept":
        animal = table.forests[owner][index].animals[perch]
        table.set_perch(owner, index, perch, None)
        table.tell(event_types.TAKEN, card=animal, tree=tree_name(owner, index), perch=perch + 1)
        table.drop_stash(owner, index)
        return
    table.take_from_hand(owner, "deer")
    table.discard += ("deer",)
    if move.target:
        table.tell(event_types.LED_ON, seat=SEATS[owner], **_aim_poacher(table, move.target))
    else:
        table.tell(event_types.LED_AWAY, seat=SEATS[owner])


def start_growth(table: Draft, card: str) -> None:
    """F19, F20: the cards stay in the deck until each is placed."""
    table.phase, table.placing = "place", min(GROWTH[card], len(table.deck))
    table.tell(event_types.WEATHER[card], seat=SEATS[table.turn], count=table.placing)


AIMED: dict[str, Callable[[Draft, str, int, int], None]] = {
    **dict.fromkeys(ANIMALS, house_animal),
    "logger": log,
    "bite": bite,
    "nest": nest,
    "wilt": wilt,
    "lightning": strike_lightning,
}
UNAIMED = {"landslide": slide, "fire": burn, "sun": start_growth, "rain": start_growth}
