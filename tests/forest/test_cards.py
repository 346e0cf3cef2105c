"""F6 to F18: animals and attacks."""

import pytest
from forest.woods import deck_size, discard, forest, hand, phase, tree, trees
from refereeing import kinds, play, refused, rulings

GUARDS = [
    ("bear", "logger B1", "F7"),
    ("pangolin", "termite B1 bite", "F7"),
    ("pangolin", "termite B1 nest", "F7"),
    ("woodpecker", "wilt B1", "F8"),
    ("cat", "squirrel-l B1", "F10"),
]


def test_f6_a_tree_holds_one_animal_for_each_two_cards():
    game = forest("pangolin", [tree(1), tree(3, "bear"), tree(4, "bear"), tree(5, "bear", "cat")])
    assert [move for move in game.legal_moves() if move.card == "pangolin-l" and move.action == "use"] == [
        "pangolin-l A3"
    ]
    assert {refused(game, f"pangolin {name}").rule for name in ("A1", "A2", "A4")} == {"F6"}
    assert str(game.why_not("pangolin A2")) == "Tree A2 is 3 cards tall, so it has one perch, and the bear is on it."


def test_f6_an_animal_takes_the_lowest_free_perch_of_an_own_tree():
    game = forest("bear", [tree(8, "cat", None, "cat")], [tree(2)])
    assert refused(game, "bear B1").rule == "F6"
    game.play("bear A1")
    assert trees(game, "A") == [tree(8, "cat", "bear", "cat")]


def test_f6_an_animal_whose_perch_is_gone_is_discarded_and_never_moves_down():
    game = forest("termite", opponent=[tree(4, None, "bear")])
    assert rulings(game.play("termite B1 bite")) == [("lost-perch", "F6")]
    assert (trees(game, "B"), discard(game)) == ([tree(3)], ["bear-l", "termite", "tree"])


def test_f6_a_tree_with_no_trunk_is_gone_and_the_others_move_up():
    game = forest("termite", opponent=[tree(1, termite="A"), tree(3)])
    assert rulings(game.play("termite B1 bite")) == [("tree-gone", "F6")]
    assert (trees(game, "B"), discard(game)) == ([tree(3)], ["termite", "termite", "tree"])


@pytest.mark.parametrize(("guard", "attack", "rule"), GUARDS)
def test_f7_f8_f10_an_attack_on_a_guarded_tree_is_legal_and_wasted(guard, attack, rule):
    card = attack.split()[0]
    game = forest(card, opponent=[tree(4, guard)])
    assert rulings(game.play(attack)) == [("guarded", rule)]
    assert (trees(game, "B"), discard(game), game.position()["plays"]) == ([tree(4, guard)], [card], 1)


@pytest.mark.parametrize(("guard", "attack", "rule"), GUARDS)
def test_f6_a_guard_keeps_to_its_tree_or_by_house_rule_its_own_forest(guard, attack, rule):
    def stopped(house_rule, neighbours, elsewhere):
        game = forest(attack.split()[0], elsewhere, [tree(4), *neighbours], elsewhere, rules={"guard": house_rule})
        return kinds(game.play(attack)) == ["guarded"]

    guarded = [tree(2, guard)]
    assert not stopped("tree", guarded, [])
    assert stopped("forest", guarded, [])
    assert not stopped("forest", [], guarded)


def test_f6_an_attack_that_is_illegal_anyway_is_not_made_legal_by_a_guard():
    game = forest("squirrel wilt", opponent=[tree(2, "cat"), tree(2, "woodpecker", wilt=True)])
    assert [refused(game, move).rule for move in ("squirrel B1", "wilt B2")] == ["F6", "F13"]


def test_f6_a_nest_that_is_already_there_bites_on():
    game = forest(opponent=[tree(4, termite="A"), tree(2, "pangolin")], phase="draw", rules={"guard": "forest"})
    game.play("draw")
    assert trees(game, "B")[0] == tree(3, termite="A")


def test_f7_a_pangolin_eats_the_nest_under_its_tree():
    game = forest("pangolin", [tree(2, termite="B")])
    game.play("pangolin A1")
    assert (trees(game, "A"), discard(game)) == ([tree(2, "pangolin")], ["termite"])


def test_f8_a_woodpecker_cures_when_its_owners_next_turn_starts_and_the_wilt_becomes_trunk():
    game = forest("woodpecker", [tree(3, wilt=True)])
    play(game, "woodpecker A1", "end", "draw", "plant poacher", "end")
    assert trees(game, "A") == [tree(3, "woodpecker", wilt=True)]
    game.play("draw")
    assert (trees(game, "A"), discard(game)) == ([tree(4, "woodpecker")], [])


def test_f8_no_cure_if_the_woodpecker_is_gone():
    game = forest("woodpecker", [tree(3, wilt=True)])
    play(game, "woodpecker A1", "end", "draw", "poacher A1.1", "accept", "end", "draw")
    assert trees(game, "A") == [tree(3, wilt=True)]


