"""Each question's answers, as they come. Names and right answers wait to be asked for, as the room may be watching."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.pages.teacher import pictures
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.pages.teacher.slides import quote_mark
from eduboard.results.answers import Tally
from eduboard.widgets.controls import Button, close_all, group, html, set_children, set_class, show


class AnswersTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-two-parts")
        self._list, self._tally, self._quotes = group((), "eb-column eb-side eb-question-list"), html(), group(())
        self._project = Button(
            self.say("Show on the projector"), console.act(lambda: console.project("tally", self._chosen))
        )
        self._tells_all = False
        self._tell = Button(self.say("Names and right answers"), console.act(self._toggle_telling))
        self._hold = Button(
            self.say("Hold back right answers until all have answered"),
            console.act(lambda: console.file.set_state(holds_answers=not console.file.state.holds_answers)),
        )
        self._buttons: dict[str, Button] = {}
        self._rows: dict[str, Any] = {}
        self._list_of: object = None
        self._chosen = ""
        switches = group((self._project, self._tell, group((self._hold,), "eb-ticks")), "eb-row")
        self.holds(self._list, group((switches, self._tally, self._quotes)))

    def _toggle_telling(self) -> None:
        self._tells_all = not self._tells_all

    def _choose(self, key: str) -> None:
        self._chosen, self._rows = key, {}
        set_children(self._quotes, ())

    def _tallies(self) -> dict[str, Tally]:
        return {tally.asked.key: tally for tally in self.console.overview.tallies()}

    def _make_list(self, tallies: dict[str, Tally]) -> None:
        self._buttons, parts, step = {}, [], None
        for key, tally in tallies.items():
            if tally.asked.step and tally.asked.step is not step:
                step = tally.asked.step
                parts.append(html(f"<h3>{escape(step.title)}</h3>"))
            self._buttons[key] = Button("", self.console.act(self._choose, key), "eb-choice", repeats=True)
            parts.append(self._buttons[key])
        set_children(self._list, parts)
        self._choose(self._chosen if self._chosen in tallies else next(iter(tallies), ""))

    def paint(self) -> None:
        say, tallies, given = self.say, self._tallies(), self.console.overview.assignment
        if self._list_of is not given or self._buttons.keys() != tallies.keys():
            self._list_of = given
            self._make_list(tallies)
        for key, button in self._buttons.items():
            tally = tallies[key]
            button.description = f"{len(tally.given)}/{len(tally.answers)} · {tally.asked.text}"
            set_class(button, "eb-on", key == self._chosen)
        chosen = tallies.get(self._chosen)
        set_class(self._hold, "eb-ticked", bool(self.console.overview.state.holds_answers))
        show(self._list, chosen is not None)
        show(self._tell, chosen is not None)
        set_class(self._tell, "eb-on", self._tells_all)
        show(self._project, chosen is not None and chosen.asked.kind != "reason")
        if chosen is None:
            self._tally.value = (
                f"<p>{escape(say('Give the class a lesson, and its answers appear here as they come.'))}</p>"
            )
        elif chosen.asked.kind == "reason":
            hint = (
                say("Look for: {signs}", signs=chosen.asked.look_for)
                if chosen.asked.look_for and self._tells_all
                else ""
            )
            self._tally.value = f"<h2>{escape(chosen.asked.text)}</h2><small>{escape(hint)}</small>"
            self._paint_quotes(chosen)
        else:
            wrong = [answer.pupil for answer in chosen.mistakes]
            names = f"<p>{escape(say('Not right yet: {names}', names=wrong))}</p>" if wrong and self._tells_all else ""
            self._tally.value = pictures.asked_tally(chosen, self._tells_all, say) + names

    def _paint_quotes(self, tally: Tally) -> None:
        """A row stays while its pupil types, so that its button can be pressed."""
        old, self._rows = self._rows, {}
        for answer in tally.given:
            name = answer.pupil
            self._rows[name] = row = old.pop(name, None) or group(
                (html(classes="eb-grow"), Button(self.say("Show"), self.console.act(self._show_quote, name))),
                "eb-row eb-quote",
            )
            row.children[0].value = (f"<b>{escape(name)}</b> " if self._tells_all else "") + escape(answer.reply or "")
        self._quotes.children = tuple(self._rows.values())
        for row in old.values():
            close_all(row)

    def _show_quote(self, name: str) -> None:
        if reply := next((each.reply for each in self._tallies()[self._chosen].given if each.pupil == name), None):
            self.console.project("quote", self._chosen, quote_mark(reply))
