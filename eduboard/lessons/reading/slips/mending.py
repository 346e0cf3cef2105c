"""Walks through a lesson's lines, and mends its fences and headings."""

from __future__ import annotations

import re
from itertools import islice

from eduboard.core.errors import EduboardError
from eduboard.formats import textfiles
from eduboard.lessons.reading.markup import at_line
from eduboard.lessons.reading.names import FIELDS, KINDS, PROSE_KINDS
from eduboard.lessons.reading.slips import strays
from eduboard.lessons.reading.slips.block_lines import mend_fields
from eduboard.lessons.reading.slips.lines import INVISIBLE, Fence, ends_sentence, fence, field, indent, label, plain
from eduboard.lessons.reading.slips.translations import check_untagged, tagged

_HASHES = re.compile(rf"[\s{INVISIBLE}]*((?:[#＃﹟][{INVISIBLE}]*)+)(\s*)(.*)")
_BOLD_LINE = re.compile(r"(\*\*|__)((?:(?!\1).){1,80})\1")
_UNDERLINE = re.compile(r"\s*(---+|===+)\s*")
_BULLET = re.compile(r"^( *(?:[-*+]|[0-9]{1,9}[.)]))[^\S\t]")
# Word processors break a line with these, and Markdown does not.
_OTHER_BREAK = re.compile("[\v\f\x85\u2028\u2029]")
_CODE_INDENT = 4


def mended(text: str) -> str:
    """As it should have been typed, line for line."""
    return _Mender(textfiles.plain(text).split("\n")).text()


def is_lesson(text: str) -> bool:
    """Whether it has a ``lesson`` block, however that is typed and whatever else is wrong."""
    text = plain(text)
    if "lesson" not in text.lower():
        return False
    lines = [line for line in text.splitlines() if line.strip()]
    for index, line in enumerate(lines):
        if "lesson" in line.lower() and (opening := fence(line)) and opening.label == "lesson":
            # Quotation marks may be a table's.
            if opening.is_markdown or _kind_of(["lesson", *lines[index + 1 : index + 2]]):
                return True
        elif index and label(line) == "lesson" and fence(lines[index - 1]) and _kind_of(lines[index : index + 2]):
            return True
    return False


def _kind_of(lines: list[str]) -> str | None:
    """If the first is a kind of block, and the second a line of such a block."""
    kind, found = (label(lines[0]), field(lines[1])) if len(lines) > 1 else ("", None)
    return kind if found and found.name in FIELDS.get(kind, ()) else None


def not_closed(marks: str) -> EduboardError:
    return EduboardError("This block is not closed. End it with a line of {fence}.", fence=marks)


