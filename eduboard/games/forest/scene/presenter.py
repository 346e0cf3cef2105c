"""Forest Guardian, as the widgets see it."""

from eduboard.games.forest.rules.cards import COUNTS
from eduboard.games.forest.scene import film, layout, news, picking, wording
from eduboard.games.forest.scene.cover import COVER
from eduboard.i18n.words import N_
from eduboard.scene.presenter import Presenter

_SCENERY = ("crown", "crown-wilted", "tree", "sapling", "termite-nest", "acorn", "cloud", "bush", "shield")

PRESENTER = Presenter(
    sprites=(*COUNTS, *_SCENERY),
    emblem="bear",
    scene=layout.scene,
    click=picking.click,
    clicks_for=picking.clicks_for,
    headline=layout.headline,
    prompt=wording.prompt,
    move_words=wording.move_words,
    board_words=wording.board_words,
    score_sheet=wording.score_sheet,
    measure=N_("Score"),
    figures=lambda view: view.scores,
    aid=wording.aid,
    cover=COVER,
    film=film.film,
    retell=news.retell,
    concerns=news.concerns,
    weight=news.weight,
    board_words_without_sums=lambda view: wording.board_words(view, sums=view.to_move is None),
    spots=("tree",),
)
