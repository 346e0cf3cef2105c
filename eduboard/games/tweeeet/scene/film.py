"""What a move did, shot by shot: the flight, the meal, new strips, and the rest."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, takewhile

from eduboard.core.checks import SEATS
from eduboard.core.events import Event
from eduboard.games.tweeeet.rules import routes
from eduboard.games.tweeeet.rules.state import SECRET, Bird
from eduboard.games.tweeeet.rules.turn import TEAM_NAMES
from eduboard.games.tweeeet.rules.view import View
from eduboard.games.tweeeet.scene import motion
from eduboard.games.tweeeet.scene.hex_map import bird_sprite
from eduboard.games.tweeeet.scene.layout import MapScene, headline, picture
from eduboard.games.tweeeet.scene.window import Window, rows_of, window_for, window_on
from eduboard.i18n.words import Words
from eduboard.scene.film import Actor, Footage, Moment, Pose, Shot
from eduboard.scene.palette import GO, PAPER, SEAT_COLOURS, SOFT_INK, WHITE
from eduboard.scene.presenter import Look

# In seconds. A shot that must be seen as a still is longer than 0.4.
HOP, COUNTED_HOP, SCROLL, BRIEF, NEWS, LONGEST = 0.15, 0.5, 0.35, 0.45, 0.9, 3
SHORTEST_STILL = 0.41


def film(footage: Footage, look: Look, say: Words) -> list[Shot]:
    reel, moments = _Reel(footage.before, look, say), footage.moments
    kinds = {moment.event.kind for moment in moments}
    # In a whole move, one shot shows each of these together with its like.
    shown_by = {"stepped": "flew", "shifted": "laid", "ended": "scored"}
    told = [moment for moment in moments if shown_by.get(moment.event.kind) not in kinds]
    for kind, same in _by_shot(told):
        _SHOTS[kind](reel, same)
    if moments:
        event = headline([moment.event for moment in told])
        reel.rest_on(footage.after or moments[-1].view, event)
    return _within_limit(reel.shots)


def _by_shot(moments: Sequence[Moment]) -> list[tuple[str, list[Moment]]]:
    """Both teams' scores share a shot, and so do all the mates who hear more or less."""
    groups: list[tuple[str, list[Moment]]] = []
    for moment in moments:
        kind = "contact" if "mate" in moment.event.facts else moment.event.kind
        if groups and groups[-1][0] == kind and kind in ("contact", "scored"):
            groups[-1][1].append(moment)
        else:
            groups.append((kind, [moment]))
    return groups


def _within_limit(shots: list[Shot]) -> list[Shot]:
    """A long film is played faster. As long as there is time, no shot gets so short that it would lose its still."""
    total = sum(shot.seconds for shot in shots)
    if total <= LONGEST:
        return shots
    least = [SHORTEST_STILL if shot.seconds > SHORTEST_STILL else shot.seconds / 2 for shot in shots]
    if sum(least) > LONGEST:
        least = [0] * len(shots)
    share = (LONGEST - sum(least)) / (total - sum(least))
    return [replace(shot, seconds=low + (shot.seconds - low) * share) for shot, low in zip(shots, least, strict=True)]


class _Reel:
    """The shots so far, and the view and picture that the last one ended on."""

    def __init__(self, view: View, look: Look, say: Words) -> None:
        self._end = replace(look, event=None)
        # On the way, the film goes where things happen, wherever the viewer was looking.
        self.look, self.say, self.view = replace(self._end, focus=None), say, view
        self.last = picture(view, self.look, say, window_for(view, self._end))
        self.shots = [Shot(self.last.scene)]

    @property
    def window(self) -> Window:
        return self.last.window

    def draw(self, view: View, window: Window | None = None) -> MapScene:
        if window is None and view == self.view:
            return self.last
        self.view = view
        return picture(view, self.look, self.say, window or self.window)

    def add(
        self,
        new: MapScene,
        seconds: float,
        actors: Sequence[Actor] = (),
        ways: Mapping[str, Sequence[Pose]] | None = None,
        scrolled: float = 1,
    ) -> None:
        """The map has scrolled to its new window at the share ``scrolled`` of the shot."""
        self.shots.append(
            Shot(new.scene, seconds, actors, motion.scrolling(self.last, new, scrolled) | dict(ways or {}))
        )
        self.last = new

    def look_at(self, *hexes: str | None) -> None:
        """Scrolls if any is out of sight."""
        rows = rows_of(hexes)
        if not all(row in self.window.rows for row in rows):
            window = window_on(self.view, self.look, rows)
            if window.rows != self.window.rows:
                self.add(self.draw(self.view, window), SCROLL)

    def rest_on(self, view: View, event: Event | None) -> None:
        look = replace(self._end, event=event)
        new = picture(view, look, self.say, window_for(view, look))
        self.add(new, 0 if motion.is_same_window(new.window, self.window) else SCROLL)


