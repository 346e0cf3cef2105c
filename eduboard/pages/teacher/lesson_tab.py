"""Choose what the class does, and let it in."""

from __future__ import annotations

from eduboard import links
from eduboard.export.poster import poster
from eduboard.games import registry
from eduboard.lessons import course
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import Destination
from eduboard.live import assignment
from eduboard.pages.teacher.console import Console, Sheet, heading
from eduboard.pages.teacher.lesson_setter import LessonSetter
from eduboard.pages.teacher.slides import JoinSlide
from eduboard.widgets.class_link import link_markup
from eduboard.widgets.controls import Button, Menu, group, html, print_link, set_class, show


class LessonTab(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-teacher-page")
        say, self._own = self.say, OwnLessons(console.context.lessons_folder)
        self._give = Button("", console.act(self._give_lesson))
        self._setter = LessonSetter(console, say.lang, self._own, self._give, self.paint)
        self._games = Menu(say("Free play"), lambda _: None, "eb-unlabelled eb-grow")
        titles = {game: say(registry.engine(game).title) for game in registry.game_names()}
        short = [(say("{game}, a short game", game=title), (game, True)) for game, title in titles.items()]
        self._games.fill([*short, *((say("{game}, a whole game", game=t), (g, False)) for g, t in titles.items())])
        free = Button(
            say("Start free play"), console.act(lambda: assignment.set_free_play(console.file, *self._games.value))
        )
        playing = heading(say("Free play")), group((self._games, free), "eb-row")
        link = console.pupils_link
        large = Button(say("Show the QR code large"), console.act(lambda: console.project(JoinSlide(console))))
        show(large, not links.is_on_this_computer(link))
        joining = heading(say("The link for your class")), html(self._link_markup(link), "eb-class-link"), large
        self.holds(self._setter, group((*joining, *playing)))
        self._begin()

    def _begin(self) -> None:
        """With the lesson that the class has, if it has one."""
        file, form = self.console.file, self.console.overview.assignment.form
        if form is None:
            self._setter.begin()
            return
        text = next(text for key, text, _ in assignment.lessons(file, self.say.lang) if key == file.state.lesson)
        is_built_in = form.number in course.FILES and self._own.text_of(form.number) == text
        self._setter.begin(form.number or 0 if is_built_in else self._own.add(text), [step.id for step in form.steps])

    def _link_markup(self, link: str) -> str:
        say, place = self.say, Destination(lang=self.say.lang)
        sheet = print_link(say("Page to print"), "class-link.html", poster(link, place).encode())
        return link_markup(say, place, link, sheet, "teach")

    def _give_lesson(self) -> None:
        place = self._setter.place
        assignment.set_lesson(self.console.file, self._own.text_of(place.lesson), place.form_of(self._setter.whole))

    def paint(self) -> None:
        given, chosen = self.console.overview.assignment.form, self._setter.place.form_of(self._setter.whole)
        forms = [form and (form.fingerprint, [step.id for step in form.steps]) for form in (given, chosen)]
        is_given = forms[0] == forms[1]
        self._give.description = (
            self.say("✓ The class has this lesson") if is_given else self.say("Give it to the class")
        )
        set_class(self._give, "eb-main", not is_given)
