"""The film of a move: the card, the attacker's arrival, the blow, and the trees closing ranks."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import replace

from eduboard.core.events import Event
from eduboard.games.forest.scene import acts, layout
from eduboard.games.forest.scene.arrangement import arrange
from eduboard.games.forest.scene.hand import holder_of
from eduboard.games.forest.scene.news import new_names
from eduboard.games.forest.scene.plots import shows_scores
from eduboard.i18n.words import Words
from eduboard.scene.film import Actor, Footage, Pose, Shot
from eduboard.scene.palette import GO, STOP, WHITE
from eduboard.scene.presenter import Look
from eduboard.scene.shapes import Label, Rectangle, Scene, Shape, text_width

# The seconds of each kind of shot.
CARD, ARRIVAL, BLOW, SLIDE, PLAIN, SETTLE = 0.6, 0.45, 0.8, 1.2, 0.55, 0.3
# The face that was played, for events that do not name it.
_FACES = {
    "logged": "logger", "bitten": "termite", "nested": "termite", "wilted": "wilt", "struck": "lightning",
    "landslide": "landslide", "fire": "fire", "hunted": "poacher", "led-on": "deer", "led-away": "deer",
    "sun": "sun", "rain": "rain",
}  # fmt: skip
_NAME_THEIR_FACE = ("housed", "squirrel-sent", "guarded")
# After these, the picture is still laid out as it was before.
_HARMS = {
    "logged", "bitten", "nest-bit", "struck", "landslide", "swept", "fire", "fled", "stashed", "gnawed", "tree-gone",
    "lost-perch", "taken", "guarded",
}  # fmt: skip
_AFTERWARDS = ("turn-ended", "must-discard", "ended", "scored")


def film(footage: Footage, look: Look, say: Words) -> list[Shot]:
    if not footage.moments:
        return []
    before, look = footage.before, replace(look, event=None)
    at, last = arrange(before, look), footage.after or footage.moments[-1].view
    start, end = layout.draw(before, look, say, at), layout.scene(last, look, say)
    moments = [moment for moment in footage.moments if moment.event.kind not in _AFTERWARDS] or footage.moments[:1]
    events, done = [moment.event for moment in moments], moments[-1].view
    kinds = {event.kind for event in events}

    if is_harm := bool(kinds & _HARMS):
        stage = acts.Cast(before, done, at, layout.draw(done, look, say, at), say, holder_of(before, look))
    else:
        stage = acts.Cast(before, done, arrange(last, look), end, say, holder_of(before, look))
    _play(stage, events)
    if shows_scores(before, look):
        stage.blows += _score_changes(stage)

    shots = [Shot(start)]
    if card := _FACES.get(events[0].kind, events[0].facts["card"] if events[0].kind in _NAME_THEIR_FACE else None):
        shots.append(Shot(start, CARD, [_shown_large(stage, card, events[0])]))
    if stage.arrivals:
        shots.append(Shot(start, ARRIVAL, stage.arrivals))
    seconds = SLIDE if "landslide" in kinds else BLOW if is_harm or card else PLAIN
    shots.append(Shot(stage.scene, seconds, stage.blows or [_ring(stage, events[0])], stage.ways))
    if stage.scene.shapes != end.shapes:
        shots.append(Shot(_with_old_keys(end, new_names(done) if footage.after else {}), SETTLE))
    return shots


def _play(stage: acts.Cast, events: Sequence[Event]) -> None:
    named: dict[str, set[str]] = {}
    for event in events:
        if name := event.facts.get("tree"):
            named.setdefault(name, set()).add(event.kind)
        if event.kind in acts.ANYWHERE:
            acts.ANYWHERE[event.kind](stage, event)
        elif name and event.kind in acts.AT_A_TREE and (slot := stage.at.slot(name)):
            acts.AT_A_TREE[event.kind](stage, event, name, slot)
    for name, kinds in named.items():
        if slot := stage.at.slot(name):
            acts.show_losses(stage, name, slot, kinds)


def _shown_large(stage: acts.Cast, card: str, event: Event) -> Actor:
    """From its player's hand to the middle of the board, and on to its tree."""
    field = stage.at.field
    middle = field.width / 2, field.height / 2
    aim = stage.middle(f"tree:{event.facts.get('tree')}")
    poses = [
        Pose(0, *stage.hand(event.facts["seat"]), 0.3),
        Pose(0.25, *middle, 1, -4),
        Pose(0.82, *middle, 1, -4),
        Pose(1, *aim, 0.25, opacity=0),
    ]
    return Actor(stage.card(card, min(field.height * 0.75, field.width * 0.6)), poses)


def _score_changes(stage: acts.Cast) -> list[Actor]:
    was, now, size, actors = stage.before.scores, stage.after.scores, 24 * stage.at.scale.text, []
    for seat, plot in stage.at.plots.items():
        if change := now[seat] - was[seat]:
            text = f"{change:+}".replace("-", "−")
            width = text_width(text, size) + size * 0.7
            x, y = plot.area.x + plot.area.width - width / 2 - 8, plot.area.y + stage.at.sign_height
            shapes: list[Shape] = [
                Rectangle(-width / 2, -size * 0.65, width, size * 1.3, GO if change > 0 else STOP, WHITE, 2, size),
                Label(text, 0, 0, size, WHITE, bold=True),
            ]
            poses = [
                Pose(0, x, y - 10, 0.4, opacity=0),
                Pose(0.25, x, y + size * 0.9),
                Pose(0.85, x, y + size * 1.2),
                Pose(1, x, y + size * 1.5, opacity=0),
            ]
            actors.append(Actor(shapes, poses))
    return actors


def _ring(stage: acts.Cast, event: Event) -> Actor:
    """For an event that moves nothing: round its tree, or else the plot of the seat that it is about."""
    plot = stage.at.plots.get(event.facts.get("next") or event.facts.get("seat", ""))
    hit = layout.place_of(stage.scene, event)
    x, y, width, height = hit[2:] if hit else plot.area if plot else stage.at.field
    ring = Rectangle(x + 2, y + 2, width - 4, height - 4, None, layout.SPOTLIGHT, 4, 12)
    return Actor([ring], [Pose(0, opacity=0), Pose(0.3), Pose(0.7), Pose(1, opacity=0)])


def _with_old_keys(scene: Scene, names: Mapping[str, str]) -> Scene:
    """So that each tree glides to its new place, and does not turn into its neighbour."""
    old, pieces = {new: was for was, new in names.items()}, {}
    for key, span in scene.pieces.items():
        kind, colon, name = key.partition(":")
        tree, dot, perch = name.partition(".")
        pieces[kind + colon + old.get(tree, tree) + dot + perch] = span
    return replace(scene, pieces=pieces)
