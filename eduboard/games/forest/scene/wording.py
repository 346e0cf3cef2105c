"""The forest in words: prompts, moves, pieces, the aid card and the score sheet."""

from __future__ import annotations

from eduboard.games.forest.rules.cards import ANIMALS, HIDDEN, KIND
from eduboard.games.forest.rules.moves import Move
from eduboard.games.forest.rules.score import height_points, tree_points
from eduboard.games.forest.rules.state import Tree, locate, seats, tree_at
from eduboard.games.forest.rules.view import View
from eduboard.i18n.words import N_, Message, number
from eduboard.scene.presenter import Aid, Look

FACES = {
    "bear": N_("Guards its tree against the logger."),
    "pangolin": N_("Guards its tree against termites, and eats a nest that is there."),
    "woodpecker": N_("Guards its tree against wilt, and cures a wilt on your next turn."),
    "beehive": N_("Scores 3 more points on a tree with a bear."),
    "macaque": N_("Plants 2 new trees from the deck."),
    "cat": N_("Guards its tree against the squirrel, and chases one away."),
    "squirrel": N_("Goes on another player's tree and hides a card each turn. The third brings the tree down."),
    "logger": N_("Cuts another player's tree down to height 1."),
    "termite": N_("Eats the top card of another player's tree: once as a bite, every round as a nest."),
    "wilt": N_("Stops another player's tree from growing, and costs them 3 points."),
    "lightning": N_("Takes half of the tallest tree on the table, even yours."),
    "landslide": N_("Sweeps away every tree of height 1 or 2, even yours."),
    "fire": N_("Sends every animal to the hand of its tree's owner."),
    "poacher": N_("Takes one animal from another player, unless they play a deer."),
    "deer": N_("Answers a poacher: leads it to another forest, or sends it away."),
    "sun": N_("Adds 2 cards from the deck to your trees."),
    "rain": N_("Adds 3 cards from the deck to your trees."),
}
SIMPLE_FACES = {
    "beehive": N_("Scores 1 point, like any animal."),
    "wilt": N_("Stops another player's tree from growing."),
}
FOREST_GUARD = N_("House rule: a guard protects all of its owner's trees.")


def _face(view: View, kind: str) -> Message:
    return Message((FACES | SIMPLE_FACES if view.rules.variant == "simple" else FACES)[kind])


def card_help(view: View, card: str) -> Message:
    return Message("The {card:term}: {does}", card=card, does=_face(view, KIND[card]))


def no_target(card: str) -> Message:
    return Message("The {card:term} has nowhere to go now. Tap a tree to see why, or choose its tree side.", card=card)


def aid(view: View) -> list[Aid]:
    in_game = {KIND[card] for card in view.rules.full_deck()}
    points = [height_points(height, view.rules.variant) for height in range(1, 13)]
    rows = [Aid("tree", "tree", Message("Heights 1 to 12 score {points}. Each animal scores 1.", points=points))]
    if view.rules.guard == "forest":
        rows.append(Aid("tree", "shield", Message(FOREST_GUARD)))
    return rows + [Aid(kind, kind, _face(view, kind)) for kind in FACES if kind in in_game]


def _animal_at(view: View, target: str) -> str | None:
    tree = tree_at(view.known, target)
    return tree.animals[locate(target)[2]] if tree else None


def prompt(view: View, look: Look) -> Message:
    seat, state = view.to_move, view.known
    if seat is None:
        return Message("The game is over.")
    if not look.active:
        return Message("{seat:who} decides now.", seat=seat)
    picks = dict(target.split(":") for target in look.picked)
    if view.hunt:
        if picks:
            return Message("{seat:who}, lead the poacher to an animal in another forest, or send it away.", seat=seat)
        animal = _animal_at(view, view.hunt)
        return Message(
            "{seat:who}, a poacher is after your {card:term}! Give it up, or play a deer.", seat=seat, card=animal
        )
    if view.phase == "draw":
        return Message("{seat:who}, start your turn by drawing cards.", seat=seat)
    if view.phase == "place":
        return Message("{seat:who}, choose a tree to grow: {count:cards} to place.", seat=seat, count=state.placing)
    if view.phase == "discard":
        return Message(
            "{seat:who}, you may keep {limit:cards}. Pick one to discard.", seat=seat, limit=view.rules.hand_limit
        )
    return _play_prompt(view, seat, picks)


def _play_prompt(view: View, seat: str, picks: dict[str, str]) -> Message:
    card, side = picks.get("card"), picks.get("side")
    if card is None and view.known.plays:
        return Message(
            "{seat:who}, pick another card or end your turn: {left:plays} left.", seat=seat, left=view.plays_left
        )
    if card is None:
        return Message("{seat:who}, pick a card from your hand.", seat=seat)
    if side is None:
        return Message("{seat:who}, play it as a piece of tree, or as the {card:term}?", seat=seat, card=card)
    if side == "tree":
        return Message("{seat:who}, grow one of your trees, or plant a new one.", seat=seat)
    if card == "poacher":
        return Message("{seat:who}, choose an animal in another forest.", seat=seat)
    return Message("{seat:who}, choose a tree for the {card:term}.", seat=seat, card=card)


