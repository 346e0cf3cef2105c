"""A kernel's life, and its line to the server.

The line carries frames, each after its length. The kernel sends an empty one when it is ready, gets an ``Order``, and
answers with its widget's id. All later frames are the page's own websocket messages, or its bell's.
"""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import pickle
import pkgutil
import signal
import socket
import struct
import threading
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from importlib import import_module
from typing import NamedTuple

from eduboard.context import Context
from eduboard.hosts.kernel.bell import NEWS, KernelBell

LENGTH = struct.Struct("<I")
# Importing it does all that can be done before a page is asked for.
WARM_UP = "eduboard.hosts.kernel.warm_up"


class Order(NamedTuple):
    """``page`` is "module:callable". It is called with the context, and gives the widget to show."""

    page: str
    context: Context


def framed(content: bytes) -> bytes:
    return LENGTH.pack(len(content)) + content


def run(line: socket.socket, modules: Sequence[str]) -> None:
    # Ctrl+C goes to every process of the terminal, and is the server's to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    for module in modules:
        import_module(module)
    line.setblocking(True)
    asyncio.run(_serve(line))


def _end_with_the_server() -> None:
    """Also when the server is killed, and however busy this kernel is."""
    if server := multiprocessing.parent_process():
        server.join()
        os._exit(0)


async def _serve(line: socket.socket) -> None:
    from eduboard.hosts.kernel.messages import MESSENGER

    sending, frames = threading.RLock(), _frames(line)

    def send(content: bytes) -> None:
        with sending, suppress(OSError):  # The next read finds the line closed too.
            line.sendall(framed(content))

    async def receive() -> bytes:
        return await asyncio.to_thread(next, frames, b"")

    send(b"")
    if first := await receive():
        # Only the server writes this frame, before any page can send.
        order: Order = pickle.loads(first)
        rung: list[bytes] = []
        bell = KernelBell(rung.append)
        widget = pkgutil.resolve_name(order.page)(replace(order.context, bell=bell))
        for frame in (widget.model_id.encode(), *rung):
            send(frame)
        MESSENGER.send = bell.send = send
        while frame := await receive():
            if frame == NEWS:
                bell.on_news()
            else:
                MESSENGER.hear(frame)


def _frames(line: socket.socket) -> Iterator[bytes]:
    with suppress(OSError, struct.error), line.makefile("rb") as stream:
        while True:
            yield stream.read(*LENGTH.unpack(stream.read(LENGTH.size)))
