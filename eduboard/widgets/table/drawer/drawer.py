"""The pages that open beside the board on demand, one at a time, and the buttons that open them."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from eduboard.playing.table.coaching import Coaching
from eduboard.playing.table.viewer import Viewer
from eduboard.widgets.controls import Box, Button, group, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.table.drawer.coach import CoachPage
from eduboard.widgets.table.drawer.explore import ExplorePage
from eduboard.widgets.table.drawer.menu import MenuAct, MenuPage
from eduboard.widgets.table.drawer.page import DrawerPage
from eduboard.widgets.table.drawer.reading import HelpPage, StoryPage
from eduboard.widgets.table.drawer.teacher_tools import TeacherToolsPage, vote_buttons
from eduboard.widgets.table.drawer.vote import VotePage


class Drawer(Box):
    """``buttons`` are the table's to place. While there is a vote, its page stands in for any other.

    A page is made when it is first opened, since most games need none and together they outweigh the table.
    """

    def __init__(
        self,
        panel: Panel,
        viewer: Viewer,
        show_sheet: Callable[..., None],
        save: Callable[[], DrawerPage],
        acts: Sequence[MenuAct],
    ) -> None:
        self._viewer, say, coach = viewer, panel.say, viewer.spec.bots.coach
        self._makers: dict[str, Callable[[], DrawerPage]] = {
            "story": partial(StoryPage, viewer),
            "explore": partial(ExplorePage, panel, viewer, show_sheet),
            "save": save,
            "help": partial(HelpPage, viewer),
            "teacher": partial(TeacherToolsPage, panel, viewer),
            "vote": partial(VotePage, panel, viewer),
            "menu": partial(MenuPage, panel, viewer, self.turn_to, acts),
        }
        titles = {"story": say("Story"), "explore": say("Explore")}
        self._coaching = coach and Coaching(viewer, coach)
        if self._coaching:
            self._makers["coach"] = partial(CoachPage, panel, viewer, self._coaching)
            titles["coach"] = say("Coach")
        more = {"save": say("Save"), "help": say("Help"), "teacher": say("Teacher")}
        self._openers = {
            page: Button(title, panel.guarded(partial(self._toggle, page))) for page, title in titles.items()
        }
        self._tabs = {page: Button(title, panel.guarded(partial(self.turn_to, page))) for page, title in more.items()}
        self._more = Button(say("More"), panel.guarded(lambda: self.turn_to(None if self.opened in more else "save")))
        self._usual = group((*self._openers.values(), self._more), "eb-tools")
        leave = Button(say("Leave projector view"), panel.guarded(viewer.toggle_projector))
        self._projecting = group((*vote_buttons(panel, viewer), leave), "eb-tools")
        self._hint = Button("", panel.guarded(self._help_out), "eb-hint")
        self._menu = Button("", panel.guarded(lambda: self.turn_to(None if self.opened else "menu")))
        show(self._hint, bool(coach))
        self._simple = group((self._hint, self._menu), "eb-tools")
        self.buttons = self._simple, self._usual, self._projecting
        self._tab_row, self._leaves = group(self._tabs.values(), "eb-even"), group((), "eb-leaves")
        super().__init__((self._tab_row, self._leaves), classes="eb-drawer")
        self.pages: dict[str, Any] = {}
        self.opened: str | None = None
        # The match that is in sight, and whether the coach has had its say on it.
        self._match, self._is_summed_up = viewer.match, False

    def _help_out(self) -> None:
        if self._is_summed_up:
            self._toggle("coach")
        elif self._coaching:
            self.turn_to(None)
            self._coaching.point()

    def _follow_match(self) -> None:
        """At a child's table the coach speaks by itself at the end, and a new game starts with no page open."""
        viewer = self._viewer
        if self._match is not viewer.match:
            self._match, self._is_summed_up = viewer.match, False
            self.opened = None if viewer.is_simple else self.opened
        if viewer.is_simple and viewer.match.end and self._coaching and not self._is_summed_up:
            self._is_summed_up = True
            self._coaching.sum_up(lambda: self.turn_to(self.opened or "coach"))

    def _toggle(self, page: str) -> None:
        self.turn_to(None if page == self.opened else page)

    def show_score(self) -> None:
        """The projector view has no button for the story, so there a second tap closes it."""
        (self._toggle if self._viewer.is_projecting else self.turn_to)("story")

    def turn_to(self, page: str | None) -> None:
        self.opened = page
        self.paint()

    def paint(self) -> None:
        """Only the page in sight is kept up to date, so the others cost a move nothing."""
        viewer, say = self._viewer, self._viewer.screen.say
        self._follow_match()
        if viewer.is_projecting and (viewer.to_move or self.opened != "story"):
            self.opened = None
        shown = "vote" if viewer.vote else self.opened
        if shown and shown not in self.pages:
            self.pages[shown] = self._makers[shown]()
            self._leaves.children = tuple(self.pages.values())
        if shown:
            self.pages[shown].paint()
        for name, page in self.pages.items():
            show(page, name == shown)
        for page, button in (self._openers | self._tabs).items():
            set_class(button, "eb-on", page == shown)
        set_class(self._more, "eb-on", shown in self._tabs)
        show(self._tab_row, shown in self._tabs and not viewer.is_simple)
        self._hint.description = say("Coach") if self._is_summed_up else say("Hint")
        self._menu.description = say("Close") if shown else say("Menu")
        show(self._simple, viewer.is_simple)
        show(self._usual, not (viewer.is_simple or viewer.is_projecting or viewer.vote))
        show(self._projecting, viewer.is_projecting and not viewer.vote)
        show(self, shown is not None)
