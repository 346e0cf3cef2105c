"""``eduboard`` by itself: opens the first lesson in JupyterLab."""

from __future__ import annotations

import os
from pathlib import Path

import click

from eduboard.core import checks
from eduboard.export.notebooks import copies
from eduboard.lessons.course import notebook_name

USUAL_FOLDER = "eduboard-lessons"
DEFAULTS = Path(__file__).with_name("jupyter")


def prepare(folder: Path | None) -> Path:
    """The folder to work in, with the notebooks in it."""
    if folder is None and (checkout := copies.of_checkout(Path.cwd())):
        return checkout
    folder = (folder or Path.home() / USUAL_FOLDER).expanduser().resolve()
    new, renewed, kept, set_aside = copies.copy_to(folder)
    click.echo(f"Your lessons are in {folder}" + (f" (files added: {len(new)})." if new else "."))
    if renewed:
        click.echo(f"Lessons that you had not edited are now up to date (files: {len(renewed)}).")
    if set_aside:
        click.echo(f"Those that you had run and saved are also in {folder / copies.EARLIER}, as they were.")
    if kept:
        click.echo(f"Your own versions stay as they are (files: {len(kept)}). Rename one to get a fresh copy.")
    return folder


def config_path(lang: str) -> str:
    """Adds our defaults for JupyterLab, with the language of its menus. What a user chose in its Settings wins."""
    ours = [str(folder) for folder in (DEFAULTS, DEFAULTS / lang) if folder.is_dir()]
    return os.pathsep.join(filter(None, (*ours, os.environ.get("JUPYTER_CONFIG_PATH"))))


def open_lessons(folder: Path | None, lang: str, port: int | None, browser: bool) -> None:
    from jupyterlab.labapp import LabApp

    lang = checks.language(lang)
    first = notebook_name(0, lang)
    arguments = [
        f"--ServerApp.root_dir={prepare(folder)}",
        f"--LabApp.default_url=/lab/tree/{first}",
        # JupyterLab would ask the internet for news and updates.
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    ]
    if port:
        arguments += [f"--port={port}", "--port-retries=0"]
    if not browser:
        arguments.append("--no-browser")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        click.echo("You are root, as is usual in a container, so the notebooks run as root too.", err=True)
        arguments.append("--allow-root")
    # It would also put its question about news over the board. Only a folder of settings can answer that.
    os.environ["JUPYTER_CONFIG_PATH"] = config_path(lang)
    LabApp.launch_instance(arguments)
