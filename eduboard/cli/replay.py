"""``eduboard replay``: a game as a page that needs no kernel."""

from __future__ import annotations

import os
import sys
from pathlib import Path

import click

from eduboard.cli import options
from eduboard.core.errors import EduboardError
from eduboard.formats import codes, envelope, records, textfiles


@click.command("replay")
@click.argument("file_or_code", nargs=-1, required=True)
@options.lang
@click.option(
    "-o",
    "--output",
    type=click.Path(dir_okay=False, path_type=Path),
    help="The page to write. Otherwise a new file here, such as forest-replay.html.",
)
def command(file_or_code: tuple[str, ...], lang: str, output: Path | None) -> None:
    """Write a game as one HTML page that steps through it offline.

    Give a saved file or a code, or - to read either from standard input.
    """
    from eduboard.export.replay.page import replay_page

    # A pasted code with spaces in it arrives as several arguments.
    source = " ".join(file_or_code)
    if source == "-":
        game = records.loads(sys.stdin.buffer.read(textfiles.MOST_BYTES + 1))
    elif os.path.exists(source) or not envelope.find_codes(source):
        game = records.loads(textfiles.read(source))
        if output and os.path.exists(output) and output.samefile(source):
            raise EduboardError("{name} is the saved game itself. Give the page another name.", name=source)
    else:
        game = codes.read_game(source)
    output = output or _unused_name(game.name)
    textfiles.write_atomically(output, replay_page(game, lang))
    click.echo(f"Wrote {output}")


def _unused_name(game: str) -> Path:
    path, number = Path(f"{game}-replay.html"), 1
    while path.exists():
        number += 1
        path = Path(f"{game}-replay-{number}.html")
    return path
