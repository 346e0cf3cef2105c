"""The first page of a lesson, and the last."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.core.errors import EduboardError
from eduboard.export import qr
from eduboard.formats.textfiles import file_stem
from eduboard.games import registry
from eduboard.lessons import hand_in_code
from eduboard.lessons.progress import LessonProgress
from eduboard.scene import prose
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import Box, Text, copy_box, download_link, group, html
from eduboard.widgets.lesson import markup
from eduboard.widgets.panel import Panel


class NameField(Text):
    def __init__(self, panel: Panel, progress: LessonProgress) -> None:
        label = panel.say("Your names or seat number")
        super().__init__(progress.name, description=label, classes="eb-lesson-name")
        self._progress, self._painted = progress, progress.name
        self.observe(panel.guarded(self._typed), "value")

    def _typed(self, _: object) -> None:
        self._painted = LessonProgress.tidied(self.value)
        if self._painted != self._progress.name:
            self._progress.set_name(self.value)

    def paint(self) -> None:
        """Only a name that was changed elsewhere is written here, since someone may be typing."""
        if self._painted != self._progress.name:
            self.value = self._progress.name


class TitlePage(Box):
    def __init__(self, panel: Panel, progress: LessonProgress, *controls: Any) -> None:
        """A live class gives no ``controls``: it knows the name, and has no earlier work to offer."""
        lesson = progress.lesson
        cover = registry.spec(lesson.game).presenter.cover
        picture = html(f'<div aria-hidden="true">{to_svg(cover.picture())}</div>' if cover else "", "eb-lesson-cover")
        self.name = next((control for control in controls if isinstance(control, NameField)), None)
        steps = html("<ol>" + "".join(f"<li>{escape(step.title)}</li>" for step in lesson.steps) + "</ol>")
        words = html(markup.introduction(lesson, panel.say), "eb-prose")
        parts = (picture, words, *controls, steps)
        super().__init__((group(parts),), classes="eb-lesson-end eb-lesson-title")

    def paint(self) -> None:
        if self.name:
            self.name.paint()


class HandInPage(Box):
    def __init__(self, panel: Panel, progress: LessonProgress) -> None:
        self._progress, self._say = progress, panel.say
        self.name, self._summary = NameField(panel, progress), html()
        self._square, self._code = html(classes="eb-lesson-square"), html()
        heading = html(f"<h1>{escape(panel.say('Hand in your work'))}</h1>")
        words = group((heading, self.name, self._summary, self._code))
        super().__init__((words, self._square), classes="eb-lesson-end eb-lesson-hand-in")

    def paint(self) -> None:
        progress, say = self._progress, self._say
        self.name.paint()
        self._summary.value = markup.summary(progress, say)
        try:
            if not progress.name:
                raise EduboardError("Fill in your names or seat number. Then your code appears here.")
            code = hand_in_code.write(progress)
        except EduboardError as error:
            self._square.value = ""
            self._code.value = f'<p class="eb-guessed" role="alert">{prose.sentence(say, error.plain)}</p>'
            return
        # A code is read as well without its dashes, which would be a sixth of the square.
        square = qr.to_svg(code.replace("-", ""), say("Your hand-in as a QR code"))
        advice = say("Your teacher can scan this.") if square else say("This is too long to scan. Copy or download it.")
        self._square.value = f"{square or ''}<p>{escape(advice)}</p>"
        name = file_stem(progress.name, progress.tag)
        link = download_link(say("Download"), f"{name}.txt", code.encode(), "text/plain")
        telling = escape(say("This is your hand-in code. Send it to your teacher."))
        self._code.value = f"<p>{telling}</p>{copy_box(code, say('Your hand-in code'), say('Copy'), link)}"
