"""``eduboard site``, served from a subfolder of a plain web host."""

import re
import shutil
from contextlib import closing

import nbformat
import openpyxl
import pytest
from browser.harness import Tab
from browser.lesson_group import NAME, REASON, TABLET, Group
from browser.static_host import SUBFOLDER, StaticHost
from handed_in import hand_in
from live.room import Room
from playwright.sync_api import expect

import eduboard as eb
from eduboard.export.notebooks.own_notebook import own_notebook
from eduboard.hosts.assets import Assets
from eduboard.hosts.site.building import folder, front
from eduboard.i18n.words import Words
from eduboard.live.unit import Unit

DEAL, QUERY = {"game": "forest", "players": 2, "seed": 7}, "?game=forest&players=2&seed=7"
# Only the page's own wait for a silent download.
HURRY = "{ const usual = setTimeout; setTimeout = (act, ms, ...rest) => usual(act, ms == 1e5 ? 1 : ms, ...rest) }"
RELOAD_ON_SIGHT = """text => new MutationObserver((_, observer) => {
    if (!document.querySelector(".eduboard").textContent.includes(text)) return;
    observer.disconnect();
    location.reload();
}).observe(document.body, { subtree: true, childList: true })"""
HOMEWORK = """# 湖 <b>

```lesson
format: 1
game: tweeeet
```

## Steps

```question
choose: What does a step cost?
choice: Nothing
right choice: 1 energy
```

```teacher
Only the teacher reads this.
```
"""


@pytest.fixture
def host(site):
    with StaticHost(site) as running:
        yield running


def teachers_page(host):
    (page,) = host.folder.glob("teacher-*.html")
    return host.address + page.name


def kept_version(tab):
    """Waits until the page has a copy for offline."""
    return tab.page.wait_for_function("document.documentElement.dataset.offline").json_value()


def downloaded(tab, name):
    with tab.page.expect_download() as download:
        tab.tap(tab.page.get_by_role("link", name=name, exact=True))
    return download.value.path()


def test_a_lesson_to_its_hand_in_and_then_a_game_with_the_host_stopped(browser, host):
    say = Words("zh-TW")
    with Tab(browser, **TABLET) as tab, closing(eb.lesson(2, lang=say.lang)) as twin:
        asked = []
        tab.context.on("request", lambda request: asked.append(request.url))
        tab.page.goto(f"{host.address}?lesson=2&lang=zh-TW")
        code = Group(tab, twin).work_to_the_hand_in()
        with closing(eb.collect(code)) as desk:
            assert [row["group"] for row in desk.rows] == [NAME]
            assert REASON in [answer.reply for answer in desk.inbox.results().answers]
        kept_version(tab)
        host.stop()

        tab.page.goto(host.address + QUERY)
        code = tab.make_a_move(**DEAL)
        tab.reload()
        tab.press("Resume it")
        tab.wait(lambda: tab.resume_code() == code, "the resumed game")
        assert all(url.startswith((host.address, "blob:", "data:")) for url in asked)
        assert all(path.startswith(SUBFOLDER) for path, _ in host.asked)


def test_after_one_look_at_the_front_page_every_page_opens_offline(browser, host):
    with Tab(browser) as tab:
        tab.page.goto(host.address)
        kept_version(tab)
        host.stop()
        tab.page.goto(f"{host.address}index.html?fbclid=1")
        tab.tap(tab.button("Play").last)
        tab.wait_painted()

        def visit(tile):
            tab.page.evaluate("history.pushState(null, '', '?game=tweeeet&page=menu')")
            tab.page.evaluate("dispatchEvent(new Event('popstate'))")
            tab.press(tile)

        for tile in ("Learn to play", "Puzzles", "Build a board", "First flight"):
            visit(tile)
            tab.wait_painted()
        visit("Game or nature?")
        tab.press("True in nature")
        tab.see("Next card")
        visit("At the family table")
        tab.press("Print")
        assert "Tweeeet" in downloaded(tab, "Download").read_text(encoding="utf-8")
        visit("Lab")
        tab.page.get_by_label("Change one thing").select_option(label="Starting energy: By seat → 15")
        tab.page.get_by_label("Measure").select_option(label="Score")
        tab.page.get_by_label("Your prediction").select_option(label="It will go up")
        tab.page.get_by_label("How many games").select_option(label="20 games")
        tab.press("Run")
        tab.see("You predicted “It will go up”")


