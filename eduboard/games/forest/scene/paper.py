"""Forest Guardian for a photocopier: all forests side by side at one scale, and every trunk card numbered."""

from __future__ import annotations

from eduboard.games.forest.rules.score import scores
from eduboard.games.forest.rules.state import State, Tree
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.wording import aid
from eduboard.i18n.words import N_, Message, Words
from eduboard.scene.ink import BLACK, BLANK, PALE
from eduboard.scene.paper import Drawing, Paper
from eduboard.scene.presenter import Aid
from eduboard.scene.shapes import Label, Line, Rectangle, Scene, Sprite, text_width

# Four units are a millimetre.
WIDTH, WIDEST_PLOT, GAP = 728, 108, 16
CARD, TRUNK, CROWN, ANIMAL = 17, 22, 50, 37
# From the ground to the bottom of the picture.
FOOT = 41

HOW_TO_ANSWER = N_("For each play, write the card, its side and the tree.")
REMINDER = N_(
    "Any card can start a tree, or make one of yours 1 taller. An animal needs a free perch: they "
    "hang on cards 2, 4, 6 and so on. A wilt is the top card for lightning and termites, but no "
    "help in a landslide. Lightning's half is rounded up. If trees tie for tallest, whoever plays the "
    "lightning picks one."
)


def _kind(card: str) -> str:
    """An animal's card also names its side of the trunk, as in "bear-l"."""
    return card.partition("-")[0]


def draw(view: View, say: Words, named: str | None) -> Drawing:
    hand = tuple(map(_kind, view.hand))
    return Drawing(_scene(view, say), _legend(view, named), Message(REMINDER), HOW_TO_ANSWER, hand)


def _legend(view: View, named: str | None) -> list[Aid]:
    """The aid card's rows for what is in sight, and for a card that the question names."""
    pieces = {"tree", named, *map(_kind, view.hand)}
    for tree in view.trees.values():
        pieces.update(_kind(animal) for animal in tree.animals if animal)
        if tree.wilt:
            pieces.add("wilt")
    return [row for row in aid(view) if row.piece in pieces]


def _scene(view: View, say: Words) -> Scene:
    forests = {seat: [name for name in view.trees if name[0] == seat] for seat in view.scores}
    gaps = GAP * (len(forests) - 1)
    plot = min(WIDEST_PLOT, (WIDTH - gaps) / len(view.trees))
    ground = max(tree.height for tree in view.trees.values()) * CARD + CROWN * 0.9
    scene, left = Scene(plot * len(view.trees) + gaps, ground + FOOT), 0.0
    for seat, names in forests.items():
        width = plot * len(names)
        scene.add(
            Rectangle(left + 1, ground, width - 2, FOOT - 1, None, BLACK, 1.2, 4),
            Line(((left + 2, ground), (left + width - 2, ground)), BLACK, 3),
            Label(say.who(seat), left + width / 2, ground + 30, 13, BLACK, room=width - 6),
        )
        for place, name in enumerate(names):
            _tree(scene, say, name, view.trees[name], left + (place + 0.5) * plot, ground)
        left += width + GAP
    return scene


def _tree(scene: Scene, say: Words, name: str, tree: Tree, x: float, ground: float) -> None:
    top = ground - tree.height * CARD
    scene.add(Sprite("crown-wilted" if tree.wilt else "crown", x, top - CROWN * 0.4, CROWN))
    if tree.wilt:
        # Without its brown, a wilted crown is too like a healthy one.
        word = say.term("wilt")
        width = max(text_width(word, 13) + 6, 38)
        scene.add(
            Rectangle(x - width / 2, top - 42, width, 19, BLANK, BLACK, 1.6, 4), Label(word, x, top - 32.5, 13, BLACK)
        )
    for card in range(1, tree.height + 1):
        y = ground - card * CARD
        scene.add(
            Rectangle(x - TRUNK / 2, y, TRUNK, CARD, BLANK if card % 2 else PALE, BLACK, 1.4),
            Label(str(card), x, y + CARD / 2, 12, BLACK, bold=card == tree.height),
        )
    for perch, animal in enumerate(tree.animals, 1):
        # Sides take turns, so that neither one tree's animals nor two neighbours' overlap.
        side, y = -1 if perch % 2 else 1, ground - (2 * perch - 0.75) * CARD
        scene.add(Line(((x + side * TRUNK / 2, y), (x + side * (TRUNK / 2 + (32 if animal else 18)), y)), BLACK, 3))
        if animal:
            scene.add(Sprite(_kind(animal), x + side * (TRUNK + ANIMAL) / 2, y - ANIMAL * 0.48, ANIMAL, side > 0))
    scene.add(Label(name, x, ground + 13, 15, BLACK, bold=True))


def _score_changes(start: State, end: State) -> list[Message]:
    after = scores(end)
    return [
        Message("{seat:who} goes from {before} to {after:points}.", seat=seat, before=before, after=after[seat])
        for seat, before in scores(start).items()
        if before != after[seat]
    ]


PAPER = Paper(draw, "A", _score_changes, untold=("turn-ended", "ended", "scored"))
