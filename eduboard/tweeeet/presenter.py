"""Tweeeet, as the widgets see it."""

from eduboard.core.words import N_
from eduboard.draw.presenter import Presenter
from eduboard.tweeeet import picking, scene, wording
from eduboard.tweeeet.pieces import FOOD_ENERGY, TAILS

_SCENERY = ("nest", "lake", "grass", "flowers", "arrow", "cloud", "talk", "chirp", "silent")

PRESENTER = Presenter(
    sprites=(*FOOD_ENERGY, *(f"bird-{tail}" for tail in TAILS), *_SCENERY),
    emblem="bird-red",
    scene=scene.scene,
    click=picking.click,
    clicks_for=picking.clicks_for,
    headline=scene.headline,
    prompt=wording.prompt,
    move_words=wording.move_words,
    board_words=wording.board_words,
    score_sheet=wording.score_sheet,
    measure=N_("Energy"),
    figures=lambda view: view.energies,
    aid=wording.aid,
)
