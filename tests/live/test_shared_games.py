"""A seat each."""

import threading
from collections import Counter
from contextlib import closing
from random import Random

import pytest
from live.room import match_of, shown, table_of
from table import sitter

import eduboard as eb
from eduboard.formats import records
from eduboard.live import assignment, games, roster, seat_viewer, tables, visits
from eduboard.live.shared_match import SharedMatch
from eduboard.live.visits import set_paused

NAMES = ("Amy", "Ben", "Cy", "Di", "Ed", "Flo")


def put_on(room, pages, position):
    """The table's game becomes one that starts from a position."""
    game = match_of(pages[0]).game_id
    with room.file.change():
        room.file.run("DELETE FROM moves")
        room.file.run("UPDATE games SET opening = ? WHERE id = ?", records.dumps(eb.from_position(position)), game)
    return [room.tablet(f"tablet of {page.attendance.pupil.name}") for page in pages]


@pytest.mark.parametrize(("game", "count"), [("forest", 2), ("tweeeet", 6)])
def test_tablets_play_one_game_to_its_end_with_no_curtain(room, game, count):
    room.free_play(game)
    pages = room.seated(*NAMES[:count])
    movers = set()
    while not match_of(pages[0]).has_ended:
        movers.add(room.move(pages))
        assert len({match_of(page).game.code() for page in pages}) == 1
        assert [table_of(page).viewer.eyes for page in pages] == [*"ABCDEF"[:count]]
    assert movers == set(pages)
    games.set_bot(room.file, 1, room.id_of("Ben"), True)
    room.settle()
    assert match_of(pages[0]).players["B"] == "Ben"
    sitter.tap(table_of(pages[0]), "table:again")
    room.settle()
    room.press(pages[1], "Explore")
    room.press(pages[1], "First")
    assert match_of(pages[1]).has_ended
    room.press(pages[1], "Join the new game")
    assert match_of(pages[1]).game_id == match_of(pages[0]).game_id == 2


def test_a_group_on_one_tablet_has_its_curtain(room):
    room.give(6)
    group = room.join("Robins")
    assignment.call_to_step(room.file, "game")
    room.settle()
    room.press(group, "Play on this tablet only")
    room.press(group, "4")
    assert "Pass the screen to Ada" in shown(group)
    sitter.tap(table_of(group), "table:lift")
    room.move([group])
    assert "Pass the screen to Ben" in shown(group)


def test_a_game_against_a_bot_needs_no_table(room):
    room.give(0)
    amy = room.join("Amy")
    room.call("forest")
    assert [getattr(each, "name", each) for each in match_of(amy).players.values()] == ["Amy", "greedy"]


def test_the_deers_answer_comes_to_the_hunted_tablet(room):
    room.free_play("forest")
    seats = {
        "A": {"hand": ["poacher"], "trees": []},
        "B": {"hand": ["deer"], "trees": [{"height": 4, "animals": ["macaque"]}]},
    }
    amy, ben = put_on(room, room.seated("Amy", "Ben"), {"game": "forest", "deck": ["sun"] * 9, "seats": seats})
    sitter.make(table_of(amy), next(move for move in match_of(amy).game.legal_moves() if move.startswith("poach")))
    room.settle()
    assert [table_of(page).viewer.screen.look.active for page in (amy, ben)] == [False, True]
    assert any("deer" in choice.label for choice in table_of(ben).viewer.screen.choices)
    assert "deer" not in shown(amy).lower()


