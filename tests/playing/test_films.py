"""Which moves are filmed, who waits for the film, and what a player is told on coming back."""

from dataclasses import replace

import pytest
from playing.screens import WITH_BOT, birds, move, said

import eduboard as eb
from eduboard.playing.table import playback, viewpoint
from eduboard.playing.table.match import Match
from eduboard.playing.table.viewer import Viewer
from eduboard.scene import film

BEARS = [{"height": 6, "animals": ["bear", "cat"]}, {"height": 5}]


def watch(match):
    """A viewer with a box. ``viewer.reel`` gets the kind of the first event of all that it films."""
    viewer = Viewer(match)
    screen, make, viewer.reel = viewer.screen, viewer.presenter.film, []

    def noted(footage, look, say):
        viewer.reel.append(footage.moments[0].event.kind)
        return make(footage, look, say)

    screen.presenter = replace(screen.presenter, film=noted)
    screen.fit(900, 540)
    return viewer


def filmed(viewer):
    """Since this was last asked."""
    kinds, viewer.reel[:] = list(viewer.reel), []
    assert bool(viewer.screen.film) or not kinds
    return kinds


def woods(players, *hands, trees=BEARS, mode="match", **position):
    seats = {seat: {"hand": hand.split(), "trees": trees} for seat, hand in zip("ABC", hands, strict=False)}
    game = eb.from_position({"game": "forest", "deck": ["sun"] * 20, "seats": seats, **position})
    return watch(Match(game, players, mode))


def scripted(*moves):
    script = iter(moves)
    return eb.bot(lambda view: next(script))


def test_every_step_forward_is_filmed_once_and_no_jump_is():
    viewer = woods(["Ada", scripted("logger A2", "end")], "logger fire", "logger", mode="study")
    move(viewer, "logger B2")
    assert filmed(viewer) == ["logged"]
    move(viewer, "end")
    whole = ["logged", *filmed(viewer)]
    assert whole == ["logged", "turn-ended", "drew", "logged", "turn-ended", "drew"]
    for jump in (playback.back, lambda viewer: playback.go_to_step(viewer, 0), playback.go_to_now):
        jump(viewer)
        assert (filmed(viewer), viewer.screen.film) == ([], [])
    playback.go_to_step(viewer, 0)
    playback.forward(viewer)
    assert filmed(viewer) == whole[:1]
    playback.toggle_autoplay(viewer)
    assert filmed(viewer) == whole[1:]
    viewer.match.game.undo()
    assert (filmed(viewer), viewer.screen.film) == ([], [])


@pytest.mark.parametrize("mode", ["match", "study"])
def test_a_film_made_between_two_taps_is_shown_only_for_its_move(mode):
    viewer, twin = watch(birds(WITH_BOT, mode)), watch(birds(WITH_BOT, mode))
    for is_flown in (True, False, True):
        viewer.reel, twin.reel = [], []
        picked, other = viewer.view().legal_moves()[:2]
        before = viewer.screen.film
        viewer.screen.tap(f"hex:{picked.target}")
        assert viewer.screen.film is before
        for each in (viewer, twin):
            each.play(picked if is_flown else other)
        assert film.to_page(viewer.screen.film) == film.to_page(twin.screen.film)
        assert len(viewer.reel) == len(twin.reel) + (not is_flown)


def test_a_move_is_filmed_with_all_its_forced_steps():
    viewer = woods(["", ""], "rain", "fire", trees=[{"height": 1}], mode="study")
    move(viewer, "rain")
    assert filmed(viewer) == ["rain", "placed", "placed", "placed", "drew"]


def test_a_what_if_and_each_part_of_a_move_are_filmed_until_they_are_left():
    viewer = woods(["", ""], "lightning fire", "fire", mode="study")
    viewer.toggle_previews()
    move(viewer, "lightning B1")
    viewer.match.annotate(viewer.at, "Redraws the screen")
    assert filmed(viewer) == ["struck"]
    viewer.screen.tap("table:no")
    assert viewer.screen.film == []
    viewer.match.game.play("lightning B1")
    filmed(viewer)
    for _ in range(3):
        playback.step_through(viewer)
    assert (viewer.reel, viewer.screen.film) == (["struck", "lost-perch"], [])


def test_a_film_is_handed_on_before_the_picture_that_it_leads_to_is_drawn():
    viewer, scenes = watch(birds(mode="study")), []
    screen = viewer.screen
    screen.on_film = lambda shots: scenes.append((shots, screen.scene))
    before = screen.scene
    move(viewer)
    assert scenes == [(screen.film, before)]
    assert screen.film
    assert screen.scene != before


