"""``eduboard worksheets``: the teacher's kit, to print."""

from __future__ import annotations

import re
from pathlib import Path

import click

from eduboard.cli import options
from eduboard.core import checks
from eduboard.i18n.words import Words


@click.command("worksheets")
@options.lang
@click.option(
    "--lesson",
    "lessons",
    multiple=True,
    metavar="NUMBER|FILE",
    help="Only this lesson: a number from 0 to 9, or your own Markdown file. Repeat it for several.",
)
@click.option(
    "--link",
    metavar="ADDRESS",
    help="A link that 'eduboard app' or 'eduboard link' printed, in quotes. Each plan gets its lesson's QR code.",
)
@click.option("--seed", default=1, help="Another number gives a fresh set of puzzles. 1 gives those on screen.")
@click.option("--level", default=1, help="How hard the puzzles are, from 1 to 3.")
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Write the pages here. Otherwise in a folder such as eduboard-kit or eduboard-kit-zh-TW-seed-2.",
)
def command(lang: str, lessons: tuple[str, ...], link: str | None, seed: int, level: int, folder: Path | None) -> None:
    """Write each lesson's plan, worksheet and key, and each game's rules and aid cards, to print on A4.

    Pages from an earlier run are replaced, unless you have edited them. Your own files never are.
    """
    from eduboard.export.family_sheets.page import family_pages
    from eduboard.export.paper.folder import write_pages
    from eduboard.export.paper.pages import INDEX, kit_pages
    from eduboard.lessons import course

    lang = checks.language(lang)
    chosen = [int(one) if re.fullmatch(r"-?[0-9]{1,9}", one) else course.from_file(one, lang) for one in lessons]
    pages = kit_pages(chosen or tuple(course.FILES), lang, seed, level, link)
    folder = folder or _usual_folder(lang, seed, level)
    for_families = family_pages(Words(lang)) if chosen in ([], list(course.FILES)) else {}
    write_pages(folder, pages | for_families)
    if for_families:
        click.echo(f"The rules and aid cards are {' and '.join(for_families)}.")
    click.echo(
        f"Wrote {len(pages | for_families)} pages. Open this one in a web browser:\n{(folder / INDEX).absolute()}"
    )


def _usual_folder(lang: str, seed: int, level: int) -> Path:
    """One for each edition, so that a fresh set does not replace the key to sheets that are already printed."""
    edition = {lang: lang != "en", f"seed-{seed}": seed != 1, f"level-{level}": level != 1}
    return Path("-".join(["eduboard-kit", *(part for part, differs in edition.items() if differs)]))
