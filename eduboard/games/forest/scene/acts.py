"""What each kind of event looks like. An attacker first arrives, and then the blow falls."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from math import sin

from eduboard.core.events import Event
from eduboard.games.forest.rules.cards import HIDDEN, KIND
from eduboard.games.forest.rules.state import Tree, tree_at
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene.arrangement import Arrangement, Slot
from eduboard.games.forest.scene.hand import card_shapes, face
from eduboard.games.forest.scene.trees import BARK, animal_at, timber
from eduboard.i18n.words import Words
from eduboard.scene.film import Actor, Pose
from eduboard.scene.palette import GLOW, INK, WHITE
from eduboard.scene.shapes import Area, Disc, Line, Polygons, Scene, Shape, Sprite

MUD, DARK_MUD, ROCK = "#9a6a3f", "#74492a", "#b9bcc0"
# Ways for a piece of the scene: left to an actor, there at once, and springing up.
HIDE, STAND = (Pose(0, opacity=0),), (Pose(0),)
SPRING = (Pose(0.15, scale=0.05, opacity=0), Pose(0.65, scale=1.15), Pose(0.9))
Spot = tuple[float, float]


@dataclass
class Cast:
    """Collects what moves. ``at`` and ``scene`` are those of the picture that the blow leads to."""

    before: View
    after: View
    at: Arrangement
    scene: Scene
    say: Words
    holder: str
    arrivals: list[Actor] = field(default_factory=list)
    blows: list[Actor] = field(default_factory=list)
    ways: dict[str, Sequence[Pose]] = field(default_factory=dict)

    @property
    def figure(self) -> float:
        """The size of a person."""
        return min(max(next(iter(self.at.plots.values())).area.height * 0.26, 52), self.scene.width * 0.2)

    def tree(self, name: str) -> Tree:
        """As it was, or as it is if it is new."""
        return tree_at(self.before.known, name) or tree_at(self.after.known, name) or Tree(0)

    def top(self, name: str, slot: Slot) -> Spot:
        return slot.x, slot.ground - self.tree(name).height * self.at.scale.card

    def middle(self, target: str) -> Spot:
        hit = self.scene.area(target)
        return hit.centre if hit else (self.scene.width / 2, self.at.field.height / 2)

    def hand(self, seat: str) -> Spot:
        """Where a seat's cards are: in the tray, or on its sign."""
        if seat == self.holder:
            return self.at.tray.x + self.at.tray.width * 0.4, self.at.tray.y + self.at.tray.height / 2
        area = self.at.plots[seat].area if seat in self.at.plots else self.at.field
        return area.x + area.width * 0.65, area.y + self.at.sign_height

    def side(self, slot: Slot) -> int:
        """Visitors come from the side that has more room."""
        return 1 if slot.x < self.scene.width / 2 else -1

    def card(self, card: str, height: float) -> list[Shape]:
        return card_shapes(face(self.say, card), Area(-height * 0.38, -height / 2, height * 0.76, height))

    def toss(self, card: str, start: Spot, end: Spot, delay: float = 0) -> None:
        half_way = (start[0] * 0.25 + end[0] * 0.75, start[1] * 0.25 + end[1] * 0.75)
        poses = [
            Pose(delay, *start, 0.8, opacity=0),
            Pose(delay + 0.3, *half_way, 1, 10),
            Pose(delay + 0.55, *end, 0.4, opacity=0),
        ]
        self.blows.append(Actor(self.card(card, self.at.sign_height * 2.6), poses))

    def badge(self, sprite: str, x: float, y: float, size: float) -> None:
        y = max(y, size / 2)
        poses = [Pose(0, x, y, 0.2, opacity=0), Pose(0.3, x, y), Pose(0.8, x, y), Pose(1, x, y, opacity=0)]
        self.blows.append(Actor([Sprite(sprite, 0, 0, size)], poses))

    def sparkle(self, x: float, y: float) -> None:
        reach = self.figure * 0.5
        ends = ((-1, 0), (-0.7, -0.7), (0, -1), (0.7, -0.7), (1, 0))
        rays = [Line(((a * reach, b * reach), (a * reach * 1.3, b * reach * 1.3)), GLOW, 4) for a, b in ends]
        self.blows.append(Actor(rays, [Pose(0.3, x, y, 0.5, opacity=0), Pose(0.6, x, y), Pose(1, x, y, 1.2, 0, 0)]))

    def walk_up(self, sprite: str, x: float, y: float, side: int, size: float) -> list[Shape]:
        shapes: list[Shape] = [Sprite(sprite, 0, 0, size, flipped=side > 0)]
        steps = [
            Pose(0, x + side * size * 1.8, y, opacity=0),
            Pose(0.35, x + side * size * 1.1, y - size * 0.12, turn=6),
            Pose(0.65, x + side * size * 0.5, y - size * 0.08, turn=-6),
            Pose(0.95, x, y),
        ]
        self.arrivals.append(Actor(shapes, steps, still=3))
        return shapes


