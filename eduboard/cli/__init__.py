"""The ``eduboard`` command. Each subcommand is the ``command`` of the module of its name."""

from __future__ import annotations

from importlib import import_module
from typing import Any

import click

from eduboard.core.errors import EduboardError

SUBCOMMANDS = ("app", "check", "link", "lite", "replay", "simulate", "worksheets")


class _Commands(click.Group):
    """Loads a subcommand only when it is used, since some of them bring in pandas or a server."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(SUBCOMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in SUBCOMMANDS:
            return None
        command: click.Command = import_module(f"{__name__}.{cmd_name}").command
        return command

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise  # click ends quietly when a reader such as `head` has had enough.
        except (EduboardError, OSError) as error:
            raise click.ClickException(str(error)) from error


@click.group(cls=_Commands, invoke_without_command=True)
@click.version_option(package_name="eduboard")
def main() -> None:
    """Forest Guardian and Tweeeet for the classroom."""
