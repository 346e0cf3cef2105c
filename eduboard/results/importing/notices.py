"""What the desk says of its reading, as HTML."""

from __future__ import annotations

from html import escape

from eduboard.i18n.words import Words
from eduboard.results.importing.inbox import Inbox
from eduboard.scene import prose


def status(inbox: Inbox, say: Words) -> str:
    """The count, then what needs the teacher."""
    ledger, text = inbox.ledger, ""
    if ledger.hand_ins:
        text = escape(say("Hand-ins in the table: {count}.", count=len(ledger.hand_ins)))
    if ledger.repeats:
        text += " " + escape(say("Handed in twice and counted once: {count}.", count=ledger.repeats))
    for classes, heading, lines in (
        ("eb-notice", say("These could not be read:"), ledger.problems),
        ("eb-doubt", say("Please check the names:"), inbox.doubts()),
    ):
        if lines:
            text += f'<div class="{classes} eb-problems" tabindex="0"><b>{escape(heading)}</b>'
            text += f"{prose.bullets(say, lines)}</div>"
    return f'<div role="alert">{text}</div>' if text else ""


def notes(inbox: Inbox, say: Words) -> str:
    lines = [*inbox.name_sources(), *inbox.ledger.notes]
    if not lines:
        return ""
    summary = escape(say("How this was read, and what was left aside"))
    body = f'<div tabindex="0">{prose.bullets(say, lines)}</div>'
    return f'<details class="eb-notes"><summary>{summary}</summary>{body}</details>'
