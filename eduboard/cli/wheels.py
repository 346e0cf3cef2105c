"""Packs an installed pure-Python package as a wheel again, since building one needs its source and a network."""

from __future__ import annotations

import shutil
import subprocess
import sys
import tempfile
from importlib import metadata
from pathlib import Path

_PACKAGE = Path(__file__).parent.parent
_WHEEL = "Wheel-Version: 1.0\nGenerator: eduboard\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_NOT_FOR_A_WHEEL = {"INSTALLER", "RECORD", "REQUESTED", "WHEEL", "direct_url.json", "uv_cache.json", "uv_build.json"}
# chardet and psygnal are compiled for this computer, and ship their Python source too.
_SUFFIXES_LEFT_OUT = (".pth", ".so", ".pyd")


def repack(name: str, folder: Path) -> Path:
    installed = metadata.distribution(name)
    files = {
        path.as_posix(): Path(str(path.locate()))
        for path in installed.files or ()
        if path.parts[0] != ".." and path.suffix not in _SUFFIXES_LEFT_OUT and path.name not in _NOT_FOR_A_WHEEL
    }
    if name == _PACKAGE.name:  # An editable install lists none of its source.
        files = {inside: path for inside, path in files.items() if ".dist-info/" in inside}
        files |= {path.relative_to(_PACKAGE.parent).as_posix(): path for path in _PACKAGE.rglob("*")}
    with tempfile.TemporaryDirectory(prefix="eduboard-") as unpacked:
        for inside, path in files.items():
            if path.is_file() and "__pycache__" not in inside:
                Path(unpacked, inside).parent.mkdir(parents=True, exist_ok=True)
                shutil.copyfile(path, Path(unpacked, inside))
        (info,) = Path(unpacked).glob("*.dist-info")
        (info / "WHEEL").write_text(_WHEEL, encoding="ascii")
        # Its command is the only public part of the package "wheel".
        packing = [sys.executable, "-m", "wheel", "pack", unpacked, "--dest-dir", str(folder)]
        subprocess.run(packing, check=True, stdout=subprocess.DEVNULL)
        return folder / f"{info.stem}-py3-none-any.whl"
