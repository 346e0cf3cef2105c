"""Markdown into HTML that is safe to show, and errors that name their line."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager

from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import Message
from eduboard.lessons.model import Prose


class LessonError(EduboardError):
    """A mistake in a lesson's file. Its message starts with the line."""


@contextmanager
def at_line(line: int) -> Iterator[None]:
    """Adds the line to any error that has none yet."""
    try:
        yield
    except LessonError:
        raise
    except EduboardError as error:
        raise LessonError(Message("Line {line}: {mistake}", line=line, mistake=error.message)) from None


class _Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        """Every link is parsed, so that ``prose`` can name a bad one."""
        return True


def _markdown() -> MarkdownIt:
    # Without "lheading", a rule of dashes under a paragraph does not start a step.
    return _Markdown("commonmark", {"html": False}).enable("table").disable(["lheading", "reference"])


def _chinese_emphasis(state: StateInline, silent: bool) -> bool:
    """CommonMark wants a space outside **「this」**, and Chinese has no spaces."""
    start, known = state.pos, len(state.delimiters)
    if state.src[start] != "*" or not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1] if start else " ", state.src[state.pos : state.posMax][:1] or " "
    wide_before, wide_after = (unicodedata.east_asian_width(each) in ("W", "F") for each in (before, after))
    # One asterisk beside a digit is a times sign, as in 3*（2+1）*4.
    is_bold = state.pos - start > 1
    for delimiter in state.delimiters[known:]:
        delimiter.open |= not after.isspace() and (before.isalnum() and (wide_before or (is_bold and wide_after)))
        delimiter.close |= not before.isspace() and (after.isalnum() and (wide_after or (is_bold and wide_before)))
    return True


MARKDOWN, _PROSE = _markdown(), _markdown()
_PROSE.inline.ruler.before("emphasis", "chinese_emphasis", _chinese_emphasis)


def prose(markdown: str, first_line: int) -> Prose:
    tokens = _PROSE.parse(markdown)
    line = first_line
    for token in tokens:
        line = first_line + token.map[0] if token.map else line
        for child in token.children or ():
            line += child.type in ("softbreak", "hardbreak")
            with at_line(line):
                if child.type == "image":
                    raise EduboardError("A lesson cannot hold pictures. Show a board instead.")
                if child.type == "link_open":
                    _check_link(str(child.attrs["href"]))
                    child.attrs.update(target="_blank", rel="noopener noreferrer")
    return Prose(markdown.strip(), _PROSE.renderer.render(tokens, _PROSE.options, {}))


def _check_link(address: str) -> None:
    if not re.match(r"https?://", address, re.IGNORECASE):
        raise EduboardError("A link must start with https:// or http://, unlike {value}.", value=checks.brief(address))
