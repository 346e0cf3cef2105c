"""How far a group has come in a lesson, and all its work so far."""

from __future__ import annotations

import secrets
from collections.abc import Callable
from typing import Any

from eduboard.core import checks
from eduboard.core.errors import EduboardError
from eduboard.formats import lesson_codes
from eduboard.formats.lesson_codes import LONGEST_GROUP_NAME, MOST_GAMES_HANDED_IN, MOST_RUNS_HANDED_IN, LabRun
from eduboard.formats.puzzle_codes import PuzzleWork
from eduboard.i18n.words import Message
from eduboard.lessons import outline
from eduboard.lessons.activities import (
    BoardActivity,
    CodeActivity,
    ExperimentActivity,
    NatureActivity,
    PlayActivity,
    PuzzlesActivity,
)
from eduboard.lessons.model import Lesson, Step
from eduboard.lessons.outline import LessonPage
from eduboard.lessons.questions import Question
from eduboard.playing.drafts import Draft, is_whole_tour
from eduboard.playing.puzzle_progress import PuzzleProgress
from eduboard.playing.table import kept_match
from eduboard.playing.table.match import Match


class LessonProgress:
    """``lesson`` is ``whole`` in the form that was set. Whoever changes this, each of the ``listeners`` is told."""

    # Of each step.
    most_games, most_runs = MOST_GAMES_HANDED_IN, MOST_RUNS_HANDED_IN

    def __init__(self, whole: Lesson, lesson: Lesson | None = None) -> None:
        self.whole, self.lesson = whole, lesson or whole
        self.pages = outline.pages(self.lesson)
        self.listeners: list[Callable[[], None]] = []
        # For a lesson that has no file. The hand-in then carries it to the desk.
        self.lesson_text = ""
        self.index, self.name = 0, ""
        self.tag, self.edits = secrets.token_hex(3), 0
        # By question id. A prediction is locked, even unmade, once its activity is seen; a question once it is checked.
        self.answers: dict[str, str] = {}
        self.locked: set[str] = set()
        # By step id. The match on a step's table is the last of its list.
        self.guesses: dict[str, dict[str, bool]] = {}
        self.puzzles: dict[str, PuzzleProgress] = {}
        self.matches: dict[str, list[Match]] = {}
        self.runs: dict[str, tuple[LabRun, ...]] = {}
        self.drafts: dict[str, Draft] = {}
        # The questions, and the puzzles as "step/number", whose right answers a teacher holds back for now.
        self.held: set[str] = set()

    @property
    def page(self) -> LessonPage:
        return self.pages[self.index]

    @property
    def is_at_hand_in(self) -> bool:
        return self.index == len(self.pages) - 1

    @property
    def place(self) -> Message:
        if step := self.page.step:
            steps = self.lesson.steps
            return Message("Step {number} of {count}", number=steps.index(step) + 1, count=len(steps))
        return Message("Hand in") if self.index else Message("Start")

    def go(self, index: int) -> None:
        self.index = min(max(index, 0), len(self.pages) - 1)
        step, question, _ = self.page
        if step and not (question and question.is_prediction):
            self.close_predictions(step)
        else:
            self._tell()

    def open_predictions(self, step: Step) -> list[Question]:
        return [asked for asked in step.questions if asked.is_prediction and asked.id not in self.locked]

    def close_predictions(self, step: Step) -> None:
        """What they ask about is about to be shown."""
        self.locked |= {asked.id for asked in self.open_predictions(step)}
        self._tell()

    def has_tried(self, step: Step) -> bool:
        """Whether the group has found out what the step's predictions ask about."""
        has_ended = any(match.has_ended for match in self.matches.get(step.id, ()))
        is_answered = isinstance(step.activity, NatureActivity | PuzzlesActivity) and all(self._parts_done(step))
        return is_whole_tour(self.drafts.get(step.id, {})) or step.id in self.runs or has_ended or is_answered

    def go_to_step(self, step_id: str) -> None:
        step = self.lesson.step(step_id)
        self.go(next(index for index, page in enumerate(self.pages) if page.step is step))

    @staticmethod
    def tidied(name: str) -> str:
        return " ".join(name.split())[:LONGEST_GROUP_NAME]

    def set_name(self, name: str) -> None:
        self.name = self.tidied(name)
        self.note_work()

    def answer(self, question: Question, given: str) -> None:
        """An empty answer takes the last one back, and so does one that cannot be read, which raises."""
        if question.id in self.locked:
            if question.id in self.answers:
                raise EduboardError("Your first answer stays.")
            raise EduboardError("You have seen this one already, so it is too late to guess.")
        self.answers.pop(question.id, None)
        try:
            if given.strip():
                self.answers[question.id] = question.read(given)
        finally:
            self.note_work()

    def can_check(self, question: Question) -> bool:
        answer = self.answers.get(question.id)
        return answer is not None and question.id not in self.locked and question.mark(answer) is not None

    def check(self, question: Question) -> None:
        if self.can_check(question):
            self.lock({question.id})

    def lock(self, ids: set[str]) -> None:
        if ids:
            self.locked |= ids
            self.note_work()

    def hold_back(self, held: set[str]) -> None:
        """This is no work, so no listener is told."""
        self.held = held
        for step_id, puzzles in self.puzzles.items():
            puzzles.held = {index for index in range(len(puzzles.solved)) if f"{step_id}/{index + 1}" in held}

    def puzzles_of(self, step: Step, activity: PuzzlesActivity) -> PuzzleProgress:
        if step.id not in self.puzzles:
            self.puzzles[step.id] = PuzzleProgress(PuzzleWork.blank(activity.puzzles))
            self.hold_back(self.held)
        return self.puzzles[step.id]

    def match_of(self, step: Step, activity: PlayActivity) -> Match:
        if not self.matches.get(step.id):
            self.matches[step.id] = [Match(activity.board.open(), activity.players, activity.mode, activity.sums)]
        return self.matches[step.id][-1]

    def note_match(self, step: Step, match: Match) -> None:
        """This match is on the step's table, and may have changed. The last few that were begun stay."""
        earlier = [each for each in self.matches.get(step.id, ()) if each is not match and kept_match.is_begun(each)]
        self.matches[step.id] = [*earlier, match][-self.most_games :]
        self.note_work()

    def note_run(self, step: Step, run: LabRun) -> None:
        self.runs[step.id] = (*self.runs.get(step.id, ()), run)[-self.most_runs :]
        self.note_work()

    def note_draft(self, step: Step, draft: Draft) -> None:
        """It is no edit, since the hand-in does not hold it."""
        self.drafts[step.id] = draft
        self._tell()

    def note_work(self) -> None:
        """For whoever has changed a step's guesses or puzzles."""
        self.edits += 1
        self._tell()

    def _tell(self) -> None:
        for listener in tuple(self.listeners):
            listener()

    def done(self, step: Step) -> tuple[int, int]:
        """How many of a step's questions, cards, puzzles, games and labs are answered or begun, and how many it has."""
        parts = [*(question.id in self.answers for question in step.questions), *self._parts_done(step)]
        return sum(parts), len(parts)

    def _parts_done(self, step: Step) -> list[bool]:
        match step.activity:
            case NatureActivity(_, pieces):
                return [piece in self.guesses.get(step.id, ()) for piece in pieces]
            case PuzzlesActivity(asked):
                opened = self.puzzles.get(step.id)
                return [*map(bool, opened.work.attempts)] if opened else [False] * len(asked.kinds)
            case PlayActivity(players=players) if any(isinstance(player, str) for player in players):
                return [any(map(kept_match.is_begun, self.matches.get(step.id, ())))]
            case ExperimentActivity():
                return [step.id in self.runs]
        # A notebook's own code may have opened a table or a lab.
        return [True] if step.id in self.runs or any(map(kept_match.is_begun, self.matches.get(step.id, ()))) else []

    @property
    def is_page_done(self) -> bool:
        """Whether it is time to go on. A group may go on sooner."""
        step, question, is_why = self.page
        if step is None or question:
            return question.id in {*self.answers, *self.locked} if question else bool(self.name)
        return is_why or isinstance(step.activity, BoardActivity | CodeActivity | None) or self.has_tried(step)

    def describe(self) -> Message:
        done = sum(self.done(step)[0] for step in self.lesson.steps)
        # In a notebook no page is ever turned.
        place = Message("{done} done", done=done) if done and not self.index else self.place
        facts = {"lesson": outline.title(self.lesson), "place": place}
        return Message("{name} · {lesson} · {place}", name=self.name or Message("No name yet"), **facts)

    def page_id(self, index: int) -> str:
        """The same in every form of the lesson."""
        step, question, is_why = self.pages[index]
        if step is None:
            return "hand-in" if index else "start"
        return f"{step.id}/{question.id if question else '/why' if is_why else ''}"

    def index_of(self, page_id: object) -> int:
        return next((index for index in range(len(self.pages)) if self.page_id(index) == page_id), 0)

    def kept(self) -> dict[str, Any]:
        return {
            "lesson": self.whole.fingerprint,
            "tag": self.tag,
            "edits": self.edits,
            "name": self.name,
            "page": self.page_id(self.index),
            "answers": dict(self.answers),
            "locked": sorted(self.locked),
            "guesses": {step_id: dict(guesses) for step_id, guesses in self.guesses.items()},
            "puzzles": {step_id: puzzles.kept() for step_id, puzzles in self.puzzles.items()},
            "matches": {step_id: [*map(kept_match.write, matches)] for step_id, matches in self.matches.items()},
            "runs": {step_id: [*map(list, runs)] for step_id, runs in self.runs.items()},
            "drafts": dict(self.drafts),
        }

    def resumed(self, content: Any) -> LessonProgress:
        """Kept work, in this form of the lesson; an error if it is damaged or another lesson's."""
        other = type(self)(self.whole, self.lesson)
        match content:
            case {
                "lesson": self.whole.fingerprint,
                "tag": str(tag),
                "edits": int(edits),
                "name": str(name),
                "page": page,
                "answers": answers,
                "locked": list(locked),
            } if len(name) <= LONGEST_GROUP_NAME:
                questions = self.whole.questions
                given = checks.mapping(answers, "answers", questions)
                other.tag, other.edits, other.name = tag, edits, name
                other.answers = {key: questions[key].read(text) for key, text in given.items()}
                other.locked = {key for key in questions if key in locked}
                other._read_activities(content)
                other.index = self.index_of(page)
                return other
        raise lesson_codes.damaged()

    def _read_activities(self, content: dict[str, Any]) -> None:
        ids = [step.id for step in self.whole.steps]
        guesses, puzzles, matches = (checks.mapping(content.get(k), k, ids) for k in ("guesses", "puzzles", "matches"))
        runs = checks.mapping(content.get("runs", {}), "runs", ids)
        self.runs = {step_id: lesson_codes.read_runs(each) for step_id, each in runs.items()}
        drafts = checks.mapping(content.get("drafts", {}), "drafts", ids)
        self.drafts = {step_id: draft for step_id, draft in drafts.items() if isinstance(draft, dict)}
        for step in self.whole.steps:
            match step.activity:
                case NatureActivity(_, pieces) if step.id in guesses:
                    guessed = checks.mapping(guesses[step.id], "guesses", pieces)
                    self.guesses[step.id] = {piece: checks.flag(guess, piece) for piece, guess in guessed.items()}
                case PuzzlesActivity(asked) if step.id in puzzles:
                    self.puzzles[step.id] = PuzzleProgress.from_kept(puzzles[step.id])
                    if self.puzzles[step.id].set != asked:
                        raise lesson_codes.damaged()
                case _ if step.id in matches:
                    kept = checks.sequence(matches[step.id], "games", MOST_GAMES_HANDED_IN)
                    self.matches[step.id] = [kept_match.read(each, {})[0] for each in kept]
