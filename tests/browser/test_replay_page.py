from browser.harness import Tab
from played_games import played

from eduboard.export.replay.page import replay_page


def test_the_replay_steps_by_buttons_keys_and_slider_with_no_network(browser, tmp_path):
    game = played(moves=6)
    end = game.here
    game.goto(1)
    game.play(next(move for move in game.legal_moves() if move != game.here.ahead.move))
    game.annotate("<b>What if?</b>")
    game.goto(end)
    path = tmp_path / "replay.html"
    path.write_text(replay_page(game), encoding="utf-8")
    with Tab(browser) as tab:
        page, requests = tab.page, []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        tab.see("The start")
        opening = page.locator("#picture").screenshot()
        tab.press("Forward")
        tab.tap(page.get_by_text("Why?"))
        tab.see("F3, published rule")
        assert page.locator("#picture").screenshot() != opening
        page.keyboard.press("PageDown")
        tab.see("Move 2 ·")
        page.keyboard.press("End")
        tab.see("This line ends here.")
        page.locator("#slider").fill("0")
        tab.see("The start")
        tab.press("Autoplay")
        tab.see("Move 2 ·")
        page.locator("#line").select_option(label="Side line 1, from move 2")
        tab.see("<b>What if?</b>")
        tab.check_accessibility()
        assert requests == [path.as_uri()]
