"""A tour's stop and an edited position, by real clicks."""

SCENE = "w.stage.board.scene"


def click(tab, scene, *targets):
    for target in targets:
        with tab.repainting():
            tab.click_target(scene, target)


def test_a_learner_is_refused_makes_the_move_and_steps_through_it(notebook):
    tab = notebook("import eduboard as eb\nw = eb.tour('forest', ['lightning', 'bear'])\nw")
    tab.wait_painted()
    click(tab, SCENE, "card:lightning", "side:face")
    tab.click_target(SCENE, "tree:B3")
    tab.see("the tallest is 7")
    click(tab, SCENE, "tree:B2")
    tab.see("Well done!")
    with tab.repainting():
        tab.press("Step through it")
    tab.see("Step 1 of 2")
    tab.press("Next step")
    tab.see("Step 2 of 2")
    tab.check_accessibility()
    with tab.repainting():
        tab.press("Next stop")
    tab.see("Send a logger to the tree with the bear")


def test_an_edited_position_is_played_by_finger(notebook):
    tab = notebook("import eduboard as eb\nw = eb.edit('tweeeet')\nw", touch=True, dark=True)
    tab.wait_painted()
    click(tab, SCENE, "hex:d1")
    tab.press("beetle")
    tab.see("put a beetle there")
    click(tab, SCENE, "hex:e1")
    tab.click_target(SCENE, "hex:a0")
    tab.see("The start tile is always open ground")
    tab.check_accessibility()
    tab.press("Set-up")
    tab.page.get_by_label("Energy of A").select_option("1")
    tab.wait_for("w.position()['birds']['A']['energy'] == 1")
    tab.check_accessibility()

    tab.press("Play")
    tab.wait_for("w.trial is not None")
    tab.see("you have 1 energy")
    tab.wait_painted()
    click(tab, "w.trial.stage.board.scene", "hex:e1", "hex:e1")
    tab.wait_for("w.trial.game.view('A').energy == 5")
    tab.press("Back to the editor")
    tab.wait_for("w.trial is None")
    tab.wait_painted()
    assert tab.value("w.position()['strips'][0]") == "..S~T.~.."
