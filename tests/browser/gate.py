"""Keeps a kernel busy for just as long as a test wants, where a sleep would race the test."""

from contextlib import contextmanager
from pathlib import Path

from browser.servers import wait_until


class Gate:
    def __init__(self, folder):
        self._reached, self._opened = Path(folder, "gate reached"), Path(folder, "gate opened")
        # An expression for the kernel.
        self.stop_here = f"__import__('browser.gate').gate.Gate({str(folder)!r}).wait()"

    def wait(self):
        self._reached.touch()
        wait_until(self._opened.exists, "the gate to open")

    @contextmanager
    def holding(self):
        """The block runs while the kernel stands at the gate."""
        try:
            wait_until(self._reached.exists, "the kernel to reach the gate")
            yield
        finally:
            self._opened.touch()
