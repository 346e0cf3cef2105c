"""A tour's stop and an edited position, by real clicks."""


def test_a_learner_is_refused_makes_the_move_and_steps_through_it(tab):
    tab.put_up("eb.tour('forest', ['lightning', 'bear'])")
    tab.wait_painted()
    tab.click_targets("card:lightning", "side:face")
    tab.click_targets("tree:B3")
    tab.see("the tallest is 7")
    tab.click_targets("tree:B2")
    tab.see("Well done!")
    with tab.repainting():
        tab.press("Step through it")
    tab.see("Part 1 of 2")
    tab.press("Next step")
    tab.see("Part 2 of 2")
    tab.check_accessibility()
    with tab.repainting():
        tab.press("Next stop")
    tab.see("Send a logger to the tree with the bear")


def test_a_board_fits_its_box_though_that_had_a_passing_size_between_two_frames(tab):
    tab.put_up("eb.edit('tweeeet')")
    tab.page.evaluate(
        """() => {
            const board = document.querySelector(".eb-board"), usual = window.setTimeout;
            window.setTimeout = (act, ms, ...rest) => usual(() => {
                board.style.width = "300px";
                try { act(...rest) } finally { board.style.width = "400px" }
            }, ms);
            board.style.width = "400px";
            requestAnimationFrame(() => requestAnimationFrame(() => { window.setTimeout = usual }));
        }"""
    )
    assert tab.wait_fitted()[0]["width"] == 400


def test_an_edited_position_is_played_by_finger(tab):
    tab.touch = True
    tab.page.emulate_media(color_scheme="dark")
    tab.put_up("eb.edit('tweeeet')")
    tab.wait_painted()
    tab.click_targets("hex:d1")
    tab.press("beetle")
    tab.see("put a beetle there")
    tab.click_targets("hex:e1")
    tab.click_targets("hex:a0")
    tab.see("The start tile is always open ground")
    tab.check_accessibility()
    tab.press("More")
    tab.page.get_by_label("Energy of A").select_option("1")
    tab.wait_for("t.position()['birds']['A']['energy'] == 1")
    tab.check_accessibility()

    tab.press("Play")
    tab.wait_for("t.trial is not None")
    tab.see("choose where to fly")
    tab.wait_painted()
    tab.click_targets("hex:e1", "hex:e1", on="t.trial")
    tab.wait_for("t.trial.game.view('A').energy == 5")
    tab.press("Back to the editor")
    tab.wait_for("t.trial is None")
    tab.wait_painted()
    assert tab.value("t.position()['strips'][0]") == "..S~T.~.."
