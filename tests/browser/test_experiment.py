"""The lab in real JupyterLab."""

import re
from pathlib import Path

from playwright.sync_api import expect

PUPILS_BOT = """
import random
import eduboard as eb

def 小鳥(view):
    return random.choice(view.legal_moves())

one, two = (eb.simulate("tweeeet", [小鳥, "greedy"], games=4, seed=1, jobs=jobs) for jobs in (1, 2))
two
"""


def test_predict_run_stop_download_and_replay(notebook):
    tab = notebook("lab = eb.experiment('tweeeet', games=5000, seed=1)\nlab")
    page = tab.page
    page.get_by_label("Change one thing").select_option(label="Starting energy: By seat → 15")
    tab.see("what will the change do")
    page.get_by_label("Measure").select_option(label="Score")
    tab.see("“Score”?")
    page.get_by_label("Your prediction").select_option(label="It will go up")
    assert tab.value("lab.results is None")
    tab.press("Run")

    line = page.locator(".eb-lab polyline").first
    early = line.get_attribute("points")
    tab.wait(lambda: line.get_attribute("points") != early)
    tab.see(re.compile(r"\d\d+ of 5000 games played"))
    assert tab.value("lab.jobs.is_running('games')")  # The kernel answers in the middle of a run.
    tab.press("Stop")
    tab.see("and the games agree")
    tab.check_accessibility()
    assert tab.fits(".eb-lab")

    with page.expect_download() as download:
        page.get_by_role("link", name="Download CSV").click()
    lines = Path(download.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert len(lines) == 1 + 4 * tab.value("lab.results.games")
    assert "It will go up" in lines[1]

    tab.press("Replay")
    tab.wait_painted()
    tab.press("Back to the lab")
    tab.see("and the games agree")


def test_a_notebooks_own_bot_plays_on_two_workers_and_its_plot_keeps_chinese_as_text(notebook):
    tab = notebook(PUPILS_BOT, "two.plot()")
    assert tab.value("one.frame.equals(two.frame)")
    expect(tab.page.get_by_text("too few games to tell").first).to_be_visible()
    picture = tab.page.locator(".jp-RenderedSVG img")
    assert "小鳥</text>" in picture.evaluate("image => decodeURIComponent(image.src)")
    assert picture.evaluate("image => image.naturalWidth") > 0


RUNAWAYS = """
import eduboard as eb

def stuck(view):
    while True:
        try:
            view.flights()
        except:
            pass

def leaves(view):
    exit()
"""


def test_a_bot_that_never_returns_or_exits_leaves_the_kernel_at_work(notebook):
    tab = notebook(
        RUNAWAYS,
        "eb.play('tweeeet', [eb.bot(stuck, seconds=0.5), 'Ada'], seed=1)",
        "eb.play('tweeeet', [leaves, 'Ada'], seed=1)",
    )
    tab.see(re.compile("Look for a loop that never ends"))
    tab.see(re.compile(r"The bot leaves called exit\(\)"))
    assert tab.value("stuck.__name__") == "stuck"
