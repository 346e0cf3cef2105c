"""Puts a lesson together from its sections."""

from __future__ import annotations

import re
from collections.abc import Collection

from eduboard.activities.puzzles import GOALS
from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.games import registry
from eduboard.i18n.words import Words
from eduboard.lessons.activities import Activity, CodeActivity, ExperimentActivity, PlayActivity
from eduboard.lessons.curriculum import LINKS
from eduboard.lessons.model import MECHANICS, PARTS, Grid, Lesson, Prose, Step, TeachingPlan
from eduboard.lessons.reading.activity import ACTIVITIES, read_activity
from eduboard.lessons.reading.fields import NO_BREAK_SPACE, TRANSLATION, Fields, Wording, listed
from eduboard.lessons.reading.hashes import stamped
from eduboard.lessons.reading.markup import at_line
from eduboard.lessons.reading.names import FIELDS, ROOMS
from eduboard.lessons.reading.question import read_id, read_question
from eduboard.lessons.reading.sections import Block, Section, sections_as_typed
from eduboard.lessons.reading.slips.mending import mended
from eduboard.lessons.rubric import SKILLS

VERSION = 2
LONGEST_LESSON = 100_000
MOST_STEPS = 30
MOST_QUESTIONS = 6


def read(text: str, lang: str, number: int | None = None) -> Lesson:
    """A teacher's lesson is read in each of its languages, so that a mistake in any is found at once."""
    _check_length(text)
    return read_as_typed(mended(text), lang, number)


def read_as_typed(text: str, lang: str, number: int | None = None) -> Lesson:
    """With no slip mended or pointed out. Classes store texts that are read so, and that reading must never change."""
    _check_length(text)
    head, *steps = sections_as_typed(text, TRANSLATION)
    fields = _head_fields(head, lang)
    languages = fields.get("languages", lambda tags: tuple(map(checks.language, listed(tags))), (lang,))
    figures = {name: str(figure) for name, figure in fields.settings("figures").items()}
    game = fields.one_of("game", registry.game_names(), "")
    version = fields.number("format", 1, VERSION, 1)
    wanted = lang if lang in languages else languages[0]

    def reading(each: str, is_for_hashes: bool = False) -> Lesson:
        wording = Wording(each, languages, figures, version, number is not None, is_for_hashes)
        return _LessonReader(wording, game, number).lesson(head, steps)

    lessons = {each: reading(each) for each in dict.fromkeys(languages if number is None else (languages[0], wanted))}
    first = reading(languages[0], is_for_hashes=True) if NO_BREAK_SPACE.search(text) else lessons[languages[0]]
    return stamped(lessons[wanted], first)


def read_label(text: str, lang: str) -> tuple[str, str]:
    """A built-in or stored lesson's title and game, without the work of reading its steps."""
    head = sections_as_typed(text.partition("\n## ")[0], TRANSLATION)[0]
    fields = _head_fields(head, lang)
    languages = fields.get("languages", lambda tags: tuple(listed(tags)), (lang,))
    wording = Wording(lang if lang in languages else languages[0], languages, {})
    return wording.title(head.heading), fields.one_of("game", registry.game_names(), "")


def _check_length(text: str) -> None:
    if len(text) > LONGEST_LESSON:
        raise EduboardError("This text is too long. The limit is {most} characters.", most=LONGEST_LESSON)


def _head_fields(head: Section, lang: str) -> Fields:
    block = _only(head, ["lesson"])
    with at_line(1):
        if block is None or not head.heading:
            raise EduboardError("A lesson starts with '# Its title' and a 'lesson' block that names the game.")
    # Before all else, since a newer format may have lines that are unknown here.
    for line in block.lines:
        with at_line(line.number):
            if (found := re.fullmatch(r"format[:：]\s*(\d{1,9})\s*", line.text)) and int(found[1]) > VERSION:
                raise EduboardError("This lesson comes from a newer eduboard. Upgrade eduboard to open it.")
    fields = Fields(block, FIELDS["lesson"], Wording(lang, (lang,), {}))
    fields.need("game")
    return fields


def _only(section: Section, kinds: Collection[str]) -> Block | None:
    found = [block for block in section.blocks if block.kind in kinds]
    if len(found) > 1:
        with at_line(found[1].line):
            raise EduboardError(
                "There is already a '{kind}' block here, on line {line}. Start a new step with ##.",
                kind=found[0].kind,
                line=found[0].line,
            )
    return found[0] if found else None


