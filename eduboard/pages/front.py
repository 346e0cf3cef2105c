"""The front page of the app: the lessons first, and all else one tap further."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from eduboard.activities.puzzles import GOALS
from eduboard.activities.scenarios import Scenario
from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.formats import envelope, textfiles
from eduboard.game import Game, scenario
from eduboard.games import registry
from eduboard.i18n.words import N_, Words, languages, own_name
from eduboard.lessons import course
from eduboard.lessons.model import Lesson
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import TEACHERS_PAGES, Destination, language_in
from eduboard.playing.table.kept_match import is_begun
from eduboard.playing.table.match import Match
from eduboard.scene.shapes import Scene, Sprite
from eduboard.scene.svg import to_svg
from eduboard.widgets.any_code import open_code
from eduboard.widgets.controls import Button, File, Menu, Upload, close_all, group, html, set_class, show
from eduboard.widgets.editor.editor import edit
from eduboard.widgets.family.family import family
from eduboard.widgets.lesson.lesson import LessonPanel
from eduboard.widgets.nature import nature
from eduboard.widgets.panel import Panel
from eduboard.widgets.puzzles.quiz import puzzles
from eduboard.widgets.save_panel import OpenBox
from eduboard.widgets.table.play import labels_of, play
from eduboard.widgets.table.table import Table
from eduboard.widgets.tour import tour

# Each page of a game: its title, what it is for, and its picture. None is the game's mascot.
TILES = {
    "play": (N_("Play"), N_("A whole game, with friends or bots"), None),
    "tour": (N_("Learn to play"), N_("You make the moves, rule by rule"), "sapling"),
    "puzzles": (N_("Puzzles"), N_("Can you find the best move?"), "trophy"),
    "lab": (N_("Lab"), N_("Test an idea on hundreds of games"), "lightning"),
    "editor": (N_("Build a board"), N_("Set up your own situation"), "nest"),
    "nature": (N_("Game or nature?"), N_("What is true in the wild"), "beetle"),
    "family": (N_("At the family table"), N_("Set out, score and print for the real game"), "sun"),
}
NOTHING_TO_LOSE = ("tour", "nature")
# Each game's first lessons stand under its picture. The rest are behind "More lessons".
LESSONS_ON_A_SHELF = 3


class FrontPage(Panel):
    """``opened`` is the widget in use, or None on the menu."""

    def __init__(self, context: Context) -> None:
        super().__init__(Words(language_in(context.query)), "eb-front", context)
        self.opened: Any = None
        self._place = Destination(lang=self.say.lang)
        self._body: tuple[Any, ...] = ()
        self._own_lessons = OwnLessons(context.lessons_folder)
        # Whether what is open may be left now. If not, it asks.
        self._may_leave: Callable[[], bool] = lambda: True
        self._show_menu()
        self.guarded(self._follow)(context.query)

    def _follow(self, query: str) -> None:
        try:
            self._show(Destination.from_query(query))
        except EduboardError as error:
            raise EduboardError("This link does not work. {cause}", cause=error.plain) from None

    def follow_address(self, query: str) -> None:
        place = replace(Destination.from_query(query), lang=self._place.lang, large=self._place.large)
        is_refused = not place.is_same_page(self._place) and not self._may_leave()
        if not is_refused and not place.is_same_page(self._place):
            self._show(place)
        self.link.show_address(self._place.query(), is_new_page=is_refused)

    def go(self, place: Destination) -> None:
        before = self._place
        self._show(place)
        self.link.show_address(place.query(), is_new_page=not place.is_same_page(before))

    def _note_step(self, opened: Panel, step: int) -> None:
        if opened is self.opened and step != (self._place.step or 0):
            self._place = replace(self._place, step=step or None)
            self.link.show_address(self._place.query(), is_new_page=False)

    def _show(self, place: Destination) -> None:
        if place.page in TEACHERS_PAGES:
            raise EduboardError("The teacher's page has a link of its own, which the command printed.")
        # A lesson or a code that cannot be opened leaves the page as it was.
        whole = None if place.lesson is None else place.whole_lesson(self._own_lessons)
        form = whole and place.form_of(whole)
        coded = None if place.code is None else open_code(self.context, place.code, place.lang)
        self._place, self.say, self._may_leave = place, Words(place.lang), lambda: True
        set_class(self, "eb-large", place.large)
        if whole and form:
            self._show_lesson(whole, form)
        elif coded is not None:
            self._show_coded(coded)
        elif place.page == "code":
            self._show_code_box()
        elif place.page == "menu" and place.game:
            self._show_game(place.game)
        elif place.page == "lessons":
            self._show_all_lessons()
        elif place.game:
            page = place.page or "play"
            self._show_widget(page, _open(self.context, place.game, page, place))
        else:
            self._show_menu()

    def _show_widget(self, page: str, opened: Any) -> None:
        set_class(opened, "eb-large", self._place.large)
        if self._place.large and (stage := getattr(opened, "stage", None)):
            stage.screen.is_large = True
        if page == "tour":
            opened.screen.go(self._place.step or 0)
            opened.on_paint = lambda: self._note_step(opened, opened.screen.number)
        self._replace_body(self._top_bar(page, opened), opened)
        self.opened = opened

    def _show_code_box(self) -> None:
        def show_opened(coded: Game | Panel) -> None:
            # A hand-in holds answers, so it stays out of the address, as does a game that is too long for one.
            with suppress(EduboardError):
                code = coded.code() if isinstance(coded, Game) else box.pasted.value
                if envelope.unpack(code)[0] in ("game", "puzzle"):
                    self._place = self._place.changed(code=code, large=self._place.large)
                    self.link.show_address(self._place.query(), is_new_page=True)
            self._show_coded(coded)

        box = OpenBox(self, show_opened, show_opened)
        self._show_shelf(box)

    def _show_shelf(self, shelf: Any) -> None:
        shelf.add_class("eb-one-shelf")
        self._replace_body(group((Button(self.say("← Front page"), self._to()),), "eb-row eb-one-shelf"), shelf)

    def _show_coded(self, coded: Game | Panel) -> None:
        place = self._place
        self._show_widget(
            "code", play(self.context, coded, lang=place.lang, large=place.large) if isinstance(coded, Game) else coded
        )

    def _replace_body(self, *body: Any) -> None:
        old, self._body, self.opened = self._body, body, None
        self.set_body(*body)
        for part in old:
            close_all(part)

    def _to(self, **chosen: Any) -> Callable[[], None]:
        """A button's way to a place, in the same language and size of type."""
        return self.guarded(partial(self.go, replace(self._place.front_page(), **chosen)))

    def _show_menu(self) -> None:
        say, place = self.say, self._place
        welcome = html(f"<h1>{escape(say('What shall we learn today?'))}</h1>", "eb-welcome")
        switches = [Button(own_name(lang), self._to(lang=lang)) for lang in languages() if lang != place.lang]
        further = (
            Button(say("More lessons"), self._to(page="lessons")),
            Button(say("Open a code"), self._to(page="code")),
        )
        self._replace_body(
            group((welcome, *switches), "eb-row"),
            group(map(self._shelf, registry.game_names()), "eb-shelves"),
            group(further, "eb-row eb-further"),
        )

    def _shelf(self, game: str) -> Any:
        numbers = [number for number in course.FILES if number and course.label(number).game == game]
        tiles = [self._lesson_tile(number) for number in numbers[:LESSONS_ON_A_SHELF]]
        more = Button(self.say("Play, puzzles and more"), self._to(game=game, page="menu"))
        return group((self._cover(game), group(tiles, "eb-lesson-tiles"), more), "eb-column eb-shelf")

    def _cover(self, game: str) -> Any:
        say, art = self.say, registry.spec(game).presenter.cover
        title = escape(say(registry.engine(game).title))
        picture, motto = (to_svg(art.picture()), escape(say(art.motto))) if art else ("", "")
        return html(f'<div aria-hidden="true">{picture}</div><h2>{title}</h2><p>{motto}</p>', "eb-cover")

    def _lesson_tile(self, number: int, note: str = "") -> Any:
        badge = html(f'<span class="eb-lesson-number">{number}</span>')
        button = Button(course.label(number, self.say.lang).title, self._to(lesson=number))
        return group((badge, button, html(escape(note))), "eb-tile")

    def _way_back(self, title: str, *extras: Any) -> Any:
        back = Button(self.say("← Front page"), self._to())
        return group((back, html(f"<h1>{escape(title)}</h1>", "eb-grow"), *extras), "eb-row eb-way-back")

    def _show_all_lessons(self) -> None:
        say, tiles = self.say, []
        for number in course.FILES:
            lesson = course.built_in(number, say.lang)
            facts = [say("Lesson {number}", number=number), *(say(GOALS[goal]) for goal in lesson.goals)]
            facts += [say("a notebook, for JupyterLab")] if lesson.needs_notebook else []
            tiles.append(self._lesson_tile(number, " · ".join(facts)))
        # Where no server holds a teacher's own lesson, each group opens its file.
        own = (
            [] if self._own_lessons.is_shared else [Upload(say("Open a lesson's file"), self.guarded(self._open_file))]
        )
        self._replace_body(self._way_back(say("All lessons"), *own), group(tiles, "eb-tiles"))

    def _open_file(self, files: list[File]) -> None:
        self.go(replace(self._place.front_page(), lesson=self._own_lessons.add(textfiles.decode(files[0].whole()))))

    def _show_lesson(self, whole: Lesson, form: Lesson) -> None:
        """The lesson's own bar holds the way out, which leaves its boards more room."""
        go_back, question = self._way_out(lambda: _is_kept(self.opened))
        opened = LessonPanel(self.context, whole, form, self._place.lang, self._place.large, go_back)
        if self._place.step:
            opened.progress.go(self._place.step)
        opened.link.on_msg(lambda *_: self._note_step(opened, opened.progress.index))
        self._replace_body(question, opened)
        self.opened = opened

    def _show_game(self, game: str) -> None:
        say, spec = self.say, registry.spec(game)
        art, activities = spec.presenter.cover, spec.activities
        lacks = {
            "tour": not activities.stops,
            "puzzles": not activities.puzzles,
            "editor": not activities.editing,
            "nature": not activities.nature,
            "family": not spec.load_family,
        }
        mascot = art.mascot if art else spec.presenter.emblem
        tiles = [
            self._tile(say(name), say(purpose), sprite or mascot, self._to(game=game, page=page))
            for page, (name, purpose, sprite) in TILES.items()
            if not lacks.get(page)
        ]
        tiles[0].add_class("eb-first")
        short_games = [
            Button(say(scenario.title), self._to(game=game, scenario=name))
            for name, scenario in activities.scenarios.items()
        ]
        label = html(f"<h3>{escape(say('Short games, 10 to 15 minutes'))}</h3>")
        show(label, bool(short_games))
        shelf = (self._cover(game), group(tiles, "eb-tiles"), label, group(short_games, "eb-row"))
        self._show_shelf(group(shelf, "eb-column eb-shelf"))

    def _tile(self, title: str, purpose: str, sprite: str, on_click: Callable[[], None]) -> Any:
        picture = to_svg(Scene(48, 48, [Sprite(sprite, 24, 24, 48)]))
        parts = html(f'<div aria-hidden="true">{picture}</div>'), Button(title, on_click), html(escape(purpose))
        return group(parts, "eb-tile")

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


def _open(context: Context, game: str, page: str, place: Destination) -> Any:
    lang = place.lang
    match page:
        case "play" if place.scenario:
            prepared = scenario(game, place.scenario, place.players)
            # The second label finds a group's game again, whatever its size.
            table = Table(
                context, lang, place.large, "match", *labels_of(prepared, "match"), repr((game, place.scenario))
            )
            table.session.put_on(Match(prepared, [""] * len(prepared.seats)))
            return table
        case "play":
            return play(context, game, place.players, seed=place.seed, lang=lang, large=place.large)
        case "puzzles":
            kinds = place.kinds.split(",") if place.kinds else []
            asked: dict[str, Any] = {"kind": kinds, "count": len(kinds)} if kinds else {}
            return puzzles(context, game, level=place.level or 1, seed=place.seed, lang=lang, **asked)
        case "tour":
            return tour(game, lang=lang)
        case "lab":
            from eduboard.widgets.lab.experiment import experiment

            return experiment(context, game, registry.spec(game).bots.rivals, lang=lang)
        case "family":
            return family(context, game, lang=lang)
        case "editor":
            return edit(context, game, lang=lang)
        case _:
            return nature(game, lang=lang)
