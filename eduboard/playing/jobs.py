"""Long work that leaves the kernel free to answer taps."""

from __future__ import annotations

import asyncio
import threading
import time
from collections.abc import Callable, Generator
from typing import Any

# A job yields None to let taps in, or a number of seconds to pause for.
Job = Generator[float | None, None, Any]
# How long a job may keep the kernel before taps get their turn.
_SLICE_SECONDS = 0.02
# JupyterLab 4.4 to 4.6 has ipykernel 7 handle taps on a thread of their own, while a cell runs.
# Every tap, and every step of a job, holds this.
ONE_AT_A_TIME = threading.RLock()


class Jobs:
    """One owner's jobs, by name. ``on_error`` hears whatever one of them raises."""

    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._tasks: dict[str, asyncio.Task[None]] = {}

    def start(self, name: str, job: Job) -> None:
        """Run a job on the kernel's event loop, in place of the last one of that name. With no loop, run it now."""
        self.stop(name)
        try:
            self._tasks[name] = asyncio.get_running_loop().create_task(self._drive(name, job))
            return
        except RuntimeError:
            pass
        try:
            list(job)
        except Exception as error:
            self._on_error(error)

    async def _drive(self, name: str, job: Job) -> None:
        since = time.monotonic()
        while True:
            with ONE_AT_A_TIME:
                if self._tasks.get(name) is not asyncio.current_task():
                    return
                try:
                    pause = next(job)
                except StopIteration:
                    return
                except Exception as error:
                    self._on_error(error)
                    return
            if pause or time.monotonic() - since > _SLICE_SECONDS:
                # Not sleep(0): the kernel needs several turns of the loop to read one message.
                await asyncio.sleep(pause or 0.002)
                since = time.monotonic()

    def is_running(self, name: str) -> bool:
        return name in self._tasks and not self._tasks[name].done()

    def stop(self, *names: str) -> None:
        """Stop these jobs, or with no name all."""
        with ONE_AT_A_TIME:
            for name in names or tuple(self._tasks):
                if (task := self._tasks.pop(name, None)) and not task.done():
                    task.get_loop().call_soon_threadsafe(task.cancel)
