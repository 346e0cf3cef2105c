"""The "name: value" lines of a block, and text with its translations."""

from __future__ import annotations

import contextlib
import json
import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.i18n.words import languages
from eduboard.lessons.model import Prose
from eduboard.lessons.reading.markup import at_line, prose
from eduboard.lessons.reading.names import SYNONYMS
from eduboard.lessons.reading.sections import Block, SourceLine

T = TypeVar("T")
D = TypeVar("D")
LONGEST_TEXT = 500
LONGEST_PROSE = 5000
MOST_REPEATS = 12
# A Chinese keyboard types a wide colon and wide commas.
TRANSLATION = re.compile(rf"\s*({'|'.join(languages())})[:：] ?", re.IGNORECASE)
_FIELD = re.compile(r"\s*([A-Za-z][A-Za-z -]*?)\s*[:：](.*)")
NO_BREAK_SPACE = re.compile("[\u00a0\u2007\u202f]")
_COMMA = re.compile("[,，、]")
# A string, or what Python writes otherwise than JSON does.
_PYTHON = re.compile(r""" "[^"\\]*" | '[^'\\]*' | \b(?:None|True|False)\b | [()] | ,(?=\s*[])}]) """, re.VERBOSE)
_AS_JSON = {"None": "null", "True": "true", "False": "false", "(": "[", ")": "]", ",": ""}


@dataclass
class Field:
    """A value, by language. The lesson's first language has the key ""."""

    line: int
    values: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Wording:
    """Picks one language out of a lesson's text, and fills its figures in."""

    lang: str
    languages: tuple[str, ...]
    figures: Mapping[str, str]
    # The version of the file's format.
    version: int = 1
    # Otherwise a text with no translation serves for every language.
    needs_translations: bool = False
    # As the hashes need it. On a screen, a pasted text of no-break spaces would not wrap.
    keeps_no_break_spaces: bool = False

    def text(self, entry: Field, longest: int = LONGEST_TEXT) -> str:
        with at_line(entry.line):
            for lang in entry.values:
                if lang and lang not in self.languages[1:]:
                    raise EduboardError(
                        "Here is a translation into {lang}. List it second under 'languages' in the lesson block.",
                        lang=lang,
                    )
            key = "" if self.lang == self.languages[0] else self.lang
            if key and not entry.values.get(key, "").strip():
                if self.needs_translations:
                    raise EduboardError("Add this text's translation, on a line that starts with '{lang}:'.", lang=key)
                key = ""
            if not entry.values.get(key, "").strip():
                raise EduboardError("Some text is missing here.")
            text = re.sub(r"\{([\w-]+)\}", lambda name: self.figures.get(name[1], name[0]), entry.values[key])
            if len(text) > longest:
                raise EduboardError("This text is too long. The limit is {most} characters.", most=longest)
        return text if self.keeps_no_break_spaces else NO_BREAK_SPACE.sub(" ", text)

    def title(self, lines: list[SourceLine]) -> str:
        return self.text(_translated(lines)[0], longest=100).strip()

    def prose(self, stretches: Iterable[list[SourceLine]]) -> Prose:
        parts = []
        for lines in stretches:
            while lines and not lines[0].text.strip():
                lines = lines[1:]
            if lines:
                entry, starts = _translated(lines)
                parts.append(prose(self.text(entry, LONGEST_PROSE), starts.get(self.lang, entry.line)))
        return Prose("\n\n".join(part.markdown for part in parts), "".join(part.html for part in parts))


def _translated(lines: list[SourceLine]) -> tuple[Field, dict[str, int]]:
    """Text runs on in one language until a line starts with the next. Also gives the line where each starts."""
    entry, lang = Field(lines[0].number), ""
    starts: dict[str, int] = {}
    for number, text in lines:
        if switch := TRANSLATION.match(text):
            lang, text = checks.language(switch[1]), text[switch.end() :]
            with at_line(number):
                if lang in starts:
                    raise EduboardError(
                        "Write the whole text first, then its whole translation after one '{lang}:'.", lang=lang
                    )
            starts[lang] = number
        entry.values[lang] = entry.values.get(lang, "") + text + "\n"
    return entry, starts


