"""A card for each bird, by teams, and the button of the bird to move."""

from __future__ import annotations

from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.rules.house_rules import HouseRules
from eduboard.games.tweeeet.rules.pieces import FOOD_ENERGY
from eduboard.games.tweeeet.rules.score import team_score
from eduboard.games.tweeeet.rules.state import contact, teams
from eduboard.games.tweeeet.rules.turn import TEAM_NAMES
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene.areas import GAP, clamp
from eduboard.games.tweeeet.scene.hex_map import bird_sprite
from eduboard.games.tweeeet.scene.window import hexes_among
from eduboard.games.tweeeet.scene.wording import FORCED
from eduboard.i18n.words import Words
from eduboard.scene.palette import CREAM, INK, PALE_GLOW, SEAT_COLOURS, SOFT_INK, WHITE
from eduboard.scene.parts import button, seat_badge, short_name
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import SMALLEST_LABEL, Area, Hit, Label, Rectangle, Scene, Sprite, text_width

MOST_TOKENS = 6
LOWEST_CARD, TALLEST_CARD = 40, 100
# From this width on, the name and the energy stand beside the bird.
WIDE_CARD = 104


def draw_cards(scene: Scene, view: View, look: Look, say: Words, area: Area) -> None:
    heading = 0 if area.height < LOWEST_CARD + 16 else clamp(area.height * 0.2, 16, 26 if area.width > 260 else 22)
    for first, (x, y, width, height), is_row in _team_areas(view, area, heading):
        if heading:
            _heading(scene, view, look, say, first, Area(x, y, width, heading))
        team, top = teams(view.known)[first], y + heading
        for place, seat in enumerate(team):
            if is_row:
                each = (width + GAP) / len(team)
                _card(scene, view, say, seat, Area(x + place * each, top, each - GAP, height - heading))
            else:
                each = (height - heading) / len(team)
                _card(scene, view, say, seat, Area(x, top + place * each, width, each - GAP))


def _team_areas(view: View, area: Area, heading: float) -> list[tuple[int, Area, bool]]:
    """Each team's number, its area, and whether its cards stand in a row."""
    x, y, width, height = area
    count, robins = len(view.birds), len(teams(view.known)[0])
    if height < 150:
        west = (width - GAP) * robins / count - GAP / 2
        east = west + 2 * GAP
        return [(0, Area(x, y, west, height), True), (1, Area(x + east, y, width - east, height), True)]
    if (each := min((height - 2 * heading) / count, TALLEST_CARD)) >= 56:
        north = heading + robins * each
        south = heading + (count - robins) * each
        return [(0, Area(x, y, width, north), False), (1, Area(x, y + north, width, south), False)]
    each, half = min((height - heading) / robins, TALLEST_CARD), (width - GAP) / 2
    return [
        (first, Area(x + first * (half + GAP), y, half, heading + each * len(team)), False)
        for first, team in enumerate(teams(view.known))
    ]


def _heading(scene: Scene, view: View, look: Look, say: Words, first: int, area: Area) -> None:
    birds, name = view.known.birds[first::2], say.term(TEAM_NAMES[first])
    # Until the end, the score of a team of one would only repeat its card.
    is_wanted = not view.to_move or (look.sums and len(birds) > 1)
    is_scored = look.helps and is_wanted and all(bird.energy >= 0 for bird in birds)
    score = say("{score}", score=team_score(birds)) if is_scored else ""
    size = clamp((area.width - 10) / text_width(name + score, 1), SMALLEST_LABEL, max(area.height * 0.7, 12))
    y, room = area.y + area.height / 2, area.width - 8 - text_width(score, size)
    name = _cut(name, size, room)
    scene.add(Label(name, area.x + 2, y, size, INK, "left", True))
    if score:
        scene.add(Label(score, area.x + 6 + text_width(name, size), y, size, INK, "left", True))


def _cut(text: str, size: float, room: float) -> str:
    if text_width(text, size) <= room:
        return text
    while text and text_width(text + "…", size) > room:
        text = text[:-1]
    return text and text.rstrip() + "…"


def _card(scene: Scene, view: View, say: Words, seat: str, area: Area) -> None:
    x, y, width, height = area
    bird, moves = view.known.birds[SEATS.index(seat)], seat == view.to_move
    fill = PALE_GLOW if moves else WHITE if bird.at else CREAM
    scene.add(Rectangle(x + 1.5, y + 1.5, width - 3, height - 3, fill, SEAT_COLOURS[seat], 3 if moves else 1.5, 10))
    scene.hits.append(Hit(f"bird:{seat}", short_name(say, seat), *area))
    sign, corner = _sign(view, seat), clamp(min(width, height) * 0.38, 17, 32)

    if width >= WIDE_CARD:
        portrait = min(height - 8, width * 0.3)
        _portrait(scene, seat, x + 4 + portrait / 2, y + height / 2, portrait, bool(bird.at))
        left, size = x + portrait + 10, clamp(min(height * 0.26, width * 0.11), SMALLEST_LABEL, 22)
        room, sign_y = x + width - left - 7, y + height * 0.69
        scene.add(Label(_name(say, seat, size, room), left, y + height * 0.3, size, INK, "left", True, room))
        _energy(scene, view, say, seat, Area(left, y + height * 0.46, room - corner * bool(sign), height * 0.46))
    else:
        top = 16 if height >= 60 else 0
        if top:
            scene.add(Label(_name(say, seat, 13, width - 13), x + 6, y + 12, 13, INK, "left", True, width - 13))
        portrait, corner = min(height - top - 8, width * 0.45), 18
        _portrait(scene, seat, x + 3 + portrait / 2, y + top + (height - top) / 2 - 2, portrait, bool(bird.at))
        above, sign_y = top + (corner if sign else 3), y + top + corner / 2 + 3
        _energy(scene, view, say, seat, Area(x + portrait + 4, y + above, width - portrait - 8, height - above - 3))
    if sign:
        scene.add(Sprite(sign, x + width - corner / 2 - 4, sign_y, corner))


