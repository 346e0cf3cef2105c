"""One tap, one act, with real input events. test_every_control.py has the kernel's half for every control."""

import time
from itertools import cycle

import pytest
from browser.gate import Gate

WAYS = [{"gap": gap, "touch": touch} for gap in (0.08, 0.35) for touch in (False, True)]


def double_tap(tab, name, way):
    """``name`` is a board's target or a button's label."""
    if ":" in name:
        selector, across, down = tab.place(name)
        tab.double_tap(tab.page.locator(selector), across, down, **way)
    else:
        if name == "OK":
            tab.button(name).focus()  # That brings it into sight.
        tab.double_tap(tab.button(name), **way)


CURTAIN = "t.viewer.is_curtain_down"
VOTE = "pressed(eb.play('tweeeet', 2, seed=7, mode='study'), 'More', 'Teacher', 'Vote on a move')"
# The widget, what is tapped, how often it must act, and what must hold afterwards.
CASES = {
    "End turn": ("before_ending_a_turn()", "move:end", 1, CURTAIN),
    "Fly!": ("before_flying()", "move:fly", 1, CURTAIN),
    "OK": ("before_ok()", "OK", 1, CURTAIN),
    "the last End turn": ("before_ending_a_turn(is_last=True)", "move:end", 1, "t.game.is_over"),
    "Reveal": (VOTE, "Reveal", 1, "t.viewer.vote.is_revealed and not t.game.history()"),
    "Start again": ("SITUATIONS['desk']()", "Start again", 1, "len(t.rows) == 2"),
    "Resume it": ("offering()", "Resume it", 1, f"t.game.here.step == 2 and {CURTAIN}"),
    "Next": ("eb.puzzles('forest', 'unguarded', count=3)", "Next", 1, "t.progress.index == 1"),
    "Back": ("eb.play(played(moves=6), mode='study')", "Back", 2, "t.game.here.step == 4"),
    "a taller tree": (
        "eb.edit(sitter.forest('sun', mine=[{'height': 1}]))",
        "tree:A1",
        2,
        "t.position()['seats']['A']['trees'][0]['height'] == 3",
    ),
}


MARKS = {"End turn": pytest.mark.binder}


@pytest.mark.parametrize("case", [pytest.param(case, marks=MARKS.get(case, ())) for case in CASES])
def test_the_second_half_does_not_act_on_what_the_first_brought_up(tab, case):
    widget, name, times, outcome = CASES[case]
    for way in WAYS:
        tab.put_up(widget)
        target = tab.value("'move:' + str(t.game.suggest('greedy'))") if case == "Fly!" else name
        double_tap(tab, target, way)
        assert tab.value(f"acts, {outcome}") == [[target] * times, True], way


def test_the_labs_run_and_stop_keep_the_results(tab):
    tab.put_up("lab(games=5000)")
    for way in WAYS:
        double_tap(tab, "Run", way)
        tab.wait_for("t._run.rounds")
        assert tab.value("t.jobs.is_running('games')"), way
        double_tap(tab, "Stop", way)
        tab.wait_for("t.results is not None")
    assert tab.value("acts") == ["Run", "Stop"] * len(WAYS)


def test_enter_twice_is_one_act_also_when_the_focus_has_moved(tab):
    tab.put_up("pressed(eb.play('forest', 2, seed=7), 'More')")
    tab.button("Set up a new game").focus()
    enter, began = {"key": "Enter", "windowsVirtualKeyCode": 13}, time.time()
    for when in (began, began + 0.35):
        for event in ({"type": "keyDown", "text": "\r"}, {"type": "keyUp"}):
            tab.devtools.send("Input.dispatchKeyEvent", {**enter, **event, "timestamp": when})
        tab.settle()
        tab.button("Back to the game").focus()
    assert tab.value("acts") == ["Set up a new game"]


