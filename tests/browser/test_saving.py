import psutil
from played_games import whole
from playwright.sync_api import expect

import eduboard as eb

TABLE = "t = eb.play('forest', ['Ada', 'Ben'], seed=7, mode='study')\nt"
# What Jupyter throws when a page talks to a kernel that has died.
JUPYTERS_OWN_ERRORS = ("Cannot send", "Canceled future")


def plant(tab):
    """Plant a tree by clicks, and give the moves so far."""
    move = tab.wait_for("(move := next((m for m in t.game.legal_moves() if m.action == 'plant'), None))")
    tab.click_targets(*tab.value("t.stage.screen.presenter.clicks_for(t.stage.screen.view, move)"))
    return tab.wait_for(f"t.game.history()[-1] == {move!r} and t.game.history()")


def test_a_game_outlives_its_killed_kernel_by_autosave_and_by_the_code_on_the_dead_page(notebook):
    tab = notebook(TABLE)
    tab.wait_painted()
    history = plant(tab)
    tab.run("t.game.annotate('Why here?')")
    position = tab.value("t.game.position()")
    expect(tab.page.locator(".eb-code code")).to_have_text(code := tab.value("t.game.code()"))
    expect(tab.page.locator(".eb-code")).to_be_hidden()

    tab.check()
    psutil.Process(tab.value("__import__('os').getpid()")).kill()
    tab.page.get_by_role("dialog").get_by_role("button", name="Ok").click()
    tab.see(code)

    # Jupyter starts a new kernel by itself.
    tab.page.wait_for_function("jupyterapp.shell.currentWidget.sessionContext.session.kernel.status == 'idle'")
    tab.run_all()
    tab.page_errors[:] = [error for error in tab.page_errors if not error.startswith(JUPYTERS_OWN_ERRORS)]
    tab.see("Forest Guardian with Ada, Ben, after 2 moves")
    assert tab.value("t.game.position()") != position
    tab.press("Resume it")
    tab.wait_for(f"t.game.history() == {history}")
    assert tab.value("t.game.position(), t.game.here.note") == [position, "Why here?"]

    # The same cell in another notebook is offered the work too, and the code works anywhere.
    tab.page.mouse.move(0, 0)
    tab.shut_down_kernel()
    other = notebook(TABLE)
    other.wait_painted()
    other.press("Start afresh")
    other.turn_to("Save")
    other.page.get_by_placeholder("Paste a code here").fill(f"“{code}”")
    other.press("Open the code")
    other.press("Carry on")
    other.wait_for(f"t.game.position() == {position}")
    assert len(plant(other)) == 3


def test_a_download_comes_back_by_upload_and_a_damaged_one_leaves_the_game_alone(notebook, tmp_path):
    tab = notebook(TABLE)
    tab.wait_painted()
    plant(tab)
    tab.run("t.game.undo(); t.game.play(t.game.legal_moves()[-1]); t.game.annotate('另一條路')")
    tab.turn_to("Save")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download as a file").click()
    path = tmp_path / download.value.suggested_filename
    download.value.save_as(path)
    saved = eb.load(path)
    assert (saved.position(), len(saved.lines())) == (tab.value("t.game.position()"), 2)
    tab.check_accessibility()

    def upload(content):
        path.write_bytes(content)
        tab.upload("Open a file", path)

    text = path.read_text(encoding="utf-8")
    tab.run("t.game.goto(0); before = t.game")
    upload(text[:-40].encode())
    expect(tab.page.get_by_text("damaged or cut short")).to_be_in_viewport()
    upload(b" " * 11_000_000)
    tab.see("This is too large to open")
    assert tab.value("t.game is before")
    upload(text.replace("\n", "\r\n").encode("utf-16"))
    tab.press("Carry on")
    tab.see("The game is on the table, at step 2.")
    tab.run(f"t.game.save({str(path)!r})")
    assert whole(eb.load(path)) == whole(saved)

    dropped = eb.new_game("tweeeet", seed=3)
    dropped.save(path)
    tab.drop(tab.canvas(), [path])
    tab.press("Carry on")
    tab.wait(lambda: tab.resume_code() == dropped.code(), "the dropped game")
