"""Every kind at every level, and prepared positions whose answers were worked out from the rulebook."""

import json
from pathlib import Path
from random import Random

import pytest

import eduboard as eb
from eduboard.activities.puzzles import ClickPuzzle
from eduboard.core.chance import pick
from eduboard.games import registry
from eduboard.games.puzzle_sets import generate, kinds, kinds_for, puzzle_set
from eduboard.i18n.words import Words
from eduboard.scene.presenter import Look

GAMES = ("forest", "tweeeet")
EVERY = [(game, kind, level) for game in GAMES for kind in kinds(game) for level in (1, 2, 3)]
DEALT = json.loads((Path(__file__).parents[1] / "samples" / "puzzles-v1-fingerprints.json").read_text())


def guess(puzzle, rng):
    if isinstance(puzzle, ClickPuzzle):
        return (pick(puzzle.choices, rng),)
    answer, state = (), puzzle.state
    while not puzzle.is_finished(state, len(answer)):
        answer += (str(pick(puzzle.engine.legal_moves(state), rng)),)
        state = puzzle.follow(answer)[0]
    return answer


def all_words(puzzle, verdict):
    messages = [puzzle.question, puzzle.paper_question, *verdict.sentences, *(hint.text for hint in puzzle.hints())]
    return [str(message) for message in messages]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_has_six_kinds_in_both_forms_and_the_first_five_cover_its_goals(game):
    makers = list(kinds(game).values())
    assert len(makers) >= 6
    assert {issubclass(maker, ClickPuzzle) for maker in makers} == {True, False}
    goals = {"observation", "trade-offs"} | ({"teamwork"} if game == "tweeeet" else set())
    assert {puzzle.goal for puzzle in puzzle_set(game).puzzles} == goals


@pytest.mark.parametrize(("game", "kind", "level"), EVERY)
def test_each_puzzle_is_solvable_not_trivial_and_explained(game, kind, level):
    rng, lucky, guesses = Random(1), 0, 0
    dealt = puzzle_set(game, kind, level=level, count=3).puzzles
    assert len({puzzle.state for puzzle in dealt}) == 3
    for puzzle in dealt:
        assert puzzle.judge(puzzle.solution).right
        assert len({str(hint.text) for hint in puzzle.hints()}) == 3
        assert "Click" not in str(puzzle.paper_question)
        assert level < 3 or puzzle.is_tricky()
        for _ in range(25):
            verdict = puzzle.judge(guess(puzzle, rng))
            lucky, guesses = lucky + verdict.right, guesses + 1
            assert all(sentence.endswith((".", "?", "!")) for sentence in all_words(puzzle, verdict))
            assert verdict.right or verdict.sentences != puzzle.explanation()
    assert lucky / guesses < 0.45


@pytest.mark.parametrize(("game", "kind", "level"), EVERY)
def test_a_seed_deals_the_same_puzzles_in_every_release(game, kind, level):
    """Old hand-ins hold only the seed. If this fails, undo the change and add a new kind instead."""
    dealt = puzzle_set(game, kind, level=level, count=3)
    answers = [puzzle.answer_words(puzzle.solution) for puzzle in dealt.puzzles]
    assert [dealt.fingerprint, *answers] == DEALT[f"{game} {kind} {level}"]


@pytest.mark.parametrize(("game", "kind", "level"), EVERY)
def test_the_first_picture_shows_every_choice(game, kind, level):
    for puzzle in puzzle_set(game, kind, level=level, count=3).puzzles:
        scene = registry.spec(game).presenter.scene(puzzle.view(), Look(helps=False), Words())
        targets = puzzle.menu(puzzle.state) or [f"tree:{name}" for name in puzzle.view().trees]
        assert [target for target in targets if not scene.area(target)] == []


def forest(mine, theirs, hand=("deer",), their_hand=(), **position):
    seats = {"A": {"hand": list(hand), "trees": mine}, "B": {"hand": list(their_hand), "trees": theirs}}
    return eb.from_position({"game": "forest", "deck": ["sun"] * 9, "seats": seats, **position})


def tree(height, *animals, wilt=False):
    return {"height": height, "animals": list(animals), "wilt": wilt}


def journey(strips, **birds):
    flock = {seat: {"at": at, "energy": energy} for seat, (at, energy) in birds.items()}
    return eb.from_position({"game": "tweeeet", "strips": [*strips, "O.O.O.O.O"], "birds": flock})


