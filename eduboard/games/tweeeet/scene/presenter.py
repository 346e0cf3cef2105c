"""Tweeeet, as the widgets see it."""

from eduboard.games.tweeeet.rules.pieces import FOOD_ENERGY, TAILS
from eduboard.games.tweeeet.scene import film, layout, news, picking, wording
from eduboard.games.tweeeet.scene.cover import COVER
from eduboard.i18n.words import N_
from eduboard.scene.presenter import Presenter

_SCENERY = ("nest", "lake", "grass", "flowers", "arrow", "cloud", "talk", "chirp", "silent", "sleep")

PRESENTER = Presenter(
    sprites=(*FOOD_ENERGY, *(f"bird-{tail}" for tail in TAILS), *_SCENERY),
    emblem="bird-red",
    scene=layout.scene,
    click=picking.click,
    clicks_for=picking.clicks_for,
    headline=layout.headline,
    prompt=wording.prompt,
    move_words=wording.move_words,
    board_words=wording.board_words,
    score_sheet=wording.score_sheet,
    measure=N_("Energy"),
    figures=lambda view: view.energies,
    aid=wording.aid,
    cover=COVER,
    film=film.film,
    retell=wording.retell,
    concerns=news.concerns,
    weight=news.weight,
    defeat=news.defeat,
    move_words_without_sums=wording.move_words_without_sums,
    spots=("hex",),
    open_secrets=N_("Open all energies"),
)