class _Mender:
    def __init__(self, lines: list[str]) -> None:
        first = next((line for line in lines if line.strip()), "")
        margin = first[: len(first) - len(first.lstrip())] if indent(first) >= _CODE_INDENT else ""
        self._lines = [line.removeprefix(margin) for line in lines]
        self._is_translated = any(
            found.name == "languages" and re.search("[,，、]", found.value) for found in map(field, lines) if found
        )
        levels = {len(plain(found[1])) for found in map(_HASHES.fullmatch, lines) if found}
        self._step_level = 3 if 2 not in levels else 2
        self._has_title = any(line.startswith("# ") for line in lines)
        self._is_first_format = not any(re.fullmatch(r"\s*format\s*:\s*2\s*", plain(line).lower()) for line in lines)
        self._is_in_step = self._has_task = self._has_question = self._is_in_example = False
        # The line of a heading that may be meant as a step's, and whether tasks come before it.
        self._heading: tuple[int, bool] | None = None
        self._above = self._kind_above = ""

    def text(self) -> str:
        for number, line in enumerate(self._lines, 1):
            with at_line(number):
                _check_breaks(line)
        index = 0
        while index < len(self._lines):
            with at_line(index + 1):
                end = self._fenced(index)
                if end is None:
                    self._lines[index] = self._unfenced(index)
            index = (index if end is None else end) + 1
        return "\n".join(self._lines)

    def _fenced(self, start: int) -> int | None:
        """Mends the block that starts here, if any does, and gives the index of its last line."""
        line = self._lines[start]
        opening = fence(line)
        if opening is None:
            opening = fence(_BULLET.sub("", line))
            return self._plain_block(start, opening) if opening and opening.is_markdown and not opening.label else None
        if not opening.label:
            filled = self._filled_after(start)
            if not (kind := _kind_of([self._lines[index] for index in filled])):
                return self._plain_block(start, opening) if opening.is_markdown and "～" not in line else None
            self._lines[filled[0]] = ""
            opening = opening._replace(label=kind)
        is_labelled = line.lstrip(" ").startswith(("```", "~~~")) and "`" not in opening.label
        if opening.opens or (is_labelled and indent(line) < _CODE_INDENT):
            return self._block(start, opening)
        return None

    def _filled_after(self, start: int) -> list[int]:
        filled = (index for index in range(start + 1, len(self._lines)) if plain(self._lines[index]).strip())
        return list(islice(filled, 2))

    def _block(self, start: int, opening: Fence) -> int:
        kind, lines = opening.label, self._lines
        self._check_heading(kind, start)
        self._has_question |= kind in ("predict", "question")
        self._is_in_example = False
        end = self._end(start, opening)
        if kind in FIELDS:
            lines[start + 1 : end] = mend_fields(kind, lines[start + 1 : end], start + 2, self._is_translated)
        elif kind in PROSE_KINDS:
            margin = lines[start][: len(lines[start]) - len(lines[start].lstrip())]
            for index in range(start + 1, end):
                with at_line(index + 1):
                    lines[index] = self._prose(lines[index].removeprefix(margin))
        marks = opening.marks if opening.is_markdown else "```"
        lines[start], lines[end] = marks + kind, marks
        self._above, self._kind_above = "", kind
        return end

    def _end(self, start: int, opening: Fence) -> int:
        # Prose may hold other fences, so there an odd one closes it only if no proper one does.
        holds_fences = opening.is_markdown and opening.label not in FIELDS
        odd = None
        for index in range(start + 1, len(self._lines)):
            if not (found := fence(self._lines[index])):
                continue
            if not found.label:
                if not holds_fences or found.closes(opening):
                    return index
                odd = odd or index
            elif found.opens and not (holds_fences and found.is_text_in(opening)):
                break
        if odd is None:
            raise not_closed(opening.marks if opening.is_markdown else "```")
        return odd

    def _plain_block(self, start: int, opening: Fence) -> int:
        lines, quotes_blocks = self._lines, False
        for end in range(start + 1, len(lines)):
            found = fence(lines[end])
            if found and found.closes(opening):
                if not quotes_blocks:
                    strays.check_plain_block(lines[start + 1 : end])
                lines[start], lines[end] = plain(lines[start]), plain(lines[end])
                if indent(lines[end]) >= indent(lines[start]) + _CODE_INDENT:
                    lines[end] = " " * indent(lines[start]) + opening.marks
                self._above = self._kind_above = ""
                return end
            if found and found.opens:
                if not found.is_text_in(opening):
                    break
                quotes_blocks = True
        raise EduboardError(
            "This {fence} has no partner. A block's first or last line is missing.", fence=opening.marks
        )

    def _unfenced(self, index: int) -> str:
        line = self._prose(self._lines[index])
        if found := _HASHES.fullmatch(line):
            line = self._hashed(index + 1, line, found)
            self._check_answer(line)
            self._above = self._kind_above = ""
        elif tagged(line):
            # A step's title is translated without its marks, and a heading in prose with them.
            if self._heading and self._heading[0] == index and self._lines[index - 1][0] == "#" and "#" not in line:
                with at_line(index):
                    raise _doubtful_step()
            strays.check_answer(line.partition(":")[2], "", self._has_question, self._is_in_example)
        elif not line.strip():
            self._above = ""
        else:
            if _UNDERLINE.fullmatch(line) and self._above and not ends_sentence(self._above):
                self._heading = index, self._has_task
            elif not self._above and _is_bold_title(line):
                self._heading = index + 1, self._has_task
            strays.check_prose(line, self._above, self._kind_above)
            self._check_answer(line)
            self._above, self._kind_above = line, ""
        return line

    def _check_answer(self, line: str) -> None:
        self._is_in_example |= strays.begins_example(line)
        if not line.startswith(("# ", "## ")):
            strays.check_answer(line, self._above, self._has_question, self._is_in_example)

    def _prose(self, line: str) -> str:
        if translation := tagged(line):
            return translation
        if self._is_translated:
            check_untagged(line)
        return _BULLET.sub(r"\1 ", line) if plain(line).strip() else ""

    def _hashed(self, number: int, line: str, found: re.Match[str]) -> str:
        level, space, title = len(plain(found[1])), found[2], found[3]
        if not space and not re.search(r"\w", title):
            return line
        if indent(line) >= _CODE_INDENT:
            if level == self._step_level == 2:
                raise _doubtful_step()
            return line
        if level == self._step_level:
            self._is_in_step, self._heading = True, None
            self._has_task = self._has_question = self._is_in_example = False
            return f"## {title}"
        if level == 1 and (space or not (self._has_title or self._is_in_step)):
            self._has_title = True
            return f"# {title}"
        # "#1" is a number.
        if space or not title[0].isdigit():
            self._heading = number, self._has_task
            # What stands under it would be shown before that task. Files of format 1 may count on that.
            if space and self._has_task and not self._is_first_format:
                raise _doubtful_step()
        return f"{'#' * level} {title}" if space else line

    def _check_heading(self, kind: str, start: int) -> None:
        """A step shows all its prose first, so a heading between its tasks may well be meant to start another."""
        if kind not in KINDS or kind in ("lesson", "plan", *PROSE_KINDS):
            return
        if self._heading:
            number, follows_task = self._heading
            with at_line(number):
                if follows_task or not self._is_in_step or (kind == "step" and self._heads(number, start)):
                    raise _doubtful_step()
        self._has_task |= kind != "step"

    def _heads(self, number: int, start: int) -> bool:
        """Whether that line stands straight above this block, and is no subtitle of its step."""
        lines = reversed(list(enumerate(self._lines[:start], 1)))
        above = ((at, line) for at, line in lines if line and not (tagged(line) or _UNDERLINE.fullmatch(line)))
        return next(above)[0] == number and not next(above)[1].startswith("## ")


def _is_bold_title(line: str) -> bool:
    """A sentence in bold is only stressed."""
    found = _BOLD_LINE.fullmatch(plain(line).strip())
    return found is not None and not ends_sentence(found[2]) and not found[2].endswith(":")


def _doubtful_step() -> EduboardError:
    return EduboardError(
        "Is this a new step? If so, start the line with '## '. A heading within a step goes above its blocks."
    )


def _check_breaks(line: str) -> None:
    for part in _OTHER_BREAK.split(line.strip())[1:]:
        found = field(part)
        is_field = found and any(found.name in names for names in FIELDS.values())
        if is_field or tagged(part) or plain(part).lstrip().startswith(("##", "```")):
            raise EduboardError("This line holds a word processor's line break. Type it again with Enter.")
