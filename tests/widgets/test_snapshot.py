"""Without a kernel, every widget is a picture or words."""

import re

import pytest
from contexts import front_page

import eduboard as eb

# By public name: its arguments, whether it has a board, and some of its words.
WIDGETS = {
    "ask": ((("forest", "tall-or-wide"),), True, "Why?"),
    "hand_in": ((), False, "your hand-in code"),
    "collect": ((), False, "What the class handed in"),
    "edit": (("forest",), True, "Tree A1: height 2"),
    "experiment": (("forest",), False, "Forest Guardian lab"),
    "explain": (("tweeeet", "lake"), True, "The long way round"),
    "family": (("forest",), False, "Shuffle all the cards"),
    "lesson": ((2,), True, "Spot the danger"),
    "nature": (("forest", "pangolin"), False, "Pangolins eat termites."),
    "notebook": ((2,), True, "Spot the danger"),
    "play": (("forest", 2), True, "Forest Guardian"),
    "puzzles": (("forest", "lightning"), True, "lightning"),
    "tour": (("forest",), True, "The deal"),
    "worksheets": ((2,), False, "Plans, worksheets and keys"),
}


def test_no_public_widget_is_left_out():
    assert WIDGETS.keys() == {name for name in eb.__all__ if ".widgets." in getattr(eb, name).__module__}


@pytest.mark.parametrize("name", WIDGETS)
def test_a_widget_exports_as_a_picture_or_words(name):
    arguments, has_board, words = WIDGETS[name]
    asked = eb.ask(*WIDGETS["ask"][0], reason="Why?")
    widget = asked if name == "ask" else getattr(eb, name)(*arguments)
    data = widget._repr_mimebundle_()
    assert data["application/vnd.jupyter.widget-view+json"]["model_id"] == widget.model_id
    assert data.get("image/png", "").startswith("iVBOR") == has_board
    assert words in data["text/plain"]
    assert not re.search(r"children=|</|&\w+;|EDUB1", data["text/plain"] + repr(widget))
    widget.close()
    asked.close()


def test_a_table_within_a_page_does_not_export_its_resume_code():
    page = front_page("game=forest&players=2")
    words = page._repr_mimebundle_()["text/plain"]
    assert repr(page.opened) in words and "EDUB1" not in words
    page.close()
