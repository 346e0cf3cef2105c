"""Building positions with the editor's tools, menus and text box."""

from random import Random

import pytest

import eduboard as eb
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.playing.workbench import Workbench
from eduboard.scene.presenter import Look

BOX = [f"{'.' * (n % 7)}{'NSBCT'[n % 5]}~".ljust(9, ".") for n in range(20)]


def use(bench, name, *targets):
    tool = next(tool for tray in bench.editing.trays.values() for tool in tray if tool.name == name)
    return [bench.use(tool, target) for target in targets][-1]


def choose(bench, name, value):
    return bench.choose(next(s for s in bench.editing.settings(bench.game.position()) if s.name == name), value)


def test_a_teacher_builds_a_forest():
    bench = Workbench("forest")
    choose(bench, "players", 3)
    bench.wanted_focus = "C"
    use(bench, "grow", "", "tree:C1", "tree:C1", "tree:C1")
    use(bench, "bear", "tree:C1")
    use(bench, "squirrel", "animal:C1.1")
    use(bench, "stash", "tree:C1", "tree:C1")
    use(bench, "wilt", "tree:C1")
    use(bench, "nest", "tree:C1", "tree:C1")
    use(bench, "lightning-card", "", "deck")
    choose(bench, "deck", 2)
    choose(bench, "turn", "C")
    choose(bench, "plays", 1)
    position = bench.game.position()
    assert position["seats"]["C"] == {
        "hand": ["lightning"],
        "trees": [{"height": 4, "animals": ["bear-l", "squirrel-r"], "stash": 2, "wilt": True, "termite": "B"}],
        "earned_five": False,
    }
    assert (position["deck"], position["turn"], position["plays"]) == (["lightning", "sun"], "C", 2)


def test_a_squirrel_takes_its_stash_and_a_player_their_nests_with_them():
    bench = Workbench("forest")
    choose(bench, "players", 3)
    use(bench, "squirrel", "tree:A1")
    use(bench, "stash", "tree:A1")
    use(bench, "nest", "tree:A1", "tree:A1")
    use(bench, "remove", "animal:A1.1")
    choose(bench, "players", 2)
    assert bench.game.position() == Workbench("forest").game.position()


def test_taking_the_last_card_makes_the_turn_start_by_drawing_and_says_so():
    bench = Workbench("forest")
    remark = use(bench, "remove", "card:sun", "card:bear-l", "card:logger")
    assert "starts by drawing" in str(remark)
    assert bench.game.legal_moves() == ["draw"]


def test_taking_away_a_hunted_animal_ends_the_hunt():
    seats = {"A": {"hand": ["poacher", "sun"]}, "B": {"trees": [{"height": 2, "animals": ["bear"]}]}}
    game = eb.from_position({"game": "forest", "deck": ["sun"], "seats": seats})
    game.play("poacher B1.1")
    bench = Workbench(game)
    assert use(bench, "grow", "tree:B1") is None
    assert bench.game.to_move == "B"
    assert "no longer fits" in str(use(bench, "remove", "animal:B1.1"))
    assert (bench.game.to_move, game.to_move) == ("A", "B")


def test_a_teacher_builds_a_map():
    bench = Workbench("tweeeet")
    choose(bench, "players", 3)
    choose(bench, "land", 2)
    use(bench, "lake", "hex:a1")
    use(bench, "beetle", "hex:e2")
    use(bench, "arrow", "hex:a2", "hex:i2")
    use(bench, "ground", "hex:g1", "hex:a3")
    use(bench, "bird-C", "hex:c1")
    use(bench, "more", "hex:c1", "bird:C")
    use(bench, "eaten", "hex:f2")
    choose(bench, "energy-A", 2)
    assert "turn of B" in str(use(bench, "bird-A", "hex:e3"))
    position = bench.game.position()
    assert position["strips"] == ["~.S......", ".~..TB..>", "..O.O.O.O"]
    assert position["eaten"] == ["c1", "f2"]
    assert [tuple(bird.values()) for bird in position["birds"].values()] == [("e3", 2), ("e0", 7), ("c1", 10)]


