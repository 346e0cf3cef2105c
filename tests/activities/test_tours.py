"""The tours are played through, and each stop must set off its own rule in the engine."""

from collections import Counter

import pytest

import eduboard as eb
from eduboard.activities.tours import Visit, choose_stops, find_stop
from eduboard.games import registry
from eduboard.games.forest.rules.cards import COUNTS, KIND

EVERY = [
    pytest.param(stop, id=f"{game}-{stop.topic}")
    for game in registry.game_names()
    for stop in registry.spec(game).activities.stops
]
RULES = {"forest": [f"F{n}" for n in range(1, 24)], "tweeeet": [f"T{n}" for n in range(1, 13)]}


def rules_set_off(stop):
    visit, rules = Visit(stop), set()
    for done, task in enumerate(stop.tasks, 1):
        visit.show_me()
        assert visit.tasks_done == done
        assert (visit.refusal is not None) == task.refused
        rules |= {visit.refusal.rule} if task.refused else {event.rule for event, _ in visit.film}
    assert visit.task is None
    return rules


# No move emits a set-up rule. For those, what the stop says is checked against what the engine does there.
def f1_any_of_the_114_cards_can_be_tree(stop):
    game = stop.opening()
    position = game.position()
    cards = position["deck"] + [card for seat in position["seats"].values() for card in seat["hand"]]
    assert f"the {len(cards)} cards" in str(stop.takeaway)
    assert Counter(KIND[card] for card in cards) == COUNTS
    assert all(game.why_not(f"plant {card}") is None for card in game.view("A").hand)


def f2_everyone_is_dealt_five_secret_cards(stop):
    game = stop.opening()
    assert game.position() == eb.new_game("forest", len(game.seats), game.seed).position()
    (size,) = set(game.view("A").hand_sizes.values())
    assert f"{size} secret cards" in str(stop.takeaway)
    assert f"seat {game.to_move} goes first" in str(stop.takeaway)
    assert not game.view("A").trees


def t1_each_food_gives_what_the_stop_says(stop):
    gains = {}
    for move in stop.opening().legal_moves():
        gains.update({e.facts["food"]: e.facts["gain"] for e in stop.opening().play(move) if e.kind == "ate"})
    said = str(stop.takeaway).replace(" gives", "")
    assert len(gains) == 5
    assert all(f"{food} {gain}" in said for food, gain in gains.items())


def t3_later_seats_start_with_more(stop):
    game = stop.opening()
    assert game.position() == eb.new_game("tweeeet", len(game.seats), game.seed).position()
    first, second, *rest = (bird["energy"] for bird in game.position()["birds"].values())
    assert f"starts with {first} energy, the next with {second}" in str(stop.takeaway)
    assert rest == [second + 1, second + 2]


def t12_the_smaller_team_starts_with_more(stop):
    expert = stop.opening()
    plain = eb.new_game("tweeeet", len(expert.seats), expert.seed)
    more = {seat: expert.view(seat).energy - plain.view(seat).energy for seat in expert.seats}
    assert more["A"] == more["C"] == 0 < more["B"]
    assert f"Ben gets {more['B']} more" in str(stop.takeaway)


SET_UP = {
    "F1": f1_any_of_the_114_cards_can_be_tree,
    "F2": f2_everyone_is_dealt_five_secret_cards,
    "T1": t1_each_food_gives_what_the_stop_says,
    "T3": t3_later_seats_start_with_more,
    "T12": t12_the_smaller_team_starts_with_more,
}


@pytest.mark.parametrize("stop", EVERY)
def test_a_stop_can_be_played_through_and_sets_off_its_rule(stop):
    if stop.rule not in rules_set_off(stop):
        SET_UP[stop.rule](stop)


@pytest.mark.parametrize("game", RULES)
def test_between_them_the_stops_set_off_every_rule(game):
    emitted = set().union(*map(rules_set_off, registry.spec(game).activities.stops))
    assert set(RULES[game]) - emitted <= SET_UP.keys()
    assert [find_stop(registry.spec(game).activities.stops, rule).rule for rule in RULES[game]] == RULES[game]


@pytest.mark.parametrize("stop", EVERY)
def test_whichever_right_move_is_chosen_the_next_task_can_be_done(stop):
    def carry_on(moves):
        visit = Visit(stop)
        for move in moves:
            visit.attempt(move)
        if task := visit.task:
            right = [task.move] if task.refused else list(filter(task.asks_for, visit.game.legal_moves()))
            assert right, moves
            for move in right:
                carry_on([*moves, move])

    carry_on([])


def test_an_illegal_move_gets_its_refusal_and_changes_nothing():
    visit = Visit(find_stop(registry.spec("forest").activities.stops, "lightning"))
    visit.attempt("lightning B3")
    assert (visit.refusal.rule, visit.tasks_done, visit.game.history()) == ("F14", 0, [])
    assert visit.waiting


def test_another_legal_move_is_shown_and_can_be_taken_back():
    visit = Visit(find_stop(registry.spec("forest").activities.stops, "bear"))
    visit.attempt("logger B1")
    visit.attempt("plant logger")
    assert (visit.astray, visit.tasks_done, [event.kind for event, _ in visit.film]) == (True, 1, ["planted"])
    visit.attempt("logger B2")
    assert visit.game.history() == ["logger B1", "plant logger"]
    visit.retry()
    visit.attempt("LOGGER  b2")
    assert (visit.task, visit.game.history()) == (None, ["logger B1", "logger B2"])


def test_a_flight_is_counted_out_hex_by_hex():
    visit = Visit(find_stop(registry.spec("tweeeet").activities.stops, "lake"))
    visit.show_me()
    visit.show_me()
    way = [event.facts["hex"] for event, _ in visit.film if event.kind == "stepped"]
    assert way == ["d0", "c0", "b1", "c2", "d2", "e2"]


def test_the_board_follows_the_seat_to_move_but_stays_with_the_last_move():
    visit = Visit(find_stop(registry.spec("tweeeet").activities.stops, "share"))
    seen = [visit.eyes]
    while visit.show_me():
        seen.append(visit.eyes)
    assert seen == ["A", "B", "C", "C"]


@pytest.mark.parametrize("card", COUNTS)
def test_every_card_has_its_own_stop(card):
    assert find_stop(registry.spec("forest").activities.stops, card).topic == card


@pytest.mark.parametrize(
    ("name", "topic"), [("f14", "lightning"), ("Leopard  Cat", "cat"), ("hand_limit", "hand-limit"), ("Ｆ７", "bear")]
)
def test_a_stop_is_found_as_people_type_it(name, topic):
    assert find_stop(registry.spec("forest").activities.stops, name).topic == topic


@pytest.mark.parametrize("game", RULES)
def test_no_name_hides_another_stop(game):
    assert all(
        find_stop(registry.spec(game).activities.stops, name) is stop
        for stop in registry.spec(game).activities.stops
        for name in (stop.topic, *stop.also)
    )


@pytest.mark.parametrize("topic", ["lightening", "T4", "", None, 14, ["bear"], "x" * 300])
def test_an_unknown_topic_lists_the_known_ones(topic):
    with pytest.raises(eb.EduboardError, match=r"Choose from: deal, cards, .*lightning"):
        find_stop(registry.spec("forest").activities.stops, topic)


def test_a_lesson_chooses_a_run_of_stops():
    assert [
        stop.topic for stop in choose_stops(registry.spec("forest").activities.stops, ["F14", "bear", "lightning"])
    ] == ["lightning", "bear"]
    with pytest.raises(eb.EduboardError, match="at least one"):
        choose_stops(registry.spec("forest").activities.stops, [])