def test_nobody_moves_for_another_seat_takes_a_move_back_or_moves_in_a_pause(room):
    room.free_play("tweeeet")
    amy, ben = pages = room.seated("Amy", "Ben")
    move = match_of(amy).game.legal_moves()[0]
    table_of(ben).viewer.attempt(move)
    assert match_of(ben).submit("A", move, match_of(ben).revision)
    set_paused(room.file, True)
    table_of(amy).viewer.attempt(move)
    assert games.last_step(room.file, 1) == 0
    room.settle()
    assert "Eyes on your teacher!" in shown(amy)
    set_paused(room.file, False)
    room.settle()
    room.move(pages)
    played = games.moves(room.file, 1)
    sitter.press(table_of(amy), "Back")
    sitter.make(table_of(amy), move)
    assert "What if" in shown(amy) and "Play it" not in shown(amy)
    viewer = table_of(amy).viewer
    assert "a move stays once it is made" in str(viewer.match.submit("A", move, viewer.match.revision, viewer.at))
    sitter.press(table_of(ben), "Back")
    assert not table_of(ben).viewer.screen.look.active
    assert games.moves(room.file, 1) == played


def test_two_taps_at_once_make_one_move(room):
    room.free_play("tweeeet")
    room.seated("Amy", "Ben")
    pupil, gate, refusals = roster.by_id(room.file, room.id_of("Amy")), threading.Barrier(4), []

    def tap(index):
        with closing(room.folder.current()) as file:
            match = SharedMatch(file, 1, pupil)
            gate.wait()
            refusals.append(match.submit("A", match.game.legal_moves()[index], match.revision))

    threads = [threading.Thread(target=tap, args=(index,)) for index in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert Counter(refusal is None for refusal in refusals) == {True: 1, False: 3}
    assert games.last_step(room.file, 1) == 1


def test_bots_fill_empty_seats_and_a_latecomer_takes_one_but_never_a_second(room):
    room.give(6)
    pages = room.seated("Amy", "Ben")
    assert match_of(pages[0]).people == ["A", "B"]
    room.move(pages)
    room.move(pages)
    assert match_of(pages[0]).live.step == 4
    room.press(cy := room.join("Cy"), "Table 1")
    assert table_of(cy).viewer.view().energies == {}
    room.press(cy, "Take a bot's seat")
    assert match_of(pages[0]).players["C"] == "Cy"
    sitter.press(table_of(cy), "Help")
    room.press(cy, "Leave this table")
    assert match_of(pages[0]).people == ["A", "B"]
    room.press(cy, "Table 1")
    assert match_of(cy).people_here == ["C"]


def test_a_bot_plays_for_a_pupil_who_has_gone_until_they_are_back(room):
    room.free_play("tweeeet")
    amy, ben = pages = room.seated("Amy", "Ben")
    room.move(pages)
    amy.work.pupil_game.let_bot_play()
    assert "Let a bot play" not in shown(amy)
    assert match_of(ben).people == ["A", "B"]
    room.file.run("UPDATE visits SET seen = seen - ? WHERE id = 2", roster.GONE_SECONDS + 1)
    amy.work.paint_seats()
    room.press(amy, "Let a bot play for Ben")
    assert match_of(amy).live.step == 2
    room.press(ben, "Take my seat back")
    room.move(pages)
    assert room.move(pages) is ben


def test_a_pupil_on_another_step_is_called_to_their_turn(room):
    room.give(6)
    amy, ben, *_ = pages = room.seated(*NAMES[:4])
    room.press(ben, "Next")
    assert "Your turn!" not in shown(ben)
    room.move([amy])
    room.press(ben, "Your turn!")
    assert room.move(pages) is ben


@pytest.mark.parametrize(
    ("lesson", "pupils", "sizes"), [(6, 30, {4, 5}), (6, 7, {3, 4}), (6, 3, {3}), (2, 9, {2, 3}), (2, 1, {1})]
)
def test_groups_are_as_near_to_the_games_size_as_can_be(room, lesson, pupils, sizes):
    room.give(lesson)
    for number in range(pupils + 1):
        visits.sign_in_as(room.file, f"tablet {number}", str(number))
    room.file.run("UPDATE visits SET state = 'over' WHERE id = 1")
    tables.make_groups(room.file, assignment.current(room.file, "en").group_offer(), Random(1))
    made = tables.occupied(room.file)
    assert {len(table.members) for table in made} == sizes
    assert [table.number for table in made] == [*range(1, len(made) + 1)]
    assert sum(len(table.members) for table in made) == pupils


def test_a_table_that_is_too_large_for_the_next_game_is_named_and_can_be_left(room):
    room.free_play("tweeeet")
    pages, teacher = [room.join(name) for name in NAMES], room.teacher()
    room.press(teacher, "Tables")
    room.press(teacher, "Make groups")
    room.free_play("forest")
    assert "This game has 4 seats" in shown(teacher)
    for page in pages[:2]:
        room.press(page, "Leave this table")
    assert "Leave this table" not in shown(pages[2])
    with pytest.raises(eb.EduboardError, match="This table is full"):
        tables.seat_at(room.file, room.id_of("Amy"), 1, pages[0].work.pupil_game.offer)


def test_pupils_stay_in_the_teachers_groups_until_they_are_let_go(room):
    room.free_play("forest")
    amy, _, teacher = room.join("Amy"), room.join("Ben"), room.teacher()
    room.press(teacher, "Tables")
    room.press(teacher, "Make groups")
    assert "Leave this table" not in shown(amy)
    with pytest.raises(eb.EduboardError, match="Your teacher has chosen"):
        amy.work.pupil_game.leave()
    room.press(amy, "Start the game")
    room.press(teacher, "Make groups")
    assert match_of(amy).game_id == 1
    room.press(teacher, "Really?")
    room.press(teacher, "Let pupils change tables")
    room.press(amy, "Leave this table")
    assert "Who will you play with?" in shown(amy)


@pytest.mark.parametrize(
    ("row", "may_point", "may_chirp"), [(6, True, True), (7, False, True), (9, False, True), (10, False, False)]
)
def test_distance_decides_what_a_mate_gets(room, monkeypatch, row, may_point, may_chirp):
    monkeypatch.setattr(seat_viewer, "SECONDS_BETWEEN_SIGNALS", 0)
    room.free_play("tweeeet")
    birds = {seat: {"energy": 9, "at": at} for seat, at in zip("ABCD", ("e0", "a0", f"e{row}", "i0"), strict=True)}
    position = {"game": "tweeeet", "strips": ["...S.S..."] * 14 + ["O.O.O.O.O"], "birds": birds}
    amy, ben, cy, di = pages = put_on(room, room.seated(*NAMES[:4]), position)
    assert match_of(amy).live.state.board.distance("e0", f"e{row}") == row

    room.press(amy, "Point")
    if may_point:
        sitter.tap(table_of(amy), "hex:d1")
        room.settle()
    assert ("Amy points at d1." in shown(cy)) == may_point
    assert ("you cannot point" in shown(amy)) != may_point
    assert table_of(cy).viewer.screen.look.marks == ({"hex:d1": "A"} if may_point else {})

    room.press(amy, "Chirp")
    assert ("Amy chirps!" in shown(cy)) == may_chirp
    assert table_of(cy).viewer.screen.look.marks == ({"hex:e0": "♪"} if may_chirp else {})
    assert not any(table_of(rival).viewer.screen.look.marks for rival in (ben, di))
    assert match_of(amy).live.step == 0
    while room.move(pages) is not cy:
        assert bool(table_of(cy).viewer.screen.look.marks) == may_chirp
    assert not table_of(cy).viewer.screen.look.marks


def test_a_signal_keeps_a_half_made_move_and_cannot_be_sent_in_a_stream(room, monkeypatch):
    monkeypatch.setattr(seat_viewer, "SECONDS_BETWEEN_SIGNALS", 1000)
    room.give(6)
    amy, _, cy, _ = room.seated(*NAMES[:4])
    target = f"hex:{match_of(amy).game.legal_moves()[0].target}"
    sitter.tap(table_of(amy), target)
    room.press(cy, "Chirp")
    assert table_of(amy).viewer.screen.look.picked == (target,)
    room.press(cy, "Chirp")
    assert "Not so fast!" in shown(cy)
