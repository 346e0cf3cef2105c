"""Two screens on one match, and two matches on one game."""

import asyncio

import pytest
from playing.screens import PEOPLE, WITH_BOT, birds, jobs_done, move, moves_to, said, trees

from eduboard.playing.table import playback
from eduboard.playing.table.match import BURST, Match
from eduboard.playing.table.viewer import Viewer


@pytest.fixture(params=["one match", "two matches"])
def second(request):
    """Opens another screen on a viewer's game."""

    def viewer_beside(first):
        match = first.match
        names = [f"{each}!" if isinstance(each, str) else each for each in match.players.values()]
        return Viewer(match if request.param == "one match" else Match(match.game, names, match.mode))

    return viewer_beside


@pytest.mark.parametrize("mode", ["match", "study"])
def test_one_looks_back_while_the_other_moves(second, mode):
    mover = Viewer(birds(mode=mode))
    looker = second(mover)
    move(mover, times=3)
    assert looker.at is mover.at
    playback.go_to_step(looker, 1)
    assert (mover.at.step, mover.match.live.step, looker.match.live.step) == (3, 3, 3)
    move(mover, times=2)
    assert (looker.at.step, mover.at.step, mover.match.game.lines()) == (1, 5, [mover.at])
    playback.go_to_step(looker, -1)
    move(looker)
    assert looker.at is mover.at
    assert mover.at.step == 6


def test_many_quick_moves_at_one_screen_leave_the_other_where_it_looks(second):
    mover = Viewer(trees(mode="study"))
    looker = second(mover)
    move(mover, "plant fire")
    move(mover, "plant rain")
    playback.go_to_step(looker, 0)
    for _ in range(BURST + 1):
        playback.back(mover)
        move(mover, "plant rain")
    assert looker.at.step == 0


def test_bots_play_on_while_a_screen_looks_back(quick_bots):
    async def scene():
        viewer = Viewer(match := birds(WITH_BOT))
        move(viewer)
        playback.back(viewer)
        await jobs_done()
        assert (match.live.step, viewer.at.step, match.game.here.step) == (2, 0, 0)

    asyncio.run(scene())


def test_a_screen_that_opens_while_another_looks_back_does_not_make_the_past_live(second):
    first = Viewer(birds())
    move(first, times=3)
    playback.go_to_step(first, 1)
    late = second(first)
    assert late.match.live.step == 3
    assert "You are looking back" in said(late)


def test_a_cells_move_takes_every_screen_with_it(second):
    first = Viewer(birds())
    other, game = second(first), first.match.game
    move(first, times=3)
    playback.go_to_step(other, 0)
    game.goto(2)
    assert first.at is other.at is first.match.live is other.match.live is game.here


@pytest.mark.parametrize("looks_at", [0, 1, 2])
def test_after_a_take_back_the_other_screen_finds_the_play_again(second, looks_at):
    mover = Viewer(trees(WITH_BOT))
    looker = second(mover)
    for notation in ("plant fire", "grow rain A1"):
        move(mover, notation)
    playback.go_to_step(looker, looks_at)
    playback.go_to_step(mover, 0)
    move(mover, "plant sun")
    playback.go_to_step(looker, -1)
    assert moves_to(looker.at) == moves_to(looker.match.live) == ["plant sun"]


def test_the_coachs_side_line_moves_no_other_screen(second):
    first = Viewer(match := trees(mode="study"))
    other = second(first)
    move(first, "plant fire")
    first.go(match.add_line(match.game.start, match.game_at(match.game.start).legal_moves()[-1], "Or this"))
    assert (first.at.note, len(match.game.lines())) == ("Or this", 2)
    assert moves_to(other.at) == moves_to(other.match.live) == ["plant fire"]


def test_each_screen_has_its_own_curtain():
    match = birds(PEOPLE)
    one, other = Viewer(match), Viewer(match)
    one.screen.tap("table:lift")
    assert (one.is_curtain_down, other.is_curtain_down) == (False, True)


def test_a_preview_ends_when_the_other_screen_moves(second):
    first = Viewer(match := birds(mode="study"))
    other = second(first)
    first.preview(match.game.legal_moves()[0])
    move(other)
    assert "table:yes" not in [choice.target for choice in first.screen.choices]
    assert first.at is other.at


def test_one_screens_fault_does_not_stop_the_other():
    match, errors = birds(), []
    broken, sound = Viewer(match, on_error=errors.append), Viewer(match)
    broken.on_change = lambda: 1 / 0
    move(sound)
    assert (sound.at.step, [type(error) for error in errors]) == (1, [ZeroDivisionError])