def test_a_name_typed_while_the_kernel_is_busy_is_whole_when_start_is_pressed_at_once(tab, tmp_path):
    tab.put_up("eb.play('forest', seed=7)")
    gate, name = Gate(tmp_path), tab.page.get_by_label("Name for seat A")
    tab.run(f"sitter.control(t, 'Name for seat A').observe(lambda _: {gate.stop_here}, 'value')")
    start = tab.spot(tab.button("Start the game"))
    name.press_sequentially("A")
    with gate.holding():
        name.press_sequentially("da Lovelace")
        tab.tap_at_time(start, time.time(), touch=True)
    assert tab.wait_for("t.game is not None and t.viewer.match.players['A']") == "Ada Lovelace"


def test_taps_go_on_after_the_connection_has_lost_an_answer(tab):
    tab.put_up("eb.play('forest', seed=7)")
    tab.run("t.link.tell = lambda message: None")
    tab.page.get_by_label("Name for seat A").fill("Ada")
    tab.press("Start the game")
    tab.settle()
    tab.run("del t.link.tell")
    tab.press("Start the game")
    assert tab.wait_for("acts") == ["Start the game"]


# The newest control of the outermost panel that has not been tapped. Folds that stand side by side count as one.
NEXT_CONTROL = """seen => {
    const panel = document.querySelector('.eduboard');
    const controls = [...panel.querySelectorAll('button:enabled, a, summary')]
        .filter(each => each.checkVisibility() && each.closest('.eduboard') === panel);
    const nameOf = each => each.matches('summary') ? `fold in ${each.parentNode.parentNode.className}`
        : each.textContent.replace(/:.*|[0-9✓✗]/g, '');
    for (const each of controls.reverse()) seen.has(nameOf(each)) || seen.set(nameOf(each), seen.size);
    const [next] = controls.filter(each => seen.get(nameOf(each)) >= 0)
        .sort((one, other) => seen.get(nameOf(other)) - seen.get(nameOf(one)));
    if (next) seen.set(nameOf(next), -1);
    return next;
}"""
STEPS_AGAIN = "any(getattr(w, 'repeats', 0) is True and not w.disabled and w.number == {} for w in in_sight(t))"


@pytest.mark.parametrize(
    "situation", ["set-up", "tour", "puzzles", "forest editor", "nature", "lab", "desk", "front page"]
)
def test_each_button_link_and_fold_on_the_page_acts_once(tab, situation):
    tab.put_up(f"SITUATIONS[{situation!r}]()")
    seen, opened, count = tab.page.evaluate_handle("new Map()"), [], 0
    for event in ("download", "filechooser"):
        tab.page.on(event, lambda _, event=event: opened.append(event))
    for way in cycle(WAYS):
        if not (control := tab.page.evaluate_handle(NEXT_CONTROL, seen).as_element()):
            break
        tag, label, classes, was_open = control.evaluate(
            "c => [c.tagName, c.textContent, c.className, c.parentNode.open]"
        )
        if label == "OK":
            control.focus()
        tab.double_tap(control, **way)
        tab.wait_for("not t.jobs.is_running('games')")
        acts, count = tab.value("acts"), count + 1
        if tag == "SUMMARY":
            assert (acts, opened, control.evaluate("c => c.parentNode.open")) == ([], [], not was_open), (label, way)
        elif "eb-full" in classes:
            tab.page.wait_for_function("document.fullscreenElement")
            tab.page.evaluate("document.exitFullscreen()")
            tab.settle()
            assert (acts, opened) == ([], []), way
        elif tag == "A" or "eb-upload" in classes:
            tab.wait(lambda: tab.settle() or opened, label)
            assert (acts, opened) == ([], ["download" if tag == "A" else "filechooser"]), (label, way)
        else:
            steps_twice = tab.value(STEPS_AGAIN.format(classes.partition("eb-tap-")[2].split("-")[0]))
            assert (acts[0], len(acts), opened) == (label, 1 + steps_twice, []), way
        tab.run("acts.clear()")
        opened.clear()
    assert count >= 2
