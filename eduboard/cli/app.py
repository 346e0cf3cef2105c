"""``eduboard app``"""

from __future__ import annotations

import secrets
import webbrowser
from pathlib import Path
from typing import Any

import click

from eduboard import links
from eduboard.cli import options, serving
from eduboard.hosts import folders
from eduboard.i18n.words import Words
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.links import Destination


@click.command()
@serving.server_options
@options.destination
def command(
    room: bool, address: str | None, most_pages: int, port: int | None, browser: bool, qr: Path | None, **chosen: Any
) -> None:
    """Serve the lessons, games, tours, puzzles and lab with no code in sight.

    It prints the teacher's link and the pupils'. Each holds a token, new for each run. JUPYTER_TOKEN sets the pupils'.
    """
    own = OwnLessons()
    asked = options.read_destination(chosen, own)
    is_for_teacher = asked.page in links.TEACHERS_PAGES
    place = asked.front_page() if is_for_teacher else asked
    network, token = serving.network_for(room, address, folders.data_folder()), serving.chosen_token()
    lessons, say = folders.lessons_folder(), Words(place.lang)

    def announce(served_at: list[str]) -> None:
        serving.keep_lessons(own, lessons)
        teachers = links.app_link(served_at[0], asked if is_for_teacher else Destination(lang=place.lang))
        pupils = links.app_link(served_at[1], place)
        if qr:
            options.write_qr(qr, pupils, place, own)
        if room:
            serving.print_qr(pupils)
        serving.print_links(teachers, pupils, room, say)
        serving.print_addresses(network, say)
        click.echo(say("Stop it with Ctrl+C."))
        if browser:
            webbrowser.open(teachers if is_for_teacher else pupils)

    from eduboard.hosts.server import Door, serve

    teachers_page = "room_page:RoomPage" if room else "teacher_page:TeacherPage"
    doors = (
        Door(secrets.token_hex(16), f"eduboard.pages.teacher.{teachers_page}", is_teachers=True),
        Door(token, "eduboard.pages.front.front_page:FrontPage", place=place),
    )
    serve(network, port, doors, most_pages, announce, lessons, serving.warm_for(room))
