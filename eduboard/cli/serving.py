"""What the commands that serve pages share: where to listen, the token, and the QR code in the terminal."""

from __future__ import annotations

import ipaddress
import os
import secrets
from pathlib import Path

import click

from eduboard import links
from eduboard.cli import adapters, options, terminal
from eduboard.cli.options import Command
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import N_, Words
from eduboard.lessons.own_lessons import OwnLessons
from eduboard.live.network import Address, Network

LOOPBACK = "127.0.0.1"
SHORTEST_TOKEN = 16
WARM_ALONE, WARM_FOR_A_CLASS = 2, 30


def server_options(command: Command) -> Command:
    """``room``, ``address``, ``most_pages``, ``port`` and ``browser``."""
    pages = click.IntRange(1, 1000)
    for option in (
        options.browser,
        options.port,
        click.option("--most-pages", type=pages, default=60, show_default=True, help="Pages open at once."),
        click.option("--address", help="With --room: answer only at this one of the computer's IPv4 addresses."),
        click.option("--room", is_flag=True, help="Serve the room's network, and not only this computer."),
    ):
        command = option(command)
    return command


def network_for(room: bool, address: str | None, folder: Path) -> Network:
    """``folder`` keeps the teacher's choice of address."""
    if address and not room:
        raise click.UsageError("--address needs --room.")
    return Network(adapters.room_addresses(address) if room else (Address(LOOPBACK),), folder / "address.json")


def warm_for(room: bool) -> int:
    return WARM_FOR_A_CLASS if room else WARM_ALONE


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


def print_links(teachers: str, pupils: str, is_in_room: bool, say: Words) -> None:
    click.echo(say("Your page. Keep this link to yourself:") + f"\n  {teachers}")
    click.echo(say("The pupils' link:") + f"\n  {pupils}")
    if is_in_room:
        address, code = links.short_way(pupils)
        click.echo(say("With no camera, pupils go to {address} and type the code {code}.", address=address, code=code))
        click.echo(say("Anyone on this network who has the pupils' link or that code can join. It is not encrypted."))


def print_addresses(network: Network, say: Words) -> None:
    if len(network.addresses) > 1:
        others = ", ".join(each.label for each in network.addresses if each != network.chosen())
        advice = N_("If no tablet gets through, switch the address beside the QR code on your page, to: {others}")
        click.echo(say(advice, others=others))
    if ipaddress.ip_address(host := network.chosen().host).is_global:
        warning = N_("The internet may be able to reach {host}. Nobody gets in without a link or the code.")
        click.echo(say(warning, host=host))
