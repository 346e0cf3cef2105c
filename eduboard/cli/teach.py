"""``eduboard teach``"""

from __future__ import annotations

import webbrowser
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import click

from eduboard import links
from eduboard.cli import options, serving
from eduboard.core.errors import EduboardError
from eduboard.hosts import folders
from eduboard.i18n.words import N_, Words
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
    help="Keep the classes and your own lessons here. Otherwise in your user's data folder.",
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
    path = (folder or folders.data_folder() / "classes").resolve()
    network, classes = serving.network_for(room, address, path), ClassFolder(path)
    lessons = classes.path / "lessons" if folder else folders.lessons_folder()
    with classes.claimed() as is_ours:
        if not is_ours:
            _lead_to_running(classes, place, browser, place.lesson is not None or new_links)
            return
        keys = classes.new_keys() if new_links else classes.keys()

        # Only once the port is ours, so that a start that fails changes nothing.
        def announce(served_at: list[str]) -> None:
            teachers, pupils = (links.app_link(each, place.front_page()) for each in served_at)
            host, can_switch = network.chosen().host, len(network.addresses) > 1
            classes.keep_keys(keys._replace(port=urlsplit(teachers).port, host=host, can_switch=can_switch))
            say = Words(place.lang)
            serving.print_links(teachers, pupils, room, say)
            serving.print_addresses(network, say)
            serving.keep_lessons(own, lessons)
            _open_class(classes, place, own)
            click.echo(say("Classes are kept in {folder}", folder=str(classes.path)))
            click.echo(say("Stop it with Ctrl+C."))
            if browser:
                webbrowser.open(teachers)

        from eduboard.hosts.server import Door, serve

        doors = (
            Door(keys.teacher, "eduboard.pages.teacher.class_page:open_page", is_teachers=True),
            Door(keys.pupils, "eduboard.pages.pupil.pupil_page:open_page", gives_way=True, place=place.front_page()),
        )
        serve(network, port or keys.port, doors, most_pages, announce, lessons, serving.warm_for(room), classes.path)
        classes.put_away()


def _open_class(classes: ClassFolder, place: Destination, own: OwnLessons) -> None:
    """One that is damaged does not stop the server, since the teacher's page leads to the others."""
    say = Words(place.lang)
    try:
        with closing(classes.current()) as file:
            classes.make_ready(file)
            if place.lesson is not None:
                form = place.form_of(place.whole_lesson(own))
                earlier = assignment.earlier_giving(file, form)
                if not assignment.set_at_start(file, own.text_of(place.lesson), form):
                    click.echo(say("This --lesson was given at the last start too, so the class goes on where it was."))
                elif earlier and earlier.id != file.state.giving:
                    click.echo(say("The class starts this lesson afresh. Any earlier answers to it are under Unit."))
            click.echo(say.tell(assignment.current(file, say.lang).title))
            if count := len(roster.in_class(file)):
                told = (
                    N_("Your last class, {name}, goes on, with {count} in it. For another, press Classes.")
                    if file.state.name
                    else N_("Your last class goes on, with {count} in it. For another, press Classes.")
                )
                click.echo(say(told, name=file.state.name, count=count))
    except EduboardError as error:
        click.echo(say("{cause} On your page, open another class or start a new one.", cause=error.message), err=True)


def _lead_to_running(classes: ClassFolder, place: Destination, browser: bool, asks_for_changes: bool) -> None:
    keys, say = classes.keys(), Words(place.lang)
    click.echo(say("eduboard teach is already running for this folder, and goes on as it was."))
    if asks_for_changes:
        click.echo(say("Give a lesson on your page. For new links, stop it first."))
    if keys.port:
        served_at = (f"http://{keys.host}:{keys.port}/?token={token}" for token in (keys.teacher, keys.pupils))
        teachers, pupils = (links.app_link(each, place.front_page()) for each in served_at)
        if keys.can_switch:
            pupils = serving.network_for(True, None, classes.path).in_link(pupils)
        serving.print_links(teachers, pupils, not links.is_on_this_computer(pupils), say)
        if browser:
            webbrowser.open(teachers)
