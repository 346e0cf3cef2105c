"""``eduboard simulate``: the lab from a terminal."""

from __future__ import annotations

import ast
import json
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from eduboard.core.errors import EduboardError
from eduboard.lab.measures import measure_among
from eduboard.lab.plan import USUAL_PLAYERS, make_plan, read_changes
from eduboard.lab.simulation import run

INTERRUPTED = 130
PICTURE_TYPES = (".svg", ".png", ".pdf")


def _settings(_: click.Context, __: click.Parameter, given: Sequence[str]) -> list[tuple[str, Any]]:
    found = []
    for text in given:
        name, sign, value = (part.strip() for part in text.partition("="))
        if not (name and sign):
            raise click.BadParameter(f"write NAME=VALUE, such as max_plays=2, not {text[:60]!r}.")
        read = _value(value)
        found.append((name, read.split(",") if name == "players" and isinstance(read, str) else read))
    return found


def _value(text: str) -> Any:
    """As JSON or Python would write it; anything else is a word."""
    for read in (json.loads, ast.literal_eval):
        try:
            return read(text)
        except (ValueError, TypeError, SyntaxError, RecursionError, MemoryError):
            continue
    return text


def _output(_: click.Context, option: click.Parameter, path: Path | None) -> Path | None:
    """Refused now, not after the games have been played."""
    if path and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}.")
    if path and option.name == "plot" and path.suffix.lower() not in PICTURE_TYPES:
        raise click.BadParameter(f"the name must end in {', '.join(PICTURE_TYPES)}.")
    return path


_FILE = click.Path(dir_okay=False, writable=True, path_type=Path)


@click.command("simulate")
@click.argument("game")
@click.argument("bots", nargs=-1)
@click.option("--scenario", help="Start each game from this scenario of GAME.")
@click.option("--rotate/--keep-seats", default=None, help="Whether bots change seats. From a board they keep them.")
@click.option("--games", default=200, show_default=True, help="How many games to play.")
@click.option("--seed", type=int, help="The same seed gives the same games.")
@click.option("--jobs", default=1, show_default=True, help="Processes to use; -1 for every core.")
@click.option("--rule", "rules", multiple=True, callback=_settings, metavar="NAME=VALUE", help="A house rule.")
@click.option(
    "--change",
    "changes",
    multiple=True,
    callback=_settings,
    metavar="NAME=VALUE",
    help="Play each deal again with this house rule, or with players=BOT,BOT. Each --change is compared on its own.",
)
@click.option(
    "--count",
    "counts",
    multiple=True,
    callback=_settings,
    metavar="NAME=EVENT",
    help="Add a column that counts events.",
)
@click.option("--measure", help="Report only this column, such as score.")
@click.option("--by", type=click.Choice(["bot", "seat"]), help="What to put side by side.")
@click.option("--csv", type=_FILE, callback=_output, help="Write the rows to this file.")
@click.option("--plot", type=_FILE, callback=_output, help="Write a plot to this SVG, PNG or PDF file.")
@click.option("--lang", default="en", show_default=True, help="The language of the summary and the plot.")
def command(
    game: str,
    bots: tuple[str, ...],
    scenario: str | None,
    rotate: bool | None,
    games: int,
    seed: int | None,
    jobs: int,
    rules: list[tuple[str, Any]],
    changes: list[tuple[str, Any]],
    counts: list[tuple[str, Any]],
    measure: str | None,
    by: str | None,
    csv: Path | None,
    plot: Path | None,
    lang: str,
) -> None:
    """Let bots play many games, and say what may be luck.

    GAME is a game's name, or the code of a game to play on from.
    Name a bot for each seat; without any, greedy plays greedy. Ctrl-C keeps the games so far.

    \b
      eduboard simulate forest greedy random --games 1000 --csv games.csv
      eduboard simulate tweeeet --rule players=4 --change talk=0
    """
    house_rules = dict(rules)
    if twice := [name for name, count in Counter(name for name, _ in rules).items() if count > 1]:
        raise click.UsageError(f"--rule gives {twice[0]} twice. Put all of it in one --rule.")
    if len(dict(counts)) < len(counts):
        raise click.UsageError("Give each --count a name of its own.")
    if bots and "players" in house_rules:
        raise EduboardError("Name the bots or give players, not both.")
    players = house_rules.pop("players", list(bots) or USUAL_PLAYERS)
    wanted = read_changes([{name: value} for name, value in changes]) if changes else []
    start = game if scenario is None else (game, scenario)
    plan = make_plan(start, players, house_rules, wanted, games, seed, dict(counts), rotate)
    if measure is not None:
        measure_among(plan.measures, measure)
    results = run(plan, jobs, lang, progress=True)
    # The files first, since the output may be a closed pipe; and the summary even if a file fails.
    try:
        if csv:
            results.to_csv(csv)
        if plot:
            results.plot(measure or "win", by).savefig(plot, dpi=150)
    finally:
        click.echo(results.summary(measure, by))
    if results.interrupted:
        raise SystemExit(INTERRUPTED)
