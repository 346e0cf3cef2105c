"""The kinds of block, and the names of their lines."""

from __future__ import annotations

BOARD_SOURCES = ("stop", "scenario", "seed", "code", "position")
QUESTION_KINDS = ("tap", "choose", "number", "reason")
CHOICES = ("choice", "right choice")
ROOMS = ("projector", "tablets", "lab")
_BOARD = ("game", *BOARD_SOURCES, "rules", "after")
_QUESTION = ("id", *QUESTION_KINDS, "goal", *CHOICES, "feedback", "try", "moves", "answer", "look for", *_BOARD)

FIELDS: dict[str, tuple[str, ...]] = {
    "lesson": ("format", "game", "languages", "figures"),
    "plan": ("aim", *ROOMS, "ask", "pupils think", "reply", "assess", "supports"),
    "step": ("id", "part", "minutes", "short", "goal", "mechanic", "marked", "about"),
    "question": _QUESTION,
    "predict": _QUESTION,
    "grid": ("task", "row", "column", "columns", "look for"),
    "tour": ("game", "stops"),
    "play": (*_BOARD, "players", "mode", "sums"),
    "puzzles": ("game", "kinds", "level", "count", "seed", "code"),
    "nature": ("game", "pieces"),
    "experiment": ("game", "bots", "rules", "change", "other bots", "games", "seed", "measure"),
    "editor": _BOARD,
    "board": _BOARD,
}
PROSE_KINDS = ("teacher", "why")
KINDS = (*FIELDS, *PROSE_KINDS)
SYNONYMS = {"moves": "try"}

# The lines that hold a teacher's own words.
QUESTION_TEXTS = (*QUESTION_KINDS, *CHOICES, "feedback", "look for")
TEXTS = (*QUESTION_TEXTS, "aim", *ROOMS, "ask", "pupils think", "reply", "task", "row", "column")