def _name(say: Words, seat: str, size: float, room: float) -> str:
    """Half of "Player A" would say less than the badge does."""
    name = short_name(say, seat)
    return _cut(name, size, room) if seat in say.names or text_width(name, size) <= room else ""


def _sign(view: View, seat: str) -> str | None:
    """T9, as heard by the viewer or else the bird to move, for each of its team-mates."""
    listener = view.seat if view.seat in SEATS else view.to_move
    if listener and listener != seat and SEATS.index(listener) % 2 == SEATS.index(seat) % 2:
        here, there = view.birds[seat], view.birds[listener]
        if here and there:
            return contact(view.rules, view.known.board.distance(here, there))
    return "nest" if view.known.birds[SEATS.index(seat)].home else None


def _portrait(scene: Scene, seat: str, x: float, y: float, size: float, is_there: bool) -> None:
    scene.add(Sprite(bird_sprite(seat), x, y - size * 0.06, size, opacity=1 if is_there else 0.35))
    seat_badge(scene, seat, x + size * 0.25, y + size * 0.32, clamp(size * 0.18, 7.5, 13))


def _energy(scene: Scene, view: View, say: Words, seat: str, area: Area) -> None:
    """The figure and its food tokens are pieces, for a film to count down."""
    x, y, width, height = area
    bird, middle = view.known.birds[SEATS.index(seat)], y + height / 2
    if bird.at is None or bird.energy < 0:
        text, size = say("energy: secret") if bird.at else say("out of energy"), clamp(height * 0.5, 12, 17)
        if text_width(text, size) > width:
            text, size = "?" if bird.at else "–", clamp(height * 0.8, 12, 24)
        scene.add(Label(text, x + 2, middle, size, SOFT_INK, "left"))
        return
    figure = str(bird.energy)
    digits = text_width(figure.zfill(2), 1)
    size = clamp(min(height * 0.95, width / digits), SMALLEST_LABEL, 52)
    with scene.piece(f"energy:{seat}"):
        scene.add(Label(figure, x + min(digits * size, width) / 2, middle, size, INK, bold=True, room=width))
    left, token = x + digits * size + 4, min(height, 40)
    held, room = tokens(view.rules, bird.energy), x + width - left - token
    # Some of the tokens would tell a wrong sum, so it is all or none.
    if held and len(held) <= MOST_TOKENS and room >= (len(held) - 1) * token * 0.45:
        step = min(token, room / max(len(held) - 1, 1))
        with scene.piece(f"energy tokens:{seat}"):
            scene.add(*(Sprite(food, left + token / 2 + n * step, middle, token) for n, food in enumerate(held)))


def tokens(rules: HouseRules, energy: int) -> list[str]:
    """T1: energy is kept as food, in as few tokens as will do."""
    held: list[str] = []
    for food in sorted(FOOD_ENERGY, key=rules.energy_of, reverse=True):
        if value := rules.energy_of(food):
            count, energy = divmod(energy, value)
            held += [food] * min(count, MOST_TOKENS + 1)
    return held


def draw_action(scene: Scene, view: View, look: Look, action: tuple[str, str], area: Area) -> None:
    """The button fills the tray, unless it shares it with the sum of a picked flight."""
    x, y, width, height = area
    flight = next((flight for flight in view.flights() if flight.target in hexes_among(look.picked)), None)
    if not (flight and look.sums and look.helps):
        tall = min(height - 8, 72)
        button(scene, *action, (x + 4, y + (height - tall) / 2, width - 8, tall))
        return
    seat = view.to_move or ""
    scene.add(Rectangle(x + 1.5, y + 1.5, width - 3, height - 3, CREAM, SEAT_COLOURS[seat], 2, 14))
    if height >= 108 and width < 3 * height:
        rest = Area(x + 10, y + 6, width - 20, height * 0.5 - 10)
        button(scene, *action, (x + 10, y + height * 0.5, width - 20, height * 0.5 - 10))
    else:
        rest = Area(x + 10, y + 6, width * 0.6 - 16, height - 12)
        button(scene, *action, (x + width * 0.6, y + 7, width * 0.4 - 7, height - 14))
    energy, gain = view.energies[seat], (f" + {flight.gain}" if flight.food else "")
    _sum(scene, f"{energy} − {flight.fare}{gain}", f"= {energy - flight.fare + flight.gain}", rest)


def _sum(scene: Scene, terms: str, result: str, area: Area) -> None:
    lines = [f"{terms} {result}"] if area.width > 3 * area.height else [terms, result]
    size = clamp(min(area.width / text_width(lines[0], 1), area.height / len(lines) / 1.2), SMALLEST_LABEL, 32)
    for place, line in enumerate(lines):
        y = area.y + area.height / 2 + (place - (len(lines) - 1) / 2) * size * 1.2
        scene.add(Label(line, area.x + area.width / 2, y, size, INK, bold=True))


def action(view: View, look: Look, say: Words) -> tuple[str, str] | None:
    """The target and the words of the tray's button."""
    moves = view.legal_moves() if look.active else []
    if moves and moves[0] in FORCED:
        return f"move:{moves[0]}", say(FORCED[moves[0]])
    if moves and (picked := hexes_among(look.picked)):
        return f"move:fly {picked[0]}", say("Fly!")
    return None
