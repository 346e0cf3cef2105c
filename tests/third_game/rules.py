"""The rules of Pebbles. Nothing is secret, so a view is the whole state."""

from typing import NamedTuple

from eduboard.core import checks
from eduboard.core.chance import pick
from eduboard.core.engine import Engine, Notation, RuleText
from eduboard.core.events import TEACHER, EventType, RefusalType

PLAYER_COUNTS = range(2, 4)
MOST_PEBBLES = 12
BOOK = {"P1": RuleText("Taking", "Take one or two pebbles. Whoever takes the last one wins.")}
TOOK = EventType("took", "P1", "{seat:who} took {count} × {piece:term}.")
TOO_FEW = RefusalType("P1", "There are not that many pebbles left.")
UNREADABLE = RefusalType(None, "Moves look like: take 1, take 2.")
TAKES = {Notation("take 1"): 1, Notation("take 2"): 2}


class State(NamedTuple):
    """Once the pile is empty, ``turn`` is the winner."""

    seats: str
    turn: str
    pile: int


class View(NamedTuple):
    seat: str
    known: State

    @property
    def to_move(self):
        return to_move(self.known)

    def legal_moves(self):
        return legal_moves(self.known) if self.seat in (self.to_move, TEACHER) else []

    def imagine_state(self, rng):
        return self.known


def deal(players, rng, house_rules):
    checks.mapping(house_rules, "rules", ())
    return State(checks.SEATS[:players], "A", pick(range(7, MOST_PEBBLES + 1), rng))


def read_position(position):
    seats = checks.one_of(position.get("seats"), "seats", [checks.SEATS[:count] for count in PLAYER_COUNTS])
    turn = checks.one_of(position.get("turn"), "turn", seats)
    return State(seats, turn, checks.whole_number(position.get("pile"), "pile", 0, MOST_PEBBLES))


def to_move(state):
    return state.turn if state.pile else None


def legal_moves(state):
    return [move for move, count in TAKES.items() if count <= state.pile]


def apply(state, move, film):
    pile = state.pile - TAKES[move]
    following = (state.seats * 2)[state.seats.index(state.turn) + 1]
    after = State(state.seats, following if pile else state.turn, pile)
    if film is not None:
        film.append(after)
    return after, [TOOK(seat=state.turn, count=TAKES[move], piece="pebble")]


def scores(state):
    return {seat: int(not state.pile and seat == state.turn) for seat in state.seats}


ENGINE = Engine(
    name="pebbles",
    title="Pebbles",
    player_counts=PLAYER_COUNTS,
    options=(),
    deal=deal,
    read_position=read_position,
    write_position=lambda state: {"game": "pebbles", "version": 1, **state._asdict()},
    seats=lambda state: state.seats,
    teams=lambda state: tuple(state.seats),
    to_move=to_move,
    legal_moves=legal_moves,
    read_move=lambda state, words: next((move for move in TAKES if move.split() == words), UNREADABLE()),
    why_not=lambda state, move: None if move in legal_moves(state) else TOO_FEW(),
    apply=apply,
    automatic_move=lambda state: None,
    view=lambda state, eyes: View(eyes, state),
    scores=scores,
)
