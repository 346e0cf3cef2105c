"""What a match hides, and a study shows."""

import re

import pytest
from table.sitter import control, forest, make, pictures, press, shown, tap, turn_to

import eduboard as eb


def everything(table):
    """All that any page, step or picture shows, but for the code, which tells all by design."""
    seen = []
    pages = ("Help", "Teacher", "Story", "Explore")
    for text in (*pages, "Step by step", "Step by step", "First", "Forward", "Last"):
        (turn_to if text in pages else press)(table, text)
        words = re.sub("EDUB1[-0-9A-Z]+", "", shown(table))
        seen.append((words, pictures(table), table.stage.screen.film))
    return seen


def test_nothing_at_a_forest_table_depends_on_another_hand_or_the_deck(play):
    def seen(hand, deck):
        game = forest("rain", their_hand=hand, deck=deck * 6, turn="B", phase="draw")
        table = play(game, ["Ada", eb.bot("random")])
        table.stage.screen.fit(900, 540)
        for move in ("draw", f"plant {hand[0]}", f"grow {hand[1]} B1"):
            game.play(move)
        return everything(table)

    assert seen(["fire", "logger"], ["sun"]) == seen(["deer", "wilt"], ["poacher"])


def test_nothing_at_a_tweeeet_table_depends_on_another_energy_or_an_unlaid_strip(play):
    def seen(energy, unlaid):
        strips = ["....S....", "..B...C..", "." * 9, "." * 9, unlaid, "O.O.O.O.O"]
        birds = {"A": {"energy": 9}, "B": {"energy": energy}}
        game = eb.from_position({"game": "tweeeet", "strips": strips, "birds": birds, "turn": "B"})
        table = play(game, ["Ada", eb.bot("random")])
        table.stage.screen.fit(900, 540)
        game.play("fly e1")
        press(table, "Explore")
        press(table, "What if?")
        make(table, next(move for move in game.legal_moves() if move == "fly c2"))
        return table.stage.board.scene, table.stage.screen.film, everything(table)

    assert seen(5, "TTT...~~>") == seen(11, "<..N....N")


def test_a_curtain_falls_between_people(play):
    table = play(forest("lightning fire", their_hand=["macaque"]), ["Ada", "Ben"])
    assert "lightning" not in shown(table)
    tap(table, "table:lift")
    assert "lightning" in shown(table)
    tap(table, "card:fire", "side:tree", "plant", "move:end")
    assert "Pass the screen to Ben" in shown(table)
    press(table, "Explore")
    for text in ("Back", "First", "Last"):
        press(table, text)
        assert not any(card in shown(table) for card in ("lightning", "fire", "macaque"))
    tap(table, "table:lift")
    assert "macaque" in shown(table)
    press(table, "First")
    assert "lightning" not in shown(table)


def test_the_hunted_are_asked_even_without_a_deer(play):
    game = forest("poacher sun", theirs=[{"height": 2, "animals": ["bear"]}])
    table = play(game)
    tap(table, "table:lift", "card:poacher", "side:face", "tree:B1")
    assert game.to_move == "B"
    tap(table, "table:lift", "move:accept")
    assert game.history() == ["poacher B1.1", "accept"]


@pytest.mark.parametrize(("last_click", "may_take_back"), [((), True), (("move:end",), False)])
def test_a_match_takes_back_only_what_revealed_nothing(play, last_click, may_take_back):
    game = forest("fire rain")
    table = play(game, ["Ada", eb.bot("greedy")])
    tap(table, "card:fire", "side:tree", "plant", *last_click)
    press(table, "Explore")
    press(table, "First")
    assert table.stage.screen.look.active == may_take_back
    assert ("A move here replaces" if may_take_back else "You are looking back at step") in shown(table)


def test_the_teacher_can_open_the_hands_and_look_through_any_eyes(play):
    table = play(forest("lightning", their_hand=["macaque"]))
    turn_to(table, "Teacher")
    for answer in ("No", "Yes, open them"):
        press(table, "Open all hands")
        assert "macaque" not in shown(table)
        press(table, answer)
    assert "lightning" in shown(table)
    assert "macaque" in shown(table)
    press(table, "Explore")
    control(table, "Whose eyes?").value = "B"
    assert "lightning" not in shown(table)
    assert "macaque" in shown(table)


def test_tweeeet_has_energies_to_open(play):
    table = play("tweeeet", 2, seed=1)
    turn_to(table, "Teacher")
    assert "hands" not in shown(table)
    press(table, "Open all energies")
    assert not table.viewer.match.is_study
    press(table, "Yes, open them")
    assert set(table.stage.screen.view.energies) == {"A", "B"}


def test_a_finished_match_is_a_study_and_the_next_is_a_match_again(play):
    table = play(forest("fire", their_hand=["macaque"], deck=[]))
    tap(table, "table:lift", "card:fire", "side:face")
    assert "macaque" in shown(table)
    tap(table, "table:again")
    assert "macaque" not in shown(table)
