"""Bars with their figures in words beside them, so that nothing is told by colour alone."""

from __future__ import annotations

from html import escape

from eduboard.i18n.words import Words


def small(text: str) -> str:
    return f"<br><small>{escape(text)}</small>"


def bar(say: Words, label: str, wrong: int, right: int, blank: int, remark: str = "") -> str:
    words = say("{wrong} wrong, {right} right, {blank} not answered", wrong=wrong, right=right, blank=blank)
    return row(label, [("wrong", "✗ ", wrong), ("right", "✓ ", right), ("blank", "", blank)], words, remark)


def row(label: str, parts: list[tuple[str, str, int]], words: str, remark: str) -> str:
    """Each part is a tone, a sign and a count."""
    bars = "".join(f'<span class="eb-bar-{tone}" style="flex:{n}">{sign}{n}</span>' for tone, sign, n in parts if n)
    return (
        f'<div class="eb-mistake"><b>{escape(label)}</b><div class="eb-bars" aria-hidden="true">{bars}</div>'
        f"<div>{escape(words)}{small(remark) if remark else ''}</div></div>"
    )
