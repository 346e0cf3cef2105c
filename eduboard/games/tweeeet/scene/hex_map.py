"""Draws the strips in a window, with the birds, routes and marks on them."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from eduboard.core.checks import SEATS
from eduboard.core.events import Event
from eduboard.games.tweeeet.rules import routes
from eduboard.games.tweeeet.rules.hexes import HEXES, PLACES
from eduboard.games.tweeeet.rules.pieces import FOG, LAKE, NEST, TAILS
from eduboard.games.tweeeet.rules.state import Bird, food_at, strips_in_sight
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import clamp
from eduboard.games.tweeeet.scene.window import FOR_NAMES, FOR_SUMS, PITCH, TINY_PITCH, Window, hexes_among
from eduboard.scene.palette import GLOW, GO, INK, MARK, PALE_GLOW, PAPER, SEAT_COLOURS, SOFT_INK, WHITE
from eduboard.scene.parts import pill, seat_badge
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import (
    SMALLEST_LABEL,
    Hit,
    Label,
    Line,
    Points,
    Polygons,
    Rectangle,
    Scene,
    Shape,
    Sprite,
    text_width,
)

WATER, SAND, MIST, EDGE, LETTER = "#8fcdf0", "#f0e2b8", "#e4e6ea", "#7fa468", "#4a6638"
MEADOWS = ("#cfe8ae", "#c2e09e")
SPOTLIGHT = "#e07b00"
# From the middle of a bird, in its sizes.
BADGE_SPOTS = ((0.28, 0.3), (0, 0.4), (-0.28, 0.3), (0, -0.55))


def bird_sprite(seat: str) -> str:
    return f"bird-{TAILS[SEATS.index(seat)]}"


def step_badge(window: Window, seat: str, way: Sequence[str], count: int) -> tuple[float, float, list[Shape]]:
    """Where the number of a step lies, and its shapes round (0, 0). The last one leaves the middle to the bird."""
    (x, y), badge = window.centre(way[count - 1]), Scene()
    aside = window.size * 0.3 if count == len(way) else 0
    pill(badge, str(count), 0, 0, SEAT_COLOURS[seat], WHITE, _step_size(window))
    return x - aside, y - aside, badge.shapes


def _step_size(window: Window) -> float:
    return clamp(window.size * 0.32, SMALLEST_LABEL, 26)


def way_flown(view: View, event: Event) -> list[str]:
    """The hexes of a flight that is over, found by putting the bird back. Empty if its strips have gone since."""
    state, seat = view.known, SEATS.index(event.facts["seat"])
    birds = tuple(Bird(event.facts["start"], 0) if index == seat else bird for index, bird in enumerate(state.birds))
    laid = min(state.laid, strips_in_sight(state.rules, state.board, birds))
    way = routes.route(state._replace(birds=birds, laid=laid), seat, event.facts["hex"])
    return way if len(way) == event.facts["fare"] else []


class _Way(NamedTuple):
    """A route to draw. The first ``counted`` of its hexes get their numbers."""

    seat: str
    start: str
    hexes: list[str]
    counted: int


class HexMap:
    """``scene`` gets a piece for each strip, bird and route, and ``feet`` says about where the foot of each is."""

    def __init__(self, view: View, look: Look, window: Window) -> None:
        self.feet: dict[str, tuple[float, float]] = {}
        self._view, self._look, self._window = view, look, window
        self._text = max(SMALLEST_LABEL, window.size * 0.21)
        self._has_figures = window.pitch >= TINY_PITCH
        # How far under the middle of a hex its figures stand: clear of a step's number on the next hex.
        self._drop = max(window.size * 0.32, min(window.pitch / 3, 13))
        self._flights = {flight.target: flight for flight in view.flights()} if look.active and look.helps else {}
        self._chosen = next((name for name in hexes_among(look.picked) if name in self._flights), None)
        self._priced = [name for name in self._flights if look.sums and self._has_figures and window.shows(name)]
        # The hexes whose figures stand over their food, because a neighbour's take the room under it.
        self._raised: set[str] = set()
        self._taken: list[tuple[float, float, float, float]] = []
        self._way = self._way_shown()
        # From the top layer down, since its labels have the first claim to the room.
        layers = []
        for draw in (self._fares, self._marks, self._steps, self._birds, self._route, self._strips):
            self.scene = Scene(*look.size)
            draw()
            layers.append(self.scene)
        fares, marks, steps, birds, route, _ = layers
        for layer in (route, birds, steps, fares, marks):
            lay_over(self.scene, layer)

    @contextmanager
    def _piece(self, key: str, at: str) -> Iterator[None]:
        x, y = self._window.centre(at)
        self.feet[key] = x, y + self._window.hex_height / 2
        with self.scene.piece(key):
            yield

    def _has_room(self, text: str, x: float, y: float, size: float, claim: bool = True) -> bool:
        """Where hexes are small, a label is left out rather than made smaller or laid on another."""
        across, down = text_width(text, size) / 2, size * 0.47
        for other_x, other_y, other_across, other_down in self._taken:
            if abs(y - other_y) < down + other_down and abs(x - other_x) < across + other_across:
                return False
        if claim:
            self._taken.append((x, y, across, down))
        return True

    def _pill(self, text: str, x: float, y: float, fill: str, ink: str, size: float) -> None:
        if self._has_room(text, x, y, size):
            pill(self.scene, text, x, y, fill, ink, size)

    def _marks(self) -> None:
        window = self._window
        for name in filter(window.shows, hexes_among(self._look.marks)):
            if text := self._look.marks[f"hex:{name}"]:
                (x, y), size = window.centre(name), clamp(window.size * 0.34, 13, 26)
                # At the top of the hex, or as near to it as the fares allow.
                spots = [y + window.pitch * down for down in (-0.44, -0.3, -0.15, 0, 0.3)]
                y = next((y for y in spots if y > size / 2 and self._has_room(text, x, y, size, claim=False)), y)
                self._pill(text, x, y, MARK, WHITE, size)

    def _birds(self) -> None:
        view, window = self._view, self._window
        flocks: dict[str, list[str]] = defaultdict(list)
        for seat, at in view.birds.items():
            if at and window.shows(at):
                flocks[at].append(seat)
        for at, flock in flocks.items():
            size = window.size * (1, 0.72, 0.62, 0.6, 0.56, 0.56)[len(flock) - 1]
            radius = clamp(size * 0.17, 7.5, 14)
            places = dict(zip(flock, self._perches(at, len(flock)), strict=True))
            if view.to_move in places:
                # Within the width of its hex, since the strip's number may stand beside that.
                (x, y), ring = places[view.to_move], min(size * 0.54, window.size / 2 - 1)
                x = max(x, window.centre(at)[0] - window.size / 2 + ring + 1)
                # It grows with a tall hex, to stand out round a small bird.
                tall = ring + (min(window.pitch - window.size * PITCH, 16) / 2 if len(flock) == 1 else 0)
                with self._piece(f"turn:{view.to_move}", at):
                    colour = SEAT_COLOURS[view.to_move]
                    self.scene.add(Rectangle(x - ring, y - tall, 2 * ring, 2 * tall, PAPER, colour, 3, ring))
            for seat, (x, y) in places.items():
                with self._piece(f"bird:{seat}", at):
                    self.scene.add(Sprite(bird_sprite(seat), x, y - size * 0.08, size))
                    self._badge(seat, x, y, size, radius)

    def _badge(self, seat: str, x: float, y: float, size: float, radius: float) -> None:
        """At the bird's foot, or wherever the figures of the next hex leave room for the whole disc."""
        right = self._window.area.width - radius
        spots = [(min(x + size * east, right), max(y + size * south, radius)) for east, south in BADGE_SPOTS]
        text = max(radius * 1.25, SMALLEST_LABEL)
        roomy = [spot for spot in spots if self._has_room(seat * 2, *spot, text, claim=False)]
        for spot in (*roomy, *spots):
            if self._has_room(seat, *spot, text):
                seat_badge(self.scene, seat, *spot, radius)
                return

    def _perches(self, at: str, count: int) -> list[tuple[float, float]]:
        """Birds that share a hex sit in up to two rows."""
        (x, y), step = self._window.centre(at), max(self._window.size * 0.46, 18)
        down = max(step, self._window.pitch * 0.45)
        rows = [count] if count < 3 else [count // 2, count - count // 2]
        return [
            (x + (place - (length - 1) / 2) * step, y + (row - (len(rows) - 1) / 2) * down)
            for row, length in enumerate(rows)
            for place in range(length)
        ]

    def _way_shown(self) -> _Way | None:
        view, look, event = self._view, self._look, self._look.event
        if self._chosen and view.to_move and look.sums:
            way = routes.route(view.known, view.known.turn or 0, self._chosen)
            return _Way(view.to_move, view.birds[view.to_move] or "", way, len(way) - 1)
        if look.picked or event is None or event.kind not in ("flew", "stepped"):
            return None
        seat = event.facts["seat"]
        if event.kind == "flew":
            way = way_flown(view, event)
            return _Way(seat, event.facts["start"], way, 0 if look.sums else len(way)) if way else None
        # Counted out like a finger on the map: the bird itself stays, so nobody overhears a mate on the way.
        way = routes.route(view.known, SEATS.index(seat), event.facts["hex"])
        return _Way(seat, view.birds[seat] or "", way, len(way))

    def _route(self) -> None:
        """A route with no numbers is a dashed trail. An event with no route gets a ring."""
        window, event, line = self._window, self._look.event, max(3, self._window.size / 14)
        if self._way is None:
            if event and not self._look.picked and (at := event.facts.get("hex")) and window.shows(at):
                with self._piece("spotlight", at):
                    self.scene.add(Polygons((window.outline(at, 0.95),), None, SPOTLIGHT, 3))
            return
        seat, start, way, counted = self._way
        points = [window.centre(name) for name in (start, *way)]
        # The line stops short, so that it does not cover the food.
        points[-1] = (points[-1][0] + points[-2][0]) / 2, (points[-1][1] + points[-2][1]) / 2
        runs: list[list[tuple[float, float]]] = [[]]
        for name, point in zip((start, *way), points, strict=True):
            if window.shows(name):
                runs[-1].append(point)
            else:
                runs.append([])
        is_trail = not (counted or self._chosen)
        with self._piece("route", way[-1]):
            self.scene.add(*(Line(tuple(run), SEAT_COLOURS[seat], line, is_trail) for run in runs if len(run) > 1))

    def _steps(self) -> None:
        if self._way:
            (seat, _, way, counted), window = self._way, self._window
            with self._piece("steps", way[-1]):
                for count, name in enumerate(way[:counted], 1):
                    if window.shows(name):
                        x, y, _ = step_badge(window, seat, way, count)
                        self._pill(str(count), x, y, SEAT_COLOURS[seat], WHITE, _step_size(window))

    def _fares(self) -> None:
        """From west to east, so that along a row of food they take turns to stand under and over it."""
        window, size = self._window, self._text
        for name in sorted(self._priced):
            (x, y), flight = window.centre(name), self._flights[name]
            text = f"−{flight.fare} +{flight.gain}" if flight.food else f"−{flight.fare}"
            # A space is narrower than it is reckoned, which leaves a rim.
            width, height = text_width(text, size) + (2 if flight.food else 7), size * 1.25
            x = clamp(x, width / 2, window.area.width - width / 2)
            # In a nest, the badges of the birds that are home take the bottom.
            down = -window.pitch * 0.46 if name in self._view.birds.values() else self._drop
            if not self._has_room(text, x, y + down, size):
                if not self._has_room(text, x, y + (down := -self._drop), size):
                    continue
                self._raised.add(name)
            with self._piece(f"fare:{name}", name):
                self.scene.add(
                    Rectangle(x - width / 2, y + down - height / 2, width, height, GO, INK, 1, height / 2),
                    Label(text, x, y + down + 0.5, size, WHITE, bold=True),
                )

    def _strips(self) -> None:
        window, event = self._window, self._look.event
        size, pitch = window.size, window.pitch
        new = range(event.facts["first"], event.facts["strip"] + 1) if event and "first" in event.facts else ()
        for row in window.rows:
            names = [f"{letter}{row}" for letter in PLACES]
            with self._piece(f"strip:{row}", names[4]):
                self._ground(row, names)
                if row in new:
                    self.scene.add(Polygons(tuple(window.outline(name, 0.95) for name in names), None, SPOTLIGHT, 2.5))
                for name in names:
                    x, y = window.centre(name)
                    self._contents(name, x, y)
                    self.scene.hits.append(Hit(f"hex:{name}", name, x - size / 2, y - pitch / 2, size, pitch))

    def _ground(self, row: int, names: list[str]) -> None:
        window, board = self._window, self._view.known.board
        by_colour: dict[str, list[Points]] = defaultdict(list)
        for name, sign in zip(names, board.rows[row], strict=True):
            colour = WATER if sign == LAKE else MIST if sign == FOG else MEADOWS[row % 2] if row else SAND
            by_colour[colour].append(window.outline(name))
        self.scene.add(*(Polygons(tuple(outlines), colour, EDGE, 1.2) for colour, outlines in by_colour.items()))
        if lit := tuple(window.outline(name, 0.94) for name in names if name in self._flights):
            self.scene.add(Polygons(lit, PALE_GLOW, GO, max(2, window.size / 26)))
        if self._chosen in names:
            self.scene.add(Polygons((window.outline(self._chosen, 0.92),), GLOW, GO, max(3, window.size / 14)))
        if marked := tuple(window.outline(name, 0.92) for name in names if f"hex:{name}" in self._look.marks):
            self.scene.add(Polygons(marked, None, MARK, max(3, window.size / 14)))
        (x, y), number = window.centre(names[0]), str(row)
        size = max(SMALLEST_LABEL, window.size * 0.26)
        x = max(x - window.size / 2 - 2 - text_width(number, size) / 2, text_width(number, size) / 2)
        if self._has_room(number, x, y, size):
            self.scene.add(Label(number, x, y, size, SOFT_INK, bold=True))

    def _contents(self, name: str, x: float, y: float) -> None:
        scene, state, size = self.scene, self._view.known, self._window.size
        sign, food, (row, place) = state.board.sign(name), food_at(state, name), HEXES[name]
        if food or sign == NEST:
            self._landing(name, food, x, y)
        elif sign in "<>":
            scene.add(Sprite("arrow", x, y, size * 0.66, flipped=sign == "<"))
        elif sign == LAKE:
            scene.add(Sprite("lake", x, y, size * 0.72, flipped=place % 2 == 1))
        elif sign == FOG:
            scene.add(Label("?", x, y, max(SMALLEST_LABEL, size * 0.4), SOFT_INK))
        elif size < FOR_NAMES:
            # With no room for names, the letters on open ground and the strip's number spell them.
            is_bare = all(bird.at != name for bird in state.birds)
            if place % 2 == 0 and is_bare and self._has_room(name[0], x, y, SMALLEST_LABEL, claim=False):
                scene.add(Label(name[0], x, y, SMALLEST_LABEL, LETTER))
        elif row and (row * 5 + place * 3) % 7 < 2:
            scene.add(Sprite("flowers" if (row + place) % 2 else "grass", x, y, size * 0.8))

    def _landing(self, name: str, food: str | None, x: float, y: float) -> None:
        size = self._window.size
        if not food and any(bird.at == name for bird in self._view.known.birds):
            # Large enough to show round the birds in it.
            self.scene.add(Sprite("nest", x, y + size * 0.16, size * 1.12))
            return
        if size >= FOR_NAMES:
            self.scene.add(Sprite(food or "nest", x, y, size * (0.54 if food else 0.7)))
            if self._has_room(name, x, y - size * 0.34, self._text):
                self.scene.add(Label(name, x, y - size * 0.34, self._text, INK))
        elif self._has_figures:
            picture = min(size * 0.88, self._window.pitch * 0.7)
            # It stands on its figures.
            up = picture / 2 + 5 - self._drop
            self.scene.add(Sprite(food or "nest", x, y + up if name in self._raised else y - up, picture))
        else:
            self.scene.add(Sprite(food or "nest", x, y, size * 0.7))
        if food and self._has_figures and name not in self._priced:
            gain = f"+{self._view.rules.energy_of(food)}"
            if size >= FOR_SUMS or name in self._flights:
                self._pill(gain, x, y + self._drop, PAPER, INK, self._text)
            elif self._has_room(gain, x, y + self._drop, self._text):
                # Among narrow hexes, more pills would drown those of the flights.
                self.scene.add(Label(gain, x, y + self._drop, self._text, INK))


def lay_over(scene: Scene, layer: Scene) -> None:
    first = len(scene.shapes)
    scene.pieces |= {key: range(span.start + first, span.stop + first) for key, span in layer.pieces.items()}
    scene.add(*layer.shapes)
    scene.hits += layer.hits
