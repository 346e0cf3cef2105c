"""The server's life, from its port to Ctrl+C."""

from __future__ import annotations

import asyncio
import logging
import os
import signal
import socket
import sys
import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets

from eduboard.context import APP, Context
from eduboard.core.errors import EduboardError
from eduboard.hosts import jupyter
from eduboard.hosts.assets import Assets
from eduboard.hosts.server.handlers import application
from eduboard.hosts.server.kernels import Kernels, end_all
from eduboard.hosts.server.room import Door, Room
from eduboard.live.folder import ClassFolder
from eduboard.live.network import Address, Network

USUAL_PORTS = range(8866, 8966)
# Kernels that stay ready once the class is in, for reloads and latecomers.
SPARE_KERNELS = 3
# Three for its kernel, its websocket, and on average two other connections of its browser.
FILES_A_PAGE = 6
FILES_BESIDES = 50
BACKLOG = 1024
SECONDS_BETWEEN_CHECKPOINTS = 30
WANTED_FILES = 10240  # The most that macOS allows.


class _Server(HTTPServer):
    network: Network

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        if self.network.answers(stream.socket.getsockname()[0], address[0]):
            super().handle_stream(stream, address)
        else:
            stream.close()


def serve(
    network: Network,
    port: int | None,
    doors: Sequence[Door],
    most_pages: int,
    announce: Callable[[list[str]], None],
    lessons_folder: Path,
    warm: int = 0,
    classes_folder: Path | None = None,
) -> None:
    """Serve until interrupted. ``announce`` gets each door's link, at the chosen address, once it is open.

    ``doors`` are the teacher's and the pupils'. ``warm`` kernels are kept ready, less those in use. The only token that
    they learn is the pupils'.
    As with any use of ``multiprocessing``, a script that calls this needs a ``__main__`` guard.
    """
    assets, most_pages = Assets(), _pages_with_files(most_pages)
    chosen = network.chosen()
    first = _listen(chosen.host, port)
    port = first[0].getsockname()[1]
    sockets = {each: first if each == chosen else _listen_too(each, port) for each in network.addresses}
    answering = tuple(address for address, bound in sockets.items() if bound)
    links = [f"http://{chosen.host}:{port}/?{urlencode({'token': door.token})}" for door in doors]
    # Tornado warns of each request that is refused or malformed.
    logging.getLogger("tornado").setLevel(logging.ERROR)

    async def run(context: Context) -> None:
        kernels = Kernels(door.page.partition(":")[0] for door in doors)
        room = Room(kernels, most_pages, context)
        # No request has a body, and a browser's idle connections would use up the open files.
        server = _Server(application(list(doors), room, assets), max_body_size=4096, idle_connection_timeout=5)
        server.network = context.network or network
        for bound in sockets.values():
            server.add_sockets(bound)

        def wanted() -> int:
            return max(min(warm, SPARE_KERNELS), min(warm, most_pages) - len(room.counted))

        work = asyncio.gather(kernels.keep_warm(wanted), room.keep_tidy(), _keep_whole(classes_folder))
        with suppress(NotImplementedError, RuntimeError):  # On Windows, and off the main thread.
            asyncio.get_running_loop().add_signal_handler(signal.SIGTERM, work.cancel)
            # The terminal's window is closed. Under nohup that is no reason to stop.
            if signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
                asyncio.get_running_loop().add_signal_handler(signal.SIGHUP, work.cancel)
        try:
            await work
        finally:
            # A page that heard that its kernel has ended would load again, and be left on the browser's error page.
            server.stop()
            await server.close_all_connections()
            end_all()

    with (
        tempfile.TemporaryDirectory(prefix="eduboard-", ignore_cleanup_errors=True) as folder,
        suppress(KeyboardInterrupt, asyncio.CancelledError),
    ):
        context = Context(
            notebook=APP,
            address=links[-1],
            keeps_work=jupyter.keeps_work(),
            work_folder=Path(folder, "autosave"),
            lessons_folder=lessons_folder,
            classes_folder=classes_folder,
            network=replace(network, addresses=answering, arrivals_folder=Path(folder, "arrivals")),
        )
        announce(links)
        # Kernels inherit the environment.
        for name, value in list(os.environ.items()):
            if name == "JUPYTER_TOKEN" or any(door.token in value for door in doors):
                del os.environ[name]
        with _working_in(folder):
            asyncio.run(run(context))


async def _keep_whole(classes_folder: Path | None) -> None:
    while classes_folder:
        await asyncio.sleep(SECONDS_BETWEEN_CHECKPOINTS)
        await asyncio.to_thread(ClassFolder(classes_folder).checkpoint)


@contextmanager
def _working_in(folder: str) -> Iterator[None]:
    """Kernels start there, and so can neither read nor import the teacher's files by accident."""
    before = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def _listen(host: str, port: int | None) -> list[socket.socket]:
    for each in [port] if port else USUAL_PORTS:
        try:
            return bind_sockets(each, host, backlog=BACKLOG)
        except OSError as error:
            cause = error.strerror
    raise EduboardError(
        "Port {port} of {host} cannot be used: {cause}. Try another --port.", port=str(each), host=host, cause=cause
    )


def _listen_too(address: Address, port: int) -> list[socket.socket]:
    """A spare address that cannot be used is no reason to keep the class waiting."""
    try:
        return bind_sockets(port, address.host, backlog=BACKLOG)
    except OSError as error:
        print(f"Port {port} of {address.label} cannot be used, so it is left out: {error.strerror}.", file=sys.stderr)
        return []


def _pages_with_files(most_pages: int) -> int:
    """Raise the limit on open files, which is 256 on macOS. Where it cannot be raised, fewer pages are let in."""
    if sys.platform == "win32":
        return most_pages
    import resource

    limit, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_FILES if hard == resource.RLIM_INFINITY else min(WANTED_FILES, hard)
    if 0 <= limit < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            limit = wanted
    if limit < 0 or (fitting := max(1, (limit - FILES_BESIDES) // FILES_A_PAGE)) >= most_pages:
        return most_pages
    print(f"This computer allows {limit} open files, so only {fitting} pages can be open at once.", file=sys.stderr)
    return fitting
