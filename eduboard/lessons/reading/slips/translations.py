"""The tag that starts a translation."""

from __future__ import annotations

import re

from eduboard.core.errors import EduboardError
from eduboard.i18n.words import languages
from eduboard.lessons.reading.slips.lines import COLONS, plain

_TAGS = {lang.replace("-", "").lower(): lang for lang in languages()}
_START = re.compile(rf"([^{COLONS};；]{{2,40}})[{COLONS};；](.*)")
_NEAR_TAG = re.compile(r"(?:(?:zh|hz)(?:[-_ ][a-z]{1,4}){0,2}|[a-z]{1,2}[-_]tw|tw) ?:|zh[-_ ]?tw\W*[\u3400-\u9fff]")
_LATE_TAG = re.compile(r"(?<![`a-z])zh[-_]tw ?:")


def tagged(line: str) -> str | None:
    """The line with its tag spelt rightly, if it is a translation."""
    found = _START.fullmatch(line)
    lang = found and _TAGS.get(re.sub(r"[\s_—-]", "", plain(found[1])).lower())
    return f"{lang}:{found[2]}" if found and lang else None


def check_untagged(line: str) -> None:
    """A text needs no translation, so one that is missed would be shown as part of the text."""
    text = plain(line).strip().lower()
    if _NEAR_TAG.match(text) or _LATE_TAG.search(text):
        raise EduboardError(
            "This looks like a translation. Put it on a line of its own that starts with '{lang}:'.", lang="zh-TW"
        )
