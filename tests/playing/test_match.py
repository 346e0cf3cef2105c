"""The match is the authority: who may move, and when."""

import asyncio

import pytest
from playing.screens import PEOPLE, WITH_BOT, birds, jobs_done, move, moves_to, said, trees

import eduboard as eb
from eduboard.core.events import NOBODY, TEACHER
from eduboard.playing.table import playback
from eduboard.playing.table.match import STALE, Match
from eduboard.playing.table.viewer import Viewer


def legal(match):
    return match.game_at(match.live).legal_moves()[0]


def test_a_move_counts_once_and_only_at_the_revision_that_it_was_made_on():
    match = trees()
    revision = match.revision
    assert match.submit("A", "plant fire", revision) is None
    assert match.submit("A", "plant rain", revision) == STALE
    assert match.submit("A", "plant rain", match.revision + 1) == STALE
    assert moves_to(match.live) == ["plant fire"]


@pytest.mark.parametrize("seat", ["B", "F", TEACHER, NOBODY])
def test_only_the_seat_that_is_asked_may_move(seat):
    match = birds()
    assert "decides now" in str(match.submit(seat, legal(match), match.revision))
    assert (match.live, match.revision, match.game.lines()) == (match.game.start, 0, [match.game.start])


@pytest.mark.parametrize("notation", ["fly z9", "", None, 7])
def test_an_illegal_move_gets_the_rules_refusal(notation):
    match = birds()
    assert match.submit("A", notation, match.revision) == match.game.why_not(notation) is not None
    assert match.revision == 0


@pytest.mark.parametrize(("mode", "steps"), [("match", 0), ("study", 1)])
def test_nobody_moves_for_a_bot_but_in_a_study(mode, steps):
    match = birds(WITH_BOT[::-1], mode)
    match.submit("A", legal(match), match.revision)
    assert match.live.step == steps


def test_nobody_moves_in_a_finished_game():
    viewer = Viewer(match := birds())
    while viewer.to_move:
        move(viewer)
    assert str(match.submit("A", "pass", match.revision)) == "The game is over."


def test_new_players_or_a_cells_move_make_a_tap_stale():
    match = birds()
    Viewer(match)
    for change in (lambda: match.seat(PEOPLE[::-1], "match", True), lambda: match.game.play(legal(match))):
        revision = match.revision
        change()
        assert match.submit(match.game.to_move, legal(match), revision) == STALE


def test_a_take_back_is_only_of_ones_own_moves_that_revealed_nothing():
    match = trees(WITH_BOT)
    start = match.live
    match.submit("A", "plant fire", match.revision)
    assert match.submit("A", "plant rain", match.revision, start) is None
    match.submit("A", "end", match.revision)
    assert "looking back" in str(match.submit("A", "plant sun", match.revision, start))


def test_after_a_take_back_the_game_really_played_is_the_main_line():
    viewer = Viewer(match := trees())
    move(viewer, "plant fire")
    playback.back(viewer)
    move(viewer, "plant rain")
    assert [moves_to(end) for end in match.game.lines()] == [["plant rain"], ["plant fire"]]


def test_in_a_study_the_first_line_stays_the_main_line():
    viewer = Viewer(match := trees(mode="study"))
    move(viewer, "plant fire")
    playback.back(viewer)
    move(viewer, "plant rain")
    assert [moves_to(end) for end in match.game.lines()] == [["plant fire"], ["plant rain"]]


@pytest.mark.parametrize("mode", ["match", "study"])
def test_making_the_same_move_again_after_back_shows_it(mode):
    viewer = Viewer(match := trees(mode=mode))
    move(viewer, "plant fire")
    playback.back(viewer)
    move(viewer, "plant fire")
    assert (viewer.at, viewer.at.step) == (match.live, 1)


def test_a_match_that_comes_back_into_sight_has_followed_its_game():
    match = birds()
    Viewer(match).close()
    match.game.play(legal(match))
    assert not Viewer(match).is_looking_back
    assert match.live.step == 1


def test_a_note_stays_on_the_move_that_it_was_typed_on(quick_bots):
    async def scene():
        viewer = Viewer(match := birds(WITH_BOT))
        move(viewer)
        viewer.annotate("my fir")
        await jobs_done()
        viewer.annotate("my first")
        playback.go_to_step(viewer, -1)
        assert [point.note for point in match.live.path()] == ["", "my first", ""]
        assert viewer.at is match.live

    asyncio.run(scene())


@pytest.mark.parametrize("vanish", [Viewer.close, Viewer.pause])
@pytest.mark.parametrize("players", [WITH_BOT[::-1], [eb.bot("random")] * 2])
def test_nothing_plays_on_for_a_screen_that_has_gone(quick_bots, vanish, players):
    async def scene():
        viewer = Viewer(match := birds(players))
        viewer.start()
        vanish(viewer)
        await jobs_done()
        assert match.game.lines() == [match.game.start]

    asyncio.run(scene())


def test_a_bot_that_fails_stops_and_can_be_set_going_again():
    answers, errors = ["fly z9"], []
    flaky = eb.bot(lambda view: answers.pop() if answers else view.legal_moves()[0])
    viewer = Viewer(match := Match(birds().game, ["Ada", flaky]), on_error=errors.append)
    move(viewer)
    assert (len(errors), match.live.step) == (1, 1)
    assert "Tap the board to go on" in said(viewer)
    viewer.screen.tap("table:bot")
    assert match.live.step == 2
