"""The class vote."""

import pytest
from playing.screens import WITH_BOT, birds, move, moves_to, said

import eduboard as eb
from eduboard.playing.table import voting
from eduboard.playing.table.match import Match
from eduboard.playing.table.modes import Playing, Previewing
from eduboard.playing.table.viewer import Viewer
from eduboard.playing.table.vote import Vote


@pytest.fixture
def viewer():
    made = Viewer(birds(mode="study"))
    voting.start_on_moves(made)
    return made


def test_the_move_with_most_hands_is_revealed_and_then_played(viewer):
    moves = viewer.vote.options
    assert list(moves) == ["W", "X", "Y"]
    voting.count(viewer, "W", 9)
    voting.count(viewer, "Y", 17)
    voting.preview(viewer, "W")
    assert (viewer.mode, "Count the hands first" in said(viewer)) == (Playing(), True)
    voting.go_on(viewer)
    assert (viewer.mode, viewer.match.live.step) == (Previewing(moves["Y"]), 0)
    voting.go_on(viewer)
    assert (moves_to(viewer.at), viewer.vote) == ([moves["Y"]], None)


def test_a_move_on_the_board_joins_the_vote_and_hands_stay_with_their_moves(viewer):
    first = dict(viewer.vote.options)
    voting.count(viewer, "X", 5)
    fourth, fifth, *_ = (each for each in viewer.match.game.legal_moves() if each not in first.values())
    for notation in (fourth, fourth, fifth):
        move(viewer, notation)
    hands = {option: viewer.vote.hands[letter] for letter, option in viewer.vote.options.items()}
    assert hands == {first["W"]: 0, first["X"]: 5, first["Y"]: 0, fourth: 0, fifth: 0}
    assert viewer.match.live.step == 0
    assert set("".join(viewer.screen.look.marks.values())) >= set("WXYZ")


@pytest.mark.parametrize("end", [voting.cancel, lambda viewer: viewer.match.game.play(viewer.vote.options["W"])])
def test_a_vote_ends_when_it_is_cancelled_or_its_position_has_gone(viewer, end):
    end(viewer)
    assert (viewer.vote, viewer.screen.look.marks) == (None, {})


def test_cards_are_drawn_before_the_vote():
    viewer = Viewer(Match(eb.new_game("forest", seed=1), WITH_BOT))
    voting.start_on_moves(viewer)
    assert (moves_to(viewer.at), len(viewer.vote.options)) == (["draw"], 3)


def test_no_vote_shows_moves_from_behind_the_curtain():
    viewer = Viewer(birds())
    voting.start_on_moves(viewer)
    assert (viewer.vote, viewer.is_curtain_down) == (None, True)


def test_a_full_vote_gives_up_the_option_with_fewest_hands():
    vote = Vote(list("123456"))
    vote.hands |= {"W": 3, "X": 2, "Y": 1, "Z": 4, "U": 2, "V": 2}
    vote.nominate("7")
    assert ("".join(vote.options.values()), vote.hands["Y"]) == ("127456", 0)


def test_a_tie_is_called_and_plays_nothing_until_a_recount(viewer):
    moves = viewer.vote.options
    for letter in "WX":
        voting.count(viewer, letter, 9)
    for _ in range(2):
        voting.go_on(viewer)
        assert (viewer.mode, viewer.match.live.step) == (Playing(), 0)
        assert "It is a tie: W, X." in said(viewer)
    for letter, hands in (("W", 10), ("X", 11)):
        voting.count(viewer, letter, hands)
        assert viewer.mode == Previewing(moves[letter])
    voting.preview(viewer, "W")
    voting.go_on(viewer)
    assert moves_to(viewer.at) == [moves["X"]]


def crowded(**position):
    tree = {"height": 2, "animals": ["bear"]}
    seats = {seat: {"hand": ["fire"], "trees": [tree] + [{"height": 1}] * 15} for seat in "ABCD"}
    return eb.from_position({"game": "forest", "deck": ["sun"] * 5, "seats": seats, **position})


def finished():
    game = crowded(deck=[])
    game.play("plant fire")
    assert game.is_over
    return game


@pytest.mark.parametrize("make", [crowded, finished, lambda: eb.new_game("tweeeet", 4, seed=1, sight=12)])
def test_the_keyboard_reaches_every_place_behind_the_curtain_or_after_the_end(make):
    viewer = Viewer(Match(game := make(), [""] * 4))
    screen, view = viewer.screen, viewer.view()
    screen.fit(360, 420)
    voting.start_on_spots(viewer)
    spots, ways = set(), set()
    while fresh := [choice for choice in screen.choices if choice.target not in spots | ways]:
        focus, target = screen.look.focus, fresh[0].target
        screen.choose(fresh[0])
        if target in viewer.vote.options.values():
            assert (screen.look.focus, target in screen.look.marks) == (focus, True)
            spots.add(target)
        else:
            ways.add(target)
            assert screen.look.focus != focus
        if game.name == "forest" and not {choice.target for choice in screen.choices} - spots - ways:
            screen.tap("forest:A")
    if game.name == "forest":
        assert spots == {f"tree:{name}" for name in view.trees}
    else:
        assert spots >= {f"hex:{column}{row}" for column in "abcdefghi" for row in range(1, 13)}
    assert (screen.view, viewer.at) == (view, game.here)


def test_a_vote_on_places_is_counted_and_moves_nothing():
    viewer = Viewer(Match(crowded(), [eb.bot("greedy"), "", "", ""]))
    voting.start_on_spots(viewer)
    voting.go_on(viewer)
    for target in ("forest:B0", "animal:B1.1", "tree:B2", "tree:B1", "deck", "forest:B1", ""):
        viewer.screen.tap(target)
    assert (viewer.vote.options, viewer.vote.is_revealed) == ({"W": "tree:B1", "X": "tree:B2"}, False)
    voting.count(viewer, "X", 4)
    voting.go_on(viewer)
    assert "X has the most hands" in said(viewer)
    voting.go_on(viewer)
    assert (viewer.vote, viewer.match.live.step, viewer.screen.look.marks) == (None, 0, {})
