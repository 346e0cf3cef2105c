"""Reads text without columns, such as a typed list or a chat, where names stand beside, above or below the codes."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import NamedTuple

from eduboard.i18n.words import Message
from eduboard.results.importing.finding import SLOT, FoundLine
from eduboard.results.importing.listing import BESIDE, JOINT, Cell, Column, Listing, Origin, Other, Row
from eduboard.results.importing.wording import (
    EMAIL,
    NAMING,
    Topic,
    folded,
    has_stamp,
    is_caption,
    is_time,
    is_title,
    tidy,
    topic_of,
    without_stamps,
)

_LONGEST_NAME_LINE = 200
_MOST_NAME_LINES = 3
_SPEAKER = "speaker"
_COLUMNS = {
    "beside": BESIDE,
    # The line below one code is the line above the next, so only the side that is taken says who.
    "above": Column(Message("the line above each code"), could_be_name=False),
    "below": Column(Message("the line below each code"), could_be_name=False),
    "rest": Column(Message("the rest of each code's line")),
    "email": Column(Message("the e-mail addresses")),
}


class _Text(NamedTuple):
    """A line that could be a name. ``label`` is set if it says that it is one: "Name: Ada", or a chat's "Ada 10:32"."""

    number: int
    name: str
    label: str
    paragraph: int


@dataclass
class _Run:
    """Codes that follow one another, and the lines on either side of them, nearest first."""

    paragraph: int
    above: list[_Text]
    below: list[_Text] = field(default_factory=list)
    rows: list[Row] = field(default_factory=list)


def read_list(file: str, lines: list[FoundLine]) -> Listing:
    """A line such as "5/1" is a date, unless such lines name codes that would have no name."""
    listing, dated = _read_lines(file, lines, is_time), _read_lines(file, lines, _is_sure_time)
    if len(set(dated.names())) < 2 or len(dated.names()) <= len(listing.names()):
        return listing
    dated.doubts.append(Message("Some of the names could be dates."))
    return dated


def _is_sure_time(text: str) -> bool:
    return is_time(text) and has_stamp(text)


def _read_lines(file: str, lines: list[FoundLine], is_date: Callable[[str], bool]) -> Listing:
    listing = Listing(Origin(file).told(), dict(_COLUMNS), guess=("beside",), spare=("rest", "email"))
    items: list[_Text | tuple[int, Row]] = []
    paragraph = 0
    for line in lines:
        place = Origin(file, line.number)
        if line.contents:
            rows = [Row(place, code, cells) for code, cells in zip(line.contents, _beside(line.text), strict=True)]
            listing.rows += rows
            items += [(paragraph, row) for row in rows]
        elif not any(sign.isalnum() or sign > "\u2600" for sign in line.text[:500]):
            paragraph += 1
        else:
            text, reason = _read_text(line, paragraph), _reason(line.text, is_date(line.text))
            listing.others.append(Other(place, tidy(line.text), reason))
            if not reason and 0 < len(text.name) <= _LONGEST_NAME_LINE:
                items.append(text)
    title = _title(listing, items)
    runs = _runs(items, only_nameless=False)
    # Where the codes' own lines have times, each is a whole message with its speaker.
    if _lines_outrank_words(runs) and not any(has_stamp(line.text) for line in lines if line.contents):
        listing.guess, listing.spare = (), ("beside", *listing.spare)
    else:
        runs = _runs(items, only_nameless=True)
    _take_a_side(listing, runs, title)
    return listing


def _reason(text: str, is_date: bool) -> Message | None:
    label, value = _split_label(text)
    topic = topic_of(label)
    if is_date or topic is Topic.TIME:
        return Message("It is a date or a time.")
    if topic is Topic.ANSWER:
        return Message("It is a comment.")
    return Message("These are headings.") if is_caption(tidy(text)) and (topic not in NAMING or not value) else None


def _split_label(text: str) -> tuple[str, str]:
    label, *value = re.split("[:：]", without_stamps(text), maxsplit=1)
    return (tidy(label), tidy(value[0])) if value else ("", tidy(label))


def _read_text(line: FoundLine, paragraph: int) -> _Text:
    label, value = _split_label(line.text)
    if topic_of(label) in NAMING or folded(label) in ("from", "寄件者"):
        return _Text(line.number, _name(value), folded(label), paragraph)
    if has_stamp(line.text):
        return _Text(line.number, _name(label or value), _SPEAKER, paragraph)
    return _Text(line.number, _name(line.text), "", paragraph)


def _name(text: str) -> str:
    """Without times, labels such as "Name:", and captions such as "here is our code"."""
    kept = []
    for part in re.split(r'(?<=[:：\t,;|，；"“”])', without_stamps(text)):
        if is_caption(tidy(part)):
            continue
        words = part[:-1].split() if part.endswith((":", "：")) else []
        if words and topic_of(part) in NAMING and not re.search(r"\d", part):
            continue
        # The last word may be the next label, as in "Ada Code:", but "Red Team:" is a name.
        is_label = words and topic_of(words[-1]) in (Topic.PERSON, Topic.SEAT, Topic.CODE)
        kept.append(part[: part.rindex(words[-1])] if is_label else part)
    return tidy(re.sub(r'[\t|"“”]', " ", "".join(kept)))


