"""The question that comes before all secrets are opened."""

from __future__ import annotations

from collections.abc import Callable
from html import escape

from eduboard.widgets.controls import Box, Button, group, html, show
from eduboard.widgets.panel import Panel


class SecretsQuestion(Box):
    """It stands in place of the button that asks it."""

    def __init__(self, panel: Panel, asker: Button, on_yes: Callable[[], None]) -> None:
        say, self._asker = panel.say, asker

        def agree() -> None:
            self.ask(False)
            on_yes()

        warning = html(f'<b role="alert">{escape(say("Everyone will see every secret. Are you sure?"))}</b>')
        no = Button(say("No"), panel.guarded(lambda: self.ask(False)), "eb-main")
        answers = group((no, Button(say("Yes, open them"), panel.guarded(agree))), "eb-even")
        super().__init__((warning, answers), classes="eb-column eb-offer eb-hidden")

    def ask(self, is_asking: bool = True) -> None:
        show(self, is_asking)
        show(self._asker, not is_asking)
