"""The menus one tap from the front page: all that there is for a game, and the lessons."""

from __future__ import annotations

from collections.abc import Callable
from html import escape
from typing import Any

from eduboard.activities.puzzles import GOALS
from eduboard.games import registry
from eduboard.i18n.words import N_, Words
from eduboard.lessons import course
from eduboard.scene.sprites import icon
from eduboard.scene.svg import to_svg
from eduboard.widgets.controls import Button, group, html, show

# From a link's choices to what a button does that leads there.
Way = Callable[..., Callable[[], None]]

# Each page of a game: its title, what it is for, and its picture.
TILES = {
    "tour": (N_("Learn to play"), N_("You make the moves, rule by rule"), "sapling"),
    "puzzles": (N_("Puzzles"), N_("Can you find the best move?"), "trophy"),
    "lab": (N_("Lab"), N_("Test an idea on hundreds of games"), "lightning"),
    "editor": (N_("Build a board"), N_("Set up your own situation"), "nest"),
    "nature": (N_("Game or nature?"), N_("What is true in the wild"), "beetle"),
    "family": (N_("At the family table"), N_("Set out, score and print for the real game"), "sun"),
}


def cover(say: Words, game: str) -> Any:
    art, title = registry.spec(game).presenter.cover, escape(say(registry.engine(game).title))
    picture, motto = (to_svg(art.picture()), escape(say(art.motto))) if art else ("", "")
    return html(f'<div aria-hidden="true">{picture}</div><h2>{title}</h2><p>{motto}</p>', "eb-cover")


def game_menu(say: Words, game: str, to: Way) -> Any:
    spec = registry.spec(game)
    activities = spec.activities
    lacks = {
        "tour": not activities.stops,
        "puzzles": not activities.puzzles,
        "editor": not activities.editing,
        "nature": not activities.nature,
        "family": not spec.load_family,
    }
    tiles = []
    for page, (name, purpose, sprite) in TILES.items():
        if not lacks.get(page):
            tiles.append(_tile(f"<div>{icon(sprite, 48)}</div>", say(name), say(purpose), to(game=game, page=page)))
    short_games = [Button(say(each.title), to(game=game, scenario=name)) for name, each in activities.scenarios.items()]
    label = html(f"<h3>{escape(say('Short games, 10 to 15 minutes'))}</h3>")
    show(label, bool(short_games))
    return group(
        (cover(say, game), group(tiles, "eb-tiles"), label, group(short_games, "eb-row")), "eb-column eb-shelf"
    )


def lesson_tiles(say: Words, to: Way) -> Any:
    tiles = []
    for number in course.FILES:
        lesson = course.built_in(number, say.lang)
        facts = [say("Lesson {number}", number=number), *(say(GOALS[goal]) for goal in lesson.goals)]
        facts += [say("a notebook, for JupyterLab")] if lesson.needs_notebook else []
        badge = f'<span class="eb-lesson-number">{number}</span>'
        tiles.append(_tile(badge, lesson.title, " · ".join(facts), to(lesson=number)))
    return group(tiles, "eb-tiles")


def _tile(picture: str, title: str, note: str, on_click: Callable[[], None]) -> Any:
    return group((html(picture), Button(title, on_click), html(escape(note))), "eb-tile")
