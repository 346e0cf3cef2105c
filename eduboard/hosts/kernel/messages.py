"""The part of Jupyter's messaging that widgets need, in the websocket's own format.

https://jupyter-client.readthedocs.io/en/latest/messaging.html
https://jupyter-server.readthedocs.io/en/latest/developers/websocket-protocols.html
"""

from __future__ import annotations

import json
import logging
import struct
import uuid
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timezone
from itertools import accumulate, pairwise
from typing import Any

import comm
from comm.base_comm import BaseComm

VERSION = "5.3"
Json = dict[str, Any]


def pack(channel: str, parts: Sequence[Json], buffers: Sequence[Any] = ()) -> bytes:
    """``parts`` are the header, the parent's header, the metadata and the content."""
    texts = [json.dumps(part, separators=(",", ":"), default=list, allow_nan=False) for part in parts]
    pieces = [*(text.encode() for text in (channel, *texts)), *map(bytes, buffers)]
    offsets = list(accumulate(map(len, pieces), initial=8 * (len(pieces) + 2)))
    return b"".join([struct.pack(f"<{len(offsets) + 1}Q", len(offsets), *offsets), *pieces])


def unpack(frame: bytes) -> Json:
    (count,) = struct.unpack_from("<Q", frame)
    pieces = [frame[start:end] for start, end in pairwise(struct.unpack_from(f"<{count}Q", frame, 8))]
    header, _, metadata, content = map(json.loads, pieces[1:5])
    return {
        "header": header,
        "metadata": metadata,
        "content": content,
        "buffers": [memoryview(piece) for piece in pieces[5:]],
    }


class Messenger:
    """Until it has a way to ``send``, it drops what widgets say: a page begins by asking for all their states."""

    def __init__(self) -> None:
        self.send: Callable[[bytes], None] | None = None
        self._session = uuid.uuid4().hex
        self._request: Json = {}

    def install(self) -> None:
        """Before any widget is made."""
        comm.create_comm = _Comm
        import ipywidgets

        # Not the target "jupyter.widget", by which a page could make widgets of its own.
        comm.get_comm_manager().register_target("jupyter.widget.control", ipywidgets.Widget.handle_control_comm_opened)
        # It warns of each message to a widget that has just been closed.
        logging.getLogger("Comm").setLevel(logging.ERROR)

    def tell(
        self, channel: str, kind: str, content: Json, metadata: Json | None = None, buffers: Sequence[Any] = ()
    ) -> None:
        if self.send:
            header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": self._session, "username": ""}
            header |= {"version": VERSION, "date": datetime.now(timezone.utc).isoformat()}
            self.send(pack(channel, (header, self._request, metadata or {}, content), buffers))

    def hear(self, frame: bytes) -> None:
        """What is damaged, or of any other kind than these, is passed over."""
        with suppress(struct.error, ValueError, LookupError, TypeError, RecursionError):
            message = unpack(frame)
            self._request = {name: str(message["header"][name]) for name in ("msg_id", "msg_type", "session")}
            self.tell("iopub", "status", {"execution_state": "busy"})
            try:
                self._answer(self._request["msg_type"], message)
            finally:
                # A widget sends its next change only after this.
                self.tell("iopub", "status", {"execution_state": "idle"})
                self._request = {}

    def _answer(self, kind: str, message: Json) -> None:
        manager = comm.get_comm_manager()
        match kind:
            case "comm_open" | "comm_msg" | "comm_close":
                getattr(manager, kind)(None, "", message)
            case "comm_info_request":
                comms = {key: {"target_name": each.target_name} for key, each in manager.comms.items()}
                wanted = {key: info for key, info in comms.items() if message["content"] in ({}, info)}
                self.tell("shell", "comm_info_reply", {"status": "ok", "comms": wanted})
            case "kernel_info_request":
                info = {"status": "ok", "protocol_version": VERSION, "language_info": {"name": "python"}}
                self.tell("shell", "kernel_info_reply", info)


MESSENGER = Messenger()


class _Comm(BaseComm):
    def publish_msg(
        self, msg_type: str, data: Json | None = None, metadata: Json | None = None, buffers: Any = None, **keys: Any
    ) -> None:
        content = {"comm_id": self.comm_id, "data": data or {}, **keys}
        MESSENGER.tell("iopub", msg_type, content, metadata, buffers or ())