def test_the_teachers_page_prints_and_marks_files_offline_and_no_other_file_names_it(browser, host, tmp_path):
    name = teachers_page(host).rpartition("/")[2]
    assert not [path for path in host.folder.rglob("*.*") if name[:-5].encode() in path.read_bytes()]
    (tmp_path / "5A.csv").write_bytes(f"姓名,代碼\n陳小明,{hand_in('+').code()}".encode("cp950"))
    (tmp_path / "5B.html").write_text(f"<table><tr><td>Ada<td>{hand_in('-').code()}</table>")
    book = openpyxl.Workbook()
    book.active.append(["Ben", hand_in("+").code()])
    book.save(tmp_path / "5C.xlsx")
    with Tab(browser) as tab:
        tab.page.goto(teachers_page(host))
        kept_version(tab)
        host.stop()
        tab.reload()
        expect(tab.page.get_by_label("The link", exact=True)).to_have_value(f"{host.address}?lesson=1")
        tab.press("Answer key")
        assert "Answer key" in downloaded(tab, "Download").read_text(encoding="utf-8")
        tab.press("Hand-ins")
        tab.upload("Choose files", sorted(tmp_path.glob("5*")))
        expect(tab.page.locator(".eb-results tbody th")).to_have_text(["陳小明", "Ada", "Ben"])
        tab.press("Export every answer")
        with downloaded(tab, "Download the workbook").open("rb") as file:
            assert "陳小明" in [cell for row in openpyxl.load_workbook(file).active.values for cell in row]

        tab.page.goto(f"{host.address}?page=teacher")
        tab.see("This link does not work.")


def test_an_own_lesson_goes_home_in_a_link_and_its_code_comes_back_to_the_class(browser, host, tmp_path):
    (path := tmp_path / "homework.md").write_text(HOMEWORK, encoding="utf-8")
    with Tab(browser) as teacher, Tab(browser, context=teacher.context) as desk, Tab(browser, **TABLET) as pupil:
        # This tab was open before the lesson was made.
        desk.page.goto(f"{teachers_page(host)}?page=results")
        desk.see("Hand-ins")
        teacher.page.goto(f"{teachers_page(host)}?tab=mine")
        teacher.upload("Open my own lesson", path)
        made_there = nbformat.read(downloaded(teacher, "Download a notebook"), 4)
        assert made_there == nbformat.reads(own_notebook(HOMEWORK, "en"), 4)
        teacher.reload()
        teacher.press("Use it in class")
        expect(teacher.page).to_have_url(re.compile("lesson=own"))
        teacher.reload()
        box = teacher.page.get_by_label("The link", exact=True)
        expect(box).to_have_value(re.compile("#"))
        link = box.input_value()

        pupil.page.goto(link[:-9])
        pupil.see("Part of it is missing.")
        # Only what follows the "#" differs, so the browser does not load the page again.
        pupil.page.goto(link)
        pupil.page.get_by_label("Your names or seat number").fill("7")
        pupil.press("Start")
        pupil.press("1 energy")
        pupil.press("Check")
        pupil.see("That's right!")
        pupil.page.goto(host.address)
        pupil.press("Carry on")
        pupil.tap(pupil.page.locator(".eb-lesson-next"))
        code = pupil.page.get_by_label("Your hand-in code").input_value()

        desk.page.get_by_label("Hand-in codes").fill(code)
        desk.press("Add to the table")
        expect(desk.page.locator(".eb-results tbody tr").first).to_contain_text("1 of 1")
    with closing(Room(tmp_path / "classes")) as room:
        room.enrol("07 Mei Lin")
        page = room.teacher("tab=hand-ins")
        page.own_lessons.add(HOMEWORK)
        page.sheet.box.value = code
        room.press(page, "Add to the table")
        (row,) = Unit(room.file).rows
        assert (row.pupil.name, [each.right for each in row.lessons.values()]) == ("Mei Lin", [1])


