"""What stays covered, what stays the game, and what is said of it."""

import pytest
from played_games import played
from playing.screens import WITH_BOT, Browser, birds, move, moves_to, said, trees
from table.sitter import control, forest, make, press, shown, tap, turn_to
from tweeeet.skies import sky

import eduboard as eb
from eduboard.playing.table import playback
from eduboard.playing.table.match import Match
from eduboard.playing.table.viewer import Viewer
from eduboard.scene.shapes import Sprite
from eduboard.widgets.controls import Dropdown, Menu


@pytest.mark.parametrize("name", ["forest", "tweeeet"])
def test_secrets_are_covered_while_a_bot_moves_between_two_people(name):
    match = Match(eb.new_game(name, 3, 7), ["Ada", eb.bot("greedy"), "Ben"])
    viewer, eyes = Viewer(match), []
    viewer.on_change = lambda: eyes.append((viewer.to_move, viewer.screen.view.seat))
    viewer.start()
    while viewer.to_move != "C":
        move(viewer)
    assert {seat for asked, seat in eyes if asked == "B"} == {"-"}


@pytest.mark.parametrize("by_form", [False, True])
def test_hands_that_were_opened_are_closed_in_the_next_game(play, by_form):
    table = play("forest", ["Ada", "Ben"])
    if by_form:
        turn_to(table, "Save")
        press(table, "Change the players")
        control(table, "Secrets").value = "study"
        press(table, "Carry on")
    else:
        turn_to(table, "Teacher")
        press(table, "Open all hands")
    assert not table.viewer.match.is_study
    press(table, "Yes, open them")
    table.viewer.toggle_sums()
    assert table.viewer.match.is_study
    table.session.play_again()
    assert table.viewer.is_curtain_down


def test_opened_hands_stay_open_over_a_reload_but_no_longer():
    browser = Browser()
    viewer = browser.table(birds()).viewer
    move(viewer)
    viewer.open_hands()
    later = browser.table()
    later.resume(later.keeper.offers[0])
    assert later.viewer.match.is_study
    later.play_again()
    assert later.viewer.is_curtain_down


def test_a_set_up_asks_before_all_is_open(play):
    table = play("forest")
    control(table, "Secrets").value = "study"
    press(table, "Start the game")
    press(table, "No")
    assert table.game is None
    press(table, "Start the game")
    press(table, "Yes, open them")
    assert table.viewer.match.mode == "study"


def reloaded(browser):
    later = browser.table()
    later.resume(later.keeper.offers[0])
    return later.viewer


def other_move(viewer):
    return next(each for each in viewer.view().legal_moves() if each != viewer.at.children[0].move)


@pytest.mark.parametrize("mode", ["match", "study"])
@pytest.mark.parametrize("way", ["returns", "stays", "by the coach"])
def test_a_try_never_becomes_a_finished_game(mode, way):
    browser = Browser()
    viewer = browser.table(birds(WITH_BOT, mode)).viewer
    while viewer.to_move:
        move(viewer)
    finished = moves_to(viewer.at)
    playback.go_to_step(viewer, 0)
    if way == "by the coach":
        viewer.go(viewer.match.add_line(viewer.at, other_move(viewer), "Or this"))
        move(viewer)
    else:
        move(viewer, other_move(viewer))
    assert viewer.is_away
    if way == "returns":
        playback.go_to_now(viewer)
        assert moves_to(viewer.at) == finished
    later = reloaded(browser)
    assert (moves_to(later.at), len(later.match.game.lines())) == (finished, 2)


def test_a_study_that_returns_to_its_main_line_is_kept_there():
    browser = Browser()
    viewer = browser.table(birds(mode="study")).viewer
    move(viewer, times=3)
    main = viewer.at
    playback.go_to_step(viewer, 1)
    move(viewer, other_move(viewer))
    viewer.go(main)
    assert moves_to(reloaded(browser).at) == moves_to(main)


