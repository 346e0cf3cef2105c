"""The kit as HTML pages, none of which needs a network or another file."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from functools import partial

from eduboard.core import checks
from eduboard.core.chance import MAX_SEED
from eduboard.core.errors import EduboardError
from eduboard.export.paper.link import lesson_link
from eduboard.export.paper.sheets import Sheets
from eduboard.export.templates import TEMPLATES
from eduboard.games import registry
from eduboard.games.puzzle_sets import HARDEST_LEVEL
from eduboard.i18n.words import Words
from eduboard.lessons.course import FILES, built_in
from eduboard.lessons.model import Lesson
from eduboard.scene import ink

INDEX = "index.html"
SHEETS = ("plan", "worksheet", "key")


def kit_pages(
    lessons: Sequence[int | Lesson] = tuple(FILES),
    lang: str = "en",
    seed: int = 1,
    level: int = 1,
    link: str | None = None,
) -> dict[str, str]:
    """Pages by file name. With the default seed and level, the puzzles are those on screen.

    ``link`` is the address of the app, or of its page on Binder. Each plan gets it with its own lesson added.
    The index holds every sheet, since a teacher on Binder downloads files one at a time. Each sheet is also a
    page of its own, so that a worksheet can be handed out without its key.
    """
    say = Words(checks.language(lang))
    opened = [lesson if isinstance(lesson, Lesson) else built_in(lesson, say.lang) for lesson in lessons]
    if sum(lesson.number is None for lesson in opened) > 1:
        raise EduboardError("A kit holds only one lesson of your own.")
    chosen = sorted({lesson.number: lesson for lesson in opened}.values(), key=lambda lesson: lesson.number or 0)
    seed = checks.whole_number(seed, "seed", 0, MAX_SEED)
    level = checks.whole_number(level, "level", 1, HARDEST_LEVEL)
    printed = [Sheets(lesson, say, seed, level, lesson_link(link, lesson) if link else None) for lesson in chosen]
    page = partial(_page, say, seed, level)
    pages = {f"{each.name}-{sheet}.html": page([each], [sheet]) for each in printed for sheet in SHEETS}
    beside = family_files() if [lesson.number for lesson in chosen] == list(FILES) else {}
    family = {name: say(registry.engine(game).title) for game, name in beside.items()}
    return {INDEX: page(printed, SHEETS, has_index=True, family=family), **pages}


def family_files() -> dict[str, str]:
    """The file of each game's rules and aid cards, which lies beside the whole course's kit."""
    return {game: f"family-{game}.html" for game in registry.game_names() if registry.spec(game).load_family}


def sheet_page(lesson: Lesson, sheet: str, lang: str, link: str | None) -> tuple[str, str]:
    """One sheet's file name and page, with the puzzles that are on screen. ``link`` opens this very lesson."""
    say = Words(lang)
    printed = Sheets(lesson, say, 1, 1, link)
    return f"{printed.name}-{sheet}.html", _page(say, 1, 1, [printed], [sheet])


def _page(
    say: Words,
    seed: int,
    level: int,
    lessons: list[Sheets],
    sheets: Sequence[str],
    has_index: bool = False,
    family: Mapping[str, str] | None = None,
) -> str:
    text = TEMPLATES.get_template("paper/templates/page.html").render(
        say=say,
        edition=say("Puzzles: seed {seed}, level {level}", seed=seed, level=level),
        fresh_command=f"eduboard worksheets --lang {say.lang} --seed {seed % MAX_SEED + 1}",
        lessons=lessons,
        sheets=sheets,
        has_index=has_index,
        family=family,
    )
    return ink.with_sprites(text)
