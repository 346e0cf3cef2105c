"""A game is kept as it changes, and nothing takes its place without a way back."""

import pytest
from played_games import explored, whole
from playing.screens import PEOPLE, WITH_BOT, birds, move, moves_to, said, trees

import eduboard as eb
from eduboard.core.chance import MAX_SEED
from eduboard.formats import records
from eduboard.i18n.words import Message
from eduboard.playing.keeping.keeper import KEPT_SECONDS, MOST_OFFERED
from eduboard.playing.table import playback
from eduboard.playing.table.match import Match


def played(page_store, match, times=2):
    table = page_store.table(match)
    move(table.viewer, times=times)
    return table


def offered(table):
    return [str(table.keeper.describe(entry.content)) for entry in table.keeper.offers]


def resumed(page_store, match=None):
    table = page_store.table(match)
    table.resume(table.keeper.offers[0])
    return table


def test_a_game_comes_back_whole_with_its_players(page_store):
    game, players = explored(), ["阿達", eb.bot("greedy"), ""]
    page_store.table().open(Match(game, players, "study"))
    match = resumed(page_store).viewer.match
    assert (whole(match.game), list(match.players.values()), match.mode) == (whole(game), players, "study")


def test_a_seed_too_long_for_a_browsers_numbers_is_kept(page_store):
    played(page_store, birds(seed=MAX_SEED))
    assert resumed(page_store).viewer.match.game.seed == MAX_SEED


def test_a_fresh_deal_is_not_kept(page_store):
    page_store.table(Match(eb.new_game("forest"), WITH_BOT[::-1])).viewer.start()
    assert page_store.entries == {}


def test_a_new_deals_first_move_leaves_the_earlier_game_on_offer(page_store):
    played(page_store, birds(), 2)
    second = page_store.table(birds(WITH_BOT, seed=8))
    assert (second.keeper.is_asking, second.viewer.at.step) == (True, 0)
    move(second.viewer, times=2)
    assert not second.keeper.is_asking
    assert offered(page_store.table()) == [
        "Tweeeet with Ada, Greedy bot, after 4 moves",
        "Tweeeet with Ada, Ben, after 2 moves",
    ]


def test_a_resumed_game_is_offered_once_however_often_it_is_left(page_store):
    played(page_store, birds())
    for _ in range(3):
        resumed(page_store).close()
        move(resumed(page_store).viewer)
    assert offered(page_store.table()) == ["Tweeeet with Ada, Ben, after 5 moves"]


def test_changing_the_players_keeps_the_game(page_store):
    played(page_store, birds())
    resumed(page_store).viewer.match.seat(["Mei", eb.bot("random")], "match", True)
    assert offered(page_store.table()) == ["Tweeeet with Mei, Random bot, after 2 moves"]


def test_looking_back_is_not_kept_as_the_game(page_store):
    table = played(page_store, birds(), 5)
    playback.go_to_step(table.viewer, 2)
    table.viewer.annotate("Here?")
    viewer = resumed(page_store).viewer
    assert (viewer.at.step, viewer.match.live.step, viewer.at.path()[2].note) == (5, 5, "Here?")
    assert table.viewer.point_to_keep.step == 5


def test_the_main_line_after_a_take_back_is_kept(page_store):
    viewer = page_store.table(trees()).viewer
    move(viewer, "plant fire")
    playback.back(viewer)
    move(viewer, "plant rain")
    assert list(map(moves_to, resumed(page_store).viewer.match.game.lines())) == [["plant rain"], ["plant fire"]]


def test_no_bot_moves_in_a_game_that_was_just_opened(page_store):
    table = played(page_store, birds(), 1)
    table.viewer.match.seat(WITH_BOT, "match", True)
    assert resumed(page_store).viewer.match.live.step == 1


@pytest.mark.parametrize("other", [birds, trees])
def test_the_game_before_comes_back_with_its_names_and_its_bot(page_store, other):
    table = played(page_store, before := birds(WITH_BOT))
    table.open(other())
    table.play_again()
    table.go_back()
    move(table.viewer)
    assert (table.viewer.match, before.live.step, list(before.players.values())) == (before, 6, WITH_BOT)


