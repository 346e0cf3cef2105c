"""What a heading or a scrap of text is about, in English and Chinese.

A heading is known only if every word of it is, so "Team name" asks for a name and "What did your team learn?" does not.
These are hints for ranking: no line is dropped, and no rows are merged, for want of a word here.
"""

from __future__ import annotations

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Topic(Enum):
    GROUP = auto()
    PERSON = auto()
    PART_OF_NAME = auto()
    SEAT = auto()
    ACCOUNT = auto()
    CODE = auto()
    TIME = auto()
    ANSWER = auto()
    UNKNOWN = auto()


NAMING = (Topic.GROUP, Topic.PERSON, Topic.PART_OF_NAME, Topic.SEAT)


def _words(english: str, chinese: str) -> re.Pattern[str]:
    return re.compile(rf"(?<![a-z])({english.replace(' ', '|')})(?![a-z])|{chinese.replace(' ', '|')}")


# A heading with words of several topics has the first: "Student number" is a seat.
_TOPICS = {
    Topic.CODE: _words("codes? hand-?ins? puzzles? games? saved", "繳交碼 作答碼 接續碼 代碼 謎題 遊戲 碼(?<!號碼)"),
    Topic.ACCOUNT: _words("e-?mail address user.?name", "電子郵件 地址 信箱 使用者名稱 帳號"),
    Topic.TIME: _words("time timestamp date when start completion modified submitted", "時間 戳記 日期 開始 完成"),
    Topic.ANSWER: _words("comments? notes? feedback remarks? score total points", "心得 備註 感想 意見 分數 總分"),
    Topic.GROUP: _words("groups? teams? table", "小組 組別 組名 隊名 隊伍 組(?!員) 隊"),
    Topic.SEAT: _words("seat number class", "座號 學號 號碼 班級 年級"),
    Topic.PART_OF_NAME: _words("first last given family surname forename firstname lastname", "姓氏 名字 ^姓$ ^名$"),
    Topic.PERSON: _words("names? nickname pupils? students? child members? who", "姓名 暱稱 名稱 學生 組員 誰"),
}
_FILLER = _words(
    "what which is are s the your you our my mine ours of in and or full please enter type write paste here this it",
    "請問 請 輸入 填寫 貼上 你們 我們 你 您 我 的 這 是 什麼 第幾 哪一 和 與 繳交 作答",
)
_ASKS_WHO = _words("who names? call called initials", "誰 名 叫 稱呼")
_QUESTION = re.compile(r"[?？]|^(what|how|why|describe|explain)\b|什麼|如何|嗎")
_TITLE = re.compile(
    r"\b(class|year|grade|period|room) ?\d|\b(codes|hand-?ins|results|ticket|list|roster)\b|班|年級|名[單冊]|^sep=",
    re.I,
)

_CLOCK = (
    r"(?:[上下]午 ?)?(?<!\d)\d{1,2}:\d\d(?::\d\d(?:\.\d+)?)?(?: ?[AP]M\b| ?[上下]午)?"
    r"(?: ?(?:GMT|UTC)?[-+]\d[\d:]*|Z\b| UTC)?"
)
_MONTH = (
    "(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
    r"|(?:oct|nov|dec)(?:ober|ember)?)\.?"
)
_FULL_DATE = r"(?<!\d)(?:\d{4}[-/.年]\d{1,2}[-/.月]\d{1,2}日?|\d{1,2}[-/.]\d{1,2}[-/.]\d{4})(?!\d)(?:T(?=\d))?"
_DAY = (
    r"\b(?:today|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)day)\b|今天|昨天|(?:星期|週)[一二三四五六日]"
    r"|\d{1,2}月\d{1,2}日|\b\d{1,3}/\d{1,2}(?:/\d\d)?\b"
)
# "5-1-12" may be a class and a seat, and "June 12" a pupil, so beside a name only the sure forms are times.
_STAMP = re.compile(rf"{_FULL_DATE}|(?:(?:{_DAY}),? (?:at )?)?{_CLOCK}", re.I)
_ANY_TIME = re.compile(
    rf"{_FULL_DATE}|{_CLOCK}|{_DAY}|\b(?:{_MONTH} \d\d?(?:st|nd|rd|th)?|\d\d?(?:st|nd|rd|th)?[ -]{_MONTH})"
    r"(?:,? \d{4}|-\d\d(?:\d\d)?)?\b|[(（][一二三四五六日][)）]"
    r"|\d+ ?(?:(?:sec|second|min|minute|hour|day)s?\b|秒|分鐘?|小時)",
    re.I,
)
EMAIL = re.compile(r"[\w.+-]{1,64}@[\w-]+\.[\w.]*\w")
_ROUND_A_NAME = " :：-–—=>*•'‘’`、。,;，；|\"“”"
# Patterns look no further than this, so that a huge line is not slow.
_LONGEST_TEXT = 500


@lru_cache(maxsize=1000)
def topic_of(heading: str) -> Topic:
    text = unicodedata.normalize("NFKC", heading[:_LONGEST_TEXT]).casefold().replace("_", " ")
    rest, found = re.sub(r"\(.*?\)|^\d+[.、] ?", " ", text), []
    for topic, words in _TOPICS.items():
        rest, count = words.subn(" ", rest)
        found += [topic] * count
    if found and not re.search(r"\w", _FILLER.sub(" ", rest)):
        return found[0]
    return Topic.ANSWER if _QUESTION.search(text) and not _ASKS_WHO.search(text) else Topic.UNKNOWN


def is_caption(text: str) -> bool:
    """Whether it only announces a code, as "Here is ours" does."""
    words = text.casefold()
    rest, count = _FILLER.subn(" ", words)
    # A single one of these small words may be a name: My, You, S.
    only_filler = count > 1 and not re.search(r"\w", rest)
    return only_filler or (topic_of(text) is Topic.CODE and not re.search(r"[\d(（]", text))


def is_title(text: str) -> bool:
    return bool(_TITLE.search(text[:_LONGEST_TEXT]))


def is_time(text: str) -> bool:
    rest, count = _ANY_TIME.subn("", text[:_LONGEST_TEXT])
    return count > 0 and not re.search(r"\w", rest)


def without_stamps(text: str) -> str:
    """The text without the date and time that a chat or a form puts beside a name."""
    return _STAMP.sub(" ", text[:_LONGEST_TEXT]) + text[_LONGEST_TEXT:]


def has_stamp(text: str) -> bool:
    return bool(_STAMP.search(text[:_LONGEST_TEXT]))


def tidy(text: str) -> str:
    """A name without the punctuation round it. Empty if there is none."""
    # A slot is not printable either. Inside a name, U+200D holds an emoji together.
    signs = (sign for sign in text if sign.isprintable() or sign.isspace() or sign == "\u200d")
    visible = "".join(signs).strip("\u200d")
    name = " ".join(re.sub(r"\[[\s,]*\]|\(\s*\)|<\s*>", " ", visible).split()).strip(_ROUND_A_NAME)
    if bracketed := re.fullmatch(r"[(\[（【「]([^()\[\]（）【】「」]*)[)\]）】」]", name):
        name = bracketed[1]
    name = name.rstrip("([（【「<" + _ROUND_A_NAME).lstrip(")]）】」." + _ROUND_A_NAME)
    return "" if name.casefold() in ("anonymous", "匿名") else unicodedata.normalize("NFC", name)


def folded(name: str) -> str:
    """Equal for two spellings of one name."""
    return unicodedata.normalize("NFKC", name).casefold()