def _with_bird(view: View, seat: str, bird: Bird) -> View:
    birds = tuple(bird if name == seat else other for name, other in zip(SEATS, view.known.birds, strict=False))
    return View(view.seat, view.known._replace(birds=birds))


def _flew(reel: _Reel, moments: list[Moment]) -> None:
    """A route that does not fit the window is flown in legs, with the map following between them."""
    event, before = moments[0].event, reel.view
    seat = event.facts["seat"]
    path = [event.facts["start"], *routes.route(before.known, SEATS.index(seat), event.facts["hex"])]
    # A mate's energy is counted down only if it can be heard at both ends of the flight.
    is_known = "energy" in event.facts and seat in before.energies
    hidden = dict.fromkeys([f"energy:{seat}", f"energy tokens:{seat}", f"turn:{seat}"], motion.HIDDEN)
    done = 0
    while done < len(path) - 1:
        reel.look_at(*path[done:])
        window = reel.window
        leg = list(takewhile(window.shows, path[done:]))
        hops = len(leg) - 1
        left = before.energies[seat] - done - hops if is_known else SECRET
        landed = reel.draw(_with_bird(before, seat, Bird(leg[-1], left)))
        actors = [*motion.step_numbers(window, seat, path[1:], done, hops), *motion.fares(window, leg[1:])]
        actors += motion.countdown(landed.scene, f"energy:{seat}", left, hops)
        seconds = max(BRIEF, hops * (HOP if reel.look.sums else COUNTED_HOP))
        reel.add(landed, seconds, actors, {**hidden, f"bird:{seat}": motion.hopping(window, leg)})
        done += hops
    if not reel.look.sums:
        # From here on, every picture has the counted route.
        reel.look = replace(reel.look, event=event)


