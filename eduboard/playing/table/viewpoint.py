"""Where one screen is looking in a match, and through whose eyes.

In a match each person looks only through their own seat's eyes, and a curtain falls between those who share a screen.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from eduboard.core.engine import Move, View
from eduboard.core.events import NOBODY, TEACHER, Event
from eduboard.core.point import Point
from eduboard.games import registry
from eduboard.i18n.words import Message
from eduboard.playing.table.match import Match
from eduboard.scene.film import Footage, footage

# One picture asks for a move's footage several times: for its film and for each place that tells it.
FOOTAGE_KEPT = 16


class Preview(NamedTuple):
    """What a move would do. ``summary`` says how it would change the scores or energies."""

    footage: Footage
    events: list[Event]
    summary: Message


class Viewpoint:
    def __init__(self, match: Match) -> None:
        self.spec = registry.spec(match.game.name)
        self.presenter, self.engine = self.spec.presenter, match.engine
        self._turn_to(match)

    def _turn_to(self, match: Match) -> None:
        self.match = match
        # The line that is followed runs through ``_through``, which is ``at`` or lies after it.
        self.at = self._through = match.game.here
        # In a study, whose eyes the teacher chose to look through.
        self._chosen_eyes = TEACHER
        # In a match, the person who last lifted the curtain.
        self._looking = NOBODY
        self._figures: dict[tuple[Point, str], Mapping[str, float]] = {}
        self._footage: dict[tuple[Point, str], Footage] = {}

    def _follow(self, point: Point) -> None:
        """Make the line run through a point."""
        if point not in self._through.path():
            self._through = point

    def _drop_curtain(self) -> None:
        """Where several people share this screen, it falls as soon as someone else decides, also a bot."""
        people, asked = self.match.people_here, self.engine.to_move(self.match.live.state)
        if len(people) == 1 or (people and asked is None and self._looking not in people):
            self._looking = people[0]
        elif self.match.mode == "open" and asked and asked in people:
            self._looking = asked
        elif self._looking not in people or (self.match.mode != "open" and asked not in (None, self._looking)):
            self._looking = NOBODY

    @property
    def eyes(self) -> str:
        return self._chosen_eyes if self.match.is_study else self._looking

    @property
    def to_move(self) -> str | None:
        return self.engine.to_move(self.at.state)

    @property
    def is_looking_back(self) -> bool:
        return self.at is not self.match.live

    @property
    def is_away(self) -> bool:
        """Looking back, or trying something in a game that has ended."""
        return self.at is not self.match.standing

    @property
    def is_curtain_down(self) -> bool:
        return self.eyes == NOBODY and self.to_move in self.match.people_here and not self.is_looking_back

    @property
    def point_to_keep(self) -> Point:
        """Where a code or a file ends. A look back in a match must never become the game."""
        return self.at if self.match.is_study else self.match.live

    def line(self) -> list[Point]:
        return self._through.line()

    @property
    def ahead(self) -> Point | None:
        return next(iter(self.line()[self.at.step + 1 :]), None)

    def why_no_move(self) -> Message | None:
        """None if whoever is at the screen may make the next move."""
        return self.match.why_no_move(self.eyes, self.at)

    def view(self, point: Point | None = None) -> View:
        return self.engine.view((point or self.at).state, self.eyes)

    def events(self, point: Point) -> list[Event]:
        """Without the small steps that only footage has."""
        return [event.seen_by(self.eyes) for event in point.events]

    def footage(self, point: Point) -> Footage:
        """Of the move that led to a point, which is not the opening."""
        if (point, self.eyes) not in self._footage:
            if len(self._footage) == FOOTAGE_KEPT:
                del self._footage[next(iter(self._footage))]
            before = point.parent or point
            self._footage[point, self.eyes] = footage(self.engine, before.state, point.move, self.eyes)
        return self._footage[point, self.eyes]

    def told(self, point: Point) -> Sequence[Message]:
        return self.presenter.retell(self.footage(point)) if point.parent else ()

    def keeps_names(self, move: Footage) -> bool:
        """Whether words from before a move still name the right pieces after it: no event had to be retold."""
        return all(any(told is event for event, _ in move.moments) for told in self.presenter.retell(move))

    def figures(self, point: Point) -> Mapping[str, float]:
        """The scores or energies that these eyes knew at a point."""
        if (point, self.eyes) not in self._figures:
            self._figures[point, self.eyes] = self.presenter.figures(self.view(point))
        return self._figures[point, self.eyes]

    def imagine(self, move: Move) -> Preview:
        """What a legal move would do. It is played on the mover's view, so nothing hidden can show."""
        seat = self.to_move or NOBODY
        known = self.engine.view(self.at.state, seat)
        played = footage(self.engine, known.known, move, seat)
        before, after = self.presenter.figures(known), self.presenter.figures(played.after)
        changes = [
            Message("{seat:who} {before} → {after}", seat=each, before=before[each], after=after[each])
            for each in before
            if after.get(each, before[each]) != before[each]
        ]
        measure = Message(self.presenter.measure)
        summary = Message("{measure}: {changes}.", measure=measure, changes=changes or Message("no change"))
        events = [event.seen_by(seat) for event in self.engine.apply(known.known, move, None)[1]]
        return Preview(played, events, summary)
