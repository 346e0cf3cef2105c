"""The table: a board, a few buttons and a drawer of pages, all painted from one viewer."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.core.point import Point
from eduboard.formats import codes
from eduboard.game import Game
from eduboard.i18n.words import Words
from eduboard.playing.table.match import Match
from eduboard.playing.table.modes import Previewing
from eduboard.playing.table.players import Player
from eduboard.playing.table.table_session import TableSession
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.widgets.controls import Button, group, html, set_children, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.resume_offer import ResumeOffer
from eduboard.widgets.save_panel import OpenBox
from eduboard.widgets.stage import Stage
from eduboard.widgets.table.drawer.drawer import Drawer
from eduboard.widgets.table.drawer.save import SavePage
from eduboard.widgets.table.playback_bar import time_buttons
from eduboard.widgets.table.setup import NewGameForm, PlayersForm


class Table(Panel):
    """Made by ``eb.play``. Its public names are ``game`` and ``close``. With no label, it keeps nothing."""

    viewer: Viewer
    stage: Stage

    def __init__(self, context: Context, lang: str, large: bool, mode: str, *labels: str, sums: bool = True) -> None:
        super().__init__(Words(lang), "eb-table eb-large" if large else "eb-table", context)
        self._way = mode, sums
        self._coded: Point | None = None
        self.session = TableSession(lang, large, self._show_match, self.report)
        self.offer = ResumeOffer(self, self.session.keeper, self.session.resume)
        # For an owner that wants to know when the picture has changed.
        self.on_paint: Callable[[], None] = lambda: None
        self._desk = group((), "eb-desk eb-hidden")
        # Takes the desk's place: a form, or two lines side by side.
        self._sheet = group((), "eb-column eb-hidden")
        # Takes the place of both: what a code that is no game opens as.
        self._away = group((), "eb-column eb-hidden")
        self.set_body(self.offer, self._sheet, self._desk, self._away)
        if labels:
            self.keep_with(self.session.keeper, *labels)

    @property
    def game(self) -> Game | None:
        """The game on the table; None until the set-up panel has started one."""
        return self.session.viewer.match.game if self.session.viewer else None

    def show_sheet(self, *content: Any) -> None:
        """Show something in place of the game, with a way back. With nothing, go back to the game."""
        back = (
            [Button(self.say("Back to the game"), self.guarded(self.show_sheet), "eb-leave")]
            if content and self.game
            else []
        )
        set_children(self._sheet, (*back, *content))
        self._visit()
        for button in back:
            button.focus()

    def _visit(self, *guest: Panel) -> None:
        """The game and any form are only hidden meanwhile. With no guest, come back to them."""
        back = [Button(self.say("Back to the table"), self.guarded(self._visit), "eb-leave")] if guest else []
        set_children(self._away, (*back, *guest))
        show(self._away, bool(guest))
        show(self._sheet, not guest and bool(self._sheet.children))
        show(self._desk, not guest and not self._sheet.children)
        for button in back:
            button.focus()

    def _open_box(self) -> OpenBox:
        return OpenBox(self, self._ask_who_played, self._visit)

    def _way_now(self) -> tuple[str, bool]:
        return (self.viewer.match.mode, self.viewer.match.sums) if self.game else self._way

    def set_up(self, game: str | None = None, seed: int | None = None, rules: Mapping[str, Any] | None = None) -> None:
        form = NewGameForm(
            self, lambda match: self.session.put_on(match).start(), game, seed, self._way_now(), rules or {}
        )
        self.show_sheet(form, self._open_box(), self.offer.opener())

    def _ask_who_played(self, game: Game) -> None:
        """A code or a file holds no players, and a bot must never take a child's seat unasked."""

        def seat(players: list[Player], mode: str, sums: bool) -> None:
            self.session.open(Match(game, players, mode, sums))

        self.show_sheet(PlayersForm(self, seat, game, [""] * len(game.seats), self._way_now()))

    def _change_players(self) -> None:
        match = self.viewer.match

        def seat(players: list[Player], mode: str, sums: bool) -> None:
            match.seat(players, mode, sums)
            self.show_sheet()

        self.show_sheet(PlayersForm(self, seat, match.game, list(match.players.values()), self._way_now()))

    def _show_match(self, viewer: Viewer) -> None:
        if viewer is not getattr(self, "viewer", None):
            self.viewer = viewer
            self._build_desk(viewer)
        self._paint()
        self.show_sheet()

    def _build_desk(self, viewer: Viewer) -> None:
        def save() -> SavePage:
            box, earlier = self._open_box(), self.offer.opener()
            return SavePage(self, viewer, self.session, box, self.set_up, self._change_players, earlier)

        self.drawer, self._code = Drawer(self, viewer, self.show_sheet, save), html(classes="eb-code")
        back, forward, self._now = time_buttons(self, viewer)
        buttons = group((back, forward, *self.drawer.buttons), "eb-tools")
        self.stage = Stage(self, viewer.screen, [self._now], [buttons])
        set_children(self._desk, (self._code, self.stage, self.drawer))
        viewer.on_change, self._coded = self._paint, None
        viewer.exits["table:score"] = self.drawer.show_score

    def _paint(self) -> None:
        viewer = self.viewer
        set_class(self, "eb-large", viewer.screen.is_large)
        set_class(self, "eb-projector", viewer.is_projecting)
        show(self._now, viewer.is_looking_back)
        is_asked = (viewer.is_projecting or viewer.vote) and not isinstance(viewer.mode, Previewing)
        self.stage.question = viewer.question if is_asked else ""
        self.stage.paint()
        self.drawer.paint()
        if self._coded is not viewer.match.live:
            self._write_code(viewer.match)
        self.on_paint()

    def _write_code(self, match: Match) -> None:
        """The page shows it by itself when the kernel has gone."""
        say, self._coded = self.say, match.live
        try:
            code = f"<code>{escape(codes.write(match.game, match.live))}</code>"
        except EduboardError as error:
            code = prose.sentence(say, error.plain)
        lost = escape(
            say("This page has lost its connection. Load it again to carry on. To be safe, keep this resume code:")
        )
        self._code.value = f'<div class="eb-notice"><b>{lost}</b> {code}</div>'

    def pause(self) -> None:
        self.session.pause()

    def close(self) -> None:
        if self.comm is not None:
            self.session.close()
        super().close()

    def __repr__(self) -> str:
        return f"<table: {self.game!r}>" if self.game else "<table: choose the players>"

    def caption(self) -> str:
        return "" if self.game else self.say("The table asks who is playing once this cell has run.")

    def in_words(self) -> str:
        """Not what is in sight, which includes a resume code and so every secret."""
        return repr(self)
