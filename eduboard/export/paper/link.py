"""The link on a plan, from the address that the teacher gives for the whole kit."""

from __future__ import annotations

import re
from urllib.parse import parse_qsl, urlencode

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.lessons.course import notebook_name
from eduboard.lessons.model import Lesson

LONGEST_LINK = 500


def lesson_link(address: str, lesson: Lesson) -> str | None:
    """Of the app's query only the token is kept. None for a lesson that the address cannot open."""
    found = re.fullmatch(r"(https?://[\w.:\[\]-]+[\w/.~%-]*)(?:\?(\S*))?", address.strip(), re.ASCII)
    if not found or len(address) > LONGEST_LINK:
        raise EduboardError(
            "{value} is not a link to the app. Give one that 'eduboard app' or 'eduboard link' printed.",
            value=checks.brief(address),
        )
    if lesson.number is None:
        return None
    query = dict(parse_qsl(found[2] or ""))
    ours = {"lesson": str(lesson.number)} | ({} if lesson.lang == "en" else {"lang": lesson.lang})
    # Binder passes on only what is inside its "urlpath".
    if page := query.get("urlpath", "").partition("?")[0]:
        if lesson.needs_notebook or page.startswith("lab"):
            page = f"lab/tree/notebooks/{notebook_name(lesson.number, lesson.lang)}"
        else:
            page += f"?{urlencode(ours)}"
        return f"{found[1]}?{urlencode({'urlpath': page}, safe='/')}"
    token = {"token": query["token"]} if "token" in query else {}
    return None if lesson.needs_notebook else f"{found[1]}?{urlencode(token | ours)}"
