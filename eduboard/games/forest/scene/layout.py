"""The forest table: every forest at one scale, in seat order, above the hand."""

from __future__ import annotations

from collections.abc import Sequence

from eduboard.core.events import Event
from eduboard.games.forest.rules.state import locate, tree_at
from eduboard.games.forest.rules.view import View
from eduboard.games.forest.scene import plots
from eduboard.games.forest.scene.arrangement import CROWDED, FINGER, GAP, Arrangement, arrange
from eduboard.games.forest.scene.hand import draw_hand
from eduboard.games.forest.scene.picking import lit_targets
from eduboard.games.forest.scene.trees import animal_at, draw_poacher
from eduboard.i18n.words import Words
from eduboard.scene.parts import button, mark
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Hit, Rectangle, Scene

SPOTLIGHT = "#e07b00"


def headline(events: Sequence[Event]) -> Event | None:
    """None once a tree has fallen, since the trees after it then have new names."""
    if any(event.kind in ("tree-gone", "swept", "gnawed") for event in events):
        return None
    return next((event for event in events if "tree" in event.facts), None)


def scene(view: View, look: Look, say: Words) -> Scene:
    return draw(view, look, say, arrange(view, look))


def draw(view: View, look: Look, say: Words, at: Arrangement) -> Scene:
    picture = Scene(*look.size)
    lit = set(lit_targets(view, look)) if look.picked or view.phase == "place" else set()
    # A focus with no page is the editor's: the seat that is being worked on.
    marked = look.focus[0] if look.focus else view.to_move
    for seat, plot in at.plots.items():
        plots.draw_land(picture, plot, seat == marked)
        plots.draw_sign(picture, view, look, say, at, plot, seat == marked)
        if look.focus and seat != marked:
            picture.hits.append(Hit(f"forest:{seat}", say("Look at the forest of {seat:who}", seat=seat), *plot.area))
        plots.draw_spare(
            picture, say, plot, at.scale, look.active and (view.to_move, view.phase) == (seat, "play"), lit
        )
    for plot in at.plots.values():
        plots.draw_forest(picture, view, say, plot, at.scale, lit)
        if plot.pitch < CROWDED and look.takes_taps:
            plots.draw_way_in(picture, say, at, plot)
    _poacher(picture, view, at)
    if at.page:
        _ways_out(picture, say, next(iter(at.plots)), *at.page)
    draw_hand(picture, view, look, say, at)
    if look.event and (hit := place_of(picture, look.event)):
        with picture.piece(f"spotlight:{hit.target}"):
            picture.add(Rectangle(hit.x, hit.y, hit.width, hit.height, None, SPOTLIGHT, 2.5, 12))
    mark(picture, look.marks)
    return picture


def _poacher(picture: Scene, view: View, at: Arrangement) -> None:
    if view.hunt and (slot := at.slot(view.hunt.partition(".")[0])) and (tree := tree_at(view.known, view.hunt)):
        perch = locate(view.hunt)[2]
        draw_poacher(picture, animal_at(tree.animals[perch] or "", perch + 1, slot, at.scale))


def _ways_out(picture: Scene, say: Words, seat: str, page: int, pages: int) -> None:
    width = min(picture.width / 2 - GAP, 220)
    button(picture, f"forest:{seat}", say("All forests"), (2, 2, width, FINGER + 2))
    if pages > 1:
        more = say("More trees ({page}/{pages})", page=page + 1, pages=pages)
        area = (picture.width - width - 2, 2, width, FINGER + 2)
        button(picture, f"forest:{seat}{(page + 1) % pages}", more, area, main=False)


def place_of(picture: Scene, event: Event) -> Hit | None:
    """The tree or the pile that an event is about."""
    pile = {"drew": "deck", "discarded": "discard"}.get(event.kind)
    return picture.area(pile or f"tree:{event.facts.get('tree')}")
