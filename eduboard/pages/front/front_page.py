"""The app's one page. It shows what its address names: the home page, a menu or a widget."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from eduboard.activities.scenarios import Scenario
from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.formats import envelope, textfiles
from eduboard.game import Game
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons import carried
from eduboard.lessons.model import Lesson
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import TEACHERS_PAGES, Destination, language_in
from eduboard.pages.front import menus
from eduboard.pages.front.home import Home
from eduboard.pages.front.opening import ladder_table, open_page
from eduboard.pages.front.shelf import Shelf, Shelved
from eduboard.playing.climbers import Climbers
from eduboard.playing.keeping.keeper import SHELF
from eduboard.playing.table.kept_match import is_begun
from eduboard.widgets.any_code import open_code
from eduboard.widgets.controls import Button, File, Menu, Upload, close_all, group, html, set_class, show
from eduboard.widgets.lesson.lesson import LessonPanel
from eduboard.widgets.panel import Panel
from eduboard.widgets.save_panel import OpenBox
from eduboard.widgets.table.play import table_for_code
from eduboard.widgets.table.table import Table

NOTHING_TO_LOSE = ("tour", "nature")
LADDER_DEALS = 10**9


class FrontPage(Panel):
    """``opened`` is the widget in use, or None on a menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(Words(language_in(context.query)), "eb-front", context)
        self.opened: Any = None
        self._place = Destination(lang=self.say.lang)
        self._body: tuple[Any, ...] = ()
        self._own_lessons = OwnLessons(context.lessons_folder)
        self._climbers = Climbers(self.link.note if context.keeps_work else lambda name, text: None)
        # A game on the ladder needs to know who is here, and waits until the page has said so.
        self._knows_climbers = not context.keeps_work
        self._waiting: Callable[[], None] | None = None
        self._shelf = Shelf(self._own_lessons)
        self._shelf.on_change = self._paint_home
        # Whether what is open may be left now. If not, it asks.
        self._may_leave: Callable[[], bool] = lambda: True
        self._show_home()
        self.guarded(self._follow)(context.query)

    def look_for_work(self) -> None:
        """Other tabs may have played meanwhile, so the home page asks each time that it is shown."""
        if self.context.keeps_work:
            self.link.ask_for_notes()
            if isinstance(self._body[0], Home):
                self.keeper, self._shelf.keys = self._shelf, [SHELF]
                self._shelf.add_found(disk.find((), [SHELF]) if (disk := self.disk_store()) else ())
                super().look_for_work()

    def hear_notes(self, notes: dict[str, Any]) -> None:
        self._climbers.read(notes)
        self._knows_climbers, waiting, self._waiting = True, self._waiting, None
        (waiting or self._paint_home)()

    def _paint_home(self) -> None:
        if self._body and isinstance(home := self._body[0], Home):
            home.paint()

    def _play(self, game: str, opponent: str | None) -> None:
        if not self._knows_climbers:
            self._waiting = partial(self._play, game, opponent)
            return
        opponent, seed = opponent or self._climbers.next_opponent(game), secrets.randbelow(LADDER_DEALS)
        self.go(replace(self._place.front_page(), game=game, opponent=opponent, seed=seed))

    def _carry_on(self, piece: Shelved) -> None:
        self.go(replace(piece.place, large=self._place.large))
        # A game on the ladder may have come back by itself.
        if self.opened is not None and not self.opened.keeper.has_work:
            self.opened.resume(piece.entry)

    def _follow(self, query: str) -> None:
        try:
            place = Destination.from_query(query)
            if self.context.is_site and isinstance(place.lesson, str) and not self._own_lessons.knows(place.lesson):
                self._own_lessons.hold(carried.unpack(place.lesson, self.context.fragment))
            self._show(place, is_new_page=False)
        except EduboardError as error:
            raise EduboardError("This link does not work. {cause}", cause=error.plain) from None

    def follow_address(self, query: str) -> None:
        place = replace(Destination.from_query(query), lang=self._place.lang, large=self._place.large)
        if place.is_same_page(self._place):
            self._move_to(self._place, is_new_page=False)
        elif self._may_leave():
            self._show(place, is_new_page=False)
        else:
            self._move_to(self._place, is_new_page=True)

    def go(self, place: Destination) -> None:
        # Back from the next game on the ladder leads to the front page, and not through each game.
        self._show(place, not (place.is_same_page(self._place) or (place.opponent and self._place.opponent)))
        # Friends who have passed "Carry on" over are asked only who is playing.
        if isinstance(self.opened, Table) and self.opened.game is None:
            self.opened.session.keeper.ask(False)

    def _move_to(self, place: Destination, is_new_page: bool) -> None:
        """Before the page is painted, so that a reload comes back to what was in sight."""
        self._place = place
        self.link.show_address(place.query(), is_new_page)

    def _note_step(self, opened: Panel, step: int) -> None:
        if opened is self.opened and step != (self._place.step or 0):
            self._move_to(replace(self._place, step=step or None), is_new_page=False)

    def _show(self, place: Destination, is_new_page: bool) -> None:
        if place.page in TEACHERS_PAGES:
            raise EduboardError("The teacher's page has a link of its own.")
        # A lesson or a code that cannot be opened leaves the page as it was.
        whole = None if place.lesson is None else place.whole_lesson(self._own_lessons)
        form = whole and place.form_of(whole)
        coded = None if place.code is None else open_code(self._context_at(place), place.code, place.lang)
        self._move_to(place, is_new_page)
        self.say, self._may_leave, self._waiting = Words(place.lang), lambda: True, None
        set_class(self, "eb-large", place.large)
        if whole and form:
            self._show_lesson(whole, form)
        elif coded is not None:
            self._show_coded(coded)
        elif place.page == "code":
            self._show_code_box()
        elif place.page == "menu" and place.game:
            self._show_shelf(menus.game_menu(self.say, place.game, self._to))
        elif place.page == "lessons":
            self._show_all_lessons()
        elif place.opponent:
            self._show_rung()
        elif place.game:
            page = place.page or "play"
            self._show_widget(page, open_page(self._context_at(place), place.game, page, place))
        else:
            self._show_home()

    def _context_at(self, place: Destination) -> Context:
        return replace(self.context, place=replace(place, step=None, lang="en", large=False).query())

    def _show_rung(self) -> None:
        if not self._knows_climbers:
            self._waiting = self._show_rung
            self._replace_body(group(()))
            return
        if self._place.seed is None:
            self._move_to(replace(self._place, seed=secrets.randbelow(LADDER_DEALS)), is_new_page=False)
        place = self._place
        play_on = partial(self._play, place.game or "")
        self._show_widget("play", ladder_table(self._context_at(place), place, self._climbers, play_on))

    def _show_widget(self, page: str, opened: Any) -> None:
        set_class(opened, "eb-large", self._place.large)
        if self._place.large and (stage := getattr(opened, "stage", None)):
            stage.screen.is_large = True
        if page == "tour":
            opened.screen.go(self._place.step or 0)
            opened.on_step = partial(self._note_step, opened)
        self._replace_body(self._top_bar(page, opened), opened)
        self.opened = opened

    def _show_code_box(self) -> None:
        def show_opened(coded: Game | Panel) -> None:
            # A hand-in holds answers, so it stays out of the address, as does a game that is too long for one.
            with suppress(EduboardError):
                code = coded.code() if isinstance(coded, Game) else box.pasted.value
                if envelope.unpack(code)[0] in ("game", "puzzle"):
                    self._move_to(self._place.changed(code=code, large=self._place.large), is_new_page=True)
            self._show_coded(coded)

        box = OpenBox(self, show_opened, show_opened, self._context_at(self._place))
        self._show_shelf(box)

    def _show_shelf(self, shelf: Any) -> None:
        shelf.add_class("eb-one-shelf")
        self._replace_body(group((Button(self.say("← Front page"), self._to()),), "eb-row eb-one-shelf"), shelf)

    def _show_coded(self, coded: Game | Panel) -> None:
        place = self._place
        if isinstance(coded, Game):
            coded = table_for_code(self._context_at(place), coded, place.lang, place.large)
        self._show_widget("code", coded)

    def _replace_body(self, *body: Any) -> None:
        old, self._body, self.opened = self._body, body, None
        self.keeper = None
        self.set_body(*body)
        for part in old:
            close_all(part)

    def _to(self, **chosen: Any) -> Callable[[], None]:
        """A button's way to a place, in the same language and size of type."""
        return self.guarded(partial(self.go, replace(self._place.front_page(), **chosen)))

    def _show_home(self) -> None:
        self._replace_body(Home(self, self._to, self._climbers, self._shelf, self._play, self._carry_on))
        if self.is_on_page:
            self.look_for_work()

    def _way_back(self, title: str, *extras: Any) -> Any:
        back = Button(self.say("← Front page"), self._to())
        return group((back, html(f"<h1>{escape(title)}</h1>", "eb-grow"), *extras), "eb-row eb-way-back")

    def _show_all_lessons(self) -> None:
        say = self.say
        # Where no server holds a teacher's own lesson, each group opens its file.
        own = (
            [] if self._own_lessons.is_shared else [Upload(say("Open a lesson's file"), self.guarded(self._open_file))]
        )
        self._replace_body(self._way_back(say("All lessons"), *own), menus.lesson_tiles(say, self._to))

    def _open_file(self, files: list[File]) -> None:
        self.go(replace(self._place.front_page(), lesson=self._own_lessons.add(textfiles.decode(files[0].whole()))))

    def _show_lesson(self, whole: Lesson, form: Lesson) -> None:
        """The lesson's own bar holds the way out, which leaves its boards more room."""
        go_back, question = self._way_out(lambda: _is_kept(self.opened))
        opened = LessonPanel(self._context_at(self._place), whole, form, self._place.lang, self._place.large, go_back)
        if self._place.step:
            opened.progress.go(self._place.step)
        opened.on_step = partial(self._note_step, opened)
        self._replace_body(question, opened)
        self.opened = opened

    def _way_out(self, is_safe: Callable[[], bool]) -> tuple[Callable[[], None], Any]:
        """What a button back to the front page does, and the question that it asks where work could be lost."""
        say, leave = self.say, self._to()

        def may_leave() -> bool:
            if not is_safe():
                show(question, True)
                stay.focus()
            return is_safe()

        stay = Button(say("Stay here"), self.guarded(lambda: show(question, False)), "eb-main")
        warning = html(f"<b>{escape(say('Leave this page? Keep your code or file first, if you need it.'))}</b>")
        question = group((stay, Button(say("Leave"), leave), warning), "eb-row eb-offer eb-hidden")
        self._may_leave = may_leave
        return self.guarded(lambda: may_leave() and leave()), question

    def _top_bar(self, page: str, opened: Any) -> Any:
        say, place = self.say, self._place
        go_back, question = self._way_out(lambda: page in NOTHING_TO_LOSE or _is_kept(opened))
        back = Button(say("← Front page"), go_back)
        title = say(registry.engine(place.game).title) if place.game else ""
        caption = f"<b>{escape(title)}</b>"
        extras = []
        if place.game and place.scenario:
            scenario = registry.spec(place.game).activities.scenarios[place.scenario]
            caption = f"<b>{escape(say(scenario.title))}</b> <span>{escape(say(scenario.aim))}</span>"
            extras.append(self._group_size(scenario, opened))
        usual = group((back, html(caption, "eb-grow eb-caption"), *extras), "eb-row eb-top-bar")
        if isinstance(opened, Table) and not place.scenario:
            opened.set_way_out(go_back)
        return group((usual, question))

    def _group_size(self, scenario: Scenario, table: Table) -> Any:
        """Another size starts the scenario again, so it is on offer only until a game is begun or resumed."""
        chooser = Menu(self.say("Players"), self.guarded(lambda count: self.go(replace(self._place, players=count))))
        first, counts = table.viewer.match, scenario.player_counts
        chooser.fill([(str(count), count) for count in counts], counts.index(len(first.players)))
        table.on_paint = lambda: show(
            chooser, table.viewer.match is first and not (is_begun(first) or table.viewer.is_looking_back)
        )
        return chooser


def _is_kept(opened: Panel) -> bool:
    return opened.keeper is not None and not opened.keeper.has_failed
