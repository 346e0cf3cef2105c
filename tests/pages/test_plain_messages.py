"""Whatever goes wrong, a screen holds no Python and no twenty-digit number."""

import copy
import json
import re
from contextlib import closing

import pytest
from catalogues import PACKAGE, SAID, templates
from contexts import front_page
from played_games import played
from table.sitter import control, press, shown

import eduboard as eb
from eduboard.formats import records
from eduboard.games import registry
from eduboard.i18n.words import Words, languages

PYTHON = re.compile(
    r"\beb\.|\w\(|[a-z]_[a-z]|\w=|[\[\]{}]|\d{13}|\b(None|null|False|dictionary|Traceback)\b|\bTrue\b(?! in)|Error"
    r"|(^|[.。] ?)[a-z][\w.]*(:|：| must)|(?<!\w)'[^']*'(?!\w)"
)
ODD_VALUES = (None, True, -1, 10**25, "zz", "9" * 25, [], [[0]], {"max_zz": 1})


def assert_plain(text):
    assert not (found := PYTHON.search(text)), text[max(found.start() - 60, 0) : found.end() + 60]


def test_the_pattern_knows_a_programmers_wording():
    for call in (lambda: eb.new_game("forest", seed=-1), lambda: eb.new_game("go"), lambda: eb.from_position(None)):
        with pytest.raises(eb.EduboardError) as caught:
            call()
        assert PYTHON.search(str(caught.value))


def test_the_widgets_own_words():
    for folder in ("widgets", "app", "session"):
        for path in (PACKAGE / folder).rglob("*.py"):
            for template in templates(path.read_text(encoding="utf-8"), SAID | {"Message"}):
                assert_plain(re.sub(r"\{[^}]*\}", "X", "".join(template)))


@pytest.mark.parametrize(
    "query",
    [
        "game=chess", "game=forest&seed=-1", f"game=forest&seed={'9' * 25}", "game=forest&players=9", "page=tour",
        "game=forest&page=tour&seed=1", "game=forest&scenario=zz", "game=forest&scenario=first-forest&players=9",
        "game=forest&page=puzzles&level=zz", "game=forest&page=puzzles&kinds=lightening", "large=yes",
        "game=forest&page=puzzles&kinds=" + "storm," * 30,
    ],
)  # fmt: skip
@pytest.mark.parametrize("lang", languages())
def test_a_bad_link_is_explained_in_its_own_language(query, lang):
    with closing(front_page(f"{query}&lang={lang}")) as page:
        said = shown(page._notice)
        assert said.startswith(Words(lang)("This link does not work. {cause}", cause=""))
        assert_plain(said)


def damaged(data):
    """Copies with one part spoilt. Of a list, the first entry stands for all."""
    keys = list(data) if isinstance(data, dict) else range(len(data))[:1] if isinstance(data, list) else ()
    for key in keys:
        for value in (*ODD_VALUES, *damaged(data[key])):
            spoilt = copy.copy(data)
            spoilt[key] = value
            yield spoilt


@pytest.mark.parametrize("name", registry.game_names())
def test_a_damaged_file_or_position(name):
    game, told = played(name, moves=3), set()
    for data in (*damaged(game.position()), *damaged(json.loads(records.dumps(game)))):
        try:
            records.loads(json.dumps(data))
        except eb.EduboardError as error:
            told |= {Words(lang).tell(error.plain) for lang in languages()}
    assert len(told) > 20
    for text in told:
        assert_plain(text)


@pytest.mark.parametrize(
    ("game", "page", "typed", "cause"),
    [
        ("forest", "Deck", "sun lighting", "Did you mean “lightning”?"),
        ("forest", "Deck", "sun " * 5000, "at most"),
        ("tweeeet", "Strips", "", "at least one strip"),
        ("tweeeet", "Strips", "9" * 25, "Strip 1"),
        ("tweeeet", "Strips", "O........ .........", "Strip 1 has a nest"),
    ],
    ids=range(5),
)
def test_typing_in_the_editor(game, page, typed, cause):
    with closing(eb.edit(game)) as editor:
        press(editor, "More")
        press(editor, page)
        control(editor, page).value = typed
        press(editor, "Use this")
        assert cause in shown(editor)
        assert_plain(shown(editor))


def test_hand_ins_that_cannot_be_read():
    with closing(eb.collect()) as desk:
        desk.add(json.dumps(played().position() | {"turn": None}))
        assert "could not be read" in shown(desk)
        assert_plain(shown(desk))


def test_a_fault_of_ours_goes_into_a_file(callback_errors):
    with closing(eb.nature("forest")) as cards:
        cards.guarded(lambda: {}["key"])()
        assert "Something went wrong" in shown(cards) and 'download="eduboard-fault.txt"' in cards._notice.value
        assert_plain(shown(cards._notice))
    assert len(callback_errors) == 1
    callback_errors.clear()
