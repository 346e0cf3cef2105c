"""One of the teacher's lessons: each step as a pupil will see it, with its questions to add, reword or remove."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from html import escape
from typing import Any

from eduboard.formats import textfiles
from eduboard.i18n.words import Words
from eduboard.lessons import course, editing
from eduboard.lessons.blocks import read_written
from eduboard.lessons.progress import LessonProgress
from eduboard.lessons.question_draft import QuestionDraft, damaged_draft
from eduboard.lessons.questions import Question
from eduboard.pages.teacher.my_lessons.question_form import NOT_MARKED, QuestionForm
from eduboard.playing.jobs import Job
from eduboard.playing.keeping.keeper import Keeper, KeptWork, key_of, new_id
from eduboard.widgets.controls import Box, Button, Menu, Text, download_link, group, html, set_children, set_class, show
from eduboard.widgets.lesson.activities import open_activity
from eduboard.widgets.lesson.step_page import StepPage
from eduboard.widgets.panel import Panel
from eduboard.widgets.resume_offer import ResumeOffer


def _stem(title: str) -> str:
    return textfiles.file_stem(title, "lesson")


def file_link(say: Words, title: str, text: str) -> str:
    return download_link(say("Download its file"), f"{_stem(title)}.md", textfiles.encode(text), "text/markdown")


class StepPreview(Panel):
    """One page of a lesson. What is answered here is kept nowhere."""

    def __init__(self, owner: Panel, progress: LessonProgress) -> None:
        super().__init__(owner.say, "eb-lesson eb-preview", replace(owner.context, keeps_work=False))
        step = progress.lesson.shown_with(progress.page.step or progress.lesson.steps[0])
        self.page = StepPage(self, progress, step, False, lambda each: open_activity(self, progress, each, False))
        self.set_body(group([self.page], "eb-lesson-sheet"))
        self.page.paint()


class LessonSheet(Box):
    """``on_change`` gets each new text, and may refuse it by raising. The buttons are the owner's."""

    def __init__(
        self, panel: Panel, text: str, on_change: Callable[[str], None], above: list[Any], below: list[Any]
    ) -> None:
        say = self._say = panel.say
        self._panel, self._on_change = panel, on_change
        self._title = Text(description=say("Title"), classes="eb-unlabelled eb-grow eb-own-title")
        self._rename = Button(say("Save the title"), panel.guarded(self.keep_title), "eb-main eb-hidden")
        self._title.observe(lambda _: show(self._rename, self._title.value != self._lesson.title), "value")
        self._steps = Menu(say("Step"), panel.guarded(lambda _: self._show(None)), "eb-unlabelled")
        self._questions, self._files, self._preview = group(()), html(), group((), "eb-column eb-grow")
        self._change = Button(say("Change this question"), panel.guarded(lambda: self._write(self._in_sight)))
        add = Button(say("Add a question"), panel.guarded(partial(self._write, None)), "eb-main")
        self._note = html()
        side = group(
            (self._steps, self._questions, self._change, add, self._note, group(below, "eb-even"), self._files)
        )
        first, *rest = above
        self._reading = group(
            (group((first, self._title, self._rename, *rest), "eb-row"), group((side, self._preview), "eb-writing"))
        )
        self._form = group((), "eb-column eb-own-form eb-hidden")
        self._in_sight: int | None = None
        self._keeper = Keeper(lambda content: self._read(content).describe())
        offer = ResumeOffer(panel, self._keeper, self._resume)
        super().__init__((offer, self._reading, self._form), classes="eb-column")
        self.show_text(text)
        # An unsaved question fits only the text that it was written for, so that waits for the answer.
        offer.on_paint = self._show_one_part
        panel.keep_with(self._keeper, _label(text))
        panel.look_for_work()

    def close(self) -> None:
        if self._panel.keeper is self._keeper:
            self._panel.keeper = None
        super().close()

    def show_text(self, text: str, question: Callable[[tuple[Question, ...]], int | None] = lambda _: None) -> None:
        say, self._text = self._say, text
        lesson = self._lesson = course.from_text(text, say.lang)
        self._title.value = lesson.title
        show(self._rename, False)
        titles = [(f"{number + 1}. {step.title}", number) for number, step in enumerate(lesson.steps)]
        self._steps.fill(titles, min(self._steps.value or 0, len(titles) - 1))
        self._show(question(lesson.steps[self._steps.value].questions))
        self._panel.jobs.start("downloads", self._offer_files())

    def _offer_files(self) -> Job:
        """The lesson shows first, since nbformat takes a second to import."""
        yield None if self._files.value else 0.1
        # Only here: it takes 23 MB, and every pupil's kernel is a copy of one that has imported this page.
        from eduboard.export.notebooks.own_notebook import own_notebook

        say, title, text = self._say, self._lesson.title, self._text
        notebook = textfiles.encode(own_notebook(text, say.lang))
        links = (
            file_link(say, title, text),
            download_link(say("Download a notebook"), f"{_stem(title)}.ipynb", notebook),
        )
        self._files.value = f'<div class="eb-copying">{"".join(links)}</div>'

    def _show(self, question: int | None) -> None:
        """A question's page, or else the step's first."""
        say, step, progress = self._say, self._lesson.steps[self._steps.value], LessonProgress(self._lesson)
        pages = [index for index, page in enumerate(progress.pages) if page.step is step]
        wanted = None if question is None else step.questions[question]
        progress.go(next(index for index in pages if wanted in (None, progress.pages[index].question)))
        self._in_sight = step.questions.index(asked) if (asked := progress.page.question) else None
        buttons = [
            Button(each.text, self._panel.guarded(partial(self._show, number)), "eb-choice")
            for number, each in enumerate(step.questions)
        ]
        for number, button in enumerate(buttons):
            set_class(button, "eb-on", number == self._in_sight)
        set_children(self._questions, buttons)
        set_children(self._preview, [StepPreview(self._panel, progress)])
        note = say(NOT_MARKED) if asked and not (asked.right or asked.is_prediction or asked.kind == "reason") else ""
        self._note.value = escape(
            note if step.is_marked else say("This step is for practice, so its answers get no marks.")
        )
        show(self._change, self._in_sight is not None)
        self._close_form()

    def _close_form(self) -> None:
        if self._keeper.has_work:
            # It is saved or cancelled, and is not to be offered again.
            self._keeper.begin(new_id())
            self._keeper.decline()
        set_children(self._form, ())
        self._show_one_part()

    def _show_one_part(self) -> None:
        show(self._form, bool(self._form.children))
        show(self._reading, not (self._form.children or self._keeper.is_offering))

    def _draft(self, number: int, question: int | None, lang: str) -> QuestionDraft:
        step = self._lesson.steps[number]
        if question is None:
            return QuestionDraft(step)
        return QuestionDraft(step, step.questions[question], editing.question_lines(self._text, number, question, lang))

    def _read(self, content: Any) -> QuestionDraft:
        match content:
            case {"step": int(number), "question": int() | None as question, "lang": str(lang), "draft": kept}:
                with suppress(IndexError):
                    draft = self._draft(number, question, lang)
                    draft.take_up(kept)
                    return draft
        raise damaged_draft()

    def _resume(self, entry: KeptWork) -> None:
        content = entry.content
        self._steps.value = content["step"]
        self._show(content["question"])
        self._keeper.begin(new_id(), entry)
        self._keeper.keep(content)
        form = self._open_form(self._read(content), content["question"], content["lang"])
        if begun := content.get("building"):
            form.build(begun)

    def _write(self, question: int | None) -> None:
        self.keep_title()
        self._keeper.ask(False)
        self._open_form(self._draft(self._steps.value, question, self._lesson.lang), question, self._lesson.lang)

    def _open_form(self, draft: QuestionDraft, question: int | None, lang: str) -> QuestionForm:
        say, number, guarded = self._say, self._steps.value, self._panel.guarded
        step = self._lesson.steps[number]
        others = [Button(say("Cancel"), guarded(self._close_form))]
        if question is not None:
            removed = partial(editing.without_question, self._text, number, question)
            others.append(Button(say("Remove it"), guarded(lambda: self._save(removed()))))

        def place_of_draft(questions: tuple[Question, ...]) -> int | None:
            return next(
                (
                    place
                    for place, each in reversed(list(enumerate(questions)))
                    if each not in step.questions and each.text == " ".join(draft.text.split())
                ),
                question,
            )

        def save() -> None:
            self._save(editing.with_question(self._text, number, question, draft.block()), place_of_draft)

        def keep() -> None:
            where = {"step": number, "question": question, "lang": lang}
            self._keeper.keep({**where, "draft": draft.kept(), "building": form.board_being_built})

        form = QuestionForm(self._panel, draft, self._lesson.game, save, others)
        form.on_change = keep
        set_children(self._form, [html(f"<h2>{escape(step.title)}</h2>"), form])
        self._show_one_part()
        return form

    def keep_title(self) -> None:
        """Before anything else is done, since a title that is typed looks saved."""
        if " ".join(self._title.value.split()) != self._lesson.title:
            self._save(editing.with_title(self._text, self._title.value), lambda _: self._in_sight)

    def _save(self, text: str, question: Callable[[tuple[Question, ...]], int | None] = lambda _: None) -> None:
        read_written(text, self._say.lang)
        self._on_change(text)
        self.show_text(text, question)
        self._keeper.keys = [key_of(_label(text))]


def _label(text: str) -> str:
    return repr(("unsaved question", text))
