"""What is new to a screen: the moves to film, and the line under the board that tells them."""

from __future__ import annotations

from itertools import dropwhile, pairwise

from eduboard.core.point import Point
from eduboard.i18n.words import Message, Words
from eduboard.playing.table.viewpoint import Viewpoint
from eduboard.scene.film import Footage
from eduboard.scene.presenter import GRAVE
from eduboard.scene.shapes import text_width

# More moves than these at once are a jump.
MOST_FILMED = 10
# Of the line under the board, in widths of a Chinese character: about 150 Latin letters.
LONGEST_LINE = 80
# A narrow board has room under it for so many lines, of letters of so many pixels.
LINES, LETTER = 3, 14
MOST_GRAVE = 3


class News:
    def __init__(self) -> None:
        self._point: Point | None = None
        self._eyes = ""
        self._moves: list[Point] = []
        # Moves that went by with no person deciding, so that nobody need have read them.
        self._earlier: list[Point] = []
        self._is_recap = False

    def jump(self) -> None:
        """The next position is no sequel to the last."""
        self._point = None

    def to_film(self, where: Viewpoint, has_lifted: bool) -> list[Footage] | None:
        """The moves since the last call, or those that were missed behind a curtain. None if nothing has changed."""
        point, eyes = self._point, self._eyes
        self._point, self._eyes = where.at, where.eyes
        if point is where.at and not has_lifted:
            self._is_recap &= eyes == where.eyes
            return None if eyes == where.eyes else []
        lately = where.at.path()[-MOST_FILMED - 1 :]
        new = lately[lately.index(point) + 1 :] if point and point in lately else []
        is_asked = where.to_move == where.eyes and not (where.is_looking_back or where.match.is_study)
        missed = missed_by(where) if is_asked and (new or has_lifted) else []
        self._moves = sorted({*missed, *new}, key=lambda move: move.step) or [where.at]
        self._earlier = [move for move in _unattended(where) if move.step < self._moves[0].step] if new else []
        self._is_recap = any(move not in new and not _is_own(where, move) for move in missed)
        return [where.footage(move) for move in (missed[-MOST_FILMED:] if has_lifted else new)]

    def sentences(self, where: Viewpoint) -> list[Message]:
        return [*self._heading(), *(message for move in self._moves for message in where.told(move))]

    def _heading(self) -> list[Message]:
        return [Message("Since your last turn:")] if self._is_recap else []

    def line(self, where: Viewpoint, say: Words, pixels: float) -> list[Message]:
        """What fits under a board so wide. The weightiest gets the room first, then the newest."""
        weigh, room = where.presenter.weight, min(LONGEST_LINE, pixels * LINES / LETTER)
        told = [each for move in self._earlier for each in where.told(move) if weigh(each, where.eyes) >= GRAVE]
        told += [each for move in self._moves for each in where.told(move)]
        widths = [text_width(say.tell(each), 1) for each in told]
        heading, rest = self._heading(), Message("The Story tells the rest.")
        room -= sum(text_width(say.tell(each), 1) for each in heading)
        if sum(widths) <= room or len(told) < 2:
            return [*heading, *told]
        room -= text_width(say.tell(rest), 1)
        weights, kept = [weigh(each, where.eyes) for each in told], set[int]()
        for place in sorted(range(len(told)), key=lambda place: (-weights[place], -place)):
            room -= widths[place]
            if room < 0 and kept and (weights[place] < GRAVE or len(kept) == MOST_GRAVE):
                break
            kept.add(place)
        return [*heading, *(told[place] for place in sorted(kept)), *([rest] if len(kept) < len(told) else [])]


def _unattended(where: Viewpoint) -> list[Point]:
    """The latest moves, back to the last decision of a person."""
    moves = [where.at]
    while len(moves) < MOST_FILMED and (before := moves[0].parent) and before.parent and where.match.can_step(before):
        moves.insert(0, before)
    return moves


def missed_by(where: Viewpoint) -> list[Point]:
    """Since the last decision of these eyes: others' moves that concern them, and their own forced steps."""
    since: list[Point] = []
    for before, move in reversed(list(pairwise(where.at.path()))):
        if _is_own(where, move) and not where.engine.automatic_move(before.state):
            # They saw the forced steps that followed their decision.
            since = list(dropwhile(lambda step: _is_own(where, step), since))
            break
        since.insert(0, move)
    return [move for move in since if _is_own(where, move) or where.presenter.concerns(where.events(move), where.eyes)]


def _is_own(where: Viewpoint, move: Point) -> bool:
    return move.parent is not None and where.engine.to_move(move.parent.state) == where.eyes
