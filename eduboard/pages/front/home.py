"""What the front page opens on: a game to play at once, who has been beaten, and work to carry on."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from html import escape
from itertools import islice
from typing import Any

from eduboard.bots.ladder import OPPONENTS
from eduboard.games import registry
from eduboard.i18n.words import languages, own_name
from eduboard.pages.front.menus import Way, cover
from eduboard.pages.front.shelf import Shelf, Shelved
from eduboard.playing.climbers import Climbers
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Box, Button, Text, group, html, set_children, set_class, show
from eduboard.widgets.panel import Panel

MOST_SHELVED = 20


class Home(Box):
    """``on_play`` gets a game and an opponent, or None for the next. A sheet may open in place of the games."""

    def __init__(
        self,
        panel: Panel,
        to: Way,
        climbers: Climbers,
        shelf: Shelf,
        on_play: Callable[[str, str | None], None],
        on_resume: Callable[[Shelved], None],
    ) -> None:
        say = self._say = panel.say
        self._panel, self._climbers, self._shelf, self._on_resume = panel, climbers, shelf, on_resume
        self._who = Button("", panel.guarded(self._ask_who))
        switches = [Button(own_name(lang), to(lang=lang)) for lang in languages() if lang != say.lang]
        heading = group(
            (html(f"<h1>{escape(say('Time to play!'))}</h1>", "eb-grow"), self._who, *switches), "eb-row eb-heading"
        )

        self._latest: Shelved | None = None
        self._resume = Button(say("Carry on"), panel.guarded(self._resume_latest), "eb-main")
        self._work, self._others = html(classes="eb-grow"), Button(say("Others"), panel.guarded(self._list_work))
        self._carry_on = group((self._resume, self._work, self._others), "eb-row eb-offer eb-carry-on")

        self._rungs: dict[tuple[str, str], Any] = {}
        shelves = []
        for game in registry.game_names():
            has_ladder = registry.spec(game).bots.ladder
            for opponent, character in OPPONENTS.items():
                again = Button(say(character.name), panel.guarded(partial(on_play, game, opponent)))
                parts = html(icon(character.face, 48)), html(f"<b>{escape(say(character.name))}</b>"), again, html()
                self._rungs[game, opponent] = group(parts, "eb-rung")
            ladder = group((self._rungs[game, opponent] for opponent in OPPONENTS), "eb-ladder")
            play = Button(say("Play"), panel.guarded(partial(on_play, game, None)), "eb-main")
            ways = Button(say("With friends"), to(game=game)), Button(say("More"), to(game=game, page="menu"))
            show(play, bool(has_ladder))
            show(ladder, bool(has_ladder))
            shelves.append(group((cover(say, game), ladder, group((play, *ways), "eb-ways")), "eb-column eb-shelf"))
        further = Button(say("Lessons"), to(page="lessons")), Button(say("Open a code"), to(page="code"))
        self._games = group((self._carry_on, group(shelves, "eb-shelves"), group(further, "eb-row eb-further")))
        self._sheet = group((), "eb-column eb-home-sheet eb-hidden")
        super().__init__((heading, self._games, self._sheet), classes="eb-column eb-home-page")
        self.paint()

    def paint(self) -> None:
        say, climbers = self._say, self._climbers
        self._who.description = climbers.name or say("Your name")
        for (game, opponent), rung in self._rungs.items():
            is_beaten = opponent in climbers.beaten(game)
            _, name, again, note = rung.children
            show(name, not is_beaten)
            show(again, is_beaten)
            note.value = escape(say("beaten") if is_beaten else say(OPPONENTS[opponent].level))
            set_class(rung, "eb-beaten", is_beaten)
            set_class(rung, "eb-next", opponent == climbers.next_opponent(game))
        before, self._latest = self._latest, self._shelf.latest(say.lang, climbers.current)
        if before and before.entry is not (self._latest and self._latest.entry):
            self._resume.renew()
        pieces = list(islice(self._shelf.pieces(say.lang), 2))
        self._work.value = escape(self._words(self._latest)) if self._latest else ""
        show(self._resume, self._latest is not None)
        show(self._work, self._latest is not None)
        self._others.description = say("Others") if self._latest else say("Earlier work")
        show(self._others, len(pieces) > (self._latest is not None))
        show(self._carry_on, bool(pieces))

    def _resume_latest(self) -> None:
        if self._latest:
            self._on_resume(self._latest)

    def _words(self, piece: Shelved) -> str:
        return self._say("{work} ({when})", work=piece.words, when=self._say.ago(piece.entry.age))

    def _show_sheet(self, title: str = "", *content: Any) -> None:
        """With no title, go back to the games."""
        parts = []
        if title:
            back = Button(self._say("← Front page"), self._panel.guarded(self._show_sheet), "eb-leave")
            parts = [back, html(f"<h2>{escape(title)}</h2>"), *content]
        set_children(self._sheet, parts)
        show(self._sheet, bool(title))
        show(self._games, not title)
        show(self._who, not title)
        self.paint()

    def _list_work(self) -> None:
        pieces = islice(self._shelf.pieces(self._say.lang), MOST_SHELVED)
        guarded = self._panel.guarded
        rows = (Button(self._words(each), guarded(partial(self._on_resume, each)), "eb-choice") for each in pieces)
        self._show_sheet(self._say("Carry on"), *rows)

    def _ask_who(self) -> None:
        say, climbers = self._say, self._climbers

        def doing(change: Callable[[], None]) -> Callable[[], None]:
            def act() -> None:
                change()
                self._show_sheet()

            return self._panel.guarded(act)

        names = climbers.names
        chosen = {climber: "eb-on" if climber == climbers.current else "" for climber in names}
        known = [
            Button(name or say("No name yet"), doing(partial(climbers.choose, climber)), chosen[climber])
            for climber, name in names.items()
            if name or len(names) > 1
        ]
        typed = Text(description=say("Your name"), placeholder=say("Your name"), classes="eb-unlabelled eb-submits")
        add = Button(say("I am someone new"), doing(lambda: climbers.add(typed.value)), "eb-main" * bool(climbers.name))
        has_stars = any(map(climbers.beaten, registry.game_names()))
        claim = say("That is me: keep my stars") if has_stars else say("That is me")
        text = say("Rename {name}", name=climbers.name) if climbers.name else claim
        # With nothing won and nobody else, a newcomer is the first player.
        show(add, has_stars or bool(known))
        rename = Button(text, doing(lambda: climbers.rename(typed.value)), "eb-main" * (not climbers.name))
        ways = (add, rename) if climbers.name else (rename, add)
        self._show_sheet(say("Who is playing?"), group(known, "eb-row eb-names"), typed, group(ways, "eb-even"))
