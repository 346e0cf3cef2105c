"""One page that shows widget after widget, since opening a page costs more than most tests do."""

from browser.harness import Notebook

WINDOW = 1366, 1024
CELL = """
import ipywidgets, pytest
from browser.situations import *
from eduboard.playing import jobs, puzzle_screen
from eduboard.playing.table import match
from eduboard.playing.keeping.disk_store import DiskStore
from eduboard.widgets.controls import in_sight
from scene_checks import faults

# No widget is offered the work of the one before.
DiskStore.find = lambda *_: []
acts, patch, stand = record_acts(pytest.MonkeyPatch()), pytest.MonkeyPatch(), ipywidgets.VBox()

def put_up(widget):
    global t
    old, stand.children, t = stand.children, (widget,), widget
    for each in old:
        each.close()
    acts.clear()

stand
"""
# Nothing moves by itself, so whatever happens is a tap's doing.
STILL = "patch.undo(); match.PAUSE = puzzle_screen.PAUSE = puzzle_screen.SHORT_PAUSE = 3600"


class Stand(Notebook):
    """The kernel knows the widget as ``t``. What a test changes through ``patch`` is undone for the next."""

    def borrowed(self):
        self.run(STILL)
        self.show_films(False)
        self.page.emulate_media(color_scheme="light", reduced_motion="no-preference")
        self.page.evaluate("document.fullscreenElement && document.exitFullscreen()")
        self.resize(*WINDOW)
        self.touch, self.page_errors[:] = False, []
        yield self
        self.check()
        # A film that is left running would slow the tests of other pages.
        self.run("put_up(ipywidgets.Box())")

    def put_up(self, widget):
        self.page.evaluate("localStorage.clear()")
        self.run(f"put_up({widget}); t.add_class(name := f'shown-{{t.model_id}}')")
        self.page.locator(f".{self.value('name')}[data-ready]").wait_for()
        self.settle()
