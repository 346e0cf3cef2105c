"""The editor's controls: trays of tools, and a form of menus."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

from eduboard.activities.editing import Setting, Tool
from eduboard.scene import sprites
from eduboard.widgets.controls import Box, Button, Menu, close_all, html, set_class
from eduboard.widgets.panel import Panel


def tool_pictures(tools: Iterable[Tool]) -> Any:
    """A button holds only text, so its picture comes from a style sheet."""
    rules = []
    for name in dict.fromkeys(tool.sprite for tool in tools):
        picture = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{sprites.markup(name)}</svg>'
        rules.append(f'.eb-tool-{name}::before{{background-image:url("data:image/svg+xml,{quote(picture)}")}}')
    return html(f"<style>{''.join(rules)}</style>", "eb-hidden")


class Tray(Box):
    """A button for each tool. It remembers which was used last."""

    def __init__(self, panel: Panel, tools: Sequence[Tool], on_pick: Callable[[], None]) -> None:
        self._tools, self._on_pick = tools, on_pick
        buttons = [
            Button(panel.say.tell(tool.label), panel.guarded(partial(self._pick, tool)), f"eb-tool-{tool.sprite}")
            for tool in tools
        ]
        super().__init__(buttons, classes="eb-tray")
        self._hold(tools[0])

    def _hold(self, held: Tool) -> None:
        self.tool = held
        for tool, control in zip(self._tools, self.children, strict=True):
            set_class(control, "eb-held", tool is held)

    def _pick(self, tool: Tool) -> None:
        self._hold(tool)
        self._on_pick()


class SettingsForm(Box):
    """A menu stays the same widget for as long as its setting exists, so that it keeps the keyboard's focus."""

    def __init__(self, panel: Panel, on_choice: Callable[[Setting, Any], None]) -> None:
        super().__init__(classes="eb-settings")
        self._panel, self._on_choice = panel, on_choice
        self._settings: dict[str, Setting] = {}
        self._menus: dict[str, Any] = {}

    def show(self, settings: Sequence[Setting]) -> None:
        self._settings = {setting.name: setting for setting in settings}
        self.children = tuple(map(self._menu, settings))
        for name in self._menus.keys() - self._settings.keys():
            close_all(self._menus.pop(name))

    def _menu(self, setting: Setting) -> Any:
        say = self._panel.say
        if setting.name not in self._menus:
            self._menus[setting.name] = Menu(
                say.tell(setting.label), self._panel.guarded(partial(self._on_change, setting.name))
            )
        menu = self._menus[setting.name]
        options = tuple((say.format_field(label, ""), value) for label, value in setting.choices)
        menu.fill(options, [value for _, value in options].index(setting.value))
        return menu

    def _on_change(self, name: str, value: Any) -> None:
        self._on_choice(self._settings[name], value)
