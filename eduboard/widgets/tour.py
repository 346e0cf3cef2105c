"""The guided tour, and a single stop of it for a lesson."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from eduboard.activities.own_stop import stop_on
from eduboard.activities.tours import Stop, choose_stops, find_stop
from eduboard.context import Context
from eduboard.core import checks
from eduboard.game import as_board
from eduboard.games import registry
from eduboard.playing.drafts import Draft
from eduboard.playing.tour_screen import TourScreen
from eduboard.scene import prose
from eduboard.widgets.activity import ActivityPanel
from eduboard.widgets.controls import Button, Menu, group, set_class, show
from eduboard.widgets.draft_panel import DraftPanel


class Tour(DraftPanel):
    """With several stops, there are buttons that lead to the others, and the finished ones are kept."""

    def __init__(self, game: str, stops: Sequence[Stop], lang: str, context: Context | None = None) -> None:
        self._game = game
        screen = self.screen = TourScreen(game, stops, checks.language(lang))
        say = screen.say
        super().__init__(say, "eb-tour", context)
        # It gets the stop's number before each picture.
        self.on_step: Callable[[int], None] = lambda _: None
        # A lesson's own words for a finished stop, where praise would seem to be for the pupil's guess.
        self.praise = ""
        self._action = Button("", self.guarded(screen.help_on))
        self._earlier = Button(say("Step back"), self.guarded(partial(screen.step_through, -1)), repeats=True)
        self._later = Button("", self.guarded(screen.step_through), repeats=True)
        self._next = Button(say("Next stop"), self.guarded(lambda: self._go(screen.number + 1)))
        self._all = Button(say("All stops"), self.guarded(self._toggle_list))
        self._list = Menu(say("Stops of the tour"), self.guarded(screen.go), "eb-unlabelled")
        self._list_page = group([self._list, self.earlier])
        show(self._all, len(stops) > 1)
        buttons = (self._action, self._earlier, self._later, self._all, self._next)
        self.stage = ActivityPanel(self, screen, registry.spec(game).rulebook, buttons, [self._list_page])
        self.set_body(self.offer, self.stage)
        screen.on_change, self.offer.on_afresh = self._paint, self.start_over
        self._paint()
        self.begin_keeping(repr(("tour", game, [stop.topic for stop in stops])), is_offered=len(stops) > 1)

    def draft(self) -> Draft:
        screen = self.screen
        done = [screen.stops[number].topic for number in sorted(screen.finished)]
        left = [stop.topic for number, stop in enumerate(screen.stops) if number not in screen.finished]
        return {"tour": self._game, "done": done, "left": left, "at": screen.visit.stop.topic}

    def take_up(self, draft: Draft) -> None:
        topics = [stop.topic for stop in self.screen.stops]
        self.screen.finished = {number for number, topic in enumerate(topics) if topic in draft["done"]}
        self._go(topics.index(draft["at"]) if draft["at"] in topics else 0)

    def is_worth_keeping(self) -> bool:
        return bool(self.screen.finished)

    def caption(self) -> str:
        return self.say.tell(self.screen.prompt)

    def start_over(self) -> None:
        self.screen.finished.clear()
        self._go(0)

    def _go(self, number: int) -> None:
        self.stage.turn_to(None)
        self.screen.go(number)

    def _toggle_list(self) -> None:
        self.stage.turn_to(None if self.stage.page else self._list_page)
        self._paint()

    def _paint(self) -> None:
        screen, visit = self.screen, self.screen.visit
        self.on_step(screen.number)
        self.note_draft()
        self.stage.rule = visit.stop.rule
        self.stage.paint()
        self._paint_card()
        self._paint_buttons()
        titles = [
            f"{n + 1}. {self.say(stop.title)}{' ✓' if n in screen.finished else ''}"
            for n, stop in enumerate(screen.stops)
        ]
        self._list.fill([(title, number) for number, title in enumerate(titles)], screen.number)

    def _paint_card(self) -> None:
        screen, stage, say, visit = self.screen, self.stage, self.say, self.screen.visit
        stops, tasks, place = len(screen.stops), len(visit.stop.tasks), []
        if stops > 1:
            place.append(say("Stop {number} of {count}", number=screen.number + 1, count=stops))
        if screen.step is not None:
            place.append(say("Part {number} of {count}", number=screen.step + 1, count=len(visit.film)))
        elif tasks > 1 and visit.task:
            place.append(say("Task {number} of {count}", number=visit.tasks_done + 1, count=tasks))
        stage.set_heading(say(visit.stop.title), " · ".join(place))
        if screen.step is not None or visit.waiting:
            stage.set_outcome()
        elif visit.astray:
            stage.set_outcome(
                say("That move is allowed, but the task asks for another. See what it did, then try again.")
            )
        else:
            praise = say("You have done every stop!") if len(screen.finished) == stops > 1 else say("Well done!")
            stage.set_outcome(say.tell(visit.stop.takeaway), self.praise or praise, "right")
        # The task says what to do, and the game's own prompt how to go on with it.
        how = screen.presenter.prompt(screen.view, screen.look) if screen.look.picked else None
        stage.aside.value = prose.sentence(say, how) if how else ""

    def _paint_buttons(self) -> None:
        screen, say, visit = self.screen, self.say, self.screen.visit
        is_stepping = screen.step is not None
        self._action.description = (
            say("Start again") if visit.task is None else say("Try again") if visit.astray else say("Show me")
        )
        self._later.description = say("Next step") if is_stepping else say("Step through it")
        show(self._action, not is_stepping)
        show(self._earlier, is_stepping)
        show(self._later, bool(visit.film))
        show(self._next, screen.number < len(screen.stops) - 1)
        set_class(self._action, "eb-main", visit.astray)
        set_class(self._later, "eb-main", is_stepping)
        set_class(self._next, "eb-main", visit.task is None and not is_stepping)
        set_class(self._all, "eb-on", self.stage.page is not None)


def tour(context: Context, /, game: str, stops: Sequence[str] | None = None, lang: str = "en") -> Tour:
    """Learn a game by making its moves. ``stops`` picks a short run, by topic, rule id or piece."""
    return Tour(game, choose_stops(registry.spec(game).activities.stops, stops), lang, context)


def explain(game: Any, topic: str | None = None, lang: str = "en") -> Tour:
    """One rule on a live board. ``topic`` is a topic such as "lightning", a rule id, or a piece's name.

    ``game`` is a game's name, or a board of your own. On that, ``topic`` may also be a move, or be left out.
    """
    board = as_board(game)
    spec = registry.spec(board.name if board else game)
    stops = spec.activities.stops
    stop = stop_on(board, topic, stops, spec.rulebook, spec.presenter) if board else find_stop(stops, topic)
    return Tour(spec.engine.name, [stop], lang)
