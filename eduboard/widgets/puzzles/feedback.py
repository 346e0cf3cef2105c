"""The words round a puzzle's board: hints, and what an answer came to."""

from __future__ import annotations

from collections.abc import Sequence

from eduboard.activities.puzzles import Hint, Verdict
from eduboard.i18n.words import N_, Message, Words
from eduboard.scene import prose
from eduboard.widgets.activity import ActivityPanel

HELD_BACK = N_("Your answer is in. You will see how it did when everyone has answered.")


def show_verdict(stage: ActivityPanel, lead: str, verdict: Verdict) -> None:
    stage.set_outcome(stage.screen.say.tell(verdict.sentences[-1]), lead, "right" if verdict.right else "wrong")
    stage.aside.value = ""


def change_list(say: Words, changes: Sequence[Message]) -> str:
    """How a puzzle differs from the position that it was made of."""
    items = "".join(f"<li>{prose.sentence(say, change)}</li>" for change in changes)
    lead = prose.sentence(say, Message("This puzzle changes the position:"))
    return items and f'<div class="eb-offer"><b>{lead}</b><ul>{items}</ul></div>'


def hint_list(say: Words, hints: Sequence[Hint]) -> str:
    """The newest comes first, since on a phone only the first is in sight."""
    steps = "".join(f"<li>{prose.sentence(say, hint.text)}</li>" for hint in reversed(hints))
    return f'<div class="eb-hints" role="alert"><ol reversed>{steps}</ol></div>'
