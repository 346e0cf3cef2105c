"""The form for one question, beside its board."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from eduboard.activities.editing import Position
from eduboard.game import from_position
from eduboard.games import registry
from eduboard.i18n.words import N_
from eduboard.lessons.boards import LessonBoard
from eduboard.lessons.question_draft import DraftChoice, QuestionDraft
from eduboard.lessons.question_screen import QuestionScreen
from eduboard.lessons.reading.fields import MOST_REPEATS
from eduboard.widgets.controls import Box, Button, Menu, Text, Textarea, group, html, set_children, set_class, show
from eduboard.widgets.editor.editor import Editor
from eduboard.widgets.panel import Notice, Panel
from eduboard.widgets.stage import Stage

NOT_MARKED = N_("With no right answer, this question gets no mark.")
_KINDS = {
    "tap": N_("Tapping the board"),
    "choose": N_("Choosing"),
    "number": N_("A number"),
    "reason": N_("A sentence or two"),
}


class QuestionForm(Box):
    """It changes only the draft. ``on_save`` may raise, and then the form stays as it is."""

    def __init__(
        self, panel: Panel, draft: QuestionDraft, game: str, on_save: Callable[[], None], others: list[Button]
    ) -> None:
        say = self._say = panel.say
        self._panel, self._draft, self._game = panel, draft, game
        self.on_change: Callable[[], None] = lambda: None
        self._editor: Editor | None = None
        # The error stands by the button that caused it.
        notice = Notice(lambda: say)
        self._guarded = notice.guarded
        label = say("Your question")
        text = self._typing_into(
            draft, "text", Textarea(description=label, placeholder=label, rows=2, classes="eb-unlabelled")
        )
        kind = Menu(say("Pupils answer by"), self._setting("kind"))
        kind.fill([(say(words), name) for name, words in _KINDS.items()], list(_KINDS).index(draft.kind))
        when = Menu(say("Asked"), self._setting("is_prediction"))
        when.fill([(say("After the activity"), False), (say("Before it, as a guess"), True)], draft.is_prediction)
        self._boards = Menu(say("Board"), self._guarded(self._choose_board))
        self._list_boards()
        self._number = self._typing_into(draft, "number", Text(description=say("Right answer")))
        self._rows, self._add = group(()), Button(say("One more choice"), self._guarded(self._add_choice), "eb-leave")
        for choice in draft.choices:
            self._add_row(choice)
        self._advice = html()
        build = Button(say("Build a board"), self._guarded(self.build))
        ways = group((Button(say("Save"), self._guarded(on_save), "eb-main"), *others), "eb-even")
        fields = (
            text,
            kind,
            when,
            group((self._boards, build), "eb-row eb-board-choice"),
            self._number,
            self._rows,
            self._add,
        )
        self._beside, self._building = group((), "eb-column eb-grow"), group((), "eb-column eb-hidden")
        self._form = group((group((*fields, self._advice, notice, ways)), self._beside), "eb-writing")
        self._shown: LessonBoard | None = None
        self.screen: QuestionScreen | None = None
        super().__init__((self._form, self._building), classes="eb-column")
        self._paint()

    @property
    def board_being_built(self) -> Position | None:
        return self._editor.position() if self._editor else None

    def _typing_into(self, owner: Any, name: str, field: Any) -> Any:
        def take(change: dict[str, Any]) -> None:
            setattr(owner, name, change["new"])
            self._changed()

        field.value = getattr(owner, name)
        field.observe(self._panel.guarded(take), "value")
        return field

    def _setting(self, name: str) -> Callable[..., None]:
        def choose(value: object) -> None:
            setattr(self._draft, name, value)
            self._paint()

        return self._guarded(choose)

    def _list_boards(self) -> None:
        say, draft, game = self._say, self._draft, self._game
        activities = registry.spec(game).activities
        options: list[tuple[str, Callable[[], None]]] = []
        if draft.has_own_board:
            options.append((say("This question's own"), draft.way_back_to_board()))
        options.append((say("The step's own, if any"), draft.use_the_steps_board))
        options += [
            (say(each.title), partial(draft.use_scenario, game, name)) for name, each in activities.scenarios.items()
        ]
        options += [(say(stop.title), partial(draft.use_stop, game, stop.topic)) for stop in activities.stops]
        self._boards.fill(options)

    def _choose_board(self, use: Callable[[], None]) -> None:
        use()
        self._paint()

    def build(self, begun: Position | None = None) -> None:
        say, board = self._say, self._draft.board
        start = begun or (board.open() if board else self._game)
        editor = self._editor = Editor(replace(self._panel.context, keeps_work=False), start, say.lang)
        # The editor's offer is painted after each edit.
        editor.offer.on_paint = lambda: self.on_change()

        def come_back(is_used: bool) -> None:
            if is_used:
                self._draft.use_game(from_position(editor.position()))
                self._list_boards()
            self._editor = None
            set_children(self._building, ())
            self._paint()

        use = Button(say("Use this board"), self._guarded(partial(come_back, True)), "eb-main")
        set_children(
            self._building,
            (group((use, Button(say("Cancel"), self._guarded(partial(come_back, False)))), "eb-row"), editor),
        )
        self._paint()

    def _add_choice(self) -> None:
        self._add_blank_choice()
        self._paint()

    def _add_blank_choice(self) -> None:
        self._draft.choices.append(choice := DraftChoice())
        self._add_row(choice)

    def _add_row(self, choice: DraftChoice) -> None:
        say, number = self._say, len(self._rows.children) + 1

        def toggle() -> None:
            choice.is_right = not choice.is_right
            set_class(tick, "eb-ticked", choice.is_right)
            self._changed()

        labels = {
            "text": say("Choice {number}", number=number),
            "feedback": say("Feedback on choice {number}, if you like", number=number),
        }
        text, feedback = (
            self._typing_into(choice, name, Text(description=label, placeholder=label, classes="eb-unlabelled eb-grow"))
            for name, label in labels.items()
        )
        tick = Button(say("Right"), self._guarded(toggle), "eb-ticked" * choice.is_right)
        self._rows.children += (group((text, group([tick], "eb-ticks"), feedback), "eb-choice-row"),)

    def _tap(self, place: str) -> None:
        if self._draft.kind == "tap":
            self._draft.toggle_place(place)
            self._paint()

    def _paint(self) -> None:
        draft, say = self._draft, self._say
        while draft.kind == "choose" and len(draft.choices) < 2:
            self._add_blank_choice()
        show(self._form, not self._building.children)
        show(self._building, bool(self._building.children))
        show(self._number, draft.kind == "number")
        show(self._rows, draft.kind == "choose")
        show(self._add, draft.kind == "choose" and len(draft.choices) < MOST_REPEATS)
        if draft.board != self._shown:
            self._shown = board = draft.board
            self.screen = QuestionScreen(board, say.lang, True, self._guarded(self._tap)) if board else None
            set_children(self._beside, [Stage(self._panel, self.screen)] if self.screen else [])
        if self.screen:
            is_tap = draft.kind == "tap"
            self._beside.children[0].question = (
                say("Tap each right answer.") if is_tap else say("Look closely at the board.")
            )
            self.screen.mark(dict.fromkeys(draft.places if is_tap else (), "✓"))
        self._changed()

    def _changed(self) -> None:
        self.on_change()
        draft, say = self._draft, self._say
        advice = say("Right: {places}", places=draft.places) if draft.kind == "tap" and draft.places else ""
        self._advice.value = f"<b>{escape(say(NOT_MARKED) if draft.is_unmarked else advice)}</b>"
