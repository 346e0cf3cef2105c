"""F1 to F5 and F19 to F23: the cards, the course of a turn, the end and the score."""

from collections import Counter

import pytest
from forest.woods import deck_size, discard, forest, hand, phase, tree, trees
from refereeing import kinds, play, refused, rulings

import eduboard as eb


def dealt_cards(**house_rules):
    position = eb.new_game("forest", seed=1, **house_rules).position()
    return Counter(position["deck"] + position["seats"]["A"]["hand"] + position["seats"]["B"]["hand"])


def test_f1_the_box_holds_114_cards_and_half_of_each_animal_sit_left():
    animals = {"bear": 10, "pangolin": 10, "woodpecker": 10, "beehive": 4, "macaque": 6, "cat": 4, "squirrel": 6}
    attacks = {"logger": 6, "termite": 6, "wilt": 6, "lightning": 4, "landslide": 4, "fire": 4, "poacher": 18}
    sided = {f"{kind}-{side}": count // 2 for kind, count in animals.items() for side in "lr"}
    assert dealt_cards() == {**sided, **attacks, "deer": 6, "sun": 6, "rain": 4}
    assert dealt_cards().total() == 114


def test_f1_any_card_can_be_played_as_tree():
    for card in dealt_cards():
        assert {f"plant {card}", f"grow {card} A1"} <= set(forest(card, [tree(1)]).legal_moves())


def test_f1_a_move_that_leaves_the_side_out_takes_the_first_such_card():
    game = forest("bear-r bear-l", [tree(2)])
    game.play("bear A1")
    assert (trees(game, "A"), game.history()) == ([tree(2, "bear-r")], ["bear-r A1"])
    assert "other side" in str(refused(game, "plant bear-r"))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_f2_each_player_gets_five_secret_cards_and_a_starts(players):
    game = eb.new_game("forest", players, seed=3)
    assert [len(hand(game, seat)) for seat in game.seats] == [5] * players
    assert (deck_size(game), game.to_move, game.legal_moves()) == (114 - 5 * players, "A", ["draw"])
    assert set(game.view("B").known.hands[0]) == set(game.view("B").known.deck) == {"?"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_f2_turns_go_round_the_seats(players):
    game, order = eb.new_game("forest", players, seed=3), ""
    for _ in range(players + 1):
        order += game.to_move
        play(game, "draw", f"plant {hand(game, game.to_move)[0]}", "end")
    assert order == "ABCD"[:players] + "A"


def test_f3_draw_two_or_five_for_an_empty_hand():
    deck = "sun fire wilt deer logger poacher"
    holding, empty = forest(phase="draw", deck=deck), forest(phase="draw", deck=deck, spare="")
    assert rulings(holding.play("draw") + empty.play("draw")) == []
    assert hand(holding) == ["fire", "rain", "sun"]
    assert hand(empty) == ["deer", "fire", "logger", "sun", "wilt"]


def test_f3_nests_bite_then_woodpeckers_cure_then_squirrels_gather_then_the_draw():
    own = [tree(2, "squirrel"), tree(2, "woodpecker", wilt=True)]
    game = forest("", own, [tree(1, termite="A"), tree(3, termite="A")], [tree(3, termite="A")], phase="draw")
    events = game.play("draw")
    assert kinds(events) == ["nest-bit", "tree-gone", "nest-bit", "nest-bit", "cured", "stashed", "drew"]
    assert [event.facts["tree"] for event in events if event.kind == "nest-bit"] == ["B1", "B2", "C1"]


def test_f3_a_short_deck_gives_what_there_is():
    game = forest("", [tree(2, "squirrel")], phase="draw", deck="sun fire")
    assert rulings(game.play("draw")) == [("drew", "F3")]
    assert hand(game) == ["fire", "rain"]


def test_f3_a_turn_has_one_draw_and_it_comes_first():
    assert refused(forest(phase="draw"), "plant rain").rule == "F3"
    assert refused(forest(), "draw").rule == "F3"


def test_f4_plant_starts_a_tree_on_the_right_and_grow_adds_a_card():
    game = forest("fire deer", [tree(3)])
    play(game, "plant fire", "grow deer A1")
    assert (trees(game, "A"), discard(game)) == ([tree(4), tree(1)], [])


def test_f4_others_never_learn_the_face_of_a_trunk_card():
    [event] = forest("fire").play("plant fire")
    assert str(event.seen_by("A")) == "A planted tree A1 with the fire card."
    for eyes in ("B", "-", ""):
        assert (str(event.seen_by(eyes)), event.seen_by(eyes).facts.get("card")) == ("A planted tree A1.", None)


def test_f4_end_needs_one_card_played():
    game = forest("fire")
    assert refused(game, "end").rule == "F4"
    play(game, "plant fire", "end")
    assert (game.to_move, phase(game)) == ("B", "draw")


@pytest.mark.parametrize(("held", "plays"), [("fire fire fire fire", 3), ("fire fire", 2)])
def test_f4_the_playing_stops_after_the_third_card_or_the_last(held, plays):
    game = forest(held, spare="")
    play(game, *["plant fire"] * plays)
    assert (game.to_move, game.position()["plays"]) == ("B", 0)


@pytest.mark.parametrize("move", ["plant sun", "grow rain B1", "grow rain A2", "lightning C1", "lightning A0"])
def test_f4_a_play_needs_its_card_and_its_target(move):
    assert refused(forest("lightning", [tree(1)], [tree(1)]), move).rule == "F4"


def test_f4_lightning_needs_a_tree_on_the_table():
    assert forest("lightning").legal_moves() == ["plant lightning", "plant rain"]


@pytest.mark.parametrize("move", ["fire", "landslide", "logger B1"])
def test_f4_a_play_may_achieve_nothing(move):
    card, height = move.split()[0], 1 if "logger" in move else 3
    game = forest(card, opponent=[tree(height)])
    assert game.play(move)[-1].ruling == "A play may achieve nothing."
    assert (trees(game, "B"), discard(game)) == ([tree(height)], [card])


def test_f5_discard_one_at_a_time_down_to_seven():
    game = forest("fire " * 9)
    assert refused(game, "discard fire").rule == "F5"
    play(game, "plant fire", "end")
    assert (game.legal_moves(), game.view("A").plays_left) == (["discard fire", "discard rain"], 0)
    assert refused(game, "plant fire").rule == "F5"
    play(game, "discard rain", "discard fire")
    assert (game.to_move, len(hand(game)), discard(game)) == ("B", 7, ["fire", "rain"])


@pytest.mark.parametrize(("card", "rule", "count"), [("sun", "F19", 2), ("rain", "F20", 3)])
def test_f19_f20_sun_adds_two_cards_and_rain_three_and_they_may_be_spread(card, rule, count):
    game = forest(card, [tree(1), tree(1)], spare="fire")
    assert [event.rule for event in game.play(card)] == [rule]
    assert (game.legal_moves(), deck_size(game)) == (["place A1", "place A2"], 12)
    play(game, "place A2", *["place A1"] * (count - 1))
    assert (trees(game, "A"), deck_size(game), discard(game)) == ([tree(count), tree(2)], 12 - count, [card])
    assert (phase(game), game.position()["plays"]) == ("play", 1)


@pytest.mark.parametrize(("card", "rule"), [("sun", "F19"), ("rain", "F20")])
def test_f19_f20_growth_needs_a_tree_that_can_grow_and_a_deck(card, rule):
    for game in forest(card), forest(card, [tree(2, wilt=True)]), forest(card, [tree(2)], deck=""):
        refusal = refused(game, card)
        assert (refusal.rule, refusal.is_ruling) == (rule, True)


def test_f19_growth_goes_on_own_healthy_trees_before_anything_else():
    game = forest("sun", [tree(1), tree(1, wilt=True)], [tree(1)])
    assert refused(game, "place A1").rule == "F19"
    game.play("sun")
    assert [refused(game, move).rule for move in ("place A2", "place B1", "end")] == ["F13", "F19", "F19"]


def test_f20_rain_as_the_last_play_is_placed_first_and_takes_what_the_deck_has():
    game = forest("", [tree(1)], deck="sun sun", plays=2)
    play(game, "rain", "place A1")
    assert not game.is_over
    game.play("place A1")
    assert (game.is_over, trees(game, "A")) == (True, [tree(3)])


def test_f21_the_last_turn_is_played_out_with_no_hand_check():
    game = forest("fire " * 8, phase="draw", deck="sun sun")
    play(game, "draw", "plant sun")
    assert game.winners() == []
    assert kinds(game.play("end")) == ["ended", "scored", "scored"]
    assert (game.to_move, game.legal_moves(), game.winners(), len(hand(game))) == (None, [], ["A"], 10)
    assert refused(game, "draw").rule == "F21"


def test_f21_a_squirrel_that_takes_the_last_card_can_leave_nothing_to_play():
    game = forest("", [tree(2, "squirrel"), tree(2, "squirrel")], phase="draw", deck="sun", spare="")
    assert kinds(game.play("draw"))[:4] == ["stashed", "nothing-stashed", "drew-nothing", "ended"]


def test_f21_equal_scores_share_the_win():
    assert forest("", [tree(2)], [tree(1)], [tree(1), tree(1)], phase="over").winners() == ["A", "C"]


def test_f22_points_by_height():
    points = [forest(own=[tree(height)]).scores()["A"] for height in range(1, 15)]
    assert points == [1, 2, 4, 6, 9, 12, 15, 18, 21, 24, 27, 30, 33, 36]


def test_f22_animals_add_one_wilt_takes_three_and_the_rest_count_nothing():
    own = [tree(4, "bear", "squirrel", stash=2, termite="B")]
    assert forest("bear", own, [tree(1, wilt=True)]).scores() == {"A": 6 + 2, "B": 1 - 3}


def test_f23_the_simple_game_has_no_macaques_cats_or_squirrels():
    cards = dealt_cards(variant="simple")
    assert cards.total() == 98
    assert not [card for card in cards if card.startswith(("macaque", "cat", "squirrel"))]


def test_f23_each_trunk_card_and_each_animal_scores_one():
    game = forest("", [tree(6, "bear", "beehive", wilt=True)], deck="", spare="fire", rules={"variant": "simple"})
    assert game.play("plant fire")[-2].rule == "F23"
    assert game.scores()["A"] == 6 + 2 + 1


def test_house_rule_at_once_ends_with_the_move_that_takes_the_last_card():
    game = forest("", [tree(1)], deck="sun sun", spare="rain fire", rules={"ending": "at-once"})
    play(game, "rain", "place A1")
    assert not game.is_over
    game.play("place A1")
    assert (game.is_over, hand(game)) == (True, ["fire"])


def test_house_rules_hand_limit_and_max_plays():
    game = forest("fire sun", rules={"hand_limit": 1, "max_plays": 1})
    play(game, "plant fire", "discard sun")
    assert (game.to_move, hand(game)) == ("B", ["rain"])


def test_house_rule_cards_changes_only_the_named_counts():
    changed = dealt_cards(cards={"lightning": 0, "bear": 13})
    assert (dealt_cards() - changed, changed - dealt_cards()) == ({"lightning": 4}, {"bear-l": 2, "bear-r": 1})
