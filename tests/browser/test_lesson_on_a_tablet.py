"""Lesson 2 in the app, by touch."""

import io
from contextlib import closing

import pytest
import zxingcpp
from browser.harness import Tab
from browser.lesson_group import NAME, REASON, TABLET, Group
from browser.servers import serving, wait_until
from PIL import Image
from playwright.sync_api import expect

import eduboard as eb
from eduboard.formats import envelope
from eduboard.i18n.words import Words, languages
from eduboard.lessons.activities import PuzzlesActivity


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("lesson"), "eduboard", "app", "--no-browser") as server:
        wait_until(lambda: "Ctrl+C" in server.log, "the link")
        yield server


@pytest.mark.parametrize("lang", languages())
def test_a_whole_lesson_with_a_reload_ends_in_a_hand_in_that_the_desk_marks(browser, app, lang):
    say, link = Words(lang), app.url(f"?token={app.token}&lang={lang}")
    with Tab(browser, **TABLET) as tab, closing(eb.lesson(2, lang=lang)) as twin:
        group, progress = Group(tab, twin), twin.progress
        lesson = progress.lesson
        tab.page.goto(f"{link}&lesson=2")
        code = group.work_to_the_hand_in()

        tab.see(say("Your teacher can scan this."))
        tab.check_accessibility()
        (scanned,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(tab.page.screenshot())))
        with tab.page.expect_download() as download:
            tab.tap(tab.page.get_by_role("link", name=say("Download")))
        assert envelope.find_codes(scanned.text) == [download.value.path().read_text()] == [code]
        group.press("Copy")

        tab.page.goto(f"{app.printed_links()[0]}&page=results&lang={lang}")
        tab.page.get_by_label(say("Hand-in codes")).focus()
        tab.page.keyboard.press("Control+V")
        tab.press(say("Add to the table"))
        (puzzles,) = [step.activity.puzzles for step in lesson.steps if isinstance(step.activity, PuzzlesActivity)]
        marked = [asked for asked in lesson.questions.values() if asked.right and not asked.is_prediction]
        tally = say("{right} of {count}", right=len(puzzles.kinds) - 1, count=len(puzzles.kinds) + len(marked))
        row = tab.page.locator(".eb-results tbody tr").first
        expect(row.locator("th")).to_have_text(NAME)
        expect(row.locator("td").nth(1)).to_have_text(tally)
        tab.see(REASON)
        tab.see(f"{say('True in nature')} ×1")
        tab.see(say("What the moves show"))
        tab.check_accessibility()
        tab.page.goto("about:blank")
