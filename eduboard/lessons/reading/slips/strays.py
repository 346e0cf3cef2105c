"""Lines of a block that stand outside one, where pupils would read them."""

from __future__ import annotations

import re

from eduboard.core.errors import EduboardError
from eduboard.lessons.reading.names import CHOICES, FIELDS, KINDS, QUESTION_KINDS, QUESTION_TEXTS, TEXTS
from eduboard.lessons.reading.slips.lines import TypedField, ends_sentence, field, indent, is_sentence, label, plain
from eduboard.lessons.reading.slips.translations import tagged

_OTHER_FENCE = re.compile(rf"[:\[<{{]+ ?(?:{'|'.join(KINDS)})[\]>}}]*")
_RIGHT = (
    "(?:the )?(?:(?:right|model|expected) answer|correct (?:answer|choice|option))s?"
    "|(?:正確|參考|標準)(?:答案|解答)|正確選項|正解"
)
_ANY_ANSWER = f"{_RIGHT}|(?:the )?answers?|ans|answer key|correct|solution|答案|解答|答|正確"
# At the start of a line or a sentence, whatever marks stand round it.
_START = r"(?:^|[?!.。])[^\w?!.。]*"
_ANSWER = re.compile(rf"{_START}({_ANY_ANSWER})(?: ?[0-9]{{1,2}})?[* ]*:(.*)", re.IGNORECASE)
_ANSWER_HEADING = re.compile(rf"[#*][#* ]*({_ANY_ANSWER})[*: ]*", re.IGNORECASE)
_ASKED = re.compile(rf"\W*(?:question|問題|題目|{'|'.join(QUESTION_KINDS)})[* ]*:", re.IGNORECASE)
_FOR_TEACHER = "teacher(?:'?s'?)? notes?|notes? (?:to|for) (?:the )?teachers?|(?:教師|老師)(?:備註|筆記)"
_NOTE = re.compile(rf"(?<!`)<!--|{_START}(?:{_FOR_TEACHER})[* ]*:", re.IGNORECASE)
_BLANK = re.compile(r"__|\.\.\.|…|\( *\)|□")
_EXAMPLE = re.compile(r".{0,16}\bexample|.{0,4}(?:範例|舉例|例如|例題|例子)|\W*例", re.IGNORECASE)
_LONGEST_CHINESE_VALUE = 8
# A block of these kinds is nothing without one of these lines.
_NEEDED = {"question": QUESTION_KINDS, "predict": QUESTION_KINDS, "grid": ("task",)}


def check_prose(line: str, above: str, kind_above: str) -> None:
    """``above`` is the line before it in its paragraph. ``kind_above`` is that of a block that has just ended."""
    if _OTHER_FENCE.fullmatch(plain(line).strip()):
        raise EduboardError("A block starts with three backticks and its kind, such as ```question.")
    if _NOTE.search(plain(line)):
        raise EduboardError("Pupils would read this. Put a note for the teacher in a 'teacher' block.")
    if (found := field(line)) and _is_stray(found, above, kind_above):
        raise _outside(found.name)


def check_answer(line: str, above: str, follows_question: bool, follows_example: bool) -> None:
    """An answer however it is labelled. A blank to fill in is none, and a worked example may give its own."""
    if follows_example:
        return
    text = plain(line).strip()
    if follows_question and (heading := _ANSWER_HEADING.fullmatch(text)):
        raise _outside(heading[1])
    found = _ANSWER.search(text)
    if not found or (above and not ends_sentence(above) and text.startswith("answer")):
        return
    name, value = found[1], found[2].strip(" *")
    if not re.search(r"[^\W_]", value) or _BLANK.search(value) or value.endswith("?"):
        return
    if name.lower() == "solution" and not follows_question:  # As in "Problem: loggers. Solution: bears."
        return
    is_value = not is_sentence(value) or (not value.isascii() and len(value) <= _LONGEST_CHINESE_VALUE)
    if is_value or follows_question or _ASKED.match(plain(above)) or re.fullmatch(_RIGHT, name.lower()):
        raise _outside(name)


def begins_example(line: str) -> bool:
    return _EXAMPLE.match(line) is not None


def _outside(name: str) -> EduboardError:
    return EduboardError(
        "'{name}:' is outside any block, so pupils would read it. Put it in its block, or word it otherwise.",
        name=name,
    )


def _is_stray(found: TypedField, above: str, kind_above: str) -> bool:
    name, earlier = found.name, field(above)
    kinds = [kind for kind, names in FIELDS.items() if name in names]
    if name == "right choice" or label(above) in kinds or (name in CHOICES and earlier and earlier.name == "choose"):
        return True
    if not kinds or not re.search(r"[^\W_]", found.value):
        return False
    is_value = name not in TEXTS and not is_sentence(found.value)
    if found.is_like_prose:
        return kind_above in kinds and (name in CHOICES or (is_value and len(found.value.split()) == 1))
    if earlier and any(earlier.name in FIELDS[kind] for kind in kinds):
        return True
    is_mid_sentence = bool(above) and not ends_sentence(above)
    return not is_mid_sentence and (is_value or name in QUESTION_TEXTS or (name in TEXTS and kind_above in kinds))


def check_plain_block(lines: list[str]) -> None:
    """One with no label is text, unless it holds just what a labelled one would."""
    lines = [line for line in lines if plain(line).strip()]
    if not lines:
        return
    first, margin = label(lines[0]), min(map(indent, lines))
    fields = [field(line) for line in lines if indent(line) == margin and not tagged(line)]
    names = {found.name if found else "" for found in fields}
    has_value = any(found and (found.name in TEXTS or not is_sentence(found.value)) for found in fields)
    is_block = has_value and any(
        names.issubset(known) and names.intersection(_NEEDED.get(kind, known)) for kind, known in FIELDS.items()
    )
    is_bare_activity = len(lines) == 1 and first in ("tour", "puzzles", "nature", "experiment", "editor")
    if is_block or is_bare_activity or "right choice" in names or (len(lines) > 1 and first in ("teacher", "why")):
        raise EduboardError(
            "This looks like a block, but pupils would read it as text. "
            "Put its kind straight after the backticks, as in ```question, or word it otherwise."
        )