def test_a_left_over_offer_does_not_replace_a_new_game_for_good(page_store):
    played(page_store, birds())
    table = page_store.table(new := trees())
    (left_over,) = table.keeper.offers
    move(table.viewer)
    table.resume(left_over)
    assert offered(table) == ["Forest Guardian with Ada, Ben, after 1 move"]
    table.go_back()
    assert table.viewer.match is new


def test_a_finished_game_outlives_play_again(page_store):
    table = page_store.table(birds())
    while table.viewer.to_move:
        move(table.viewer)
    table.viewer.screen.tap("table:again")
    again = table.viewer.match
    assert (again.is_study, again.game.position()["rules"]) == (False, {"length": 8})
    assert offered(table) == offered(page_store.table()) == ["Tweeeet with Ada, Ben, finished"]


@pytest.mark.parametrize("answer", ["resume", "decline"])
def test_an_answer_on_one_page_never_spoils_what_another_page_has_played_since(page_store, answer):
    first = played(page_store, birds())
    second = page_store.table()
    move(first.viewer, times=3)
    if answer == "resume":
        second.resume(second.keeper.offers[0])
        move(second.viewer)
    else:
        second.keeper.decline()
    third = page_store.table()
    assert "Tweeeet with Ada, Ben, after 5 moves" in offered(third)
    assert third.keeper.is_asking


def test_a_declined_game_is_offered_again_only_when_asked_for(page_store):
    played(page_store, birds())
    page_store.table().keeper.decline()
    table = page_store.table()
    assert (table.keeper.is_asking, len(offered(table))) == (False, 1)


def test_only_the_newest_games_are_offered_and_none_that_is_too_old(page_store):
    for number in range(MOST_OFFERED + 1):
        played(page_store, birds([f"Group {number}", "Ben"]), 1)
    assert [words.split()[3] for words in offered(page_store.table())] == [f"{n}," for n in range(MOST_OFFERED, 0, -1)]
    for entry in page_store.entries.values():
        entry["at"] -= KEPT_SECONDS + 1
    assert offered(page_store.table()) == []


def test_a_group_that_missed_some_weeks_is_still_asked(page_store):
    played(page_store, birds())
    for entry in page_store.entries.values():
        entry["at"] -= 8 * 7 * 24 * 3600
    assert page_store.table().keeper.is_offering


def test_a_pupils_bot_is_seated_again_only_where_it_is_at_the_table(page_store):
    def greedy(view):  # Named like a built-in bot.
        return view.legal_moves()[0]

    players = ["Ada", eb.bot(greedy)]
    played(page_store, birds(players))
    assert list(resumed(page_store, birds(players)).viewer.match.players.values()) == players
    viewer = resumed(page_store).viewer
    assert list(viewer.match.players.values()) == ["Ada", ""]
    assert "The bot greedy is not at this table" in said(viewer)


def test_a_full_store_says_so_once_and_play_goes_on(page_store):
    page_store.is_full = True
    table = played(page_store, birds(PEOPLE))
    assert str(table.keeper.trouble) == "The store is full."
    table.keeper.dismiss_trouble()
    move(table.viewer)
    assert (table.keeper.trouble, table.viewer.at.step) == (None, 3)
    table.keeper.fail(Message("So is the other store."))
    assert table.keeper.trouble
    page_store.is_full = False
    move(table.viewer)
    assert resumed(page_store).viewer.at.step == 4


@pytest.mark.parametrize(("limit", "most"), [("MOST_MOVES", 1), ("MOST_CHARACTERS", 100)])
def test_a_game_too_large_to_keep_says_so_once(page_store, monkeypatch, limit, most):
    monkeypatch.setattr(records, limit, most)
    table = played(page_store, birds())
    assert table.keeper.trouble
    table.keeper.dismiss_trouble()
    move(table.viewer)
    assert (table.keeper.trouble, table.viewer.at.step) == (None, 3)