_MOVES = {
    "draw": N_("Draw cards"),
    "end": N_("End the turn"),
    "accept": N_("Give up the animal"),
    "deer": N_("Send the poacher away with a deer"),
    "place": N_("Grow tree {tree}"),
    "discard": N_("Discard the {card:term}"),
    "plant": N_("Plant a new tree with the {card:term} card"),
    "grow": N_("Grow tree {tree} with the {card:term} card"),
    "bite": N_("Send a termite to bite tree {tree}"),
    "nest": N_("Put a termite nest under tree {tree}"),
}


def move_words(view: View, move: Move) -> Message:
    tree = (move.target or "").partition(".")[0]
    if move.target and "." in move.target:
        facts = {"animal": _animal_at(view, move.target), "tree": tree, "perch": locate(move.target)[2] + 1}
        if move.action == "deer":
            return Message("Lead the poacher to the {animal:term} on tree {tree}, perch {perch}", **facts)
        return Message("Send the poacher after the {animal:term} on tree {tree}, perch {perch}", **facts)
    if template := _MOVES.get(move.mode or move.action):
        return Message(template, card=move.card, tree=tree)
    if not tree:
        return Message("Play the {card:term}", card=move.card)
    if KIND[move.card or ""] in ANIMALS:
        return Message("Put the {card:term} on tree {tree}", card=move.card, tree=tree)
    return Message("Play the {card:term} on tree {tree}", card=move.card, tree=tree)


def tree_words(name: str, tree: Tree) -> Message:
    details = [Message("height {height}", height=tree.height)]
    details += [Message("{card:term} on perch {perch}", card=a, perch=p) for p, a in enumerate(tree.animals, 1) if a]
    if free := tree.animals.count(None):
        details.append(Message("{free:perches} free", free=free))
    if tree.wilt:
        details.append(Message("wilted"))
    if tree.termite:
        details.append(Message("a termite nest sent by {seat:who}", seat=tree.termite))
    if tree.stash:
        details.append(Message("{stash:cards} hidden by the squirrel", stash=tree.stash))
    return Message("Tree {tree}: {details}.", tree=name, details=details)


def about(view: View, target: str) -> Message | None:
    """What to say about a piece that was clicked when it is no target."""
    kind, _, name = target.partition(":")
    if kind == "card" and name != HIDDEN:
        return card_help(view, name)
    if kind == "card":
        return Message("These cards are secret.")
    if kind == "animal" and (animal := _animal_at(view, name)):
        return card_help(view, animal)
    if kind == "tree" and (tree := tree_at(view.known, name)):
        return tree_words(name, tree)
    if kind == "deck":
        return Message("The deck has {count:cards} left. The game ends when it is used up.", count=view.deck_size)
    if kind == "discard" and view.discard:
        return Message("Last discarded: {cards:term}.", cards=view.discard[:-9:-1])
    return Message("Nothing has been discarded yet.") if kind == "discard" else None


def board_words(view: View, sums: bool = True) -> list[Message]:
    lines = [Message("The deck has {count:cards}.", count=view.deck_size)]
    trees, scores = view.trees, view.scores
    for seat, hand in zip(seats(view.known), view.known.hands, strict=True):
        facts = {"seat": seat, "held": len(hand)}
        if sums:
            lines.append(Message("{seat:who} has {score:points} and holds {held:cards}.", score=scores[seat], **facts))
        else:
            lines.append(Message("{seat:who} holds {held:cards}.", **facts))
        if hand and HIDDEN not in hand:
            lines.append(Message("In hand: {cards:term}.", cards=hand))
        lines += [tree_words(name, tree) for name, tree in trees.items() if name[0] == seat]
    return lines


def score_sheet(view: View) -> list[tuple[Message, list[Message]]]:
    sheet = []
    for seat, score in view.scores.items():
        lines = []
        for name, tree in view.trees.items():
            if name[0] == seat:
                points = tree_points(tree, view.rules.variant)
                parts = [Message("height {height} gives {points}", height=tree.height, points=points.trunk)]
                parts += [Message("animals +{points}", points=points.animals)] if points.animals else []
                parts += [Message("hive with bear +{points}", points=points.hives)] if points.hives else []
                parts += [Message("wilt −{points}", points=-points.wilt)] if points.wilt else []
                lines.append(Message("{tree}: {parts} → {total}", tree=name, parts=parts, total=number(sum(points))))
        sheet.append((Message("{seat:who}: {score:points}", seat=seat, score=score), lines))
    return sheet
