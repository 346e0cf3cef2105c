"""``eduboard check``"""

from __future__ import annotations

import sys

import click


@click.command()
def command() -> None:
    """Say what is wrong with this installation, and how to mend it."""
    from eduboard.cli.diagnosis import CHECKS, STALE_OUTPUT, examine

    click.echo(f"Python {sys.version.split()[0]} at {sys.executable}")
    faults = 0
    for check in CHECKS:
        finding = examine(check)
        mark, colour = (
            ("ok", "green") if not finding.mend else ("FAULT", "red") if finding.grave else ("note", "yellow")
        )
        click.echo(f"{click.style(mark.ljust(5), fg=colour)}  {finding.text}")
        if finding.mend:
            click.echo(f"       Mend: {finding.mend}")
            faults += finding.grave
    click.echo(f"\n{STALE_OUTPUT}")
    if faults:
        raise click.ClickException(f"Faults found: {faults}.")
