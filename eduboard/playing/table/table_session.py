"""The matches of one table: the one in sight, the one before it, and keeping each as it changes."""

from __future__ import annotations

from collections.abc import Callable

from eduboard.core.errors import EduboardError
from eduboard.game import Game, new_game
from eduboard.games.named_bots import Bot
from eduboard.i18n.words import Message
from eduboard.playing.keeping.keeper import Keeper, KeptWork
from eduboard.playing.table import kept_match
from eduboard.playing.table.match import Change, Match
from eduboard.playing.table.viewer import Viewer


class TableSession:
    """``on_switch`` is told when another match is in sight. ``viewer`` changes only with the kind of game."""

    def __init__(
        self, lang: str, large: bool, on_switch: Callable[[Viewer], None], on_error: Callable[[Exception], None]
    ) -> None:
        self._lang, self._large, self._on_switch, self._on_error = lang, large, on_switch, on_error
        self.keeper = Keeper(lambda content: kept_match.describe(kept_match.read(content, self._own_bots)[0], lang))
        self.viewer: Viewer | None = None
        self.before: Match | None = None
        # For an owner that holds the work itself, as a lesson does.
        self.on_work: Callable[[Match], None] = lambda match: None
        self.on_again: Callable[[], None] = self.play_again
        self._own_bots: dict[tuple[str, str], Bot] = {}

    def put_on(self, match: Match, resumed: KeptWork | None = None) -> Viewer:
        """Nothing moves until someone asks. A match that was begun stays within reach."""
        viewer = self.viewer
        if viewer and (kept_match.is_begun(viewer.match) or not self.before):
            self.before = viewer.match
        for seat, player in match.players.items():
            if isinstance(player, Bot) and player.function:
                self._own_bots[seat, player.name] = player
        self.keeper.begin(match.id, resumed)
        if viewer and viewer.engine is match.engine:
            viewer.switch_to(match)
        else:
            if viewer:
                viewer.close()
            viewer = Viewer(match, self._lang, viewer.is_large if viewer else self._large, self._on_error)
            viewer.exits["table:again"] = lambda: self.on_again()
            viewer.on_heard = self._keep
        self.viewer = viewer
        self._on_switch(viewer)
        return viewer

    def begin(self, match: Match) -> None:
        """Put on a new game that someone has asked for, and let it start."""
        self.keeper.ask(False)
        self.put_on(match).start()

    def open(self, match: Match, resumed: KeptWork | None = None) -> Viewer:
        """Put on a match that someone has asked for, and keep it at once."""
        viewer = self.put_on(match, resumed)
        self._keep(Change())
        self.keeper.ask(False)
        if match.rung:
            viewer.start()
        elif not viewer.is_simple:
            viewer.screen.answer(Message("The game is on the table, at step {step}.", step=viewer.at.step))
        return viewer

    def resume(self, entry: KeptWork) -> None:
        match, missing = kept_match.read(entry.content, self._own_bots)
        viewer = self.open(match, entry)
        if missing:
            viewer.screen.answer(
                Message("The bot {bots} is not at this table, so a person has its seat.", bots=missing)
            )

    def resume_unasked(self) -> None:
        """For a table whose label only one game has. Whatever is found comes back, until something is played here."""
        tell = self.keeper.on_change

        def look() -> None:
            if not self.keeper.has_work and (found := self.keeper.offers):
                self.resume(found[0])
            tell()

        self.keeper.ask(False)
        self.keeper.on_change = look
        look()

    def go_back(self) -> None:
        if self.before:
            match, self.before = self.before, None
            self.open(match)

    def play_again(self) -> None:
        """A dealt game is dealt anew. A prepared position starts over."""
        if self.viewer:
            match, game = self.viewer.match, self.viewer.match.game
            again = Game(game.engine, game.start.state)
            if game.seed is not None:
                again = new_game(game.name, len(game.seats), **again.position().get("rules", {}))
            self.begin(Match(again, list(match.players.values()), match.mode, match.sums))

    def pause(self) -> None:
        if self.viewer:
            self.viewer.pause()

    def close(self) -> None:
        if self.viewer:
            self.viewer.close()

    def _keep(self, change: Change) -> None:
        if self.viewer and kept_match.is_begun(self.viewer.match):
            self.on_work(self.viewer.match)
            try:
                self.keeper.keep(kept_match.write(self.viewer.match))
            except EduboardError as error:
                self.keeper.fail(error.message)
            if change.start and not change.by_code:
                self.keeper.ask(False)
