from html import escape

import pytest

import eduboard as eb
from eduboard.games import registry
from eduboard.games.forest.rules.cards import COUNTS
from eduboard.games.tweeeet.rules.pieces import FOOD_ENERGY, SPECIES


def text(cards):
    return cards._card.value + cards._answer.value + cards._tally.value


def test_every_card_bird_and_food_has_a_note():
    assert registry.spec("forest").activities.nature.keys() == COUNTS.keys()
    assert registry.spec("tweeeet").activities.nature.keys() == {*SPECIES, *FOOD_ENERGY, "nest", "lake", "migration"}


@pytest.mark.parametrize("game", registry.game_names())
def test_each_note_is_hidden_until_the_pupil_has_guessed(game):
    cards = eb.nature(game)
    for piece, note in registry.spec(game).activities.nature.items():
        assert escape(registry.spec(game).terms[piece]) in text(cards) and escape(note.claim) in text(cards)
        assert escape(note.in_nature) not in text(cards)
        cards.true.click()
        assert escape(note.in_nature) in text(cards) and escape(note.in_the_game) in text(cards)
        assert ("Right!" in text(cards)) == note.claim_is_true
        cards.next.click()
    right, count = (
        sum(note.claim_is_true for note in registry.spec(game).activities.nature.values()),
        len(registry.spec(game).activities.nature),
    )
    assert count / 3 < right < 2 * count / 3, "always giving one answer must not pay"
    assert f"{right} of {count}." in text(cards)
    cards.again.click()
    assert cards.guesses == {}
    cards.close()


def test_the_first_guess_counts():
    cards = eb.nature(eb.new_game("tweeeet"), ["lake", "nut"])
    cards.untrue.click()
    cards.true.click()
    cards.back.click()
    assert (cards.guesses, cards.piece) == ({"lake": False}, "nut")
    cards.close()


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["forrest"], "'forest'"),
        (["forest", "baer"], "'bear'"),
        (["forest", []], "piece"),
        (["forest", None, 3], "lang"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.nature(*arguments)
