"""A teacher's puzzle, from the app's editor to a pupil's page and to paper."""

from browser.harness import Tab
from browser.servers import serving, wait_until
from browser.test_kit_on_paper import printed_pages

WORDING = "<b>小鳥</b> is hungry. Where to?"


def test_the_link_opens_in_another_browser_and_each_sheet_takes_one_side(browser, tmp_path):
    with serving(tmp_path, "eduboard", "app", "--no-browser") as server, Tab(browser) as teacher:
        wait_until(lambda: "Ctrl+C" in server.log, "the link")
        teacher.context.add_init_script("window.print = () => {}")  # A page with its print dialog open gives no PDF.
        teacher.page.goto(server.url(f"?token={server.token}&game=tweeeet&page=editor"))
        teacher.wait_painted()
        teacher.press("More")
        teacher.press("Puzzle")
        teacher.page.get_by_placeholder("Your own wording").fill(WORDING)
        teacher.press("Give it to the class")
        for name in ("Worksheet", "Answer key"):
            with teacher.page.expect_popup() as opened:
                teacher.page.get_by_role("link", name=name).click()
            opened.value.get_by_text(WORDING).wait_for()
            assert printed_pages(opened.value) == 1
            opened.value.close()
        with Tab(browser, viewport=(768, 1024), touch=True) as pupil:
            pupil.page.goto(teacher.page.get_by_label("The link", exact=True).input_value())
            pupil.wait_painted()
            pupil.see(WORDING)
