"""The page that gives a teacher's puzzle to a class: as a link, a code or a sheet."""

from __future__ import annotations

from html import escape
from typing import Any

from eduboard.context import APP, Context
from eduboard.core.errors import EduboardError
from eduboard.export.paper.own_puzzle import puzzle_pages
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.i18n.words import Words
from eduboard.links import Destination
from eduboard.widgets.class_link import link_markup, paragraph, printed_qr
from eduboard.widgets.controls import copy_box, group, html, print_link
from eduboard.widgets.puzzles.feedback import change_list


def share_page(context: Context, say: Words, hand_in: PuzzleWork) -> Any:
    asked = hand_in.puzzles
    code, (puzzle,) = PuzzleWork.blank(asked).code(), asked.puzzles
    link, linking = _link(context, say, code)
    pages = puzzle_pages(asked, say.lang, printed_qr(say, link))
    sheets = (
        print_link(say("Worksheet"), "puzzle-worksheet.html", pages["worksheet"].encode()),
        print_link(say("Answer key"), "puzzle-key.html", pages["key"].encode()),
    )
    about = (
        f"<h2>{escape(say.tell(puzzle.question))}</h2>{change_list(say, asked.changes(puzzle))}"
        f'<h3>{escape(say("On paper"))}</h3><div class="eb-copying">{"".join(sheets)}</div>'
        f"<h3>{escape(say('The code'))}</h3>"
        + paragraph(say("It opens in any box that takes a code, and holds no answer. Keep it to use the puzzle again."))
        + copy_box(code, say("The code"), say("Copy"))
    )
    linking = f"<h2>{escape(say('The link for your class'))}</h2>{linking}"
    return group((html(about), html(linking, "eb-class-link")), "eb-teacher-page")


def _link(context: Context, say: Words, code: str) -> tuple[str | None, str]:
    if context.classes_folder:
        return None, paragraph(say("In a live class a link leads only to the lesson. Share the code instead."))
    try:
        place = Destination.checked(code=code, lang=say.lang)
    except EduboardError as error:
        return None, paragraph(say.tell(error.plain))
    link = context.link_to(place)
    if link is None and context.notebook != APP:
        advice = say(
            "A notebook has no address that a class could open. Give each group the code, to paste under “Open a code” "
            "on the app's front page or into a table's box. For a link, open this position in the app's editor."
        )
        return None, paragraph(advice)
    return link, link_markup(say, place, link)