def _grow(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    """A card played tree side up shows only its back."""
    x, y = stage.top(name, slot)
    stage.toss(HIDDEN, stage.hand(event.facts["seat"]) if "seat" in event.facts else stage.middle("deck"), (x, y))
    if event.kind in ("planted", "seeded"):
        stage.ways[f"tree:{name}"] = SPRING
    else:
        y -= stage.at.scale.card
    stage.sparkle(x, y - stage.at.scale.crown * 0.45)


def _move_in(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    animal = animal_at(event.facts["card"], event.facts["perch"], slot, stage.at.scale)
    stage.ways[f"animal:{name}.{event.facts['perch']}"] = SPRING
    stage.sparkle(animal.x, animal.y)


def _fell(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    side, size = stage.side(slot), stage.figure
    x, y = slot.x + side * size * 0.55, slot.ground - size * 0.45
    logger = stage.walk_up("logger", x, y, side, size)
    swing = [Pose(0, x, y, turn=side * 18), Pose(0.15, x, y, turn=-side * 24), Pose(0.7, x, y), Pose(1, x, y, 1, 0, 0)]
    stage.blows.append(Actor(logger, swing))


def _strike(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    size = stage.figure * 1.3
    x, top = stage.top(name, slot)
    sky = max(top - stage.at.scale.crown - size * 0.3, size * 0.45)
    cloud = [Sprite("lightning", 0, 0, size)]
    stage.arrivals.append(Actor(cloud, [Pose(0, x + stage.side(slot) * size * 2, sky, opacity=0), Pose(0.9, x, sky)]))
    depth = max(top + event.facts["lost"] * stage.at.scale.card - sky, size * 0.6)
    zigzag = ((-0.1, 0), (0.2, 0), (0.02, 0.36), (0.24, 0.36), (0.02, 0.68), (0.16, 0.68), (-0.04, 1))
    zagzig = ((-0.02, 0.77), (-0.2, 0.77), (-0.02, 0.46), (-0.24, 0.46))
    bolt = Polygons((tuple((a * size, b * depth) for a, b in (*zigzag, *zagzig)),), GLOW, INK, 2)
    stage.blows.append(Actor([bolt, *cloud], [Pose(0, x, sky), Pose(0.45, x, sky), Pose(0.7, x, sky, opacity=0)]))


def _bite(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    side, size, (x, top) = stage.side(slot), stage.figure * 0.7, stage.top(name, slot)
    termite, y = [Sprite("termite", 0, 0, size, flipped=side > 0)], top + stage.at.scale.card / 2
    near = x + side * (size * 0.4 + stage.at.scale.trunk / 2)
    climb = [
        Pose(0, near, slot.ground, turn=side * 80, opacity=0),
        Pose(0.75, near, y, turn=side * 70),
        Pose(1, near, y),
    ]
    stage.arrivals.append(Actor(termite, climb, still=2))
    bites = [Pose(n * 0.12, near - side * size * 0.2 * (n % 2), y) for n in range(6)]
    crumbs = [Disc(size * a, size * b, size * 0.07, BARK, INK, 1) for a, b in ((-0.3, 0), (0.05, 0.2), (-0.15, 0.4))]
    stage.blows += [
        Actor(termite, [*bites, Pose(0.9, near, y, opacity=0)]),
        Actor(crumbs, [Pose(0.05, x, y, 0.3), Pose(0.4, x, y + 6), Pose(0.9, x, slot.ground, 1.3, opacity=0)]),
    ]


def _nest(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    side, size = stage.side(slot), stage.figure * 0.7
    stage.walk_up("termite", slot.x + side * size * 0.4, slot.ground - size * 0.35, side, size)
    stage.ways[f"nest:{name}"] = SPRING


def _wilt(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    x, top = stage.top(name, slot)
    y, size = top - stage.at.scale.crown * 0.4, stage.figure
    stage.arrivals.append(Actor([Sprite("wilt", 0, 0, size)], [Pose(0, x, y - size, opacity=0), Pose(0.9, x, y)]))
    stage.ways[f"tree:{name}"] = [Pose(n / 5, turn=turn) for n, turn in enumerate((0, 4, -4, 2, 0))]


def _guard(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    """The guard leaps from its perch, which by house rule may be on another tree, and the attacker tumbles away."""
    side, size, guard = stage.side(slot), stage.figure, event.facts["guard"]
    x, y = slot.x + side * size * 0.95, slot.ground - size * 0.45
    attacker = stage.walk_up(KIND[event.facts["card"]], x, y, side, size)
    thrown = [
        Pose(0.25, x, y),
        Pose(0.55, x + side * size * 0.6, y - size * 0.5, turn=side * 35),
        Pose(1, x + side * size * 2, y, 0.7, side * 140, 0),
    ]
    trees = [name, *stage.at.plots[name[0]].slots]
    perches = [(tree, n) for tree in trees for n, a in enumerate(stage.tree(tree).animals, 1) if a and KIND[a] == guard]
    target = "animal:{}.{}".format(*perches[0]) if perches else f"tree:{name}"
    home, front = stage.middle(target), (slot.x + side * size * 0.15, y - size * 0.1)
    if perches:
        stage.ways[target] = [Pose(0.9, opacity=0), Pose(1)]
    shield = Sprite("shield", side * size * 0.42, size * 0.22, size * 0.6)
    leap = [Pose(0, *home, 0.4), Pose(0.25, *front), Pose(0.75, *front), Pose(1, *home, 0.4, opacity=0.3)]
    stage.blows += [Actor(attacker, thrown), Actor([Sprite(guard, 0, 0, size * 1.2, side < 0), shield], leap)]


def _stash(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    perches = enumerate(stage.tree(name).animals, 1)
    squirrel = next(animal_at(a, n, slot, stage.at.scale) for n, a in perches if a and KIND[a] == "squirrel")
    poses = [Pose(0, *stage.middle("deck"), 0.6), Pose(0.9, squirrel.x, squirrel.y)]
    stage.arrivals.append(Actor([Sprite("acorn", 0, 0, stage.figure * 0.5)], poses))


def _hunt(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    side = stage.side(slot) * stage.figure
    stage.ways["poacher"] = [Pose(0, side * 2, opacity=0), Pose(0.45, side, -8, 1.3), Pose(0.9)]


def _emblem(sprite: str) -> Callable[[Cast, Event, str, Slot], None]:
    def show(stage: Cast, event: Event, name: str, slot: Slot) -> None:
        x, y = stage.top(name, slot)
        stage.badge(sprite, x, y - stage.at.scale.crown * 0.4, stage.figure * 0.8)
        stage.sparkle(x, y - stage.at.scale.crown * 0.4)

    return show


def _eat_nest(stage: Cast, event: Event, name: str, slot: Slot) -> None:
    stage.badge("pangolin", slot.x - stage.figure * 0.3, slot.ground - stage.figure * 0.35, stage.figure * 0.9)
    stage.ways[f"nest:{name}"] = [Pose(0.3), Pose(0.8, scale=0.1, opacity=0)]


def _lead(stage: Cast, event: Event) -> None:
    """The deer runs from the hunted animal to the next one, or off the board, and the poacher follows."""
    x, y = stage.middle(f"animal:{stage.before.hunt}")
    away = (x + stage.figure * (3 if x < stage.scene.width / 2 else -3), y)
    end = stage.middle(f"animal:{stage.after.hunt}") if event.kind == "led-on" else away
    leaps = [Pose(0, x, y, 0.6), Pose(0.4, (x + end[0]) / 2, min(y, end[1]) - 20), Pose(0.9, *end, opacity=0)]
    stage.blows.append(Actor([Sprite("deer", 0, 0, stage.figure * 1.1, flipped=end[0] < x)], leaps))
    if event.kind == "led-away":
        stage.ways["poacher"] = [Pose(0.2), Pose(1, end[0] - x, opacity=0)]


def _slide(stage: Cast, event: Event) -> None:
    width, depth = stage.scene.width, max(stage.at.scale.card * 2, stage.at.scale.crown * 0.6)
    crest = [(width * n / 40, -depth * (0.75 + 0.2 * sin(n * 1.1))) for n in range(41)]
    rocks = [Disc(width * n / 9, -depth * (0.3 + 0.25 * (n % 2)), depth * 0.17, ROCK, INK, 1.5) for n in range(1, 10)]
    mud: list[Shape] = [Polygons((((0, 0), *crest, (width + depth, 0)),), MUD, DARK_MUD, 3), *rocks]
    for y in {plot.ground for plot in stage.at.plots.values()}:
        poses = [Pose(0, -width - depth, y), Pose(0.65, 0, y, opacity=0.9), Pose(1, 0, y, opacity=0)]
        stage.blows.append(Actor(mud, poses))


def _burn(stage: Cast, event: Event) -> None:
    size = stage.figure
    for plot in stage.at.plots.values():
        count = max(round(plot.area.width / size / 1.2), 2)
        flames = [
            Sprite("fire", plot.area.width * ((n + 0.5) / count - 0.5), -size * 0.42, size, n % 2 == 1)
            for n in range(count)
        ]
        x, y = plot.area.x + plot.area.width / 2, plot.ground
        stage.arrivals.append(Actor(flames, [Pose(0, x, y, 0.2, opacity=0), Pose(0.9, x, y)]))
        stage.blows.append(Actor(flames, [Pose(0, x, y), Pose(0.4, x, y, 1.08), Pose(0.9, x, y, 0.9, opacity=0)]))


def _weather(stage: Cast, event: Event) -> None:
    plot = stage.at.plots.get(event.facts["seat"])
    x, y, width, height = plot.area if plot else stage.at.field
    stage.badge(event.kind, x + width / 2, y + height * 0.35, stage.figure * 1.3)


def _draw(stage: Cast, event: Event) -> None:
    seat, cards = event.facts["seat"], event.facts.get("cards") or [HIDDEN] * event.facts["count"]
    for place, card in enumerate(cards):
        end = stage.middle(f"card:{card}") if seat == stage.holder and card != HIDDEN else stage.hand(seat)
        stage.toss(card, stage.middle("deck"), end, 0.4 * place / len(cards))


def _discard(stage: Cast, event: Event) -> None:
    stage.toss(event.facts["card"], stage.hand(event.facts["seat"]), stage.middle("discard"), 0.1)


AT_A_TREE: dict[str, Callable[[Cast, Event, str, Slot], None]] = {
    **dict.fromkeys(("planted", "grew", "seeded", "placed"), _grow),
    **dict.fromkeys(("housed", "squirrel-sent"), _move_in),
    **dict.fromkeys(("bitten", "nest-bit"), _bite),
    "logged": _fell,
    "struck": _strike,
    "nested": _nest,
    "wilted": _wilt,
    "guarded": _guard,
    "stashed": _stash,
    "hunted": _hunt,
    "nest-eaten": _eat_nest,
    "cured": _emblem("woodpecker"),
    "hive-with-bear": _emblem("beehive"),
}
ANYWHERE: dict[str, Callable[[Cast, Event], None]] = {
    **dict.fromkeys(("led-on", "led-away"), _lead),
    **dict.fromkeys(("sun", "rain"), _weather),
    "landslide": _slide,
    "fire": _burn,
    "drew": _draw,
    "discarded": _discard,
}


def show_losses(stage: Cast, name: str, slot: Slot, kinds: set[str]) -> None:
    """Whatever a tree had before and has not now falls, flees or is carried off, by the events that name it."""
    was, now, scale = stage.tree(name), tree_at(stage.after.known, name) or Tree(0), stage.at.scale
    side, first = -stage.side(slot), len(stage.blows)
    # The mud reaches the trees from left to right.
    start = 0.15 + 0.35 * slot.x / stage.scene.width if "swept" in kinds else 0.1
    if "swept" in kinds:
        side = 1
    if was.height and (not now.height or (now.cards < was.cards and kinds & {"logged", "struck"})):
        top = timber(Tree(was.height - now.height, wilt=was.wilt), 0, 0, scale, has_root=not now.height)
        x, y, drift = slot.x, slot.ground - now.height * scale.card, side * stage.figure * (0.4 + ("swept" in kinds))
        fall = [
            Pose(start, x, y),
            Pose(start + 0.25, x + drift * 0.4, y, turn=side * 40),
            Pose(start + 0.45, x + drift, slot.ground - scale.trunk, turn=side * 85),
            Pose(1, x + drift, slot.ground - scale.trunk, turn=side * 85, opacity=0),
        ]
        stage.blows.append(Actor(top, fall))
        stage.ways[f"tree:{name}"] = STAND if now.height else HIDE
    for perch, animal in enumerate(was.animals, 1):
        if animal and animal not in now.animals[perch - 1 : perch]:
            sprite = animal_at(animal, perch, slot, scale)
            x, y, away = sprite.x, sprite.y, stage.figure * (1 if sprite.flipped else -1)
            poses = [
                Pose(start, x, y),
                Pose(start + 0.2, x + away * 0.3, y - 12, 1.25, 15),
                Pose(start + 0.45, x + away * 0.6, slot.ground - sprite.size / 2, 1.1),
                Pose(1, x + away * 1.3, slot.ground - sprite.size / 2, opacity=0),
            ]
            if "fled" in kinds:
                poses[2:] = [Pose(0.85, *stage.hand(name[0])), Pose(1, *stage.hand(name[0]), 0.5, opacity=0)]
            elif "taken" in kinds:
                poses = [Pose(0, x, y), Pose(0.35, x + away * 0.3, y, 1.2), Pose(1, x + away * 2, y, opacity=0)]
                stage.ways["poacher"] = [Pose(0), Pose(0.35, away * 0.3, turn=-12), Pose(1, away * 2, opacity=0)]
            halo = Disc(0, 0, sprite.size * 0.62, WHITE, INK, 1)
            stage.blows.append(Actor(([halo] if "taken" in kinds else []) + [sprite._replace(x=0, y=0)], poses))
            stage.ways.setdefault(f"animal:{name}.{perch}", STAND if any(now.animals[perch - 1 : perch]) else HIDE)
    # What falls is behind whoever felled it.
    stage.blows = stage.blows[first:] + stage.blows[:first]
