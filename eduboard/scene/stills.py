"""What a game, a move, a refusal and a view show as a cell's last line."""

from __future__ import annotations

import contextlib
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from html import escape
from numbers import Real
from pprint import pformat
from typing import Any

from eduboard.core import checks
from eduboard.core.engine import Move, RuleText, View
from eduboard.core.errors import EduboardError
from eduboard.core.events import Event, Refusal
from eduboard.i18n.words import Words
from eduboard.scene.picture import Still
from eduboard.scene.presenter import Look, Presenter
from eduboard.scene.shapes import Scene

BOARD = 620, 380
# Two of these fit side by side in a notebook on a small laptop.
SMALL_BOARD = 440, 380
# Room on a hex for both a badge and a fare.
LARGE_BOARD = 720, 460
# A longer badge would cover its neighbours.
LONGEST_LABEL = 8


def of_board(presenter: Presenter, view: View, say: Words, text: str) -> Still:
    return Still((presenter.scene(view, Look(size=BOARD, takes_taps=False), say),), "", text)


def of_move(
    presenter: Presenter,
    book: Mapping[str, RuleText],
    views: Sequence[View],
    move: Move,
    events: list[Event],
    say: Words,
) -> Still:
    """``views`` are before and after, and they and the ``events`` are what the mover may know."""
    before, after = views
    look = Look(size=SMALL_BOARD, takes_taps=False)
    aimed = replace(look, active=True, picked=tuple(presenter.clicks_for(before, move)[:-1]), beside=after)
    landed = replace(look, event=presenter.headline(events), beside=before)
    scenes = [presenter.scene(before, aimed, say), presenter.scene(after, landed, say)]
    told = [(say.tell(event), _cited(book, event.rule, bool(event.ruling), say)) for event in events]
    lines = "".join(f"<li>{escape(sentence)} <small>({escape(rule)})</small></li>" for sentence, rule in told)
    rulings = "".join(
        f"<p><small>{escape(say('Our ruling: {ruling}', ruling=say(ruling)))}</small></p>"
        for ruling in dict.fromkeys(event.ruling for event in events if event.ruling)
    )
    text = "\n".join(f"{sentence} ({rule})" for sentence, rule in told)
    return Still(tuple(map(_above_tray, scenes)), f"<ul>{lines}</ul>{rulings}", text)


def _above_tray(scene: Scene) -> Scene:
    """The tray holds what a player taps. The story says which card or food it was."""
    return Scene(scene.width, scene.tray.y - 4 if scene.tray else scene.height, scene.shapes)


def _cited(book: Mapping[str, RuleText], rule: str, is_ruling: bool, say: Words) -> str:
    cited = f"{rule} {say(book[rule].title)}"
    return say("{rule}, our ruling", rule=cited) if is_ruling else cited


def of_refusal(book: Mapping[str, RuleText], refusal: Refusal, say: Words) -> Still:
    lead, reason = say("Not allowed."), say.tell(refusal)
    rule = f" ({_cited(book, refusal.rule, refusal.is_ruling, say)})" if refusal.rule else ""
    words = f"<p><b>✗ {escape(lead)}</b> {escape(reason)}<small>{escape(rule)}</small></p>"
    return Still((), words, f"{lead} {reason}{rule}")


def fields(view: View) -> dict[str, str]:
    """Each field that users may read, with its value as Python."""
    names = [name for name, member in vars(type(view)).items() if isinstance(member, property) and name[0] != "_"]
    values: dict[str, Any] = {name: getattr(view, name) for name in ("seat", *names) if name != "known"}
    # House rules are many, and mostly as usual.
    values |= {name: value.changed() for name, value in values.items() if hasattr(value, "changed")}
    return {name: pformat(value, width=80, sort_dicts=False, compact=True) for name, value in values.items()}


def of_view(presenter: Presenter, view: View, say: Words, text: str) -> Still:
    left = 'style="text-align:left"'
    rows = "".join(
        f"<tr><th {left}>{name}</th><td {left}><code>{escape(value).replace(chr(10), '<br>')}</code></td></tr>"
        for name, value in fields(view).items()
    )
    return of_board(presenter, view, say, text)._replace(words=f"<table>{rows}</table>")


def label_text(label: object) -> str:
    """A user's label, as a badge holds it."""
    text = str(label) if isinstance(label, str | bool) else ""
    if not text and isinstance(label, Real):
        with contextlib.suppress(OverflowError):
            # Adding zero turns -0 into 0.
            text = f"{round(float(label), 2) + 0:g}"
    if not text.strip() or not text.isprintable() or (isinstance(label, str) and len(text) > LONGEST_LABEL):
        raise EduboardError(
            "A label must be a number, or text of 1 to {most} characters, not {value}.",
            most=LONGEST_LABEL,
            value=checks.brief(label),
        )
    return text


def of_labels(presenter: Presenter, view: View, labels: Mapping[Move, str], say: Words) -> Still:
    """Moves may share their card and their tree, and so have no place for a badge. The words list them all."""
    look = Look(size=LARGE_BOARD, takes_taps=False, active=view.to_move == view.seat)
    plain = presenter.scene(view, look, say)
    clicks = {move: dict.fromkeys(presenter.clicks_for(view, move)) for move in labels}
    users = Counter(target for targets in clicks.values() for target in targets)
    marks = {}
    for move, label in labels.items():
        if own := [target for target in clicks[move] if users[target] == 1]:
            # A map scrolls to a target that is out of sight.
            marks[next(filter(plain.area, reversed(own)), own[-1])] = label
    listed = " · ".join(f"<code>{escape(move)}</code> <b>{escape(label)}</b>" for move, label in labels.items())
    text = "\n".join(f"{move}: {label}" for move, label in labels.items())
    return Still((presenter.scene(view, replace(look, marks=marks), say),), listed and f"<p>{listed}</p>", text)