def _stepped(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    reel.look_at(event.facts["hex"])
    counted = picture(view, replace(reel.look, event=event), reel.say, reel.window)
    reel.add(counted, BRIEF, motion.fares(reel.window, [event.facts["hex"]]))


def _ate(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    seat, at = event.facts["seat"], event.facts["hex"]
    reel.look_at(at)
    actors = [
        *motion.swallowed(reel.window, at, event.facts["food"]),
        *motion.floating(reel.window, at, f"+{event.facts['gain']}", GO),
    ]
    reel.add(reel.draw(view), BRIEF, actors, {f"bird:{seat}": motion.PECK, f"energy:{seat}": motion.SWELL})


def _home(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    seat, at = event.facts["seat"], event.facts["hex"]
    reel.look_at(at)
    actors = [*motion.sparkles(reel.window, at), *motion.floating(reel.window, at, reel.say("Home!"), GO)]
    reel.add(reel.draw(view), NEWS, actors, {f"bird:{seat}": motion.bouncing(reel.window)})


def _waited(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    seat, at = event.facts["seat"], event.facts["hex"]
    reel.look_at(at)
    actors = motion.floating(reel.window, at, reel.say("Waiting…"), SEAT_COLOURS[seat])
    reel.add(reel.draw(view), NEWS, actors, {f"bird:{seat}": motion.LOOK_ABOUT})


def _lost(reel: _Reel, moments: list[Moment]) -> None:
    """A bird that is out falls asleep, and a cloud carries it off."""
    view = moments[0].view
    lost = {seat: at for seat, at in reel.view.birds.items() if at and not view.birds[seat]}
    reel.look_at(*lost.values())
    actors = [actor for seat, at in lost.items() for actor in motion.dozing_off(reel.window, at, bird_sprite(seat))]
    reel.add(reel.draw(view), 1.5, actors, {f"bird:{seat}": motion.HIDDEN for seat in lost})


def _rescued(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    reel.look_at(view.birds[event.facts["seat"]])
    window, fed = reel.window, {seat: at for seat, at in view.birds.items() if at}
    actors = [
        actor
        for at in dict.fromkeys(fed.values())
        for actor in motion.floating(window, at, f"+{event.facts['gain']}", GO)
    ]
    ways = {f"bird:{seat}": motion.bouncing(window) for seat in fed} | {f"energy:{seat}": motion.SWELL for seat in fed}
    reel.add(reel.draw(view), NEWS, actors, ways)


def _contact(reel: _Reel, moments: list[Moment]) -> None:
    view = moments[-1].view
    reel.look_at(view.birds[moments[0].event.facts["seat"]])
    actors = []
    for event, _ in moments:
        here, there = (view.birds[event.facts[role]] or "" for role in ("seat", "mate"))
        actors += motion.hearing(reel.window, here, there, event.kind, SEAT_COLOURS[event.facts["mate"]])
    reel.add(reel.draw(view), 0.7, actors)


def _shift(view: View, row: int) -> int:
    """By how many hexes to the east the arrow on the strip before moves this one."""
    before = view.known.board.rows[row - 1]
    return (before[-1] == ">") - (before[0] == "<")


def _laid(reel: _Reel, moments: list[Moment]) -> None:
    """Each new strip comes from the north to where it would lie with no arrow, and then shifts."""
    event, view = moments[0]
    first, last = event.facts["first"], event.facts["strip"]
    flier = rows_of([view.birds[view.to_move or ""]])
    window = window_on(view, reel.look, [*flier, last])
    shifts = {row: _shift(view, row) for row in range(first, last + 1)}
    arrival = 0.5 if any(shifts.values()) else 1
    actors = [actor for row, east in shifts.items() if east for actor in motion.arrow(window, row - 1, east)]
    ways = {
        f"strip:{row}": motion.arriving(window, east, arrival)
        for row, east in zip(shifts, accumulate(shifts.values()), strict=True)
    }
    reel.add(reel.draw(view, window), BRIEF / arrival, actors, ways, arrival)


def _shifted(reel: _Reel, moments: list[Moment]) -> None:
    event, view = moments[0]
    row = event.facts["strip"]
    reel.look_at(f"a{row}", f"a{row - 1}")
    east = _shift(view, row)
    ways = {f"strip:{each}": motion.shifting(reel.window, east) for each in range(row, view.known.laid + 1)}
    reel.add(reel.draw(view), NEWS, motion.arrow(reel.window, row - 1, east), ways)


def _taken_back(reel: _Reel, moments: list[Moment]) -> None:
    view, old = moments[0].view, reel.window
    gone = range(view.known.laid + 1, reel.view.known.laid + 1)
    ways = {f"{kind}:{row}": motion.leaving(old) for row in gone for kind in ("strip", "haze")}
    reel.add(reel.draw(view, window_on(view, reel.look, [view.known.laid])), 0.6, ways=ways)


def _ended(reel: _Reel, moments: list[Moment]) -> None:
    sign = motion.sign(reel.window, reel.say("The game is over."), 0.5, PAPER, SOFT_INK)
    reel.add(reel.draw(moments[0].view), NEWS, [sign])


def _scored(reel: _Reel, moments: list[Moment]) -> None:
    actors, say = [], reel.say
    for event, _ in moments:
        team, first = event.facts["team"], TEAM_NAMES.index(event.facts["team"])
        text = say("The {team:term}: {score}", team=team, score=event.facts["score"])
        actors.append(motion.sign(reel.window, text, 0.42 + 0.26 * first, SEAT_COLOURS[SEATS[first]], WHITE))
    reel.add(reel.draw(moments[-1].view), 1.5, actors)


_SHOTS: dict[str, Callable[[_Reel, list[Moment]], None]] = {
    "stepped": _stepped,
    "flew": _flew,
    "ate": _ate,
    "home": _home,
    "waited": _waited,
    "fell": _lost,
    "all-stuck": _lost,
    "rescued": _rescued,
    "contact": _contact,
    "laid": _laid,
    "shifted": _shifted,
    "taken-back": _taken_back,
    "ended": _ended,
    "scored": _scored,
}
