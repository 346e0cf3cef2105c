"""Text files as people really save them: any common encoding in, UTF-8 out, and never half a file."""

from __future__ import annotations

import contextlib
import json
import os
import re
import secrets
from pathlib import Path
from typing import Any, BinaryIO, cast

from eduboard.core import checks
from eduboard.core.errors import EduboardError

# About as much as an upload button delivers.
MOST_BYTES = 5_000_000
# Windows calls both "ANSI". A few bytes may fit either, so the desk says which it took.
LEGACY_ENCODINGS = {"cp950": "Big5", "cp1252": "Windows-1252"}
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", *LEGACY_ENCODINGS)
_BYTES_TO_BE_SURE = 12


def too_large() -> EduboardError:
    return EduboardError("This is too large to open. The limit is {most} MB.", most=MOST_BYTES // 10**6)


def check_size(size: int) -> None:
    if size > MOST_BYTES:
        raise too_large()


def encoding_of(data: bytes) -> str:
    import chardet

    check_size(len(data))
    # Our codes and lines of plain ASCII fit any guess, and would outweigh the few names or notes beside them.
    words = re.sub(rb"EDUB[\w-]+|(?<![^\r\n])[\t -~]*[\r\n]", b"", data)
    encoding = chardet.detect(words, max_bytes=MOST_BYTES, compat_names=False, include_encodings=_ENCODINGS)["encoding"]
    if encoding is None:
        raise EduboardError("This is not a text file. It may be a picture, a zip file or an office document.")
    # It has one name for all kinds of Big5. Taiwan's Windows writes this one.
    return "cp950" if encoding == "big5hkscs" else encoding


def is_weak_guess(data: bytes, encoding: str) -> bool:
    """Whether both legacy encodings fit, and too few bytes speak for this one."""
    if any("\ufffd" in data.decode(each, "replace") for each in LEGACY_ENCODINGS):
        return False
    if encoding == "cp1252":
        # An accent inside a Latin word is no Chinese character.
        data = re.sub(rb"[\xc0-\xff](?=[a-z]{3})|(?<=[a-z]{2})[\xc0-\xff](?=[a-z])", b"", data)
    return 0 < sum(byte > 127 for byte in set(data)) < _BYTES_TO_BE_SURE


def decode(data: bytes, encoding: str | None = None) -> str:
    return plain(data.decode(encoding or encoding_of(data), "replace"))


def plain(text: str) -> str:
    """Without a byte-order mark or padding, and with plain line ends."""
    return text.lstrip("\ufeff").rstrip("\0\x1a").replace("\r\n", "\n").replace("\r", "\n")


def encode(text: str) -> bytes:
    """UTF-8. Half an emoji, which a browser can send, is written as its escape."""
    return text.encode("utf-8", "backslashreplace")


def parse_json(text: str) -> Any:
    try:
        return json.loads(text)
    except RecursionError:
        raise EduboardError("This is nested too deeply to be a saved game.") from None
    except json.JSONDecodeError as error:
        raise EduboardError(
            "This file is damaged or cut short at line {line}, column {column}.", line=error.lineno, column=error.colno
        ) from None
    except ValueError:
        raise EduboardError("This file is damaged: it holds a number with too many digits.") from None


def _path(given: object) -> Path:
    if isinstance(given, str | os.PathLike):
        with contextlib.suppress(TypeError, ValueError, RuntimeError):
            path = Path(given).expanduser()
            if path.name and b"\0" not in os.fsencode(path):
                return path
    raise EduboardError("{value} is not the name of a file.", value=checks.brief(given))


def read(path: str | os.PathLike[str]) -> str:
    source = _path(path)
    name = str(source)[-200:]
    try:
        if not source.is_file():
            raise EduboardError("There is no file called {name}.", name=name)
        with source.open("rb") as file:
            return decode(file.read(MOST_BYTES + 1))
    except OSError as error:
        raise EduboardError("{name} cannot be read: {cause}.", name=name, cause=error.strerror) from None


def write_atomically(path: str | os.PathLike[str], text: str, durable: bool = True) -> None:
    """Afterwards the file is whole, old or new. ``durable`` waits for the disk, so that this holds in a power cut."""
    import safer

    target = Path(os.path.realpath(_path(path)))
    # Named here, since one of safer's own would leave a new file readable only by its owner.
    draft = target.with_name(f".eduboard-{secrets.token_hex(6)}.tmp")
    try:
        if target.exists() and not target.is_file():
            raise EduboardError("{name} is a folder or a device. Give the name of a file.", name=str(path))
        with safer.open(target, "wb", temp_file=draft) as file:
            file.write(encode(text))
            if durable:
                file.flush()
                os.fsync(cast(BinaryIO, file))
    except OSError as error:
        cause = error.strerror or str(error)
        raise EduboardError("{name} cannot be written: {cause}.", name=str(path)[-200:], cause=cause) from None


def file_stem(title: str, otherwise: str) -> str:
    """A download's name, from words that a user typed."""
    return re.sub(r"\W+", "-", title).strip("-") or otherwise
