"""A class in one process: each page has its own connection to the file, as its kernel would."""

import html
import re

import ipywidgets
from table import sitter

from eduboard.context import APP, Context
from eduboard.lessons import course
from eduboard.live import assignment, roster
from eduboard.live.folder import ClassFolder
from eduboard.pages.pupil.pupil_page import PupilPage
from eduboard.pages.seat_table import SeatTable
from eduboard.pages.teacher.class_page import ClassPage
from eduboard.scene.shapes import Label
from eduboard.widgets.stage import Stage


class Room:
    def __init__(self, path, lang="en"):
        self.folder, self.lang, self.pages = ClassFolder(path), lang, []
        self.file = self.folder.current()

    def give(self, number):
        assignment.set_lesson(self.file, course.FILES[number].read_text(encoding="utf-8"), course.built_in(number))
        self.settle()

    def free_play(self, game):
        assignment.set_free_play(self.file, game, True)
        self.settle()

    def context(self, visitor="the teacher"):
        address = f"http://192.168.1.2:8866/?token={'p' * 32}"
        return Context(f"lang={self.lang}", visitor, APP, address, classes_folder=self.folder.path)

    def teacher(self):
        self.pages.append(ClassPage(self.context()))
        return self.pages[-1]

    def tablet(self, visitor):
        """Opening one again is a reload, which leaves the old kernel running."""
        self.pages.append(PupilPage(self.context(visitor)))
        self.settle()
        return self.pages[-1]

    def join(self, name, visitor=None):
        page = self.tablet(visitor or f"tablet of {name}")
        (field,) = found(page, ipywidgets.Text)
        field.value = name
        self.press(page, "Join" if self.lang == "en" else "加入")
        return page

    def seated(self, *names):
        """Pupils who have started a game at one table. In a lesson they are called to its game."""
        pages = [self.join(name) for name in names]
        if self.file.state.lesson:
            assignment.call_to_step(self.file, assignment.current(self.file, "en").offers()[0].key.split("/")[1])
            self.settle()
        self.press(pages[0], "Start a new table")
        for page in pages[1:]:
            self.press(page, f"Table {max(n for (n,) in self.file.rows('SELECT number FROM tables WHERE number'))}")
        self.press(pages[0], "Start the game")
        return pages

    def press(self, page, text):
        sitter.press(page, text)
        self.settle()

    def settle(self):
        for _ in range(2):
            for page in self.pages:
                page.poll()

    def id_of(self, name):
        return next(pupil.id for pupil in roster.everyone(self.file) if pupil.name == name)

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


def shown(page):
    """The words in sight, those on boards too."""
    labels = [s.text for stage in found(page, Stage) for s in stage.board.scene.shapes if isinstance(s, Label)]
    markup = " ".join(each.value for each in found(page, ipywidgets.HTML))
    buttons = [each.description for each in found(page, ipywidgets.Button)]
    return " ".join([html.unescape(re.sub("<[^>]*>", " ", markup)), *buttons, *labels])