def _beside(text: str) -> list[dict[str, Cell]]:
    """The cells of each code on a line."""
    email = Cell(" ".join(EMAIL.findall(text[:2000])))
    parts = [EMAIL.sub(" ", part[:2000]) + part[2000:] for part in text.split(SLOT)]
    names = list(map(_name, parts))
    if len(names) == 2:
        name, rest = names
        speaker, said = _split_label(parts[0])
        if has_stamp(parts[0]) and speaker and topic_of(speaker) is Topic.UNKNOWN:
            name, rest = _name(speaker), f"{_name(said)} {rest}".strip()
        elif rest and (not name or name.rstrip(".)").isdigit()):
            name, rest = rest, name
        return [{"beside": Cell(name), "rest": Cell(rest), "email": email}]
    # A code with no name of its own shares its neighbour's.
    before = bool(names[0]) or not names[-1]
    rest, names = (names[-1], names[:-1]) if before else ("", names[:0:-1])
    for index in range(1, len(names)):
        names[index] = names[index] or names[index - 1]
    return [{"beside": Cell(name), "rest": Cell(rest), "email": email} for name in (names if before else names[::-1])]


def _title(listing: Listing, items: list[_Text | tuple[int, Row]]) -> int:
    """The number of a first line that reads like a title, as no other line does, or 0."""
    titles = [item for item in items if isinstance(item, _Text) and not item.label and is_title(item.name)]
    if len(listing.rows) < 2 or titles != items[:1]:
        return 0
    number = titles[0].number
    listing.others = [
        other._replace(reason=Message("It is a title.")) if other.place.line == number else other
        for other in listing.others
    ]
    return number


def _runs(items: list[_Text | tuple[int, Row]], only_nameless: bool) -> list[_Run]:
    runs: list[_Run] = []
    gap: list[_Text] = []
    last: _Run | None = None
    for item in items:
        if isinstance(item, _Text):
            gap.append(item)
            if last:
                last.below.append(item)
            continue
        paragraph, row = item
        if only_nameless and row.text("beside"):
            last = None
        elif last and not gap and last.paragraph == paragraph:
            last.rows.append(row)
        else:
            runs.append(last := _Run(paragraph, gap[::-1], rows=[row]))
        gap = []
    return runs


def _lines_outrank_words(runs: list[_Run]) -> bool:
    """Whether the words beside the codes are chatter under a speaker's name, or the same few under every name."""
    words = [{folded(row.text("beside")) for row in run.rows} for run in runs]
    if len(runs) > 1 and all(each == words[0] for each in words) and all(run.above for run in runs):
        return words[0] != {""}
    has_label = [any(text.label for text in run.above) and len(run.rows) == 1 for run in runs]
    return 2 * sum(has_label) > len(runs)


def _name_lines(gaps: list[list[_Text]], outer: list[_Text]) -> list[list[_Text]]:
    """For each run, the lines on one side that name it. ``outer`` is the gap that no other run can claim."""
    if 2 * sum(any(text.label for text in gap) for gap in gaps) > len(gaps):
        labels = {text.label for text in outer if text.label} or {text.label for gap in gaps for text in gap} - {""}
        return [_one_of_each([text for text in gap if text.label in labels]) for gap in gaps]
    blocks = [[text for text in gap if text.paragraph == gap[0].paragraph] for gap in gaps]
    depth = min(_MOST_NAME_LINES, *map(len, blocks)) if len(blocks) > 1 else 0
    telling = [step for step in range(depth) if len({folded(block[step].name) for block in blocks}) > 1]
    return [[block[step] for step in telling or [0]] if block else [] for block in blocks]


def _one_of_each(texts: list[_Text]) -> list[_Text]:
    """The nearest lines, up to where a label comes again or a blank line stands: that is someone else."""
    taken: dict[str, _Text] = {}
    for text in texts:
        if text.label in taken or text.paragraph != texts[0].paragraph:
            break
        taken[text.label] = text
    return list(taken.values())


def _take_a_side(listing: Listing, runs: list[_Run], title: int) -> None:
    """A class puts its names all above the codes, or all below."""
    if not runs:
        return
    sides = {
        "above": _name_lines([run.above for run in runs], runs[0].above),
        "below": _name_lines([run.below for run in runs], runs[-1].below),
    }
    for side, found in sides.items():
        for run, texts in zip(runs, found, strict=True):
            texts.sort()
            for row in run.rows:
                row.cells[side] = Cell(JOINT.join(text.name for text in texts), tuple(text.number for text in texts))

    def weight(side: str) -> tuple[int, int, int]:
        named = [(run, t[-1]) for run, t in zip(runs, sides[side], strict=True) if t and t[-1].number != title]
        touching = sum(run.paragraph == text.paragraph for run, text in named)
        return sum(bool(text.label) for _, text in named), len(named), touching

    side = max(sides, key=weight)
    # A few stray lines among nameless codes are more likely mistakes than names.
    if 2 * weight(side)[1] <= len(runs) or (len(runs) == 1 and len(runs[0].rows) > _MOST_NAME_LINES):
        return
    listing.guess = (*listing.guess, side)
    named = [(run, texts) for run, texts in zip(runs, sides[side], strict=True) if texts]
    if weight("above") == weight("below") or any(texts[0].number == title for _, texts in named):
        listing.doubts.append(Message("The names could be above the codes or below them."))
    if any(len(texts) > 1 and not texts[0].label for _, texts in named):
        listing.doubts.append(Message("More than one line could be each name, so the lines were joined."))
    lengths = {len(run.rows) for run, _ in named}
    is_grid = any(len({row.place for row in run.rows}) < len(run.rows) for run, _ in named)
    if is_grid or len(lengths) > 1 or (len(named) == 1 and lengths != {1}):
        shared = [row.text(side) for run, _ in named for row in run.rows[1:2]]
        listing.doubts.append(Message("Several codes in a row were given one name: {names}.", names=shared[:5]))
