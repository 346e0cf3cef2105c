"""``eduboard teach``"""

from __future__ import annotations

import webbrowser
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import click
import platformdirs

from eduboard import links
from eduboard.cli import options, serving
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import Destination
from eduboard.live import assignment, roster
from eduboard.live.folder import ClassFolder


@click.command()
@click.option("--lesson", help="Give the class this lesson: its number, or your own lesson's file.")
@click.option("--short", is_flag=True, help="Give the lesson's 20-minute form.")
@options.lang
@serving.server_options
@click.option(
    "--folder",
    type=click.Path(file_okay=False, path_type=Path),
    help="Keep the classes here. Otherwise in your user's data folder.",
)
@click.option("--new-links", is_flag=True, help="Make new links. The old ones stop working.")
def command(
    lesson: str | None,
    short: bool,
    lang: str,
    room: bool,
    address: str | None,
    most_pages: int,
    port: int | None,
    browser: bool,
    folder: Path | None,
    new_links: bool,
) -> None:
    """Run a live class: pupils join by a QR code, and you see their answers and their tables.

    It carries on with your last class, at the same links.
    """
    own = OwnLessons()
    place = options.read_destination({"lesson": lesson, "short": short, "lang": lang}, own)
    host = serving.host_for(room, address)
    classes = ClassFolder((folder or platformdirs.user_data_path("eduboard", False) / "classes").resolve())
    keys = classes.new_keys() if new_links else classes.keys()

    # Only once the port is ours, so that a second start by mistake changes nothing in a class that is running.
    def announce(served_at: list[str]) -> None:
        teachers, pupils = (links.app_link(each, Destination(lang=place.lang)) for each in served_at)
        classes.keep_keys(keys._replace(port=urlsplit(teachers).port))
        with closing(classes.current()) as file:
            if place.lesson is not None:
                assignment.set_at_start(file, own.text_of(place.lesson), place.form_of(place.whole_lesson(own)))
            joined, title = len(roster.in_class(file)), assignment.current(file, "en").title
        click.echo(f"Your page. Keep this link to yourself:\n  {teachers}\nThe pupils' link:\n  {pupils}")
        if room:
            click.echo("Anyone on this network who has the pupils' link can join. It is not encrypted.")
        click.echo(title)
        if joined:
            click.echo(f"Your last class goes on, with {joined} in it. For another, press Classes, then New class.")
        click.echo(f"Classes are kept in {classes.path}\nStop it with Ctrl+C.")
        if browser:
            webbrowser.open(teachers)

    from eduboard.hosts.server import Door, serve

    doors = (
        Door(keys.teacher, "eduboard.pages.teacher.class_page:open_page", is_counted=False),
        Door(keys.pupils, "eduboard.pages.pupil.pupil_page:open_page"),
    )
    serve(
        host, port or keys.port, doors, most_pages, announce, own.texts().values(), serving.warm_for(room), classes.path
    )
