"""Forest Guardian, as the widgets see it."""

from eduboard.core.words import N_
from eduboard.draw.presenter import Presenter
from eduboard.forest import picking, scene, wording
from eduboard.forest.cards import COUNTS

_SCENERY = ("crown", "crown-wilted", "tree", "sapling", "termite-nest", "acorn", "cloud", "bush")

PRESENTER = Presenter(
    sprites=(*COUNTS, *_SCENERY),
    emblem="bear",
    scene=scene.scene,
    click=picking.click,
    clicks_for=picking.clicks_for,
    headline=scene.headline,
    prompt=wording.prompt,
    move_words=wording.move_words,
    board_words=wording.board_words,
    score_sheet=wording.score_sheet,
    measure=N_("Score"),
    figures=lambda view: view.scores,
    aid=wording.aid,
)