def test_an_update_is_taken_whole_or_not_at_all_and_work_stays(browser, site, tmp_path):
    shutil.copytree(site, served := tmp_path / "site")
    (old,) = served.glob("app-*")
    files = {path.relative_to(old).as_posix(): path.read_bytes() for path in old.rglob("*") if path.is_file()}
    with StaticHost(served) as host, Tab(browser) as tab:

        def has_its_game(version):
            tab.page.goto(host.address + QUERY)
            tab.press("Resume it")
            tab.wait(lambda: tab.resume_code() == code, "the resumed game")
            assert kept_version(tab) == version.name
            loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(each => each.name).join()")
            assert set(re.findall(r"app-\w+", loaded)) == {version.name}

        tab.page.goto(host.address + QUERY)
        code, teachers = tab.make_a_move(**DEAL), teachers_page(host)
        kept_version(tab)
        folder.write(served, files | {"worker.js": files["worker.js"] + b"// Newer."}, Assets(), None)
        (new,) = served.glob("app-*")
        assert (teachers_page(host), old.exists()) == (teachers, False)

        # The upload is half done, and then the Wi-Fi goes.
        host.instead = lambda name: name.endswith("archive.bin") and (200, files["archive.bin"][:-1000])
        tab.reload()
        expect(tab.page.get_by_text(front.NOTES["download"])).to_be_visible()
        host.stop()
        has_its_game(old)

        host.instead = lambda name: None
        host.start()
        has_its_game(new)
        host.stop()
        has_its_game(new)


def test_the_front_page_is_read_before_python_comes_and_a_filters_page_is_not_taken_for_it(browser, host):
    say = Words("zh-TW")
    with Tab(browser, viewport=(360, 640)) as tab:
        held = []
        tab.page.route("**/archive.bin", lambda route: held.append(route))
        tab.page.goto(f"{host.address}?lang=zh-TW")
        expect(tab.page.get_by_role("heading", name=say("Forest Guardian"))).to_be_in_viewport()
        bar = tab.page.get_by_role("progressbar")
        tab.wait(lambda: held and 0.3 < bar.evaluate("bar => bar.value") < 1, "some progress")
        expect(bar).to_be_in_viewport()
        held[0].fulfill(body="<html>Blocked by your school</html>")
        expect(tab.page.get_by_text(say(front.NOTES["download"]))).to_be_visible()
        tab.page.unroute("**/archive.bin")
        tab.page.get_by_role("button", name=say("Try again")).click()
        tab.see(say("Time to play!"))


def test_the_bare_address_opens_in_the_browsers_language_until_another_is_chosen(browser, host):
    with closing(browser.new_context(locale="zh-TW")) as context, Tab(browser, context=context) as tab:
        tab.page.goto(host.address)
        tab.see(Words("zh-TW")("Time to play!"))
        # Quicker than any child, so that the test does not depend on the machine's speed.
        tab.page.evaluate(RELOAD_ON_SIGHT, "Time to play!")
        with tab.page.expect_event("load"):
            tab.press("English")
        tab.see("Time to play!")


def test_a_download_that_stalls_is_told_of_and_may_still_finish(browser, host):
    with Tab(browser) as tab:
        held = []
        tab.page.route("**/archive.bin", lambda route: held.append(route))
        tab.page.add_init_script(HURRY)
        tab.page.goto(host.address)
        note = tab.page.get_by_text(front.NOTES["download"])
        tab.wait(lambda: note.is_visible() and held, "the note")
        held[0].continue_()
        tab.see("Time to play!")
        expect(note).to_be_hidden()
