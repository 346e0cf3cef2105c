"""A teacher and four tablets go through lesson 6, and the server is killed in the middle of their game."""

from contextlib import ExitStack, closing

from browser.harness import Tab
from browser.teaching import teaching
from live.tapping import places_for
from playwright.sync_api import expect

from eduboard.live import games, roster

NAMES = ("Amy", "<b>Ben</b>", "小美", "7")
SIZES = ((768, 1024), (1024, 768), (360, 640), (768, 1024))


def play(file, tabs, moves):
    """Until so many more moves are made, or the game is over."""
    for _ in range(moves):
        game = games.played(file, 1)
        if game.is_over:
            return
        seat = next(each for each in games.seats(file, 1) if each.seat == game.to_move)
        tab = tabs[seat.name]
        tab.page.locator(".eb-my-turn").wait_for()
        for across, down in places_for(file, 1, seat.pupil, tab.wait_fitted()[0]):
            with tab.repainting():
                tab.tap(tab.canvas(), across, down)
        tab.wait(lambda step=game.here.step: games.last_step(file, 1) > step, "the move")


def bring_all(teacher, step):
    teacher.turn_to("Pupils")
    teacher.press("Bring all here", f".eb-step-row:has-text('{step}')")


def test_a_class_goes_through_lesson_6_and_outlives_its_server(browser, tmp_path):
    with ExitStack() as stack:
        server = stack.enter_context(teaching(tmp_path, "--lesson=6"))
        file = stack.enter_context(closing(server.classes.current()))
        teacher = stack.enter_context(Tab(browser))
        teacher.page.goto(server.links[0])
        teacher.see("The class has this lesson")
        tabs, sent = {}, []
        for name, size in zip(NAMES, SIZES, strict=True):
            tab = tabs[name] = stack.enter_context(Tab(browser, viewport=size, touch=True))
            tab.page.on("websocket", lambda socket: socket.on("framereceived", sent.append))
            tab.page.goto(server.links[1])
            tab.page.get_by_label("your name or number").fill(name)
            tab.press("Join")
            tab.press("Start")
            tab.press("Ada eats the caterpillar" if name == "7" else "Ada leaves it for Cleo")
        amy = tabs["Amy"]
        amy.press("Raise hand")
        teacher.press("Answers")
        teacher.see("4 of 4 have answered.")
        teacher.press("Pause all screens")
        amy.see("Eyes on your teacher!")
        teacher.press("Let them go on")
        teacher.press("Tables")
        teacher.press("Make groups")
        bring_all(teacher, "A lean year")
        teacher.see("Amy · hand up")
        teacher.check_accessibility()
        amy.see("<b>Ben</b>")
        amy.press("Start the game")
        amy.wait_painted()

        play(file, tabs, 5)
        first, _, mate, _ = (tabs[seat.name] for seat in games.seats(file, 1))
        first.press("Point")
        first.see("Tap a place")
        first.tap(first.canvas(), 0.5, 0.45)
        mate.see("points at")
        for tab in tabs.values():
            assert not tab.layout_faults()
        mate.check_accessibility()
        mate.reload()
        teacher.press("Tables")
        teacher.press("Table 1")
        teacher.wait_painted()
        play(file, tabs, 5)

        before = games.moves(file, 1)
        server.process.kill()
        server.process.wait()
        for tab in (teacher, *tabs.values()):
            tab.page.locator("#eb-connection").wait_for()
        again = stack.enter_context(teaching(tmp_path, "--lesson=6", port=server.port))
        assert again.links == server.links
        assert "Your last class goes on, with 4 in it." in again.log
        for tab in (teacher, *tabs.values()):
            expect(tab.page.locator("#eb-connection")).to_have_count(0)
        play(file, tabs, 200)
        assert games.moves(file, 1)[: len(before)] == before
        for tab in tabs.values():
            tab.see("The game is over.")

        bring_all(teacher, "One score for all")
        for name, tab in tabs.items():
            tab.page.get_by_placeholder("A number").fill("5" if name == "Amy" else "8")
            tab.press("Check")
            tab.press("Next")
            tab.page.get_by_placeholder("Write one or two sentences").fill(f"{name} waited.")
        teacher.see("Amy · 1/1")
        bring_all(teacher, "Are real robins")
        amy.press("True in nature")
        amy.press("Next", ".eb-lesson-bar")
        amy.see("That is the end, Amy!")

        teacher.press("Unit")
        teacher.page.get_by_label("Report", exact=True).select_option(label="Lesson 6: Fly as a team")
        rows = teacher.page.locator(".eb-hand-ins .eb-results").first.locator("tbody th")
        expect(rows).to_have_text([pupil.label for pupil in roster.in_class(file)])
        teacher.see("小美 waited.")
        with teacher.page.expect_download() as download:
            teacher.tap(teacher.page.get_by_role("link", name="Download CSV"))
        assert "<b>Ben</b> waited." in download.value.path().read_text(encoding="utf-8-sig")
        teacher.press("Watch")
        teacher.wait_painted()

        told = b"".join(frame if isinstance(frame, bytes) else frame.encode() for frame in sent).decode("latin-1")
        assert "A lean year" in told
        assert "EDUB1" not in told
        assert server.links[0].rpartition("=")[2] not in told
