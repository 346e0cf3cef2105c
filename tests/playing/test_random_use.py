"""Whatever is pressed, in any order, on one screen or two."""

import asyncio
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random

import pytest
from playing.screens import Browser, moves_to

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.playing.table import kept_match, playback, voting
from eduboard.playing.table.match import MODES, Match
from eduboard.playing.table.modes import Previewing, Stepping
from eduboard.playing.table.viewer import Viewer
from eduboard.scene.film import Shot
from eduboard.scene.shapes import Scene

ACTS = 150
BOXES = ((360, 420), (760, 480), (1280, 600))
CASTS = (["Ada", "Ben"], ["Ada", eb.bot("random")], [eb.bot("random"), "Ada", "Ben"], [eb.bot("random")] * 2)


def short_game(rng, players):
    if rng.random() < 0.5:
        return eb.new_game("tweeeet", players, rng.randrange(100), length=5)
    position = eb.new_game("forest", players, rng.randrange(100)).position()
    return eb.from_position(position | {"deck": position["deck"][:8]})


class Room:
    """Tables in one browser, on one game at first."""

    def __init__(self, seed, screens):
        rng = self.rng = Random(seed)
        self.browser, players = Browser(), CASTS[seed % len(CASTS)]
        match = Match(short_game(rng, len(players)), players, rng.choice(["match", *MODES]), rng.random() < 0.6)
        self.tables = [self.browser.table(match)]
        if screens != "one screen":
            other = match if screens == "one match" else Match(match.game, [""] * len(players))
            self.tables.append(self.browser.table(other))
        self.begun = {}
        for table in self.tables:
            screen = table.viewer.screen
            screen.presenter = replace(screen.presenter, film=partial(filmed, screen.presenter.film))
            if rng.random() < 0.5:
                screen.fit(*rng.choice(BOXES))

    def act(self):
        rng = self.rng
        table = rng.choice(self.tables)
        if rng.random() < 0.4:
            self.look(table.viewer)
        else:
            rng.choice(self.acts(table))()
        self.check()

    def look(self, viewer):
        rng, lives = self.rng, [table.viewer.match.live for table in self.tables]
        past = viewer.match.live.path()
        looks = [
            partial(playback.step_through, viewer),
            viewer.toggle_previews,
            viewer.toggle_large,
            viewer.toggle_projector,
            viewer.toggle_sums,
            lambda: viewer.screen.fit(*rng.choice(BOXES)),
            lambda: viewer.look_through(rng.choice([TEACHER, *viewer.match.players])),
            lambda: viewer.annotate(rng.choice(["", "<b>熊"])),
            lambda: viewer.go(rng.choice(past)),
            *[partial(playback.back, viewer)] * (viewer.at in past),
            *[lambda: viewer.go(past[-1])] * 4,
        ]
        rng.choice(looks)()
        assert [table.viewer.match.live for table in self.tables] == lives

    def acts(self, table):
        rng, viewer = self.rng, table.viewer
        match, screen, game = viewer.match, viewer.screen, viewer.match.game
        common = [
            *[lambda: screen.choose(rng.choice(screen.choices or [None]))] * 8,
            *[lambda: screen.tap(rng.choice([hit.target for hit in screen.scene.hits] + [""]))] * 3,
            partial(playback.back, viewer),
            partial(playback.forward, viewer),
            partial(playback.toggle_autoplay, viewer),
            lambda: playback.go_to_step(viewer, rng.randrange(-1, 9)),
            partial(rng.choice([voting.start_on_moves, voting.start_on_spots]), viewer),
            *[partial(voting.go_on, viewer), lambda: voting.count(viewer, rng.choice("WXYZ"), rng.randrange(3))]
            * (3 if viewer.vote else 0),
            *[partial(voting.preview, viewer, "W")] * bool(viewer.vote and viewer.vote.options),
        ]
        rare = [
            lambda: game.is_over or game.play(rng.choice(game.legal_moves())),
            lambda: game.goto(rng.choice(list(game.start.walk()))),
            lambda: match.seat(
                rng.sample(list(match.players.values()), len(match.players)), rng.choice(MODES[:2]), True
            ),
            viewer.pause,
            table.play_again,
            table.go_back,
            table.keeper.decline,
            lambda: table.keeper.offers and table.resume(rng.choice(table.keeper.offers)),
        ]
        return rare if rng.random() < 0.15 else common

    def check(self):
        for table in self.tables:
            viewer, match = table.viewer, table.viewer.match
            check_film(viewer)
            if not match.is_study:
                check_secrets(viewer)
                assert match.live in viewer.line()
            if kept_match.is_begun(match):
                self.begun[match.id] = moves_to(match.standing), list(match.players.values())

    def check_that_nothing_is_lost(self):
        for work_id, expected in self.begun.items():
            match, _ = kept_match.read(self.browser.entries[work_id]["content"], {})
            assert (moves_to(match.live), list(match.players.values())) == expected


