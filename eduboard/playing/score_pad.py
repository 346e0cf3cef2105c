"""The score of a game that was played with the real pieces: people count, and the engine adds up."""

from __future__ import annotations

from collections import deque
from copy import deepcopy
from typing import Any

from eduboard.activities.family import Item
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.core.events import TEACHER
from eduboard.core.timeline import Timeline, at_position
from eduboard.games import registry
from eduboard.i18n.words import Message

MOST_UNDONE = 200
# As it is kept: ``players``, ``rules``, and in ``seats`` the items of every seat that the game can have.
KeptScore = dict[str, Any]


class ScorePad:
    """``seat`` and ``place`` say which item is being counted. A change that is refused raises ``EduboardError``."""

    def __init__(self, game: str) -> None:
        self._spec = registry.spec(game)
        self.scoring = self._spec.family.scoring
        self.player_counts = self._spec.engine.player_counts
        self.seat, self.place = "A", 0
        self._earlier: deque[tuple[KeptScore, str, int]] = deque(maxlen=MOST_UNDONE)
        self.tally = self._blank()
        self.game = self._scored(self.tally)

    @property
    def items(self) -> list[Item]:
        return list(self.tally["seats"][self.seat])

    @property
    def item(self) -> Item | None:
        return self.items[self.place] if self.items else None

    @property
    def is_blank(self) -> bool:
        return bool(self.tally["seats"] == self._blank()["seats"])

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def working(self) -> list[tuple[Message, list[Message]]]:
        return self._spec.presenter.score_sheet(self.game.engine.view(self.game.here.state, TEACHER))

    def look_at(self, seat: str, place: int = 0) -> None:
        self.seat = seat if seat in self.game.seats else "A"
        self.place = max(0, min(place, len(self.items) - 1))

    def set_players(self, count: int) -> None:
        """The counts of a seat that is left out come back with it."""
        self.change_to(self.tally | {"players": count})

    def set_rule(self, name: str, value: object) -> None:
        self.change_to(self.tally | {"rules": self.tally["rules"] | {name: value}})

    def step(self, name: str, by: int) -> None:
        """Stops at the count's limits."""
        count = next(count for count in self.scoring.counts if count.name == name)
        if item := self.item:
            items = self.items
            items[self.place] = {**item, name: max(count.least, min(item[name] + by, count.most))}
            self._set_items(items)

    def switch(self, name: str) -> None:
        self.step(name, -1 if self.item and self.item[name] else 1)

    def add(self) -> None:
        self._set_items([*self.items, self._new_item()])
        self.place = len(self.items) - 1

    def remove(self) -> None:
        self._set_items(self.items[: self.place] + self.items[self.place + 1 :])

    def clear(self) -> None:
        """For the next game of the same people."""
        self.change_to(self.tally | {"seats": self._blank()["seats"]})
        self.look_at("A")

    def undo(self) -> None:
        if self._earlier:
            self.tally, self.seat, self.place = self._earlier.pop()
            self.game = self._scored(self.tally)

    def change_to(self, tally: KeptScore) -> None:
        game = self._scored(tally)
        if tally != self.tally:
            self._earlier.append((self.tally, self.seat, self.place))
            self.tally, self.game = deepcopy(tally), game
            self.look_at(self.seat, self.place)

    def describe(self, tally: object) -> Message:
        scores = self._scored(tally).scores()
        each = [Message("{seat}: {score}", seat=seat, score=score) for seat, score in scores.items()]
        return Message("A score sheet with {scores}", scores=each)

    def _set_items(self, items: list[Item]) -> None:
        self.change_to(self.tally | {"seats": self.tally["seats"] | {self.seat: items}})

    def _new_item(self) -> Item:
        return {count.name: count.least for count in self.scoring.counts}

    def _blank(self) -> KeptScore:
        seats = checks.SEATS[: self.player_counts[-1]]
        return {
            "players": self.player_counts[0],
            "rules": {option.name: option.choices[0][1] for option in self.scoring.options},
            "seats": {seat: [] if self.scoring.several else [self._new_item()] for seat in seats},
        }

    def _scored(self, given: object) -> Timeline:
        """Checks everything, since kept work comes from a browser."""
        blank, counts = self._blank(), self.player_counts
        tally = checks.mapping(given, "tally", blank)
        players = checks.whole_number(tally.get("players"), "players", counts[0], counts[-1])
        rules = checks.mapping(tally.get("rules"), "rules", blank["rules"])
        seats = checks.mapping(tally.get("seats"), "seats", blank["seats"])
        items = [(seat, self._checked(seats.get(seat))) for seat in blank["seats"]]
        return at_position(self._spec.engine, self.scoring.position(dict(items[:players]), rules))

    def _checked(self, given: object) -> list[Item]:
        scoring, several = self.scoring, self.scoring.several
        items = checks.sequence(given, "items", several.most if several else 1)
        checks.whole_number(len(items), "items", 0 if several else 1, several.most if several else 1)
        for item in items:
            checks.mapping(item, "item", self._new_item())
            for count in scoring.counts:
                checks.whole_number(item.get(count.name), count.name, count.least, count.most)
            if problem := scoring.problem(item):
                raise EduboardError(problem.template, **problem.facts)
        return list(items)
