"""As much of a browser as a benchmark needs: cookies, a page's widgets, taps and typing. It draws nothing."""

import asyncio
import json
import re
import uuid
from collections.abc import Callable, Iterator
from contextlib import suppress
from datetime import datetime, timezone
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import parse_qs, urljoin, urlsplit

from jupyter_server.services.kernels.connection.base import deserialize_msg_from_ws_v1, serialize_msg_to_ws_v1
from tornado.httpclient import AsyncHTTPClient, HTTPClientError, HTTPRequest
from tornado.websocket import websocket_connect

PATIENCE = 120
BROWSERS_PROTOCOL = "v1.kernel.websocket.jupyter.org"
# As often as a page of the app asks after its kernel.
ASKING_SECONDS = 2
AsyncHTTPClient.configure(None, max_clients=200)


class Browser:
    """One cookie jar. A reload is another ``open`` by the same browser."""

    def __init__(self) -> None:
        self.cookies: dict[str, str] = {}

    def request(self, url: str, **options: Any) -> HTTPRequest:
        headers = {"Cookie": "; ".join(f"{name}={value}" for name, value in self.cookies.items())}
        return HTTPRequest(url, headers=headers, connect_timeout=PATIENCE, request_timeout=PATIENCE, **options)

    async def fetch(self, url: str, **options: Any) -> str:
        answer = await AsyncHTTPClient().fetch(self.request(url, follow_redirects=False, **options), raise_error=False)
        for line in answer.headers.get_list("Set-Cookie"):
            self.cookies |= {name: cookie.coded_value for name, cookie in SimpleCookie(line).items()}
        if answer.code == 302:
            return await self.fetch(urljoin(url, answer.headers["Location"]))
        answer.rethrow()
        return answer.body.decode()

    async def open(self, link: str) -> "Page":
        """The page, once it has all its widgets. ``link`` holds the token."""
        page = Page(self, link, await self.fetch(link))
        await page.connect()
        return page


