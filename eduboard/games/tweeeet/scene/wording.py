"""The journey in words: prompts, moves, pieces, the aid card and the score sheet."""

from __future__ import annotations

from eduboard.core.checks import SEATS
from eduboard.games.tweeeet.rules import routes
from eduboard.games.tweeeet.rules.hexes import HEXES
from eduboard.games.tweeeet.rules.moves import Move
from eduboard.games.tweeeet.rules.pieces import FOODS, LAKE, NEST, SPECIES, TAILS
from eduboard.games.tweeeet.rules.score import team_score, team_sum
from eduboard.games.tweeeet.rules.state import contact, food_at, teams
from eduboard.games.tweeeet.rules.turn import TEAM_NAMES
from eduboard.games.tweeeet.rules.view import View
from eduboard.i18n.words import N_, Message
from eduboard.scene.film import Footage
from eduboard.scene.presenter import Aid, Look

FORCED = {"pass": N_("Wait a turn"), "fall": N_("Leave the board"), "rescue": N_("Call for rescue")}
_FORCED_PROMPTS = {
    "pass": N_("{seat:who}, other birds block every way to food. Wait a turn."),
    "fall": N_("{seat:who}, you cannot pay for any flight, and must leave the board."),
    "rescue": N_("{seat:who}, you have too little energy to move. Call for rescue."),
}
# The board shows these better than a sentence.
_UNTOLD = ("stepped", "laid")
_CONTACT = {
    "talk": N_("{seat:who} and {mate:who} are {distance:steps} apart and may talk."),
    "chirp": N_("{seat:who} and {mate:who} are {distance:steps} apart and may only chirp."),
    "silent": N_("{seat:who} and {mate:who} are {distance:steps} apart and must be silent."),
}


def prompt(view: View, look: Look) -> Message:
    seat = view.to_move
    if seat is None:
        return Message("The game is over.")
    if not look.active:
        return Message("{seat:who} decides now.", seat=seat)
    if look.picked and not look.sums:
        return Message("{seat:who}, count the steps. Then tap the hex again to fly, or choose another.", seat=seat)
    if look.picked:
        return Message("{seat:who}, fly this way? Tap the hex again, or choose another.", seat=seat)
    if forced := _FORCED_PROMPTS.get(view.legal_moves()[0]):
        return Message(forced, seat=seat)
    return Message("{seat:who}, choose where to fly.", seat=seat)


def move_words(view: View, move: Move) -> Message:
    if move.target is None:
        return Message(FORCED[move])
    state = view.known
    fare, food = len(routes.route(state, state.turn or 0, move.target)), food_at(state, move.target)
    if food is None:
        return Message("Fly to the nest on {hex}: pay {fare}", hex=move.target, fare=fare)
    gain = view.rules.energy_of(food)
    return Message(
        "Fly to the {food:term} on {hex}: pay {fare}, gain {gain}", food=food, hex=move.target, fare=fare, gain=gain
    )


def move_words_without_sums(view: View, move: Move) -> Message:
    if move.target is None:
        return Message(FORCED[move])
    if food := food_at(view.known, move.target):
        return Message("Fly to the {food:term} on {hex}", food=food, hex=move.target)
    return Message("Fly to the nest on {hex}", hex=move.target)


def retell(footage: Footage) -> list[Message]:
    return [moment.event for moment in footage.moments if moment.event.kind not in _UNTOLD]


def hex_words(view: View, name: str) -> Message:
    sign = view.known.board.sign(name)
    if food := food_at(view.known, name):
        return Message(
            "{hex}: a {food:term}, worth {gain} energy.", hex=name, food=food, gain=view.rules.energy_of(food)
        )
    if sign == LAKE:
        return Message("{hex}: a lake. No bird may fly over it.", hex=name)
    if sign == NEST:
        return Message("{hex}: a nest.", hex=name)
    if sign in "<>":
        return Message("{hex}: open ground with an arrow, which moves the next strip to that side.", hex=name)
    return Message("{hex}: open ground.", hex=name)


def bird_words(view: View, seat: str) -> Message:
    index = SEATS.index(seat)
    bird = view.known.birds[index]
    if bird.at is None:
        return Message("{seat:who} ran out of energy.", seat=seat)
    facts = {"seat": seat, "species": SPECIES[index % 2], "tail": TAILS[index], "hex": bird.at}
    if seat in view.energies:
        return Message(
            "{seat:who}, the {species:term} with the {tail:term} tail, is on {hex} with {energy} energy.",
            energy=bird.energy,
            **facts,
        )
    return Message(
        "{seat:who}, the {species:term} with the {tail:term} tail, is on {hex}. Its energy is secret.", **facts
    )


def board_words(view: View) -> list[Message]:
    board, birds = view.known.board, view.birds
    lines = [bird_words(view, seat) for seat in birds]
    for team in teams(view.known):
        for first, seat in enumerate(team):
            for mate in team[first + 1 :]:
                if (here := birds[seat]) and (there := birds[mate]):
                    distance = board.distance(here, there)
                    lines.append(
                        Message(_CONTACT[contact(view.rules, distance)], seat=seat, mate=mate, distance=distance)
                    )
    lines.append(
        Message(
            "Strips 1 to {laid} are on the table. The nests are on strip {last}.",
            laid=view.known.laid,
            last=view.length,
        )
    )
    south = min((HEXES[at][0] for at in birds.values() if at), default=0)
    for row in range(max(south - 1, 1), view.known.laid + 1):
        things = [
            Message("{thing:term} on {hex}", thing=thing, hex=name)
            for name in board.names(board.up_to(row) ^ board.up_to(row - 1))
            if name and (thing := food_at(view.known, name) or {LAKE: "lake", NEST: "nest"}.get(board.sign(name)))
        ]
        if things:
            lines.append(Message("Strip {strip}: {things}.", strip=row, things=things))
    return lines


def score_sheet(view: View) -> list[tuple[Message, list[Message]]]:
    sheet = []
    for first, team in enumerate(teams(view.known)):
        birds = view.known.birds[first::2]
        lines = [
            Message("{seat:who} came home with {energy} energy.", seat=seat, energy=bird.energy)
            if bird.at
            else Message("{seat:who} ran out of energy: −1.", seat=seat)
            for seat, bird in zip(team, birds, strict=True)
        ]
        lines.append(Message("The team's average: {sum} = {score}", sum=team_sum(birds), score=team_score(birds)))
        sheet.append((Message("The {team:term}: {score}", team=TEAM_NAMES[first], score=team_score(birds)), lines))
    return sheet


def aid(view: View) -> list[Aid]:
    rules = view.rules
    return [
        Aid("robin", "bird-red", Message("Seats A, C and E. Pay 1 energy a step, then eat where you land.")),
        Aid("bluethroat", "bird-blue", Message("Seats B, D and F. A team scores the average of its birds' energy.")),
        *(Aid(food, food, Message("Gives {gain} energy.", gain=rules.energy_of(food))) for food in FOODS.values()),
        Aid("lake", "lake", Message("Fly round lakes, food, nests and other birds.")),
        Aid("nest", "nest", Message("A team's birds must all come home to the same nest.")),
        Aid("", "arrow", Message("An arrow moves the next strip one hex further to that side.")),
        Aid(
            "",
            "talk",
            Message("Team-mates up to {talk:steps} apart may talk, and see each other's energy.", talk=rules.talk),
        ),
        Aid("", "chirp", Message("Up to {chirp:steps} apart, they may only make sounds.", chirp=rules.chirp)),
        Aid("", "silent", Message("Further apart, they fly alone.")),
    ]
