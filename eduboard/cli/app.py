"""``eduboard app``"""

from __future__ import annotations

import webbrowser
from pathlib import Path
from typing import Any

import click

from eduboard import links
from eduboard.cli import options, serving
from eduboard.lessons.own_lessons import OwnLessons


@click.command()
@serving.server_options
@options.destination
def command(
    room: bool, address: str | None, most_pages: int, port: int | None, browser: bool, qr: Path | None, **chosen: Any
) -> None:
    """Serve the lessons, games, tours, puzzles and lab with no code in sight.

    The link holds a token, new for each run unless you set JUPYTER_TOKEN.
    """
    own = OwnLessons()
    place = options.read_destination(chosen, own)
    host, token = serving.host_for(room, address), serving.chosen_token()

    def announce(served_at: list[str]) -> None:
        link = links.app_link(served_at[0], place)
        if qr:
            options.write_qr(qr, link, place, own)
        if room:
            serving.print_qr(link)
        click.echo(f"eduboard is at\n  {link}\nStop it with Ctrl+C.")
        if browser:
            webbrowser.open(link)

    from eduboard.hosts.server import Door, serve

    door = Door(token, "eduboard.pages.front:FrontPage")
    serve(host, port, [door], most_pages, announce, own.texts().values(), serving.warm_for(room))
