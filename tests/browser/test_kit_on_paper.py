"""The kit, printed by Chromium."""

import re

import pytest
from browser.harness import Tab

from eduboard.export.paper.pages import INDEX, kit_pages

LINK = "https://mybinder.org/v2/gh/a-school/eduboard/v1.0?urlpath=voila/render/notebooks/app.ipynb"
A4_IN_POINTS = pytest.approx([595, 842], abs=1.5)
SHOW_EVERY_SHEET = ".with-index .sheet { display: block !important } #index { display: none }"
# A worksheet's side cannot grow, so what is too much for it would overlap rather than add a page.
CRAMPED = """() => [...document.querySelectorAll('.worksheet :is(.page, .task)')]
    .filter(box => box.scrollHeight > box.clientHeight + 2 || box.scrollWidth > box.clientWidth + 2)
    .map(box => box.closest('.sheet').id)"""
SMALLEST_LABEL_IN_POINTS = """() => Math.min(...[...document.querySelectorAll('figure text')]
    .map(text => text.getAttribute('font-size') * text.getScreenCTM().a * 72 / 96))"""


def printed_pages(page):
    pdf = page.pdf(prefer_css_page_size=True)
    sizes = [list(map(float, size)) for size in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)\]", pdf)]
    assert all(size == A4_IN_POINTS for size in sizes)
    return len(sizes)


@pytest.mark.parametrize("lang", ["en", "zh-TW"])
@pytest.mark.parametrize("level", [1, 3])
def test_a_plan_and_a_key_take_one_side_of_a4_and_a_worksheet_two(browser, lang, level):
    with Tab(browser) as tab:
        tab.page.set_content(kit_pages(lang=lang, level=level, link=LINK)[INDEX])
        tab.page.add_style_tag(content=SHOW_EVERY_SHEET)
        tab.page.emulate_media(media="print")
        assert tab.page.evaluate(CRAMPED) == []
        assert tab.page.evaluate(SMALLEST_LABEL_IN_POINTS) >= 7
        assert printed_pages(tab.page) == 10 * (1 + 2 + 1)


def test_the_index_prints_only_the_chosen_sheet_and_needs_no_other_file(browser, tmp_path):
    path = tmp_path / INDEX
    path.write_text(kit_pages([2, 4])[INDEX], encoding="utf-8")
    with Tab(browser) as tab:
        page, requests = tab.page, []
        page.on("request", lambda request: requests.append(request.url))
        page.goto(path.as_uri())
        for link, sides in (("Worksheet", 2), ("Answer key", 1), ("Lesson plan", 1)):
            page.get_by_role("row", name="Lesson 4").get_by_role("link", name=link).click()
            assert page.get_by_role("heading", level=1).all_inner_texts() == ["Lesson 4: Tweeeet, step by step"]
            assert printed_pages(page) == sides
            page.get_by_role("link", name="All the sheets").click()
        assert requests == [path.as_uri()]