def test_a_take_back_warns_and_can_be_undone(play):
    table = play(forest("fire rain sun"), ["Ada", eb.bot("greedy")])
    make(table, table.game.legal_moves()[0])
    first = table.game.history()
    assert "Undo" not in shown(table)
    press(table, "Back")
    assert "A move here replaces what you played" in shown(table)
    tap(table, "card:sun", "plant")
    assert table.game.history() == ["plant sun"] != first
    press(table, "Undo")
    assert moves_to(table.viewer.at) == moves_to(table.viewer.match.live) == first


def test_a_take_back_that_cannot_be_undone_asks_first():
    viewer = Viewer(trees(WITH_BOT))
    move(viewer, "plant fire")
    move(viewer, "plant sun")
    playback.back(viewer)
    move(viewer, "end")
    assert "for the rest of the game" in said(viewer)
    assert moves_to(viewer.match.live) == ["plant fire", "plant sun"]
    viewer.screen.tap("table:yes")
    assert moves_to(viewer.match.live)[1] == "end"
    assert viewer.match.taken_back("A") is None


def test_a_new_game_starts_from_the_game_names_and_length_of_the_last(play):
    table = play("tweeeet", ["Ada", eb.bot("planner"), "Ben"], length=8, rookie=True)
    turn_to(table, "Save")
    press(table, "Set up a new game")
    press(table, "Start the game")
    match = table.viewer.match
    assert (match.game.name, list(match.players.values())) == ("tweeeet", ["Ada", eb.bot("planner"), "Ben"])
    assert (match.game.position()["rules"], match is table.session.before) == ({"length": 8, "rookie": True}, False)


@pytest.mark.parametrize("width", [348, 1000])
def test_the_victim_reads_of_the_lightning_and_not_of_the_termite(width):
    seats = {"A": {"hand": ["termite", "fire", "lightning"]}, "B": {"hand": ["sun"], "trees": [{"height": 9}]}}
    viewer = Viewer(Match(eb.from_position({"game": "forest", "deck": ["sun"] * 12, "seats": seats}), ["Ada", "Ben"]))
    viewer.screen.fit(width, 460)
    for notation in ("termite B1 nest", "plant fire", "lightning B1"):
        move(viewer, notation)
    viewer.screen.tap("table:lift")
    assert "played lightning" in said(viewer)


def test_a_lost_bird_is_still_told_after_the_bots_have_flown_on():
    game = sky("....N....", ".N.N.N.N.", "N.N.N.N.N", "O.O.O.O.O", A=("e0", 9), B=("a0", 0), C=("i0", 9))
    viewer = Viewer(Match(game, ["Ada", eb.bot("greedy"), eb.bot("greedy")]))
    viewer.screen.fit(348, 460)
    move(viewer, "fly e1")
    assert (moves_to(viewer.at)[1], viewer.to_move) == ("fall", "A")
    assert "ran out of energy" in said(viewer)


def has_trophy(viewer):
    return any(isinstance(shape, Sprite) and shape.name == "trophy" for shape in viewer.screen.scene.shapes)


def test_a_draw_is_a_tie_and_lost_birds_win_nothing():
    tied = Viewer(Match(forest("fire", theirs=[{"height": 1}], deck=[]), ["Ada", "Ben"]))
    move(tied, "plant fire")
    assert "It is a tie!" in said(tied)
    lost = Viewer(Match(sky("....N....", "O.O.O.O.O", A=("a0", 0), B=("i0", 0)), ["Ada", "Ben"]))
    lost.start()
    assert "nobody wins" in said(lost)
    won = Viewer(Match(played("forest"), ["Ada", "Ben"]))
    assert [has_trophy(each) for each in (tied, lost, won)] == [False, False, True]


@pytest.mark.parametrize("make_list", [Dropdown, lambda: Menu("", lambda value: None)])
def test_a_list_keeps_a_choice_whose_value_is_none(make_list):
    made = make_list()
    made.options = (("A person", None), ("A bot", 1))
    for index in (1, 0):
        made.index = index
    assert (made.index, made.label) == (0, "A person")
    made.close()
