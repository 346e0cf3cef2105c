"""Offers earlier work, and says when work cannot be kept."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from eduboard.playing.keeping.keeper import Keeper, KeptWork
from eduboard.widgets.controls import Box, Button, Menu, group, html, show
from eduboard.widgets.panel import Panel


class ResumeOffer(Box):
    """An owner whose work is handed in hides it while ``keeper.is_offering``, and hears of that by ``on_paint``.

    Otherwise a pupil who ignored the offer would begin a second hand-in.
    """

    def __init__(self, panel: Panel, keeper: Keeper, on_resume: Callable[[KeptWork], None]) -> None:
        say = self._say = panel.say
        self._keeper, self._on_resume = keeper, on_resume
        self.on_paint: Callable[[], None] = lambda: None
        self.on_afresh: Callable[[], None] = lambda: None
        self._offered: list[KeptWork] = []
        self._text, self._trouble = html(classes="eb-grow"), html(classes="eb-grow")
        self.others = Menu(say("Earlier work"), panel.guarded(self._name), "eb-unlabelled eb-others")
        self._resume = Button(say("Resume it"), panel.guarded(self._accept), "eb-main")
        self._afresh = Button("", panel.guarded(self._decline))
        self._offer = group((self._text, self._resume, self._afresh, self.others), "eb-row eb-offer")
        self._warning = group(
            (self._trouble, Button(say("Close"), panel.guarded(keeper.dismiss_trouble))), "eb-row eb-notice"
        )
        self._guarded = panel.guarded
        self._openers: list[Button] = []
        super().__init__((self._warning, self._offer), classes="eb-column")
        keeper.on_change, panel.resume = self.paint, self._take_up
        self.paint()

    def opener(self) -> Button:
        """A button, for the owner to place, that brings back an offer that was put away."""
        made = Button(self._say("Earlier work"), self._guarded(self._open), "eb-leave")
        self._openers = [*(opener for opener in self._openers if opener.comm), made]
        self.paint()
        return made

    def paint(self) -> None:
        keeper, offers = self._keeper, self._keeper.offers
        is_asking = keeper.is_asking and bool(offers)
        if is_asking and offers != self._offered:
            self._offered = offers
            first = next((place for place, entry in enumerate(offers) if not keeper.is_declined(entry)), 0)
            self.others.fill([(self._words(entry), place) for place, entry in enumerate(offers)], first)
            self._name(first)
            self._resume.renew()
        self._afresh.description = self._say("No, carry on here") if keeper.has_work else self._say("Start afresh")
        if keeper.trouble:
            self._trouble.value = f'<div role="alert">{escape(self._say.tell(keeper.trouble))}</div>'
        show(self.others, len(offers) > 1)
        show(self._offer, is_asking)
        show(self._warning, bool(keeper.trouble))
        show(self, is_asking or bool(keeper.trouble))
        for opener in self._openers:
            show(opener, bool(offers) and not is_asking)
        self.on_paint()

    def _words(self, entry: KeptWork) -> str:
        return self._say("{work} ({when})", work=self._keeper.describe(entry.content), when=self._say.ago(entry.age))

    def _name(self, place: int) -> None:
        question, work = escape(self._say("Is this yours?")), escape(self._words(self._offered[place]))
        self._text.value = f'<div role="alert"><b>{question}</b> {work}</div>'

    def _open(self) -> None:
        self._offered = []
        self._keeper.ask()
        self._resume.focus()

    def _decline(self) -> None:
        self._keeper.decline()
        if not self._keeper.has_work:
            self.on_afresh()

    def _accept(self) -> None:
        self._take_up(self._offered[self.others.value])

    def _take_up(self, entry: KeptWork) -> None:
        self._on_resume(entry)
        self._keeper.ask(False)
