"""A teacher's own puzzle on paper."""

from __future__ import annotations

from eduboard.export.paper.sheets import problem
from eduboard.export.templates import TEMPLATES
from eduboard.games.puzzle_sets import PuzzleSet
from eduboard.i18n.words import Words
from eduboard.scene import ink


def puzzle_pages(asked: PuzzleSet, lang: str, qr_code: str = "") -> dict[str, str]:
    """The "worksheet" and the "key" of a set of one, each a page of its own. ``qr_code`` is markup."""
    say, (puzzle,) = Words(lang), asked.puzzles
    facts = {
        "say": say,
        "problem": problem(1, asked.game, puzzle, lang),
        "seat": puzzle.seat,
        "qr_code": qr_code,
        "changes": [say.tell(change) for change in asked.changes(puzzle)],
    }
    template = TEMPLATES.get_template("paper/templates/own_puzzle.html")
    return {sheet: ink.with_sprites(template.render(facts, sheet=sheet)) for sheet in ("worksheet", "key")}