@dataclass(frozen=True)
class Cut(Shot):
    """Stands at the head of a move's film, and remembers what it was made from."""

    footage: object = None


def filmed(film, footage, look, say):
    """The game's own film, which is a function of this footage alone."""
    return [Cut(Scene(*look.size), footage=footage), *film(footage, look, say)]


def check_film(viewer):
    """A film fits the picture, and holds only what these eyes saw on the way here, or the mover's own preview."""
    screen, engine, eyes = viewer.screen, viewer.engine, viewer.eyes
    assert {(shot.scene.width, shot.scene.height) for shot in screen.film} <= {screen.size}
    for footage in (shot.footage for shot in screen.film if isinstance(shot, Cut)):
        views = [moment.view for moment in footage.moments]
        if isinstance(viewer.mode, Previewing):
            assert footage.before == engine.view(engine.view(viewer.at.state, viewer.to_move).known, viewer.to_move)
            continue
        assert all(moment.event.seen_by(eyes) is moment.event for moment in footage.moments)
        allowed = (
            engine.view(frame.state, eyes)
            for before, point in reversed(list(pairwise(viewer.at.path())))
            for frame in reversed(engine.frames(before.state, point.move))
        )
        assert all(view in allowed for view in reversed(views))


def check_secrets(viewer):
    """The screen holds one person's view, or nobody's; and never another's once a person is asked."""
    match, engine, eyes, mode = viewer.match, viewer.engine, viewer.eyes, viewer.mode
    asked = engine.to_move(match.live.state)
    assert eyes in (NOBODY, *([asked] if asked in match.people else match.people))
    if isinstance(mode, Previewing):
        assert viewer.to_move == eyes
    else:
        at = viewer.at
        state = engine.frames(at.parent.state, at.move)[mode.index].state if isinstance(mode, Stepping) else at.state
        assert viewer.screen.view == engine.view(state, eyes)
    is_vote_on_moves = viewer.vote and not viewer.vote.is_on_spots
    assert viewer.to_move == eyes or not (is_vote_on_moves or any(choice.move for choice in viewer.screen.choices))


pytestmark = [
    pytest.mark.parametrize("seed", range(8)),
    pytest.mark.parametrize("screens", ["one screen", "one match", "two matches"]),
]


def test_with_no_event_loop(seed, screens):
    room = Room(seed, screens)
    for _ in range(ACTS):
        room.act()
    room.check_that_nothing_is_lost()


def test_while_bots_and_autoplay_run(seed, screens, quick_bots, monkeypatch):
    errors, sleep = [], asyncio.sleep
    # Jobs then take turns with the acts in the same order on every machine.
    monkeypatch.setattr("eduboard.playing.jobs._SLICE_SECONDS", -1)
    monkeypatch.setattr(asyncio, "sleep", lambda seconds: sleep(0))
    monkeypatch.setattr(Viewer, "fail", lambda viewer, error: errors.append(error))

    async def lesson():
        room = Room(seed + 100, screens)
        for _ in range(ACTS):
            room.act()
            for _ in range(room.rng.randrange(4)):
                await sleep(0)
                room.check()
        room.check_that_nothing_is_lost()

    asyncio.run(lesson())
    assert errors == []
