"""The family table on a small phone, and its pages on paper."""

import pytest
from browser.harness import Tab
from browser.servers import serving, wait_until
from browser.test_kit_on_paper import printed_pages

from eduboard.export.family_sheets.page import family_pages
from eduboard.i18n.words import Words

SPILLS = """selector => [...document.querySelectorAll(selector)]
    .some(box => box.scrollWidth > box.clientWidth + 2 || box.scrollHeight > box.clientHeight + 2)"""


def test_a_score_is_tapped_in_outlives_a_reload_and_the_rules_print(browser, tmp_path):
    with serving(tmp_path, "eduboard", "app", "--no-browser") as server, Tab(browser, (360, 640), touch=True) as tab:
        page = tab.page
        wait_until(lambda: "Ctrl+C" in server.log, "the link")
        page.goto(server.url(f"?token={server.token}&game=forest&page=family"))
        tab.press("Learn")
        onward = tab.button("Next stop").bounding_box()
        assert onward["y"] + onward["height"] <= 640
        tab.press("Score it")
        tab.button("Add a tree").dblclick()
        page.get_by_title("Height +").click(click_count=3)
        tab.see("A: 6 points")
        assert not page.evaluate(SPILLS, ".eb-scorer, .eb-counter")
        page.reload()
        tab.press("Resume it")
        tab.see("A1: height 4 gives 6")
        tab.press("Print")
        page.evaluate("""() => {
            const open = window.open;
            window.open = address => Object.assign(open(address), { print() { window.hasPrinted = true; } });
        }""")
        with page.expect_popup() as opening:
            page.get_by_role("link", name="Open and print").tap()
        opening.value.get_by_role("heading", name="Our rulings").wait_for()
        page.wait_for_function("window.hasPrinted")


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
def test_the_rules_take_one_side_of_a4_and_the_aid_cards_another(browser, lang):
    with Tab(browser) as tab:
        for page in family_pages(Words(lang)).values():
            tab.page.set_content(page)
            assert not tab.page.evaluate(SPILLS, ".card")
            assert printed_pages(tab.page) == 2
