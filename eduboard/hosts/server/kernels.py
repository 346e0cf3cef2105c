"""Starts kernels, keeps some ready, and ends them."""

from __future__ import annotations

import asyncio
import multiprocessing
import os
import pickle
import socket
import sys
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any

import psutil

from eduboard.hosts.kernel.bell import NEWS
from eduboard.hosts.kernel.process import LENGTH, WARM_UP, Order, framed, run

# On Linux each kernel is a copy of one warm process. Forking is unsafe on macOS, and Windows has none.
START_METHOD = "forkserver" if sys.platform == "linux" else "spawn"
WARMING_PAUSE_SECONDS = 0.1
# A kernel ends when its line is closed. One that is too busy to notice is killed after this long.
ENDING_SECONDS = 2
# So low that a whole class in the lab leaves the teacher's page and the server most of a core.
LOW_PRIORITY = getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 15)


class Kernel:
    """Its methods raise ``ConnectionError`` once it has ended."""

    def __init__(self, process: BaseProcess, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        self._process, self._reader, self._writer = process, reader, writer

    @property
    def has_ended(self) -> bool:
        return self._reader.at_eof() or self._writer.is_closing()

    async def open(self, order: Order) -> str:
        """Make the page's widget, and return its id."""
        await self.send(pickle.dumps(order))
        return (await self.receive()).decode()

    async def send(self, frame: bytes) -> None:
        self._writer.write(framed(frame))
        await self._writer.drain()

    def wake(self) -> None:
        """It does not wait, so that one busy page delays no other."""
        if not self.has_ended:
            self._writer.write(framed(NEWS))

    def give_way(self) -> None:
        with suppress(psutil.Error):  # It has ended, or has a lower priority already.
            psutil.Process(self._process.pid).nice(LOW_PRIORITY)

    async def receive(self) -> bytes:
        try:
            return await self._reader.readexactly(*LENGTH.unpack(await self._reader.readexactly(LENGTH.size)))
        except asyncio.IncompleteReadError:
            raise ConnectionError("The kernel has ended.") from None

    def end(self) -> None:
        self._writer.transport.abort()
        asyncio.get_running_loop().call_later(ENDING_SECONDS, self._kill)

    def _kill(self) -> None:
        if self._process.is_alive():
            self._process.kill()


def end_all() -> None:
    """Afterwards no kernel has a file open."""
    for process in multiprocessing.active_children():
        process.kill()
        process.join()


class Kernels:
    def __init__(self, modules: Iterable[str]) -> None:
        self._modules = [WARM_UP, *modules]
        self._context: Any = multiprocessing.get_context(START_METHOD)
        if START_METHOD == "forkserver":
            self._context.set_forkserver_preload(self._modules)
        self._ready: list[Kernel] = []
        self._waiting = 0
        # More at once would make every page as late as the last.
        self._cores = asyncio.Semaphore(os.cpu_count() or 1)
        self._starter = ThreadPoolExecutor(1)

    async def take(self) -> Kernel:
        self._waiting += 1
        try:
            async with self._cores:
                self._drop_ended()
                return self._ready.pop() if self._ready else await self._start()
        finally:
            self._waiting -= 1

    async def keep_warm(self, wanted: Callable[[], int]) -> None:
        """For good: one at a time, and never while a page waits."""
        while True:
            self._drop_ended()
            if len(self._ready) < wanted() and not self._waiting:
                with suppress(OSError):
                    self._ready.append(await self._start())
                    await asyncio.sleep(WARMING_PAUSE_SECONDS)
                    continue
            await asyncio.sleep(1)

    def _drop_ended(self) -> None:
        for kernel in [kernel for kernel in self._ready if kernel.has_ended]:
            self._ready.remove(kernel)
            kernel.end()

    async def _start(self) -> Kernel:
        ours, theirs = socket.socketpair()
        with theirs:
            process = self._context.Process(target=run, args=(theirs, self._modules), daemon=True)
            try:
                await asyncio.get_running_loop().run_in_executor(self._starter, process.start)
            except (OSError, EOFError) as error:
                ours.close()
                raise ConnectionError(f"A kernel could not start: {error}") from error
        kernel = Kernel(process, *await asyncio.open_connection(sock=ours))
        try:
            await kernel.receive()
        except ConnectionError:
            kernel.end()
            raise
        return kernel
