from urllib.parse import parse_qs, urlsplit

import pytest
import segno
from click.testing import CliRunner
from hypothesis import given, settings
from hypothesis import strategies as st

from eduboard import EduboardError
from eduboard.cli import main
from eduboard.links import Destination, binder_link

ROOM = "http://127.0.0.1:8866/?token=0123456789abcdef"


def link(*arguments):
    return CliRunner().invoke(main, ["link", *map(str, arguments)])


def test_a_repository_gives_a_link_to_the_lessons_and_one_to_the_front_page():
    printed = link("https://github.com/a-school/eduboard", "--ref", "v1").output.split()
    assert [word for word in printed if word.startswith("https")] == [
        "https://mybinder.org/v2/gh/a-school/eduboard/v1?urlpath=lab/tree/notebooks/00-start-here.ipynb",
        "https://mybinder.org/v2/gh/a-school/eduboard/v1?urlpath=voila/render/notebooks/app.ipynb",
    ]


def test_the_choices_travel_inside_binders_urlpath():
    choices = ["--game", "tweeeet", "--scenario", "first-flight", "--seed", 0, "--players", 3, "--large"]
    printed = link("github.com/a-school/eduboard", "--ref", "v1", *choices).output.split()[-1]
    assert parse_qs(urlsplit(printed).query) == {
        "urlpath": ["voila/render/notebooks/app.ipynb?game=tweeeet&scenario=first-flight&seed=0&players=3&large=1"]
    }


@pytest.mark.parametrize(
    ("address", "provider"),
    [
        (" https://www.GitHub.com/o/r.git/ ", "gh/o/r"),
        ("https://github.com/o/r?tab=readme-ov-file#top", "gh/o/r"),
        ("git@github.com:o/r.git", "gh/o/r"),
        ("ssh://git@github.com/o/r", "gh/o/r"),
        ("https://gitlab.com/group/sub/r.git", "gl/group%2Fsub%2Fr"),
        ("https://git.example.org/o/r.git", "git/https%3A%2F%2Fgit.example.org%2Fo%2Fr.git"),
    ],
)
def test_addresses_as_people_copy_them(address, provider):
    assert binder_link(address, "term/1", "lab") == f"https://mybinder.org/v2/{provider}/term%2F1?urlpath=lab"


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["eduboard"], "not a repository's address"),
        (["https://github.com/only-an-owner"], "not a repository's address"),
        (["https://[broken"], "not a repository's address"),
        (["file:///home/me/eduboard"], "not a repository's address"),
        (["https://me:secret@github.com/o/r"], "Leave the user name and password out"),
        (["https://github.com/o/r/tree/v1"], "own address, https://github.com/o/r,"),
        (["https://github.com/o/r", "--ref", "two words"], "not the name of a tag"),
        (["javascript:alert(1)?token=abc"], "not the address that 'eduboard app' printed"),
        (["http://127.0.0.1:8866/?token="], "not the address that 'eduboard app' printed"),
        ([ROOM + "a" * 500], "longer than 500"),
        ([ROOM, "--game", "forrest"], "Did you mean 'forest'"),
        ([ROOM, "--game", "forest", "--scenario", "first-flight"], "first-forest"),
        ([ROOM, "--game", "forest", "--players", 9], "players must be a whole number from 2 to 4"),
        ([ROOM, "--game", "forest", "--seed", -1], "seed must be a whole number"),
        ([ROOM, "--game", "forest", "--page", "tour", "--seed", 1], "takes no seed"),
        ([ROOM, "--game", "forest", "--page", "puzzles", "--level", 4], "from 1 to 3"),
        ([ROOM, "--seed", 7], "needs a game"),
        ([ROOM, "--lang", "fr"], "lang: 'fr' is unknown"),
        ([ROOM, "--qr", "code.pdf"], "must end in .html, .png or .svg"),
        ([ROOM, "--qr", "no/such/folder/code.png"], "No such file"),
    ],
)
def test_a_bad_link_is_refused_in_one_line(arguments, cause):
    result = link(*arguments)
    assert (result.exit_code, len(result.output.splitlines())) == (1, 1)
    assert cause in result.output


def test_a_room_link_keeps_the_token_and_replaces_the_choices():
    result = link(f"{ROOM}&game=tweeeet&large=1", "--game", "forest", "--seed", 7)
    assert result.output == f"{ROOM}&game=forest&seed=7\n"


def test_the_qr_code_holds_the_printed_link(tmp_path):
    for name in ("code.html", "code.png"):
        printed = link(ROOM, "--game", "forest", "--seed", 7, "--qr", tmp_path / name).stdout.split()[-1]
    code = segno.make_qr(printed, error="m")
    code.save(tmp_path / "expected.png", scale=12, light="#fff")
    assert (tmp_path / "code.png").read_bytes() == (tmp_path / "expected.png").read_bytes()
    page = (tmp_path / "code.html").read_text(encoding="utf-8")
    assert code.svg_inline().rpartition("<path")[2] in page
    assert "<h1>Forest Guardian</h1><p>Seed 7</p>" in page
    assert f'href="{ROOM}&amp;game=forest&amp;seed=7"' in page


def test_a_printed_link_still_leads_to_the_same_place():
    query = "token=abc&game=forest&scenario=tall-or-wide&seed=7&players=3&lang=en&large=1&fbclid=x"
    place = Destination(game="forest", scenario="tall-or-wide", seed=7, players=3, large=True)
    assert Destination.from_query(query) == place == Destination.from_query(place.query())


VALUES = st.sampled_from(["forest", "tweeeet", "play", "results", "first-flight", "1", "3", "²", "%00", "9" * 1500])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(
    st.dictionaries(
        st.sampled_from(["game", "page", "scenario", "seed", "players", "lang", "large", "cls"]),
        VALUES | st.text(max_size=5),
        max_size=3,
    )
)
def test_any_query_is_a_place_or_our_own_error(fields):
    try:
        place = Destination.from_query("&".join(f"{name}={value}" for name, value in fields.items()))
    except EduboardError as error:
        assert len(str(error)) < 300
    else:
        assert Destination.from_query(place.query()) == place


FLIGHT = "game=tweeeet&scenario=first-flight&players=3&lang=zh-TW"


@pytest.mark.parametrize(
    ("printed", "options", "wanted"),
    [
        (FLIGHT, [], FLIGHT),
        (FLIGHT, ["--lang=en", "--players=2"], "game=tweeeet&scenario=first-flight&players=2"),
        (FLIGHT, ["--game=tweeeet", "--large"], f"{FLIGHT}&large=1"),
        (FLIGHT, ["--page=puzzles"], "game=tweeeet&page=puzzles&lang=zh-TW"),
        (FLIGHT, ["--page=results"], "page=results&lang=zh-TW"),
        (FLIGHT, ["--game=forest"], "game=forest&lang=zh-TW"),
        (FLIGHT, ["--lesson=2"], "lesson=2&lang=zh-TW"),
        ("lesson=2&step=4", ["--short"], "lesson=2&short=1"),
        ("lesson=own-0123456789ab", ["--large"], "lesson=own-0123456789ab&large=1"),
    ],
)
def test_an_apps_address_keeps_what_it_opens_but_for_the_options_given(tmp_path, printed, options, wanted):
    result = link(f"{ROOM}&{printed}", *options, "--qr", tmp_path / "door.html")
    assert result.output.split()[-1] == f"{ROOM}&{wanted}"
