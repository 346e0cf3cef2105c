"""Tweeeet for a photocopier: white ground to draw on, wavy lakes, and a name on every hex that a bird can use."""

from __future__ import annotations

from math import sin, sqrt

from eduboard.core.events import TEACHER
from eduboard.games.tweeeet.rules.hexes import PLACES
from eduboard.games.tweeeet.rules.score import scores, team_sum
from eduboard.games.tweeeet.rules.state import State, teams
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.wording import aid
from eduboard.i18n.words import N_, Message, Words
from eduboard.scene.ink import BLACK, BLANK, GREY
from eduboard.scene.paper import Drawing, Paper
from eduboard.scene.shapes import Disc, Label, Line, Points, Polygons, Rectangle, Scene, Sprite

# Four units are a millimetre.
HEX = 52
PITCH = HEX * sqrt(3) / 2

HOW_TO_ANSWER = N_("Draw each flight, and write the hex where it ends.")
REMINDER = N_(
    "Each step costs 1 energy. A bird pays for the whole flight first, then eats. It must land on "
    "food or a nest, and never flies over a lake (waves), a bird, a nest or food that is still "
    "there. Team-mates (A and C) cannot use the other team's nest. Voices carry {talk:steps}, "
    "even over lakes."
)


def draw(view: View, say: Words, named: str | None) -> Drawing:
    pieces = {"nest", *view.food.values()}
    legend = [row for row in aid(view) if row.piece in pieces]
    return Drawing(_scene(view), legend, Message(REMINDER, talk=view.rules.talk), HOW_TO_ANSWER, facts=_energies(view))


def _energies(view: View) -> tuple[Message, ...]:
    """Of the birds that still fly."""
    flying = [seat for seat, bird in zip(view.birds, view.known.birds, strict=True) if bird.flying]
    return tuple(
        Message("Bird {seat} has {energy} energy.", seat=seat, energy=view.energies[seat])
        for seat in flying
        if seat in view.energies
    )


def _scene(view: View) -> Scene:
    board, top = view.known.board, len(view.strips)
    hexes = [(f"{place}{row}", row) for row in range(top + 1) for place in PLACES]
    west, east = (edge(board.x(name) for name, _ in hexes) for edge in (min, max))
    scene = Scene((east - west + 2) * HEX / 2 + 2, (top + 4 / 3) * PITCH + 2)
    food = view.food
    for name, row in hexes:
        x, y = (board.x(name) - west + 1) * HEX / 2 + 1, (top - row + 2 / 3) * PITCH + 1
        sign, birds = board.sign(name), [seat for seat, at in view.birds.items() if at == name]
        scene.add(Polygons((_outline(x, y),), GREY if sign == "~" else BLANK, BLACK, 1.1))
        if sign == "~":
            scene.add(*(Line(_wave(x, y + down), BLACK, 1.3) for down in (-11, 0, 11)))
            continue
        if name in food:
            scene.add(
                Sprite(food[name], x - 7, y + 4, 29),
                Label(f"+{view.rules.energy_of(food[name])}", x + 16.5, y + 6, 13, BLACK, bold=True),
            )
        elif birds:
            _birds(scene, birds, x, y, is_home=sign == "O")
        elif sign == "O":
            scene.add(Sprite("nest", x, y + 5, 36))
        elif sign in "<>":
            scene.add(*_arrow(x, y + 5, 1 if sign == ">" else -1))
        scene.add(Label(name, x, y - 16.5, 11.5, BLACK, bold=name in food or sign == "O"))
    return scene


def _outline(x: float, y: float) -> Points:
    corners = ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
    return tuple((x + east * HEX / 2, y + south * PITCH / 3) for east, south in corners)


def _wave(x: float, y: float) -> Points:
    return tuple((x + step, y + 2 * sin(step / 2)) for step in range(-18, 19))


def _arrow(x: float, y: float, east: int) -> tuple[Line, Line]:
    tip = (x + 14 * east, y)
    head = ((x + 5 * east, y - 8), tip, (x + 5 * east, y + 8))
    return Line(((x - 14 * east, y), tip), BLACK, 3), Line(head, BLACK, 3)


def _birds(scene: Scene, seats: list[str], x: float, y: float, is_home: bool) -> None:
    """Tail colours are lost on paper, so the letter is what tells birds apart."""
    if len(seats) > 1:
        scene.add(
            Rectangle(x - 22, y - 8, 44, 22, BLACK, None, 0, 11),
            Label(" ".join(seats), x, y + 3, 16, BLANK, bold=True, room=38),
        )
        return
    scene.add(
        Sprite("nest" if is_home else "bird-grey", x + 8, y + 4, 32),
        Disc(x - 13, y + 4, 11, BLACK),
        Label(seats[0], x - 13, y + 4, 16, BLANK, bold=True),
    )


def _team_score(start: State, end: State) -> list[Message]:
    """Nothing for a lone bird, whose flight already tells its energy."""
    team = teams(end)[0]
    facts = {"sum": team_sum(end.birds[::2]), "score": scores(end)[team[0]]}
    return [Message("As things stand, the team scores {sum} = {score}.", **facts)] if len(team) > 1 else []


_UNTOLD = ("stepped", "laid", "shifted", "talk", "chirp", "silent", "ended", "scored")
PAPER = Paper(draw, TEACHER, _team_score, _UNTOLD)