# The strawberry on e2 looks nearest, behind a wall of lakes; the nut on h1 is 3 steps away.
WALLED = journey(["..~~~~~N.", "....S..T.", ".C......."], A=("e0", 12), B=("a0", 7))
# The beetle is A's best meal, and the only food that C can pay for.
HUNGRY = journey(["B...T...N", "........."], A=("c0", 5), B=("i0", 7), C=("f0", 1))
PREPARED = {
    "lightning": (forest([tree(5), tree(5, wilt=True)], [tree(5), tree(3)]), "A2"),
    "landslide": (forest([tree(3), tree(4)], [tree(3, wilt=True), tree(2, "bear", wilt=True)]), "B2"),
    "unguarded": (forest([], [tree(4, "pangolin"), tree(4, "bear", "cat"), tree(2, "pangolin")], ["termite"]), "B2"),
    "shaky-perch": (
        forest([], [tree(3, "cat"), tree(2, "cat", wilt=True), tree(2, "pangolin"), tree(4, None, "bear")]),
        "B4",
    ),
    "best-play": (forest([tree(7), tree(4, "bear")], [], ["beehive"]), "beehive-l A2"),
    "best-turn": (forest([tree(3, "bear"), tree(1)], [], ["beehive", "deer"]), "grow deer A1, beehive-l A1"),
    "biggest-lead": (forest([tree(5)], [tree(8, "bear"), tree(4)], ["logger"]), "logger B2"),
    "storm": (forest([tree(6), tree(3)], [], ["bear"], ["logger"]), "bear-l A1"),
    "cheapest": (WALLED, "h1"),
    "best-meal": (HUNGRY, "fly e1"),
    "share-food": (HUNGRY, "fly a1"),
}


@pytest.mark.parametrize("kind", PREPARED)
def test_the_rules_work_out_the_answer_to_a_teachers_position(kind):
    game, answer = PREPARED[kind]
    before = game.position()
    assert kind in kinds_for(game)
    (puzzle,) = puzzle_set(game, kind).puzzles
    assert puzzle.answer_words(puzzle.solution) == answer
    assert game.position() == before


def test_a_wrong_click_is_played_out_and_explained():
    (puzzle,) = puzzle_set(PREPARED["unguarded"][0], "unguarded").puzzles
    verdict = puzzle.judge(("tree:B1",))
    assert not verdict.right
    assert [frame.event.kind for frame in verdict.frames] == ["guarded"]
    assert "the pangolin stopped it" in str(verdict.sentences[0])


def test_a_selfish_flight_leaves_the_mate_without_energy():
    (puzzle,) = puzzle_set(HUNGRY, "share-food").puzzles
    told = " ".join(map(str, puzzle.judge(("fly e1",)).sentences))
    assert "ran out of energy" in told
    assert "7 + 0 = 7 energy. They could have 11." in told


def test_every_equally_good_answer_is_right():
    (puzzle,) = puzzle_set(forest([tree(5), tree(6), tree(1)], [], ["deer", "fire"]), "best-play").puzzles
    right = {move for move in puzzle.engine.legal_moves(puzzle.state) if puzzle.judge((move,)).right}
    assert right == {"grow deer A1", "grow deer A2", "grow fire A1", "grow fire A2"}


@pytest.mark.parametrize("kind", ["get-home", "both-home"])
def test_the_way_home_brings_the_birds_home_in_a_real_game(kind):
    for level in (1, 2, 3):
        puzzle = generate("tweeeet", kind, level, 1, 0)
        game = eb.from_position(puzzle.engine.write_position(puzzle.state))
        assert game.why_not(puzzle.solution[-1]) is not None
        for move in puzzle.solution:
            game.play(move)
        assert game.is_over
        assert all(bird["at"] for bird in game.position()["birds"].values())


def test_a_tie_for_tallest_makes_no_lightning_puzzle():
    game = forest([tree(5), tree(2)], [tree(5), tree(3)])
    assert "lightning" not in kinds_for(game)
    with pytest.raises(eb.EduboardError, match=r"no puzzle of the kind 'lightning'. It does make: .*landslide"):
        eb.puzzles(game, "lightning")


@pytest.mark.parametrize(("name", "players"), [("forest", 2), ("forest", 4), ("tweeeet", 2), ("tweeeet", 5)])
def test_any_position_of_a_real_game_makes_sound_puzzles_or_none(name, players):
    game, rng, posed = eb.new_game(name, players, seed=3), Random(3), 0
    while not game.is_over:
        if rng.random() < 0.15:
            for kind in kinds_for(game):
                (puzzle,) = puzzle_set(game, kind).puzzles
                assert puzzle.judge(puzzle.solution).right
                assert all(all_words(puzzle, puzzle.judge(guess(puzzle, rng))))
                posed += 1
        game.play(pick(game.legal_moves(), rng))
    assert posed
    assert kinds_for(game) == []
    with pytest.raises(eb.EduboardError, match="makes no such puzzle"):
        eb.puzzles(game)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ({"game": "forrest"}, "Did you mean 'forest'"),
        ({"kind": "lightening"}, "Did you mean 'lightning'"),
        ({"kind": []}, "kind"),
        ({"goal": "teamwork"}, "Choose from: observation, trade-offs"),
        ({"goal": "observation", "kind": "best-play"}, "kind: 'best-play' is unknown"),
        ({"level": 4}, "level must be a whole number from 1 to 3"),
        ({"count": 10**9}, "count must be a whole number from 1 to 20"),
        ({"seed": "seven"}, "seed must be"),
        ({"lang": "xx"}, "lang"),
    ],
)
def test_bad_arguments_are_named(arguments, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        eb.puzzles(**{"game": "forest", **arguments})
