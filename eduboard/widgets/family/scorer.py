"""The controls of a score pad."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from eduboard.activities.family import Count
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import number
from eduboard.playing.keeping.keeper import Keeper, KeptWork, new_id
from eduboard.playing.score_pad import ScorePad
from eduboard.scene import prose, sprites
from eduboard.widgets.controls import Box, Button, Menu, group, html, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.resume_offer import ResumeOffer


class Scorer(Box):
    """Its ``offer`` of earlier work is for the owner to place."""

    def __init__(self, panel: Panel, pad: ScorePad, on_resume: Callable[[], None]) -> None:
        self._on_resume = on_resume
        self.pad, self.keeper = pad, Keeper(pad.describe)
        self._panel, say, scoring = panel, panel.say, pad.scoring
        self.offer = ResumeOffer(panel, self.keeper, self._resume)
        self._players = Menu(say("Players"), self._doing(pad.set_players))
        self._rules = [Menu(say(each.label), self._doing(partial(pad.set_rule, each.name))) for each in scoring.options]
        self._seats = {
            seat: Button(seat, self._doing(partial(pad.look_at, seat)))
            for seat in checks.SEATS[: pad.player_counts[-1]]
        }
        self._places: list[Button] = []
        self._add = Button(say(scoring.several.add) if scoring.several else "", self._doing(pad.add), "eb-main")
        self._items = group((self._add,), "eb-row")
        remove = Button(say(scoring.several.remove) if scoring.several else "", self._doing(pad.remove))
        for part in (self._items, remove):
            show(part, bool(scoring.several))
        self._name, self._refusal, self._working = html(classes="eb-grow"), html(), html(classes="eb-working")
        self._figures: dict[Count, Any] = {}
        heading = group((self._name, remove), "eb-row")
        self._item = group((heading, *map(self._counter, scoring.counts)), "eb-column eb-counted")
        self._undo = Button(say("Undo"), self._doing(pad.undo), repeats=True)
        self._clear = Button(say("Score a new game"), self._doing(self._begin_anew))
        counting = (
            group((self._players, *self._rules), "eb-row"),
            group(self._seats.values(), "eb-even eb-score-seats"),
            self._items,
            self._item,
            self._refusal,
        )
        adding_up = (self._working, group((self._undo, self._clear, self.offer.opener()), "eb-row"))
        super().__init__((group(counting), group(adding_up)), classes="eb-scorer")
        self._has_kept = False
        self._paint()

    def _counter(self, count: Count) -> Any:
        label = self._panel.say(count.label)
        controls: list[Any]
        if count.is_switch:
            controls = [figure := Button("", self._doing(partial(self.pad.switch, count.name)), "eb-switch")]
            figure.tooltip = label
        else:
            figure = html(classes="eb-figure")
            steps = [self._stepper(count, by) for by in (-1, 1, count.stride) if by]
            controls = [steps[0], figure, *steps[1:]]
        self._figures[count] = figure
        caption = html(f"<div>{sprites.icon(count.sprite, 34)}<span>{escape(label)}</span></div>", "eb-grow")
        return group((caption, *controls), "eb-counter")

    def _stepper(self, count: Count, by: int) -> Button:
        text = {-1: "−", 1: "+"}.get(by, f"+{by}")
        button = Button(text, self._doing(partial(self.pad.step, count.name, by)), repeats=True)
        button.tooltip = f"{self._panel.say(count.label)} {text}"
        return button

    def _doing(self, change: Callable[..., None]) -> Callable[..., None]:
        def act(*arguments: Any) -> None:
            before, self._refusal.value = self.pad.tally, ""
            try:
                change(*arguments)
            except EduboardError as error:
                # Under the buttons, so that none of them moves from under the finger.
                why = prose.sentence(self._panel.say, error.message)
                self._refusal.value = f'<div class="eb-refusal" role="alert">{why}</div>'
            if self.pad.tally != before and (self._has_kept or not self.pad.is_blank):
                self._has_kept = True
                self.keeper.keep(self.pad.tally)
                self.keeper.ask(False)
            self._paint()

        return self._panel.guarded(act)

    def _begin_anew(self) -> None:
        """The last game stays on offer as earlier work."""
        self.keeper.begin(new_id())
        self._has_kept = False
        self.pad.clear()
        self.keeper.on_change()

    def _resume(self, entry: KeptWork) -> None:
        self.keeper.begin(new_id(), entry)
        self.pad.change_to(entry.content)
        self._has_kept, self._refusal.value = True, ""
        self.keeper.keep(self.pad.tally)
        self._paint()
        self._on_resume()

    def _paint(self) -> None:
        pad, say = self.pad, self._panel.say
        counts, scores = pad.player_counts, pad.game.scores()
        self._players.fill([(str(count), count) for count in counts], counts.index(len(scores)))
        for menu, option in zip(self._rules, pad.scoring.options, strict=True):
            values = [value for _, value in option.choices]
            chosen = values.index(pad.tally["rules"].get(option.name, values[0]))
            menu.fill([(say(label), value) for label, value in option.choices], chosen)
        for seat, button in self._seats.items():
            show(button, seat in scores)
            set_class(button, "eb-on", seat == pad.seat)
        self._paint_items()
        self._undo.disabled, self._clear.disabled = not pad.can_undo, pad.is_blank
        self._paint_working()

    def _paint_items(self) -> None:
        pad, say = self.pad, self._panel.say
        if several := pad.scoring.several:
            for place in range(len(self._places), len(pad.items)):
                self._places.append(Button("", self._doing(partial(self._pick, place))))
            for place, button in enumerate(self._places):
                button.description = f"{pad.seat}{place + 1}"
                show(button, place < len(pad.items))
                set_class(button, "eb-on", place == pad.place)
            self._items.children = (self._add, *self._places)
            self._add.disabled = len(pad.items) == several.most
        show(self._item, bool(pad.item))
        if item := pad.item:
            self._name.value = f"<h3>{prose.sentence(say, pad.scoring.name(pad.seat, pad.place))}</h3>"
            for count, figure in self._figures.items():
                if count.is_switch:
                    figure.description = say("Yes") if item[count.name] else say("No")
                    set_class(figure, "eb-on", bool(item[count.name]))
                else:
                    figure.value = f'<span role="alert">{number(item[count.name])}</span>'

    def _pick(self, place: int) -> None:
        self.pad.look_at(self.pad.seat, place)

    def _paint_working(self) -> None:
        pad, say = self.pad, self._panel.say
        if pad.is_blank:
            hint = say("When the game is over, choose each player in turn and tap in what they have.")
            self._working.value = f"<p>{escape(hint)}</p>"
            return
        ahead = escape(say("Highest score: {seats}", seats=pad.game.winners()))
        sheet = "".join(
            f"<h3>{prose.sentence(say, top)}</h3>{prose.bullets(say, lines)}" for top, lines in pad.working()
        )
        self._working.value = f'<div class="eb-ahead">{sprites.icon("trophy", 34)}<b>{ahead}</b></div>{sheet}'
