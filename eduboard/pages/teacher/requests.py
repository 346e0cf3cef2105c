"""What only the teacher can settle: a tablet that asks to be let in, and work that may be under the wrong name."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.live import roster, transfers, visits
from eduboard.pages.teacher.console import Console, Sheet
from eduboard.widgets.controls import Button, close_all, group, html


class Requests(Sheet):
    def __init__(self, console: Console) -> None:
        super().__init__(console, "eb-column eb-requests")
        # A row stays while others come and go, so that its buttons can be pressed.
        self._rows: dict[object, Any] = {}

    def paint(self) -> None:
        file, old = self.console.file, self._rows
        self._rows = {(file, each): old.pop((file, each), None) or self._asking(each) for each in visits.asking(file)}
        self._rows |= {
            (file, each): old.pop((file, each), None) or self._doubt(each) for each in transfers.doubts(file)
        }
        self.holds(*self._rows.values())
        for row in old.values():
            close_all(row)

    def _asking(self, visit: visits.TabletVisit) -> Any:
        say, file, act = self.say, self.console.file, self.console.act
        pupil = roster.by_id(file, visit.owner)
        if pupil.is_here:
            words = say("Another tablet asks to be “{name}”, who is here already.", name=pupil.label)
        elif file.state.is_door_closed:
            words = say("“{name}” asks to come in.", name=pupil.label)
        else:
            words = say("“{name}” asks to come in, and is not on the list.", name=pupil.label)
        allow = Button(say("Let it in"), act(visits.let_in, file, visit.id), "eb-main")
        return _row(words, allow, Button(say("Refuse"), act(visits.refuse, file, visit.id)))

    def _doubt(self, doubt: transfers.Doubt) -> Any:
        say, file, act = self.say, self.console.file, self.console.act
        owner, other = (roster.by_id(file, each).label for each in (doubt.owner, doubt.other))
        work = transfers.told(file, transfers.work_of_visit(file, doubt.visit), say)
        words = say(
            "A tablet worked as “{owner}”, and then became “{other}”. Who did that work? ({work})",
            owner=owner,
            other=other,
            work=work,
        )
        stay = Button(owner, act(transfers.settle, file, doubt.visit))
        return _row(words, stay, Button(other, act(transfers.move, file, doubt.visit, doubt.other)))


def _row(words: str, *buttons: Button) -> Any:
    return group((html(f'<div role="alert">{escape(words)}</div>', "eb-grow"), *buttons), "eb-row eb-offer")
