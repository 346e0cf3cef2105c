"""The buttons that move a viewer along its line."""

from __future__ import annotations

from eduboard.i18n.words import Message
from eduboard.playing.table.modes import Autoplaying, Stepping
from eduboard.playing.table.viewer import Viewer


def go_to_step(viewer: Viewer, step: int) -> None:
    """A step of this line; -1, or any beyond it, is its end."""
    line = viewer.line()
    viewer.go(line[min(step, len(line) - 1)])


def go_to_now(viewer: Viewer) -> None:
    viewer.go(viewer.match.standing)


def undo_take_back(viewer: Viewer) -> None:
    viewer.match.restore(viewer.eyes)


def back(viewer: Viewer) -> None:
    if isinstance(viewer.mode, Stepping):
        viewer.enter(viewer.mode.moved(-1))
    elif viewer.at.parent:
        viewer.go(viewer.at.parent)
    else:
        viewer.screen.answer(Message("This is the start of the game."))


def forward(viewer: Viewer) -> None:
    """One step along the line. At its end, one step by a bot or the rules."""
    if isinstance(viewer.mode, Stepping):
        viewer.enter(viewer.mode.moved(1))
    elif viewer.ahead:
        viewer.go(viewer.ahead, is_filmed=True)
    else:
        viewer.autoplay(once=True)


def toggle_autoplay(viewer: Viewer) -> None:
    if viewer.mode == Autoplaying():
        viewer.stay()
        return
    if viewer.to_move is None:
        go_to_step(viewer, 0)
    viewer.autoplay()


def step_through(viewer: Viewer) -> None:
    """Go through the last move, rule by rule."""
    if isinstance(viewer.mode, Stepping):
        viewer.enter(viewer.mode.moved(1))
    elif viewer.at.parent and (parts := len(viewer.footage(viewer.at).moments)):
        viewer.enter(Stepping(parts))
    else:
        viewer.screen.answer(Message("Make a move first. Then this button goes through it, rule by rule."))
