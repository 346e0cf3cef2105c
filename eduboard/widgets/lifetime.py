"""Jupyter keeps every widget alive, with its jobs. This ends those that running a cell again has left behind."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any, Protocol

import ipywidgets
from IPython.core.getipython import get_ipython

from eduboard.playing.jobs import ONE_AT_A_TIME

# IPython's own names for what cells gave.
_HISTORY = re.compile(r"_{1,3}|_\d+|_oh|Out")


class Mortal(Protocol):
    is_on_page: bool

    def pause(self) -> None: ...

    def close(self) -> None: ...


# The cell that made each widget; None once that cell has been run again.
_cells: dict[Mortal, str | None] = {}


def running_cell() -> str | None:
    """Its id, or else a hash of its text. None while a tap is being handled."""
    shell: Any = get_ipython()
    request = shell.kernel.get_parent() if hasattr(getattr(shell, "kernel", None), "get_parent") else {}
    if request.get("header", {}).get("msg_type") != "execute_request":
        return None
    return str(request.get("metadata", {}).get("cellId") or hash(request["content"].get("code")))


def track(widget: Mortal) -> None:
    shell: Any = get_ipython()
    if cell := running_cell():
        _cells[widget] = cell
        for event, callback in (("pre_run_cell", _before_cell), ("post_run_cell", sweep)):
            if callback not in shell.events.callbacks[event]:
                shell.events.register(event, callback)


def forget(widget: Mortal) -> None:
    _cells.pop(widget, None)


def is_left_behind(widget: Mortal) -> bool:
    """Whether the cell that made it has been run again."""
    return _cells.get(widget, "") is None


def _before_cell(_: object = None) -> None:
    cell = running_cell()
    _cells.update({widget: None for widget, made_by in tuple(_cells.items()) if made_by == cell})


def sweep(_: object = None) -> None:
    """A widget that a variable still holds may be shown again, so it is only paused."""
    with ONE_AT_A_TIME:
        if left := [widget for widget, cell in tuple(_cells.items()) if cell is None and not widget.is_on_page]:
            variables = tuple(getattr(get_ipython(), "user_ns", {}).items())
            held = _ids(value for name, value in variables if not _HISTORY.fullmatch(name))
            for widget in left:
                if id(widget) in held:
                    widget.pause()
                else:
                    widget.close()


def _ids(values: Iterable[object]) -> set[int]:
    """Of these values, and of all that they hold as lists, dictionaries or boxes."""
    seen: set[int] = set()
    waiting = list(values)
    while waiting:
        if id(value := waiting.pop()) not in seen:
            seen.add(id(value))
            inside: Any = value.children if isinstance(value, ipywidgets.Box) else value
            inside = inside.values() if type(inside) is dict else inside if type(inside) in (list, tuple, set) else ()
            waiting += [each for each in tuple(inside) if isinstance(each, ipywidgets.Box | list | tuple | set | dict)]
    return seen
