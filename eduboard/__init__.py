"""Teaching widgets for the board games Forest Guardian and Tweeeet. ``docs/api.md`` lists the public names."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from eduboard.core.bots import bot
from eduboard.core.errors import EduboardError, IllegalMove
from eduboard.core.game import Game, from_position, new_game

if TYPE_CHECKING:
    from eduboard.core.codes import from_code
    from eduboard.core.records import load
    from eduboard.core.scenarios import scenario
    from eduboard.lab.simulation import compare, simulate
    from eduboard.widgets.collect import collect
    from eduboard.widgets.editor import edit
    from eduboard.widgets.experiment import experiment
    from eduboard.widgets.nature import nature
    from eduboard.widgets.play import play
    from eduboard.widgets.quiz import puzzles
    from eduboard.widgets.tour import explain, tour

# Loaded on first use, so that importing the rules brings in no widgets, pandas or matplotlib.
_LAZY = {
    "collect": "widgets.collect",
    "compare": "lab.simulation",
    "edit": "widgets.editor",
    "experiment": "widgets.experiment",
    "explain": "widgets.tour",
    "from_code": "core.codes",
    "load": "core.records",
    "nature": "widgets.nature",
    "play": "widgets.play",
    "puzzles": "widgets.quiz",
    "scenario": "core.scenarios",
    "simulate": "lab.simulation",
    "tour": "widgets.tour",
}

__all__ = [
    "EduboardError",
    "Game",
    "IllegalMove",
    "bot",
    "collect",
    "compare",
    "edit",
    "experiment",
    "explain",
    "from_code",
    "from_position",
    "load",
    "nature",
    "new_game",
    "play",
    "puzzles",
    "scenario",
    "simulate",
    "tour",
]


def __getattr__(name: str) -> Any:
    if name not in _LAZY:
        raise AttributeError(f"module 'eduboard' has no attribute {name!r}")
    return getattr(import_module(f"eduboard.{_LAZY[name]}"), name)


def __dir__() -> list[str]:
    return __all__
