"""The table: a board, a few buttons and a drawer of pages, all painted from one viewer."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from typing import Any

from eduboard.bots.ladder import OPPONENTS
from eduboard.context import APP, Context
from eduboard.core.errors import EduboardError
from eduboard.core.point import Point
from eduboard.formats import codes
from eduboard.game import Game
from eduboard.i18n.words import Words
from eduboard.playing.table import playback
from eduboard.playing.table.kept_match import is_begun
from eduboard.playing.table.match import Match
from eduboard.playing.table.modes import Previewing
from eduboard.playing.table.players import Player
from eduboard.playing.table.table_session import TableSession
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import prose
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Button, group, html, set_children, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.resume_offer import ResumeOffer
from eduboard.widgets.save_panel import OpenBox
from eduboard.widgets.stage import Stage
from eduboard.widgets.table.drawer.drawer import Drawer
from eduboard.widgets.table.drawer.menu import MenuAct
from eduboard.widgets.table.drawer.save import SavePage
from eduboard.widgets.table.playback_bar import icon_button, time_buttons
from eduboard.widgets.table.setup import NewGame, NewGameForm, PlayersForm


class Table(Panel):
    """Made by ``eb.play``. Its public names are ``game`` and ``close``. With no label, it keeps nothing.

    In the app it is a child's table, unless it is a study or in large type, or someone has asked for all the tools.
    """

    viewer: Viewer
    stage: Stage

    def __init__(self, context: Context, lang: str, large: bool, mode: str, *labels: str, sums: bool = True) -> None:
        super().__init__(Words(lang), "eb-table eb-large" if large else "eb-table", context)
        self._way = mode, sums
        self._can_be_simple, self._wants_all_tools = context.notebook == APP and not large, False
        self._asked_for = NewGame()
        # A lesson hands in what is played here, so no other game may come onto the table.
        self.is_for_one_game = False
        # The owner's way out, for a child's table to show among its own buttons.
        self._on_leave: Callable[[], None] | None = None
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
        self.offer.on_paint = self._show_sheet_or_offer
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
        self._show_sheet_or_offer()
        show(self._desk, is_at_desk := not guest and not self._sheet.children)
        # Over the board, an offer moves nothing out of sight.
        set_class(self.offer, "eb-over-board", is_at_desk)
        for button in back:
            button.focus()

    def _show_sheet_or_offer(self) -> None:
        """A child who has reloaded is asked one thing at a time: first whether the game before is theirs."""
        is_asked = self._is_simple and self.game is None and self.session.keeper.is_offering
        show(self._sheet, bool(self._sheet.children) and not (self._away.children or is_asked))

    def _open_box(self) -> OpenBox:
        return OpenBox(self, self.ask_who_played, self._visit)

    def _way_now(self) -> tuple[str, bool]:
        return (self.viewer.match.mode, self.viewer.match.sums) if self.game else self._way

    @property
    def _is_for_a_child(self) -> bool:
        return self._can_be_simple and self._way_now()[0] != "study"

    @property
    def _is_simple(self) -> bool:
        return self._is_for_a_child and not self._wants_all_tools

    def set_up(self, wanted: NewGame) -> None:
        self._asked_for, others = wanted, (self._open_box(), self.offer.opener())
        self.show_sheet(NewGameForm(self, self.session.begin, wanted, self._way_now(), others, self._is_simple))

    def _set_up_another(self) -> None:
        """With the same game and players, unless they are changed."""
        match = self.viewer.match
        if self.is_for_one_game or (match.rung and self._is_simple):
            self.session.on_again()
            return
        asked, rules = self._asked_for, match.game_at(match.game.start).position().get("rules", {})
        fixed = asked.fixed if asked.game == match.game.name else {}
        self.set_up(NewGame(match.game.name, None, fixed, list(match.players.values()), rules))

    def ask_who_played(self, game: Game) -> None:
        """A code or a file holds no players. A bot must never take a child's seat unasked, nor show its hand."""

        def seat(players: list[Player], mode: str, sums: bool) -> None:
            self.session.open(Match(game, players, mode, sums))

        self.show_sheet(PlayersForm(self, seat, game, [""] * len(game.seats), self._way_now(), self._is_simple))

    def _change_players(self) -> None:
        match = self.viewer.match

        def seat(players: list[Player], mode: str, sums: bool) -> None:
            match.seat(players, mode, sums)
            self.show_sheet()

        way = "study" if match.is_opened else match.mode, match.sums
        self.show_sheet(PlayersForm(self, seat, match.game, list(match.players.values()), way, is_simple=False))

    def _has_game_before(self) -> bool:
        return self.session.before is not None and is_begun(self.session.before)

    def _ask_for_tools(self, wants_all: bool) -> None:
        self._wants_all_tools, self.drawer.opened = wants_all, None
        self._paint()

    def _show_match(self, viewer: Viewer) -> None:
        if viewer is not getattr(self, "viewer", None):
            self.viewer = viewer
            self._build_desk(viewer)
        self._paint()
        self.show_sheet()

    def _save_page(self, viewer: Viewer) -> SavePage:
        say, session = self.say, self.session
        ways_back = (
            MenuAct(say("Fewer tools"), partial(self._ask_for_tools, False), lambda: self._is_for_a_child),
            MenuAct(say("Back to the game before"), session.go_back, lambda: session.before is not None),
        )
        new = say("Play again") if self.is_for_one_game else say("Set up a new game")
        controls = (
            *([] if self.is_for_one_game else [self._open_box()]),
            Button(say("Change the players"), self.guarded(self._change_players)),
            Button(new, self.guarded(self._set_up_another)),
            self.offer.opener(),
        )
        return SavePage(self, viewer, ways_back, controls)

    def _build_desk(self, viewer: Viewer) -> None:
        acts = (
            MenuAct(self.say("New game"), self._set_up_another),
            MenuAct(self.say("All tools"), partial(self._ask_for_tools, True)),
            MenuAct(self.say("Back to the game before"), self.session.go_back, self._has_game_before),
        )
        self.drawer = Drawer(self, viewer, self.show_sheet, partial(self._save_page, viewer), acts)
        self._code, self._face = html(classes="eb-code"), html()
        self._home = icon_button(self.say("Front page"), lambda: self._on_leave and self._on_leave(), "home")
        back, forward, self._now = time_buttons(self, viewer)
        self._undo = Button(self.say("Undo"), self.guarded(partial(playback.undo_take_back, viewer)))
        buttons = group((self._home, back, forward, *self.drawer.buttons), "eb-tools")
        self.stage = Stage(self, viewer.screen, [self._undo, self._now], [buttons], [self._face])
        set_children(self._desk, (self._code, self.stage, self.drawer))
        viewer.on_change, viewer.on_tap, self._coded = self._paint, self._clear_the_way, None
        viewer.exits["table:score"] = self.drawer.show_score

    def _clear_the_way(self) -> None:
        """A tap on the board puts away an offer that was ignored, and a child's menu."""
        self.session.keeper.ask(False)
        if self.viewer.is_simple and self.drawer.opened and self.viewer.to_move:
            self.drawer.turn_to(None)

    def _paint(self) -> None:
        viewer = self.viewer
        set_class(self, "eb-large", viewer.screen.is_large)
        set_class(self, "eb-projector", viewer.is_projecting)
        viewer.is_simple = self._is_simple
        self.stage.cites_rules = not viewer.is_simple
        set_class(self._desk, "eb-simple", viewer.is_simple)
        show(self._home, viewer.is_simple and self._on_leave is not None)
        show(self._now, viewer.is_away)
        show(self._undo, not viewer.is_away and viewer.match.taken_back(viewer.eyes) is not None)
        rung = viewer.match.rung
        self._face.value = icon(OPPONENTS[rung.opponent].face, 40) if rung else ""
        show(self._face, rung is not None)
        is_asked = (viewer.is_projecting or viewer.vote) and not isinstance(viewer.mode, Previewing)
        self.stage.question = viewer.question if is_asked else ""
        self.stage.paint()
        self.drawer.paint()
        if self._coded is not viewer.match.standing:
            self._write_code(viewer.match)
        self.on_paint()

    def _write_code(self, match: Match) -> None:
        """The page shows it by itself when the kernel has gone."""
        say, self._coded = self.say, match.standing
        try:
            code = f"<code>{escape(codes.write(match.game, match.standing))}</code>"
        except EduboardError as error:
            code = prose.sentence(say, error.plain)
        lost = escape(say("This page has lost its connection. Load it again to carry on."))
        keep = escape(say("To be safe, keep this resume code:"))
        self._code.value = f'<div class="eb-notice"><b><span class="eb-reload">{lost} </span>{keep}</b> {code}</div>'

    def set_way_out(self, on_leave: Callable[[], None]) -> None:
        self._on_leave = on_leave
        if self.game:
            self._paint()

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
