"""Programs, copied lessons, links and saved games of earlier releases keep working."""

import inspect
import json
from contextlib import closing
from functools import reduce
from pathlib import Path
from random import Random

import click
import ipywidgets
import pytest
from contexts import front_page
from played_games import play_on

import eduboard as eb
from eduboard.cli import main
from eduboard.formats import records

SAMPLES = Path(__file__).parent / "samples"
GAMES = ["forest-dealt", "forest-position", "tweeeet-dealt", "tweeeet-position"]


def sample(name):
    return json.loads((SAMPLES / name).read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", GAMES)
def test_a_saved_game_opens_with_its_lines_and_plays_on(name):
    game = eb.load(SAMPLES / "release-0.1" / f"{name}.json")
    assert records.to_record(game) == sample(f"release-0.1/{name}.json")
    assert play_on(game, Random(1)).is_over


@pytest.mark.parametrize(("name", "promised"), sample("release-0.2/signatures.json").items())
def test_a_call_takes_what_it_took(name, promised):
    """Parameters may be added, if they have defaults and move no other."""
    parameters = inspect.signature(reduce(getattr, name.split("."), eb)).parameters.values()
    today = [[p.name, p.kind.name, None if p.default is p.empty else repr(p.default)] for p in parameters]
    # One that had to be given may gain a default.
    today = [[*each[:2], None] if [*each[:2], None] in promised else each for each in today]
    by_place = [each for each in promised if "POSITIONAL" in each[1]]
    assert today[: len(by_place)] == by_place
    assert [each for each in promised if each not in today] == []
    assert [each for each in today if each not in promised and each[2] is None and "VAR" not in each[1]] == []


@pytest.mark.parametrize(("name", "flags"), sample("release-0.2/commands.json").items())
def test_a_command_takes_its_flags(name, flags):
    command = main.get_command(click.Context(main), name) if name else main
    assert set(flags) <= {flag for option in command.params for flag in (*option.opts, *option.secondary_opts)}


def run_cell(source, names):
    """The value of the last line, as a notebook shows it, if that is a call of ours."""
    *body, last = source.splitlines()
    if not last.startswith("eb."):
        return exec(source, names)
    exec("\n".join(body), names)
    return eval(last, names)


@pytest.mark.parametrize("notebook", sample("release-0.1/lesson-cells.json"))
def test_a_copied_lesson_runs(notebook):
    names = {}
    shown = [
        value
        for cell in sample("release-0.1/lesson-cells.json")[notebook]
        if (value := run_cell(cell, names)) is not None
    ]
    assert shown and all(isinstance(widget, ipywidgets.Widget) for widget in shown)
    for widget in shown:
        widget.close()


@pytest.mark.parametrize(
    ("query", "call"),
    [
        ("game=tweeeet&players=3&seed=7&lang=zh-TW&large=1", lambda: eb.play("tweeeet", 3, 7)),
        ("game=forest&scenario=tall-or-wide&players=3", lambda: eb.play(eb.scenario("forest", "tall-or-wide", 3))),
        (
            "game=forest&page=puzzles&seed=5&level=2&kinds=unguarded,lightning",
            lambda: eb.puzzles("forest", ["unguarded", "lightning"], level=2, count=2, seed=5),
        ),
        ("game=forest&page=play", eb.play),
        ("game=forest&page=tour", lambda: eb.tour("forest")),
        ("game=tweeeet&page=lab", lambda: eb.experiment("tweeeet")),
        ("game=tweeeet&page=editor", lambda: eb.edit("tweeeet")),
        ("game=forest&page=nature", lambda: eb.nature("forest")),
    ],
)
def test_a_link_opens_what_it_opened(query, call):
    with closing(front_page(query)) as page, closing(call()) as wanted:
        assert type(page.opened) is type(wanted)
        if "players" in query:
            assert page.opened.game.start.state == wanted.game.start.state
        if "kinds" in query:
            assert page.opened.share_code() == wanted.share_code()
