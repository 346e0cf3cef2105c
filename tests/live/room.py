"""A class in one process. Each page has its own connection to the file, and hears only what is rung for it."""

import base64
import html
import re

import ipywidgets
from handed_in import wrong_answer
from table import sitter

from eduboard.context import APP, Context
from eduboard.lessons import course
from eduboard.live import assignment, roster, visits
from eduboard.live.bell import Bell
from eduboard.live.folder import ClassFolder
from eduboard.pages.pupil.pupil_page import PupilPage
from eduboard.pages.seat_table import SeatTable
from eduboard.pages.teacher.class_page import ClassPage
from eduboard.scene.shapes import Label
from eduboard.widgets.stage import Stage


class RoomBell(Bell):
    """As the server's, but that ``Room.settle`` delivers the news."""

    def __init__(self, bells):
        self.bells, self.topics, self.on_news, self.has_news = bells, set(), None, False
        bells.append(self)

    def ring(self, topics):
        for bell in self.bells:
            bell.has_news |= bell is not self and bool(bell.topics & set(topics))

    def listen(self, topics, on_news):
        self.has_news |= self.topics != set(topics)
        self.topics, self.on_news = set(topics), on_news


class Room:
    def __init__(self, path, lang="en"):
        self.bells, self.lang, self.pages = [], lang, []
        self.folder = ClassFolder(path, RoomBell(self.bells))
        self.file = self.folder.current()

    def give(self, lesson):
        """By its number, or a teacher's own by its text."""
        if isinstance(lesson, str):
            assignment.give(self.file, lesson, course.from_text(lesson))
        else:
            assignment.give(self.file, course.FILES[lesson].read_text(encoding="utf-8"), course.built_in(lesson))
        self.settle()

    def free_play(self, game):
        assignment.set_free_play(self.file, game, True)
        self.settle()

    def call(self, step):
        assignment.call_to_step(self.file, step)
        self.settle()

    def enrol(self, *lines):
        """Each is a seat number, a space and a name."""
        roster.set_list(self.file, [line.partition(" ")[::2] for line in lines])
        self.settle()

    def next_meeting(self):
        visits.end_meeting(self.file)
        self.settle()

    def context(self, visitor="the teacher", query=""):
        address = f"http://192.168.1.2:8866/?token={'p' * 32}"
        told = {"classes_folder": self.folder.path, "work_folder": self.folder.path / "kept"}
        return Context(f"lang={self.lang}&{query}", visitor, APP, address, bell=RoomBell(self.bells), **told)

    def teacher(self, query=""):
        self.pages.append(ClassPage(self.context(query=query)))
        return self.pages[-1]

    def tablet(self, visitor):
        """Opening one again is a reload, which leaves the old kernel running."""
        self.pages.append(PupilPage(self.context(visitor)))
        self.settle()
        return self.pages[-1]

    def join(self, name, visitor=None):
        page = self.tablet(visitor or f"tablet of {name}")
        self.type_name(page, name)
        return page

    def type_name(self, page, name):
        (field,) = found(page, ipywidgets.Text)
        field.value = name
        self.press(page, "Join" if self.lang == "en" else "加入")

    def seated(self, *names):
        """Pupils who have started a game at one table. In a lesson they are called to its game."""
        pages = [self.join(name) for name in names]
        if self.file.state.giving:
            self.call("game")
        self.press(pages[0], "Start a new table")
        for page in pages[1:]:
            self.press(page, f"Table {max(n for (n,) in self.file.rows('SELECT number FROM tables WHERE number'))}")
        self.press(pages[0], "Start the game")
        return pages

    def press(self, page, text):
        sitter.press(page, text)
        self.settle()

    def choose(self, page, menu, option):
        """The option whose words hold this text."""
        chooser = sitter.control(page, menu)
        chooser.index = next(index for index, (label, _) in enumerate(chooser.options) if index and option in label)
        self.settle()

    def settle(self):
        while rung := [page for page in self.pages if page.context.bell.has_news]:
            for page in rung:
                page.context.bell.has_news = False
                page.context.bell.on_news()

    def id_of(self, name):
        return next(pupil.id for pupil in roster.everyone(self.file) if name in (pupil.label, pupil.name))

    def move(self, pages):
        """Whoever's turn it is makes greedy's move by taps. Gives that page."""
        (page,) = (page for page in pages if table_of(page).viewer.screen.look.active)
        table = table_of(page)
        sitter.make(table, table.viewer.match.game_at(table.viewer.match.live).suggest("greedy"))
        self.settle()
        return page

    def close(self):
        for page in self.pages:
            page.close()
        self.file.close()


def found(page, kind):
    return [widget for widget in sitter.widgets_in(page) if isinstance(widget, kind)]


def table_of(page):
    (table,) = found(page, SeatTable)
    return table


def match_of(page):
    return table_of(page).viewer.match


def answer(page, question, given):
    progress = page.attendance.progress
    progress.answer(progress.whole.questions[question], given)


def solve(page, results, step="exit"):
    """First answers to a step's puzzles: "+" for right, "-" for wrong, "." for none."""
    progress = page.attendance.progress
    puzzles = progress.puzzles_of(step := progress.whole.step(step), step.activity)
    for index, result in enumerate(results):
        puzzles.go(index)
        if result != ".":
            puzzles.answer(puzzles.puzzle.solution if result == "+" else wrong_answer(puzzles.puzzle))
    progress.note_work()


def download(page, name):
    markup = " ".join(each.value for each in found(page, ipywidgets.HTML))
    return base64.b64decode(re.search(f'download="{name}" href="[^,]*,([^"]*)"', markup)[1])


def shown(page):
    """The words in sight, those on boards too."""
    labels = [s.text for stage in found(page, Stage) for s in stage.board.scene.shapes if isinstance(s, Label)]
    markup = " ".join(each.value for each in found(page, ipywidgets.HTML))
    buttons = [each.description for each in found(page, ipywidgets.Button)]
    return " ".join([html.unescape(re.sub("<[^>]*>", " ", markup)), *buttons, *labels])