def test_a_film_ends_when_the_eyes_or_the_size_change():
    viewer = watch(birds(mode="study"))
    for change in (lambda: viewer.screen.fit(1280, 720), viewer.toggle_projector, lambda: viewer.look_through("B")):
        move(viewer)
        assert viewer.screen.film
        change()
        assert (viewer.screen.film, viewer.screen.film_left) == ([], 0)


@pytest.mark.parametrize("players", [WITH_BOT, [eb.bot("greedy")] * 2], ids=["bot", "autoplay"])
@pytest.mark.parametrize("is_skipped", [False, True])
def test_the_next_move_waits_for_the_film_unless_it_is_skipped(monkeypatch, players, is_skipped):
    jobs = []
    monkeypatch.setattr("eduboard.playing.jobs.Jobs.start", lambda self, name, job: jobs.append(job))
    viewer = watch(birds(players))
    move(viewer)
    seconds, waited = viewer.screen.film_left, next(jobs[0])
    if is_skipped:
        viewer.screen.film_left = 0
    while viewer.at.step == 1:
        pause = next(jobs[0], None)
        waited += (pause or 0) * (viewer.at.step == 1)
    assert seconds > 0.5
    assert waited == pytest.approx(0.6 if is_skipped else seconds + 0.55, abs=0.06)


def test_one_picture_works_a_move_out_once(monkeypatch):
    viewer, calls, real = watch(birds(mode="study")), [], viewpoint.footage
    monkeypatch.setattr(viewpoint, "footage", lambda *given: calls.append(given) or real(*given))
    move(viewer)
    assert len(calls) == 1


def test_of_three_people_each_first_sees_what_was_done_to_them():
    viewer = woods(["Ada", "Ben", "Cai"], "logger termite fire", "wilt fire", "fire")
    for notation in ("logger C2", "termite B2 bite", "end"):
        move(viewer, notation)
    filmed(viewer)
    viewer.screen.tap("table:lift")
    assert filmed(viewer) == ["bitten", "drew"]
    assert "Since your last turn: Ada sent a termite" in said(viewer)
    for notation in ("wilt A2", "end"):
        move(viewer, notation)
    filmed(viewer)
    viewer.screen.tap("table:lift")
    assert filmed(viewer) == ["logged", "drew"]
    assert "cut tree C2" in said(viewer)
    for notation in ("plant fire", "end"):
        move(viewer, notation)
    filmed(viewer)
    viewer.screen.tap("table:lift")
    assert filmed(viewer) == ["wilted", "drew"]


def test_against_a_bot_the_attacks_are_told_before_and_after_a_poachers_question():
    rival = scripted("logger A2", "poacher A1.1", "wilt A1")
    viewer = woods(["Ada", rival], "fire deer", "logger poacher wilt")
    for notation in ("plant fire", "end"):
        move(viewer, notation)
    assert all(text in said(viewer) for text in ("a poacher is after", "Since your last turn:", "cut tree A2"))
    move(viewer, "accept")
    assert "wilted tree A1" in said(viewer)
    assert "cut tree A2" not in said(viewer)
    assert (viewer.reel.count("logged"), viewer.reel.count("wilted")) == (1, 1)


def test_with_no_curtain_the_next_person_is_told_and_sees_only_their_own_hand():
    viewer = woods(["Ada", "Ben"], "logger rain fire", "macaque", mode="open")
    for notation in ("logger B2", "plant fire", "end"):
        assert not viewer.is_curtain_down
        viewer.attempt(notation)
    assert (viewer.eyes, viewer.screen.look.active) == ("B", True)
    assert viewer.screen.view == viewer.engine.view(viewer.match.live.state, "B")
    assert "Since your last turn: Ada sent the logger" in said(viewer)


def test_the_line_under_the_board_stays_short_and_a_screen_reader_hears_all():
    viewer = woods(["Ada", "Ben"], "logger lightning fire", "rain")
    for notation in ("logger B2", "lightning B1", "fire"):
        move(viewer, notation)
    viewer.screen.tap("table:lift")
    _, logger, lightning, last = map(viewer.screen.say.tell, viewer.screen.remark.messages)
    assert ("logger" in logger, "lightning" in lightning, last) == (True, True, "The Story tells the rest.")
    assert all(text in viewer.screen.announcement for text in ("logger", "lightning", "fled", "Ben drew"))