class _LessonReader:
    """Reads one language."""

    def __init__(self, wording: Wording, game: str, number: int | None) -> None:
        self._wording, self._game, self._number = wording, game, number
        self._ids: set[tuple[str, str]] = set()
        self._activities: dict[str, Activity | None] = {}

    def lesson(self, head: Section, steps: list[Section]) -> Lesson:
        self._check_kinds(head, ("lesson", "plan", "teacher"))
        with at_line(steps[-1].line if steps else 1):
            if not 0 < len(steps) <= MOST_STEPS:
                raise EduboardError("A lesson has 1 to {most} steps. Each starts with '## Its title'.", most=MOST_STEPS)
        return Lesson(
            self._number,
            self._wording.title(head.heading),
            self._wording.lang,
            self._game,
            self._wording.prose(head.prose),
            self._notes(head),
            self._plan(head),
            tuple(self._step(section, number) for number, section in enumerate(steps, 1)),
            fingerprint="",
        )

    def _check_kinds(self, section: Section, kinds: Collection[str]) -> None:
        for block in section.blocks:
            with at_line(block.line):
                if block.kind == "python" and self._number is None:
                    raise EduboardError("A lesson runs no code. To show some as text, leave out the word 'python'.")
                checks.one_of(block.kind, "block", kinds)

    def _fields(self, section: Section, kind: str) -> Fields:
        return Fields(
            _only(section, [kind]) or Block(kind, section.line, [], section.line), FIELDS[kind], self._wording
        )

    def _notes(self, section: Section) -> Prose:
        return self._wording.prose(block.lines for block in section.blocks if block.kind == "teacher")

    def _plan(self, head: Section) -> TeachingPlan:
        fields = self._fields(head, "plan")
        thoughts, replies = fields.texts("pupils think"), fields.texts("reply")
        with at_line(fields.line):
            if len(thoughts) != len(replies):
                raise EduboardError("Each 'pupils think' needs one 'reply'.")
        return TeachingPlan(
            fields.texts("aim"),
            tuple((room, fields.text(room)) for room in ROOMS if room in fields),
            fields.texts("ask"),
            tuple(zip(thoughts, replies, strict=True)),
            fields.several("assess", SKILLS),
            fields.several("supports", LINKS),
        )

    def _step(self, section: Section, number: int) -> Step:
        own = ("python",) if self._number is not None else ()
        self._check_kinds(section, ("step", *ACTIVITIES, "predict", "question", "grid", "why", "teacher", *own))
        fields = self._fields(section, "step")
        step_id = self._unused("step", read_id(fields, f"step-{number}"), fields)
        goal, activity = fields.one_of("goal", GOALS, None), self._activity(section)
        questions = []
        for count, block in enumerate((one for one in section.blocks if one.kind in ("predict", "question")), 1):
            with at_line(block.line):
                if count > MOST_QUESTIONS:
                    raise EduboardError("A step may have at most {most} questions.", most=MOST_QUESTIONS)
            asked = Fields(block, FIELDS[block.kind], self._wording)
            question = read_question(asked, block.kind == "predict", f"{step_id}-{count}", self._game, goal, activity)
            self._unused("question", question.id, asked)
            questions.append(question)
        return Step(
            step_id,
            self._wording.title(section.heading),
            fields.one_of("part", PARTS, None),
            goal,
            fields.one_of("mechanic", MECHANICS, None),
            fields.number("minutes", 1, 120, 0),
            fields.flag("short", False),
            self._wording.prose(section.prose),
            self._notes(section),
            activity,
            tuple(sorted(questions, key=lambda question: not question.is_prediction)),
            self._grid(section),
            self._why(section, goal),
            fields.flag("marked", True),
            self._about(fields, step_id, activity),
        )

    def _why(self, section: Section, goal: str | None) -> Prose:
        block = _only(section, ["why"])
        if block and not goal:
            with at_line(block.line):
                raise EduboardError("A 'why' block explains a goal, so its step needs a line such as 'goal: teamwork'.")
        return self._wording.prose([block.lines] if block else [])

    def _about(self, fields: Fields, step_id: str, activity: Activity | None) -> tuple[str, ...]:
        kinds = {name: type(each) for name, each in self._activities.items()}
        self._activities[step_id] = activity
        about = fields.several("about", kinds)
        found = [kinds[name] for name in about]
        if about and (activity or (found != [PlayActivity] and set(found) != {ExperimentActivity})):
            with at_line(fields.line_of("about")):
                raise EduboardError(
                    "'about' is for a step with no activity. It names one earlier game, or earlier experiments."
                )
        return about

    def _unused(self, kind: str, name: str, fields: Fields) -> str:
        with at_line(fields.line_of("id")):
            if (kind, name) in self._ids:
                raise EduboardError("'{name}' is given twice.", name=f"id: {name}")
        self._ids.add((kind, name))
        return name

    def _activity(self, section: Section) -> Activity | None:
        if cells := [block for block in section.blocks if block.kind == "python"]:
            return CodeActivity(tuple(self._cell(block) for block in cells))
        block = _only(section, ACTIVITIES)
        if block is None:
            return None
        fields = Fields(block, FIELDS[block.kind], self._wording)
        return read_activity(block.kind, fields, self._game, Words(self._wording.lang))

    def _cell(self, block: Block) -> str:
        """Code is written once. A comment has its translation behind it: "# Fly.  # zh-TW: 飛。"."""
        is_first = self._wording.lang == self._wording.languages[0]
        comment = re.compile(rf"# (.*?)  #{TRANSLATION.pattern}(.*)")
        return "\n".join(comment.sub(r"# \1" if is_first else r"# \3", line.text) for line in block.lines)

    def _grid(self, section: Section) -> Grid | None:
        fields = self._fields(section, "grid")
        if not fields.entries:
            return None
        fields.need("task")
        fields.need("row")
        columns = fields.texts("column") or ("",) * fields.number("columns", 1, 12, 4)
        return Grid(fields.text("task"), fields.texts("row"), columns, fields.text("look for"))
