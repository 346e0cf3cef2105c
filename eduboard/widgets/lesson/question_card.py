"""One question, with the way to answer it."""

from __future__ import annotations

from functools import partial
from html import escape
from typing import Any, Protocol

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message
from eduboard.lessons.boards import Trial
from eduboard.lessons.question_screen import QuestionScreen, cast_words
from eduboard.lessons.questions import LONGEST_REASON, Question
from eduboard.scene import prose
from eduboard.widgets.controls import Box, Button, Text, Textarea, group, html, is_shown, set_class, show
from eduboard.widgets.panel import Panel
from eduboard.widgets.puzzles.feedback import HELD_BACK
from eduboard.widgets.stage import Stage

# More trials than this are a list of every legal move, which explains nothing.
MOST_WORKINGS = 3


class AnswerSheet(Protocol):
    """A lesson's progress, or a ballot. Both hold answers by the question's id."""

    answers: dict[str, str]
    locked: set[str]
    held: set[str]

    def answer(self, question: Question, given: str) -> None: ...


class QuestionCard(Box):
    """``stage`` is the question's own board, if it has one, for the owner to place."""

    def __init__(self, panel: Panel, progress: AnswerSheet, question: Question, large: bool) -> None:
        say = self._say = cast_words(panel.say.lang)
        self._progress, self._question = progress, question
        self._fault: Message | None = None
        self._signs: dict[str, str] = {}
        # For a prediction that no activity follows.
        self.tells_outcome = False
        self.screen = self.stage = None
        if question.board:
            on_place = self._answer if question.kind == "tap" else None
            self.screen = QuestionScreen(question.board, say.lang, False, on_place)
            self.screen.is_large = large
            self.stage = Stage(panel, self.screen)
            self.stage.paint()
        self.choices = [
            Button(choice, panel.guarded(partial(self._answer, str(number))))
            for number, choice in enumerate(question.choices, 1)
        ]
        self.field: Any = None
        if question.kind in ("number", "reason"):
            kind = partial(Textarea, rows=3) if question.kind == "reason" else Text
            hint = say("Write one or two sentences") if question.kind == "reason" else say("A number")
            given, classes = progress.answers.get(question.id, ""), f"eb-unlabelled eb-{question.kind}"
            self.field = kind(given, description=question.text, placeholder=hint, classes=classes)
            self.field.observe(panel.guarded(lambda _: self._answer(self.field.value)), "value")
        label = say("Make a guess. It is never marked.") if question.is_prediction else say("Question")
        asking = html(f"<small>{escape(label)}</small><h3>{escape(question.text)}</h3>")
        self._reply = html()
        ways = group([self.field] if self.field else self.choices, "eb-row eb-answers")
        show(ways, bool(ways.children))
        self._watch = Button("", panel.guarded(self._watch_or_return), "eb-leave eb-hidden")
        super().__init__((asking, ways, self._reply, self._watch), classes="eb-column eb-question")

    @property
    def _trial(self) -> Trial | None:
        """The one that the board can play out."""
        legal = [trial for trial in self._question.trials if not trial.refusal]
        return legal[0] if len(legal) == 1 else None

    def play_out(self) -> None:
        if self.screen and self._trial and is_shown(self._watch):
            self.screen.play_out(self._trial)
            self.paint()

    def _watch_or_return(self) -> None:
        if self.screen and self.screen.is_played_out:
            self.screen.mark(self._signs)
            self.paint()
        else:
            self.play_out()

    def _answer(self, given: str) -> None:
        self._fault = None
        if self._question.kind == "reason" and len(given := given.strip()) > LONGEST_REASON:
            self._fault = Message("Only the first {most} characters are kept.", most=LONGEST_REASON)
        try:
            self._progress.answer(self._question, given[:LONGEST_REASON])
        except EduboardError as error:
            self._fault = error.plain
        self.paint()

    def paint(self) -> None:
        question, answer = self._question, self._progress.answers.get(self._question.id)
        is_locked = question.id in self._progress.locked
        right = question.mark(answer) if answer and is_locked else None
        is_held = right is not None and question.id in self._progress.held
        right = None if is_held else right
        if self.tells_outcome and answer and question.right:
            right = answer in question.right
        is_told = right is not None or self.tells_outcome
        show(self._watch, is_told and self._trial is not None)
        if self.screen:
            self._watch.description = (
                self._say("Back to before") if self.screen.is_played_out else self._say("Play it out")
            )
        for number, button in enumerate(self.choices, 1):
            set_class(button, "eb-on", answer == str(number))
        if self.field:
            self.field.disabled = is_locked
        if self.screen and question.kind == "tap":
            signs = {answer: "?" if right is None else "✗"} if answer else {}
            signs |= dict.fromkeys(question.right if right is not None else (), "✓")
            if (signs, not is_locked) != (self._signs, self.screen.is_asking):
                self._signs, self.screen.is_asking = signs, not is_locked
                self.screen.mark(signs)
        reply = self._verdict(right, answer or "") if is_told else self._given(answer)
        if is_held:
            reply = escape(self._say(HELD_BACK))
        if is_locked and not answer and not self._fault:
            reply = escape(self._say("You skipped this guess."))
        if self._fault:
            reply += f'<div class="eb-notice">{prose.sentence(self._say, self._fault)}</div>'
        self._reply.value = reply and f'<div role="alert">{reply}</div>'
        # A tap's reply has its room from the start, so that the board stays still under the finger.
        show(self._reply, bool(reply) or question.kind == "tap")

    def _given(self, answer: str | None) -> str:
        if self._question.kind != "tap":
            return ""
        return escape(self._say("Your answer: {answer}", answer=answer or "…"))

    def _verdict(self, right: bool | None, answer: str) -> str:
        question, say = self._question, self._say
        truth = [*map(question.answer_words, question.right)]
        if right is None:
            words = say("This is what happens.")
        elif question.is_prediction:
            surprise = say(
                "You guessed “{guess}”. Surprise: it is “{truth}”.", guess=question.answer_words(answer), truth=truth
            )
            words = (
                say("You guessed “{guess}”, and so it is.", guess=question.answer_words(answer)) if right else surprise
            )
        else:
            words = say("That's right!") if right else say("Not this time. The answer: {answer}.", answer=truth)
        feedback = question.feedback[int(answer) - 1] if question.feedback and answer else ""
        workings = question.workings() if len(question.trials) <= MOST_WORKINGS else []
        told = [escape(feedback), *(" ".join(prose.sentence(say, each) for each in trial) for trial in workings)]
        why = "".join(f"<p>{paragraph}</p>" for paragraph in told if paragraph)
        tone = "eb-guessed" if question.is_prediction else "eb-right" if right else "eb-wrong"
        return f'<div class="eb-verdict {tone}"><b>{escape(words)}</b>{why}</div>'