class Fields:
    """A block's lines. An indented line carries on the one above."""

    def __init__(self, block: Block, names: Collection[str], wording: Wording) -> None:
        self.line, self.version, self._wording = block.line, wording.version, wording
        self.entries: list[tuple[str, Field]] = []
        lang = ""
        for number, text in block.lines:
            with at_line(number):
                if not text.strip():
                    continue
                if self.entries and (switch := TRANSLATION.match(text)):
                    lang = checks.language(switch[1])
                    if lang in self.entries[-1][1].values:
                        raise EduboardError("'{name}' is given twice.", name=lang)
                    self.entries[-1][1].values[lang] = text[switch.end() :].strip()
                elif self.entries and _carries_on(self.entries[-1][0], text):
                    self.entries[-1][1].values[lang] += " " + text.strip()
                elif found := _FIELD.fullmatch(text):
                    name, lang = checks.one_of(found[1].lower(), block.kind, names), ""
                    self.entries.append((SYNONYMS.get(name, name), Field(number, {"": found[2].strip()})))
                else:
                    raise EduboardError("Write each line of a block as 'name: value'. Indent a line that carries on.")

    def __contains__(self, name: str) -> bool:
        return any(name == given for given, _ in self.entries)

    def all(self, *names: str, most: int = MOST_REPEATS) -> list[Field]:
        found = [entry for name, entry in self.entries if name in names]
        if len(found) > most:
            with at_line(found[most].line):
                if most == 1:
                    raise EduboardError("'{name}' is given twice.", name=names[0])
                raise EduboardError("A block may have at most {most} lines of '{name}'.", most=most, name=names[0])
        return found

    def line_of(self, name: str) -> int:
        return next((entry.line for entry in self.all(name)), self.line)

    def need(self, name: str) -> None:
        with at_line(self.line):
            if name not in self:
                raise EduboardError("This block needs a line that starts with '{name}:'.", name=name)

    def get(self, name: str, read: Callable[[str], T], default: D) -> T | D:
        """A value that is the same in every language."""
        for entry in self.all(name, most=1):
            with at_line(entry.line):
                if len(entry.values) > 1:
                    raise EduboardError(
                        "'{name}' is the same in every language, so it takes no translation.", name=name
                    )
                return read(entry.values[""].strip())
        return default

    def number(self, name: str, low: int, high: int, default: T) -> int | T:
        if name not in self:
            return default
        return self.get(name, lambda text: checks.whole_number(value(text), name, low, high), low)

    def flag(self, name: str, default: bool) -> bool:
        return self.get(name, lambda text: checks.one_of(text.lower(), name, ("yes", "no")) == "yes", default)

    def one_of(self, name: str, choices: Iterable[str], default: T) -> str | T:
        return self.get(name, lambda text: checks.one_of(text.lower(), name, choices), "") or default

    def several(self, name: str, choices: Collection[str]) -> tuple[str, ...]:
        return self.get(name, lambda text: tuple(checks.one_of(one, name, choices) for one in listed(text)), ())

    def settings(self, name: str) -> dict[str, Any]:
        return self.get(name, _settings, None) or {}

    def text(self, name: str) -> str:
        return "".join(self._wording.text(entry).strip() for entry in self.all(name, most=1))

    def texts(self, *names: str) -> tuple[str, ...]:
        return tuple(self._wording.text(entry).strip() for entry in self.all(*names))


def _carries_on(name: str, text: str) -> bool:
    """A pasted position need not be indented."""
    return text[0].isspace() or text.strip() == "}" or (name == "position" and not _FIELD.fullmatch(text))


def listed(text: str) -> list[str]:
    items = [item.strip() for item in _COMMA.split(text)]
    if not all(items):
        raise EduboardError("Some text is missing here.")
    return list(checks.sequence(items, "list", 30))


def value(text: str) -> Any:
    """A number, yes or no, or else the text itself."""
    if re.fullmatch(r"-?\d{1,20}", text):
        return int(text)
    return {"yes": True, "no": False}.get(text.lower(), text)


def _settings(text: str) -> dict[str, Any]:
    """ "sight = 6, food.nut = 5" is {"sight": 6, "food": {"nut": 5}}."""
    found: dict[str, Any] = {}
    for item in listed(text):
        setting = re.fullmatch(r"([\w-]+)(?:\.([\w-]+))?\s*[=＝]\s*(\S.*)", item)
        if setting is None:
            raise EduboardError("Write {value} as 'name = value'.", value=checks.brief(item))
        name, piece, given = setting.groups()
        within = found.setdefault(name, {}) if piece else found
        if not isinstance(within, dict) or (piece or name) in within:
            raise EduboardError("'{name}' is given twice.", name=name)
        within[piece or name] = value(given)
    return found


def position(text: str) -> Any:
    """From JSON, or from a dictionary as Python prints it."""

    def as_json(part: re.Match[str]) -> str:
        return json.dumps(part[0][1:-1]) if part[0].startswith("'") else _AS_JSON.get(part[0], part[0])

    try:
        with contextlib.suppress(ValueError):
            return json.loads(text)
        return json.loads(_PYTHON.sub(as_json, text))
    except (ValueError, RecursionError):
        raise EduboardError("This position is damaged or cut short. Copy it from the editor again.") from None
