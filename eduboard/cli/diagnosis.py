"""What ``eduboard check`` looks at. Imports are inside the checks, since any of them may be what is broken."""

from __future__ import annotations

import json
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from eduboard.export.notebooks import copies
from eduboard.i18n.words import languages
from eduboard.lessons.course import notebook_name
from eduboard.links import APP_NOTEBOOK

PYTHON = f'"{sys.executable}"' if " " in sys.executable else sys.executable
PIP = f"{PYTHON} -m pip"
REINSTALL = f"in eduboard's checkout, run: {PIP} install --force-reinstall ."
KERNEL_SECONDS = 90
STALE_OUTPUT = (
    'If a notebook still says "model not found" or "Loading widget...", its output is older than its kernel:\n'
    "choose Run > Run All Cells. After installing anything, restart Jupyter and reload the page."
)
IN_THE_KERNEL = """
import importlib.metadata, json, eduboard, eduboard.games.registry
for name in eduboard.games.registry.game_names():
    eduboard.play(name, players=2, seed=1).close()
found = {name: importlib.metadata.version(name) for name in ("eduboard", "ipycanvas", "ipywidgets")}
print("\\n" + json.dumps(found))
"""


class Finding(NamedTuple):
    text: str
    mend: str = ""
    grave: bool = True


def examine(check: Callable[[], Finding]) -> Finding:
    try:
        return check()
    except Exception as error:  # A broken installation can fail in any way, and the other checks must still run.
        return Finding(f"A check could not run: {type(error).__name__}: {error}", REINSTALL)


def libraries() -> Finding:
    from packaging.requirements import Requirement

    wanted = [Requirement(line) for line in metadata.requires("eduboard") or ()]
    unmet = {}
    for needed in wanted:
        if needed.marker is None or needed.marker.evaluate({"extra": ""}):
            version = _version(needed.name)
            if not version or not needed.specifier.contains(version, prereleases=True):
                unmet[f'"{needed.name}{needed.specifier}"'] = f"{needed.name} is {version or 'missing'}"
    if unmet:
        return Finding(f"Libraries do not fit: {', '.join(unmet.values())}.", f"{PIP} install {' '.join(unmet)}")
    return Finding(f"eduboard {_version('eduboard')} has its libraries, with JupyterLab {_version('jupyterlab')}.")


def extension(name: str, package: str, fitting: str) -> Finding:
    """The browser's half of a widget library, as JupyterLab and Voilà look for it."""
    from jupyter_core.paths import jupyter_path
    from jupyterlab_server.config import get_static_page_config

    mend = f'{PIP} install --force-reinstall --no-deps "{package}=={fitting}.*"'
    copies = [path for folder in jupyter_path("labextensions") if (path := Path(folder, name, "package.json")).exists()]
    if not copies:
        return Finding(f'The extension {name} is missing, so boards show as text or "model not found".', mend)
    version = json.loads(copies[0].read_text(encoding="utf-8"))["version"]
    needed = "5" if package == "jupyterlab_widgets" else fitting  # That extension is numbered apart from its package.
    if not version.startswith(f"{needed}."):
        return Finding(
            f'The extension {name} is {version}, not {needed}.x, so boards say "Failed to load model class".',
            f"delete the old copy {copies[0].parent}, which hides a newer one" if copies[1:] else mend,
        )
    disabled = get_static_page_config(level="all").get("disabledExtensions") or {}
    if any(key.partition(":")[0] == name and (isinstance(disabled, list) or disabled[key]) for key in disabled):
        return Finding(f"The extension {name} is switched off.", f"jupyter labextension enable --level=user {name}")
    return Finding(f"The extension {name} {version} is on.")


def kernel() -> Finding:
    """Sets up both games in the kernel that a notebook gets, which need not be this Python."""
    from jupyter_client.manager import KernelManager

    mend = f"{PYTHON} -m ipykernel install --user --name python3"
    manager = KernelManager(kernel_name="python3")
    python = manager.format_kernel_cmd()[0]
    try:
        ran = subprocess.run(
            [python, "-c", IN_THE_KERNEL],
            capture_output=True,
            errors="replace",
            timeout=KERNEL_SECONDS,
            cwd=copies.packaged(),
        )
    except (OSError, subprocess.TimeoutExpired) as error:
        return Finding(f"The notebooks' Python, {python}, does not start ({type(error).__name__}).", mend)
    if ran.returncode:
        cause = (ran.stderr.strip().splitlines() or [f"exit status {ran.returncode}"])[-1]
        return Finding(
            f"The notebooks' Python, {python}, cannot set up a game: {cause}",
            REINSTALL if python == sys.executable else mend,
        )
    for name, version in json.loads(ran.stdout.splitlines()[-1]).items():
        if version != _version(name):
            return Finding(f"The notebooks' Python, {python}, has {name} {version}, not {_version(name)}.", mend)
    return Finding("The notebooks' Python sets up both games.")


def kernel_release() -> Finding:
    """See https://github.com/ipython/ipykernel/pull/1529."""
    version = metadata.version("ipykernel")
    if not version.startswith(("7.0.", "7.1.", "7.2.", "7.3.")):
        return Finding(f"ipykernel is {version}.")
    mend = f'{PIP} install "ipykernel{">=7.4" if sys.version_info >= (3, 11) else "<7"}"'
    return Finding(f"ipykernel {version} now and then misses a cell, which then stays at [*].", mend, grave=False)


def lessons() -> Finding:
    wanted = (APP_NOTEBOOK, *(notebook_name(0, lang) for lang in languages()))
    if missing := [name for name in wanted if not (copies.packaged() / name).is_file()]:
        return Finding(f"Packaged notebooks are missing: {', '.join(missing)}.", REINSTALL)
    return Finding(f"The lessons are there, in {' and '.join(languages())}.")


def chinese_font() -> Finding:
    from eduboard.lab.fonts import families_for

    if families := families_for("森林守護者"):
        return Finding(f"Saved pictures can show Chinese, in {families[-1]}.")
    mend = "install Noto Sans CJK (on Debian and Ubuntu: sudo apt install fonts-noto-cjk)"
    return Finding("No Chinese font was found, so Chinese in a saved picture comes out as boxes.", mend, grave=False)


def _version(package: str) -> str | None:
    try:
        return metadata.version(package)
    except metadata.PackageNotFoundError:
        return None


CHECKS: tuple[Callable[[], Finding], ...] = (
    libraries,
    partial(extension, "@jupyter-widgets/jupyterlab-manager", "jupyterlab_widgets", "3"),
    partial(extension, "ipycanvas", "ipycanvas", "0.14"),
    partial(extension, "anywidget", "anywidget", "0"),
    kernel,
    kernel_release,
    lessons,
    chinese_font,
)
