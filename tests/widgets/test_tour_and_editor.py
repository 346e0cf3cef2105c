"""The tour and the editor, driven through their buttons and their boards' targets."""

from html import escape

import ipywidgets
import pytest

import eduboard as eb
from eduboard.games import registry


def visible(widget):
    if "eb-hidden" not in getattr(widget, "_dom_classes", ()):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def first(panel, kind, description=""):
    return next(w for w in visible(panel) if isinstance(w, kind) and w.description.startswith(description))


def press(panel, *labels):
    for label in labels:
        first(panel, ipywidgets.Button, label).click()


def text(panel):
    return " ".join(w.value for w in visible(panel) if isinstance(w, ipywidgets.HTML))


def click(panel, *targets):
    for target in targets:
        if not panel.stage.board.scene.area(target):  # An animal or a tree may be on the small forest.
            panel.stage.screen.tap(f"forest:{target.partition(':')[2][0]}")
        panel.stage.screen.tap(panel.stage.board.scene.area(target).target)


@pytest.mark.parametrize("game", registry.game_names())
def test_a_whole_tour_can_be_clicked_through_and_makes_no_new_widgets(game):
    tour = eb.tour(game)
    tour.screen.fit(900, 600)
    widgets = len(ipywidgets.widgets.widget._instances)
    for stop in registry.spec(game).activities.stops:
        for task in stop.tasks:
            played = tour.screen.visit.game
            if task.refused:
                move = played.engine.read_move(played.here.state, task.move.lower().split())
            else:
                move = next(filter(task.asks_for, played.legal_moves()))
            for target in tour.stage.screen.presenter.clicks_for(tour.stage.screen.view, move):
                if tour.screen.visit.task is task:
                    click(tour, target)
            assert bool(tour.screen.film) != task.refused, task.text
        assert escape(tour.say.tell(stop.takeaway)) in text(tour), stop.topic
        for number, _ in enumerate(tour.screen.visit.film, 1):
            press(tour, "Next step" if number > 1 else "Step through")
            assert f"Part {number} of" in text(tour)
            assert tour.screen.film, (stop.topic, number)
        if stop is not tour.screen.stops[-1]:
            press(tour, "Next stop")
    tour.screen.tap("")
    assert "done every stop" in text(tour)
    assert len(ipywidgets.widgets.widget._instances) == widgets
    tour.close()


def test_a_refusal_another_move_and_show_me():
    stop = eb.explain("forest", "F14")
    click(stop, "card:lightning", "side:face", "tree:B3")
    assert "the tallest is 7" in text(stop)
    click(stop, "side:tree", "plant")
    assert "the task asks for another" in text(stop)
    assert "Ada planted tree A2" in text(stop)
    press(stop, "Try again", "Show me", "Step through", "Next step")
    assert stop.screen.visit.game.history() == ["lightning B2"]
    told, why = text(stop).split("Why?")
    assert "The bear lost its perch on tree B2 and left." in told
    assert ("F6" in told, "F6, our ruling" in why) == (False, True)
    press(stop, "Step back", "Step back", "Start again")
    assert stop.screen.visit.game.history() == []
    stop.close()


def test_a_tour_names_no_fallen_tree_whose_label_another_wears():
    stop = eb.explain("forest", "landslide")
    while stop.screen.visit.task:
        press(stop, "Show me")
    swept = {event.facts["tree"] for event, _ in stop.screen.visit.film if event.kind == "swept"}
    worn_again = swept & set(stop.screen.view.trees)
    assert worn_again
    assert not [name for name in worn_again for message in stop.screen.remark.messages if name in str(message)]
    stop.close()


def test_a_task_that_is_there_to_be_refused_works_from_the_keyboards_list():
    stop = eb.explain("tweeeet", "fly")
    press(stop, "OK")
    assert "5 steps away; you have 3 energy" in text(stop)
    assert "Task 2 of 2" in text(stop)
    stop.close()


def test_the_list_of_stops_jumps_and_ticks_off():
    tour = eb.tour("tweeeet", ["fly", "T9", "rookie"])
    press(tour, "All stops")
    menu = first(tour, ipywidgets.Dropdown, "Stops")
    menu.index = 1
    press(tour, "Show me")
    menu.index = 0
    assert (menu.index, menu.options[1][0]) == (0, "2. Close enough to talk ✓")
    tour.close()


def test_an_edited_position_is_played_and_is_still_there_afterwards():
    before = len(ipywidgets.widgets.widget._instances)
    editor = eb.edit("forest")
    click(editor, "tree:B1", "tree:B1")
    press(editor, "bear")
    click(editor, "tree:B1")
    built = editor.position()
    assert built["seats"]["B"]["trees"][0]["height"] == 5
    press(editor, "Play")
    assert editor.trial.game.play("logger B1")[0].kind == "guarded"
    press(editor, "Back to the editor")
    assert editor.position() == built
    press(editor, "Undo", "Undo", "Redo")
    assert editor.position()["seats"]["B"]["trees"][0]["animals"] == [None, None]
    press(editor, "More", "Set-up", "Puzzle", "Share")
    editor.close()
    assert len(ipywidgets.widgets.widget._instances) == before


def test_menus_follow_the_position():
    editor = eb.edit("tweeeet")
    press(editor, "More", "Set-up")
    first(editor, ipywidgets.Dropdown, "Players").value = 4
    first(editor, ipywidgets.Dropdown, "Energy of D").value = 0
    assert editor.position()["birds"]["D"] == {"at": "e0", "energy": 0}
    press(editor, "Undo", "Undo")
    assert first(editor, ipywidgets.Dropdown, "Players").value == 2
    editor.close()


def test_refused_typing_stays_in_its_box_as_text():
    editor = eb.edit("tweeeet")
    press(editor, "More", "Strips")
    box = first(editor, ipywidgets.Textarea)
    box.value = "..S...~..\n<b>"
    press(editor, "Deal a game")
    assert "Strip 2, “&lt;B&gt;”" in text(editor)
    click(editor, "hex:a1")
    assert (box.value, editor.trial) == ("..S...~..\n<b>", None)
    box.value = "..S...~..\n..T...~.."
    press(editor, "Deal a game")
    assert editor.trial.game.position()["rules"]["land"] == ["..S...~..", "..T...~.."]
    editor.close()


def test_a_position_is_shared_by_code_and_becomes_a_puzzle():
    teacher, colleague = eb.edit(eb.scenario("tweeeet", "first-flight")), eb.edit("tweeeet")
    press(teacher, "More", "Share")
    press(colleague, "More", "Share")
    first(colleague, ipywidgets.Textarea).value = text(teacher)
    press(colleague, "Open the code")
    assert colleague.position() == teacher.position()
    press(colleague, "Puzzle")
    press(colleague, "Try it")
    assert type(colleague.trial).__name__ == "Quiz"
    teacher.close()
    colleague.close()


@pytest.mark.parametrize(
    "call",
    [lambda: eb.edit(7), lambda: eb.edit("chess"), lambda: eb.edit("forest", "xx"), lambda: eb.tour("forest", lang=3)],
)
def test_bad_arguments_are_refused_before_any_widget_is_made(call):
    before = len(ipywidgets.widgets.widget._instances)
    with pytest.raises(eb.EduboardError):
        call()
    assert len(ipywidgets.widgets.widget._instances) == before