class Page:
    """``widgets`` holds each widget's state by its id, and follows the kernel in the background.

    ``on_message`` hears each message from the kernel, as bytes.
    """

    def __init__(self, browser: Browser, link: str, html: str) -> None:
        self.browser, self._link = browser, urlsplit(link)
        self.kernel = re.search(r'"kernelId": "([\w-]+)"', html)[1]
        self.root = re.search(r'"model_id": "(\w+)"', html)[1]
        self.widgets: dict[str, dict] = {}
        self.on_message: Callable[[bytes], object] = lambda _: None
        self.is_cut_off = False
        self.films = 0
        self._asks_after_kernel = "keepConnected" in html
        self._unanswered: set[str] = set()
        self._news = asyncio.Event()

    def url(self, path: str) -> str:
        return f"http://{self._link.netloc}/{path}?token={parse_qs(self._link.query)['token'][0]}"

    async def connect(self) -> None:
        request = self.browser.request(self.url(f"api/kernels/{self.kernel}/channels").replace("http", "ws", 1))
        self._socket = await websocket_connect(request, subprotocols=[BROWSERS_PROTOCOL], compression_options={})
        self._tasks = [asyncio.create_task(self._read()), asyncio.create_task(self._ask_after_kernel())]
        control = uuid.uuid4().hex
        await self.ask("comm_open", comm_id=control, target_name="jupyter.widget.control", data={})
        await self.ask("comm_msg", comm_id=control, data={"method": "request_states"})

    def drop(self) -> None:
        """Go without a goodbye."""
        self._tasks[1].cancel()
        self._socket.close()

    async def close(self) -> None:
        self.drop()
        with suppress(OSError, HTTPClientError):
            await self.browser.fetch(self.url(f"voila/api/shutdown/{self.kernel}"), method="POST", body="")

    def in_sight(self, within: str | None = None) -> Iterator[str]:
        """The ids of a widget and all within it, in the page's order, but for what is hidden."""
        state = self.widgets.get(key := within or self.root)
        if state is not None and "eb-hidden" not in state.get("_dom_classes", ()):
            yield key
            for child in self._children(key):
                yield from self.in_sight(child)

    def having(self, name: str) -> list[str]:
        """The widgets in sight that have this class."""
        return [key for key in self.in_sight() if self._has(key, name)]

    def labelled(self, label: str) -> str | None:
        """The first button, list or field in sight with this description or placeholder."""
        states = ((key, self.widgets[key]) for key in self.in_sight())
        return next(
            (key for key, state in states if label in (state.get("description"), state.get("placeholder"))), None
        )

    def shows(self, text: str) -> bool:
        """Whether any markup in sight holds this text."""
        return any(text in str(self.widgets[key].get("value", "")) for key in self.in_sight())

    async def until(self, condition: Callable[[], Any], patience: float = PATIENCE) -> Any:
        """The first true value of ``condition()``, which is asked again after each message."""

        async def wait() -> Any:
            while not (seen := condition()):
                if self.is_cut_off:
                    raise ConnectionError("The page is cut off.")
                self._news.clear()
                await self._news.wait()
            return seen

        return await asyncio.wait_for(wait(), patience)

    async def tap(self, key: str, x: float = 0.5, y: float = 0.5) -> None:
        """Tap a control at these shares of its size. Like all that follow, it ends with the kernel's whole answer."""
        name = re.search(r"eb-tap-(\d+)-(\d+)", " ".join(self.widgets[key]["_dom_classes"]))
        tap = {"event": "tap", "control": int(name[1]), "revision": int(name[2]), "x": x, "y": y}
        await self.tell(self.link_of(key), tap)

    async def press(self, label: str) -> None:
        """Wait for a button, and tap it."""
        await self.tap(await self.until(lambda: self.labelled(label)))

    async def set(self, key: str, **state: Any) -> None:
        """Type ``value=`` into a field, or choose ``index=`` in a list."""
        self.widgets[key].update(state)
        await self.ask("comm_msg", comm_id=key, data={"method": "update", "state": state, "buffer_paths": []})

    async def fit(self, board: str, box: dict) -> None:
        """Tell a board its size, as a page does before the board is painted."""
        await self.tell(self._children(board)[1], box)

    async def tell(self, key: str, content: dict) -> None:
        await self.ask("comm_msg", comm_id=key, data={"method": "custom", "content": content})

    def link_of(self, key: str) -> str:
        """The ``PageLink`` of the innermost panel that holds a widget."""
        for panel in reversed(self.having("eduboard")):
            if key in self.in_sight(panel):
                return next(child for child in self._children(panel) if self._has(child, "eb-page-link"))
        raise LookupError("That widget is not in sight.")

    async def ask(self, kind: str, **content: Any) -> None:
        name, now = uuid.uuid4().hex, datetime.now(timezone.utc).isoformat()
        header = {"msg_id": name, "msg_type": kind, "session": self.kernel, "version": "5.3", "date": now}
        message = {"header": header, "parent_header": {}, "metadata": {"version": "1.0.0"}, "content": content}
        self._unanswered.add(name)
        packed = serialize_msg_to_ws_v1(message, "shell", lambda part: json.dumps(part).encode())
        await self._socket.write_message(packed, binary=True)
        await self.until(lambda: name not in self._unanswered)

    def _children(self, key: str) -> list[str]:
        return [child.removeprefix("IPY_MODEL_") for child in self.widgets[key].get("children", ())]

    def _has(self, key: str, name: str) -> bool:
        return name in self.widgets.get(key, {}).get("_dom_classes", ())

    async def _read(self) -> None:
        while (raw := await self._socket.read_message()) is not None:
            self.on_message(raw)
            header, parent, _, content = map(json.loads, deserialize_msg_from_ws_v1(raw)[1][:4])
            match header["msg_type"], content:
                case "comm_msg", {"data": {"method": "update_states", "states": states}}:
                    self.widgets = {key: model["state"] for key, model in states.items()}
                case "comm_msg", {"comm_id": key, "data": {"method": "update", "state": state}} if key in self.widgets:
                    self.widgets[key].update(state)
                case "comm_msg", {"data": {"method": "custom", "content": {"film": dict()}}}:
                    self.films += 1
                case "comm_open", {"comm_id": key, "data": {"state": state}}:
                    self.widgets[key] = state
                case "comm_close", {"comm_id": key}:
                    self.widgets.pop(key, None)
                case "status", {"execution_state": "idle"}:
                    self._unanswered.discard(parent.get("msg_id"))
            self._news.set()
        self.is_cut_off = True
        self._news.set()

    async def _ask_after_kernel(self) -> None:
        with suppress(OSError, HTTPClientError):
            while self._asks_after_kernel and not self.is_cut_off:
                await asyncio.sleep(ASKING_SECONDS)
                await self.browser.fetch(self.url(f"api/kernels/{self.kernel}"))
