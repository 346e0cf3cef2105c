"""What the commands that serve pages share: where to listen, the token, and the QR code in the terminal."""

from __future__ import annotations

import ipaddress
import os
import secrets
import socket
from pathlib import Path

import click
import platformdirs
import psutil

from eduboard import links
from eduboard.cli import options, terminal
from eduboard.cli.options import Command
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.lessons.own_lessons import OwnLessons

LOOPBACK = "127.0.0.1"
SHORTEST_TOKEN = 16
# A room's network is most likely in the first range; containers and VPNs like the later ones.
LOCAL_NETWORKS = tuple(map(ipaddress.ip_network, ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")))
WARM_ALONE, WARM_FOR_A_CLASS = 2, 30


def server_options(command: Command) -> Command:
    """``room``, ``address``, ``most_pages``, ``port`` and ``browser``."""
    pages = click.IntRange(1, 1000)
    for option in (
        options.browser,
        options.port,
        click.option("--most-pages", type=pages, default=60, show_default=True, help="Pages open at once."),
        click.option("--address", help="With --room: which of this computer's IPv4 addresses the tablets can reach."),
        click.option("--room", is_flag=True, help="Serve the room's network, and not only this computer."),
    ):
        command = option(command)
    return command


def host_for(room: bool, address: str | None) -> str:
    if address and not room:
        raise click.UsageError("--address needs --room.")
    return room_address(address, own_addresses()) if room else LOOPBACK


def warm_for(room: bool) -> int:
    return WARM_FOR_A_CLASS if room else WARM_ALONE


def data_folder() -> Path:
    return platformdirs.user_data_path("eduboard", False)


def keep_lessons(given: OwnLessons, folder: Path) -> None:
    """A lesson's file that the command was given joins the teacher's own, once: it may have been edited there since."""
    own = OwnLessons(folder)
    for each in given.listed():
        if not own.knows(each.name):
            own.add(each.text)


def chosen_token() -> str:
    """The user's JUPYTER_TOKEN, or else a new one."""
    token = os.environ.get("JUPYTER_TOKEN") or secrets.token_hex(16)
    if len(token) < SHORTEST_TOKEN:
        raise EduboardError("JUPYTER_TOKEN must be at least {least} characters long.", least=SHORTEST_TOKEN)
    return token


def print_qr(link: str) -> None:
    import segno

    segno.make_qr(link).terminal(compact=terminal.can_show("▀▄█"), border=2)


def print_links(teachers: str, pupils: str, is_in_room: bool) -> None:
    click.echo(f"Your page. Keep this link to yourself:\n  {teachers}\nThe pupils' link:\n  {pupils}")
    if is_in_room:
        click.echo("With no camera, pupils go to {} and type the code {}.".format(*links.short_way(pupils)))
        click.echo("Anyone on this network who has the pupils' link or that code can join. It is not encrypted.")


def own_addresses() -> list[str]:
    up = {name for name, card in psutil.net_if_stats().items() if card.isup}
    cards = [addresses for name, addresses in psutil.net_if_addrs().items() if name in up]
    return [found.address for addresses in cards for found in addresses if found.family == socket.AF_INET]


def room_address(asked: str | None, own: list[str]) -> str:
    """One address and never all: a laptop may be on a public network too."""
    if asked:
        return checks.one_of(asked, "--address", own)
    local = [address for network in LOCAL_NETWORKS for address in own if ipaddress.ip_address(address) in network]
    if not local:
        raise EduboardError(
            "This computer is on no private network. Join the room's Wi-Fi, or choose an --address from: {choices}.",
            choices=own,
        )
    if len(local) > 1:
        click.echo(f"If the tablets cannot connect, try --address with one of: {', '.join(local[1:])}", err=True)
    return local[0]
