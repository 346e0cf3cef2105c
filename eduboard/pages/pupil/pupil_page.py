"""What the pupils' link opens."""

from __future__ import annotations

import time
from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.games import registry
from eduboard.live import roster
from eduboard.live.attendance import Attendance
from eduboard.live.votes import Ballot
from eduboard.pages.pupil.class_lesson import ClassLesson
from eduboard.pages.pupil.game_box import PupilGameBox
from eduboard.pages.watching import Watching
from eduboard.scene.sprites import icon
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import Button, Text, group, html, set_children, set_class, show
from eduboard.widgets.lesson.question_card import QuestionCard

# Between two looks at the class file: while another tablet's move is due, and otherwise.
POLL_FOR_A_MOVE, POLL = 0.08, 0.25
SECONDS_BETWEEN_SEAT_CHECKS = 5


def open_page(context: Context) -> Any:
    return PupilPage(context).watch()


class PupilPage(Watching):
    """The work is only hidden while something else is shown in its place, so that nothing on it is lost."""

    def __init__(self, context: Context) -> None:
        super().__init__(context, "eb-pupil")
        self.attendance: Attendance | None = None
        self.work: Any = None
        self._work_box, self._cover = group((), "eb-column eb-work"), group((), "eb-column eb-cover-page")
        self._sitting = 0
        self._covered_by: object = None
        self._called = self._seats_checked = time.monotonic()
        self.set_body(self._cover, self._work_box)
        self.guarded(self.poll)()

    def poll(self) -> float:
        if self.attendance is None:
            self.attendance = Attendance(self.folder, self.context.visitor, self.say.lang)
            self._paint(self.attendance)
        elif self.attendance.poll():
            self._paint(self.attendance)
        now = time.monotonic()
        if now - self._called > roster.ROLL_CALL_SECONDS:
            self._called = now
            self.link.tell({"event": "roll call"})
        if now - self._seats_checked > SECONDS_BETWEEN_SEAT_CHECKS:
            self._seats_checked = now
            for box in self._boxes():
                box.paint_seats()
        return (
            POLL_FOR_A_MOVE
            if any(pupil_game.waits_for_others for pupil_game in self.attendance.pupil_games.values())
            else POLL
        )

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if message == {"event": "present"} and self.attendance:
            self.attendance.note_present()
        super()._handle(message, buffers)

    def _act(self, act: Callable[[], None]) -> Callable[[], None]:
        def call() -> None:
            act()
            if self.attendance:
                self.attendance.poll()
                self._paint(self.attendance)

        return self.guarded(call)

    def _boxes(self) -> list[PupilGameBox]:
        if isinstance(self.work, ClassLesson):
            return list(self.work.boxes.values())
        return [self.work] if self.work else []

    def _paint(self, attendance: Attendance) -> None:
        if attendance.sitting != self._sitting:
            self._sitting = attendance.sitting
            self._open_work(attendance)
        if self.work and attendance.pupil:
            self.work.follow()
            is_up = bool(attendance.pupil.has_hand_up)
            self._hand.description = self.say("Hand is up") if is_up else self.say("Raise hand")
            set_class(self._hand, "eb-on", is_up)
            if isinstance(self.work, PupilGameBox):
                self._name.value = f"<b>{escape(attendance.pupil.name)}</b>"
        self._paint_cover(attendance)

    def _open_work(self, attendance: Attendance) -> None:
        say, self.work = self.say, None
        set_children(self._work_box, ())
        if attendance.progress or attendance.pupil_games:
            self._hand = Button("", self._act(attendance.toggle_hand), "eb-hand")
        if attendance.progress:
            self.work = ClassLesson(self.context, attendance.progress, attendance.pupil_games, say.lang, self._hand)
            attendance.progress.listeners.append(lambda: self._paint_cover(attendance))
            set_children(self._work_box, (self.work,))
        elif attendance.pupil_games:
            (pupil_game,) = attendance.pupil_games.values()
            self.work, self._name = PupilGameBox(self, pupil_game), html(classes="eb-grow")
            set_children(self._work_box, (self.work, group((self._hand, self._name), "eb-lesson-bar")))

    def _paint_cover(self, attendance: Attendance) -> None:
        showing, name = attendance.showing, attendance.pupil.name if attendance.pupil else ""
        covered_by = showing, attendance.unsaved, attendance.ballot, (name if showing == "waiting" else "")
        if covered_by != self._covered_by:
            self._covered_by = covered_by
            set_children(self._cover, self._cover_for(attendance, name))
            show(self._cover, showing != "work")
            show(self._work_box, showing == "work")

    def _cover_for(self, attendance: Attendance, name: str) -> list[Any]:
        say = self.say
        match attendance.showing:
            case "join":
                return self._join_form(attendance)
            case "removed":
                return [_sign("curtain", say("You are not in this class now."), say("Ask your teacher."))]
            case "elsewhere":
                here = Button(say("Go on here"), self._act(attendance.take_over), "eb-main")
                return [_sign("curtain", say("Your work is open on another page."), ""), here]
            case "unsaved" if attendance.unsaved:
                return [_sign("curtain", say("Your last answer is not saved yet."), say.tell(attendance.unsaved))]
            case "vote" if attendance.ballot:
                return [self._vote(attendance.ballot)]
            case "paused":
                return [_sign("curtain", say("Eyes on your teacher!"), say("Your work is safe."))]
            case "waiting":
                return [_sign("trophy", say("You are in, {name}!", name=name), say("Your teacher will start soon."))]
        return []

    def _join_form(self, attendance: Attendance) -> list[Any]:
        say, covers = self.say, (registry.spec(game).presenter.cover for game in registry.game_names())
        pictures = "".join(to_svg(cover.picture()) for cover in covers if cover)
        field = Text(description=say("Your name or number"), classes="eb-lesson-name")
        join = Button(say("Join"), self._act(lambda: attendance.join(field.value)), "eb-main")
        field.on_msg(lambda _, message, __: message == {"event": "submit"} and join.click())
        return [html(f'<div aria-hidden="true">{pictures}</div>', "eb-covers"), field, join]

    def _vote(self, ballot: Ballot) -> Any:
        card = QuestionCard(self, ballot, ballot.question, False)
        card.paint()
        note = html(f"<small>{escape(self.say('You can change your vote until the teacher ends it.'))}</small>")
        return group(
            (card, note, *filter(None, [card.stage])), "eb-column eb-vote" + (" eb-with-board" if card.stage else "")
        )

    def close(self) -> None:
        super().close()
        if self.attendance:
            self.attendance.close()


def _sign(sprite: str, heading: str, text: str) -> Any:
    return html(
        f'<div role="alert">{icon(sprite, 128)}<h1>{escape(heading)}</h1><p>{escape(text)}</p></div>', "eb-sign"
    )
