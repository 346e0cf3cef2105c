"""What the pupils' link opens."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.context import Context
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Words
from eduboard.links import language_in
from eduboard.live import roster
from eduboard.live.attendance import Attendance
from eduboard.live.bell import EVERYONE
from eduboard.live.folder import ClassFolder
from eduboard.live.votes import Ballot
from eduboard.pages.pupil.class_lesson import ClassLesson
from eduboard.pages.pupil.game_box import PupilGameBox
from eduboard.pages.pupil.who_is_there import WhoIsThere
from eduboard.pages.watching import Watch
from eduboard.playing.jobs import Job
from eduboard.scene.sprites import icon
from eduboard.widgets.controls import Button, group, html, set_children, set_class, show
from eduboard.widgets.lesson.question_card import QuestionCard
from eduboard.widgets.panel import Panel


def open_page(context: Context) -> PupilPage:
    page = PupilPage(context)
    page.watch.start()
    return page


class PupilPage(Panel):
    """The work is only hidden while something else is shown in its place, so that nothing on it is lost."""

    def __init__(self, context: Context) -> None:
        super().__init__(say := Words(language_in(context.query)), "eb-front eb-live eb-pupil", context)
        if context.classes_folder is None:
            raise ValueError("This host has no folder of classes.")
        self._folder = ClassFolder(context.classes_folder, context.bell)
        self.attendance: Attendance | None = None
        self.work: Any = None
        self._name = html(classes="eb-own-name")
        self._hand = Button("", self._act(Attendance.toggle_hand), "eb-hand")
        not_me = Button(say("Not me"), self._act(Attendance.leave))
        self._name_bar = group((self._name, not_me, self._hand), "eb-name-bar eb-hidden")
        self._work_box, self._cover = group((), "eb-column eb-work"), group((), "eb-column eb-cover-page")
        self._sitting = 0
        self._covered_by: object = None
        self.set_body(self._name_bar, self._cover, self._work_box)
        self.watch = Watch(self, self._catch_up, roster.ROLL_CALL_SECONDS, self._call_roll)
        context.bell.listen([EVERYONE], self.watch.wake)
        self.watch.wake()

    def _catch_up(self) -> None:
        if self.attendance is None:
            try:
                self.attendance = Attendance(self._folder, self.context.visitor, self.say.lang)
            except EduboardError:
                raise EduboardError("The class cannot be opened. Tell your teacher.") from None
            self._paint(self.attendance)
        elif self.attendance.poll():
            self._paint(self.attendance)

    def _call_roll(self) -> None:
        """A pupil who has gone sends no word of it."""
        self.link.tell({"event": "roll call"})
        for box in self._boxes():
            box.paint_seats()

    def _handle(self, message: dict[str, Any], buffers: list[Any]) -> None:
        if message == {"event": "present"} and self.attendance:
            self.attendance.note_present()
        super()._handle(message, buffers)

    def _act(self, act: Callable[[Attendance], object]) -> Callable[[], None]:
        def call() -> None:
            if self.attendance:
                act(self.attendance)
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
        if self.work:
            self.work.follow()
        if attendance.state.is_paused and isinstance(self.work, Panel):
            self.work.pause()
        if pupil := attendance.pupil:
            self._name.value = f"<b>{escape(pupil.label)}</b> <small>{escape(attendance.state.name)}</small>"
            self._hand.description = self.say("Hand is up") if pupil.has_hand_up else self.say("Raise hand")
            set_class(self._hand, "eb-on", bool(pupil.has_hand_up))
        show(self._name_bar, pupil is not None)
        self._paint_cover(attendance)
        self._listen()

    def _listen(self) -> None:
        if self.attendance:
            self.context.bell.listen(self.attendance.topics, self.watch.wake)

    def _open_work(self, attendance: Attendance) -> None:
        self.work = None
        set_children(self._work_box, ())
        if attendance.progress:
            self.work = ClassLesson(
                self.context, attendance, attendance.progress, self.say.lang, self._act, self._listen
            )
            attendance.progress.listeners.append(lambda: self._after_work(attendance))
        elif attendance.pupil_games:
            (pupil_game,) = attendance.pupil_games.values()
            self.work = PupilGameBox(self, pupil_game, self._listen)
        set_children(self._work_box, filter(None, [self.work]))

    def _after_work(self, attendance: Attendance) -> None:
        """A page's bell does not wake the page itself, though its own answer may be the one that all waited for."""
        self._paint_cover(attendance)
        if attendance.progress and attendance.progress.held:
            self.jobs.start("release", self._wake_later())

    def _wake_later(self) -> Job:
        yield 0.01
        self.watch.wake()

    def _paint_cover(self, attendance: Attendance) -> None:
        showing, name = attendance.showing, attendance.pupil.label if attendance.pupil else ""
        covered_by = showing, attendance.file, attendance.unsaved, attendance.ballot, name * (showing == "waiting")
        if covered_by != self._covered_by:
            self._covered_by = covered_by
            set_children(self._cover, self._cover_for(attendance, name))
            show(self._cover, showing != "work")
            show(self._work_box, showing == "work")
            show(self._hand, showing in ("work", "waiting", "paused"))
        if showing == "join":
            self._cover.children[0].paint()
        if attendance.unsaved:
            self.watch.try_again_soon()

    def _cover_for(self, attendance: Attendance, name: str) -> list[Any]:
        say = self.say
        match attendance.showing:
            case "join":
                return [WhoIsThere(say, attendance, self._act)]
            case "asking":
                why = say("Your teacher must let this tablet in. If that is not your name, tap “Not me”.")
                return [_sign("curtain", say("Wait for your teacher."), why)]
            case "removed":
                return [_sign("curtain", say("You are not in this class now."), say("Ask your teacher."))]
            case "elsewhere":
                here = Button(say("Go on here"), self._act(Attendance.take_over), "eb-main")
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
