"""Any name is a person's, so a slip in a bot's would seat a person."""

from __future__ import annotations

import re

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games.named_bots import bot_names, built_in_name
from eduboard.lessons.reading.slips.lines import is_near, plain, spaced

_BOT = "(?:bots?|robot|computer|ai|機器人|電腦)"
_AROUND_NAME = re.compile(rf"(?:eb\.)?{_BOT}\W*(\w.*?)\W*|(\w.*?)\W*{_BOT}\W*")
_LONGEST_BOT = 60


def mend_players(text: str) -> str:
    return "".join(_player(part) for part in re.split("([,，、])", spaced(text)))


def _player(typed: str) -> str:
    name = plain(typed).strip().lower()
    if len(name) > _LONGEST_BOT or typed.strip().startswith("bot "):
        return typed
    found = _AROUND_NAME.fullmatch(name)
    if found and (known := built_in_name(found[1] or found[2])):
        return f" bot {known}"
    if _is_like_bot(name):
        raise EduboardError(
            "Is {value} a bot? Write a bot as in 'Mei, bot greedy', or give this person another name.",
            value=checks.brief(typed.strip()),
        )
    return typed


def _is_like_bot(name: str) -> bool:
    words, bots = re.findall(r"\w+", name), bot_names()
    if "bot" in words or name.endswith("機器人"):
        return True
    # "Guardians" is a team's name.
    if is_near(name, bots, 0.86) and not (name.endswith("s") and built_in_name(name[:-1])):
        return True
    return any(
        is_near(word, ["bot"], 0.55) and is_near("-".join(words[:place] + words[place + 1 :]), bots, 0.8)
        for place, word in enumerate(words)
    )
