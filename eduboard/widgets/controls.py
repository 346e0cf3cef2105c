"""Plain controls, and the rule that makes one tap one act.

A control has a revision, which grows whenever it acts or changes its meaning, and which the page can read in its class.
``static/taps.js`` sends each tap with the revision that was in sight, and for the second half of a double tap it sends
the first half again. A tap counts only if its control is still in sight and still has that revision.
"""

from __future__ import annotations

import base64
from collections.abc import Callable, Iterable, Iterator, Sequence
from html import escape
from itertools import count
from typing import Any, NamedTuple

import ipywidgets
import traitlets

from eduboard.formats import textfiles

_NUMBERS = count(1)


class Tap(NamedTuple):
    """``x`` and ``y`` are shares of the control's width and height."""

    revision: int
    x: float = 0
    y: float = 0


class Classed(ipywidgets.DOMWidget):
    """Takes its CSS classes as it is made. ``add_class`` would cost a message each, so this uses the private trait."""

    _dom_classes: Sequence[str]

    def __init__(self, *arguments: Any, classes: str = "", **traits: Any) -> None:
        super().__init__(*arguments, _dom_classes=classes.split(), **traits)


class Text(Classed, ipywidgets.Text):
    pass


class Textarea(Classed, ipywidgets.Textarea):
    pass


class Dropdown(Classed, ipywidgets.Dropdown):
    """ipywidgets goes blank when the chosen option's value is None. This does not, by way of a private method."""

    @traitlets.observe("value")
    def _propagate_value(self, change: Any) -> None:
        if not (change.new is None and self.index is not None and self.options[self.index][1] is None):
            super()._propagate_value(change)


class Unstyled(Classed):
    """Our looks come from classes. A layout and a style are widgets too, and would treble a page's messages."""

    layout = traitlets.Any(None).tag(sync=True)


class Box(Unstyled, ipywidgets.Box):
    pass


class Html(Unstyled, ipywidgets.HTML):
    style = traitlets.Any(None).tag(sync=True)


class Control(Classed):
    def __init__(self, *arguments: Any, classes: str = "", **traits: Any) -> None:
        self.number, self.revision = next(_NUMBERS), 0
        super().__init__(*arguments, classes=f"{classes} eb-tap-{self.number}-0", **traits)

    def renew(self) -> None:
        """Taps that were made before now no longer count."""
        self.revision += 1
        others = [name for name in self._dom_classes if not name.startswith("eb-tap-")]
        self._dom_classes = [*others, f"eb-tap-{self.number}-{self.revision}"]

    def take(self, tap: Tap) -> None:
        raise NotImplementedError


class Button(Control, Unstyled, ipywidgets.Button):
    """One that ``repeats`` is for stepping, so each of several quick taps counts, whatever its label says by then."""

    style = traitlets.Any(None).tag(sync=True)

    def __init__(self, text: str, on_click: Callable[[], object], classes: str = "", repeats: bool = False) -> None:
        """``on_click`` should come from ``Panel.guarded``. The class "eb-main" marks the one to press."""
        super().__init__(description=text, classes=classes)
        self.repeats = repeats
        self.on_click(lambda _: on_click())
        if not repeats:
            self.observe(lambda _: self.renew(), "description")

    def take(self, tap: Tap) -> None:
        if tap.revision == self.revision and not self.disabled:
            if not self.repeats:
                self.renew()
            self.click()


class File(NamedTuple):
    """``content`` is None for a file that was too large for the page to send."""

    name: str
    content: bytes | None

    def whole(self) -> bytes:
        if self.content is None:
            raise textfiles.too_large()
        return self.content


class Upload(Button):
    """The page opens the file chooser, and also sends it the files that are dropped on its panel."""

    def __init__(self, text: str, on_files: Callable[[list[File]], None], classes: str = "") -> None:
        super().__init__(text, lambda: None, f"eb-upload {classes}")
        self.on_files = on_files


def in_sight(widget: Any) -> Iterator[Any]:
    """A widget and all within it, but for what is hidden."""
    if is_shown(widget):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from in_sight(child)


class Menu(Unstyled, Dropdown):
    """A list that tells ``on_choice`` only of what a user chose."""

    style = traitlets.Any(None).tag(sync=True)

    def __init__(self, label: str, on_choice: Callable[[Any], object], classes: str = "") -> None:
        super().__init__(description=label, classes=classes)
        self._is_filling = False
        self.observe(lambda _: self._is_filling or on_choice(self.value), "index")

    def fill(self, options: Sequence[tuple[str, Any]], index: int = 0) -> None:
        self._is_filling = True
        try:
            set_options(self, options, index)
        finally:
            self._is_filling = False


def html(value: str = "", classes: str = "") -> Any:
    """Markup. Anything that a user wrote goes through ``escape`` first."""
    return Html(value, classes=classes)


def group(children: Iterable[Any], classes: str = "eb-column") -> Any:
    """A box. "eb-row" wraps sideways; "eb-column" stacks."""
    return Box(tuple(children), classes=classes)


def set_class(widget: Any, name: str, present: bool) -> None:
    (widget.add_class if present else widget.remove_class)(name)


def show(widget: Any, visible: bool) -> None:
    set_class(widget, "eb-hidden", not visible)


def is_shown(widget: Any) -> bool:
    return "eb-hidden" not in widget._dom_classes


def set_options(dropdown: Any, options: Sequence[tuple[str, Any]], index: int = 0) -> None:
    """New options and the choice among them, in one message."""
    with dropdown.hold_sync():
        if dropdown.options != tuple(options):
            dropdown.options = tuple(options)
        dropdown.index = index if options else None


def download_link(text: str, filename: str, content: bytes, media_type: str = "application/octet-stream") -> str:
    """A data link, the one kind of download that works in JupyterLab, Notebook and Voilà alike."""
    data = base64.b64encode(content).decode()
    return f'<a class="eb-link" download="{escape(filename)}" href="data:{media_type};base64,{data}">{escape(text)}</a>'


def print_link(text: str, filename: str, page: bytes) -> str:
    """``static/comfort.js`` opens the page in a tab and prints it. Where no tab may open, it is downloaded."""
    return download_link(text, filename, page, "text/html").replace("eb-link", "eb-link eb-prints", 1)


def copy_box(text: str, label: str, button: str, beside: str = "") -> str:
    """Text with a button that copies it, which ``static/comfort.js`` works. ``beside`` is more markup for its row."""
    return (
        f'<div class="eb-copying"><textarea readonly rows="2" spellcheck="false" aria-label="{escape(label)}">'
        f'{escape(text)}</textarea><button class="jupyter-button eb-copy">{escape(button)}</button>{beside}</div>'
    )


def close_all(widget: Any) -> None:
    """Closing a box leaves its children, layout and style alive in the kernel; this does not."""
    parts = [getattr(widget, name, None) for name in ("layout", "style")]
    for part in (*getattr(widget, "children", ()), *parts):
        if isinstance(part, ipywidgets.Widget):
            close_all(part)
    widget.close()


def set_children(box: Any, children: Iterable[Any]) -> None:
    """Replace what a box holds, and close what it held."""
    old, box.children = box.children, tuple(children)
    for widget in old:
        close_all(widget)