@pytest.mark.parametrize(
    ("animals", "bonus"),
    [("beehive bear", 3), ("beehive bear beehive", 6), ("bear beehive bear", 3), ("beehive cat", 0)],
)
def test_f9_each_hive_on_a_tree_with_a_bear_scores_three_more(animals, bonus):
    game = forest(own=[tree(6, *animals.split()), tree(2, "bear")])
    assert game.scores()["A"] == (12 + len(animals.split()) + bonus) + (2 + 1)


def test_f9_a_macaque_plants_two_cards_of_the_deck():
    game = forest("macaque", [tree(2)])
    game.play("macaque A1")
    assert (trees(game, "A"), deck_size(game)) == ([tree(2, "macaque"), tree(1), tree(1)], 10)


def test_f9_a_macaque_plants_what_there_is():
    game = forest("macaque", [tree(2)], deck="sun")
    assert rulings(game.play("macaque A1")) == [("no-seed", "F9")]
    assert trees(game, "A") == [tree(2, "macaque"), tree(1)]


def test_f10_a_squirrel_goes_on_another_players_tree_one_a_tree():
    game = forest("squirrel", [tree(2)], [tree(4, "squirrel"), tree(2)])
    own, second = refused(game, "squirrel A1"), refused(game, "squirrel B1")
    assert (own.rule, own.is_ruling, second.rule, second.is_ruling) == ("F10", False, "F10", True)
    play(game, "squirrel B2", "end", "draw")
    assert trees(game, "B") == [tree(4, "squirrel", stash=1), tree(2, "squirrel", stash=1)]


def test_f10_the_third_stashed_card_brings_down_the_whole_tree():
    game = forest("", [tree(4, "bear", "squirrel", stash=2, wilt=True, termite="B")], phase="draw")
    game.play("draw")
    assert (trees(game, "A"), deck_size(game)) == ([], 12 - 1 - 2)
    assert discard(game) == ["bear-l", "squirrel-l", "termite", *["tree"] * 7, "wilt"]


@pytest.mark.parametrize("lower", [None, "bear"])
def test_f10_a_leopard_cat_takes_the_squirrels_own_perch(lower):
    game = forest("cat", [tree(4, lower, "squirrel", stash=2)])
    game.play("cat A1")
    assert (trees(game, "A"), discard(game)) == ([tree(4, lower, "cat")], ["squirrel-l", "tree", "tree"])


@pytest.mark.parametrize("moves", [["fire"], ["poacher B1.1", "accept"], ["termite B1 bite"], ["logger B1"]])
def test_f10_the_stash_is_discarded_whenever_the_squirrel_leaves(moves):
    game = forest(moves[0].split()[0], opponent=[tree(2, "squirrel", stash=2)])
    assert ("stash-lost", "F10") in rulings(play(game, *moves))
    [left] = trees(game, "B")
    assert (left["stash"], discard(game).count("tree")) == (0, 2 + 2 - left["height"])


@pytest.mark.parametrize(
    ("move", "rule"), [("logger A1", "F11"), ("termite A1 nest", "F12"), ("wilt A1", "F13"), ("poacher A1.1", "F17")]
)
def test_f11_f12_f13_f17_aim_at_another_players_tree(move, rule):
    assert refused(forest(move.split()[0], [tree(2, "cat")]), move).rule == rule


def test_f11_the_logger_leaves_only_the_root_and_a_nest():
    game = forest("logger", opponent=[tree(5, "cat", "beehive", wilt=True, termite="A")])
    assert rulings(game.play("logger B1")) == [("nest-stayed", "F11")]
    assert trees(game, "B") == [tree(1, termite="A")]
    assert discard(game) == ["beehive-l", "cat-l", "logger", *["tree"] * 4, "wilt"]


def test_f12_a_bite_eats_the_top_card_which_on_a_wilted_tree_is_the_wilt():
    game = forest("termite termite", opponent=[tree(3, wilt=True)])
    assert rulings(game.play("termite B1 bite")) == [("wilt-lost", "F12")]
    assert trees(game, "B") == [tree(3)]
    assert rulings(game.play("termite B1 bite")) == []
    assert trees(game, "B") == [tree(2)]


def test_f12_a_nest_bites_when_its_senders_turn_starts_and_a_tree_takes_one():
    game = forest("termite termite", opponent=[tree(5)])
    game.play("termite B1 nest")
    assert (refused(game, "termite B1 nest").rule, game.why_not("termite B1 bite")) == ("F12", None)
    play(game, "end", "draw", "plant poacher", "end")
    assert (trees(game, "B")[0], discard(game)) == (tree(5, termite="A"), [])
    assert rulings(game.play("draw")) == [("nest-bit", "F12")]
    assert trees(game, "B")[0] == tree(4, termite="A")


def test_f13_a_wilted_tree_cannot_grow_costs_three_and_takes_no_second_wilt():
    game = forest("wilt wilt", opponent=[tree(3)])
    game.play("wilt B1")
    assert (refused(game, "wilt B1").is_ruling, game.scores()["B"], discard(game)) == (True, 4 - 3, [])
    play(game, "end", "draw")
    assert refused(game, "grow poacher B1").rule == "F13"


