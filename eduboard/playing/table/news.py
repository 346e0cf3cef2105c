"""What is new to a screen: the moves to film, and the line under the board that tells them."""

from __future__ import annotations

from itertools import accumulate, dropwhile, pairwise

from eduboard.core.point import Point
from eduboard.i18n.words import Message, Words
from eduboard.playing.table.viewpoint import Viewpoint
from eduboard.scene.film import Footage
from eduboard.scene.shapes import text_width

# More moves than these at once are a jump.
MOST_FILMED = 10
# Of the line under the board, in widths of a Chinese character: about 150 Latin letters.
LONGEST_LINE = 80


class News:
    def __init__(self) -> None:
        self._point: Point | None = None
        self._eyes = ""
        self._moves: list[Point] = []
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
        self._is_recap = any(move not in new and not _is_own(where, move) for move in missed)
        return [where.footage(move) for move in (missed[-MOST_FILMED:] if has_lifted else new)]

    def sentences(self, where: Viewpoint) -> list[Message]:
        told = [message for move in self._moves for message in where.told(move)]
        return [Message("Since your last turn:"), *told] if self._is_recap else told


def shortened(say: Words, sentences: list[Message]) -> list[Message]:
    """As many whole sentences as fit under the board, and at least two."""
    widths = accumulate(text_width(say.tell(sentence), 1) for sentence in sentences)
    count = max(2, sum(width <= LONGEST_LINE for width in widths))
    return sentences if count >= len(sentences) else [*sentences[:count], Message("The Story tells the rest.")]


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
