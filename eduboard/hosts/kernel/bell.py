"""A kernel's bell, which goes by way of the server. No message of Jupyter's starts as its frames do."""

from __future__ import annotations

import json
from collections.abc import Callable, Collection

from eduboard.live.bell import Bell

# From the kernel, each before a JSON list of topics; and to the kernel.
RING, LISTEN, NEWS = b"\xffring", b"\xfflisten", b"\xffnews"


class KernelBell(Bell):
    def __init__(self, send: Callable[[bytes], None]) -> None:
        self.send, self._topics = send, set[str]()
        self.on_news: Callable[[], None] = lambda: None

    def ring(self, topics: Collection[str]) -> None:
        self.send(RING + json.dumps([*topics]).encode())

    def listen(self, topics: Collection[str], on_news: Callable[[], None]) -> None:
        self.on_news = on_news
        if self._topics != set(topics):
            self._topics = set(topics)
            self.send(LISTEN + json.dumps([*topics]).encode())
