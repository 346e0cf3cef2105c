"""The page on which a group finds its hand-in code."""

from __future__ import annotations

from html import escape

from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.i18n.words import Words
from eduboard.widgets.controls import download_link


def hand_in_page(say: Words, hand_in: PuzzleWork) -> str:
    code, attempts = hand_in.code(), hand_in.attempts
    title = say("Hand-in code ({done} of {count} answered)", done=sum(map(bool, attempts)), count=len(attempts))
    return (
        f"<b>{escape(title)}</b>{_selectable(code)}"
        + download_link(say("Download as a file"), f"puzzles-{hand_in.tag}.txt", code.encode(), "text/plain")
        + f"<details><summary>{escape(say('Share these puzzles, without answers'))}</summary>"
        f"{_selectable(PuzzleWork.blank(hand_in.puzzles).code())}</details>"
    )


def _selectable(code: str) -> str:
    return f'<div class="eb-puzzle-code" tabindex="0">{code}</div>'
