"""Keeping a game and opening one: by code, and by file."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.core.point import Point
from eduboard.formats import codes, records, textfiles
from eduboard.game import Game
from eduboard.i18n.words import Words
from eduboard.widgets.any_code import open_code
from eduboard.widgets.controls import Box, Button, File, Textarea, Upload, download_link, group, html
from eduboard.widgets.panel import Notice, Panel


def ways_to_keep(say: Words, game: Game, here: Point) -> str:
    """A game that is too long for a code may still fit a file, and the other way round."""
    markup = f"<h3>{escape(say('Keep this game'))}</h3>"
    for way in (_code, _file):
        try:
            markup += way(say, game, here)
        except EduboardError as error:
            markup += f'<p class="eb-notice">{escape(say.tell(error.plain))}</p>'
    return f'<div class="eb-keep">{markup}</div>'


def _code(say: Words, game: Game, here: Point) -> str:
    hint = (
        say("This code holds the moves up to step {step}. Tap it, then copy it.", step=here.step)
        if here.step
        else say("This code holds the board, before any move. Tap it, then copy it.")
    )
    code = codes.write(game, here)
    # Enough for the narrowest drawer, in browsers that cannot fit a field to its text.
    rows = len(code) // 24 + 1
    # A text field, unlike plain text, can be selected and copied by keyboard alone.
    return (
        f'<p>{escape(hint)}</p><textarea class="eb-keep-code" readonly rows="{rows}" spellcheck="false" '
        f'aria-label="{escape(say("The code of this game"))}">{code}</textarea>'
    )


def _file(say: Words, game: Game, here: Point) -> str:
    content = textfiles.encode(records.dumps(game, here))
    name = f"{game.name}-{'position' if game.seed is None else game.seed}-step-{here.step}.json"
    link = download_link(say("Download as a file"), name, content, "application/json")
    return f"{link}<small>{escape(say('A file keeps side lines and notes too.'))}</small>"


class OpenBox(Box):
    """``on_open`` gets a game only once it has loaded whole, so bad input never disturbs the table.

    Any other kind of code comes to ``on_other`` as a widget, to be shown with a way back.
    """

    def __init__(
        self,
        panel: Panel,
        on_open: Callable[[Game], object],
        on_other: Callable[[Any], object],
        context: Context | None = None,
    ) -> None:
        self._context = context or panel.context
        self._on_open, self._on_other, self._panel, say = on_open, on_other, panel, panel.say
        label = say("Paste a code here")
        # The page scrolls, so an error stands by the buttons that caused it, not at the top.
        notice = Notice(lambda: say)
        self.pasted = Textarea(description=label, placeholder=label, rows=2, classes="eb-unlabelled")
        self.open_code = Button(say("Open the code"), notice.guarded(self._open_code), "eb-grow")
        self.upload = Upload(say("Open a file"), notice.guarded(self._open_file), "eb-grow")
        parts = (html(f"<h3>{escape(say('Open a code or a file'))}</h3>"), self.pasted, notice)
        super().__init__((*parts, group((self.open_code, self.upload), "eb-row")), classes="eb-column eb-keep")

    def _open_code(self) -> None:
        text, panel = self.pasted.value.strip(), self._panel
        if not text:
            raise EduboardError("Paste a code into the box first.")
        # The text of a file or a position may be pasted too.
        opened = (
            Game.of(records.loads(text)) if text.startswith("{") else open_code(self._context, text, panel.say.lang)
        )
        if isinstance(opened, Game):
            self._on_open(opened)
        else:
            self._on_other(opened)
        self.pasted.value = ""

    def _open_file(self, files: list[File]) -> None:
        self._on_open(Game.of(records.loads(files[0].whole())))