@pytest.mark.parametrize(
    ("game", "before", "tool", "target", "cause"),
    [
        ("forest", [("bear", "tree:A1")], "cat", "tree:A1", "one perch, and the bear is on it"),
        ("forest", [("bear", "tree:A1")], "shorten", "tree:A1", "would lose its perch"),
        ("forest", [("shorten", "tree:A1")], "bear", "tree:A1", "first perch"),
        ("forest", [], "stash", "tree:A1", "Only a squirrel"),
        ("forest", [], "wilt", "deck", "works on a tree"),
        ("tweeeet", [], "bird-A", "hex:g1", "no bird can be on a lake"),
        ("tweeeet", [("bird-A", "hex:a1")], "lake", "hex:a1", "Move the bird"),
        ("tweeeet", [("bird-A", "hex:a4")], "bird-B", "hex:a4", "the other team takes another"),
        ("tweeeet", [], "bird-F", "hex:a1", "more players"),
        ("tweeeet", [], "nest", "hex:a1", "last strip"),
        ("tweeeet", [], "arrow", "hex:e1", "first or the last hex"),
        ("tweeeet", [], "nut", "hex:a0", "start tile"),
    ],
)
def test_an_impossible_edit_is_explained_and_changes_nothing(game, before, tool, target, cause):
    bench = Workbench(game)
    for edit in before:
        use(bench, *edit)
    position = bench.game.position()
    with pytest.raises(eb.EduboardError, match=cause):
        use(bench, tool, target)
    assert (bench.game.position(), len(bench.past)) == (position, len(before))


@pytest.mark.parametrize("game", registry.game_names())
@pytest.mark.parametrize("seed", range(3))
def test_any_clicks_leave_a_playable_position_and_undo_retraces_them(game, seed):
    rng, start = Random(seed), eb.new_game(game, 3, seed)
    for _ in range(seed * 9):
        if not start.is_over:
            start.play(rng.choice(start.legal_moves()))
    bench = Workbench(start)
    editing, seen = bench.editing, [start.position()]
    tools = [tool for tray in editing.trays.values() for tool in tray]
    for _ in range(200):
        view = editing.view(bench.game.here.state, bench.focus)
        target = rng.choice(
            ["", *(h.target for h in registry.spec(game).presenter.scene(view, Look(focus=bench.focus), Words()).hits)]
        )
        setting = rng.choice(editing.settings(bench.game.position()))
        if rng.random() < 0.2:
            bench.choose(setting, rng.choice(setting.choices)[1])  # A menu offers nothing that is refused.
        elif target.startswith(editing.viewpoint):
            bench.wanted_focus = target.partition(":")[2]
        else:
            try:
                bench.use(rng.choice(tools), target)
            except eb.EduboardError:
                assert bench.game.position() == seen[-1]
        assert bench.game.is_over or bench.game.legal_moves()
        if bench.game.position() != seen[-1]:
            seen.append(bench.game.position())
    assert len(seen) > 50
    for position in reversed(seen):
        assert bench.game.position() == position
        bench.undo()
    bench.redo()
    assert bench.game.position() == seen[1]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(BOX),
        "\ufeff" + "\r\n".join(BOX).lower() + "\r\n\r\n",
        "\n".join(f"{number}. {strip}" for number, strip in enumerate(BOX, 1)),
        "\n".join(f"{number}\t{strip}" for number, strip in enumerate(BOX, 1)),
        "\n".join(BOX).replace("...", "…").replace("~", "～"),
        repr(BOX),
    ],
    ids=["plain", "windows", "numbered", "spreadsheet", "autocorrected", "python"],
)
def test_the_strips_of_a_boxed_game_are_typed_in_dealt_and_kept(text):
    bench = Workbench("tweeeet")
    bench.type_in(text)
    again = Workbench(eb.from_code(bench.game.code()))
    assert again.deal(seed=5).position() == eb.new_game("tweeeet", 2, 5, land=BOX).position()


def test_a_few_strips_deal_a_short_game_that_crosses_them_all():
    bench = Workbench("tweeeet")
    assert sorted(bench.deal().position()["strips"]) == sorted(bench.game.position()["strips"])


def test_the_deck_is_typed_by_id_or_by_name():
    bench = Workbench("forest")
    bench.type_in("Sun, leopard cat;bear-r\nSika  Deer")
    assert bench.game.position()["deck"] == ["sun", "cat-l", "bear-r", "deer"]


@pytest.mark.parametrize(
    ("game", "text", "cause"),
    [
        ("forest", "sun lightening", "Did you mean 'lightning'"),
        ("forest", "sun " * 3000, "at most 2000"),
        ("tweeeet", "..S...~..\n..S..", "strip 2"),
        ("tweeeet", "", "at least one strip"),
        ("tweeeet", "." * 40_000, "too much text"),
    ],
    ids=["misspelt", "huge deck", "short strip", "empty", "huge"],
)
def test_bad_text_names_its_fault(game, text, cause):
    with pytest.raises(eb.EduboardError, match=cause):
        Workbench(game).type_in(text)


def test_another_game_cannot_be_opened_over_the_work():
    with pytest.raises(eb.EduboardError, match="a game of Tweeeet, and this is the editor for Forest Guardian"):
        Workbench("forest").open(eb.new_game("tweeeet"))