@pytest.mark.parametrize(("height", "left"), [(1, []), (2, [tree(1)]), (5, [tree(2)]), (8, [tree(4)])])
def test_f14_lightning_takes_half_rounded_up(height, left):
    game = forest("lightning", opponent=[tree(height)])
    game.play("lightning B1")
    assert trees(game, "B") == left


def test_f14_lightning_hits_the_tallest_tree_even_ones_own():
    game = forest("lightning", [tree(6, "bear")], [tree(5)])
    assert refused(game, "lightning B1").rule == "F14"
    assert rulings(game.play("lightning A1")) == []
    assert trees(game, "A") == [tree(3, "bear")]


def test_f14_a_wilt_counts_as_a_card_and_goes_first_and_the_player_picks_among_equals():
    game = forest("lightning", [tree(5)], [tree(4, wilt=True), tree(4)])
    assert [move for move in game.legal_moves() if move.startswith("lightning")] == ["lightning A1", "lightning B1"]
    assert rulings(game.play("lightning B1")) == [("struck", "F14"), ("wilt-lost", "F14")]
    assert trees(game, "B") == [tree(2), tree(4)]


def test_f15_a_landslide_sweeps_every_tree_of_two_or_less_and_a_wilt_adds_no_height():
    game = forest("landslide", [tree(1), tree(3)], [tree(2, "bear"), tree(2, wilt=True), tree(4)])
    events = game.play("landslide")
    assert (trees(game, "A"), trees(game, "B")) == ([tree(3)], [tree(4)])
    assert [(e.facts["tree"], bool(e.ruling)) for e in events[1:]] == [("A1", False), ("B1", False), ("B2", True)]


def test_f16_fire_sends_every_animal_to_its_trees_owner_and_termites_stay():
    game = forest("fire", [tree(2, "squirrel-r")], [tree(4, "beehive", "bear", termite="A")])
    game.play("fire")
    assert (hand(game, "A"), hand(game, "B")) == (["rain", "squirrel-r"], ["bear-l", "beehive-l"])
    assert (trees(game, "A"), trees(game, "B")) == ([tree(2)], [tree(4, termite="A")])


def test_f16_animals_that_flee_into_an_empty_hand_keep_the_turn_going():
    game = forest("fire", [tree(2, "bear")], spare="")
    play(game, "fire", "bear A1")
    assert trees(game, "A") == [tree(2, "bear")]


def test_f17_the_poacher_aims_at_one_animal_and_never_a_termite():
    game = forest("poacher", opponent=[tree(4, None, "bear", termite="A")])
    assert {refused(game, f"poacher B1.{perch}").rule for perch in (0, 1, 3)} == {"F17"}
    game.play("poacher B1.2")
    assert (game.to_move, game.position()["turn"], game.position()["hunt"]) == ("B", "A", "B1.2")


def test_f18_the_owner_is_always_asked_and_accepting_loses_the_animal():
    game = forest("poacher", opponent=[tree(2, "bear")])
    game.play("poacher B1.1")
    assert (game.legal_moves(), game.engine.automatic_move(game.here.state)) == (["accept"], None)
    assert [refused(game, move).rule for move in ("deer", "plant rain")] == ["F18", "F18"]
    game.play("accept")
    assert (trees(game, "B"), discard(game), game.to_move) == ([tree(2)], ["bear-l", "poacher"], "A")


def test_f18_a_deer_may_send_the_poacher_away():
    game = forest("poacher", opponent=[tree(2, "bear")], hands={"B": "deer"})
    assert rulings(play(game, "poacher B1.1", "deer")) == [("led-away", "F18")]
    assert (trees(game, "B"), discard(game)) == ([tree(2, "bear")], ["deer", "poacher"])


def test_f18_deer_pass_the_poacher_on_to_any_other_forest_and_are_not_plays():
    home = [tree(2, "bear")]
    game = forest("poacher deer", home, home, home, hands={"B": "deer", "C": "deer"})
    game.play("poacher B1.1")
    assert game.legal_moves() == ["accept", "deer", "deer A1.1", "deer C1.1"]
    assert refused(game, "deer B1.1").rule == "F18"
    play(game, "deer C1.1", "deer A1.1", "deer B1.1", "accept")
    assert [trees(game, seat) for seat in "ABC"] == [home, [tree(2)], home]
    assert (game.to_move, game.position()["plays"]) == ("A", 1)


def test_f18_a_hunt_on_the_third_play_is_answered_before_the_turn_ends():
    game = forest("poacher", opponent=[tree(2, "bear")], plays=2)
    game.play("poacher B1.1")
    assert phase(game) == "answer"
    game.play("accept")
    assert (phase(game), game.to_move) == ("draw", "B")


def test_f18_a_deers_face_only_answers_a_poacher():
    assert refused(forest("deer"), "deer").rule == "F18"
