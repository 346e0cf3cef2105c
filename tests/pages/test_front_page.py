from contextlib import closing

import ipycanvas  # noqa: F401 (Its import makes one widget, which must not count as a leak.)
import ipywidgets
import pytest
from contexts import front_page
from ipywidgets.widgets.widget import _instances

import eduboard as eb
from eduboard.games import registry
from eduboard.i18n.words import Words, languages
from eduboard.links import PAGES
from eduboard.pages.front.menus import TILES


def visible(widget):
    if "eb-hidden" not in getattr(widget, "_dom_classes", ()):
        yield widget
        for child in getattr(widget, "children", ()):
            yield from visible(child)


def buttons(page, text):
    return [found for found in visible(page) if isinstance(found, ipywidgets.Button) and found.description == text]


def words(page):
    return " ".join(found.value for found in visible(page) if isinstance(found, ipywidgets.HTML))


def go_back(page):
    buttons(page, "← Front page")[0].click()
    for leave in buttons(page, "Leave"):
        leave.click()


@pytest.fixture
def front():
    pages = []
    yield lambda query="", **told: pages.append(front_page(query, **told)) or pages[-1]
    for page in pages:
        page.close()


def test_links_can_reach_each_page_of_the_menu():
    assert ("play", *TILES, "menu", "results", "lessons", "teacher", "code") == PAGES


@pytest.mark.parametrize("shelf", range(len(registry.game_names())))
def test_each_button_opens_its_widget_and_leaving_closes_all_of_it(front, shelf):
    game, page = registry.game_names()[shelf], front()
    titles = [title for title, _, _ in TILES.values()]
    titles += [scenario.title for scenario in registry.spec(game).activities.scenarios.values()]
    ways = [("More", shelf, title) for title in titles]
    opened = []
    for menu, index, title in ways:
        alive = len(_instances)
        buttons(page, menu)[index].click()
        buttons(page, title)[0].click()
        opened.append(type(page.opened))
        go_back(page)
        assert (page.opened, len(_instances)) == (None, alive), title
    assert len(set(opened)) == len(TILES) + 1


def test_a_link_deals_the_chosen_game(front):
    page = front("token=abc&game=tweeeet&players=3&seed=7")
    assert page.opened.game.start.state == eb.new_game("tweeeet", players=3, seed=7).start.state


def test_a_link_opens_a_lessons_exit_ticket(front):
    page = front("game=forest&page=puzzles&seed=1&kinds=unguarded,lightning")
    with closing(eb.puzzles("forest", ["unguarded", "lightning"], count=2)) as in_the_notebook:
        assert page.opened.share_code() == in_the_notebook.share_code()
    assert front("game=forest&page=puzzles&kinds=lightening").opened is None


def test_a_group_chooses_its_size_until_the_scenario_has_begun(front):
    page = front("game=forest&scenario=tall-or-wide")

    def choosers():
        return [found for found in visible(page) if getattr(found, "description", "") == "Players"]

    choosers()[0].value = 4
    game = page.opened.game
    assert game.position() == eb.scenario("forest", "tall-or-wide", 4).position()
    game.play("draw")
    assert choosers()
    game.play(game.legal_moves()[0])
    assert not choosers()


def test_one_stray_tap_loses_no_game_where_nothing_is_kept(front):
    page = front("game=forest&players=2", keeps_work=False)
    table = page.opened
    buttons(page, "← Front page")[0].click()
    buttons(page, "Stay here")[0].click()
    assert page.opened is table
    assert table.comm is not None
    assert not buttons(page, "Leave")


def test_a_bad_link_leads_to_the_menu_and_its_text_stays_text(front):
    page = front("game=<img src=x>")
    assert "&lt;img src=x&gt;" in words(page)
    assert "<img src=x" not in words(page)
    assert len(buttons(page, "Play")) == len(registry.game_names())


def test_the_language_and_the_large_type_follow_into_a_game(front):
    page = front("large=1")
    buttons(page, "中文")[0].click()
    assert "zh-TW" in languages()
    buttons(page, Words("zh-TW")("With friends"))[0].click()
    buttons(page, Words("zh-TW")("Start the game"))[0].click()
    assert (page.opened.say.lang, page.opened.viewer.screen.is_large) == ("zh-TW", True)


def addresses_of(page):
    """Each query that the page is told to show from now on, and whether it is a new page for Back."""
    told = []
    page.link.show_address = lambda query, is_new_page: told.append((query, is_new_page))
    return told


def test_the_address_follows_the_page_and_back_keeps_the_language(front):
    told, say = addresses_of(page := front()), Words("zh-TW")
    for label in ("中文", say("More"), say("Learn to play"), say("Next stop")):
        buttons(page, label)[0].click()
    assert told == [
        ("lang=zh-TW", False),
        ("game=forest&page=menu&lang=zh-TW", True),
        ("game=forest&page=tour&lang=zh-TW", True),
        ("game=forest&page=tour&step=1&lang=zh-TW", False),
    ]
    assert front(told[-1][0]).opened.screen.number == 1
    page.follow_address("token=abc&page=lessons")
    assert say("All lessons") in words(page)
    assert told[-1] == ("page=lessons&lang=zh-TW", False)


@pytest.mark.parametrize(
    ("query", "label"), [("", "中文"), ("", "More"), ("game=forest&page=tour", "Next stop"), ("lesson=2", "Start")]
)
def test_the_address_changes_before_the_page_so_that_a_reload_finds_what_was_in_sight(front, query, label):
    page, in_sight = front(query), []
    before = words(page)
    page.link.show_address = lambda query, is_new_page: in_sight.append(words(page))
    buttons(page, label)[0].click()
    assert in_sight == [before] != [words(page)]


def test_the_address_holds_a_lessons_page(front):
    told = addresses_of(page := front("lesson=2"))
    buttons(page, "Start")[0].click()
    assert told == [("lesson=2&step=1", False)]
    assert front(told[0][0]).opened.progress.index == 1


def test_back_asks_before_it_leaves_work_that_is_not_kept(front):
    told = addresses_of(page := front("game=forest&page=editor", keeps_work=False))
    editor = page.opened
    page.follow_address("")
    assert (page.opened, told) == (editor, [("game=forest&page=editor", True)])
    assert buttons(page, "Stay here")


def test_an_opened_game_goes_into_the_address_and_a_hand_in_does_not(front):
    game = eb.new_game("forest", seed=3)
    with closing(eb.puzzles("forest", seed=1, count=1)) as quiz:
        for code, wanted in ((game.code(), [(f"code={game.code().replace('-', '')}", True)]), (quiz.code(), [])):
            told = addresses_of(page := front("page=code"))
            next(each for each in visible(page) if isinstance(each, ipywidgets.Textarea)).value = code
            buttons(page, "Open the code")[0].click()
            assert page.opened is not None
            assert told == wanted
