"""A game's rules page and aid cards as one HTML page, which needs no network or other file."""

from __future__ import annotations

from eduboard.core.events import TEACHER
from eduboard.export.paper.pages import family_files
from eduboard.export.templates import TEMPLATES
from eduboard.game import new_game
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.scene import ink


def family_page(game: str, say: Words) -> str:
    spec = registry.spec(game)
    dealt = new_game(game, spec.engine.player_counts[0], seed=0)
    aid = spec.presenter.aid(spec.engine.view(dealt.here.state, TEACHER))
    page = TEMPLATES.get_template("family_sheets/sheets.html").render(
        say=say, title=say(spec.engine.title), rulebook=spec.rulebook, aid=aid, icon=ink.icon
    )
    return ink.with_sprites(page)


def family_pages(say: Words) -> dict[str, str]:
    """Of every game that has a family table, by file name."""
    return {name: family_page(game, say) for game, name in family_files().items()}
